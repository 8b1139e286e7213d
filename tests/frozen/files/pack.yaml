format: 1
credits:
  - {id: verge, title: Verge, author: Adam Dray, line: Verge is by Adam Dray., text: Played at our table.}
themes:
  - {id: amber, ink: "#20160a", muted: "#6b5c48", line: "#c9bfae", accent: "#b45309", accent_tint: "#fdf1e2",
     second: "#0f6b63", second_tint: "#e4f4f2", seats: ["#000000", "#0072b2", "#d55e00", "#009e73", "#cc79a7"]}
chapters:
  - {id: verge.chapter.ours, title: Our table}
rules:
  - {id: verge.last-call, chapter: verge.chapter.ours, title: Last call, text: "Take {income:token}.", related: [verge.income]}
glossary:
  - {id: verge.term.tab, title: Tab, text: What is owed.}
options:
  - {id: verge.income, value: 4}
ideas:
  - {name: Tide-Powered Courts, kind: technology}
verbs:
  - {verb: moonlights for, class: dynamic, subjects: [person], objects: [organization]}
prompts:
  - {id: verge.camera.gull, kind: camera, text: Follow a gull.}
steps:
  - {id: technologies, title: Machines, text: Name a machine., kind: technology, light: true, rule: verge.technologies, source: house}
goals:
  - {id: control, title: Seize, needs: A node., result: It is yours., opposed_by: value,
     price: {option: control-price, per: effect}, rule: verge.control, source: house}
effects:
  - id: reroll
    title: Reroll dice
    parameters:
      - {name: dice, type: number, minimum: 2, maximum: 4}
      - {name: skill, type: skill}
    sentence: Reroll {dice} dice of {skill}
    base_stress: dice
constraints:
  - {id: underwater, title: Underwater, sentence: Only underwater}
skills:
  - {name: Diving}
tracks:
  - {name: Cool, aliases: [nerve]}
actions:
  - {name: salvage, scene: true}
ladder:
  - {name: Superb, value: 5}
slots:
  - {name: mild, shifts: 1, aliases: [slight], recovery: {text: after a scene, waits: [scene]}, faster: {text: at once, waits: [scene]}}
time-track:
  - {name: an age}
entities:
  - {name: drone, base_stress: 2}
vocabulary:
  - {id: politeness, role: ignored, wordings: [kindly]}
