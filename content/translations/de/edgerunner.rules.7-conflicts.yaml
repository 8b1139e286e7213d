language: de
translation:
  rules/edgerunner.turn-order/title@1a0838: "Zugreihenfolge"
  rules/edgerunner.turn-order/text@d25b2d: |-
    Ein Konflikt läuft in **Runden**, und in jeder handeln alle einmal. Eine feste Reihenfolge gibt es nicht: Wer sich zuerst meldet, ist dran.

    Wollen mehrere denselben Zug, bieten sie Erfolgsstufen dafür. Wer gewinnt, handelt und zieht das Gebot vom eigenen Wurf ab.
  rules/edgerunner.turn-order/keywords@5be590: ["Initiative", "Runde", "bieten", "wer beginnt"]
  rules/edgerunner.turn-order/questions@871bae: ["Wer ist zuerst dran?", "Wie funktioniert die Initiative?", "Was, wenn zwei zugleich handeln wollen?", "Was ist eine Runde?"]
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
  rules/edgerunner.maneuver/title@4b12ad: "Manöver"
  rules/edgerunner.maneuver/text@1e2522: |-
    Nenne einen Aspekt, den du ins Spiel bringen willst, etwa *Licht aus*, und würfle. Ab 0 Erfolgsstufen liegt er auf der Szene.

    Mehr Erfolgsstufen bringen **freie Einsätze**, die keinen Fate-Punkt kosten: einen ab 1, zwei ab 3 und drei ab 6.
  rules/edgerunner.maneuver/brief@9bf2e0: "Bring ab 0 Erfolgsstufen einen Aspekt ins Spiel. 1, 3 und 6 Erfolgsstufen bringen einen, zwei und drei freie Einsätze."
  rules/edgerunner.maneuver/keywords@4ac2d9: ["Manöver", "freier Einsatz", "Vorteil erschaffen", "Aspekt platzieren"]
  rules/edgerunner.maneuver/questions@d0deca: ["Was bewirkt ein Manöver?", "Wie erschaffe ich einen Vorteil?", "Wie bekomme ich einen freien Einsatz?", "Wie bereite ich Verbündeten den Weg?"]
  rules/edgerunner.placed-aspects/title@2949aa: "Aspekte auf der Szene"
  rules/edgerunner.placed-aspects/text@283ece: |-
    Freie Einsätze gehören der Seite, die den Aspekt ins Spiel gebracht hat. Alle anderen zahlen wie üblich einen Fate-Punkt. Ein neues Manöver für denselben Aspekt ersetzt seine freien Einsätze, und jeder solche Aspekt endet mit der Szene.

    Würfelst du gegen jemanden, darfst du auch dessen Aspekte und Konsequenzen einsetzen.
  rules/edgerunner.placed-aspects/brief@315a6d: "Freie Einsätze gehören der Seite, die den Aspekt ins Spiel gebracht hat. Er endet mit der Szene."
  rules/edgerunner.placed-aspects/keywords@1236db: ["Szenenaspekt", "freier Einsatz", "Seite"]
  rules/edgerunner.placed-aspects/questions@4cac94: ["Dürfen Verbündete meinen freien Einsatz nutzen?", "Wie lange bleibt ein Aspekt auf der Szene?", "Kann ich die Konsequenz eines Gegners einsetzen?"]
  rules/edgerunner.recover/title@35c8d1: "Erholung"
  rules/edgerunner.recover/text@64bfb7: "Leere ein angekreuztes Kästchen, indem du so viele Erfolgsstufen ausgibst, wie seine Zahl angibt."
  rules/edgerunner.recover/keywords@6d882b: ["heilen", "Kästchen leeren", "sammeln"]
  rules/edgerunner.recover/questions@1de8c5: ["Kann ich mitten im Kampf Stress abbauen?", "Wie komme ich wieder zu Atem?", "Kann ich im Kampf heilen?"]
  rules/edgerunner.continue/title@9eda32: "Fortsetzung und Widerstand"
  rules/edgerunner.continue/text@b9d548: "Für beide wird nicht gewürfelt. Eine Fortsetzung trägt deine Aktion in diese Runde weiter und bringt keinen neuen Stress durch Upgrades."
  rules/edgerunner.continue/keywords@15b6a1: ["kein Wurf", "aufrechterhalten", "widerstehen"]
  rules/edgerunner.continue/questions@f3014b: ["Muss ich neu würfeln, um weiterzumachen?", "Verursacht Fortsetzen mehr Stress?"]
  rules/edgerunner.lasting-actions/title@12ff1c: "Aktionen, die andauern"
  rules/edgerunner.lasting-actions/text@1189f7: |-
    Eine Verteidigung hält bis zu deiner nächsten Aktion, die keine Fortsetzung ist, oder bis der Konflikt endet.

    Eine Fortsetzung wiederholt deinen letzten Wurf mit denselben Würfeln, aber ohne die eingesetzten Aspekte.
  rules/edgerunner.lasting-actions/brief@652ed7: "Eine Verteidigung hält bis zu deiner nächsten Aktion, die keine Fortsetzung ist. Eine Fortsetzung behält deine Würfel, aber keine eingesetzten Aspekte."
  rules/edgerunner.lasting-actions/keywords@80e697: ["Dauer", "Verteidigung endet", "dieselben Würfel"]
  rules/edgerunner.lasting-actions/questions@85c927: ["Wie lange hält meine Verteidigung?", "Welche Würfel gelten bei einer Fortsetzung?"]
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
  rules/edgerunner.range/brief@394b80: "Entfernungen zählen in **Zonen**."
  rules/edgerunner.range/keywords@6d58bc: ["Zonen", "Entfernung", "Karte"]
  rules/edgerunner.range/questions@632da3: ["Wie wird Entfernung gemessen?", "Wie groß ist eine Zone?"]
