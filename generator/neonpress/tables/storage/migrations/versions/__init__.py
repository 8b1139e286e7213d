"""One script for each version of the schema. Never change one that has been released."""
