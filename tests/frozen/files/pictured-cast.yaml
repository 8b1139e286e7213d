characters:
  - {name: Mara, picture: art.png}
