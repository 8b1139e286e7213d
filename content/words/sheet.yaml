words:
  sheet.title: "{game}: {title}"
  sheet.house-key: "House ruling: ours, not the author’s."
  sheet.maker: Neonpress
  sheet.subject: An unofficial play aid
  sheet.house-mark: House ruling.
  sheet.author-mark: The author’s, from outside the rulebook.
  sheet.see-page: See page {page}.
