glossary:
  - id: edgerunner.term.aspect
    title: Aspect
    source: book
    text: A telling phrase about a character, which can be invoked or compelled. Every upgrade is one.
    related: [edgerunner.aspect]
    keywords: [description]
  - id: edgerunner.term.base-stress
    title: Base stress
    source: book
    text: What an effect costs before constraints.
    related: [edgerunner.effect]
    keywords: [cost]
  - id: edgerunner.term.boost
    title: Boost
    source: book
    text: The number that an effect adds to a roll, a threshold or a slot.
    related: [edgerunner.effect]
    keywords: [bonus]
  - id: edgerunner.term.compel
    title: Compel
    source: author
    text: To offer somebody a fate point, so that an aspect costs them their action.
    related: [edgerunner.compels]
    keywords: [complication]
  - id: edgerunner.term.concede
    title: Concede
    source: author
    text: To offer an ending of your own, before you are taken out.
    related: [edgerunner.taken-out]
    keywords: [surrender]
  - id: edgerunner.term.consequence
    title: Consequence
    source: author
    text: A lasting harm, written in a slot to make a hit smaller.
    related: [edgerunner.consequences]
    keywords: [slot]
  - id: edgerunner.term.constraint
    title: Constraint
    source: book
    text: A limit on when an effect works, taken in return for lower stress.
    related: [edgerunner.constraints]
    keywords: [limit]
  - id: edgerunner.term.effect
    title: Effect
    source: book
    text: What an upgrade does in the rules.
    related: [edgerunner.effect]
    keywords: [benefit]
  - id: edgerunner.term.entity
    title: Entity
    source: book
    text: Any person or group that can act, from a lone goon to a faction.
    related: [edgerunner.control-entity]
    keywords: [NPC]
  - id: edgerunner.term.exchange
    title: Exchange
    source: author
    text: One round of a conflict, in which everyone acts once.
    related: [edgerunner.turn-order]
    keywords: [round]
  - id: edgerunner.term.faction
    title: Faction
    source: author
    text: An organisation that acts as one character.
    related: [edgerunner.factions]
    keywords: [corporation]
  - id: edgerunner.term.fate-point
    title: Fate point
    source: author
    text: What you spend to invoke an aspect.
    related: [edgerunner.invokes]
    keywords: [FP]
  - id: edgerunner.term.free-invoke
    title: Free invoke
    source: author
    text: An invoke that costs no fate point, earned by a maneuver.
    related: [edgerunner.maneuver]
    keywords: [tag]
  - id: edgerunner.term.hit
    title: Hit
    source: author
    text: Shifts of harm on their way to a track.
    related: [edgerunner.hit, edgerunner.marking]
    keywords: [damage]
  - id: edgerunner.term.humanity
    title: "{paying_track}"
    source: book
    text: The track that pays for upgrades, and the skill that goes with it.
    related: [edgerunner.tracks, edgerunner.hit]
    keywords: [track]
  - id: edgerunner.term.in-use
    title: In use
    source: book
    text: Said of an upgrade at the moment its effect matters, which is when it causes stress.
    related: [edgerunner.stress]
    keywords: [fires, trigger]
  - id: edgerunner.term.invoke
    title: Invoke
    source: author
    text: To spend a fate point on an aspect, for a better roll or a smaller hit.
    related: [edgerunner.invokes]
    keywords: [reroll]
  - id: edgerunner.term.maneuver
    title: Maneuver
    source: author
    text: An action that places an aspect.
    related: [edgerunner.maneuver]
    keywords: [advantage]
  - id: edgerunner.term.overstressed
    title: Overstressed
    source: book
    text: Said of a track with a mark beyond its present threshold.
    related: [edgerunner.stress-level]
    keywords: [stress level]
  - id: edgerunner.term.refresh
    title: Refresh
    source: author
    text: The pause that opens each session, when {slot.moderate} consequences clear.
    related: [edgerunner.recovery]
    keywords: [session]
  - id: edgerunner.term.shift
    title: Shift
    source: author
    text: One point of a result, a hit or a slot’s capacity.
    related: [edgerunner.conflict]
    keywords: [point]
  - id: edgerunner.term.stress
    title: Stress
    source: book
    text: An upgrade’s base stress less its constraints; also, the marks on a track.
    related: [edgerunner.stress]
    keywords: [stress value]
  - id: edgerunner.term.taken-out
    title: Taken out
    source: author
    text: Beaten, by a hit that lands above your threshold.
    related: [edgerunner.taken-out]
    keywords: [defeated]
  - id: edgerunner.term.threshold
    title: Threshold
    source: author
    text: The highest box that a hit can mark without taking you out.
    related: [edgerunner.threshold]
    keywords: [limit]
  - id: edgerunner.term.upgrade
    title: Upgrade
    source: book
    text: An aspect with an effect attached, and perhaps constraints.
    related: [edgerunner.upgrade]
    keywords: [cyberware]
  - id: edgerunner.term.zone
    title: Zone
    source: author
    text: The unit of range.
    related: [edgerunner.range]
    keywords: [distance]
