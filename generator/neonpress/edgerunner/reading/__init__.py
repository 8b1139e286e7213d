"""Edgerunner's content, files and requests as typed objects."""
