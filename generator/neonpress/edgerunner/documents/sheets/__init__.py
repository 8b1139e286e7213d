"""Sheets to write on."""
