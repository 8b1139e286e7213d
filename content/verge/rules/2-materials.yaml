rules:
  - id: verge.paper
    chapter: verge.chapter.materials
    title: Paper
    source: book
    text: |-
      Use the biggest pale sheet you can get: an easel pad or poster board is ideal. Failing that, join ordinary sheets into a grid, with the tape underneath where no pen will meet it.
    brief: "Find a big sheet of paper."
    related: [verge.network, verge.play-space]
    keywords: [poster, sheet, easel, equipment, what you need]
    questions:
      - How big should the paper be?
      - What do we draw on?
      - What do we need to play?

  - id: verge.pens
    chapter: verge.chapter.materials
    title: Pens
    source: book
    text: |-
      It matters who wrote what, so everyone needs a colour of their own. Try the pens side by side first: red passes for orange, and blue for black or green. With only one colour, initial all you write.

      For a key, each of you signs the rim of the sheet where you sit.
    brief: "Take a colour of pen each."
    related: [verge.own-work, verge.cash-out]
    keywords: [markers, colour, color, key, initials, equipment]
    questions:
      - Why does everyone need a different colour?
      - What if we only have one pen?
      - How do we know who wrote what?
      - Can we share a pen?

  - id: verge.dice
    chapter: verge.chapter.materials
    title: Dice
    source: book
    text: |-
      Heap twenty or thirty six-sided dice where all can reach. Odd ones are fine. Small ones, about 12 mm, are cheaper by the brick and crowd onto a node more easily.
    brief: "Heap up six-sided dice."
    related: [verge.pool, verge.signal]
    keywords: [d6, six-sided, equipment, how many dice]
    questions:
      - What kind of dice do we need?
      - How many dice should we bring?
      - Do we use d6?
      - Do we need special dice?

  - id: verge.tokens
    chapter: verge.chapter.materials
    title: Tokens
    source: book
    text: |-
      Tokens are the game’s money. Poker chips of any colour are ideal, since a stack can be read at a glance. Coins, beads or playing cards will serve.
    brief: "Bring tokens."
    related: [verge.cash-out, verge.income, verge.price]
    keywords: [chips, currency, money, bank, equipment]
    questions:
      - What are the chips for?
      - What can we use as tokens?
      - What is the money in this game?
