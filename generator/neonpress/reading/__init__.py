"""From bytes to checked data; it knows no game. Every problem has a file and a line."""
