# The sheet for the cash-out and the auction.
words:
  verge.ledger.title: Cash-out and auction
  verge.ledger.note: From Load to the start of Run.
  verge.ledger.cash-out: Cash out
  verge.ledger.cash-out-text: "{brief.cash-out} {brief.cash-out-total} {brief.gm-tokens}"
  verge.ledger.name: Name
  verge.ledger.nodes: Nodes
  verge.ledger.edges: Edges
  verge.ledger.total: Cash-out
  verge.ledger.paid: Paid
  verge.ledger.left: Into Run
  verge.ledger.auction: Auction
  verge.ledger.auction-text: "{brief.auction} {brief.reserve} {brief.auction-details}"
  verge.ledger.person: Person
  verge.ledger.reserve: Reserve
  verge.ledger.bids: Bids
  verge.ledger.winner: Won by
  verge.ledger.complications: Complications
  verge.ledger.complications-text: "{brief.complications} {brief.complication-arrow} {brief.complication-details}"
  verge.ledger.from-left: From the left-hand neighbour
  verge.ledger.character: Character
  verge.ledger.from-right: From the right-hand neighbour
