words:
  sheet.title: "{game}: {title}"
  sheet.house-key: "House ruling: ours, not the author’s."
  sheet.maker: Neonpress
  sheet.subject: An unofficial play aid
