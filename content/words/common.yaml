words:
  common.language: English
  common.comma: ", "
  common.and: "{first} and {last}"
  common.or: "{first} or {last}"
