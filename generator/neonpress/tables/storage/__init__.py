"""The database. Nothing else knows SQL."""
