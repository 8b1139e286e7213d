# What the sheets of the table pack share.
words:
  verge.pack.title: Table pack
  verge.pack.more: Rules that did not fit
  verge.pack.more-note: Give a rule a short brief, and it returns to its sheet.
  verge.pack.see-more: "Too long for this space: see the last page."
