tracks:
  - {name: Cool, source: author}
  - {name: Humanity, source: author, pays: true, aliases: [hum]}
  - {name: Reputation, source: author, aliases: [rep]}
