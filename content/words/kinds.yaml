# What the plain kind's cards are called, and how a yes/no field prints.
words:
  kinds.plain: "Cards"
  kinds.yes: "Yes"
  kinds.no: "No"
