"""A whole crew in one scene: rolls that lie open, hits that wait, compels and turns."""
