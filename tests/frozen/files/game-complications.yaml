players:
- {name: Ada, character: Old Marrow, tokens: 0}
- {name: Bo, character: Pim, tokens: 2}
- {name: Gil, tokens: 3, gm: true}
nodes:
- {name: Old Marrow, kind: person, marks: "!!", by: Ada}
- {name: Pim, kind: person, marks: "!!!", by: Bo}
- {name: Channel Null, kind: organization, marks: "!!!?", by: Gil}
edges:
- {from: Old Marrow, verb: protects, to: Pim, marks: "!!", by: Bo}
- {from: Pim, verb: owes, to: Channel Null, marks: "!", by: Gil}
phase: link
step: complications
turn: Ada
pending:
  type: complications
  owed:
  - {by: Ada, to: Bo}
  - {by: Bo, to: Ada}
