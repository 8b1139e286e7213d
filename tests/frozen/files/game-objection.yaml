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
pending:
  type: conflict
  goal:
    effects:
    - {type: strengthen, node: Pim}
    - {type: create-node, node: Deck, kind: thing, edge: {from: Pim, verb: carries, to: Deck}}
    - {type: create-edge, edge: {from: Pim, verb: trusts, to: Old Marrow}}
  stage: objection
  side: opponent
  player: {name: Ada, pool: 3}
  opponent: {name: Bo, pool: 5}
  waived: [verge.create-edge]
