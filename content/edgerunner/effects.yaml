# An entry with no `text` is explained by the `brief` of its rule.
# Of a list of sentences, the first whose placeholders all have values is used.
effects:
  - id: boost-skill
    title: Boost a skill
    source: book
    rule: edgerunner.boost-skill
    parameters:
      - {name: skill, type: skill, title: Skill, question: "Which skill is boosted?"}
      - {name: boost, type: number, title: Boost, minimum: 1, maximum: 4, question: "How large is the boost?"}
      - &pays
        name: pays
        type: track
        title: Track that pays
        choices: [cool, reputation]
        only_when: {skill: humanity}
        question: Which track pays? An upgrade to {track.humanity} cannot be paid for in {track.humanity}.
        example: +2 {track.humanity}, stress goes to {track.cool}
    base_stress: boost
    base_stress_text: the boost
    sentence:
      - +{boost} to the {skill.track} track, paid in {pays} stress
      - +{boost} to the {skill.track} track
      - +{boost} to {skill}
    in_use:
      - Every time {skill.track} takes a hit
      - Every time {skill} is rolled
      - Every time the skill is rolled
    in_use_limited:
      - Every time it guards {skill.track} against a hit
      - Every time it boosts {skill}
    trigger:
      - The {skill.track} track takes a hit
      - "{skill} is rolled"
    example: +3 to {skill.empathy} vs. {skill.deception}
    forbids:
      - {constraint: stress-track, when: skill.track, reason: A boost to a track already works on that track alone.}
      - {constraint: target, when: skill.track, reason: A boost to a track only ever meets hits on its own character.}

  - id: boost-consequence
    title: Boost a consequence
    source: book
    rule: edgerunner.boost-consequence
    parameters:
      - {name: slot, type: slot, title: Slot, question: "Which consequence slot?"}
      - {name: boost, type: number, title: Boost, minimum: 1, maximum: 4, question: "How large is the boost?"}
    base_stress: boost
    base_stress_text: the boost
    sentence: +{boost} to what the {slot} consequence absorbs
    in_use: Every time you fill that slot
    in_use_limited: When you fill that slot and the boost counts
    trigger: A consequence slot is filled
    example: +1 to the {slot.moderate} consequence
    forbids:
      - &no-target {constraint: target, reason: A consequence only ever absorbs hits on its own character.}

  - id: new-consequence
    title: New consequence slot
    source: book
    rule: edgerunner.new-consequence
    parameters:
      - {name: slot, type: slot, title: Slot, question: "Which slot, or how many shifts does it absorb?"}
      - {name: capacity, type: number, title: Capacity, minimum: 1, maximum: 4, instead_of: slot}
    base_stress: [slot, capacity]
    base_stress_text: the shifts it absorbs
    sentence:
      - Gain a new {slot} consequence slot
      - Gain a new {capacity}-shift consequence slot
    in_use: Every time you fill the new slot
    in_use_limited: Every time you fill the new slot
    trigger: A consequence slot is filled
    example: new {slot.severe} consequence vs. {skill.firearms}
    forbids: [*no-target]

  - id: accelerate-recovery
    title: Accelerate recovery
    source: book
    rule: edgerunner.accelerate-recovery
    parameters:
      - {name: slot, type: slot, title: Slot, question: "Which consequence slot?"}
    base_stress: slot
    base_stress_text: the slot’s shifts
    sentence: The {slot} consequence recovers one step faster
    in_use:
      - When you fill that slot, which then clears {slot.faster}
      - When you fill that slot, which then clears a step sooner
    in_use_limited: When you fill that slot and it applies; clears {slot.faster}
    trigger: A consequence slot is filled
    example: "{slot.severe} heals faster"
    rulings: [{about: when it is in use}]
    forbids: [*no-target]

  - id: replace-skill
    title: Replace a skill
    source: book
    rule: edgerunner.replace-skill
    parameters:
      - {name: skill, type: skill, title: Skill used, question: "Which skill is used instead?"}
      - {name: replaces, type: skill, title: Skill replaced, differs_from: skill, question: "Which skill is replaced?"}
      - <<: *pays
        only_when: {replaces: humanity}
        example: use {track.cool} instead of {track.humanity}, stress goes to {track.reputation}
    base_stress: 0
    sentence:
      - Use {skill} in place of {replaces}, paid in {pays} stress
      - Use {skill} in place of {replaces}
    in_use:
      - Every time {skill} stands in for {replaces}
      - Every time one skill stands in for the other
    in_use_limited: Every time it lets {skill} stand in
    trigger: One skill stands in for another
    example: use {skill.charm} instead of {skill.composition}
    rulings: [{about: the track that pays, when: pays}]

  - id: extra-action
    title: Extra action
    source: book
    rule: edgerunner.extra-action
    parameters:
      - {name: skill, type: skill, title: Skill, question: "Which skill is the extra action taken with?"}
    base_stress: 4
    sentence: Take an extra {skill} action in each exchange
    in_use: Every time you take the extra action
    in_use_limited: Every time you take the extra action
    trigger: An extra action is taken
    example: extra {skill.close-combat} action
    forbids:
      - {constraint: action, when: action.scene, reason: "An extra action is only taken in a conflict, never as a scene action."}

  - id: control-entity
    title: Control another entity
    source: book
    rule: edgerunner.control-entity
    parameters:
      - {name: entity, type: entity, title: Type of entity, question: "Which type of entity?"}
      - name: level
        type: number
        title: Level
        minimum: 1
        maximum: 8
        only_when: {entity: mob}
        question: What level is the mob?
        example: control a mob of level 3
      - {name: name, type: name, title: Name, optional: true, question: "What is it called?"}
    base_stress: [level, entity]
    base_stress_text: by type of entity
    sentence:
      - Control {name}, a {entity} of level {level}
      - Control {name}, a {entity}
      - Control a {entity} of level {level}
      - Control a {entity}
    in_use: When they take a scene action for you, or first join a conflict
    in_use_limited: When they take a scene action for you, or first join a conflict for you
    trigger: A controlled entity takes a scene action, or joins a conflict
    example: control a goon
    forbids:
      - {constraint: external, reason: "A controlled entity already acts for you, so its rolls count as your own."}

  - id: custom
    title: Custom effect
    source: book
    rule: edgerunner.custom
    parameters:
      - {name: text, type: text, title: What it does, question: "What does it do? Say so in quotes."}
      - {name: base_stress, type: number, title: Base stress, minimum: 0, maximum: 10, question: "What is its base stress?"}
    base_stress: base_stress
    base_stress_text: as the table agrees
    sentence: "{text}"
    in_use: Every time you use it
    in_use_limited: Every time you use it
    trigger: The effect is used
    example: custom "See through smoke", base stress 2
