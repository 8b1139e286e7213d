# The kit's files, as the print guide and the page list them. Under a `group`, a title is its form.
words:
  verge.kit.player-aid.title: Player aid
  verge.kit.player-aid.copies: 1 a player
  verge.kit.player-aid.how: Two-sided
  verge.kit.load-example.title: Example of Load and Link
  verge.kit.load-example.copies: "1"
  verge.kit.load-example.how: Two-sided; read it first
  verge.kit.gm-sheet.title: GM sheet
  verge.kit.gm-sheet.copies: "1"
  verge.kit.gm-sheet.how: Two-sided
  verge.kit.table-pack.title: Table pack
  verge.kit.table-pack.copies: "1"
  verge.kit.table-pack.how: One-sided; tokens on card
  verge.kit.idea-tables.title: Idea and verb tables
  verge.kit.idea-tables.copies: "1"
  verge.kit.idea-tables.how: Two-sided
  verge.kit.idea-cards.title: Idea cards
  verge.kit.idea-cards.copies: "1"
  verge.kit.idea-cards.how: Two-sided on card; cut out
  verge.kit.rules.group: Rules reference
  verge.kit.rules.title: On full pages
  verge.kit.rules.copies: "1"
  verge.kit.rules.how: Two-sided, or on a screen
  verge.kit.rules-booklet.title: As a booklet
  verge.kit.rules-booklet.copies: 1 instead
  verge.kit.rules-booklet.how: Flip on the short edge; fold, staple
  verge.kit.poster.group: Blank poster
  verge.kit.poster.group-for: "Blank poster, {seats:seat}"
  verge.kit.poster-tiled.title: On home sheets
  verge.kit.poster-tiled.copies: "1"
  verge.kit.poster-tiled.how: One-sided; trim and tape by the map
  verge.kit.poster.title: In one piece
  verge.kit.poster.copies: 1 instead
  verge.kit.poster.how: "At a print shop: {size}"
  verge.kit.game.group: "{title}, a ready game for {seats}"
  verge.kit.handout.title: Handout and ledger
  verge.kit.handout.copies: 1 a player
  verge.kit.handout.how: Two-sided; staple at the left
  verge.kit.briefs.title: Character briefs
  verge.kit.briefs.copies: "1"
  verge.kit.briefs.how: One-sided; a page to each player
  verge.kit.rules-web.title: For a phone
  verge.kit.rules-web.copies: None
  verge.kit.rules-web.how: Send it; it opens in a browser
  # The title of a poster that needed a larger sheet than the one asked for
  verge.kit.larger: "{title} (needs {size})"
