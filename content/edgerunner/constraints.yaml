# An entry with no `text` is explained by the `brief` of its rule.
# Each takes the table's constraint discount off the stress, unless it has a `discount` of its own.
constraints:
  - id: action
    title: Single action
    source: book
    rule: edgerunner.action
    parameters:
      - {name: action, type: action, title: Action, question: "Which action?"}
    sentence: Only for {action} actions
    example: when attacking

  - id: opposing-skill
    title: Single opposing skill
    source: book
    rule: edgerunner.opposing-skill
    parameters:
      - {name: skill, type: skill, title: Opposing skill, question: "Against which skill?"}
    sentence: Only against {skill}
    example: vs. {skill.deception}

  - id: stress-track
    title: Single stress track
    source: book
    rule: edgerunner.stress-track
    parameters:
      - {name: track, type: track, title: Track, question: "Which stress track?"}
    sentence: Only on the {track} track
    example: "{track.cool} track only"

  - id: range
    title: Effective range
    source: book
    rule: edgerunner.effective-range
    parameters:
      - {name: zones, type: number, title: Range, minimum: 0, maximum: 20, question: "At a range of how many zones?"}
    sentence: Only at range {zones}
    example: at range 2

  - id: target
    title: Limited targets
    source: book
    rule: edgerunner.target
    parameters:
      - name: target
        type: choice
        title: Target
        choices: [self, another]
        labels: {self: yourself, another: another character}
        question: Who is the target?
    sentence: Only when targeting {target}
    example: on others

  - id: stress-level
    title: Stress level
    source: book
    rule: edgerunner.stress-level
    parameters:
      - {name: track, type: track, title: Track, question: "Which track’s stress level?"}
      - name: level
        type: choice
        title: Stress level
        choices: [no-stress, overstressed]
        labels: {no-stress: free of stress, overstressed: overstressed}
        question: At which stress level?
    sentence: Only while {track} is {level}
    example: if no {track.cool} stress

  - id: external
    title: External effect
    source: book
    rule: edgerunner.external
    parameters:
      - {name: who, type: name, title: Who is helped, optional: true}
    sentence:
      - Only to help {who}
      - Only to help another character
    example: for allies

  - id: delayed
    title: Delayed effect
    source: book
    rule: edgerunner.delayed
    sentence: Only after a delay
    example: delayed
