words:
  book.cover: Cover
  book.by: A game by {author}
  book.booklet: "{title} (booklet)"
  book.contents: Contents
  book.key: Whose rule is it?
  book.key-book: "**No mark:** from the author’s rulebook, retold in our words."
  book.key-author: "**A ring:** the author’s, but from outside that text."
  book.key-house: "**A diamond:** a house ruling. It is ours, it fills a gap, and it is not playtested."
  book.credits: Credits
  book.glossary: Glossary
  book.glossary-lead: Each number is the page of the full rule.
  book.glossary-lead-linked: Each term leads to its full rule.
  book.see-also: See also
  book.options: Table options
  book.options-lead: The numbers that this book plays by. Your table may agree on others.
  book.option: Option
  book.set-to: Set to
  book.value: "{value|on=on/off=off/power=power/bangs=bangs/#}"
  book.what-it-sets: What it sets
  book.page: Page
  book.notes: Notes
  book.rulings: Our table’s rulings and notes
