language: de
translation:
  words/verge.pack.title@d76a26: "Tischmaterial"
  words/verge.pack.more@595148: "Regeln, die nicht passten"
  words/verge.pack.more-note@6314e3: "Gib einer Regel eine knappe Kurzfassung, und sie kehrt auf ihr Blatt zurück."
  words/verge.pack.see-more@1db11b: "Zu lang für diesen Platz: siehe letzte Seite."
