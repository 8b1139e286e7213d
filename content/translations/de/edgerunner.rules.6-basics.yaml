language: de
translation:
  rules/edgerunner.dice/title@a5ac72: "Die Würfel"
  rules/edgerunner.dice/text@a20342: "Wirf vier Fate-Würfel (4dF). Jeder zeigt ein Plus, ein Minus oder nichts, zusammen also −4 bis +4 und meist etwas nahe null. Addiere deine Fertigkeit, und du hast das Ergebnis."
  rules/edgerunner.dice/keywords@95d039: ["4dF", "Fudge-Würfel", "Fate-Würfel", "Wurf", "Chancen"]
  rules/edgerunner.dice/questions@f72cf9: ["Welche Würfel werfe ich?", "Wie funktionieren Fudge-Würfel?", "Wie lege ich eine Probe ab?", "Was bedeuten Plus und Minus auf den Würfeln?"]
  rules/edgerunner.ladder/title@07e73d: "Die Leiter"
  rules/edgerunner.ladder/text@6a9002: "Ergebnisse und Fertigkeitswerte haben Namen. Von unten: {ladder}."
  rules/edgerunner.ladder/keywords@190768: ["Adjektive", "Wert", "Ergebnis"]
  rules/edgerunner.ladder/questions@f397c9: ["Was ist ein gutes Ergebnis?", "Welche Zahl ist Großartig?", "Was bedeuten die Adjektive?"]
  rules/edgerunner.contest/title@724302: "Wettstreit"
  rules/edgerunner.contest/text@76aafb: "Ein Wettstreit braucht einen Wurf, nicht zwei. Würfle, addiere deine Fertigkeit und zieh die Gegenfertigkeit ab."
  rules/edgerunner.contest/keywords@e566b5: ["vergleichende Probe", "gegen"]
  rules/edgerunner.contest/questions@977d4f: ["Wie funktionieren vergleichende Proben?", "Würfeln wir beide?", "Würfelt die Gegenseite im Wettstreit?"]
  rules/edgerunner.skills/title@9d1346: "Fertigkeiten"
  rules/edgerunner.skills/text@a897d2: "{skills}."
  rules/edgerunner.skills/keywords@24b658: ["Liste der Fertigkeiten", "Fähigkeiten"]
  rules/edgerunner.skills/questions@3b5c02: ["Welche Fertigkeiten gibt es?", "Welche Fertigkeit nehme ich?"]
  rules/edgerunner.pyramid/title@707f44: "Die Pyramide"
  rules/edgerunner.pyramid/text@656b82: "Die Fertigkeiten eines Charakters haben die Werte {pyramid}. Um dieselben Plätze konkurrieren auch die Fertigkeiten der Leisten."
  rules/edgerunner.pyramid/keywords@e9c5f4: ["Werte", "Charaktererschaffung", "wie viele Fertigkeiten"]
  rules/edgerunner.pyramid/questions@db6dca: ["Mit wie vielen Fertigkeiten fange ich an?", "Wie verteile ich Fertigkeitswerte?", "Belegt Menschlichkeit einen Platz in der Pyramide?", "Wie hoch ist meine beste Fertigkeit zu Beginn?"]
  rules/edgerunner.unknown-skill/title@7c4f00: "Nicht auf der Liste"
  rules/edgerunner.unknown-skill/text@59d8c0: |-
    Eine Fertigkeit, die nicht auf der Liste steht, ist erlaubt, denn der Autor nutzt selbst ein paar. Eine schiefe Pyramide ebenso.

    Eine gegnerische Fertigkeit bringt ihren Nachlass nur, wenn sie wirklich eine ist: von der Liste oder von eurer Runde ergänzt. Ein Umstand, etwa *{skill.stealth} unter Wasser*, bringt keinen.
  rules/edgerunner.unknown-skill/keywords@1f765a: ["unbekannte Fertigkeit", "eigene Fertigkeit", "schiefe Pyramide", "Einzeiler"]
  rules/edgerunner.unknown-skill/questions@bb5b9c: ["Darf ich eine eigene Fertigkeit erfinden?", "Was, wenn meine Fertigkeit nicht auf der Liste steht?"]
  rules/edgerunner.other-skills/title@5e475a: "Fertigkeiten der anderen"
  rules/edgerunner.other-skills/text@19aa52: "Handlanger und Fußvolk haben grobe Kategorien: {categories}. Fraktionen haben Kompetenzen wie {skill.strategy}. Maschinen haben Funktionen wie {skill.anti-air}, und diese Liste ist offen."
  rules/edgerunner.other-skills/keywords@bd5b4e: ["Handlanger", "Fußvolk", "Fraktion", "Technik", "Kompetenz", "Funktion"]
  rules/edgerunner.other-skills/questions@d9bac8: ["Welche Fertigkeiten haben Handlanger?", "Worauf würfelt eine Fraktion oder ein Fahrzeug?"]
  rules/edgerunner.full-character/title@149b94: "Ein vollständiger Charakter"
  rules/edgerunner.full-character/text@42c861: "Neben Fertigkeiten und Leisten hat ein vollständiger Charakter eine Rolle, ein Lifelog in fünf Phasen und sechs Aspekte. Der erste Aspekt nennt seine Rolle, der zweite seinen Stil."
  rules/edgerunner.full-character/keywords@480a46: ["Spielercharakter", "Rolle", "Stil", "Lifelog", "sechs Aspekte"]
  rules/edgerunner.full-character/questions@42c863: ["Wie viele Aspekte hat ein Charakter?"]
  rules/edgerunner.supporting-cast/title@ffdbd7: "Nebenrollen"
  rules/edgerunner.supporting-cast/text@5405e9: |-
    Kleinere Rollen brauchen keinen ganzen Bogen.

    - Eine **Nebenfigur** hat {extra_aspects:Aspekt/Aspekte} und Fertigkeiten mit den Werten {extra_ratings}. Ihre einzigen Leisten sind {extra_tracks}, jede mit Schwelle {extra_threshold}; dazu darf sie {extra_points:Punkt/Punkte} auf sie verteilen. Sie hat die üblichen Konsequenzen.
    - Ein **Handlanger** hat {goon_aspects:Aspekt/Aspekte} und Kategorien mit den Werten {goon_ratings}. Er hat eine Leiste mit Schwelle {goon_threshold} und eine Konsequenz der Größe {goon_consequence}.
    - Eine **Meute** aus Fußvolk hat {mob_aspects:Aspekt/Aspekte}, eine Kategorie und eine Leiste. Ihr Level ist die Schwelle dieser Leiste.
  rules/edgerunner.supporting-cast/keywords@6ffe48: ["Nebenfigur", "Handlanger", "Meute", "Fußvolk", "NSC", "Nebenrollen", "Spielwerte"]
  rules/edgerunner.supporting-cast/questions@aa05da: ["Welche Werte hat ein Handlanger?", "Wie viel Stress hält ein Handlanger oder eine Meute aus?", "Wie baue ich einen NSC?"]
  rules/edgerunner.scene-actions/title@f32550: "Szenenaktionen"
  rules/edgerunner.scene-actions/text@259e97: "Außerhalb eines Konflikts gibt es die Aktionen {scene_actions}."
  rules/edgerunner.scene-actions/keywords@1b8d7d: ["Herausforderung", "Wettstreit", "Einschätzung", "Manöver"]
  rules/edgerunner.scene-actions/questions@48c588: ["Was kann ich außerhalb eines Kampfes tun?", "Welche Aktionen gibt es ohne Kampf?"]
  rules/edgerunner.conflict-actions/title@e7b850: "Konfliktaktionen"
  rules/edgerunner.conflict-actions/text@0e4d0f: "Im Konflikt gibt es die Aktionen {conflict_actions}."
  rules/edgerunner.conflict-actions/keywords@7ce59d: ["Bewegung", "Angriff", "Verteidigung", "Manöver", "Erholung", "Widerstand", "Fortsetzung", "Runde"]
  rules/edgerunner.conflict-actions/questions@99a5f8: ["Was kann ich im Kampf tun?", "Was kann ich tun, wenn ich im Kampf am Zug bin?"]
  rules/edgerunner.conflict/title@6c280d: "Angriff"
  rules/edgerunner.conflict/text@062dac: "Im Konflikt würfelt niemand gegen dich. Die Erfolgsstufen deines Angriffs landen als Treffer beim Ziel."
  rules/edgerunner.conflict/keywords@668c56: ["Kampf", "Gefecht", "ohne Gegenwurf", "Erfolgsstufen"]
  rules/edgerunner.conflict/questions@fc5d1c: ["Wie greife ich an?", "Wie viel Schaden macht mein Angriff?", "Würfelt das Ziel, um auszuweichen?", "Wie funktioniert der Kampf?"]
  rules/edgerunner.defend/title@295398: "Verteidigung"
  rules/edgerunner.defend/text@185d17: "Solange deine Verteidigung hält, ersetzen ihre Erfolgsstufen die Schwelle einer Leiste. Sinkt die Schwelle wieder, können Kreuze über ihr zurückbleiben: Dann ist die Leiste **überlastet**."
  rules/edgerunner.defend/keywords@8ce789: ["Abwehr", "blocken", "überlastet"]
  rules/edgerunner.defend/questions@206f25: ["Wie blocke ich oder weiche aus?", "Wie funktioniert Verteidigen?", "Wie werde ich überlastet?", "Wie schütze ich mich im Kampf?"]
  rules/edgerunner.recover/title@35c8d1: "Erholung"
  rules/edgerunner.recover/text@64bfb7: "Leere ein angekreuztes Kästchen, indem du so viele Erfolgsstufen ausgibst, wie seine Zahl angibt."
  rules/edgerunner.recover/keywords@6d882b: ["heilen", "Kästchen leeren", "sammeln"]
  rules/edgerunner.recover/questions@1de8c5: ["Kann ich mitten im Kampf Stress abbauen?", "Wie komme ich wieder zu Atem?", "Kann ich im Kampf heilen?"]
  rules/edgerunner.continue/title@9eda32: "Fortsetzung und Widerstand"
  rules/edgerunner.continue/text@b9d548: "Für beide wird nicht gewürfelt. Eine Fortsetzung trägt deine Aktion in diese Runde weiter und bringt keinen neuen Stress durch Upgrades."
  rules/edgerunner.continue/keywords@15b6a1: ["kein Wurf", "aufrechterhalten", "widerstehen"]
  rules/edgerunner.continue/questions@f3014b: ["Muss ich neu würfeln, um weiterzumachen?", "Verursacht Fortsetzen mehr Stress?"]
  rules/edgerunner.kill/title@0730e5: "Töten"
  rules/edgerunner.kill/text@2b6c9b: "Tötest du jemanden mit Absicht, füllt sich deine Leiste {track.humanity}."
  rules/edgerunner.kill/keywords@604862: ["Mord", "absichtlich töten"]
  rules/edgerunner.kill/questions@2e10d1: ["Was passiert, wenn ich jemanden töte?", "Kostet Mord Menschlichkeit?", "Gibt es eine Strafe fürs Töten?"]
  rules/edgerunner.conflict-details/title@a9df41: "Konflikte im Detail"
  rules/edgerunner.conflict-details/text@fe9b7f: |-
    Töten füllt {track.humanity} bis zur Schwelle und nicht weiter. Das ist kein Treffer: Es schaltet niemanden aus und löst kein Upgrade aus.

    Eine Erholung kann mehrere Kästchen leeren, wenn ihre Erfolgsstufen für alle reichen. Eine Verteidigung senkt eine Schwelle nie unter 0.
  rules/edgerunner.conflict-details/keywords@d81482: ["töten", "füllt Menschlichkeit", "mehrere Kästchen"]
  rules/edgerunner.conflict-details/questions@1480ab: ["Kann Töten mich ausschalten?", "Kann ich mehrere Kästchen auf einmal leeren?"]
  rules/edgerunner.range/title@46754d: "Reichweite"
  rules/edgerunner.range/text@d71205: "Entfernungen zählen in **Zonen**. Nennt ein Upgrade eine Reichweite, sind so viele Zonen gemeint."
  rules/edgerunner.range/keywords@6d58bc: ["Zonen", "Entfernung", "Karte"]
  rules/edgerunner.range/questions@632da3: ["Wie wird Entfernung gemessen?", "Wie groß ist eine Zone?"]
  rules/edgerunner.time-track/title@ee6e05: "Die Zeitleiste"
  rules/edgerunner.time-track/text@15fc8d: "Vom Kürzesten zum Längsten: {time_track}."
  rules/edgerunner.time-track/keywords@ed35b4: ["Dauer", "wie lange", "Zeitschritte"]
  rules/edgerunner.time-track/questions@2ebfd5: ["Wie lange dauert etwas?", "Was ist einen Schritt langsamer?"]
