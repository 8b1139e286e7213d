"""Network posters, blank and drawn."""
