"""From measured boxes to the geometry of a network."""
