language: de
translation:
  words/verge.book.title@b2b849: "{game}: Regelheft"
  words/verge.book.subtitle@8f994e: "Regelheft"
  words/verge.book.tagline@4200cb: "Zeichne eine Welt. Kauf dir ein Leben darin. Finde das Signal im Rauschen."
