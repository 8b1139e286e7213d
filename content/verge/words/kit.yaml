# The kit's files, as the print guide and the page list them.
words:
  verge.kit.player-aid.title: Player aid
  verge.kit.player-aid.copies: 1 a player
  verge.kit.player-aid.how: Two-sided
  verge.kit.gm-sheet.title: GM sheet
  verge.kit.gm-sheet.copies: "1"
  verge.kit.gm-sheet.how: Two-sided
  verge.kit.table-pack.title: Table pack
  verge.kit.table-pack.copies: "1"
  verge.kit.table-pack.how: One-sided; tokens on card
  verge.kit.idea-tables.title: Idea and verb tables
  verge.kit.idea-tables.copies: "1"
  verge.kit.idea-tables.how: Two-sided
  verge.kit.rules.title: Rules reference
  verge.kit.rules.copies: "1"
  verge.kit.rules.how: Two-sided, or on a screen
  verge.kit.rules-booklet.title: The same, as a booklet
  verge.kit.rules-booklet.copies: 1 instead
  verge.kit.rules-booklet.how: Flip on the short edge; fold, staple
  verge.kit.poster-tiled.title: Blank poster
  verge.kit.poster-tiled.copies: "1"
  verge.kit.poster-tiled.how: One-sided; trim and tape by the map
  verge.kit.poster.title: The same, in one piece
  verge.kit.poster.copies: 1 instead
  verge.kit.poster.how: "At a print shop: {size}"
  verge.kit.game-tiled.title: "{title}: a game for {seats}"
  verge.kit.game-tiled.copies: "1"
  verge.kit.game-tiled.how: One-sided; trim and tape by the map
  verge.kit.handout.title: Its handout and ledger
  verge.kit.handout.copies: 1 a player
  verge.kit.handout.how: Two-sided
  verge.kit.rules-web.title: The same, for a phone
  verge.kit.rules-web.copies: None
  verge.kit.rules-web.how: Send it to the players; it opens in a browser
  # The title of a poster that needed a larger sheet than the one asked for
  verge.kit.larger: "{title} (needs {size})"
