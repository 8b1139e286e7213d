language: de
translation:
  rules/verge.link/title@6bf2e8: "So läuft Link"
  rules/verge.link/text@1bc979: "Erst versteigert ihr die Figuren, dann macht ihr ihnen das Leben schwer. Die Reihenfolge steht fest, doch wer schlau ist, plant beides, seit die erste Person auf dem Bogen steht."
  rules/verge.link/keywords@32e1ed: ["Charaktererschaffung", "Figur wählen"]
  rules/verge.link/questions@29973f: ["Was passiert, wenn die Karte fertig gezeichnet ist?", "Was ist die Link-Phase?"]
  rules/verge.gm-link/title@30f2fb: "Die SL setzt aus"
  rules/verge.gm-link/text@1afb51: "Die SL nimmt an Link nicht teil und kauft keine Figur."
  rules/verge.gm-link/brief@904d2f: "Die SL kauft keine Figur."
  rules/verge.gm-link/keywords@50d601: ["Spielleitung", "bieten"]
  rules/verge.gm-link/questions@3f5a60: ["Bietet die SL mit?", "Bekommt die SL eine Figur?"]
  rules/verge.auction/title@dad79e: "Die Auktion"
  rules/verge.auction/text@cda001: |-
    Unter allen Spielern, die noch keine Figur haben:

    1. Wer am reichsten ist, nennt eine Person im Netz und gibt das erste Gebot ab.
    2. Im Uhrzeigersinn wird erhöht oder gepasst.
    3. Erhöht niemand mehr, zahlt der Höchstbietende an die Bank und kreist seine neue Figur ein. Unterlegene Gebote kosten nichts.

    Wiederholt das, bis alle eine Figur haben. Die Lieblinge gehen zuerst und teuer weg, und so soll es sein. Behalte etwas übrig: Auch Run kostet Chips.
  rules/verge.auction/brief@478164: "Der reichste Spieler ohne Figur nennt eine Person und bietet. Reihum erhöhen oder passen. Wer gewinnt, zahlt und **kreist** die Figur **ein**. Weiter, bis alle eine haben."
  rules/verge.auction/keywords@9edfdc: ["Gebot", "bieten", "Figur kaufen", "passen", "am reichsten", "Versteigerung"]
  rules/verge.auction/questions@69c220: ["Wie bekomme ich eine Figur?", "Was, wenn zwei dieselbe Figur wollen?", "Wer bietet zuerst?", "Sind meine Chips weg, wenn ich überboten werde?", "Wie suchen wir die Figuren aus?", "Wie funktioniert das Bieten?", "Bekomme ich automatisch die Person, die ich erfunden habe?"]
  rules/verge.reserve/title@dec82f: "Das Mindestgebot"
  rules/verge.reserve/text@c686a6: "Das erste Gebot muss mindestens so hoch sein wie die Macht der Person. *Juno Okafor!!!* beginnt bei 3. Wer zuletzt kauft, hat keine Konkurrenz und zahlt genau das."
  rules/verge.reserve/brief@48ea28: "**Mindestgebot** ist die Macht der Person."
  rules/verge.reserve/keywords@3abaa3: ["Mindestpreis", "Startgebot", "Preis einer Figur"]
  rules/verge.reserve/questions@3ad615: ["Wie viel muss ich mindestens bieten?", "Was kostet eine Figur?", "Was zahlt der letzte Spieler?", "Darf ich mit null eröffnen?", "Ist eine Figur gratis, wenn sonst niemand bietet?"]
  rules/verge.auction-details/title@a21ad5: "Die Auktion im Detail"
  rules/verge.auction-details/text@d59cbb: |-
    - Sind mehrere am reichsten, entscheidet ein Würfel, wer eröffnet.
    - Wer passt, ist aus dieser Auktion raus.
    - Du kannst nur Chips bieten, die du hast.
    - Ein Mindestgebot liegt nie unter null.
    - Kannst du dir niemanden leisten, gib alles ab, was du hast, und nimm die billigste Person.
  rules/verge.auction-details/brief@74af30: "Wer passt, ist raus."
  rules/verge.auction-details/keywords@30ed03: ["Gleichstand", "passen", "pleite", "nicht leisten"]
  rules/verge.auction-details/questions@18e012: ["Darf ich nach dem Passen wieder bieten?", "Was, wenn ich mir niemanden leisten kann?", "Darf ich mehr bieten, als ich habe?", "Was, wenn zwei gleich reich sind?", "Ich habe gepasst: Kann ich wieder einsteigen?", "Was, wenn ich zu arm für eine Figur bin?"]
  rules/verge.complications/title@7c41aa: "Komplikationen"
  rules/verge.complications/text@8f8063: |-
    Reihum gibst du den Figuren deiner beiden Nachbarn je eine neue Kante, die Ärger bedeutet. Sie werden sich revanchieren. Der ergiebigste Ärger geht von einer anderen Person aus, ob sie nun einem Spieler gehört oder der SL.

    Sei gnadenlos zur Figur und nett zu dem Menschen dahinter. Eine gute Komplikation macht noch mehr Lust, diese Person zu spielen; sie schreibt nie um, wer die Person ist.
  rules/verge.complications/brief@d505d7: "Gib den Figuren beider Nachbarn je eine Kante, die Ärger bedeutet."
  rules/verge.complications/keywords@5f7b24: ["verkomplizieren", "Nachbar", "Sitznachbar", "links", "rechts", "Ärger"]
  rules/verge.complications/questions@03706a: ["Wie mache ich dem Spieler neben mir Ärger?", "Wer gibt meiner Figur Probleme?", "Was kommt nach der Auktion?", "Wessen Figur darf ich ärgern?", "Wie viele Komplikationen verteile ich?", "Wie fies darf eine Komplikation sein?"]
  rules/verge.complication-arrow/title@686efe: "Ärger zeigt nach innen"
  rules/verge.complication-arrow/text@feb812: "Der Pfeil einer Komplikation zeigt **auf** die Figur. *Vesper jagt Juno* darfst du ungefragt schreiben. *Juno vergöttert Vesper* pflanzt ihr ein Gefühl ein, also muss zustimmen, wer sie spielt."
  rules/verge.complication-arrow/brief@e5e542: "Sie zeigt **auf** die Figur; andersherum nur mit Zustimmung."
  rules/verge.complication-arrow/keywords@03c620: ["Pfeilregel", "Erlaubnis", "Richtung", "Zustimmung"]
  rules/verge.complication-arrow/questions@497d05: ["In welche Richtung zeigt eine Komplikation?", "Kann jemand festlegen, dass meine Figur jemanden liebt oder hasst?", "Darf ich eine Komplikation ablehnen?", "Brauche ich eine Erlaubnis für eine Komplikation?"]
  rules/verge.complication-details/title@9961c9: "Komplikationen im Detail"
  rules/verge.complication-details/text@6658c2: "Wer die letzte Auktion gewonnen hat, beginnt. Die SL zählt nicht als Nachbar; bleibt dir so nur einer, zeichne nur eine Komplikation. Sie ist kostenlos, beginnt mit {starting_marks:Plus/Plus} und zählt für keine Auszahlung."
  rules/verge.complication-details/brief@d4768f: "Wer zuletzt gekauft hat, beginnt."
  rules/verge.complication-details/keywords@4de1cd: ["wer beginnt", "Kosten", "Reihenfolge"]
  rules/verge.complication-details/questions@b2fdde: ["Kostet eine Komplikation etwas?", "Was, wenn die SL neben mir sitzt?", "Wer verteilt die erste Komplikation?"]
  rules/verge.change-character/title@5555e7: "Die Figur wechseln"
  rules/verge.change-character/text@1f1f0c: "Tot, ruiniert oder einfach langweilig geworden? Zwischen zwei Geschichten darfst du auf eine Person bieten, die niemand kontrolliert; gewinnst du, tauschst du deine alte Figur gegen die neue. Mitten in einer Geschichte brauchst du erst den Segen der Gruppe."
  rules/verge.change-character/keywords@e669d8: ["Relink", "tauschen", "neue Figur", "Tod", "sterben", "gestorben", "Ruhestand"]
  rules/verge.change-character/questions@07e8c8: ["Was passiert, wenn meine Figur stirbt?", "Kann ich zu einer anderen Figur wechseln?", "Was, wenn mich meine Figur langweilt?", "Mein Charakter ist tot: Bin ich raus?", "Kann ich eine neue Figur kaufen?"]
  rules/verge.change-details/title@9efacc: "Der Figurenwechsel im Detail"
  rules/verge.change-details/text@e6f28f: "Biete in deinem eigenen Zug. Nur Spieler ohne Figur dürfen gegen dich bieten. Gewinnst du, fällt deine alte Figur an die SL zurück, deine übrigen Knoten bleiben dir, und beide Nachbarn geben der neuen eine Komplikation."
  rules/verge.change-details/keywords@fa868d: ["Relink", "tauschen", "behalten"]
  rules/verge.change-details/questions@42e4e3: ["Behalte ich meine Knoten, wenn ich die Figur wechsle?", "Was wird aus meiner alten Figur?"]
