"""The upgrade rules of Edgerunner."""
