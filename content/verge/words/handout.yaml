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
  verge.handout.no-authors: Nothing here says who made it, so there is no cash-out to work out. Name a maker for each node and edge to get one.
  verge.handout.some-authors: "{count|# node or edge names/# nodes and edges name} no maker, and {count|counts/count} in nobody’s cash-out."

  # What happened on the last evening
  verge.handout.previously: Previously
  verge.handout.previously-more: Previously, continued
  verge.handout.change: Change
  verge.handout.nothing: Nothing on the map changed.
  verge.handout.more: "{count|One more change is/# more changes are} in the ledger."
  verge.handout.told.new-node: "New: {what} {marks}"
  verge.handout.told.new-edge: "New: “{what}” {marks}"
  verge.handout.told.gained: "{what} gained {marks}"
  verge.handout.told.edge-gained: "“{what}” gained {marks}"
  verge.handout.told.marks: "{what} now stands at {marks}"
  verge.handout.told.edge-marks: "“{what}” now stands at {marks}"
  verge.handout.told.control: "{player} took {what}."
  verge.handout.told.released: "{what} went back to the GM."
  verge.handout.told.destroy: "{what} was destroyed."
  verge.handout.told.edge-destroy: "“{what}” was destroyed."
  verge.handout.told.rename: "{was} became {what}."
  verge.handout.told.tokens: "{player} has {tokens:token}."
  verge.handout.told.character: "{player} now plays {what}."
  verge.handout.told.join: "{player} joined the table."
  verge.handout.told.leave: "{player} left the table."
  verge.handout.told.next: "{player} has the next scene."
