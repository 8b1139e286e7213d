# The deck of ideas. Its piles take their names and questions from the idea tables.
words:
  verge.idea-cards.title: Idea cards
  verge.idea-cards.key: Stuck? Draw a card
  verge.idea-cards.key-pile: How to use these
  verge.idea-cards.key-note: Sort the cards into piles by their backs. In Load, draw from the step’s pile, take or bend one idea, and put the card at the bottom.
