language: de
translation:
  glossary/verge.term.ai/title@bb958f: "KI"
  glossary/verge.term.ai/text@307315: "Ein künstlicher Geist: meist Software, wach und mit eigenem Willen. Zählt als Person."
  glossary/verge.term.ai/keywords@45af7d: ["künstliche Intelligenz"]
  glossary/verge.term.ally/title@b03f33: "Verbündete"
  glossary/verge.term.ally/text@8d7ab9: "Willige Personen, die deinem Wurf mit ihrer eigenen Macht und der eurer Kante helfen."
  glossary/verge.term.ally/keywords@377bb0: ["Helfer"]
  glossary/verge.term.amplify/title@20e055: "Verstärken"
  glossary/verge.term.amplify/text@e30713: "Das Rauschen neu werfen, in der Hoffnung auf mehr gleiche Würfel."
  glossary/verge.term.amplify/keywords@0b1886: ["nachwürfeln"]
  glossary/verge.term.bang/title@e45c6f: "Plus"
  glossary/verge.term.bang/text@2f9487: "Das Zeichen **!**, das Macht und Wert um je eins erhöht."
  glossary/verge.term.bang/keywords@035c67: ["Pluszeichen", "Ausrufezeichen", "Bang"]
  glossary/verge.term.bribe/title@32f87e: "Bestechung"
  glossary/verge.term.bribe/text@0df758: "Chips, die der Verlierer eines Konflikts dem Sieger anbietet."
  glossary/verge.term.bribe/keywords@fec116: ["Handel"]
  glossary/verge.term.camera/title@b0eb33: "Kamera"
  glossary/verge.term.camera/text@0e8688: "Die gedachte Linse, durch die du eine Szene beschreibst."
  glossary/verge.term.camera/keywords@0788bb: ["Einstellung"]
  glossary/verge.term.cash-out/title@9c0560: "Auszahlung"
  glossary/verge.term.cash-out/text@626a49: "Am Ende von Load wird die Macht deiner Beiträge zu Chips."
  glossary/verge.term.cash-out/keywords@2ea902: ["auszahlen"]
  glossary/verge.term.character/title@8b3297: "Figur"
  glossary/verge.term.character/text@8fd86e: "Eine eingekreiste Person im Netz, die ein Spieler führt."
  glossary/verge.term.character/keywords@b75f81: ["SC"]
  glossary/verge.term.compile-phase/title@c5d390: "Compile-Phase"
  glossary/verge.term.compile-phase/text@c77471: "Die erste von vier: Leute, Material und Erwartungen zusammenbringen."
  glossary/verge.term.compile-phase/keywords@1d5630: ["Vorbereitung"]
  glossary/verge.term.complication/title@d2ee1c: "Komplikation"
  glossary/verge.term.complication/text@76a587: "Eine lästige Kante, die ein Nachbar deiner Figur in Link verpasst."
  glossary/verge.term.complication/keywords@e1998c: ["Ärger"]
  glossary/verge.term.control/title@6615d7: "Kontrolle"
  glossary/verge.term.control/text@487134: "Das Recht, einen Knoten zu verändern und zu bestimmen, wem er hilft."
  glossary/verge.term.control/keywords@f2669a: ["Besitzer"]
  glossary/verge.term.dice/title@3c4d6a: "Würfel"
  glossary/verge.term.dice/text@2e0aa2: "Immer die gewöhnlichen mit sechs Seiten."
  glossary/verge.term.dice/keywords@c1400e: ["W6"]
  glossary/verge.term.dice-pool/title@a06c3a: "Würfelpool"
  glossary/verge.term.dice-pool/text@0cb5a2: "Die Würfel, die du gesammelt hast und gleich wirfst."
  glossary/verge.term.dice-pool/keywords@cdbf29: ["Handvoll"]
  glossary/verge.term.drain/title@475c25: "Minus"
  glossary/verge.term.drain/text@3cfc52: "Das Zeichen **?**, das die Macht um eins senkt und den Wert um eins erhöht."
  glossary/verge.term.drain/keywords@98dfcb: ["X", "Fragezeichen", "Drain"]
  glossary/verge.term.edge/title@347c58: "Kante"
  glossary/verge.term.edge/text@ba5c9c: "Ein Pfeil mit einem Verb, der sagt, wie ein Knoten zu einem anderen steht."
  glossary/verge.term.edge/keywords@0444a0: ["Beziehung"]
  glossary/verge.term.fade-to-black/title@366bdb: "Abblende"
  glossary/verge.term.fade-to-black/text@fad0a0: "Etwas im Off geschehen lassen, meist aus Rücksicht auf jemanden am Tisch."
  glossary/verge.term.fade-to-black/keywords@15cec1: ["Schleier", "Sicherheit"]
  glossary/verge.term.focus-player/title@fafb41: "Fokusspieler"
  glossary/verge.term.focus-player/text@81d3e1: "Wer in Run gerade am Zug ist."
  glossary/verge.term.focus-player/keywords@02a21f: ["Rampenlicht"]
  glossary/verge.term.frequency/title@8e3ab0: "Frequenz"
  glossary/verge.term.frequency/text@66208e: "Die Augenzahl der Würfel eines Signals. Sie bestimmt, wer erzählt."
  glossary/verge.term.frequency/keywords@147b67: ["Augenzahl"]
  glossary/verge.term.gm/title@f11721: "Spielleitung (SL)"
  glossary/verge.term.gm/text@0e8821: "Gibt den Szenen ihr Tempo, übersetzt Ziele in Effekte und spielt alles, was kein Spieler kontrolliert."
  glossary/verge.term.gm/keywords@0fb342: ["Spielleiter"]
  glossary/verge.term.genre/title@911cfc: "Genre"
  glossary/verge.term.genre/text@34cbdb: "Die Familie von Geschichten, zu der eure gehört, samt ihren Gepflogenheiten."
  glossary/verge.term.genre/keywords@74b898: ["Setting"]
  glossary/verge.term.ideology/title@4ce072: "Ideologie"
  glossary/verge.term.ideology/text@2a9beb: "Ein Knoten für eine Weltanschauung: Glaube, Philosophie oder Politik."
  glossary/verge.term.ideology/keywords@811454: ["Glaube"]
  glossary/verge.term.link-phase/title@2f36d1: "Link-Phase"
  glossary/verge.term.link-phase/text@b320c9: "Die dritte von vier: Figuren kaufen und ihnen Komplikationen geben."
  glossary/verge.term.link-phase/keywords@e4f593: ["Auktion"]
  glossary/verge.term.load-phase/title@5d2d1e: "Load-Phase"
  glossary/verge.term.load-phase/text@e88a63: "Die zweite von vier: das Netz zeichnen."
  glossary/verge.term.load-phase/keywords@95eca9: ["Weltenbau"]
  glossary/verge.term.margin/title@cdcfef: "Vorsprung"
  glossary/verge.term.margin/text@9f3b12: "Die Stärke des Siegers abzüglich der des Verlierers."
  glossary/verge.term.margin/keywords@364a8e: ["Differenz"]
  glossary/verge.term.network/title@39be20: "Netz"
  glossary/verge.term.network/text@0bc595: "Die gemeinsame Zeichnung aus Knoten und Kanten, die alles Wichtige eurer Welt enthält."
  glossary/verge.term.network/keywords@adaabb: ["Karte"]
  glossary/verge.term.node/title@4d477b: "Knoten"
  glossary/verge.term.node/text@b97b27: "Alles, was im Netz einen Namen hat."
  glossary/verge.term.node/keywords@405e39: ["Element"]
  glossary/verge.term.noise/title@68b92d: "Rauschen"
  glossary/verge.term.noise/text@0bf90b: "Die Würfel eines Wurfs, die nicht zum Signal gehören."
  glossary/verge.term.noise/keywords@054c00: ["übrige Würfel"]
  glossary/verge.term.opponent/title@4448a9: "Gegner"
  glossary/verge.term.opponent/text@c41d30: "Wer die Gegenwürfel wirft: ein anderer Spieler oder die SL."
  glossary/verge.term.opponent/keywords@d46a2e: ["Verteidiger"]
  glossary/verge.term.organization/title@dfb884: "Organisation"
  glossary/verge.term.organization/text@c7eff0: "Ein Knoten für viele Menschen zusammen, mit oder ohne Führung."
  glossary/verge.term.organization/keywords@ad01d7: ["Gruppe"]
  glossary/verge.term.person/title@70d440: "Person"
  glossary/verge.term.person/text@cdf8c3: "Ein Knoten für ein denkendes Wesen, ob geboren, gebaut oder anders entstanden."
  glossary/verge.term.person/keywords@2b34a6: ["NSC"]
  glossary/verge.term.player/title@b57f53: "Spieler"
  glossary/verge.term.player/text@097e3b: "Jeder der echten Menschen am Tisch."
  glossary/verge.term.player/keywords@5c3666: ["Platz", "Spielerin"]
  glossary/verge.term.points/title@168b1f: "Punkte"
  glossary/verge.term.points/text@581bfe: "Ein optionales Budget für Zeichen in Load: {points_per_turn} pro vollem Zug; ein Plus kostet {bang_points}, ein Minus {drain_points}."
  glossary/verge.term.points/keywords@f2f77b: ["Budget"]
  glossary/verge.term.power/title@4b2ea4: "Macht"
  glossary/verge.term.power/text@9ef4ef: "Plus abzüglich Minus: wie viel ein Knoten oder eine Kante bewirken kann."
  glossary/verge.term.power/keywords@993751: ["Spielwert"]
  glossary/verge.term.reserve/title@5dd3be: "Mindestgebot"
  glossary/verge.term.reserve/text@a5cd7e: "Das niedrigste erlaubte Gebot für eine Figur, so hoch wie ihre Macht."
  glossary/verge.term.reserve/keywords@9d63bb: ["Startgebot"]
  glossary/verge.term.run-phase/title@a7f1f2: "Run-Phase"
  glossary/verge.term.run-phase/text@941d0d: "Die letzte von vier: eure Figuren spielen, Szene für Szene."
  glossary/verge.term.run-phase/keywords@89deba: ["spielen"]
  glossary/verge.term.scene-goal/title@a5f4e4: "Szenenziel"
  glossary/verge.term.scene-goal/text@9f20a2: "Was der Fokusspieler von einer Szene will, groß genug, um das Netz zu verändern."
  glossary/verge.term.scene-goal/keywords@b89300: ["Einsatz"]
  glossary/verge.term.signal/title@a090c3: "Signal"
  glossary/verge.term.signal/text@cd577b: "Die Gruppe gleicher Würfel, die du von einem Wurf behältst."
  glossary/verge.term.signal/keywords@2615ba: ["Pasch"]
  glossary/verge.term.strength/title@cf838e: "Stärke"
  glossary/verge.term.strength/text@47c557: "Wie viele Würfel ein Signal hat. Mehr ist besser."
  glossary/verge.term.strength/keywords@2615ba: ["Treffer"]
  glossary/verge.term.technology/title@3e519d: "Technologie"
  glossary/verge.term.technology/text@487bb8: "Ein Knoten für eine Erfindung oder Wissenschaft, die die Gesellschaft prägt."
  glossary/verge.term.technology/keywords@bc3012: ["Technik"]
  glossary/verge.term.theme/title@b4c80c: "Thema"
  glossary/verge.term.theme/text@6e08db: "Die Frage oder These, zu der eine Geschichte immer wieder zurückkehrt."
  glossary/verge.term.theme/keywords@bd307f: ["Botschaft"]
  glossary/verge.term.token/title@f68e3f: "Chip"
  glossary/verge.term.token/text@6b4f32: "Eine Einheit des Spielgelds, meist ein Pokerchip."
  glossary/verge.term.token/keywords@29bcbb: ["Token"]
  glossary/verge.term.tone/title@06180a: "Ton"
  glossary/verge.term.tone/text@fa399d: "Die Stimmung, auf die ihr aus seid, von Posse bis Begräbnis."
  glossary/verge.term.tone/keywords@39aef6: ["Stimmung"]
  glossary/verge.term.tool/title@c191ef: "Werkzeug"
  glossary/verge.term.tool/text@bd0b4a: "Ein Ding oder eine unwillige Person, deren Macht zu deinem Wurf hinzukommt."
  glossary/verge.term.tool/keywords@377bb0: ["Helfer"]
  glossary/verge.term.value/title@b67730: "Wert"
  glossary/verge.term.value/text@ad391a: "Plus und Minus zusammen: wie viel der Runde an einem Knoten oder einer Kante liegt."
  glossary/verge.term.value/keywords@993751: ["Spielwert"]
  glossary/verge.term.vote/title@222a5a: "Stimme"
  glossary/verge.term.vote/text@52e3a0: "Ein Zeichen, das du in Load auf einen fremden Beitrag setzt."
  glossary/verge.term.vote/keywords@74f271: ["Zeichen"]
