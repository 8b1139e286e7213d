card-kinds:
  - id: place
    title: Far Places
    fields:
      - {name: name}
      - {name: picture, type: picture}
      - {name: days, type: number}
      - {name: land}
      - {name: saying}
    accent: {by: land, values: {Coast: teal, Desert: orange, Peaks: slate}, otherwise: teal}
    icon: {by: land, values: {Coast: drop, Desert: sun, Peaks: flag}, otherwise: place}
    face:
      title: "{name}"
      subtitle: "{saying}"
      badge: [Days, "{days}"]
      band: "{land}"
      picture: "{picture}"
