"""The order of play: who may do what, and the game that follows."""
