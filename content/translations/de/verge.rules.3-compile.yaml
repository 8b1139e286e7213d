language: de
translation:
  rules/verge.friends/title@577d68: "Trommelt Leute zusammen"
  rules/verge.friends/text@4e08db: "Vier bis sechs am Tisch sind ideal; eine Person davon ist die Spielleitung (SL). Zu dritt wird es dünn, zu zweit zündet es kaum, ab sieben geht es, aber langsam. Am besten läuft das Spiel unter Leuten, die einander schon vertrauen."
  rules/verge.friends/brief@7670ad: "Eine Person ist die Spielleitung (SL)."
  rules/verge.friends/keywords@fd3d9d: ["Spielerzahl", "Gruppengröße", "Plätze", "SL", "Spielleitung"]
  rules/verge.friends/questions@32e023: ["Wie viele Spieler braucht man?", "Geht das auch zu zweit oder zu dritt?", "Welche Gruppengröße ist am besten?", "Brauchen wir eine Spielleitung?", "Sind sieben Spieler zu viel?", "Wie viele Leute müssen wir mindestens sein?"]
  rules/verge.play-space/title@887c63: "Räumt einen Tisch frei"
  rules/verge.play-space/text@c78ee8: "Legt das Material auf einen Tisch, auf den der ganze Bogen passt und an dem alle ohne Klettern in der Mitte schreiben können."
  rules/verge.play-space/keywords@133563: ["aufbauen", "Aufbau", "vorbereiten"]
  rules/verge.play-space/questions@05c2d6: ["Wie groß muss der Tisch sein?", "Wo sollen wir sitzen?"]
  rules/verge.genre/title@b87000: "Wählt ein Genre"
  rules/verge.genre/text@43b905: "Ein Stichwort genügt: *Noir in der versunkenen Stadt*, *Bürointrigen im Orbit*. Seid ihr uneins, behaltet das Gemeinsame und überlasst den Rest der Load-Phase. Nichts, was ihr jetzt abmacht, ist sicher vor dem, was später im Netz geschieht."
  rules/verge.genre/brief@b5312f: "Wann und wo? Ein Stichwort genügt."
  rules/verge.genre/keywords@86c15f: ["Setting", "Prämisse", "Session Zero"]
  rules/verge.genre/questions@971f77: ["Muss es Cyberpunk sein?", "Wie wählen wir ein Setting?"]
  rules/verge.tone/title@2b9785: "Legt den Ton fest"
  rules/verge.tone/text@93125b: "Düster oder verspielt? Verfolgungsjagden, Affären oder Hinterzimmergeschäfte? Sagt ein paar Worte zur Stimmung. Wird daraus eine Debatte, vertagt sie."
  rules/verge.tone/brief@2d8d78: "Sagt ein paar Worte zur Stimmung."
  rules/verge.tone/keywords@178458: ["Stimmung", "ernst", "lustig", "Session Zero"]
  rules/verge.tone/questions@cd7c8d: ["Wie ernst oder albern soll es werden?", "Wie einigen wir uns auf die Stimmung?"]
  rules/verge.themes/title@80116a: "Habt ihr ein Thema?"
  rules/verge.themes/text@f82eab: "Eine Geschichte wird dicht, wenn alle an derselben Frage nagen, etwa: *Wem gehört deine Vergangenheit?* Schlag eine vor, wenn du eine hast. Wenn nicht, macht weiter; vielleicht taucht sie von selbst auf."
  rules/verge.themes/brief@8d5f94: "Gibt es eine Frage, die euch alle umtreibt? Wenn nicht, macht weiter."
  rules/verge.themes/keywords@5d95ae: ["Botschaft", "Leitfrage", "Session Zero"]
  rules/verge.themes/questions@0f02a7: ["Brauchen wir ein Thema?", "Soll die Geschichte eine Aussage haben?"]
  rules/verge.limits/title@43319e: "Vereinbart Grenzen"
  rules/verge.limits/text@43f568: |-
    Sex, Gewalt und vieles andere trifft nicht alle gleich. Fragt, was ihr jeweils braucht, und klärt:

    - was ganz aus der Geschichte herausbleibt;
    - was geschehen darf, aber nur im Off, mit einer *Abblende*;
    - wie alle einen Kurswechsel verlangen können, ohne sich rechtfertigen zu müssen.

    Keine Liste sieht alles voraus. Stößt das Spiel auf einen neuen wunden Punkt, ergänzt ihn.
  rules/verge.limits/brief@cbd194: "Fragt alle, aber nicht nach Gründen. Ergänzt die Liste, wenn das Spiel einen wunden Punkt trifft."
  rules/verge.limits/keywords@2d03ae: ["Sicherheit", "Lines", "Veils", "Tabu", "Einverständnis", "Wohlbefinden"]
  rules/verge.limits/questions@f7d6fd: ["Was, wenn mir etwas unangenehm ist?", "Gibt es Safety-Tools wie Lines und Veils?", "Wie erklären wir ein Thema für tabu?", "Wie gehen wir mit Sex oder Gewalt um?", "Was bedeutet Abblende?"]
  rules/verge.table-calls/title@6206b1: "Die Runde entscheidet"
  rules/verge.table-calls/text@4d4db3: "Für manche Fragen gibt es keine Formel: ob Verbündete willig sind, ob zwei Namen dasselbe meinen, ob ein Ziel groß genug ist. Das entscheiden die, die spielen."
  rules/verge.table-calls/keywords@45d7e7: ["Ermessen", "Streit", "Rat"]
  rules/verge.table-calls/questions@4c9d33: ["Wer entscheidet, wenn die Regeln nichts dazu sagen?", "Wer schlichtet einen Streit?", "Wer entscheidet, ob ein Verbündeter willig ist?"]
  rules/verge.override/title@8bc946: "Das Machtwort der SL"
  rules/verge.override/text@82df2c: "Verbietet eine Regel einen Zug, den die Geschichte klar verlangt, darf die SL ihn trotzdem erlauben."
  rules/verge.override/brief@82df2c: "Verbietet eine Regel einen Zug, den die Geschichte klar verlangt, darf die SL ihn trotzdem erlauben."
  rules/verge.override/keywords@1e2788: ["goldene Regel", "SL-Entscheid", "Ausnahme", "Verbot"]
  rules/verge.override/questions@0c0256: ["Darf die SL die Regeln brechen?", "Darf die SL einen verbotenen Zug erlauben?", "Darf sich der Spielleiter über etwas hinwegsetzen?"]
