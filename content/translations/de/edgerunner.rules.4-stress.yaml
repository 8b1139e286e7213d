language: de
translation:
  rules/edgerunner.stress/title@b23cf4: "Der Stress eines Upgrades"
  rules/edgerunner.stress/text@56a55b: "Nimm den Grundstress des Effekts und zieh für jede Einschränkung {constraint_discount} ab. Notiere das Ergebnis. Es kommt bei jedem Fertigkeitswurf ins Spiel, den das Upgrade berührt, egal wer würfelt."
  rules/edgerunner.stress/keywords@6393ef: ["Preis", "Kosten", "Stress auf Menschlichkeit", "berechnen", "Stresswert"]
  rules/edgerunner.stress/questions@0c60d5: ["Wie rechne ich aus, was mein Upgrade kostet?", "Wie wird der Stress eines Upgrades berechnet?", "Wie lautet die Formel für Stress?", "Wie viel Stress hat +3 mit zwei Einschränkungen?"]
  rules/edgerunner.hit/title@b10954: "Wenn du würfelst"
  rules/edgerunner.hit/text@52b667: "**Addiere** die bloßen Würfel, ohne Fertigkeit und Bonus, zum Stress des Upgrades. Deine {paying_track} erleidet einen Treffer dieser Größe. Je besser du bist, desto mehr davon war die Maschine."
  rules/edgerunner.hit/brief@277947: "Jede Nutzung bringt einen Treffer: Stress plus deine Würfel."
  rules/edgerunner.hit/keywords@bb5e26: ["Treffer auf Menschlichkeit", "bloße Würfel", "eigener Wurf", "Schaden"]
  rules/edgerunner.hit/questions@b9e692: ["Wie viel Menschlichkeit verliere ich bei einer Nutzung?", "Warum schadet mir ein guter Wurf?", "Zählt meine Fertigkeit zum Treffer?", "Was passiert, wenn ich ein Upgrade benutze?", "Wie berechne ich den Schaden an der Menschlichkeit?", "Addiere ich die Würfel zum Stress?", "Kostet ein schlechter Wurf weniger Menschlichkeit?"]
  rules/edgerunner.opponent-hit/title@aff3a2: "Wenn dein Gegner würfelt"
  rules/edgerunner.opponent-hit/text@64e69f: "Dann **subtrahierst** du seine bloßen Würfel vom Stress des Upgrades. Sein Glück schont deine {paying_track}; seine Patzer zahlst du."
  rules/edgerunner.opponent-hit/brief@10c67d: "Die Würfel eines Gegners ziehst du ab."
  rules/edgerunner.opponent-hit/keywords@e5e72b: ["Treffer auf Menschlichkeit", "Gegnerwurf", "Wurf des Feindes", "Verteidigung"]
  rules/edgerunner.opponent-hit/questions@06189d: ["Nehme ich Stress, wenn der Gegner würfelt?", "Was kostet mich meine Panzerung, wenn auf mich geschossen wird?", "Addiere oder subtrahiere ich die Würfel des Angreifers?"]
  rules/edgerunner.negative-stress/title@f7ce0b: "Unter null"
  rules/edgerunner.negative-stress/text@8884a7: "Stress kann negativ sein, aber ein Treffer endet bei 0: Günstige Würfel heilen dich nie. Und Stress 0 heißt nicht sicher, denn die Würfel allein können einen Treffer ergeben."
  rules/edgerunner.negative-stress/brief@8c918c: "Stress kann unter null liegen, ein Treffer nie."
  rules/edgerunner.negative-stress/keywords@beb71f: ["negativ", "Chance", "Trefferrisiko", "Risiko", "Wahrscheinlichkeit"]
  rules/edgerunner.negative-stress/questions@e7a838: ["Ist ein Upgrade mit null Stress sicher?", "Kann Stress negativ sein?", "Heilt mich ein negativer Treffer?", "Kann ich den Stress auf null drücken?", "Kann ich bei Stress 0 noch Schaden nehmen?"]
  rules/edgerunner.absorb/title@7784a6: "Den Treffer abfangen"
  rules/edgerunner.absorb/text@593ef4: "Verkleinere einen Treffer, indem du Aspekte einsetzt, Konsequenzen nimmst oder beides. Der Rest kommt auf die Leiste."
  rules/edgerunner.absorb/keywords@78b4b9: ["schlucken", "verringern", "überleben"]
  rules/edgerunner.absorb/questions@88db00: ["Wie verringere ich Schaden?", "Wie fange ich einen Treffer ab?", "Wie vermeide ich, ausgeschaltet zu werden?", "Gleich kommt ein großer Treffer: Was kann ich tun?", "Hilft ein Fate-Punkt oder eine Konsequenz gegen den Stress eines Upgrades?"]
  rules/edgerunner.automatic/title@b70122: "Darf ich es abschalten?"
  rules/edgerunner.automatic/text@b77f53: |-
    Ein Bonus, dessen Einschränkungen erfüllt sind, greift, ob du willst oder nicht. Frei entscheidest du, ob du eine Zusatzaktion nutzt, eine Fertigkeit ersetzt, einem Akteur befiehlst oder eine Fremdwirkung gewährst.

    Außerhalb der Einschränkungen kannst du eine Zusatzaktion oder einen Befehl gar nicht erst versuchen. Ein Ersatz oder eine Fremdwirkung hilft dann bloß nicht, und der Wurf findet trotzdem statt.
  rules/edgerunner.automatic/brief@fdda04: "Ein Bonus greift, sobald seine Einschränkungen erfüllt sind, ob du willst oder nicht."
  rules/edgerunner.automatic/keywords@d2b4e1: ["freiwillig", "automatisch", "Wahl", "immer an"]
  rules/edgerunner.automatic/questions@7aa2fa: ["Kann ich mein Upgrade abschalten?", "Darf ich auf meinen Bonus verzichten?", "Ist ein Upgrade immer an?", "Muss ich mein Implantat jedes Mal benutzen?", "Kann ich es abstellen, um den Stress zu vermeiden?"]
  rules/edgerunner.notes/title@5fc505: "Upgrades mit Notiz"
  rules/edgerunner.notes/text@35f3c0: |-
    Eine **Notiz** begrenzt ein Upgrade nur mit Worten, etwa *im Stillstehen*. Immer wenn das Upgrade greifen könnte, sagt die Gruppe, ob die Notiz zutrifft. Wenn nicht, bringt das Upgrade nichts und verursacht keinen Treffer.

    Eine Notiz ist keine Einschränkung und bringt keinen Nachlass.
  rules/edgerunner.notes/brief@137074: "Ein Upgrade mit **Notiz** greift nur, wenn die Gruppe sagt, dass sie zutrifft."
  rules/edgerunner.notes/keywords@28cefa: ["Notiz", "Vermerk", "Anmerkung", "Umstand"]
  rules/edgerunner.notes/questions@e470bd: ["Was bewirkt die Notiz auf meinem Upgrade?", "Wer entscheidet, ob eine Notiz zutrifft?"]
  rules/edgerunner.stacking/title@0bf1cc: "Mehrere Upgrades, ein Wurf"
  rules/edgerunner.stacking/text@8be9cd: |-
    Boni auf die Fertigkeit, auf die du tatsächlich würfelst, addieren sich. Eine Tischoption lässt nur den höchsten gelten; hier ist sie {largest_boost_only|on=an/off=aus}. Jedes Upgrade verursacht mit denselben Würfeln einen eigenen Treffer, der größte zuerst.

    Keines löst bei einem Wurf zweimal aus. Sonst würden sich ein Bonus auf {track.cool} und einer auf {track.humanity} ewig gegenseitig treffen.
  rules/edgerunner.stacking/keywords@4d96de: ["stapeln", "mehrere", "kombinieren", "Kette"]
  rules/edgerunner.stacking/questions@aedcbd: ["Addieren sich zwei Boni?", "Was, wenn zwei Upgrades für denselben Wurf gelten?", "Nehme ich Stress von beiden?", "Stapeln sich Boni auf dieselbe Fertigkeit?"]
  rules/edgerunner.whose-roll/title@c7acdc: "Wessen Würfel zählen"
  rules/edgerunner.whose-roll/text@eaae10: "Würfe von Verbündeten und von Akteuren unter deinem Befehl gelten als deine eigenen. Ist ein Upgrade aktiv, ohne dass jemand gewürfelt hat, würfelt sein Besitzer nur für den Stress."
  rules/edgerunner.whose-roll/keywords@b96d37: ["Wurf eines Verbündeten", "kein Wurf", "Wurf eines Akteurs"]
  rules/edgerunner.whose-roll/questions@944762: ["Wer nimmt den Stress, wenn mein Scherge würfelt?", "Wessen Würfel gelten, wenn ein Verbündeter würfelt?", "Was, wenn niemand gewürfelt hat?"]
  rules/edgerunner.harmless/title@9cb0ad: "Zu schön, um wahr zu sein"
  rules/edgerunner.harmless/text@4a83cf: "Ein Upgrade, das so eingeschränkt ist, dass kein Wurf einen Treffer ergibt, ist erlaubt. Es riskiert aber auch nichts, also zeig es vorher der Gruppe."
  rules/edgerunner.harmless/keywords@327eed: ["kostenlos", "trifft nie", "Warnung", "Balance"]
  rules/edgerunner.harmless/questions@893667: ["Darf ich ein Upgrade bauen, das mir nie schadet?", "Ist es Schummeln, Einschränkungen anzuhäufen?"]
