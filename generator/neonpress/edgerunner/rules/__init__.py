"""Edgerunner's rules: upgrades, their price and their owners. They are pure."""
