"""Edgerunner at a table: its characters as stored, as shown, and in play."""
