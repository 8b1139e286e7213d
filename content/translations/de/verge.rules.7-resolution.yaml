language: de
translation:
  rules/verge.conflict/title@8d7ea4: "Wann gewürfelt wird"
  rules/verge.conflict/text@0e1e8c: "Das Netz zu verändern kostet Chips. Dazu kommt ein **Konflikt**, wenn du nach der Kontrolle über einen Knoten greifst oder jemand am Tisch Einspruch gegen deine Änderung erhebt."
  rules/verge.conflict/brief@227218: "Gewürfelt wird um Kontrolle oder bei Einspruch."
  rules/verge.conflict/keywords@26e91c: ["Konflikt", "Probe", "Würfel", "auswürfeln"]
  rules/verge.conflict/questions@a8e9e9: ["Wann muss ich würfeln?", "Muss ich immer würfeln?", "Was löst einen Wurf aus?"]
  rules/verge.signal/title@a09a9a: "Signal und Rauschen"
  rules/verge.signal/text@bae32f: "Wirf deinen ganzen Pool und sortiere ihn nach Augenzahl. Dein **Signal** ist eine Gruppe gleicher Würfel, meist die größte. Alle anderen Würfel sind **Rauschen** und zählen nicht. Die Augen werden nie addiert."
  rules/verge.signal/brief@7bf4c6: "Behalte eine Gruppe gleicher Würfel, meist die größte: dein **Signal**. Der Rest ist **Rauschen**."
  rules/verge.signal/keywords@89414d: ["Wurf", "Pasch", "gleiche Würfel", "Gruppen", "Würfel auswerten"]
  rules/verge.signal/questions@1b333c: ["Wie werte ich meinen Wurf aus?", "Zähle ich die Würfel zusammen?", "Welche Würfel zählen?", "Was, wenn ich keinen Pasch habe?", "Worauf kommt es beim Würfeln an?", "Was sind Signal und Rauschen?", "Was machen die Würfel, die nicht passen?"]
  rules/verge.strength/title@cf838e: "Stärke"
  rules/verge.strength/text@8fd266: "Wie viele Würfel hat dein Signal? Das ist seine **Stärke**, und mit Stärke erreichst du dein Ziel. Drei Vieren haben Stärke 3."
  rules/verge.strength/brief@b392c9: "**Stärke** ist die Zahl gleicher Würfel."
  rules/verge.strength/keywords@c87245: ["Treffer", "Anzahl", "Erfolg"]
  rules/verge.strength/questions@1cc1c8: ["Wie viele Erfolge habe ich?", "Ist die Anzahl gleicher Würfel wichtig?"]
  rules/verge.frequency/title@8e3ab0: "Frequenz"
  rules/verge.frequency/text@23242c: "Welche Augenzahl zeigen deine gleichen Würfel? Das ist die **Frequenz** des Signals, und sie entscheidet, wer erzählen darf. Drei Vieren haben Frequenz 4."
  rules/verge.frequency/brief@46d22b: "**Frequenz** ist die Augenzahl."
  rules/verge.frequency/keywords@9374b5: ["Augenzahl", "Augen", "Erzählrecht"]
  rules/verge.frequency/questions@131d51: ["Ist die Zahl auf den Würfeln wichtig?", "Sind Sechsen besser als Einsen?", "Was ist der Unterschied zwischen Stärke und Frequenz?"]
  rules/verge.choose-signal/title@907426: "Ein schwächeres Signal wählen"
  rules/verge.choose-signal/text@3dc5dd: "Du darfst statt deiner größten Gruppe eine kleinere mit höherer Augenzahl nehmen. Das kostet dich wahrscheinlich das Ziel, bringt dir aber vielleicht das Recht, die Katastrophe zu schildern."
  rules/verge.choose-signal/keywords@26fafa: ["Signal wählen", "absichtlich verlieren", "Scheitern erzählen"]
  rules/verge.choose-signal/questions@e05435: ["Muss ich meinen größten Pasch nehmen?", "Kann ich absichtlich verlieren, um zu erzählen?", "Darf ich eine kleinere Gruppe mit höherer Zahl wählen?"]
  rules/verge.signal-tie/title@8e2046: "Gleich große Gruppen"
  rules/verge.signal-tie/text@b7db67: "Sind deine größten Gruppen gleich groß, ist die mit der höheren Augenzahl das Signal, wenn du nichts anderes sagst."
  rules/verge.signal-tie/keywords@5935f4: ["Gleichstand", "übliches Signal"]
  rules/verge.signal-tie/questions@92920b: ["Was, wenn ich zwei Paare würfle?", "Ich habe zwei gleich große Gruppen: Welche zählt?"]
  rules/verge.pool/title@9d5b4c: "Dein Pool"
  rules/verge.pool/text@c56ce5: "Nimm einen Würfel für jeden Punkt Macht deiner Figur. Dann such entlang deiner Kanten nach Hilfe."
  rules/verge.pool/brief@100fc8: "Nimm 1 Würfel je Punkt **Macht** der Figur."
  rules/verge.pool/keywords@4394e6: ["wie viele Würfel", "Würfelpool", "Würfel sammeln"]
  rules/verge.pool/questions@97333d: ["Mit wie vielen Würfeln würfle ich?", "Wie stelle ich meinen Würfelpool zusammen?", "Woher kommen meine Würfel?", "Wie groß ist mein Pool?", "Wie viele Würfel darf ich werfen?", "Wieviele Würfel nehme ich?", "Wie viele Würfel bekomme ich?"]
  rules/verge.helpers/title@b04175: "Verbündete und Werkzeuge"
  rules/verge.helpers/text@fde041: |-
    - Willige Personen sind **Verbündete**. Addiere ihre Macht und die Macht der Kante zwischen euch.
    - Alles andere ist ein **Werkzeug**. Addiere nur seine Macht.

    Eine Person ist unwillig, bis die Runde etwas anderes sagt. Meist verrät es das Verb: Wer dir *vertraut*, riskiert etwas für dich; wer dich *jagt*, nicht. Unwillige kannst du immer noch als Werkzeug benutzen. Sie werden es sich merken.
  rules/verge.helpers/brief@0afc7c: "Addiere die Macht eines **verbundenen Knotens**, bei willigen Personen auch die der Kante."
  rules/verge.helpers/keywords@84f6aa: ["Verbündeter", "Werkzeug", "Hilfe", "willig", "unwillig", "unterstützen"]
  rules/verge.helpers/questions@00f9be: ["Kann ein Freund oder ein Gegenstand bei meinem Wurf helfen?", "Wie viele Würfel bringt ein Verbündeter?", "Kann ich jemanden benutzen, der mich hasst?", "Was ist der Unterschied zwischen Verbündeten und Werkzeugen?", "Zählt die Macht der Kante mit?", "Wie bekomme ich mehr Würfel durch meine Beziehungen?", "Gibt meine Waffe oder meine Firma Würfel?"]
  rules/verge.permission/title@728bfc: "Erst fragen, dann leihen"
  rules/verge.permission/text@d90f77: "Ein Knoten hilft dir nur, wenn er dir gehört oder wenn zustimmt, wer ihn kontrolliert. Hat ihn niemand übernommen, frag die SL. Geliehen wird für einen Wurf."
  rules/verge.permission/brief@839765: "Der Knoten muss dir gehören oder geliehen sein."
  rules/verge.permission/keywords@66a324: ["Erlaubnis", "leihen", "Besitzer", "Verbündeter", "Werkzeug"]
  rules/verge.permission/questions@88f5c4: ["Darf ich den Knoten eines Mitspielers benutzen?", "Muss ich fragen, bevor ich einen Knoten nutze?", "Kann mir ein Knoten helfen, der mir nicht gehört?", "Darf sich jemand weigern, mir seinen Knoten zu leihen?", "Kann ich mir Knoten von der SL ausleihen?"]
  rules/verge.helping/title@a571ac: "Bei einem Wurf helfen"
  rules/verge.helping/text@2667fa: "Willst du einem Mitspieler beim Wurf helfen, leih ihm einen Knoten. Chips wechseln nur als Bestechung den Besitzer."
  rules/verge.helping/keywords@7acfb7: ["unterstützen", "Chips abgeben", "leihen", "tauschen", "Teamwork"]
  rules/verge.helping/questions@a67db0: ["Wie helfe ich einem Mitspieler?", "Darf ich einem Freund Chips schenken oder leihen?", "Können wir uns für einen Wurf zusammentun?", "Darf ich mit anderen Spielern Chips tauschen?", "Kann ich zum Wurf eines Freundes etwas beisteuern?"]
  rules/verge.pool-details/title@d9233d: "Nur ein Helfer"
  rules/verge.pool-details/text@449475: "Du hast einen Helfer, der direkt mit dir verbunden sein muss; wohin die Kante zeigt, ist egal. Verbinden euch mehrere Kanten, wähle eine. Was dein Ziel ändern soll, kann nicht gegen sich selbst helfen. Negative Macht zählt als null, und du wirfst immer mindestens {min_pool:Würfel/Würfel}."
  rules/verge.pool-details/brief@662e50: "Nur ein Helfer, nie ein Zielobjekt{min_pool|1=/; mindestens # Würfel}."
  rules/verge.pool-details/keywords@5b0a99: ["ein Helfer", "benachbart", "Mindestpool", "negativ"]
  rules/verge.pool-details/questions@baea86: ["Darf ich mehr als einen Helfer nutzen?", "Was, wenn meine Macht null oder negativ ist?", "Wie viele Würfel habe ich mindestens?", "Kann der Freund eines Freundes helfen?", "Wie viele Verbündete darf ich bei einem Wurf einsetzen?", "Darf ich auch ohne Macht würfeln?", "Muss ein Helfer direkt mit mir verbunden sein?"]
  rules/verge.opposition/title@72248b: "Die Welt wehrt sich"
  rules/verge.opposition/text@7bf144: "Die Würfel gegen dich stammen von dem, was du verändern willst. Jeder Knoten und jede Kante, die dein Ziel betrifft, steuert die eigene Macht bei, manchmal auch stattdessen den Wert."
  rules/verge.opposition/brief@d8d6ea: "Würfle mit **Macht** oder **Wert** dessen, was das Ziel ändern würde."
  rules/verge.opposition/keywords@e6941c: ["SL-Würfel", "Schwierigkeit", "Widerstand"]
  rules/verge.opposition/questions@d1e81d: ["Woher kommen die Würfel gegen mich?", "Wie schwer ist der Wurf?", "Wie wird die Schwierigkeit festgelegt?"]
  rules/verge.opposition-value/title@ba55d7: "Wert leistet Widerstand"
  rules/verge.opposition-value/text@0234f1: "Was angegriffen wird, verteidigt sich mit seinem Wert. Je heftiger es umkämpft war, desto schwerer ist es zu bewegen, so schwach es auch geworden ist.{attacks_meet_value|on=/off= Dieser Tisch hält es anders: siehe Gegenwürfel.}"
  rules/verge.opposition-value/keywords@8ee15e: ["SL-Würfel", "Schwierigkeit", "Verteidigung"]
  rules/verge.opposition-value/questions@ae1c58: ["Verteidigt sich ein Knoten mit Macht oder Wert?", "Warum ist ein schwacher Knoten so schwer zu übernehmen?"]
  rules/verge.opposing-dice/title@74d070: "Gegenwürfel"
  rules/verge.opposing-dice/text@777408: "Schlag jeden Effekt des Ziels nach. Jeder bringt mindestens {min_opposing_dice:Würfel/Würfel}. Ein Zielobjekt, das mehrere Effekte treffen, zählt einmal, mit seiner höchsten Zeile; verschiedene Zielobjekte werden addiert."
  rules/verge.opposing-dice/brief@730a48: "Jeder Effekt bringt mindestens {min_opposing_dice:Würfel/Würfel}. Treffen mehrere dasselbe Objekt, zählt nur die größte Zahl. Dann addiere die Objekte."
  rules/verge.opposing-dice/keywords@a30e52: ["SL-Würfel", "Schwierigkeit", "Tabelle", "wie schwer"]
  rules/verge.opposing-dice/questions@253fcb: ["Wie viele Würfel wirft die SL gegen mich?", "Wie viele Würfel bekommt die Gegenseite?", "Mit wie vielen Würfeln verteidigt sich ein Knoten?", "Wie groß ist der gegnerische Pool?", "Wogegen würfle ich, um einen Knoten zu übernehmen oder zu schwächen?"]
  rules/verge.opponent/title@0b7b7f: "Wer gegen dich würfelt"
  rules/verge.opponent/text@7f9dd7: "Geh deine Zielobjekte durch; bei einer Kante sieh ans andere Ende. Der Erste außer dir, der eines davon kontrolliert, ist der **Gegner**. Gibt es keinen, ist es die SL. Der Gegner würfelt, ganz gleich, wer Einspruch gegen dein Ziel erhoben hat. Im Zug der SL ist es ein Spieler, der Einspruch erhebt."
  rules/verge.opponent/brief@e27eee: "Kontrolliert ein Rivale ein Zielobjekt, ist er der **Gegner**, sonst die SL."
  rules/verge.opponent/keywords@ceedb5: ["Gegner", "Verteidiger", "Spieler gegen Spieler", "PvP"]
  rules/verge.opponent/questions@f5b399: ["Wer würfelt für die Gegenseite?", "Gegen wen würfle ich?", "Wer verteidigt einen Knoten?", "Würfelt die SL oder der Besitzer gegen mich?", "Darf ich würfeln, wenn jemand meinen Knoten angreift?"]
  rules/verge.conflict-order/title@6b1625: "Ein Konflikt von A bis Z"
  rules/verge.conflict-order/text@4d56cc: |-
    1. **Würfel kaufen:** erst der Spieler, dann der Gegner.
    2. **Würfeln:** beide Pools.
    3. **Signale wählen:** erst der Gegner, dann der Spieler.
    4. **Verstärken:** abwechselnd, bis beide passen; wer zurückliegt, beginnt.
    5. **Bestechen:** Der Verlierer darf ein Angebot machen.
    6. **Ergebnis** eintragen und erzählen.
  rules/verge.conflict-order/brief@97e110: "Der Spieler kauft zuerst, der Gegner wählt sein Signal zuerst; wer zurückliegt, verstärkt zuerst."
  rules/verge.conflict-order/keywords@a98caf: ["Reihenfolge", "Ablauf", "Vorgehen", "Schritte"]
  rules/verge.conflict-order/questions@387be7: ["Wie läuft ein Wurf ab?", "Wie funktioniert ein Kampf?", "In welcher Reihenfolge wird gekauft, gewürfelt und neu gewürfelt?"]
  rules/verge.buy-dice/title@948b16: "Würfel kaufen"
  rules/verge.buy-dice/text@6dd453: "{max_bought_dice|0=An diesem Tisch kauft niemand Würfel./Vor dem Wurf darf jede Seite für {die_price:Chip/Chips} # Würfel zu ihrem Pool hinzukaufen./Vor dem Wurf darf jede Seite bis zu # Würfel zu ihrem Pool hinzukaufen, für je {die_price:Chip/Chips}.}"
  rules/verge.buy-dice/brief@ed6d60: "{max_bought_dice|0=An diesem Tisch kauft niemand Würfel./Jede Seite darf # Würfel für {die_price:Chip/Chips} **kaufen**./Jede Seite darf bis zu # Würfel für je {die_price:Chip/Chips} **kaufen**.}"
  rules/verge.buy-dice/keywords@7dbcb0: ["Zusatzwürfel", "Chips ausgeben", "Kauf"]
  rules/verge.buy-dice/questions@bfa9d0: ["Kann ich für zusätzliche Würfel bezahlen?", "Kann ich mit Chips meine Chancen verbessern?", "Was kostet ein zusätzlicher Würfel?", "Darf ich nach dem Wurf noch Würfel kaufen?", "Wie viele Würfel darf ich höchstens kaufen?"]
  rules/verge.amplify/title@20e055: "Verstärken"
  rules/verge.amplify/text@9e9e36: "Lass dein Signal liegen und wirf dein Rauschen neu. Würfel, die jetzt passen, kommen zum Signal. Von da an steht deine Frequenz fest. Der Gegner darf nie öfter verstärken, als der Spieler es getan hat."
  rules/verge.amplify/brief@b5858e: "**Wirf dein Rauschen neu**; was passt, kommt dazu. Der Gegner darf das nicht öfter als der Spieler."
  rules/verge.amplify/keywords@b9cf30: ["neu würfeln", "nachwürfeln", "zweite Chance", "Wurf wiederholen"]
  rules/verge.amplify/questions@8eebd4: ["Darf ich noch mal würfeln?", "Was kann ich gegen einen schlechten Wurf tun?", "Darf die SL auch neu würfeln?", "Darf ich nach dem Nachwürfeln die Zahl wechseln?", "Welche Würfel darf ich neu werfen?", "Mein Wurf war mies: Kann ich ihn retten?"]
  rules/verge.amplify-limits/title@7a83bf: "Was Verstärken kostet"
  rules/verge.amplify-limits/text@269d51: "Jedes Verstärken kostet {amplify_price|0=nichts/# Chip, zahlbar vor dem neuen Wurf/# Chips, zahlbar vor dem neuen Wurf}. {max_amplifies|0=An diesem Tisch verstärkt niemand./1=Jede Seite darf es einmal pro Konflikt./Jede Seite darf es höchstens #-mal pro Konflikt.}"
  rules/verge.amplify-limits/brief@03896a: "{max_amplifies|0=An diesem Tisch verstärkt niemand./1=Es kostet {amplify_price:Chip/Chips}, einmal pro Seite./Es kostet {amplify_price:Chip/Chips}, bis zu #-mal pro Seite.}"
  rules/verge.amplify-limits/keywords@94b6f2: ["Kosten fürs Nachwürfeln", "Chips ausgeben"]
  rules/verge.amplify-limits/questions@5e0755: ["Was kostet es, neu zu würfeln?", "Wie oft darf ich neu würfeln?", "Gibt es eine Obergrenze fürs Nachwürfeln?", "Ist Verstärken kostenlos?"]
  rules/verge.winner/title@67bb9a: "Wer gewinnt"
  rules/verge.winner/text@414c74: "Das stärkere Signal gewinnt den Konflikt."
  rules/verge.winner/brief@41a1ab: "Höhere **Stärke** gewinnt."
  rules/verge.winner/keywords@5aa7fa: ["Erfolg", "Misserfolg", "Sieg", "vergleichen"]
  rules/verge.winner/questions@4638f0: ["Woher weiß ich, ob ich es geschafft habe?", "Wer gewinnt den Wurf?", "Schlagen drei Einsen zwei Sechsen?", "Schlagen mehr gleiche Würfel eine höhere Zahl?", "Wie vergleichen wir die Würfe?"]
  rules/verge.winner-tie/title@128e9e: "Gleichstand und Vorsprung"
  rules/verge.winner-tie/text@2ca543: "Bei gleicher Stärke gewinnt die höhere Frequenz; ist auch sie gleich, gewinnt der Gegner. Der **Vorsprung** ist der Abstand in der Stärke, ein Sieg kann also den Vorsprung null haben."
  rules/verge.winner-tie/brief@832641: "Bei Gleichstand siegt die höhere Frequenz, dann der Gegner. Der Abstand ist der **Vorsprung**."
  rules/verge.winner-tie/keywords@f8bb54: ["Gleichstand", "unentschieden", "Vorsprung", "Patt"]
  rules/verge.winner-tie/questions@06a58c: ["Was passiert bei Gleichstand?", "Was, wenn wir beide gleich viele passende Würfel haben?", "Wie hoch habe ich gewonnen?", "Wir haben beide einen Drilling: Wer gewinnt?", "Wer gewinnt, wenn die Würfe genau gleich sind?"]
  rules/verge.narrator/title@80dafc: "Wer erzählt"
  rules/verge.narrator/text@9d74bd: "Die Seite mit der höheren Frequenz beschreibt, was geschieht, ob sie gewonnen hat oder nicht."
  rules/verge.narrator/brief@a84916: "Höhere **Frequenz** erzählt."
  rules/verge.narrator/keywords@0276f4: ["Erzählrecht", "beschreiben", "Erzähler"]
  rules/verge.narrator/questions@4d3b2e: ["Wer erzählt die Geschichte?", "Wer darf sagen, was passiert?", "Kann der Verlierer das Ergebnis beschreiben?", "Ich habe gewonnen, warum erzählt dann der andere?", "Wer beschreibt den Ausgang?"]
  rules/verge.narrator-tie/title@5e925f: "Auf derselben Frequenz"
  rules/verge.narrator-tie/text@3078e4: "Sind die Frequenzen gleich, erzählt der Sieger."
  rules/verge.narrator-tie/brief@d7b1d1: "Bei Gleichstand erzählt der Sieger."
  rules/verge.narrator-tie/keywords@f899cf: ["Gleichstand", "Erzählrecht"]
  rules/verge.narrator-tie/questions@78212f: ["Wer beschreibt, wenn wir beide dieselbe Zahl gewürfelt haben?", "Wer erzählt bei Gleichstand?"]
  rules/verge.bribe/title@bba1c8: "Bestechung"
  rules/verge.bribe/text@6704fc: "Die Würfel müssen nicht das letzte Wort haben. Der Verlierer darf dem Sieger Chips für einen milderen Ausgang bieten."
  rules/verge.bribe/brief@2d8c2b: "Wer verliert, darf **bestechen**."
  rules/verge.bribe/keywords@f76eab: ["bestechen", "Handel", "verhandeln", "freikaufen", "Angebot"]
  rules/verge.bribe/questions@fd35ca: ["Kann ich den Sieger bestechen?", "Kann ich nach einer Niederlage noch verhandeln?", "Ich habe verloren: Darf ich Chips bieten, um es abzumildern?", "Kann ich mich von einem schlechten Ergebnis freikaufen?"]
  rules/verge.bribe-details/title@fd3a02: "Was eine Bestechung bringt"
  rules/verge.bribe-details/text@f1112a: "Ein besiegter Gegner zahlt dafür, dass ein Effekt entfällt; ein besiegter Spieler dafür, dass einer zugelassen wird. Es gibt ein einziges Angebot, und der Sieger darf es ablehnen. Ein zugelassener Effekt kostet trotzdem seinen Preis, und so zugelassenes Schwächen bringt ein Minus."
  rules/verge.bribe-details/brief@7a8d1a: "Ein Angebot, um einen Effekt zu streichen oder zuzulassen."
  rules/verge.bribe-details/keywords@ce4b95: ["Handel", "ablehnen", "Effekt streichen"]
  rules/verge.bribe-details/questions@4f73d9: ["Muss der Sieger eine Bestechung annehmen?", "Was bekomme ich für eine Bestechung?", "Darf ich ein zweites Angebot machen?"]
  rules/verge.win/title@f3d4f6: "Wenn du gewinnst"
  rules/verge.win/text@39a90e: |-
    Wende alle Effekte in der angesagten Reihenfolge an; so kann ein Ziel einen Knoten erst übernehmen und dann schwächen. Jeder Effekt kommt pro Zielobjekt nur einmal vor. Ist einer unzulässig oder zu teuer geworden, wenn er an der Reihe ist, verfällt er, und du zahlst nichts dafür.

    Stärken bringt {strengthen_marks:Plus/Plus}. Auf alles, was du schwächst, verteilst du höchstens so viele Minus, wie dein Vorsprung beträgt, nach Wahl und soweit du zahlen kannst; jedes Objekt bekommt mindestens eins. Nach einem knappen Sieg kann ein Knoten also noch zu stark zum Zerstören sein: Die Chance zu gewinnen ist nicht immer die Chance, alles zu erreichen.
  rules/verge.win/brief@5cbcb9: "Wende die Effekte der Reihe nach an."
  rules/verge.win/keywords@c06ca2: ["Erfolg", "anwenden", "Ergebnis", "verfallen", "wie viele Zeichen", "Kostenvoranschlag"]
  rules/verge.win/questions@51ece6: ["Was bekomme ich, wenn ich gewinne?", "Wie viele Zeichen schreibe ich nach einem Sieg?", "Bringt es etwas, höher zu gewinnen?", "Wie viel Schaden mache ich?", "Wie viele Fragezeichen darf ich hinzufügen?", "Wozu ist der Vorsprung gut?"]
  rules/verge.price/title@459fb7: "Die Rechnung"
  rules/verge.price/text@a8e96e: |-
    Effekte bezahlst du nach dem Sieg. Bis dahin hältst du zurück, was sie mindestens kosten: Ohne diese Chips darfst du nicht würfeln, und du darfst sie weder für Würfel noch fürs Verstärken ausgeben.

    - Schwächen kostet {goal_weaken_price}, ein neuer Knoten {goal_create_node_price}, eine neue Kante {goal_create_edge_price}.
    - Übernehmen kostet {goal_control_price}, Zerstören {goal_destroy_price}.
    - Stärken kostet {goal_strengthen_price}{goal_strengthen_per|value=, damit die Mächtigen nicht davonziehen/}.
  rules/verge.price/brief@f1d269: "Leg den **Preis** beiseite, und zahle ihn nur bei einem Sieg."
  rules/verge.price/keywords@e64e1d: ["Preis", "Kosten", "Chips ausgeben", "leisten"]
  rules/verge.price/questions@91330b: ["Was kostet es, die Karte zu verändern?", "Wann muss ich bezahlen?", "Was kostet es, etwas zu stärken?", "Darf ich ohne Chips würfeln?", "Was kostet es, die Kontrolle zu übernehmen?", "Muss ich zahlen, obwohl ich gewonnen habe?", "Was kostet ein neuer Knoten oder eine neue Kante?", "Wie viele Chips kostet Schwächen oder Zerstören?"]
  rules/verge.loss/title@f41e97: "Wenn du verlierst"
  rules/verge.loss/text@744a62: "Das Netz bleibt, wie es war. Für die Effekte zahlst du nichts, doch was du für Würfel und Verstärken ausgegeben hast, ist weg."
  rules/verge.loss/keywords@549855: ["Misserfolg", "Niederlage", "Erstattung"]
  rules/verge.loss/questions@336e2e: ["Was passiert, wenn ich scheitere?", "Bekomme ich meine Chips zurück, wenn ich verliere?", "Muss ich auch zahlen, wenn ich verliere?", "Gibt es eine Strafe für einen verlorenen Wurf?", "Passiert etwas Schlimmes, wenn ich es nicht schaffe?"]
  rules/verge.after-loss/title@803aed: "Nach einem verlorenen Wurf"
  rules/verge.after-loss/text@a6e4fd: "Ein verlorenes Ziel zählt wie ein gewonnenes. {goals_per_scene|1=Es war das einzige Ziel der Szene, also spiel die Niederlage aus und beende deinen Zug/Du darfst es erneut versuchen, solange die Szene ihre # Ziele noch nicht hatte}."
  rules/verge.after-loss/brief@eb80ec: "{goals_per_scene|1=Ein Ziel/Bis zu # Ziele} pro Szene, ob gewonnen oder verloren."
  rules/verge.after-loss/keywords@5536dc: ["noch mal versuchen", "neuer Anlauf", "zweiter Versuch", "Misserfolg"]
  rules/verge.after-loss/questions@3ce148: ["Darf ich es nach einem Fehlschlag noch mal versuchen?", "Ist mein Zug vorbei, wenn ich einen Wurf verliere?", "Ich habe verloren: Darf ich in dieser Szene etwas anderes probieren?", "Habe ich einen zweiten Versuch?"]
  rules/verge.unopposed/title@862f9d: "Ohne Einspruch"
  rules/verge.unopposed/text@484c3e: |-
    Du darfst zahlen, statt zu würfeln, aber nie für Kontrolle.

    1. Zähle die Gegenwürfel, die du bekommen hättest.
    2. Zähle den üblichen Preis.
    3. Zahle die größere der beiden Zahlen in Chips, und trag die Änderung ein. Schwächen bringt genau ein Minus.
  rules/verge.unopposed/brief@3273e3: "Ohne Einspruch: Zähle Gegenwürfel und Preis, und zahle nur die größere Zahl. Schwächen bringt ein Minus."
  rules/verge.unopposed/keywords@68be01: ["unbestritten", "ohne Wurf", "automatisch", "kaufen"]
  rules/verge.unopposed/questions@df8b24: ["Kann ich einfach zahlen, statt zu würfeln?", "Was, wenn mich niemand aufhalten will?", "Kann ich den Wurf auslassen?", "Muss ich würfeln, wenn alle einverstanden sind?", "Kann ich einen automatischen Erfolg kaufen?", "Was, wenn niemand etwas dagegen hat?"]
  rules/verge.objecting/title@728ad7: "Einspruch erheben"
  rules/verge.objecting/text@782e3b: "Wer schweigt, spricht nur für sich. Wer gegen eine Änderung Einspruch erheben darf, kann das auch noch, nachdem andere gepasst haben, bis die Änderung bezahlt ist."
  rules/verge.objecting/brief@ce562f: "Einspruch ist möglich, bis die Chips gezahlt sind."
  rules/verge.objecting/keywords@57773a: ["Einspruch", "widersprechen", "passen", "Veto", "zu spät"]
  rules/verge.objecting/questions@d76578: ["Wie verhindere ich den Zug eines Mitspielers?", "Darf ich noch widersprechen, wenn jemand anders gepasst hat?", "Wann ist es für einen Einspruch zu spät?"]
  rules/verge.harder-game/title@db6ab5: "Wenn ihr zu leicht gewinnt"
  rules/verge.harder-game/text@0f34ce: "Gekaufte Würfel und Verstärken begünstigen den Spieler. Für ein härteres Spiel vereinbart, dass jede Seite nur einen Würfel kaufen und nur einmal verstärken darf. Dieser Tisch erlaubt {max_bought_dice} und {max_amplifies}."
  rules/verge.harder-game/brief@5b5cb5: "Erlaube jeder Seite nur einen Kaufwürfel und einmal Verstärken."
  rules/verge.harder-game/keywords@748674: ["zu leicht", "Schwierigkeit", "Balance", "schwerer", "Variante"]
  rules/verge.harder-game/questions@7918a0: ["Wie machen wir das Spiel schwerer?", "Was, wenn die Spieler immer gewinnen?"]
