players:
- {name: Ada}
- {name: Bo, gm: true}
nodes:
- {name: Memory Leasing, kind: technology, marks: "!", by: Ada}
- {name: Orbital Mirrors, kind: technology, marks: "!", by: Bo}
- {name: Salvage Piety, kind: ideology, marks: "!", by: Bo}
edges:
- {from: Salvage Piety, verb: forbids, to: Memory Leasing, marks: "!", by: Bo}
phase: load
step: ideologies
round: 1
opener: Bo
turn: Bo
pending: {type: load-turn, node: Salvage Piety, tied: true, edges: 1, points: 0}
