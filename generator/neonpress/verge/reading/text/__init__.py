"""The text form of a network: its lines, its evenings, and a spreadsheet of its edges."""
