words:
  verge.handout.title: "{title}: handout"
  verge.handout.network: Network
  verge.handout.inks: Symbols and dashes show **who made it**
  verge.handout.inks-run: Symbols show **who holds a node**
  verge.handout.left: Network, left half
  verge.handout.right: Network, right half
  verge.handout.facing: "**The map is on pages 2 and 3.** Print on both sides and staple the left edge, or lay the two side by side."
  verge.handout.no-verbs: The ledger reads out each **edge**, by the node that it leaves
  verge.handout.no-map: "**This network is too large for a map in the hand.** It is all listed here; the poster shows it."

  verge.handout.ledger: Ledger
  verge.handout.ledger-more: Ledger, continued
  verge.handout.scores: P is power and V is value.
  verge.handout.power: P
  verge.handout.value: V
  verge.handout.by: By
  verge.handout.edges: Edges
  verge.handout.edge: Edge
  verge.handout.complication: (complication)
  verge.handout.nodes: Nodes
  verge.handout.node: Node
  verge.handout.character: (character)
  verge.handout.held-by: Held by
  verge.handout.gm: GM
  verge.handout.cash-out: Cash-out
  verge.handout.seats: At the table
  verge.handout.next: (next scene)
  verge.handout.holds: Holds
  verge.handout.the-rest: Everything else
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

  # The GM’s copy
  verge.handout.secrets: "Secrets"
  verge.handout.no-secrets: "No node has a secret."
  verge.handout.gm-only: "GM’s copy · not for players"
  verge.handout.gm-title: "{title} (GM’s copy)"
