players:
- {name: Ada, character: Pim, tokens: 0}
- {name: Bo, tokens: 20, gm: true}
- {name: Cy, tokens: 4, absent: true, late: true}
nodes:
- {name: Pim, kind: person, marks: "!!!"}
phase: run
turn: Ada
lost: true
