"""Tables: each group's game, deck and log, kept on the server. The way in is `service.Tables`."""
