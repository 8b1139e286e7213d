# The player aid. {brief.hit} stands for the brief of the rule edgerunner.hit, and {text.hit} for all of it.
words:
  edgerunner.aid.title: Player aid
  edgerunner.aid.front: Roll, then pay
  edgerunner.aid.front-note: Player aid, front. Start here.
  edgerunner.aid.start: Say what your character does. When it could go wrong, the referee names a **skill**, and you take these four steps. Your **upgrades** make you better than human, and send the bill to your {paying_track}.
  edgerunner.aid.roll: Roll
  edgerunner.aid.roll-text: "{brief.dice} Add the **boost** of each upgrade that applies. {brief.contest} The ladder below names your total."
  edgerunner.aid.invoke: Invoke, if you like
  edgerunner.aid.invoke-text: "An **aspect** is a telling phrase on your sheet. {text.invokes} {brief.invoke-details}"
  edgerunner.aid.pay: Pay for upgrades
  edgerunner.aid.pay-text: |-
    Every upgrade has a **stress**. {brief.hit} {brief.opponent-hit} {brief.negative-stress}

    {brief.automatic} {brief.notes}
  edgerunner.aid.same: The same dice as in step 1, without skill or boost.
  edgerunner.aid.absorb: Absorb the hit
  edgerunner.aid.absorb-text: |-
    {brief.absorb} {brief.marking} {brief.taken-out}
  edgerunner.aid.bar: The bar is the threshold, which your sheet gives.
  edgerunner.aid.hits: The hit at a glance

  edgerunner.aid.back: Fight it out
  edgerunner.aid.back-note: "Player aid, back: conflicts, and what they leave."
  edgerunner.aid.turn: Take turns
  edgerunner.aid.turn-text: "{brief.turn-order}"
  edgerunner.aid.points: Spent points
  edgerunner.aid.points-text: "{brief.spent-points}"
  edgerunner.aid.compel: Compels
  edgerunner.aid.compel-text: "{brief.compels} {brief.compel-details}"
  edgerunner.aid.actions: On your turn, choose one
  edgerunner.aid.shifts: Roll as on the front. Each point of your total is a **shift**.
  edgerunner.aid.action: Action
  edgerunner.aid.does: What it does
  edgerunner.aid.action-attack: "{brief.conflict}"
  edgerunner.aid.action-defend: "{brief.defend}"
  edgerunner.aid.action-maneuver: "{brief.maneuver}"
  edgerunner.aid.action-recover: "{brief.recover}"
  edgerunner.aid.action-move: Change your position. {brief.range}
  edgerunner.aid.action-continue: "{brief.continue}"
  edgerunner.aid.actions-text: "{brief.placed-aspects} {brief.lasting-actions}"
  edgerunner.aid.the-shifts: shifts
  edgerunner.aid.maneuver: "A **maneuver**: the aspect is placed, with {free:free invoke}."
  edgerunner.aid.attack: "An **attack** that uses one: the target takes a hit of {size}."
  edgerunner.aid.out: Going down
  edgerunner.aid.out-text: |-
    {brief.threshold}

    {text.taken-out} {brief.kill}
  edgerunner.aid.heal: Getting better
  edgerunner.aid.heal-text: |-
    {brief.clearing}

    A **consequence** is a lasting harm, which you write in a slot to shrink a hit. It stays longer. A **refresh** opens each session.
  edgerunner.aid.slot: Consequence
  edgerunner.aid.absorbs: Absorbs
  edgerunner.aid.clears: Clears
