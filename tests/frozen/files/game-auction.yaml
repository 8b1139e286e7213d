players:
- {name: Ada, tokens: 2}
- {name: Bo, tokens: 5}
- {name: Gil, tokens: 3, gm: true}
nodes:
- {name: Old Marrow, kind: person, marks: "!!", by: Ada}
- {name: Pim, kind: person, marks: "!!!", by: Bo}
- {name: Channel Null, kind: organization, marks: "!!!?", by: Gil}
edges:
- {from: Old Marrow, verb: protects, to: Pim, marks: "!!", by: Bo}
- {from: Pim, verb: owes, to: Channel Null, marks: "!", by: Gil}
phase: link
step: auction
turn: Bo
pending:
  type: auction
  character: Pim
  bid: 3
  bidder: Bo
  waiting: [Ada]
