language: de
translation:
  words/verge.mat.title@a09a9a: "Signal und Rauschen"
  words/verge.mat.note@efb067: |-
    Die längere Reihe gewinnt.
    Die höhere Zahl erzählt.
  words/verge.mat.player@b57f53: "Spieler"
  words/verge.mat.player-text@b584bc: "{brief.pool} {brief.helpers}"
  words/verge.mat.opponent@4448a9: "Gegner"
  words/verge.mat.opponent-text@d4fcc6: "{brief.opposition}"
  words/verge.mat.signal@a090c3: "Signal"
  words/verge.mat.noise@68b92d: "Rauschen"
  words/verge.mat.amplifies@83b342: "Verstärkt"
  words/verge.mat.alt@0b0ed2: "Jede Seite hat eine Ablage für ihr Rauschen und eine Reihe mit {count:Feld/Feldern} für ihr Signal. Die Reihen liegen nebeneinander an einer Stärkeskala."
  words/verge.mat.buy@cec497: "Kaufen"
  words/verge.mat.buy-text@b9e44e: "{brief.buy-dice} {brief.conflict-order}"
  words/verge.mat.roll@879df0: "Würfeln"
  words/verge.mat.roll-text@9959a6: "{brief.signal}"
  words/verge.mat.amplify@20e055: "Verstärken"
  words/verge.mat.amplify-text@3cb281: "{brief.amplify} {brief.amplify-limits}"
  words/verge.mat.win@877d96: "Gewinnen"
  words/verge.mat.win-text@b047d4: "{brief.strength} {brief.winner} {brief.winner-tie}"
  words/verge.mat.bribe@32f87e: "Bestechen"
  words/verge.mat.bribe-text@c54e3d: "{brief.bribe} {brief.bribe-details}"
  words/verge.mat.narrate@4a5e2f: "Erzählen"
  words/verge.mat.narrate-text@baf7e7: "{brief.frequency} {brief.narrator} {brief.narrator-tie}"
