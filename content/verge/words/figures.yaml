# The drawings of the aids and the reference. An `alt` is read out in place of its drawing.
words:
  verge.figures.node.leasing: Memory Leasing
  verge.figures.node.halcyon: Halcyon Mutual
  verge.figures.node.debt: Debt Is Holy
  verge.figures.node.static: Brother Static
  verge.figures.node.juno: Juno Okafor
  verge.figures.node.vesper: Vesper Quill
  verge.figures.verb.sells: sells
  verge.figures.verb.funds: funds
  verge.figures.verb.owes: owes
  verge.figures.verb.trusts: trusts
  verge.figures.verb.fears: fears
  verge.figures.verb.hunts: hunts
  verge.figures.verb.doubts: doubts
  verge.figures.edge-alt: "{tail} {verb} {head}, power {n}."
  verge.figures.node-alt: "{name} has power {power} and value {value}."

  verge.figures.network: "Read along an arrow: *Juno Okafor owes Halcyon Mutual.* The circle makes Juno a player’s character. The token on Brother Static shows that a player controls him."
  verge.figures.network-alt: A network of nodes and arrows. Juno Okafor is circled, and a token lies on {held}. {nodes} {edges}
  verge.figures.scores: power {power} · value {value}
  verge.figures.inward: "hunts: go ahead"
  verge.figures.outward: "adores: ask first"
  verge.figures.complication-alt: "A solid arrow, “hunts”, points from Vesper Quill at Juno Okafor, a circled character: go ahead. A dotted arrow, “adores”, points from Juno at Vesper: ask first."
  verge.figures.stale: This shows the usual rule. Your table has its own.
  verge.figures.own-power: her power
  verge.figures.edge-power: the edge
  verge.figures.helper-power: his power
  verge.figures.pool: Juno rolls **{willing:die/dice}** if he is willing, and {forced} if he is not.{raised|on= No pool is smaller than {min_pool}./off=}
  verge.figures.pool-alt: Brother Static trusts Juno Okafor. Her power gives {own:die/dice}, the edge {edge} and his power {helper}.

  verge.figures.signal-label: Signal
  verge.figures.noise-label: Noise
  verge.figures.roll-alt: "{name}: the signal is {signal}{count|0=/; the noise is {noise}}."
  verge.figures.roll: A roll
  verge.figures.signal: "{brief.strength} {brief.frequency} This roll has strength {strength} and frequency {frequency}."
  verge.figures.before: Before
  verge.figures.after: After
  verge.figures.amplify: The noise is rerolled, and strength goes from {before} to **{after}**.
  verge.figures.player: Player
  verge.figures.opponent: Opponent
  verge.figures.conflict: "Strength {mine} to {theirs}: **{winner|player=the player wins/opponent=the opponent wins}**, by a margin of {margin}. Frequency {my_face} to {their_face}: **{narrator|player=the player narrates/opponent=the opponent narrates}**."

  verge.figures.phase-alt: "{name}: {gist}."
  verge.figures.compile: Compile
  verge.figures.compile.gist: agree on genre, tone, limits
  verge.figures.compile.word: agree
  verge.figures.load: Load
  verge.figures.load.gist: draw the world
  verge.figures.load.word: draw
  verge.figures.link: Link
  verge.figures.link.gist: bid for characters
  verge.figures.link.word: bid
  verge.figures.run: Run
  verge.figures.run.gist: play scenes, roll dice
  verge.figures.run.word: play

  verge.figures.seat.1: Ada
  verge.figures.seat.2: Bo
  verge.figures.seat.3: Cy
  verge.figures.seat.4: Dee
  verge.figures.step: Step {number}
  verge.figures.order-alt: In step {number}, the order is {seats}.
  verge.figures.step-alt: "{title}. {text} For example, {example}. {turn}."
  verge.figures.ruled: "**{title}.** {rule}"
  verge.figures.turn: "{light|on=Node only/off=Full turn}{rounds|1=/, # rounds}"
  verge.figures.example.technology: "“Memory Leasing”"
  verge.figures.example.ideology: "“Debt Is Holy”"
  verge.figures.example.organization: "“Halcyon Mutual”"
  verge.figures.example.person: "“Juno Okafor”"
  verge.figures.example.place: "“The Night Ferry”"
  verge.figures.example.thing: "“The Lost Ledger”"
  verge.figures.example.any: "“The Lost Ledger”"
