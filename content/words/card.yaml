# What cards of every kind say.
words:
  card.count: Card {number} of {cards}
