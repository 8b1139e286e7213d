"""An upgrade in a player's own words."""
