"""What an Edgerunner table prints."""
