language: de
translation:
  words/verge.aid.title@94ff93: "Spielhilfe"
  words/verge.aid.front@3aaa8b: "Baut die Welt"
  words/verge.aid.front-note@ed0160: "Spielhilfe, Vorderseite. Hier geht’s los."
  words/verge.aid.start@65c37a: "{brief.premise} {brief.friends} {brief.paper} {brief.pens} {brief.dice} {brief.tokens} {brief.phases}"
  words/verge.aid.network@baa5b1: "Das Netz"
  words/verge.aid.network-text@6af371: |-
    {brief.nodes} {brief.unique-nodes} {brief.edges} {brief.no-control-verb}

    Beide tragen **Zeichen**. {brief.marks} {brief.drain}

    - {brief.power} So viel bewirkt etwas.
    - {brief.value} So schwer ist es zu ändern.
  words/verge.aid.scores@010af6: "**{marks}** hat also Macht {power} und Wert {value}."
  words/verge.aid.load@e4d057: "Load: reihum zeichnen"
  words/verge.aid.load-turn@9867c8: |-
    **Ein voller Zug:**
    - Trag einen passenden Knoten ein.
    {brief.load-turn}
    - {use_points|on={brief.points}/off={brief.bangs}} {brief.own-work}
  words/verge.aid.load-end@afe5bd: |-
    {brief.gm-load} {brief.turn-order} {brief.new-nodes}

    Gefällt die Welt? **Auszahlung:** {brief.cash-out}
  words/verge.aid.link@13288c: "Link: eine Figur ersteigern"
  words/verge.aid.auction@153a98: |-
    **Auktion.** {brief.auction}

    {brief.reserve} {brief.gm-link} Spar Chips für Run.
  words/verge.aid.complicate@78904b: "**Komplikationen.** {brief.complications} {brief.complication-arrow} {brief.turns}"
  words/verge.aid.back@0a37c3: "Spielt die Welt"
  words/verge.aid.back-note@aa180d: "Spielhilfe, Rückseite: die Run-Phase."
  words/verge.aid.turn@46d26b: "Dein Zug ist eine Szene"
  words/verge.aid.turn-text@a5574b: |-
    1. **Kassiere.** {brief.income}
    2. {brief.stage} {brief.camera}
    3. {brief.role-play}
    4. **Nenne dein Ziel.** {brief.effects} {brief.price}
    5. {brief.after-loss}
  words/verge.aid.control@8d7ea4: "Wann gewürfelt wird"
  words/verge.aid.control-text@71ff90: |-
    {brief.control} {brief.control-details}

    {brief.conflict} {brief.unopposed}
  words/verge.aid.pool@7f26dd: "Würfel sammeln"
  words/verge.aid.pool-text@bc72b8: "{brief.pool} {brief.helpers} {brief.permission} {brief.pool-details} {brief.buy-dice}"
  words/verge.aid.signal@941968: "Das Signal finden"
  words/verge.aid.signal-text@b6385c: |-
    Die **Gegenwürfel** stehen oben. {brief.opponent}

    Beide würfeln. {brief.signal}
  words/verge.aid.amplify@20e055: "Verstärken"
  words/verge.aid.amplify-text@3095d8: |-
    {brief.amplify}

    {brief.amplify-limits} {brief.conflict-order}
  words/verge.aid.outcome@69c27b: "Entscheiden"
  words/verge.aid.outcome-text@bffece: |-
    {brief.winner} {brief.winner-tie}

    {brief.narrator} {brief.narrator-tie} {brief.bribe} {brief.bribe-details} {brief.win}
