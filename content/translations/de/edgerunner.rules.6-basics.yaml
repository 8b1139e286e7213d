language: de
translation:
  rules/edgerunner.dice/title@a5ac72: "Die Würfel"
  rules/edgerunner.dice/text@a20342: "Wirf vier Fate-Würfel (4dF). Jeder zeigt ein Plus, ein Minus oder nichts, zusammen also −4 bis +4 und meist etwas nahe null. Addiere deine Fertigkeit, und du hast das Ergebnis."
  rules/edgerunner.dice/brief@8fdd5f: "Wirf vier Fate-Würfel und addiere deine Fertigkeit."
  rules/edgerunner.dice/keywords@95d039: ["4dF", "Fudge-Würfel", "Fate-Würfel", "Wurf", "Chancen"]
  rules/edgerunner.dice/questions@f72cf9: ["Welche Würfel werfe ich?", "Wie funktionieren Fudge-Würfel?", "Wie lege ich eine Probe ab?", "Was bedeuten Plus und Minus auf den Würfeln?"]
  rules/edgerunner.ladder/title@07e73d: "Die Leiter"
  rules/edgerunner.ladder/text@6a9002: "Ergebnisse und Fertigkeitswerte haben Namen. Von unten: {ladder}."
  rules/edgerunner.ladder/keywords@190768: ["Adjektive", "Wert", "Ergebnis"]
  rules/edgerunner.ladder/questions@f397c9: ["Was ist ein gutes Ergebnis?", "Welche Zahl ist Großartig?", "Was bedeuten die Adjektive?"]
  rules/edgerunner.contest/title@724302: "Wettstreit"
  rules/edgerunner.contest/text@76aafb: "Ein Wettstreit braucht einen Wurf, nicht zwei. Würfle, addiere deine Fertigkeit und zieh die Gegenfertigkeit ab."
  rules/edgerunner.contest/brief@a244b0: "Hält jemand dagegen, zieh dessen Fertigkeit ab. Die Gegenseite würfelt nicht."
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
  rules/edgerunner.factions/title@f43a92: "Fraktionen"
  rules/edgerunner.factions/text@572bb3: |-
    Eine **Fraktion** ist eine Organisation, die als ein Charakter handelt. Sie hat {faction_aspects:Aspekt/Aspekte}, deren erster ihr Konzept ist, und Kompetenzen statt Fertigkeiten. Ihre Werte {faction_traits} liegen je zwischen −4 und +4 und ergeben zusammen 0.

    Ihre Leisten sind {faction_tracks}, jede mit Grundschwelle {faction_threshold}, und sie hat drei Konsequenzen. Der Stress ihrer Upgrades darf auf jede der beiden Leisten gehen.
  rules/edgerunner.factions/keywords@aef15c: ["Fraktion", "Konzern", "Organisation", "Prestige", "Einfluss"]
  rules/edgerunner.factions/questions@c9aac2: ["Welche Werte hat eine Fraktion?", "Wie baue ich einen Konzern?", "Welche Leisten hat eine Fraktion?"]
  rules/edgerunner.cast-details/title@94fdfa: "Nebenrollen im Detail"
  rules/edgerunner.cast-details/text@5b2eb2: |-
    Ein Handlanger oder eine Meute hat nur eine Leiste. Sie nimmt jeden Treffer, egal auf welche Leiste er zielt.

    Wer eine Fraktion führt, wählt vor dem Wurf, welche Leiste für ihre Upgrades zahlt.

    Eine Auffrischung gibt nur vollständigen Charakteren Fate-Punkte. Die anderen behalten, was sie haben.
  rules/edgerunner.cast-details/keywords@817208: ["Handlanger", "Meute", "Fraktion", "eine Leiste", "Fate-Punkte für NSC"]
  rules/edgerunner.cast-details/questions@3b9ba0: ["Welche Leiste treffe ich bei einem Handlanger?", "Welche Leiste zahlt für das Upgrade einer Fraktion?", "Bekommen NSC Fate-Punkte?"]
  rules/edgerunner.scene-actions/title@f32550: "Szenenaktionen"
  rules/edgerunner.scene-actions/text@259e97: "Außerhalb eines Konflikts gibt es die Aktionen {scene_actions}."
  rules/edgerunner.scene-actions/keywords@1b8d7d: ["Herausforderung", "Wettstreit", "Einschätzung", "Manöver"]
  rules/edgerunner.scene-actions/questions@48c588: ["Was kann ich außerhalb eines Kampfes tun?", "Welche Aktionen gibt es ohne Kampf?"]
  rules/edgerunner.time-track/title@ee6e05: "Die Zeitleiste"
  rules/edgerunner.time-track/text@15fc8d: "Vom Kürzesten zum Längsten: {time_track}."
  rules/edgerunner.time-track/keywords@ed35b4: ["Dauer", "wie lange", "Zeitschritte"]
  rules/edgerunner.time-track/questions@2ebfd5: ["Wie lange dauert etwas?", "Was ist einen Schritt langsamer?"]
