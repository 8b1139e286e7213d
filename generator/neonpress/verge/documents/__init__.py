"""What a Verge table prints."""
