"""One module for each printed thing."""
