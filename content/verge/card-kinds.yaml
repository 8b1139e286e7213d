# The kit's deck of ideas. Its rows are made from the lists of ideas and verbs.
card-kinds:
  - id: verge-idea
    title: Ideas
    game: verge
    fields:
      - {name: idea}
      - {name: note}
      - {name: kind, choices: [technology, ideology, organization, person, place, thing]}
      - {name: pile}
      - {name: others, type: list}
      - {name: verbs, type: list}
      - {name: question}
      - {name: credit}
    accent:
      by: kind
      values: {technology: teal, ideology: purple, organization: slate, person: pink, place: green, thing: orange}
    icon:
      by: kind
      values: {technology: chip, ideology: flag, organization: tower, person: person, place: place, thing: key}
      otherwise: link
    face:
      band: "{pile}"
      title: "{idea}"
      subtitle: "{note}"
      body:
        - list: [Or else, "{others}"]
        - list: [Tie it in with, "{verbs}"]
      footer: "{credit}"
    back:
      title: "{pile}"
      body:
        - text: "{question}"
