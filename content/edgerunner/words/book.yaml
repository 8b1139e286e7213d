words:
  edgerunner.book.title: "{game}: upgrade rules"
  edgerunner.book.subtitle: Upgrade rules
  edgerunner.book.tagline: Faster, sharper, harder to kill. Now roll to see what it cost you.
