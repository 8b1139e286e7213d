"""Upgrades at the table: rolls, hits and recovery."""
