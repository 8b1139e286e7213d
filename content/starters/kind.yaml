# A kind of card of your own. Its rows go in a spreadsheet, under these fields' names.
#   Another sheet:  neonpress new cards --kind contact --pack THIS-FILE -o more.xlsx
#   Check it:       neonpress check THIS-FILE
card-kinds:
  - id: contact       # the name to give after --kind
    title: Contact    # printed on the backs
    # A field is text unless its type is number, choice, list, picture or yes/no.
    # The first names the row. Every sheet may also have copies, owner and notes.
    fields:
      - {name: name}
      - {name: trade, type: choice, choices: [Fixer, Medic, Hacker], required: true}
      - {name: price, type: number, aliases: [cost]}
      - {name: offers, type: list}    # in a cell, part the items with ;
      - {name: favours, type: number}
      - {name: quote}
      - {name: picture, type: picture}
    # A colour for each choice. Or name them: {by: trade, values: {Fixer: teal, Medic: "#c2202a"}}
    accent: {by: trade}
    # Slots: title, subtitle, badge or badges, band, picture, body and footer.
    # One whose fields are empty is left out. A "back:" takes the same slots.
    face:
      title: "{name}"
      band: "{trade}"
      badge: [Price, "{price}"]
      picture: "{picture}"
      body:           # of text, flavor, property, list, boxes and rule
        - list: [Offers, "{offers}"]
        - boxes: [Favours, "{favours}"]
        - rule
        - flavor: "{quote}"
    examples:         # the rows that a new sheet starts with
      - {name: Mother Static, trade: Fixer, price: 3, favours: 2, offers: [Clean papers, A room for one night], quote: Everyone owes somebody.}
      - {name: Doctor Okonkwo, trade: Medic, price: 5, favours: 1, offers: [Stitches, Second-hand eyes], quote: Hold still. I charge by the twitch.}
      - {name: Glitch, trade: Hacker, price: 4, favours: 3, offers: [Door codes, A blind camera], quote: I was never here.}
