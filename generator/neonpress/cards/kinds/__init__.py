"""Kinds of card that a pack declares, and the rows that fill them."""
