# The player aid. {brief.nodes} stands for the brief of the rule verge.nodes.
words:
  verge.aid.title: Player aid
  verge.aid.front: Build the world
  verge.aid.front-note: Player aid, front. Start here.
  verge.aid.start: "{brief.premise} {brief.friends} {brief.paper} {brief.pens} {brief.dice} {brief.tokens} {brief.phases}"
  verge.aid.network: The network
  verge.aid.network-text: |-
    {brief.nodes} {brief.unique-nodes} {brief.edges} {brief.no-control-verb}

    Each carries **marks**. {brief.marks} {brief.drain}

    - {brief.power} It is what the thing can do.
    - {brief.value} It is how hard the thing is to change.
  verge.aid.scores: So **{marks}** has power {power} and value {value}.
  verge.aid.load: "Load: take turns drawing"
  verge.aid.load-turn: |-
    **A full turn:**
    - Add a node of the step’s kind.
    {brief.load-turn}
    - {use_points|on={brief.points}/off={brief.bangs}} {brief.own-work}
  verge.aid.load-end: |-
    {brief.gm-load} {brief.turn-order} {brief.new-nodes}

    Love the world? **Cash out.** {brief.cash-out}
  verge.aid.link: "Link: get a character"
  verge.aid.auction: |-
    **Auction.** {brief.auction}

    {brief.reserve} {brief.gm-link} Keep some tokens for Run.
  verge.aid.complicate: "**Complicate.** {brief.complications} {brief.complication-arrow} {brief.turns}"

  verge.aid.back: Play the world
  verge.aid.back-note: "Player aid, back: the Run phase."
  verge.aid.turn: Your turn is a scene
  verge.aid.turn-text: |-
    1. **Get paid.** {brief.income}
    2. {brief.stage} {brief.camera}
    3. {brief.role-play}
    4. **Name your goal.** {brief.effects} {brief.price}
    5. {brief.after-loss}
  verge.aid.control: When to roll
  verge.aid.control-text: |-
    {brief.control} {brief.control-details}

    {brief.conflict} {brief.unopposed}
  verge.aid.pool: Gather dice
  verge.aid.pool-text: "{brief.pool} {brief.helpers} {brief.permission} {brief.pool-details} {brief.buy-dice}"
  verge.aid.signal: Find your signal
  verge.aid.signal-text: |-
    Look up the **opposing dice** above. {brief.opponent}

    Both sides roll. {brief.signal}
  verge.aid.amplify: Amplify
  verge.aid.amplify-text: |-
    {brief.amplify}

    {brief.amplify-limits} {brief.conflict-order}
  verge.aid.outcome: Settle it
  verge.aid.outcome-text: |-
    {brief.winner} {brief.winner-tie}

    {brief.narrator} {brief.narrator-tie} {brief.bribe} {brief.bribe-details} {brief.win}
