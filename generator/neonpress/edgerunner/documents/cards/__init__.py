"""Upgrade cards."""
