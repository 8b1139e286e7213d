language: de
translation:
  words/verge.gm.title@1463ed: "SL-Bogen"
  words/verge.gm.front@809571: "SL-Bogen: Regeln"
  words/verge.gm.front-note@645a08: "Vom Ziel zum veränderten Bogen, Schritt für Schritt."
  words/verge.gm.effects@4933e1: "Gegenwürfel und Preise"
  words/verge.gm.conflict@f97064: "Dann würfeln"
  words/verge.gm.conflict-text@8e3521: |-
    1. **Klär die Seiten.** {brief.opponent}
    2. **Biete Würfel an.** {brief.buy-dice}
    3. **Beide würfeln.** {brief.signal} {brief.strength} {brief.frequency}
    4. **Biete eine zweite Chance.** {brief.amplify} {brief.amplify-limits}
    5. **Vergleiche.** {brief.winner} {brief.winner-tie}
    6. **Rechne ab.** {brief.bribe} {brief.win} {brief.created-node}
    7. **Erzählt.** {brief.narrator} {brief.narrator-tie}

    {brief.conflict-order}
  words/verge.gm.rulings@8ca26d: "Das Ziel prüfen"
  words/verge.gm.rulings-text@4b8f3d: |-
    1. **Such jeden Effekt** in der Tabelle, und prüfe, ob der Spieler hat, was er braucht. {brief.rival-character}
    2. **Zähl die Gegenwürfel.** {brief.opposing-dice}
    3. **Addiere die Preise.** {brief.price}
    4. **Frag nach Einspruch.** {brief.conflict} {brief.objecting}
    5. **Kein Wurf?** {brief.unopposed}
    6. **Zähl den Pool des Spielers.** Sag ihm: {brief.pool} {brief.helpers} {brief.permission} {brief.pool-details}
  words/verge.gm.odds@adf0bd: "Siegchance des Spielers, %"
  words/verge.gm.odds-note@3b240d: "Zeilen: Pool des Spielers. Spalten: Gegenwürfel. Exakt, dann gerundet; niemand verstärkt.{stale|on= Berechnet nach den üblichen Regeln, nicht nach euren./off=}"
  words/verge.gm.odds-corner@91a986: "Pool"
  words/verge.gm.back@6c03fc: "SL-Bogen: Szenen"
  words/verge.gm.back-note@37775f: "Erst die Geschichte, dann die Würfel."
  words/verge.gm.scene@83aa71: "Eine Szene leiten"
  words/verge.gm.scene-text@f85382: |-
    1. **Bezahle** den Fokusspieler. {brief.income}
    2. **Frag nach dem Bild.** {brief.camera} Geht es nur um Knoten und Würfel, frag noch mal.
    3. **Horch auf ein Ziel.** {brief.scene-goal} Sonst frag, worum es wirklich geht.
    4. {brief.pacing}
    5. **Zeig das Ergebnis** im Bild, trag es ein, und Schnitt. {brief.after-loss}
  words/verge.gm.own@e51393: "Deine eigene Rolle"
  words/verge.gm.amplifying@e0933a: "Was Verstärken bringt, %"
  words/verge.gm.amplifying-note@d204bb: "Siege bei gleichen Pools, je nachdem, wie oft nur der Spieler verstärkt.{stale|on= Berechnet nach den üblichen Regeln, nicht nach euren./off=}"
  words/verge.gm.strengths@edb7b5: "Erwartbare Stärke, %"
  words/verge.gm.strengths-note@ac89ac: "Die Chance auf ein mindestens so starkes Signal.{stale|on= Berechnet nach den üblichen Regeln, nicht nach euren./off=}"
  words/verge.gm.pool-corner@cdef18: "Pool"
  words/verge.gm.camera@b5816c: "Frag nach der Kamera"
  words/verge.gm.complication@4b2641: "Mach Ärger"
  words/verge.gm.example@de23ee: "**Beispiel:** Juno schwächt ihre Kante *zahlt an {marks}*: {dice:Gegenwürfel/Gegenwürfel}, Preis {price}. Ohne Einspruch zahlt sie **{paid:Chip/Chips}** und setzt ein Minus."
