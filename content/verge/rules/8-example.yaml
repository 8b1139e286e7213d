rules:
  - id: verge.example
    chapter: verge.chapter.example
    title: One whole scene
    source: house
    figure: example
    text: |-
      Juno owes Halcyon Mutual more than she can ever pay. Her scene is played with this table’s numbers.
    related: [verge.turns, verge.scene-goal, verge.conflict-order]
    keywords: [example of play, sample scene, walkthrough, tutorial]
    questions:
      - Is there an example of play?
      - Can I see a sample turn?
      - What does a turn look like?
