language: de
translation:
  words/edgerunner.book.title@213ad9: "{game}: Upgrade-Regeln"
  words/edgerunner.book.subtitle@eba6f9: "Upgrade-Regeln"
  words/edgerunner.book.tagline@5ac04f: "Schneller, schärfer, schwerer zu töten. Jetzt würfle, was es dich gekostet hat."
