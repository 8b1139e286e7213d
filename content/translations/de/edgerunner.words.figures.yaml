language: de
translation:
  words/edgerunner.figures.eyes@010b39: "Gepfändete Augen eines Scharfschützen"
  words/edgerunner.figures.forearms@04ed11: "Unterarme mit Zuckfasern"
  words/edgerunner.figures.manner@b77418: "Einfühlsam wie ein Buchhalter"
  words/edgerunner.figures.aspect@2fc663: "Aspekt"
  words/edgerunner.figures.effect@cc94c4: "Effekt"
  words/edgerunner.figures.constraint@178d22: "Einschränkung"
  words/edgerunner.figures.stress@bef69a: "Stress"
  words/edgerunner.figures.paid@c032ed: "{working}, bezahlt mit {track}"
  words/edgerunner.figures.card@ac166c: "Die Karte rechnet für dich. Such die Summe der **Würfel** und lies darunter den Treffer ab: in der oberen Zeile, wenn du gewürfelt hast, in der unteren, wenn es dein Gegner war."
  words/edgerunner.figures.card-alt@3e13b8: "Die Karte für {aspect}: {effect}. Unten stehen der Stress und der Treffer für jede Würfelsumme."
  words/edgerunner.figures.does@28a798: "Wirkung"
  words/edgerunner.figures.example@c53ecc: "Etwa: {line}"
  words/edgerunner.figures.base-stress@ce44d0: "Grundstress"
  words/edgerunner.figures.in-use@55894c: "Aktiv"
  words/edgerunner.figures.ours@822b0d: "{when} (Hausregel: {rulings})"
  words/edgerunner.figures.means@c8ba0f: "Bedeutung"
  words/edgerunner.figures.typed@35f059: "Beispiel"
  words/edgerunner.figures.examples@e6bc26: "Rechenbeispiele"
  words/edgerunner.figures.hit@611e5a: "Treffer {size}"
  words/edgerunner.figures.hit-self@3ea894: "Stress {stress} + Wurf {dice}:"
  words/edgerunner.figures.hit-opponent@fce322: "Stress {stress} − Wurf {dice}:"
  words/edgerunner.figures.odds-corner@12f3ac: "Stress"
  words/edgerunner.figures.odds@1dee54: "Risiko eines Treffers dieser Größe in Prozent, egal wer würfelt."
  words/edgerunner.figures.absorb@a59faa: |-
    Eine Scharfschützin mit {paying_track} {rating} und leerer Leiste hat die Schwelle {threshold}. Ihre Augen versetzen ihr einen Treffer von {hit}:

    - Tut sie nichts, {bare}.
    - Nimmt sie eine {slot} Konsequenz, {slotted}.
    - Setzt sie einen Aspekt ein, {invoked}.
  words/edgerunner.figures.left@4c686d: "{box|out=ist sie ausgeschaltet/0=bleibt nichts übrig/kreuzt sie Kästchen # an}"
  words/edgerunner.figures.first-hit@97b0af: "Treffer von {hit}"
  words/edgerunner.figures.second-hit@e3cc73: "Noch einer"
  words/edgerunner.figures.marking@8e2d1c: "Kästchen {hit} ist belegt, also rückt ein zweiter Treffer von {hit} auf Kästchen {next} vor."
  words/edgerunner.figures.marking-alt@2f1e20: "Zwei Leisten. Die erste ist bis Kästchen {hit} angekreuzt, die zweite bis Kästchen {next}."
  words/edgerunner.figures.dice-alt@1d97d0: "Ein Säulendiagramm mit der Chance jeder Summe. {chances}."
  words/edgerunner.figures.ladder-corner@003f0a: "mit Fertigkeit"
  words/edgerunner.figures.ladder@3160de: "Die Chance in Prozent, mindestens diese Sprosse zu erreichen."
  words/edgerunner.figures.own-dice@259deb: "Dein Wurf"
  words/edgerunner.figures.their-dice@1c0df8: "Gegnerwurf"
  words/edgerunner.figures.chance@7924ac: "Risiko"
  words/edgerunner.figures.stress-of@10a66b: "Stress {stress}"
