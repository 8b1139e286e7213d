"""What can be done at a table. Each module lists its own in `HANDLERS`."""
