"""Legal things to do, worked out for someone who does not know the rules."""
