"""Data held against its schema, and its faults in plain words."""
