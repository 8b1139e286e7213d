players:
- {name: Ada, character: Pim, tokens: 20}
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
    - {type: control, node: Channel Null}
    - {type: weaken, node: Channel Null}
    - {type: destroy, node: Channel Null}
    helper: {node: Old Marrow, willing: true, permission: true}
  stage: amplify
  side: opponent
  player:
    name: Ada
    pool: 8
    bought: 1
    dice: [1, 2, 2, 2, 2, 2, 5, 6]
    frequency: 2
    amplified: 1
  opponent:
    name: Bo
    pool: 4
    dice: [1, 3, 5, 5]
    frequency: 5
