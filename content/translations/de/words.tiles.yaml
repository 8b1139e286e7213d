language: de
translation:
  words/tiles.title@04fe66: "{title} (in Teilen)"
  words/tiles.map@b48adc: "Klebeplan"
  words/tiles.count@2257de: |-
    {sheets:Blatt/Blatt} {paper}, {across} nebeneinander, {down} untereinander
    Endformat {size}
  words/tiles.print.title@175362: "Drucken"
  words/tiles.print.text@5dcf97: "Einseitig drucken, mit 100 % oder in tatsächlicher Größe. Prüfe das Lineal auf einem Blatt."
  words/tiles.cut.title@bdd21d: "Schneiden"
  words/tiles.cut.text@7f5f65: "Oben und links entlang der Strichlinie schneiden. Blatt A1 hat keine und bleibt ganz."
  words/tiles.lay.title@fe3ec8: "Legen"
  words/tiles.lay.text@06a2ec: "Ab A1 Reihe für Reihe jede Schnittkante so auf das Nachbarblatt legen, dass die Passmarken ganz sind. Die Blätter überlappen um {overlap} mm."
  words/tiles.fix.title@b70180: "Kleben"
  words/tiles.fix.text@0a29ef: "Laschen leimen oder von hinten kleben: Auf Klebeband schreibt kein Stift. Die Punktlinie zeigt den Außenrand, falls du ihn beschneiden willst."
  words/tiles.sheet@f6fa9f: "Blatt {name}"
  words/tiles.lay-over@117525: "An der Strichlinie schneiden, auf {name} legen"
  words/tiles.lies-over@7f894d: "{name} liegt auf dieser Kante"
