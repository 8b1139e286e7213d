language: de
translation:
  words/sheet.title@fe61ff: "{game}: {title}"
  words/sheet.house-key@5ed2f0: "Hausregel: von uns, nicht vom Autor."
  words/sheet.maker@b4bb62: "Neonpress"
  words/sheet.subject@56088a: "Eine inoffizielle Spielhilfe"
  words/sheet.house-mark@62f89a: "Hausregel."
  words/sheet.author-mark@f05dde: "Vom Autor, aber nicht aus dem Regelwerk."
  words/sheet.see-page@8f0c4a: "Siehe Seite {page}."
