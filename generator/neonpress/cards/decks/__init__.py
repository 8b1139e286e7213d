"""The one flow from cards of any sort to paper, pictures or a tabletop."""
