card-kinds:
  - id: question
    title: Quiz
    fields:
      - {name: question}
      - {name: answer}
      - {name: why}
      - {name: topic, choices: [Earth, Sky, Numbers]}
      - {name: points, type: number}
    accent: {by: topic, values: {Earth: green, Sky: blue, Numbers: orange}}
    icon: {by: topic, values: {Earth: place, Sky: star, Numbers: die}}
    face:
      band: "{topic}"
      badge: [Points, "{points}"]
      body:
        - text: "{question}"
    back:
      band: Answer
      title: "{answer}"
      body:
        - text: "{why}"
