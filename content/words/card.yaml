# What cards of every kind say.
words:
  card.count: Card {number} of {cards}
  card.owned: "Owner: {owner}"
  card.picture-alt: The picture for {name}.
  card.boxes-alt: "{label} {count:box/boxes} to tick."
