words:
  verge.book.title: "{game}: rules reference"
  verge.book.subtitle: Rules reference
  verge.book.tagline: Draw a world. Buy a life in it. Find the signal in the noise.
