# Edgerunner's rows in the print guide.
words:
  edgerunner.kit.player-aid.title: Player aid
  edgerunner.kit.player-aid.copies: 1 a player
  edgerunner.kit.player-aid.how: Two-sided
  edgerunner.kit.crew.title: "{title}, a ready crew"
  edgerunner.kit.crew.copies: "1"
  edgerunner.kit.crew.how: One-sided; for the referee to hand out
  edgerunner.kit.starter-deck.title: Starter deck
  edgerunner.kit.starter-deck.copies: "1"
  edgerunner.kit.starter-deck.how: One-sided on card; cut out
  edgerunner.kit.sheet.title: Blank character sheet
  edgerunner.kit.sheet.copies: 1 a player
  edgerunner.kit.sheet.how: One-sided
  edgerunner.kit.worksheet.title: Upgrade worksheet
  edgerunner.kit.worksheet.copies: 1 a player
  edgerunner.kit.worksheet.how: One-sided
  edgerunner.kit.blank-cards.group: Blank cards
  edgerunner.kit.blank-cards.title: For upgrades
  edgerunner.kit.blank-cards.copies: As needed
  edgerunner.kit.blank-cards.how: One-sided on card; cut out
  edgerunner.kit.blank-cast.title: For extras, goons and mobs
  edgerunner.kit.blank-cast.copies: As needed
  edgerunner.kit.blank-cast.how: One-sided on card; cut out
  edgerunner.kit.rules.group: Upgrade rules
  edgerunner.kit.rules.title: On full pages
  edgerunner.kit.rules.copies: "1"
  edgerunner.kit.rules.how: Two-sided
  edgerunner.kit.rules-web.title: For a phone
  edgerunner.kit.rules-web.copies: None
  edgerunner.kit.rules-web.how: Send it; it opens in a browser
