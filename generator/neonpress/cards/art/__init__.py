"""Drawn art: things in line and tint, on patterned grounds, composed from a name."""
