language: de
translation:
  words/card.count@2cf849: "Karte {number} von {cards}"
  words/card.owned@432240: "Gehört: {owner}"
  words/card.picture-alt@4303a9: "Das Bild zu {name}."
  words/card.boxes-alt@4ac13f: "{label} {count:Kästchen/Kästchen} zum Ankreuzen."
