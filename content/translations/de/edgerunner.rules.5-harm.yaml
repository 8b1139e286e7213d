language: de
translation:
  rules/edgerunner.tracks/title@1b58c2: "Stressleisten"
  rules/edgerunner.tracks/text@7d3ac8: "Ein Charakter hat die Leisten {tracks}. Jede ist eine Reihe nummerierter Kästchen, zu der eine gleichnamige Fertigkeit gehört."
  rules/edgerunner.tracks/keywords@211bd1: ["Coolness", "Menschlichkeit", "Ruf", "Gesundheit", "Kästchen"]
  rules/edgerunner.tracks/questions@5d4136: ["Welche drei Leisten gibt es?", "Habe ich Lebenspunkte?", "Was sind Coolness und Ruf?"]
  rules/edgerunner.threshold/title@8ba835: "Schwelle"
  rules/edgerunner.threshold/text@1a4db9: "Die **Schwelle** einer Leiste ist das Höchste, was sie aushält. Addiere die Grundschwelle, deinen Wert in ihrer Fertigkeit und alle Boni, deren Einschränkungen erfüllt sind."
  rules/edgerunner.threshold/keywords@725813: ["Grenze", "Kapazität", "Stressschwelle"]
  rules/edgerunner.threshold/questions@f931b3: ["Wie viel Stress halte ich aus?", "Wie viele Kästchen habe ich?", "Wie berechne ich meine Schwelle?", "Was ist der größte Treffer, den ich überstehe?"]
  rules/edgerunner.base-threshold/title@1a5e65: "Die Grundschwelle"
  rules/edgerunner.base-threshold/text@ac9ce1: "An diesem Tisch ist die Grundschwelle {base_threshold}. Die Kapitel des Autors widersprechen sich hier, also einigt euch vor dem Spiel. Sein Upgrade-Beispiel geht mit 0 auf."
  rules/edgerunner.base-threshold/keywords@0b5ec9: ["Basis", "Option"]
  rules/edgerunner.base-threshold/questions@baa7c6: ["Wie hoch ist meine Schwelle ohne die Fertigkeit?", "Beginnt eine Leiste bei 0 oder bei 2?"]
  rules/edgerunner.marking/title@a4345a: "Kästchen ankreuzen"
  rules/edgerunner.marking/text@e10d8f: "Kreuze das Kästchen mit der Zahl des Treffers an und alle darunter. Ist es schon angekreuzt, rückt der Treffer zum nächsten freien vor."
  rules/edgerunner.marking/brief@ddba0d: "Ein Treffer füllt das Kästchen mit seiner Zahl und alle darunter. Ist es schon voll, rückt er zum nächsten freien vor."
  rules/edgerunner.marking/keywords@b08c75: ["Stress eintragen", "vorrücken", "Kästchen", "Diaspora"]
  rules/edgerunner.marking/questions@eb2f2c: ["Welches Kästchen kreuze ich an?", "Was, wenn das Kästchen schon voll ist?", "Wie trage ich Schaden ein?", "Fülle ich auch die niedrigeren Kästchen?", "Rückt Stress nach oben?", "Ich habe einen Treffer von 3: Was kreuze ich an?"]
  rules/edgerunner.taken-out/title@e5f09e: "Ausgeschaltet"
  rules/edgerunner.taken-out/text@6531ca: |-
    Liegt das Kästchen, das ein Treffer füllen würde, über deiner Schwelle, bist du **ausgeschaltet**. Gib aus, was nötig ist, um ihn kleiner zu halten.

    Dein Gegner erzählt dann, was aus dir wird. Es muss zu der Aktion passen, die dich zu Fall gebracht hat.

    Bis dahin darfst du **aufgeben**: Biete ein eigenes Ende an. Wird es angenommen, gilt es.
  rules/edgerunner.taken-out/brief@e49f52: "Landet ein Treffer über deiner Schwelle, bist du ausgeschaltet."
  rules/edgerunner.taken-out/keywords@e15717: ["besiegt", "bewusstlos", "Tod", "Cyberpsychose", "aufgeben", "kapitulieren"]
  rules/edgerunner.taken-out/questions@80539d: ["Wann gehe ich k. o.?", "Was passiert, wenn meine Menschlichkeit aufgebraucht ist?", "Kann ich sterben?", "Was, wenn der Treffer größer ist als meine Leiste?", "Was passiert, wenn meine Leiste voll ist?", "Was bedeutet ausgeschaltet?", "Kann ich aufgeben, bevor ich verliere?", "Wie gebe ich auf?", "Wer bestimmt, was mit dem Verlierer geschieht?"]
  rules/edgerunner.harm-details/title@250271: "Treffer im Detail"
  rules/edgerunner.harm-details/text@5570b9: "Ein Treffer, der vorrückt, füllt alle Kästchen unter dem, auf dem er landet. Bist du ausgeschaltet, verfallen die übrigen Treffer des Wurfs, und am Ende der Szene bist du wieder dabei."
  rules/edgerunner.harm-details/brief@c450d7: "Auch ein vorgerückter Treffer füllt alle darunter."
  rules/edgerunner.harm-details/keywords@d1f552: ["vorrücken", "aufrücken", "zurückkehren"]
  rules/edgerunner.harm-details/questions@461053: ["Wann bin ich wieder dabei, nachdem ich ausgeschaltet wurde?", "Zählen die übrigen Treffer noch, wenn ich am Boden bin?"]
  rules/edgerunner.boxes/title@dddeeb: "Kästchen auf dem Bogen"
  rules/edgerunner.boxes/text@dd2c9f: "Der Bogen zeigt je Leiste {track_boxes:Kästchen/Kästchen}, egal wie hoch deine Schwelle ist. So ist Platz für Kreuze, die über ihr zurückbleiben, wenn sie sinkt."
  rules/edgerunner.boxes/brief@f34bc6: "Kästchen über der Schwelle sind für Kreuze, die zurückbleiben, wenn sie sinkt."
  rules/edgerunner.boxes/keywords@62b16d: ["Charakterbogen", "überlastet"]
  rules/edgerunner.boxes/questions@a3ee73: ["Warum hat mein Bogen zehn Kästchen?", "Warum gibt es mehr Kästchen als meine Schwelle?"]
  rules/edgerunner.consequences/title@c35160: "Konsequenzen"
  rules/edgerunner.consequences/text@60a1e9: "Trag einen bleibenden Schaden in ein freies Feld ein, und der Treffer schrumpft: um {mild_shifts} für eine **{slot.mild}**, um {moderate_shifts} für eine **{slot.moderate}** und um {severe_shifts} für eine **{slot.severe}** Konsequenz."
  rules/edgerunner.consequences/brief@e48371: "Eine Konsequenz fängt ihre Erfolgsstufen ab."
  rules/edgerunner.consequences/keywords@3f5fa7: ["leicht", "mittel", "schwer", "Feld", "Wunde", "Verletzung"]
  rules/edgerunner.consequences/questions@2bfa7c: ["Wie viel fängt eine Konsequenz ab?", "Wie funktionieren Wunden?", "Was heißt leicht, mittel und schwer?", "Wie viele Erfolgsstufen ist eine mittlere Konsequenz wert?"]
  rules/edgerunner.invokes/title@5daa54: "Fate-Punkte und Aspekte"
  rules/edgerunner.invokes/text@a5dc0e: "Du hast {fate_points:Fate-Punkt/Fate-Punkte} pro Sitzung. Gib einen aus, um einen Aspekt **einzusetzen**: Addiere {invoke_bonus} zu einem Wurf, würfle neu oder zieh {invoke_bonus} von einem Treffer ab. Kein Aspekt lässt sich bei einem Wurf zweimal einsetzen."
  rules/edgerunner.invokes/brief@c5e8bc: "Ein eingesetzter Aspekt senkt einen Treffer um {invoke_bonus}."
  rules/edgerunner.invokes/keywords@b183c9: ["Fate-Punkt", "einsetzen", "neu würfeln", "Bonus"]
  rules/edgerunner.invokes/questions@420621: ["Wie viele Fate-Punkte bekomme ich?", "Wofür kann ich einen Fate-Punkt ausgeben?", "Darf ich neu würfeln?", "Kann ich denselben Aspekt zweimal nutzen?", "Was bringt es, einen Aspekt einzusetzen?", "Wie bekomme ich einen Bonus durch einen Aspekt?"]
  rules/edgerunner.spent-points/title@e00d14: "Wohin ein Punkt geht"
  rules/edgerunner.spent-points/text@39e354: "Ein Fate-Punkt, den du bei einem vergleichenden Wurf ausgibst, geht an deinen Gegner. Jeder andere geht an die Spielleitung. Keiner lässt sich für die nächste Sitzung aufsparen."
  rules/edgerunner.spent-points/keywords@e52a06: ["ausgegebener Fate-Punkt", "Kreislauf", "Gegner", "Spielleitung"]
  rules/edgerunner.spent-points/questions@8b881e: ["Wer bekommt den Fate-Punkt, den ich ausgebe?", "Bekommt mein Gegner meinen Fate-Punkt?"]
  rules/edgerunner.compels/title@e81393: "Aspekte reizen"
  rules/edgerunner.compels/text@476fa3: |-
    Ein Aspekt kann sich gegen dich wenden. Nach deiner Ansage und vor dem Wurf darf dir jeder einen Fate-Punkt bieten, um einen zu **reizen**.

    - **Annehmen:** Nimm den Punkt und verliere die Aktion.
    - **Ablehnen:** Zahle einen Punkt. Hast du keinen, musst du annehmen.
  rules/edgerunner.compels/keywords@e64122: ["reizen", "annehmen", "ablehnen", "Fate-Punkt verdienen", "Komplikation"]
  rules/edgerunner.compels/questions@180e18: ["Was heißt reizen?", "Wie verdiene ich mehr Fate-Punkte?", "Darf ich ablehnen, wenn ich gereizt werde?", "Kann ich Mitspieler reizen?", "Was, wenn ich ohne Fate-Punkte gereizt werde?"]
  rules/edgerunner.compel-details/title@c0be19: "Reizen im Detail"
  rules/edgerunner.compel-details/text@fcf3a5: |-
    Lehnt jemand ab, geht der gebotene Punkt an den zurück, der ihn geboten hat. Der Punkt für die Ablehnung geht an die Spielleitung.

    Eine Konsequenz lässt sich reizen wie jeder andere Aspekt, ebenso ein Aspekt, der auf der Szene liegt.
  rules/edgerunner.compel-details/brief@6a0402: "Lehnst du ab, geht der gebotene Punkt zurück und deiner an die Spielleitung."
  rules/edgerunner.compel-details/keywords@c8ef74: ["abgelehnt", "Angebot", "Punkt zurück"]
  rules/edgerunner.compel-details/questions@6d7b47: ["Bekomme ich meinen Punkt zurück, wenn jemand ablehnt?", "Lässt sich eine Konsequenz reizen?"]
  rules/edgerunner.invoke-details/title@30b126: "Aspekte und Upgrade-Stress"
  rules/edgerunner.invoke-details/text@d8faef: "Würfelst du neu, bestimmen die neuen Würfel deinen Treffer. Nimmst du den Bonus, bleiben die Würfel liegen und der Treffer auch. Der Aspekt eines Upgrades lässt sich einsetzen wie jeder andere."
  rules/edgerunner.invoke-details/brief@1b1b10: "Neue Würfel ändern die Treffer deiner Upgrades, der Bonus nicht."
  rules/edgerunner.invoke-details/keywords@b2060c: ["neu würfeln", "Bonus", "bloße Würfel"]
  rules/edgerunner.invoke-details/questions@e747d8: ["Ändert ein neuer Wurf den Treffer auf meine Menschlichkeit?", "Erhöht das +2 eines Fate-Punkts den Stress?", "Kann ich mein eigenes Upgrade als Aspekt einsetzen?"]
  rules/edgerunner.clearing/title@c0694c: "Stress vergeht"
  rules/edgerunner.clearing/text@e42da4: "Am Ende einer Szene leerst du alle Leisten."
  rules/edgerunner.clearing/brief@673480: "Am Ende der Szene leeren sich alle Leisten."
  rules/edgerunner.clearing/keywords@5fb762: ["Stress abbauen", "Ende der Szene", "heilen"]
  rules/edgerunner.clearing/questions@0faff8: ["Wann geht mein Stress weg?", "Bekomme ich meine Menschlichkeit zurück?", "Ist der Verlust an Menschlichkeit dauerhaft?", "Wann radiere ich meine Kästchen aus?", "Bleibt Stress bis zur nächsten Szene?", "Wie gewinne ich Menschlichkeit zurück?"]
  rules/edgerunner.recovery/title@6e7b42: "Konsequenzen bleiben"
  rules/edgerunner.recovery/text@9dedef: "Eine {slot.mild} Konsequenz heilt {mild_recovery}, eine {slot.moderate} {moderate_recovery} und eine {slot.severe} {severe_recovery}. Jede Sitzung beginnt mit einer **Auffrischung**."
  rules/edgerunner.recovery/keywords@74c168: ["heilen", "Auffrischung", "Sitzung", "Konsequenz streichen"]
  rules/edgerunner.recovery/questions@1fa3d8: ["Wie lange bleibt eine Konsequenz?", "Wann heilen meine Wunden?", "Wann verschwindet eine schwere Konsequenz?", "Wie werde ich eine Konsequenz los?"]
  rules/edgerunner.time-passing/title@c8e626: "Zeit, die keiner gezählt hat"
  rules/edgerunner.time-passing/text@95514f: "Mit einer Sitzung endet auch ihre letzte Szene, und ihre Auffrischung gilt als erfolgt, selbst wenn niemand sie angesagt hat. Eine Auffrischung schließt die vorige Sitzung ab, also ist danach jede {slot.mild} Konsequenz geheilt. Sie setzt deine Fate-Punkte auf {fate_points}, egal wie viele übrig waren."
  rules/edgerunner.time-passing/keywords@09e751: ["Zeit vergeht", "Ende der Sitzung", "Auffrischung", "Abend"]
  rules/edgerunner.time-passing/questions@dc75de: ["Bleiben Fate-Punkte erhalten?", "Was wird zwischen Sitzungen zurückgesetzt?", "Wann bekomme ich meine Fate-Punkte zurück?"]
