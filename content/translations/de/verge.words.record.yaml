language: de
translation:
  words/verge.record.title@ef9c7e: "Ende des Abends"
  words/verge.record.note@529bee: "Ausfüllen, bevor jemand einen Chip vom Netz nimmt."
  words/verge.record.game@199eb2: "Spiel"
  words/verge.record.date@ac9844: "Datum"
  words/verge.record.next@c35620: "Nächster Zug"
  words/verge.record.seats@5507e1: "Wer was hat"
  words/verge.record.name@11d138: "Name"
  words/verge.record.character@8b3297: "Figur"
  words/verge.record.tokens@f614b8: "Chips"
  words/verge.record.nodes@31c853: "Kontrollierte Knoten"
  words/verge.record.changes@bb3daa: "Wie sich die Welt verändert hat"
  words/verge.record.element@b27170: "Knoten oder Kante"
  words/verge.record.marks@5c2ebc: "Zeichen jetzt"
  words/verge.record.story@9658e3: "Was damit geschah, und durch wen"
  words/verge.record.threads@49675f: "Lose Fäden"
  words/verge.record.threads-text@c62508: "Schulden, Drohungen, Versprechen."
  words/verge.record.shot@31e276: "Erste Einstellung"
  words/verge.record.shot-text@ac538f: "Was sehen wir nächstes Mal zuerst?"
  words/verge.record.recording@488ccc: "Rec"
  words/verge.record.typing@7854b6: "Abtippen"
  words/verge.record.typing-text@90a467: "Fürs nächste Poster: Häng je Eintrag so eine Zeile (Stichwörter englisch) an die Textdatei eures Netzes an."
  words/verge.record.top@ed6ea1: "Zuerst das Datum und wer dran ist"
  words/verge.record.typed-top@5abf2e: |-
    evening: 12 March
    next: Bo
  words/verge.record.typed-seats@057afb: |-
    Ada has 9 tokens
    Ada takes Halcyon Mutual
    Bo plays Vesper Quill
    Cy joins
  words/verge.record.typed-changes@81309e: |-
    Halcyon Mutual gains ??
    Juno -owes-> Halcyon Mutual gains !
    Brother Static is destroyed
    Juno is renamed Juno Okafor
  words/verge.record.counted@309784: "Chips gezählt"
  words/verge.record.noted@3b7ef7: "Kontrolle notiert"
  words/verge.record.photographed@ede1fc: "Netz fotografiert"
  words/verge.record.limits@034dff: "Grenzen passen noch"
