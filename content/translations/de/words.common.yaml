language: de
translation:
  words/common.language@3e3b9c: "Deutsch"
  words/common.comma@da836e: ", "
  words/common.and@da9dbf: "{first} und {last}"
  words/common.or@2a2d60: "{first} oder {last}"
