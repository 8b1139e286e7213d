format: 1
title: Tidewall
description: The sea is owed money.
options: {income: 4}
players:
  - {name: Ada, character: Pim, tokens: 12}
  - {name: Gil, gm: true}
nodes:
  - {name: Pim, kind: person, marks: "!!?", by: Ada, position: {x: 0.25, y: 0.5}}
  - name: No
    kind: organization
    marks: !!!
    controller: Ada
    note: Sells refusals.
  - {name: "Dr: Who", marks: "!??"}
edges:
  - {from: Pim, verb: owes, to: "no", marks: "!!", by: Gil, complication: true}
  - {from: "Dr: Who", verb: runs, to: No}
