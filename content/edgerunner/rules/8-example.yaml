rules:
  - id: edgerunner.example
    chapter: edgerunner.chapter.example
    title: One whole conflict
    source: house
    figure: example
    text: |-
      Bruno and Pim, of the ready crew, are in a pawnbroker’s vault with a stolen voice in a jar. A bailiff fills the doorway. The fight is played with this table’s numbers.
    related: [edgerunner.turn-order, edgerunner.conflict, edgerunner.compels]
    keywords: [example of play, sample conflict, walkthrough, tutorial]
    questions:
      - Is there an example of play?
      - Can I see a sample fight?
