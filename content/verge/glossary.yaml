glossary:
  - id: verge.term.ai
    title: AI
    source: book
    text: "A made mind: usually software, awake and with a will of its own. It counts as a person."
    related: [verge.people]
    keywords: [artificial intelligence]
  - id: verge.term.ally
    title: Ally
    source: book
    text: A willing person who helps your roll with their own power and that of your edge to them.
    related: [verge.helpers]
    keywords: [helper]
  - id: verge.term.amplify
    title: Amplify
    source: author
    text: To reroll your noise in the hope of more matches.
    related: [verge.amplify]
    keywords: [reroll]
  - id: verge.term.bang
    title: Bang
    source: book
    text: The mark **!**, which adds one to both power and value.
    related: [verge.marks, verge.bangs]
    keywords: [power bang, exclamation]
  - id: verge.term.bribe
    title: Bribe
    source: author
    text: Tokens that the loser of a conflict offers the winner.
    related: [verge.bribe]
    keywords: [deal]
  - id: verge.term.camera
    title: Camera
    source: book
    text: The imaginary lens through which you describe a scene.
    related: [verge.camera]
    keywords: [shot]
  - id: verge.term.cash-out
    title: Cash out
    source: book
    text: To turn the power of your creations into tokens when Load ends.
    related: [verge.cash-out]
    keywords: [payout]
  - id: verge.term.character
    title: Character
    source: book
    text: A circled person on the network, played by one player.
    related: [verge.characters]
    keywords: [PC]
  - id: verge.term.compile-phase
    title: Compile phase
    source: book
    text: "The first of four: getting people, materials and expectations together."
    related: [verge.phases]
    keywords: [setup]
  - id: verge.term.complication
    title: Complication
    source: book
    text: A troublesome edge that a neighbour gives your character in Link.
    related: [verge.complications]
    keywords: [trouble]
  - id: verge.term.control
    title: Control
    source: book
    text: The right to change a node and to say whom it helps.
    related: [verge.control]
    keywords: [controller]
  - id: verge.term.dice
    title: Dice
    source: book
    text: Always the ordinary kind, with six sides.
    related: [verge.dice]
    keywords: [die, d6]
  - id: verge.term.dice-pool
    title: Dice pool
    source: book
    text: The dice you have gathered and are about to throw.
    related: [verge.pool]
    keywords: [handful]
  - id: verge.term.drain
    title: Drain
    source: author
    text: The mark **?**, which takes one from power and adds one to value.
    related: [verge.drain]
    keywords: [X, question mark]
  - id: verge.term.edge
    title: Edge
    source: book
    text: An arrow with a verb on it, saying how one node stands to another.
    related: [verge.edges]
    keywords: [relationship]
  - id: verge.term.fade-to-black
    title: Fade to black
    source: book
    text: To let something happen off screen, most often for a player’s comfort.
    related: [verge.limits]
    keywords: [veil, safety]
  - id: verge.term.focus-player
    title: Focus player
    source: book
    text: The one whose turn it is in Run.
    related: [verge.turns]
    keywords: [spotlight]
  - id: verge.term.frequency
    title: Frequency
    source: book
    text: The face that a signal’s dice show. It decides who narrates.
    related: [verge.frequency]
    keywords: [face]
  - id: verge.term.gm
    title: Game master (GM)
    source: book
    text: The one who paces the scenes, turns goals into effects and plays all that no player controls.
    related: [verge.pacing]
    keywords: [referee]
  - id: verge.term.genre
    title: Genre
    source: book
    text: The family of stories yours belongs to, with the habits that come with it.
    related: [verge.genre]
    keywords: [setting]
  - id: verge.term.ideology
    title: Ideology
    source: book
    text: "A node for a system of belief: a faith, a philosophy, a politics."
    related: [verge.ideologies]
    keywords: [belief]
  - id: verge.term.link-phase
    title: Link phase
    source: book
    text: "The third of four: buying characters and complicating them."
    related: [verge.link]
    keywords: [auction]
  - id: verge.term.load-phase
    title: Load phase
    source: book
    text: "The second of four: drawing the network."
    related: [verge.load]
    keywords: [world building]
  - id: verge.term.margin
    title: Margin
    source: house
    text: The winner’s strength less the loser’s.
    related: [verge.winner-tie]
    keywords: [difference]
  - id: verge.term.network
    title: Network
    source: book
    text: The shared drawing of nodes and edges that holds all that matters in your world.
    related: [verge.network]
    keywords: [map]
  - id: verge.term.node
    title: Node
    source: book
    text: Anything with a name on the network.
    related: [verge.nodes]
    keywords: [element]
  - id: verge.term.noise
    title: Noise
    source: book
    text: The dice of a roll that are not in its signal.
    related: [verge.signal]
    keywords: [leftover dice]
  - id: verge.term.opponent
    title: Opponent
    source: house
    text: "Whoever rolls the opposing dice: another player, or the GM."
    related: [verge.opponent]
    keywords: [defender]
  - id: verge.term.organization
    title: Organization
    source: book
    text: A node for many people taken together, with leaders or without.
    related: [verge.organizations]
    keywords: [organisation, group]
  - id: verge.term.person
    title: Person
    source: book
    text: A node for one thinking being, born, built or otherwise.
    related: [verge.people]
    keywords: [NPC]
  - id: verge.term.player
    title: Player
    source: book
    text: Any of the real people round the table.
    related: [verge.friends]
    keywords: [seat]
  - id: verge.term.points
    title: Points
    source: book
    text: "An optional budget for marks in Load: {points_per_turn} for each full turn, with a bang at {bang_points} and a drain at {drain_points}."
    related: [verge.points]
    keywords: [budget]
  - id: verge.term.power
    title: Power
    source: book
    text: "Bangs less drains: how much a node or edge can do."
    related: [verge.power]
    keywords: [score]
  - id: verge.term.reserve
    title: Reserve
    source: book
    text: The lowest bid allowed for a character, equal to their power.
    related: [verge.reserve]
    keywords: [minimum bid]
  - id: verge.term.run-phase
    title: Run phase
    source: book
    text: "The last of four: playing your characters, scene by scene."
    related: [verge.turns]
    keywords: [play]
  - id: verge.term.scene-goal
    title: Scene goal
    source: book
    text: What the focus player wants from a scene, big enough to change the network.
    related: [verge.scene-goal]
    keywords: [stakes]
  - id: verge.term.signal
    title: Signal
    source: book
    text: The set of matching dice that you keep from a roll.
    related: [verge.signal]
    keywords: [matches]
  - id: verge.term.strength
    title: Strength
    source: book
    text: How many dice a signal has. More is better.
    related: [verge.strength]
    keywords: [matches]
  - id: verge.term.technology
    title: Technology
    source: book
    text: A node for an invention or a science large enough to shape society.
    related: [verge.technologies]
    keywords: [tech]
  - id: verge.term.theme
    title: Theme
    source: book
    text: The question or claim that a story keeps coming back to.
    related: [verge.themes]
    keywords: [message]
  - id: verge.term.token
    title: Token
    source: book
    text: One piece of the game’s money, commonly a poker chip.
    related: [verge.tokens]
    keywords: [chip]
  - id: verge.term.tone
    title: Tone
    source: book
    text: The mood you are aiming for, from farce to funeral.
    related: [verge.tone]
    keywords: [mood]
  - id: verge.term.tool
    title: Tool
    source: book
    text: A thing, or an unwilling person, that adds its power to your roll.
    related: [verge.helpers]
    keywords: [helper]
  - id: verge.term.value
    title: Value
    source: book
    text: "Bangs plus drains: how much the table cares about a node or edge."
    related: [verge.value]
    keywords: [score]
  - id: verge.term.vote
    title: Vote
    source: book
    text: A mark that you place on somebody’s work during Load.
    related: [verge.bangs]
    keywords: [mark]
