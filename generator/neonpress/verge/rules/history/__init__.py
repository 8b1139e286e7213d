"""A campaign read from its record: the world after any evening, and what that evening changed."""
