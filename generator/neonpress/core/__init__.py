"""What both games stand on: problems, limits, seeds, text folding and rule entries."""
