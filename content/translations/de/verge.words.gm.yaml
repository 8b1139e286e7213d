language: de
translation:
  words/verge.gm.title@1463ed: "SL-Bogen"
  words/verge.gm.front@809571: "SL-Bogen: Regeln"
  words/verge.gm.front-note@0206f0: "Würfel, Preise und Chancen."
  words/verge.gm.effects@4933e1: "Gegenwürfel und Preise"
  words/verge.gm.conflict@949988: "Ablauf eines Konflikts"
  words/verge.gm.conflict-text@4df2b1: |-
    1. {brief.buy-dice}
    2. Beide **würfeln** und **wählen ihr Signal**.
    3. {brief.amplify} {brief.amplify-limits}
    4. {brief.winner} {brief.winner-tie} {brief.narrator} {brief.narrator-tie}
    5. {brief.bribe} {brief.win}

    {brief.conflict-order}
  words/verge.gm.rulings@85700a: "Schnell entschieden"
  words/verge.gm.rulings-text@a8ec3e: |-
    - **Widerstand.** {brief.opposing-dice}
    - {brief.opponent}
    - {brief.pool} {brief.helpers} {brief.pool-details}
    - {brief.price}
    - {brief.conflict} {brief.unopposed} {brief.objecting}
    - {brief.created-node} {brief.rival-character}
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
