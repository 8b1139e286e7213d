"""The chronicle: a whole campaign as a small book, with a spread for each evening."""
