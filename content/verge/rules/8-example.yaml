rules:
  - id: verge.load-example
    chapter: verge.chapter.load-example
    title: One whole Load and Link
    source: house
    figure: load-example
    text: |-
      Ada, Bo and their GM sit in that order, and play with this table’s numbers. Three is a thin table, but it fits on a page.
    related: [verge.load, verge.auction, verge.example]
    keywords: [example of Load, example auction, sample setup, walkthrough, tutorial]
    questions:
      - Is there an example of Load?
      - Can I see a sample auction?
      - Is there an example of building the world?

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
