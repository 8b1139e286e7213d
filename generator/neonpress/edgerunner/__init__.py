"""Edgerunner's rules: upgrades, their price, and what they do at the table."""
