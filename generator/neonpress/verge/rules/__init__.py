"""Verge's rules: what is on the sheet, and what a goal takes. They are pure."""
