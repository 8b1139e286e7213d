rules:
  - id: edgerunner.stress
    chapter: edgerunner.chapter.stress
    title: An upgrade’s stress
    source: book
    figure: prices
    text: |-
      Start from the effect’s base stress and take off {constraint_discount} for each constraint. Write down the result. It comes into play on every skill roll that the upgrade touches, whoever makes the roll.
    related: [edgerunner.hit, edgerunner.opponent-hit, edgerunner.negative-stress]
    keywords: [price, cost, humanity stress, calculate, stress value]
    questions:
      - How do I work out what my upgrade costs?
      - How is an upgrade’s stress calculated?
      - What is the formula for stress?
      - What is the stress of +3 with two constraints?

  - id: edgerunner.hit
    chapter: edgerunner.chapter.stress
    title: When you roll
    source: book
    figure: hit
    text: |-
      **Add** the bare dice, without skill or boost, to the upgrade’s stress. Your {paying_track} takes a hit of that size. The better you do, the more of it was the machine.
    brief: "Each use deals a hit: the stress plus your dice."
    related: [edgerunner.absorb, edgerunner.opponent-hit, edgerunner.stress]
    keywords: [humanity hit, raw dice, own roll, damage]
    questions:
      - How much Humanity do I lose when I use it?
      - Why does rolling well hurt me?
      - Does my skill count towards the hit?
      - What happens when I use an upgrade?
      - How do I work out the Humanity damage?
      - Do I add the dice to the stress?
      - Does a bad roll cost less Humanity?

  - id: edgerunner.opponent-hit
    chapter: edgerunner.chapter.stress
    title: When your opponent rolls
    source: book
    figure: opponent-hit
    text: |-
      **Subtract** their bare dice from the upgrade’s stress instead. Their good luck spares your {paying_track}; their fumbles cost you.
    brief: Subtract an opponent’s dice.
    related: [edgerunner.hit, edgerunner.absorb]
    keywords: [humanity hit, their roll, enemy roll, defence]
    questions:
      - Do I take stress when the enemy rolls?
      - How does my armour cost me when I am shot at?
      - Do I add or subtract the attacker’s dice?

  - id: edgerunner.negative-stress
    chapter: edgerunner.chapter.stress
    title: Below zero
    source: author
    figure: hit-odds
    text: |-
      Stress can be negative, but a hit stops at 0: good dice never heal you. And stress 0 does not mean safe, since the dice alone can make a hit.
    brief: Stress may be below zero; a hit never is.
    related: [edgerunner.stress, edgerunner.harmless]
    keywords: [negative, odds, chance of a hit, risk, probability]
    questions:
      - Is an upgrade with zero stress safe?
      - Can stress be negative?
      - Can a negative hit heal me?
      - Can I get the stress down to nothing?
      - Can I still be hurt at stress 0?

  - id: edgerunner.absorb
    chapter: edgerunner.chapter.stress
    title: Absorbing the hit
    source: book
    figure: absorb
    text: |-
      Shrink a hit with invokes, with consequences or with both. Whatever is left goes on the track.
    related: [edgerunner.invokes, edgerunner.consequences, edgerunner.marking]
    keywords: [soak, reduce, survive]
    questions:
      - How do I reduce damage?
      - How do I soak a hit?
      - How do I avoid being taken out?
      - "I am about to take a big hit: what can I do?"
      - Can I use a fate point or a consequence against upgrade stress?

  - id: edgerunner.automatic
    chapter: edgerunner.chapter.stress
    title: Can I leave it switched off?
    source: house
    text: |-
      A boost whose constraints are met fires whether you like it or not. You do choose whether to take an extra action, replace a skill, command an entity or lend an external effect.

      Outside its constraints, an extra action or a command to an entity cannot be attempted at all. A replacement or a loan just fails to help, and the roll goes ahead.
    brief: A boost fires whenever its constraints are met, like it or not.
    related: [edgerunner.stacking, edgerunner.extra-action]
    keywords: [optional, automatic, choice, always on]
    questions:
      - Can I turn my upgrade off?
      - Can I choose not to use my bonus?
      - Is an upgrade always on?
      - Do I have to use my implant every time?
      - Can I switch it off to avoid the stress?

  - id: edgerunner.notes
    chapter: edgerunner.chapter.stress
    title: Upgrades with a note
    source: house
    text: |-
      A **note** limits an upgrade in words alone, such as *when standing still*. Each time the upgrade could apply, the table says whether the note holds. If it does not, the upgrade gives nothing and deals no hit.

      A note is not a constraint, and earns no discount.
    brief: An upgrade with a **note** applies only when the table says that the note holds.
    related: [edgerunner.automatic, edgerunner.not-constraints]
    keywords: [note, in words only, circumstance, table decides]
    questions:
      - What does the note on my upgrade do?
      - Who decides whether a note holds?

  - id: edgerunner.stacking
    chapter: edgerunner.chapter.stress
    title: Several upgrades on one roll
    source: house
    text: |-
      Boosts to the skill you actually roll add together; a table option lets only the largest apply, and here it is {largest_boost_only|on=on/off=off}. Each upgrade deals a separate hit from the same dice, the biggest first.

      None fires twice on one roll. Otherwise a {track.cool} boost and a {track.humanity} boost would trade blows for ever.
    related: [edgerunner.hit, edgerunner.boost-track]
    keywords: [stack, multiple, combine, chain]
    questions:
      - Do two bonuses add up?
      - What if two upgrades apply to the same roll?
      - Do I take stress from both?
      - Do boosts to the same skill stack?

  - id: edgerunner.whose-roll
    chapter: edgerunner.chapter.small-print
    title: Whose dice count
    source: house
    text: |-
      Treat a roll by an ally, or by an entity you control, as your own. If an upgrade is in use and nobody has rolled, its owner rolls just for the stress.
    related: [edgerunner.external, edgerunner.control-entity, edgerunner.hit]
    keywords: [ally roll, no roll, entity roll]
    questions:
      - Who takes the stress when my minion rolls?
      - Whose dice do I use when an ally rolls?
      - What if nobody rolled?

  - id: edgerunner.harmless
    chapter: edgerunner.chapter.small-print
    title: Too good to be true
    source: house
    text: |-
      An upgrade so constrained that no roll could make it hit is legal. It also risks nothing, so show it to the table first.
    related: [edgerunner.negative-stress, edgerunner.custom]
    keywords: [free, never hits, warning, balance]
    questions:
      - Can I build an upgrade that never hurts me?
      - Is it cheating to pile on constraints?
