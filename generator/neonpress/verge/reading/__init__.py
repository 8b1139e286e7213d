"""Verge's content, networks and requests as typed objects."""
