"""From files and choices to finished bytes: the one flow behind a command and its route."""
