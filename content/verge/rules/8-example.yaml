rules:
  - id: verge.example
    chapter: verge.chapter.example
    title: One whole scene
    source: house
    figure: example
    text: |-
      Juno Okafor owes Halcyon Mutual more than she can ever pay, and tonight she means to do something about it. Her scene is played with this table’s numbers.
    related: [verge.turns, verge.scene-goal, verge.conflict-order]
    keywords: [example of play, sample scene, walkthrough, tutorial]
