language: de
translation:
  words/kinds.plain@0377f9: "Karten"
  words/kinds.yes@aa7349: "Ja"
  words/kinds.no@2e0cbd: "Nein"
