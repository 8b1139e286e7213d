# `pyramid` is how many of a character's skills have that rating.
ladder:
  - {name: Catastrophic, value: -4, source: author}
  - {name: Abysmal, value: -3, source: author}
  - {name: Terrible, value: -2, source: author}
  - {name: Poor, value: -1, source: author}
  - {name: Mediocre, value: 0, source: author}
  - {name: Average, value: 1, pyramid: 4, source: author}
  - {name: Decent, value: 2, pyramid: 3, source: author}
  - {name: Good, value: 3, pyramid: 2, source: author}
  - {name: Great, value: 4, pyramid: 1, source: author}
  - {name: Superb, value: 5, source: author}
  - {name: Fantastic, value: 6, source: author}
  - {name: Epic, value: 7, source: author}
  - {name: Legendary, value: 8, source: author}
