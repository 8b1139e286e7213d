language: de
translation:
  words/card.count@2cf849: "Karte {number} von {cards}"
