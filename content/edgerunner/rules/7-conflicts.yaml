rules:
  - id: edgerunner.turn-order
    chapter: edgerunner.chapter.conflicts
    title: Turn order
    source: author
    text: |-
      A conflict runs in **exchanges**, and everyone acts once in each. There is no fixed order: whoever speaks first goes.

      If several want the same turn, they bid shifts for it. The winner goes, and takes the bid off their roll.
    related: [edgerunner.conflict-actions, edgerunner.extra-action]
    keywords: [initiative, exchange, bid, who goes first]
    questions:
      - Who goes first?
      - How does initiative work?
      - What if two of us want to act at once?
      - What is an exchange?

  - id: edgerunner.conflict-actions
    chapter: edgerunner.chapter.conflicts
    title: Conflict actions
    source: author
    text: |-
      Within a conflict, the actions are {conflict_actions}.
    related: [edgerunner.action, edgerunner.conflict]
    keywords: [move, attack, defend, maneuver, recover, resist, continue, exchange]
    questions:
      - What can I do in a fight?
      - What can I do on my turn in combat?

  - id: edgerunner.conflict
    chapter: edgerunner.chapter.conflicts
    title: Attack
    source: author
    text: |-
      Nobody rolls against you in a conflict. The shifts of your attack land on the target as a hit.
    related: [edgerunner.defend, edgerunner.marking]
    keywords: [combat, fight, unopposed, shifts]
    questions:
      - How do I attack?
      - How much damage does my attack do?
      - Does the target roll to dodge?
      - How does combat work?

  - id: edgerunner.defend
    chapter: edgerunner.chapter.conflicts
    title: Defend
    source: author
    text: |-
      While your defence lasts, its shifts stand in for one track’s threshold. When the threshold falls again, marks may be left above it, and the track is then **overstressed**.
    related: [edgerunner.threshold, edgerunner.stress-level]
    keywords: [defense, block, overstressed]
    questions:
      - How do I block or dodge?
      - How does defending work?
      - How do I become overstressed?
      - How do I protect myself in a fight?

  - id: edgerunner.maneuver
    chapter: edgerunner.chapter.conflicts
    title: Maneuver
    source: author
    text: |-
      Name an aspect that you want in play, such as *Lights out*, and roll. With 0 shifts or more, you place it.

      More shifts earn **free invokes** of it, which cost no fate point: one at 1 shift, two at 3 and three at 6.
    brief: Place an aspect, with 0 shifts or more. 1, 3 and 6 shifts earn one, two and three free invokes of it.
    related: [edgerunner.placed-aspects, edgerunner.invokes, edgerunner.scene-actions]
    keywords: [maneuver, free invoke, create an advantage, place an aspect]
    questions:
      - What does a maneuver do?
      - How do I create an advantage?
      - How do I get a free invoke?
      - How do I set up an ally?

  - id: edgerunner.placed-aspects
    chapter: edgerunner.chapter.small-print
    title: Aspects on the scene
    source: house
    text: |-
      Free invokes belong to the side that placed the aspect. Anyone else pays a fate point as usual. Placing it again replaces its free invokes, and every placed aspect ends with the scene.

      When you roll against somebody, you may also invoke their aspects and consequences.
    brief: Free invokes belong to the side that placed the aspect, and it ends with the scene.
    related: [edgerunner.maneuver, edgerunner.invokes]
    keywords: [placed aspect, free invoke, side, scene aspect]
    questions:
      - Can an ally use my free invoke?
      - How long does a placed aspect last?
      - Can I invoke an enemy’s consequence?

  - id: edgerunner.recover
    chapter: edgerunner.chapter.conflicts
    title: Recover
    source: author
    text: |-
      Clear a marked box by spending as many shifts as its number.
    related: [edgerunner.clearing, edgerunner.marking]
    keywords: [heal, clear a box, rally]
    questions:
      - Can I clear stress in the middle of a fight?
      - How do I catch my breath?
      - Can I heal during combat?

  - id: edgerunner.continue
    chapter: edgerunner.chapter.conflicts
    title: Continue and resist
    source: author
    text: |-
      Neither continuing nor resisting takes a roll. Continuing carries your action on into this exchange, and brings no fresh stress from upgrades.
    related: [edgerunner.delayed, edgerunner.delayed-charge]
    keywords: [no roll, sustain, resist]
    questions:
      - Do I roll again to keep doing the same thing?
      - Does continuing cause more stress?

  - id: edgerunner.lasting-actions
    chapter: edgerunner.chapter.small-print
    title: Actions that go on
    source: house
    text: |-
      A defence lasts until your next action other than a continue, or until the conflict ends.

      A continue repeats your last roll with the same dice, but without its invokes.
    brief: A defence lasts until your next action other than a continue. A continue keeps your last dice, but not your invokes.
    related: [edgerunner.defend, edgerunner.continue]
    keywords: [duration, defence ends, same dice]
    questions:
      - How long does my defence last?
      - Which dice does a continue use?

  - id: edgerunner.kill
    chapter: edgerunner.chapter.conflicts
    title: Killing
    source: author
    text: |-
      Kill somebody on purpose, and your {track.humanity} track fills.
    related: [edgerunner.tracks, edgerunner.taken-out, edgerunner.conflict-details]
    keywords: [murder, deliberate kill]
    questions:
      - What happens if I kill someone?
      - Does murder cost Humanity?
      - Is there a penalty for killing?

  - id: edgerunner.conflict-details
    chapter: edgerunner.chapter.small-print
    title: Conflicts, in detail
    source: house
    text: |-
      A kill marks {track.humanity} up to its threshold and no further. That is not a hit: it takes nobody out, and sets off no upgrade.

      One recover action can clear several boxes, if its shifts pay for them all. A defence never brings a threshold below 0.
    related: [edgerunner.kill, edgerunner.recover, edgerunner.defend]
    keywords: [kill, fills Humanity, several boxes]
    questions:
      - Can killing take me out?
      - Can I clear several boxes at once?

  - id: edgerunner.range
    chapter: edgerunner.chapter.conflicts
    title: Range
    source: author
    text: |-
      Distance is counted in **zones**, so wherever an upgrade names a range, it means that many zones.
    brief: Distance is counted in **zones**.
    related: [edgerunner.effective-range]
    keywords: [zones, distance, map]
    questions:
      - How is distance measured?
      - How far is a zone?
