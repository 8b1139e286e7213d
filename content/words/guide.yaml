words:
  guide.title: "Neonpress: print guide"
  guide.bookmark: Print guide
  guide.heading: What to print
  guide.note: This kit is laid out for {paper} paper, in the {theme} theme.
  guide.game: "{title} by {author}"
  guide.credit: Unofficial play aids for {games}.
  guide.tip-scale: >-
    **Print at 100%.** Choose “actual size”, never “fit to page”. The ruler below shows whether
    your printer obeyed.
  guide.tip-paper: >-
    **Plain paper** will do, unless card is named. Two-sided jobs flip on the long edge, except the
    booklet.
  guide.tip-ink: >-
    **Mono saves ink.** Add **--theme mono** for a kit in black and grey. Nothing is told by colour
    alone.
  guide.first-evening: >-
    **A first evening** needs only the {files:file} with a filled box: {pages:page} for one copy of each.
  guide.form: "{group}: {form}"
  guide.essential: Needed for a first evening.
  guide.what: What
  guide.file: File
  guide.pages: Pages
  guide.copies: How many
  guide.how: How, and on what
