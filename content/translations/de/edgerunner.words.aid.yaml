language: de
translation:
  words/edgerunner.aid.title@94ff93: "Spielhilfe"
  words/edgerunner.aid.front@dfa32a: "Würfeln und zahlen"
  words/edgerunner.aid.front-note@ed0160: "Spielhilfe, Vorderseite. Fang hier an."
  words/edgerunner.aid.start@ab9298: "Sag, was dein Charakter tut. Kann es schiefgehen, nennt die Spielleitung eine **Fertigkeit**, und du gehst diese vier Schritte. Deine **Upgrades** machen dich übermenschlich und schicken die Rechnung an deine {paying_track}."
  words/edgerunner.aid.roll@879df0: "Würfle"
  words/edgerunner.aid.roll-text@cd3707: "{brief.dice} Dazu kommt der **Bonus** jedes Upgrades, das greift. {brief.contest} Die Leiter unten benennt dein Ergebnis."
  words/edgerunner.aid.invoke@b61e6d: "Setz Aspekte ein"
  words/edgerunner.aid.invoke-text@787d62: "Ein **Aspekt** ist ein treffender Satz auf deinem Bogen. {text.invokes} {brief.invoke-details}"
  words/edgerunner.aid.pay@97e9b6: "Zahl für Upgrades"
  words/edgerunner.aid.pay-text@26d9cb: |-
    Jedes Upgrade hat einen **Stress**. {brief.hit} {brief.opponent-hit} {brief.negative-stress}

    {brief.automatic} {brief.notes}
  words/edgerunner.aid.same@9884e1: "Dieselben Würfel wie in Schritt 1, ohne Fertigkeit und Bonus."
  words/edgerunner.aid.absorb@f67e21: "Fang den Treffer ab"
  words/edgerunner.aid.absorb-text@2417e6: "{brief.absorb} {brief.marking} {brief.taken-out}"
  words/edgerunner.aid.bar@23be9a: "Der Strich ist die Schwelle. Sie steht auf deinem Bogen."
  words/edgerunner.aid.hits@9988ba: "Der Treffer auf einen Blick"
  words/edgerunner.aid.back@05e5a9: "Tragt es aus"
  words/edgerunner.aid.back-note@8ed296: "Spielhilfe, Rückseite: Konflikte und ihre Folgen."
  words/edgerunner.aid.turn@7acd0a: "Wer ist dran?"
  words/edgerunner.aid.turn-text@0fd814: "{brief.turn-order}"
  words/edgerunner.aid.points@a2001e: "Ausgegebene Punkte"
  words/edgerunner.aid.points-text@3b6209: "{brief.spent-points}"
  words/edgerunner.aid.compel@e81393: "Aspekte reizen"
  words/edgerunner.aid.compel-text@3566d3: "{brief.compels} {brief.compel-details}"
  words/edgerunner.aid.actions@f45a8d: "Wähle in deinem Zug eine Aktion"
  words/edgerunner.aid.shifts@1797bb: "Würfle wie auf der Vorderseite. Jeder Punkt deines Ergebnisses ist eine **Erfolgsstufe**."
  words/edgerunner.aid.action@6089a4: "Aktion"
  words/edgerunner.aid.does@28a798: "Wirkung"
  words/edgerunner.aid.action-attack@46c69b: "{brief.conflict}"
  words/edgerunner.aid.action-defend@c65819: "{brief.defend}"
  words/edgerunner.aid.action-maneuver@c7149b: "{brief.maneuver}"
  words/edgerunner.aid.action-recover@de34a2: "{brief.recover}"
  words/edgerunner.aid.action-move@7aefd7: "Wechsle deine Position. {brief.range}"
  words/edgerunner.aid.action-continue@1d2e10: "{brief.continue}"
  words/edgerunner.aid.actions-text@efc307: "{brief.placed-aspects} {brief.lasting-actions}"
  words/edgerunner.aid.the-shifts@1d712f: "Erfolgsstufen"
  words/edgerunner.aid.maneuver@def1c9: "Ein **Manöver**: Der Aspekt kommt ins Spiel, mit {free:freiem Einsatz/freien Einsätzen}."
  words/edgerunner.aid.attack@aef5cc: "Ein **Angriff**, der einen nutzt: Das Ziel erleidet einen Treffer von {size}."
  words/edgerunner.aid.out@90e933: "Zu Boden gehen"
  words/edgerunner.aid.out-text@c3397d: |-
    {brief.threshold}

    {text.taken-out} {brief.kill}
  words/edgerunner.aid.heal@ae1d2a: "Wieder aufstehen"
  words/edgerunner.aid.heal-text@a37489: |-
    {brief.clearing}

    Eine **Konsequenz** ist ein bleibender Schaden, den du in ein Feld einträgst, um einen Treffer zu verkleinern. Sie bleibt länger. Jede Sitzung beginnt mit einer **Auffrischung**.
  words/edgerunner.aid.slot@c4c38b: "Konsequenz"
  words/edgerunner.aid.absorbs@a9e735: "Fängt ab"
  words/edgerunner.aid.clears@24def9: "Heilt"
