format: 1
title: Tidewall
options: {goals_after_loss: true}
players:
- {name: Ada, character: Pim, tokens: 15}
- {name: Bo, character: Juno, tokens: 9}
- {name: Cy, tokens: 5, gm: true}
nodes:
- {name: Pim, kind: person, marks: "!!!?", position: {x: 0.2, y: 0.7}, power: 2, value: 4}
- {name: Juno, kind: person, marks: "!!!", position: {x: 0.75, y: 0.75}, power: 3, value: 3}
- {name: 'Null', kind: organization, marks: "!!", position: {x: 0.3, y: 0.3}, power: 2, value: 2}
- {name: Vex, marks: "!", by: Cy, position: {x: 0.8988, y: 0.1239}, power: 1, value: 1}
edges:
- {from: Pim, verb: owes, to: 'Null', marks: "!", power: 1, value: 1}
- {from: Juno, verb: loves, to: Pim, marks: "!!", power: 2, value: 2}
- {from: Vex, verb: hunts, to: Pim, marks: "!", by: Cy, power: 1, value: 1}
phase: run
turn: Ada
pending:
  type: conflict
  goal:
    effects:
    - {type: control, node: 'Null'}
    helper: {node: Juno, willing: true, permission: true, edge: {from: Juno, verb: loves, to: Pim}}
  stage: roll
  side: opponent
  player:
    name: Ada
    pool: 7
    dice: [1, 3, 3, 3, 3, 4, 4]
    frequency: 3
  opponent: {name: Cy, pool: 2}
evenings:
- title: "12 March"
  changes:
  - {type: new-node, node: Vex, marks: "!"}
  - {type: new-edge, edge: {from: Vex, verb: hunts, to: Pim}, marks: "!"}
- title: "19 March"
  changes:
  - {type: marks, node: Juno, marks: "!!!", was: "!!"}
summary: 'Tidewall: 3 seats, 4 nodes, 3 edges; Run, Ada''s turn.'
