card-kinds:
  - id: spell
    title: Spells
    fields:
      - {name: name}
      - {name: level, type: number}
      - {name: school, choices: [Fire, Frost, Grove, Night]}
      - {name: time}
      - {name: range}
      - {name: lasts}
      - {name: text}
      - {name: higher}
      - {name: casters, type: list}
    accent: {by: school, values: {Fire: red, Frost: blue, Grove: green, Night: purple}, otherwise: purple}
    icon: {by: school, values: {Fire: flame, Frost: drop, Grove: leaf, Night: moon}, otherwise: book}
    face:
      title: "{name}"
      band: "{school}"
      badges: [[Level, "{level}"], [Time, "{time}"], [Range, "{range}"], [Lasts, "{lasts}"]]
      body:
        - text: "{text}"
        - text: [At higher levels, "{higher}"]
      footer: "{casters}"
