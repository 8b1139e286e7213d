words:
  verge.handout.title: "{title}: handout"
  verge.handout.network: Network
  verge.handout.inks: Symbols and dashes show **who made it**
  verge.handout.numbers: The ledger reads out each **edge** by its number
  verge.handout.letters: The ledger names each node by its letter, and reads out each **edge** by its number

  verge.handout.ledger: Ledger
  verge.handout.scores: "P is power.\nV is value."
  verge.handout.power: P
  verge.handout.value: V
  verge.handout.by: By
  verge.handout.edges: Edges
  verge.handout.number: No.
  verge.handout.edge: Edge
  verge.handout.complication: (complication)
  verge.handout.nodes: Nodes
  verge.handout.node: Node
  verge.handout.character: (character)
  verge.handout.held-by: Held by
  verge.handout.gm: GM
  verge.handout.cash-out: Cash-out
  verge.handout.seat: Seat
  verge.handout.plays: Plays
  verge.handout.from-nodes: From nodes
  verge.handout.from-edges: From edges
  verge.handout.tokens: Tokens now
  verge.handout.changes: Changes in play
