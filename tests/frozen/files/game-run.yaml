players:
- {name: Ada, character: Pim, tokens: 23}
- {name: Bo, tokens: 20, gm: true}
nodes:
- {name: Old Marrow, kind: person, marks: "!!"}
- {name: Pim, kind: person, marks: "!!!"}
- {name: Channel Null, kind: organization, marks: "!!!?"}
edges:
- {from: Old Marrow, verb: protects, to: Pim, marks: "!!"}
- {from: Pim, verb: owes, to: Channel Null, marks: "!"}
phase: run
turn: Ada
