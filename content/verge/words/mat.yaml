# The dice mat.
words:
  verge.mat.title: Signal and noise
  verge.mat.note: The longer line wins. The higher face narrates.
  verge.mat.player: Player
  verge.mat.player-text: "{brief.pool} {brief.helpers}"
  verge.mat.opponent: Opponent
  verge.mat.opponent-text: "{brief.opposition}"
  verge.mat.signal: Signal
  verge.mat.noise: Noise
  verge.mat.amplifies: Amplifies used
  verge.mat.alt: Each side has a tray for its noise and a row of {count:place} for its signal. The rows lie side by side, along a scale of strength.
  verge.mat.buy: Buy
  verge.mat.buy-text: "{brief.buy-dice} {brief.conflict-order}"
  verge.mat.roll: Roll
  verge.mat.roll-text: "{brief.signal}"
  verge.mat.amplify: Amplify
  verge.mat.amplify-text: "{brief.amplify} {brief.amplify-limits}"
  verge.mat.win: Win
  verge.mat.win-text: "{brief.strength} {brief.winner} {brief.winner-tie}"
  verge.mat.bribe: Bribe
  verge.mat.bribe-text: "{brief.bribe} {brief.bribe-details}"
  verge.mat.narrate: Narrate
  verge.mat.narrate-text: "{brief.frequency} {brief.narrator} {brief.narrator-tie}"
