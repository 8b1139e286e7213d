"""Print-and-play documents and rules for Verge and Edgerunner."""
