rules:
  - id: edgerunner.effect
    chapter: edgerunner.chapter.effects
    title: Boost and base stress
    source: book
    figure: effects
    text: |-
      An effect makes one exact change to what you can do. Most have a size, the **boost**, which raises a roll or some other number. All have a **base stress**, the starting point for what using them costs.
    related: [edgerunner.stress, edgerunner.custom]
    keywords: [list of effects, boost, base stress]
    questions:
      - What is base stress?
      - What can an upgrade do?

  - id: edgerunner.boost-skill
    chapter: edgerunner.chapter.effects
    title: Boost a skill
    source: book
    text: |-
      Pick a skill and add anything from +{min_boost} to +{max_boost}. Greed is its own punishment: the boost is also the base stress.
    brief: Adds to every roll of one skill, or raises the threshold of one stress track.
    related: [edgerunner.boost-track, edgerunner.skills, edgerunner.stacking]
    keywords: [bonus, plus, skill boost, maximum]
    questions:
      - What is the biggest bonus I can take?
      - How much stress does a skill bonus cost?
      - How do I get better at shooting?
      - Can I take +5?
      - How high can a skill boost go?
      - What does +2 to a skill cost?

  - id: edgerunner.boost-track
    chapter: edgerunner.chapter.effects
    title: Boosting a track’s skill
    source: book
    text: |-
      The skills behind the stress tracks can be boosted like any other. Such an upgrade is in use whenever its track is hit.
    related: [edgerunner.boost-humanity, edgerunner.threshold, edgerunner.track-details]
    keywords: [cool, reputation, track boost, armour, in use]
    questions:
      - Can I boost Cool or Reputation?
      - How do I get more stress boxes?
      - How do I make myself tougher?
      - When does a Cool boost cause stress?

  - id: edgerunner.boost-humanity
    chapter: edgerunner.chapter.effects
    title: Boosting {track.humanity}
    source: book
    text: |-
      An upgrade that shores up your own {track.humanity} sends its stress elsewhere. Name {track.cool} or {track.reputation} when you design it, and that track pays.
    brief: "{paying_track} pays. If you boost {track.humanity} itself, another track does."
    related: [edgerunner.boost-track, edgerunner.not-constraints]
    keywords: [which track pays, exception, humanity boost]
    questions:
      - Can an upgrade raise my Humanity?
      - Where does the stress go if I boost Humanity?
      - What pays for a Humanity upgrade?

  - id: edgerunner.track-details
    chapter: edgerunner.chapter.small-print
    title: Boosted tracks, in detail
    source: house
    text: |-
      A boost to a track is in use even if invokes and consequences soak up the whole hit. It sleeps while a defence stands in for the threshold.
    related: [edgerunner.boost-track, edgerunner.absorb, edgerunner.defend]
    keywords: [wholly absorbed, in use, track boost]
    questions:
      - Does my track boost fire if I soak the whole hit?
      - Does a track boost work while I defend?

  - id: edgerunner.boost-consequence
    chapter: edgerunner.chapter.effects
    title: Boost a consequence
    source: book
    text: |-
      Let one of your consequence slots soak up more shifts, as many as {max_slot_boost} more. The boost is the base stress, and the upgrade is in use when you fill that slot.
    brief: One of the usual consequence slots absorbs more shifts.
    related: [edgerunner.consequences, edgerunner.consequence-scope, edgerunner.new-consequence]
    keywords: [slot, absorb, capacity, bigger consequence]
    questions:
      - Can a consequence absorb more damage?
      - How do I make a slot bigger?

  - id: edgerunner.new-consequence
    chapter: edgerunner.chapter.effects
    title: New consequence slot
    source: book
    text: |-
      You can also grow a slot that you never had. Filling it puts the upgrade in use.
    brief: Gives one more consequence slot, which works only within the upgrade’s constraints.
    related: [edgerunner.new-consequence-stress, edgerunner.consequence-scope]
    keywords: [extra consequence, new slot, additional]
    questions:
      - Can I get an extra consequence?
      - How do I take one more wound?
      - Can I have a second mild slot?

  - id: edgerunner.new-consequence-stress
    chapter: edgerunner.chapter.effects
    title: What a new slot costs
    source: author
    text: |-
      A new slot’s base stress is its capacity, which can be up to {max_new_slot}. A new {slot.mild}, {slot.moderate} or {slot.severe} slot holds what such a slot always does.
    related: [edgerunner.new-consequence, edgerunner.consequences]
    keywords: [base stress, capacity, extra consequence]
    questions:
      - How much stress is an extra consequence slot?
      - How big can a new slot be?

  - id: edgerunner.consequence-scope
    chapter: edgerunner.chapter.effects
    title: Slots outside their constraints
    source: book
    text: |-
      Against a hit that its constraints do not cover, a boosted slot is its ordinary self: normal size, and no stress. An added slot cannot be used at all.
    related: [edgerunner.boost-consequence, edgerunner.new-consequence]
    keywords: [out of scope, slot, constraint]
    questions:
      - Can I use my extra slot against any hit?
      - What if my armour’s constraint does not apply?

  - id: edgerunner.accelerate-recovery
    chapter: edgerunner.chapter.effects
    title: Accelerate recovery
    source: book
    text: |-
      One slot heals like the next size down. A {slot.severe} slot then clears {severe_faster}, {slot.moderate} {moderate_faster}, and {slot.mild} {mild_faster}.
    brief: One consequence slot clears as if it were a step smaller.
    related: [edgerunner.accelerate-stress, edgerunner.recovery]
    keywords: [heal faster, regeneration, consequence]
    questions:
      - How do I heal faster?
      - Can I have regeneration?
      - Can an upgrade make consequences clear sooner?

  - id: edgerunner.accelerate-stress
    chapter: edgerunner.chapter.effects
    title: What faster healing costs
    source: author
    text: |-
      Faster recovery has a base stress of the slot’s size: {mild_shifts} for {slot.mild}, {moderate_shifts} for {slot.moderate}, {severe_shifts} for {slot.severe}.
    related: [edgerunner.accelerate-recovery]
    keywords: [base stress, heal faster]
    questions:
      - How much stress does faster healing cost?

  - id: edgerunner.slot-details
    chapter: edgerunner.chapter.small-print
    title: Slots, in detail
    source: house
    text: |-
      An accelerated slot is in use when you fill it. A boosted slot heals at its old pace. A new slot whose size lies between {slot.moderate} and {slot.severe} heals as {slot.severe}. Accelerating a slot twice gains nothing more.
    brief: A boosted slot clears at its usual pace; a new one of an odd size, as the next size up. An accelerated slot is in use when it is filled.
    related: [edgerunner.accelerate-recovery, edgerunner.boost-consequence, edgerunner.new-consequence]
    keywords: [recovery, in use, odd size]
    questions:
      - Can I speed up the same slot twice?
      - How fast does a new or boosted slot heal?
      - When does a healing upgrade cause stress?

  - id: edgerunner.replace-skill
    chapter: edgerunner.chapter.effects
    title: Replace a skill
    source: book
    text: |-
      Roll a skill you have where the rules ask for one you lack. Either may be a track’s skill. The base stress is {replace_skill_stress}, and constraints take it lower still.

      Only the substitution puts the upgrade in use. For its own everyday work, your skill is free and unfettered.
    brief: A skill that the character has stands in for one that they lack.
    related: [edgerunner.replace-details, edgerunner.negative-stress]
    keywords: [substitute, instead of, swap, use in place of]
    questions:
      - Can I use one skill instead of another?
      - How do I swap skills?
      - What does a skill substitution cost?
      - Can I roll Hacking in place of Charm?

  - id: edgerunner.replace-details
    chapter: edgerunner.chapter.small-print
    title: Replacing, in detail
    source: house
    text: |-
      The replaced skill must be missing from your sheet. If it is {track.humanity}, name the track that pays, just as you would for a boost. The skill that stands in brings its own boosts, to a roll or to a threshold, and those of the replaced skill do not count.
    brief: If you replace {track.humanity}, another track pays too.
    related: [edgerunner.replace-skill, edgerunner.boost-humanity]
    keywords: [substitute, which track pays]
    questions:
      - Can I replace a skill I already have?
      - Which boosts count when I swap skills?

  - id: edgerunner.extra-action
    chapter: edgerunner.chapter.effects
    title: Extra action
    source: book
    text: |-
      Name a skill. In each exchange of a conflict you may act once more with it, straight before or straight after your usual action. In later exchanges the extra action can continue what it began.

      The base stress is {extra_action_stress}, but you pay nothing when you hold back. Outside conflicts it is only colour: your hands tend to move before you have decided.
    brief: In a conflict, one more action with a chosen skill in every exchange.
    related: [edgerunner.conflict-actions, edgerunner.automatic]
    keywords: [second action, speed, reflexes, act twice]
    questions:
      - Can I act twice in a round?
      - How do I get a second attack?
      - What do wired reflexes do?
      - How much stress is an extra action?
      - Do I pay for an extra action that I do not use?
      - Can I be super fast?

  - id: edgerunner.control-entity
    chapter: edgerunner.chapter.effects
    title: Control another entity
    source: book
    text: |-
      Take over someone the referee would otherwise play: a bodyguard, a twin, a crew, a whole firm. Let the aspect say what you are to each other.

      The upgrade is in use each time they take a scene action at your bidding, and once when they enter a conflict. The base stress depends on what type of entity they are.
    brief: The player runs a sidekick, a gang or a company that the referee would otherwise play.
    related: [edgerunner.entity-stress, edgerunner.whose-roll]
    keywords: [sidekick, minion, gang, follower, drone, company]
    questions:
      - Can I have a sidekick, a pet or a drone?
      - How do I get minions?
      - Can I run a gang or a company?
      - Can a bodyguard be an upgrade?
      - When does my follower cause me stress?

  - id: edgerunner.entity-stress
    chapter: edgerunner.chapter.effects
    title: What an entity costs
    source: author
    text: |-
      Controlling an entity has a base stress set by its type: {entity_stress}.
    related: [edgerunner.control-entity]
    keywords: [faction, extra, goon, mob, mook, base stress]
    questions:
      - How much stress is a bodyguard?
      - What does it cost to control a faction or a mob?

  - id: edgerunner.custom
    chapter: edgerunner.chapter.effects
    title: Custom effect
    source: book
    text: |-
      Your table is free to invent more effects. Ask three things of each: does it work the same way every time, is the risk a fair match for the gain, and does everybody understand it alike?
    brief: Any other effect that the table agrees on, with the base stress that it agrees is fair.
    related: [edgerunner.effect]
    keywords: [other effects, homebrew, custom, pack]
    questions:
      - Can I make up my own effect?
      - What if what I want is not on the list?
      - Can we homebrew an effect?
