# Edgerunner's rows in the print guide.
words:
  edgerunner.kit.starter-deck.title: Starter deck
  edgerunner.kit.starter-deck.copies: "1"
  edgerunner.kit.starter-deck.how: One-sided on card; cut out
  edgerunner.kit.sheet.title: Blank upgrade sheet
  edgerunner.kit.sheet.copies: 1 a player
  edgerunner.kit.sheet.how: One-sided
  edgerunner.kit.worksheet.title: Upgrade worksheet
  edgerunner.kit.worksheet.copies: 1 a player
  edgerunner.kit.worksheet.how: One-sided
  edgerunner.kit.blank-cards.title: Blank cards
  edgerunner.kit.blank-cards.copies: As needed
  edgerunner.kit.blank-cards.how: One-sided on card; cut out
  edgerunner.kit.rules.title: Upgrade rules
  edgerunner.kit.rules.copies: "1"
  edgerunner.kit.rules.how: Two-sided
  edgerunner.kit.rules-web.title: The same, for a phone
  edgerunner.kit.rules-web.copies: None
  edgerunner.kit.rules-web.how: Send it to the players; it opens in a browser
