"""The one card engine: the frame that every card shares, decks, and users' own kinds of card."""
