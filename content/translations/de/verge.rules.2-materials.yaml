language: de
translation:
  rules/verge.paper/title@db4f12: "Papier"
  rules/verge.paper/text@325c31: "Nehmt den größten hellen Bogen, den ihr bekommt: Flipchart-Papier oder Plakatkarton ist ideal. Zur Not klebt ihr normale Blätter zusammen, mit dem Klebeband auf der Rückseite, wo kein Stift hinkommt."
  rules/verge.paper/brief@4b7a2a: "Besorgt einen großen Bogen Papier."
  rules/verge.paper/keywords@0b2f01: ["Poster", "Plakat", "Bogen", "Flipchart", "Material", "Zubehör"]
  rules/verge.paper/questions@6e91d7: ["Wie groß muss das Papier sein?", "Worauf zeichnen wir?", "Was brauchen wir zum Spielen?"]
  rules/verge.pens/title@27bfda: "Stifte"
  rules/verge.pens/text@891b4d: |-
    Es zählt, wer was geschrieben hat, also brauchen alle eine eigene Farbe. Probiert die Stifte vorher nebeneinander aus: Rot geht leicht als Orange durch, Blau als Schwarz oder Grün. Gibt es nur eine Farbe, setz deine Initialen hinter alles, was du schreibst.

    Als Legende unterschreibt ihr am Rand des Bogens, dort, wo ihr sitzt.
  rules/verge.pens/brief@314834: "Nehmt je eine Stiftfarbe."
  rules/verge.pens/keywords@a4e3f6: ["Filzstift", "Farbe", "Legende", "Initialen", "Material"]
  rules/verge.pens/questions@9f391a: ["Warum braucht jeder eine andere Farbe?", "Was, wenn wir nur einen Stift haben?", "Woher wissen wir, wer was geschrieben hat?", "Können wir uns einen Stift teilen?"]
  rules/verge.dice/title@3c4d6a: "Würfel"
  rules/verge.dice/text@371601: "Legt zwanzig bis dreißig sechsseitige Würfel für alle griffbereit hin. Sie müssen nicht zusammenpassen. Kleine, etwa 12 mm, sind im Block billiger und finden leichter auf einem Knoten Platz."
  rules/verge.dice/brief@568d40: "Legt sechsseitige Würfel bereit."
  rules/verge.dice/keywords@2f3e57: ["W6", "sechsseitig", "Material", "Würfelvorrat"]
  rules/verge.dice/questions@955428: ["Welche Würfel brauchen wir?", "Wie viele Würfel sollen wir mitbringen?", "Spielt man mit W6?", "Brauchen wir Spezialwürfel?"]
  rules/verge.tokens/title@f614b8: "Chips"
  rules/verge.tokens/text@57b726: "Chips sind das Geld des Spiels. Pokerchips jeder Farbe sind ideal, denn einen Stapel erfasst man auf einen Blick. Münzen, Perlen oder Spielkarten tun es auch."
  rules/verge.tokens/brief@05a646: "Bringt Chips mit."
  rules/verge.tokens/keywords@d4b852: ["Pokerchips", "Währung", "Geld", "Bank", "Material"]
  rules/verge.tokens/questions@bcda43: ["Wofür sind die Chips?", "Was können wir als Chips nehmen?", "Womit bezahlt man in diesem Spiel?"]
