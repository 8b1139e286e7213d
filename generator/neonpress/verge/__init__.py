"""The rules of Verge."""
