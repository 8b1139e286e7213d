language: de
translation:
  rules/verge.load/title@19e927: "So läuft Load"
  rules/verge.load/text@05ef00: |-
    Load geht für jeden Schritt einmal um den Tisch, der Reihe nach{repeated_steps|0=/, und wiederholt den Schritt {repeated_titles}/, und wiederholt die Schritte {repeated_titles}}. Lest zuerst alle Schritte vor, damit alle vorausplanen können.

    Denk beim Schreiben laut. Sag, was du vorhast, lass dir beim Formulieren helfen und behalte das Ganze im Blick: Ihr wollt eine Welt, die zum Zerreißen gespannt ist.
  rules/verge.load/keywords@ae221c: ["Weltenbau", "Schritte", "Vorbereitung", "Netz erstellen"]
  rules/verge.load/questions@d8b66d: ["Wie bauen wir die Welt?", "Wie viele Runden hat der Weltenbau?", "Dürfen wir beim Zeichnen reden?"]
  rules/verge.bad-ideas/title@2cef44: "Sag, wenn es keinen Spaß macht"
  rules/verge.bad-ideas/text@02e577: "Dies ist kein Brainstorming, bei dem jede Idee heilig ist. Langweilt dich eine, oder treibt die Welt in eine Richtung, in der du nicht spielen magst, sag es und schlag etwas Besseres vor. Wer den Stift hält, hat im eigenen Zug trotzdem das letzte Wort."
  rules/verge.bad-ideas/keywords@b8953a: ["schlechte Ideen", "Brainstorming", "Veto", "Einwand"]
  rules/verge.bad-ideas/questions@b4b9b2: ["Was, wenn mir eine Idee nicht gefällt?", "Können wir ein Veto gegen einen Knoten einlegen?", "Darf ich sagen, dass eine Idee langweilig ist?"]
  rules/verge.ideas/title@ba1ecf: "Wenn dir nichts einfällt"
  rules/verge.ideas/text@f1921a: "Plündere die Listen mit Ideen und Verben. Sie sind Zunder, keine Speisekarte: Bieg dir einen Eintrag zurecht, verschweiße zwei oder ergänze eigene."
  rules/verge.ideas/keywords@20c8ae: ["Inspiration", "Anregung", "Zufallstabellen", "Ideenlisten"]
  rules/verge.ideas/questions@b41d75: ["Was, wenn mir nichts einfällt?", "Wo finde ich Anregungen?", "Gibt es eine Liste mit Ideen?"]
  rules/verge.gm-load/title@d22745: "Die SL zeichnet mit"
  rules/verge.gm-load/text@db7917: "Die SL ist in Load am Zug wie alle anderen und wird auch mit ihnen ausgezahlt."
  rules/verge.gm-load/brief@2b895b: "Alle zeichnen, auch die SL."
  rules/verge.gm-load/keywords@f0e6f5: ["Spielleitung", "Spielleiter"]
  rules/verge.gm-load/questions@2ccfa7: ["Baut die SL die Welt mit?", "Trägt die SL beim Weltenbau Knoten ein?"]
  rules/verge.turn-order/title@42446e: "Wer anfängt"
  rules/verge.turn-order/text@b0ce78: |-
    Wem eine Idee unter den Nägeln brennt, der eröffnet den ersten Schritt. Wollen mehrere, werfen sie je einen Würfel; die höchste Zahl beginnt, bei Gleichstand wird neu gewürfelt. Weiter geht es im Uhrzeigersinn.

    Wer einen Schritt beendet, eröffnet den nächsten und ist also zweimal hintereinander am Zug.
  rules/verge.turn-order/brief@e355ad: "Reihum; wer einen Schritt beendet, eröffnet den nächsten."
  rules/verge.turn-order/keywords@a29328: ["Zugreihenfolge", "Startspieler", "Uhrzeigersinn", "reihum", "eröffnen"]
  rules/verge.turn-order/questions@a08239: ["Wer beginnt mit dem Weltenbau?", "Warum bin ich zweimal hintereinander dran?", "In welche Richtung geht es beim Weltenbau?", "Wer beginnt die nächste Runde?", "Wer fängt an?", "Geht es im Uhrzeigersinn?", "Warum war der Letzte gleich noch mal dran?"]
  rules/verge.load-turn/title@40d16d: "Ein Zug in Load"
  rules/verge.load-turn/text@248a22: |-
    In einem vollen Zug tust du all dies, in beliebiger Reihenfolge:

    - **Trag einen Knoten ein**, wie ihn der Schritt verlangt.
    - **Binde ihn an**, mit einer Kante zu oder von einem anderen Knoten.
    {extra_edges|0=/- **Zeichne # weitere Kante** zwischen beliebigen Knoten./- **Zeichne # weitere Kanten** zwischen beliebigen Knoten.}
    {marks_per_turn|0=/- **Setze # Plus** auf Beiträge anderer./- **Setze # Plus** auf Beiträge anderer.}
  rules/verge.load-turn/brief@a87359: |-
    - Binde den neuen Knoten an.
    {extra_edges|0=/- Zeichne # weitere Kante./- Zeichne # weitere Kanten.}
  rules/verge.load-turn/keywords@a4a4f0: ["Aufgaben", "was tun", "mein Zug"]
  rules/verge.load-turn/questions@89938f: ["Was mache ich in meinem Zug beim Weltenbau?", "Wie viel darf ich in einem Zug eintragen?", "Wie viele Pfeile zeichne ich pro Zug?", "Wie viele Knoten, Kanten und Plus habe ich pro Runde beim Weltenbau?"]
  rules/verge.new-nodes/title@3172a4: "Ein neuer Knoten"
  rules/verge.new-nodes/text@37937a: "Schreib den Namen hin und dahinter {starting_marks:Plus/Plus}, damit er von Anfang an etwas Macht hat. In einem vollen Zug kommt kein Knoten ohne eine Kante dazu, die ihn hält."
  rules/verge.new-nodes/brief@9d94e1: "Alles Neue beginnt mit {starting_marks:Plus/Plus}."
  rules/verge.new-nodes/keywords@172105: ["Knoten eintragen", "erschaffen", "Startzeichen", "verbinden"]
  rules/verge.new-nodes/questions@8f6fea: ["Mit wie vielen Zeichen beginnt ein neuer Knoten?", "Muss ein neuer Knoten mit etwas verbunden sein?", "Schreibe ich ein Ausrufezeichen hinter meinen neuen Knoten?", "Darf ein Knoten ohne Pfeile in der Luft hängen?"]
  rules/verge.new-edges/title@484987: "Eine neue Kante"
  rules/verge.new-edges/text@56d886: "Zeichne den Pfeil, schreib das Verb daran und gib auch ihm {starting_marks:Plus/Plus}."
  rules/verge.new-edges/keywords@c61451: ["Kante eintragen", "erschaffen", "Startzeichen", "verbinden"]
  rules/verge.new-edges/questions@d1342b: ["Beginnt ein neuer Pfeil mit einem Zeichen?", "Wie stark ist eine neue Kante?"]
  rules/verge.bangs/title@a1db5d: "Plus setzen"
  rules/verge.bangs/text@667a56: "In jedem vollen Zug darfst du {marks_per_turn|0=kein Plus/# Plus/# Plus} auf Knoten und Kanten setzen. Ein Plus ist Applaus, der bleibt. Es macht die Sache stärker und zeigt der Runde, wo du die nächsten Pfeile gern sähest."
  rules/verge.bangs/brief@2459e2: "{marks_per_turn|0=Setze kein Plus./Setze # Plus./Setze # Plus.}"
  rules/verge.bangs/keywords@572d4f: ["Pluszeichen", "abstimmen", "Zeichen pro Zug", "Ausrufezeichen"]
  rules/verge.bangs/questions@1d16da: ["Wie viele Ausrufezeichen darf ich verteilen?", "Wie stimme ich für Sachen, die mir gefallen?", "Darf ich alle Plus auf eine Sache setzen?", "Wohin darf ich meine drei Plus setzen?", "Was bringt das Abstimmen?"]
  rules/verge.own-work/title@0bd4a0: "Nie auf Eigenes"
  rules/verge.own-work/text@003064: "In Load setzt du ein Plus nur auf das, was andere geschaffen haben. Soll dein eigener Beitrag wachsen, mach ihn unwiderstehlich."
  rules/verge.own-work/brief@4271f7: "Markiere nur **fremde** Beiträge."
  rules/verge.own-work/keywords@e0221d: ["Eigenlob", "eigener Knoten", "eigene Kante"]
  rules/verge.own-work/questions@40dc35: ["Darf ich für meine eigenen Ideen stimmen?", "Darf ich Zeichen auf das setzen, was ich selbst geschrieben habe?", "Darf ich meinem eigenen Knoten ein Plus geben?", "Darf ich beim Weltenbau meine eigenen Sachen pushen?"]
  rules/verge.points/title@ad1c25: "Abstimmen mit Punkten"
  rules/verge.points/text@591d6e: "Eine Runde kann auch gegen etwas stimmen. Mit dieser Option setzt du nicht wie üblich Plus, sondern gibst pro Zug {points_per_turn|0=keine Punkte/# Punkt/# Punkte} aus: Ein **!** kostet {bang_points}, ein **?** kostet {drain_points}. An diesem Tisch ist die Option {use_points|on=an/off=aus}."
  rules/verge.points/brief@5b703c: "{points_per_turn|0=Es gibt keine Punkte./Gib # Punkt aus (**!** {bang_points}, **?** {drain_points})./Gib # Punkte aus (**!** {bang_points}, **?** {drain_points}).}"
  rules/verge.points/keywords@809852: ["Variante", "Punkte", "Gegenstimme", "Minus", "abwerten"]
  rules/verge.points/questions@82676a: ["Kann ich beim Weltenbau gegen etwas stimmen?", "Darf ich beim Weltenbau Fragezeichen setzen?", "Kann ich eine Idee abwerten, die ich nicht mag?"]
  rules/verge.load-details/title@a642f1: "Wenn es nichts zu markieren gibt"
  rules/verge.load-details/text@32417f: "Überspring in Load jede Aufgabe, die der Bogen nicht zulässt, etwa ein Plus, wenn alles darauf von dir stammt. Punkte, für die es kein Plus gibt, musst du nicht ausgeben."
  rules/verge.load-details/keywords@91c1b9: ["solo", "überspringen", "übrige Punkte"]
  rules/verge.load-details/questions@1e222a: ["Was, wenn ich nichts markieren kann?", "Muss ich alle meine Plus verteilen?"]
  rules/verge.technologies/title@b55631: "Schritt 1: {step_technologies}"
  rules/verge.technologies/text@cc1682: |-
    Schreib eine Erfindung auf, die das Leben aller verändert hat, und erzähl der Runde, was dich daran packt. Die Probe: Ist es ohne sie noch dieselbe Welt? Eine bessere Waffe fällt durch. *Mietgedächtnis* besteht.

    Setz sie irgendwo auf den Bogen. {step_technologies_light|on=Das ist der ganze Zug: noch keine Kanten und keine Zeichen außer ihren eigenen./off=Dann folgt der Rest eines vollen Zugs.}
  rules/verge.technologies/keywords@e204d5: ["erster Schritt", "Technik", "Erfindung"]
  rules/verge.technologies/questions@a7c56a: ["Was schreiben wir zuerst auf?", "Was zählt als Technologie?", "Zeichnen wir in der ersten Runde schon Pfeile?"]
  rules/verge.ideologies/title@bde462: "Schritt 2: {step_ideologies}"
  rules/verge.ideologies/text@c8691b: "{step_ideologies_light|on=Ergänze nichts als/off=Mach einen vollen Zug und ergänze} einen Glauben, eine Philosophie oder eine Herrschaftsform. Du musst nicht an *Schuld ist heilig* glauben. Du musst nur sehen wollen, was es mit den Menschen macht."
  rules/verge.ideologies/keywords@9b82de: ["zweiter Schritt", "Glaube", "Religion", "Politik"]
  rules/verge.ideologies/questions@c55b23: ["Was zählt als Ideologie?", "Darf ich eine Religion eintragen?"]
  rules/verge.organizations/title@5591f7: "Schritt 3: {step_organizations}"
  rules/verge.organizations/text@81ad6a: |-
    {step_organizations_light|on=Ergänze nichts als/off=Mach einen vollen Zug und ergänze} eine Gruppe: eine Firma, eine Sekte, ein Ministerium, eine führerlose Menge. Mach sie glanzvoll, monströs oder beides.

    Ein Ortsname geht auch, wenn du die Leute dort meinst und das sagst. Bloße Orte sind Kulisse, und die erfindest du im Spiel kostenlos.
  rules/verge.organizations/keywords@3389d0: ["dritter Schritt", "Organisation", "Konzern", "Fraktion", "Gang", "Ort"]
  rules/verge.organizations/questions@4bde24: ["Darf ich eine Firma oder eine Gang eintragen?", "Kann ein Ort ein Knoten sein?"]
  rules/verge.people/title@9e4667: "Schritt 4: {step_people}"
  rules/verge.people/text@3f6e40: |-
    {step_people_light|on=Ergänze nichts als/off=Mach einen vollen Zug und ergänze} eine Person, auf die es ankommt. Aus dieser Schar stammen später eure Figuren; wer übrig bleibt, wird von der SL gespielt.

    - Gib ihr einen Namen, nicht nur einen Beruf: *Vesper Quill, die Revisorin*.
    - Jedes denkende Wesen zählt: eine KI, eine aufgerüstete Krähe, ein Gott.
    - Ob Engel oder Schlange: Mach sie unübersehbar und binde sie an die großen Dinge auf dem Bogen.
    - Zwischen Personen gehören Leidenschaften. *Arbeitet für* bleibt dem Pfeil zum Arbeitgeber.

    Spielt {step_people_rounds:Runde/Runden} dieses Schritts.{step_people_optional|0=/ Ist auf dem Bogen noch Platz, dürft ihr # weitere anhängen.}
  rules/verge.people/keywords@d77c9c: ["vierter Schritt", "Figuren", "NSC", "wiederholen", "dritte Runde"]
  rules/verge.people/questions@a7e1f4: ["Darf ich eine KI oder einen Roboter als Person eintragen?", "Wie viele Personen tragen wir ein?", "Woher kommen die Figuren?", "Wer spielt die Personen, die niemand gekauft hat?", "Muss eine Person ein Mensch sein?", "Muss ich die Person spielen, die ich erfunden habe?"]
  rules/verge.people-rounds/title@1c7b51: "Neue Runde, neuer Anfang"
  rules/verge.people-rounds/text@95d9b6: "In Load gilt jede weitere Runde als neuer Schritt: Wer zuletzt dran war, beginnt."
  rules/verge.people-rounds/keywords@a53bb7: ["zweite Runde", "reihum", "Startspieler"]
  rules/verge.people-rounds/questions@514843: ["Wer beginnt die zweite Personenrunde?"]
  rules/verge.tie-ins/title@638e92: "Schritt 5: {step_tie_ins}"
  rules/verge.tie-ins/text@ad3f62: "{step_tie_ins_light|on=Ergänze nichts als/off=Mach einen vollen Zug und ergänze} einen Knoten beliebiger Art. Such das fehlende Teil, das den Rest erklärt oder einen früheren Gedanken zu Ende führt. Ein wilder neuer Einfall ist erlaubt, hängt aber in der Luft, und dies war deine letzte Gelegenheit, das Geflecht zu straffen."
  rules/verge.tie-ins/keywords@5d1156: ["fünfter Schritt", "letzter Schritt", "lose Enden"]
  rules/verge.tie-ins/questions@090619: ["Was ist die letzte Runde beim Weltenbau?", "Was darf ich im letzten Schritt eintragen?"]
  rules/verge.load-check/title@659f0d: "Der Load-Check"
  rules/verge.load-check/text@6d461c: |-
    Tretet zurück. Würde diese Welt in sich zusammenkrachen, wenn ihr sie losließet? Brennt ihr alle darauf, dabei zuzusehen? Dann geht es zur Auszahlung.

    Wenn nicht, benennt, was schiefging, nehmt einen frischen Bogen und ladet neu. Das kostet weniger als ein Abend in einer wackligen Welt.
  rules/verge.load-check/brief@0ea346: "Begeistert? Dann zur Auszahlung. Sonst klärt, was schiefging, und nehmt einen neuen Bogen."
  rules/verge.load-check/keywords@61a2cd: ["neu laden", "von vorn", "abnehmen", "absegnen"]
  rules/verge.load-check/questions@bb5da8: ["Was, wenn uns unsere Welt nicht gefällt?", "Können wir von vorn anfangen?", "Woran merken wir, dass die Karte fertig ist?", "Die Karte ist langweilig: Können wir sie neu machen?"]
  rules/verge.ties/title@4f84b4: "Haltet Ausschau nach Fremden"
  rules/verge.ties/text@63fd8a: "Sucht beim Load-Check nach Personen, die nichts miteinander verbindet, und nach Inseln ohne Anschluss. Beides ist erlaubt. Beides macht es schwer, Figuren in eine Szene zu bringen."
  rules/verge.ties/brief@2873d0: "Die Personen sind miteinander verbunden."
  rules/verge.ties/keywords@925f72: ["Insel", "unverbunden", "isoliert", "Rat"]
  rules/verge.ties/questions@f143be: ["Was, wenn sich die Figuren nicht kennen?", "Ist es schlimm, wenn ein Teil der Karte nicht verbunden ist?"]
  rules/verge.cash-out/title@9c0560: "Auszahlung"
  rules/verge.cash-out/text@7722d9: "Sind alle mit dem Netz zufrieden, such jeden Knoten und jede Kante in deiner Farbe. Zähle ihre {cash_out_counts|power=Macht/bangs=Pluszeichen} zusammen und nimm dir {cash_out_rate|0=keine Chips/# Chip/# Chips} pro Punkt."
  rules/verge.cash-out/brief@f9c08d: "Nimm **{cash_out_rate|0=keine Chips/# Chip/# Chips}** je {cash_out_counts|power=Punkt Macht/bangs=Plus} deiner eigenen Knoten und Kanten."
  rules/verge.cash-out/keywords@17cdca: ["Chips verdienen", "auszahlen", "Wertung", "Startkapital"]
  rules/verge.cash-out/questions@ce45ed: ["Mit wie vielen Chips fange ich an?", "Woher bekomme ich Geld für die Auktion?", "Was verdiene ich mit meinen Beiträgen?", "Wie wird am Ende des Weltenbaus abgerechnet?", "Bekomme ich etwas, wenn anderen meine Knoten gefallen?"]
  rules/verge.cash-out-total/title@eb1c44: "Was die Auszahlung zählt"
  rules/verge.cash-out-total/text@3f6d2c: "Die Auszahlung zählt entweder die Macht, sodass dich jedes Minus auf deinen Beiträgen etwas kostet, oder nur die Pluszeichen. An diesem Tisch {cash_out_counts|power=zählt die Macht/bangs=zählen die Pluszeichen}. Bei einer Summe unter null bekommst du nichts und schuldest nichts."
  rules/verge.cash-out-total/brief@b881cd: "Eine Summe unter null bringt nichts ein."
  rules/verge.cash-out-total/keywords@282834: ["negativ", "auszahlen", "Minimum"]
  rules/verge.cash-out-total/questions@8a5e56: ["Senken Fragezeichen meine Auszahlung?", "Kann meine Auszahlung negativ sein?"]
