"""Cards, booklets and posters laid onto paper."""
