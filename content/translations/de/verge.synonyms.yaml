language: de
translation:
  synonyms/verge.token/term@37a13b: "Chip"
  synonyms/verge.token/words@4cd812: ["Token", "Marker", "Geld", "Münze", "Kohle", "Währung", "Credits", "pleite", "Chips"]
  synonyms/verge.bang/term@d6f351: "Plus"
  synonyms/verge.bang/words@9806ad: ["Ausrufezeichen", "Rufzeichen", "Pluszeichen", "Pluspunkt", "Bang", "Upvote", "Stimme"]
  synonyms/verge.drain/term@867321: "Minus"
  synonyms/verge.drain/words@18440a: ["Fragezeichen", "Minuszeichen", "Minuspunkt", "Drain", "Downvote", "negativ"]
  synonyms/verge.node/term@7fe845: "Knoten"
  synonyms/verge.node/words@707a3d: ["Kreis", "Blase", "Kringel", "Element", "Node", "NSC", "NPC", "Konzern", "Fraktion", "Sachen", "Zeug"]
  synonyms/verge.edge/term@06d366: "Kante"
  synonyms/verge.edge/words@fe5aeb: ["Pfeil", "Linie", "Strich", "Verbindung", "Beziehung", "Verhältnis"]
  synonyms/verge.network/term@8487bc: "Netz"
  synonyms/verge.network/words@7ac31b: ["Karte", "Netzwerk", "Bogen", "Blatt", "Poster", "Plakat", "Spielplan", "Diagramm", "Zeichnung", "Welt"]
  synonyms/verge.load/term@06e41d: "Load"
  synonyms/verge.load/words@928fef: ["Weltenbau", "Weltbau", "Aufbau", "Welterschaffung", "Worldbuilding", "Vorbereitung"]
  synonyms/verge.gm/term@8cf610: "SL"
  synonyms/verge.gm/words@a76620: ["Spielleitung", "Spielleiter", "Spielleiterin", "Meister", "Meisterin", "GM", "DM"]
  synonyms/verge.character/term@7ab034: "Figur"
  synonyms/verge.character/words@c858cc: ["Charakter", "Char", "Chara", "SC", "Held", "Heldin", "Spielfigur", "Spielerfigur", "Spielercharakter"]
  synonyms/verge.amplify/term@9dd9c9: "verstärken"
  synonyms/verge.amplify/words@601463: ["nachwürfeln", "neu würfeln", "nochmal würfeln", "mal würfeln", "neu werfen", "erneut würfeln", "wiederholen", "Reroll", "Wiederholungswurf"]
  synonyms/verge.narrate/term@f767b3: "erzählen"
  synonyms/verge.narrate/words@4cac32: ["erzählt", "beschreiben", "beschreibt", "schildern", "schildert", "Erzählrecht", "Erzähler", "Geschichte"]
  synonyms/verge.tie/term@5e5ca7: "Gleichstand"
  synonyms/verge.tie/words@3775f4: ["unentschieden", "Patt", "gleich", "gleichauf", "Remis", "dieselbe"]
  synonyms/verge.destroy/term@4a867b: "zerstören"
  synonyms/verge.destroy/words@01d1b6: ["töten", "umbringen", "ermorden", "killen", "löschen", "entfernen", "vernichten", "auslöschen", "sprengen", "loswerden", "ausschalten", "durchstreichen"]
  synonyms/verge.weaken/term@af03fd: "schwächen"
  synonyms/verge.weaken/words@d39edf: ["verletzen", "Schaden", "angreifen", "Angriff", "beschädigen", "sabotieren", "untergraben", "senken", "verringern", "nerfen"]
  synonyms/verge.strengthen/term@b58a02: "stärken"
  synonyms/verge.strengthen/words@b7dacd: ["verbessern", "aufwerten", "ausbauen", "steigern", "erhöhen", "aufsteigen", "leveln", "buffen", "mächtiger"]
  synonyms/verge.control/term@db2c4b: "Kontrolle"
  synonyms/verge.control/words@60916a: ["kontrollieren", "kontrolliert", "besitzen", "gehören", "gehört", "stehlen", "klauen", "erobern", "übernehmen", "Übernahme", "wegnehmen", "kapern"]
  synonyms/verge.auction/term@e4f593: "Auktion"
  synonyms/verge.auction/words@35ddb1: ["Versteigerung", "versteigern", "ersteigern", "bieten", "Gebot", "überbieten", "aussuchen"]
  synonyms/verge.reserve/term@e0ea22: "Mindestgebot"
  synonyms/verge.reserve/words@d03589: ["Startgebot", "Mindestpreis", "Anfangsgebot", "Eröffnungsgebot", "mindestens bieten"]
  synonyms/verge.lose/term@f5a458: "verlieren"
  synonyms/verge.lose/words@7fc231: ["verloren", "scheitern", "gescheitert", "Fehlschlag", "Misserfolg", "Niederlage", "schiefgehen", "schiefgeht", "vergeigen", "vergeigt", "misslingt", "Patzer"]
  synonyms/verge.win/term@ca3b76: "gewinnen"
  synonyms/verge.win/words@db2b88: ["gewinnt", "gewonnen", "Sieg", "siegen", "Sieger", "Erfolg", "schaffen", "geschafft", "schlagen"]
  synonyms/verge.cost/term@2694fc: "kosten"
  synonyms/verge.cost/words@8ef593: ["kostet", "Preis", "zahlen", "bezahlen", "ausgeben", "teuer", "Gebühr"]
  synonyms/verge.ally/term@82900d: "Verbündete"
  synonyms/verge.ally/words@e6aca8: ["Freund", "Freundin", "Kumpel", "Kontakt", "Partner", "Begleiter", "Alliierte"]
  synonyms/verge.tool/term@f33ed1: "Werkzeug"
  synonyms/verge.tool/words@177e6f: ["Gegenstand", "Ausrüstung", "Waffe", "Gerät", "Item", "Knarre"]
  synonyms/verge.help/term@875cac: "helfen"
  synonyms/verge.help/words@1b02f6: ["Hilfe", "hilft", "unterstützen", "Unterstützung", "beistehen", "zusammentun"]
  synonyms/verge.opponent/term@322aff: "Gegner"
  synonyms/verge.opponent/words@28cd38: ["Verteidiger", "Feind", "Gegenseite", "Gegenspieler", "andere Seite", "gegen mich"]
  synonyms/verge.opposing/term@e51d07: "Gegenwürfel"
  synonyms/verge.opposing/words@a696a0: ["Schwierigkeit", "Widerstand", "Verteidigung", "verteidigen", "wehren"]
  synonyms/verge.conflict/term@7a9daf: "Konflikt"
  synonyms/verge.conflict/words@6206ed: ["Kampf", "kämpfen", "Probe", "Gefecht", "Duell", "Showdown"]
  synonyms/verge.signal/term@0c95f5: "Signal"
  synonyms/verge.signal/words@70c587: ["Pasch", "Päsche", "Paar", "Drilling", "Vierling", "gleiche Würfel", "Treffer"]
  synonyms/verge.noise/term@a99629: "Rauschen"
  synonyms/verge.noise/words@b3aa99: ["übrig", "Rest", "restliche", "andere Würfel", "unpassend"]
  synonyms/verge.frequency/term@7fb813: "Frequenz"
  synonyms/verge.frequency/words@dbd83a: ["Augenzahl", "Augen", "höhere Zahl", "Würfelzahl"]
  synonyms/verge.bribe/term@f3d77a: "Bestechung"
  synonyms/verge.bribe/words@5c117c: ["bestechen", "besticht", "schmieren", "Schmiergeld", "freikaufen", "Deal", "verhandeln", "feilschen"]
  synonyms/verge.complication/term@e335e4: "Komplikation"
  synonyms/verge.complication/words@bb2c09: ["Ärger", "Problem", "Drama", "Aufhänger", "Verwicklung", "reinwürgen"]
  synonyms/verge.neighbour/term@d9c429: "Nachbar"
  synonyms/verge.neighbour/words@b8e4fb: ["Sitznachbar", "Nachbarin", "Nebenmann", "neben", "benachbart"]
  synonyms/verge.absent/term@18acc4: "fehlt"
  synonyms/verge.absent/words@96564a: ["fehlen", "abwesend", "krank", "verhindert", "absagen", "verpassen", "verpasst"]
  synonyms/verge.late/term@2a1f95: "später"
  synonyms/verge.late/words@6fba2a: ["einsteigen", "dazukommen", "Neuling", "neuer Spieler", "Nachzügler", "mittendrin", "nachträglich"]
  synonyms/verge.object/term@adabec: "Einspruch"
  synonyms/verge.object/words@e25824: ["widersprechen", "Widerspruch", "blockieren", "verhindern", "aufhalten", "stoppen", "Veto", "einmischen"]
  synonyms/verge.goal/term@dceb2e: "Ziel"
  synonyms/verge.goal/words@054bf5: ["Szenenziel", "Absicht", "Vorhaben", "Einsatz"]
  synonyms/verge.limits/term@c338bb: "Grenzen"
  synonyms/verge.limits/words@ee53d6: ["Sicherheit", "Safety", "X Karte", "unangenehm", "unwohl", "Tabu", "Trigger", "Schleier"]
  synonyms/verge.pen/term@3062ff: "Stift"
  synonyms/verge.pen/words@27bb46: ["Filzstift", "Farbe", "Tinte", "Kuli", "Edding"]
  synonyms/verge.cash-out/term@ea6736: "Auszahlung"
  synonyms/verge.cash-out/words@b19459: ["auszahlen", "ausgezahlt", "Startkapital", "Startgeld", "Startchips", "Abrechnung"]
  synonyms/verge.idea/term@8bca45: "Idee"
  synonyms/verge.idea/words@19d491: ["Ideen", "Inspiration", "Anregung", "Einfall", "ratlos", "Vorschlag"]
  synonyms/verge.end/term@fc33b1: "Ende"
  synonyms/verge.end/words@33cbe5: ["Schluss", "vorbei", "aufhören", "beenden", "endet", "Spielende"]
  synonyms/verge.create/term@d6e0fb: "erschaffen"
  synonyms/verge.create/words@12cbcb: ["hinzufügen", "erstellen", "erfinden", "einführen", "anlegen", "eintragen"]
  synonyms/verge.dice/term@0ee254: "Würfel"
  synonyms/verge.dice/words@4a3813: ["W6", "D6", "Wurf", "werfen"]
  synonyms/verge.buy/term@838277: "kaufen"
  synonyms/verge.buy/words@58d5e4: ["gekauft", "zukaufen", "dazukaufen", "Zusatzwürfel", "Extrawürfel", "mehr Würfel"]
  synonyms/verge.first/term@71ee57: "zuerst"
  synonyms/verge.first/words@302cef: ["anfangen", "fängt", "beginnen", "beginnt", "starten", "Startspieler", "eröffnen"]
  synonyms/verge.power/term@8a01a0: "Macht"
  synonyms/verge.power/words@161c12: ["stark", "mächtig", "Power", "Kraft", "Attribut"]
