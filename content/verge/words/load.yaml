# The Load tracker.
words:
  verge.load.title: Load
  verge.load.continued: Load, continued
  verge.load.note: "{brief.turn-order}\n{brief.new-nodes}"
  verge.load.add.technology: Add one technology.
  verge.load.add.ideology: Add one ideology.
  verge.load.add.organization: Add one organization.
  verge.load.add.person: Add one person.
  verge.load.add.place: Add one place.
  verge.load.add.thing: Add one thing.
  verge.load.add.any: Add one node of any kind.
  verge.load.light: |-
    - **{add}**
    - No edges yet, and no voting.
  verge.load.full: |-
    - **{add}**
    {brief.load-turn}
    - {use_points|on={brief.points}/off={brief.bangs}}
    - {brief.own-work}
  verge.load.turns: Turns
  verge.load.round: Round {number}
  verge.load.optional: Optional
  verge.load.opener: Opener
  verge.load.check: Load check
  verge.load.check-text: "{brief.load-check}"
  verge.load.collision: Left alone, this world would collide.
  verge.load.ties: "{brief.ties}"
  verge.load.eager: We all want to see it.
