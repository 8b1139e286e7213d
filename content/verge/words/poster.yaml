words:
  verge.poster.untitled: The network
  verge.poster.kind.technology: Technology
  verge.poster.kind.ideology: Ideology
  verge.poster.kind.organization: Organization
  verge.poster.kind.person: Person
  verge.poster.kind.place: Place
  verge.poster.kind.thing: Thing

  # On a node. The player's name is set in bold.
  verge.poster.played-by: Played by {player}
  verge.poster.held-by: Held by {player}

  # The seats
  verge.poster.gm: Game master
  verge.poster.plays: Plays {character}
  verge.poster.tokens: Tokens

  # The legend
  verge.poster.circled: A circled node is a **character**
  verge.poster.arrow: Read an **edge** along its arrow
  verge.poster.inks: Colour, symbol and dash show **who made it**
  verge.poster.inks-run: Colour and symbol show **who holds a node**
  verge.poster.unheld: A node that names no holder is the GM’s

  # The blank poster
  verge.poster.blank.title: "{game}: blank network"
  verge.poster.blank.world: World
  verge.poster.blank.date: Date
  verge.poster.blank.name: Name
  verge.poster.blank.plays: Plays
  verge.poster.blank.marks: Marks
  verge.poster.blank.load: "Load: on your turn, add"
  verge.poster.blank.turn: "a node{edges|0=/, # edge/, # edges}{marks|0=/, # bang/, # bangs}"
  verge.poster.blank.turn-in-points: "a node{edges|0=/, # edge/, # edges}{marks|0=/, # point/, # points}"
  verge.poster.blank.check: Load check
  verge.poster.blank.cash-out: Cash out
  verge.poster.blank.link: Link
  verge.poster.blank.run: Run

  # What changed on the last evening. A flag is one short word, on a node or beside a verb.
  verge.poster.flag.new: New
  verge.poster.flag.taken: Taken
  verge.poster.flag.renamed: Renamed
  verge.poster.flag.played: Played
  verge.poster.flag.marked: Changed
  verge.poster.flag.stronger: Stronger
  verge.poster.flag.weaker: Weaker
  verge.poster.flag.lost: Lost
  verge.poster.last-evening: Last evening
  verge.poster.flagged: "{evening}: flags show what changed."
  verge.poster.flagged-gone: "{evening}: flags show what changed. Destroyed: {gone}."
  verge.poster.flagged-many: "{evening}: flags show what changed. {count|# thing was/# things were} destroyed."
  verge.poster.next: Next turn

  # Read out in place of a node or an edge
  verge.poster.spoken.scores: "{what}: power {power}, value {value}."
  verge.poster.spoken.by: Made by {player}.
  verge.poster.spoken.played: Played by {player}.
  verge.poster.spoken.held: Held by {player}.
  verge.poster.spoken.flag: "Last evening: {flag}."
