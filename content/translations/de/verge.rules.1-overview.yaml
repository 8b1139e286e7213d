language: de
translation:
  rules/verge.premise/title@63acc9: "Was Verge ist"
  rules/verge.premise/text@0c3a47: |-
    Verge ist ein Rollenspiel über Verschwörungen in den Jahren nach dem Cyberpunk. Eine eigene Welt bringt es nicht mit. Eure Gruppe zeichnet sie selbst, als Geflecht aus Erfindungen, Überzeugungen, Fraktionen und Personen. Dann schlüpft ihr in je eine dieser Personen und kämpft darum, dem Rest euren Willen aufzuzwingen.

    Zeichnet nur, was ihr unbedingt im Spiel sehen wollt. Alles andere könnt ihr ergänzen, wenn es wichtig wird, oder übergehen. Euch erwarten Geschichten, in denen Glaube, Maschinen und schlichte menschliche Schwäche aufeinanderprallen.
  rules/verge.premise/brief@0e3069: "**Verge** ist ein Spiel um Verschwörungen in einer Welt, die ihr gemeinsam zeichnet."
  rules/verge.premise/keywords@606b6b: ["Einführung", "Einleitung", "Setting", "Post-Cyberpunk", "Überblick"]
  rules/verge.premise/questions@782a33: ["Worum geht es in dem Spiel?", "In welcher Welt spielt das?", "Was für ein Spiel ist Verge?"]
  rules/verge.network/title@baa5b1: "Das Netz"
  rules/verge.network/text@ce3cc8: "Die Zeichnung heißt **Netz**. Sie besteht aus zweierlei: **Knoten** sind die Dinge, die es gibt, und **Kanten** sind Pfeile, die zeigen, wie eines zum anderen steht. Was eurer Runde wichtig ist, gehört auf den Bogen."
  rules/verge.network/keywords@df2ffe: ["Karte", "Netzwerk", "Beziehungskarte", "Diagramm", "Graph", "Muster", "Beispiel"]
  rules/verge.network/questions@b64161: ["Wozu ist die große Zeichnung da?", "Was sind die Kreise und Pfeile auf der Karte?"]
  rules/verge.nodes/title@fc2af8: "Knoten"
  rules/verge.nodes/text@5da63f: |-
    Ein Knoten ist ein Substantiv, bei Bedarf mit Adjektiven: eine Technologie, eine Ideologie, eine Organisation, eine Person, ein Ort oder ein Ding. Misch Großes (*Mietgedächtnis*) mit Konkretem (*Juno Okafor, Kurierin*). Ein Name, der Fragen aufwirft, ist ein guter Name, auch wenn du noch keine Antwort hast.

    Beziehungen gehören nicht in den Namen. *Junos Gläubiger* versteckt eine Geschichte; *Halcyon Mutual* mit einem Pfeil *zahlt an* legt sie dorthin, wo die Würfel sie erreichen.
  rules/verge.nodes/brief@6e61f3: "Ein **Knoten** ist ein Substantiv."
  rules/verge.nodes/keywords@7ff91c: ["Substantiv", "Nomen", "Element", "Arten", "Name", "Ding", "Ort"]
  rules/verge.nodes/questions@a6e386: ["Was kann ein Knoten sein?", "Wie benenne ich einen Knoten?", "Was kommt alles auf die Karte?", "Darf ein Gegenstand oder ein Ort auf die Karte?", "Darf im Namen eines Knotens stehen, wem er gehört?"]
  rules/verge.unique-nodes/title@8d8b75: "Alles nur einmal"
  rules/verge.unique-nodes/text@8c37b3: "Kein Knoten darf einen anderen wiederholen, weder wörtlich noch verkleidet. Hat die Runde *Mietgedächtnis* unter Fragezeichen begraben, darfst du nicht mit *Erinnerungs-Leasing* von vorn anfangen."
  rules/verge.unique-nodes/brief@3daef0: "Keiner kommt doppelt vor."
  rules/verge.unique-nodes/keywords@1de836: ["doppelt", "Duplikat", "einmalig", "gleicher Name", "Synonym"]
  rules/verge.unique-nodes/questions@750bd5: ["Darf ich dasselbe zweimal eintragen?", "Dürfen zwei Knoten gleich heißen?", "Darf ich eine fremde Idee unter anderem Namen kopieren?", "Meine Idee steht schon da: Darf ich sie noch mal aufschreiben?", "Sind doppelte Knoten erlaubt?"]
  rules/verge.edges/title@6b22b1: "Kanten"
  rules/verge.edges/text@539515: |-
    Eine Kante ist ein Pfeil von einem Knoten zu einem anderen, beschriftet mit einem Verb oder einer Wendung. Beide Enden berühren einen Knoten, und genau eines hat eine Spitze.

    In Pfeilrichtung gelesen muss sie einen Satz ergeben: *Juno Okafor zahlt an Halcyon Mutual.* Hinkt dein Satz (*Juno Kundin von Halcyon*), frag dich, was die eine Seite der anderen wirklich antut, und schreib das. Von zwei Verben nimm das, bei dem alle fragen: „Moment, wieso?“
  rules/verge.edges/brief@4739d8: "Eine **Kante** ist ein Pfeil mit Verb."
  rules/verge.edges/keywords@0cc160: ["Pfeil", "Beziehung", "Verbindung", "Linie", "Beschriftung", "Satz", "loses Ende"]
  rules/verge.edges/questions@7131ec: ["Wie zeichne ich eine Verbindung?", "Was schreibe ich an einen Pfeil?", "Darf ein Pfeil in beide Richtungen zeigen?", "Muss jede Linie beschriftet sein?", "Darf ich einen Doppelpfeil zeichnen?"]
  rules/verge.direction/title@52a703: "Wohin der Pfeil zeigt"
  rules/verge.direction/text@314792: "Die Spitze zeigt, wer wem etwas tut, und sonst nichts. Keiner der beiden Knoten hat einen Vorteil davon, am Anfang oder an der Spitze zu stehen."
  rules/verge.direction/keywords@69f70d: ["Richtung", "Pfeilspitze", "Pfeilrichtung"]
  rules/verge.direction/questions@aab70d: ["Ist es egal, in welche Richtung der Pfeil zeigt?", "Steht man besser an der Spitze oder am Anfang?", "Kann ich eine Kante nutzen, die auf mich zeigt?"]
  rules/verge.verbs/title@00b0de: "Das richtige Verb"
  rules/verge.verbs/text@e1c9ff: |-
    **Zustandsverben** ergeben die besten Kanten. Sie sagen, wie die Dinge stehen, und das lässt sich ändern: Gefühl, Verlangen, Besitz, Glaube, Anerkennung, Beschaffenheit und Wahrnehmung. Etwa *beneidet*, *begehrt*, *bezweifelt*.

    **Handlungsverben** nennen, was jemand tut, etwa *jagt* oder *schmuggelt*. Sie bringen Schwung, vor allem, wenn die Tat kein Ende nimmt.

    Zum Unterscheiden hilft eine Probe: *Vesper ist gerade dabei, Juno zu jagen* ergibt Sinn, also ist *jagt* eine Handlung. *Vesper ist gerade dabei, Juno zu besitzen* klingt falsch, also ist *besitzt* ein Zustand.
  rules/verge.verbs/keywords@bcbaa3: ["Zustandsverb", "Handlungsverb", "Grammatik", "Formulierung"]
  rules/verge.verbs/questions@15e1e9: ["Was ist ein gutes Verb?", "Welche Wörter gehören an eine Linie?", "Was ist ein Zustandsverb?"]
  rules/verge.tense/title@790be0: "Bleib in der Gegenwart"
  rules/verge.tense/text@3f52c9: "Schreib möglichst im Präsens. Eine vergangene Kante wie *verriet* taugt zwar als Hebel, doch nichts macht sie je ungeschehen, also geh sparsam damit um. Lass die Finger vom Futur, außer du meinst eine Prophezeiung."
  rules/verge.tense/keywords@b38d5f: ["Vergangenheit", "Zukunft", "Zeitform", "Präsens", "Prophezeiung"]
  rules/verge.tense/questions@dff20a: ["Darf eine Kante in der Vergangenheit stehen?", "Darf ich etwas schreiben, das erst passieren wird?", "Darf ich schreiben, was schon passiert ist?", "Darf ich „wird verraten“ an einen Pfeil schreiben?"]
  rules/verge.one-sided/title@3462b4: "Gefühle sind Einbahnstraßen"
  rules/verge.one-sided/text@7be55f: "Schreib, dass Bruder Static Juno vertraut, und lass später jemanden entscheiden, was sie von ihm hält. Schieflage belebt das Spiel. Selbst ein erwidertes Gefühl bekommt einen Pfeil je Richtung, damit einer brechen kann, während der andere hält."
  rules/verge.one-sided/keywords@1bf170: ["gegenseitig", "beidseitig", "umgekehrt", "erwidern"]
  rules/verge.one-sided/questions@0f4d2c: ["Können sich zwei Personen gegenseitig lieben?", "Gelten Beziehungen für beide Seiten?", "Brauche ich zwei Pfeile, wenn das Gefühl auf Gegenseitigkeit beruht?", "Wenn er sie liebt, liebt sie ihn dann auch?"]
  rules/verge.no-control-verb/title@70277e: "Das verbotene Verb"
  rules/verge.no-control-verb/text@254c54: "Auf keiner Kante darf *kontrolliert*, *wird kontrolliert von* oder eine andere Form dieses Verbs stehen. Das Wort brauchen die Regeln selbst. Versuch es mit *leitet*, *besitzt* oder *zieht die Fäden bei*."
  rules/verge.no-control-verb/brief@954863: "*Kontrolliert* ist verboten."
  rules/verge.no-control-verb/keywords@afc451: ["verboten", "kontrolliert", "kontrollieren", "unerlaubtes Verb"]
  rules/verge.no-control-verb/questions@0370e7: ["Darf ich „kontrolliert“ an einen Pfeil schreiben?", "Sind irgendwelche Wörter verboten?", "Welches Verb ist nicht erlaubt?", "Warum darf ich nicht schreiben, dass der Konzern die Polizei kontrolliert?"]
  rules/verge.edge-limits/title@ee11e1: "Keine Schleifen, kein Echo"
  rules/verge.edge-limits/text@54b8a4: "Eine Kante darf keinen Knoten mit sich selbst verbinden. Parallele Kanten zwischen denselben Knoten brauchen verschiedene Verben."
  rules/verge.edge-limits/keywords@fc7871: ["Schleife", "selbst", "parallel", "doppelte Kante"]
  rules/verge.edge-limits/questions@92eb3c: ["Darf ein Knoten auf sich selbst zeigen?", "Darf es zwei Pfeile zwischen denselben Knoten geben?", "Kann eine Person sich selbst hassen?", "Darf ich eine zweite Linie zwischen Dingen ziehen, die schon verbunden sind?"]
  rules/verge.marks/title@abd557: "Zeichen"
  rules/verge.marks/text@fca9a1: "Hinter jedem Knoten und jeder Kante steht eine Reihe von **Zeichen**. Ein **!**, genannt *Plus*, zählt dafür, ein **?** dagegen. So gelesen ergeben sie die Macht, anders gelesen den Wert. Weitere Spielwerte gibt es nicht."
  rules/verge.marks/brief@6f186b: "Ein **Plus** (!) zählt dafür."
  rules/verge.marks/keywords@277f43: ["Plus", "Ausrufezeichen", "Fragezeichen", "Symbole", "Spielwerte"]
  rules/verge.marks/questions@6bb9e0: ["Wofür sind die Ausrufezeichen und Fragezeichen?", "Was bedeuten die Symbole hinter einem Namen?", "Hat meine Figur Attribute?", "Was bedeuten die Satzzeichen?", "Wofür stehen ! und ?"]
  rules/verge.drain/title@f75c10: "Das Minus"
  rules/verge.drain/text@5c42d4: "Das negative Zeichen heißt **Minus** und wird als **?** geschrieben. Steht auf einem Bogen ein X zwischen den Zeichen, ist auch das ein Minus."
  rules/verge.drain/brief@e437fe: "Ein **Minus** (?) zählt dagegen."
  rules/verge.drain/keywords@7f0ade: ["X", "Abzug", "negatives Zeichen", "Fragezeichen"]
  rules/verge.drain/questions@7d976e: ["Was macht ein Fragezeichen?", "Was bedeutet ?", "Was bedeutet ein X auf dem Bogen?"]
  rules/verge.power/title@4b2ea4: "Macht"
  rules/verge.power/text@6f882e: "Zähle jedes Plus und zieh jedes Minus ab. Das ist die **Macht**: wie viel Druck dieses Ding auf die Welt ausüben kann. *Halcyon Mutual!!!!?* hat Macht 3."
  rules/verge.power/brief@8ee228: "**Macht:** Plus abzüglich Minus."
  rules/verge.power/keywords@5a4f22: ["Spielwert", "Attribut", "Einfluss", "zählen"]
  rules/verge.power/questions@e0a66b: ["Wie berechne ich die Macht?", "Wie stark ist ein Knoten?", "Was ist der Unterschied zwischen Macht und Wert?", "Was ergibt !!!? zusammen?", "Heben Fragezeichen Ausrufezeichen auf?"]
  rules/verge.value/title@b67730: "Wert"
  rules/verge.value/text@3317c2: "Zähle alle Zeichen, gleich welcher Art. Das ist der **Wert**: wie viel der Runde an dem Ding liegt, und damit, wie teuer es ist, es zu ändern. *Schuld ist heilig!!??!?* hat Macht 0 und Wert 6. Es bewirkt nichts, und doch lässt es niemand in Ruhe."
  rules/verge.value/brief@a04311: "**Wert:** alle Zeichen zusammen."
  rules/verge.value/keywords@b8faf0: ["Spielwert", "Attribut", "Beharrungskraft", "Wichtigkeit", "zählen"]
  rules/verge.value/questions@b6c6ea: ["Wie berechne ich den Wert?", "Wie viel ist ein Knoten wert?", "Was ist der Unterschied zwischen Wert und Macht?", "Zählen Fragezeichen zum Wert?"]
  rules/verge.characters/title@7442de: "Figuren"
  rules/verge.characters/text@23a6c9: |-
    Deine Figur ist eine eingekreiste Person im Netz. Name, Zeichen und Kanten sind ihr ganzer Steckbrief; notiere mehr, wenn du magst.

    Im Kreis bestimmst du. Die anderen können dein Haus anzünden, deine Freunde umdrehen und deine Pläne durchkreuzen, doch was deine Figur denkt und wählt, ist allein deine Sache. Außerhalb des Kreises erwarte keine solche Rücksicht.
  rules/verge.characters/keywords@f83369: ["Kreis", "Charakterbogen", "SC", "freier Wille", "Hauptfigur"]
  rules/verge.characters/questions@ee733c: ["Brauche ich einen Charakterbogen?", "Können andere bestimmen, was meine Figur tut oder fühlt?", "Welche ist meine Figur?", "Kann die SL meine Figur zu etwas zwingen?", "Welche Werte schreibe ich für meine Figur auf?", "Gibt es Gedankenkontrolle gegen mich?"]
  rules/verge.phases/title@e54337: "Die vier Phasen"
  rules/verge.phases/text@407e6f: |-
    1. **Compile.** Holt Leute und Material zusammen und klärt, was für ein Spiel es werden soll.
    2. **Load.** Zeichnet reihum die Welt und verdient Chips mit dem, was gut ankommt. Zu viert dauert das etwa eine Stunde.
    3. **Link.** Ersteigert Figuren und macht einander Ärger. Plant eine halbe Stunde ein.
    4. **Run.** Spielt Szenen. Verändert die Geschichte die Welt, zahlt ihr Chips und ändert die Zeichnung. Wehrt sich jemand, wird gewürfelt.
  rules/verge.phases/brief@a9fc8f: "Klärt zuerst **Genre**, **Ton** und **Grenzen**."
  rules/verge.phases/keywords@e4acff: ["Spielablauf", "Reihenfolge", "Aufbau", "Compile", "Load", "Link", "Run", "Spieldauer"]
  rules/verge.phases/questions@22a751: ["In welcher Reihenfolge läuft das Spiel ab?", "Wie lange dauert das Spiel?", "Was kommt nach dem Weltenbau?", "Wie fangen wir an?", "Wie lange dauert die Vorbereitung?", "Was sind Compile, Load, Link und Run?"]
  rules/verge.replay/title@3fe91a: "Noch einmal spielen"
  rules/verge.replay/text@726307: "Ein Netz überlebt seine erste Geschichte. Spielt es mit derselben Besetzung weiter, seht es mit den Augen neuer Figuren, oder rollt es ein und zeichnet eine andere Welt."
  rules/verge.replay/keywords@f2b9ba: ["Kampagne", "Fortsetzung", "wiederverwenden", "nächste Sitzung"]
  rules/verge.replay/questions@4427c9: ["Können wir die Karte für ein weiteres Spiel benutzen?", "Können wir dieselbe Welt noch mal spielen?"]
