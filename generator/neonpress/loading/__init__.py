"""From bytes to checked, typed objects. Every problem has a file and a line."""
