# A character’s sheet, and the blank one.
words:
  edgerunner.sheet.document: Character sheets
  edgerunner.sheet.title: Character sheet
  edgerunner.sheet.played-by: Played by {player}
  edgerunner.sheet.taken-out: "{aside}. Taken out"
  edgerunner.sheet.folio: "{page} of {pages}"
  edgerunner.sheet.continued: "{title}, continued"
  edgerunner.sheet.blank-title: Character sheet
  edgerunner.sheet.blank-lead: Who you are, and what your edge costs.
  edgerunner.sheet.character: Character
  edgerunner.sheet.player: Player
  edgerunner.sheet.names-alt: Lines for the names of the character and the player.
  edgerunner.sheet.picture-alt: A picture of {name}.
  edgerunner.sheet.aspects: Aspects
  edgerunner.sheet.role-aspect: "Role:"
  edgerunner.sheet.style-aspect: "Style:"
  edgerunner.sheet.role: Role
  edgerunner.sheet.notes: Notes
  edgerunner.sheet.notes-alt: Lines for notes.
  edgerunner.sheet.skills: Skills
  edgerunner.sheet.fate-points: Fate points
  edgerunner.sheet.fate-alt: "{held:fate point} in hand."
  edgerunner.sheet.tracks: Stress tracks and thresholds
  edgerunner.sheet.threshold: "Base {base_threshold} + skill {skill}{boost|0=/ + # from {upgrades}}"
  edgerunner.sheet.threshold-blank: Base {base_threshold} + skill {line} + boosts {line}
  edgerunner.sheet.using: "{value} using {skill}"
  edgerunner.sheet.boxes-alt: "{boxes:box/boxes}. {count|0=None is marked/Box {marked} is marked/Boxes {marked} are marked}."
  edgerunner.sheet.consequences: Consequences and what they absorb
  edgerunner.sheet.clears: Clears {when}
  edgerunner.sheet.absorbs-more: Absorbs {boost} more
  edgerunner.sheet.always-there: Always there
  edgerunner.sheet.new-slot: New slot
  edgerunner.sheet.upgrades: Upgrades
  edgerunner.sheet.stress-of: Stress {stress}
  edgerunner.sheet.hit-chance: hit chance
  edgerunner.sheet.chance-out: taken out
  edgerunner.sheet.key: "Taken out: the chance from one use and any hits it sets off, with no boxes marked and nothing spent."
  edgerunner.sheet.blank-alt: Lines for an upgrade’s aspect, effect, constraints and stress, and a grid for its hits.
  edgerunner.sheet.aspect: Aspect
  edgerunner.sheet.owner: Owner
  edgerunner.sheet.effect: Effect
  edgerunner.sheet.stress: Stress
  edgerunner.sheet.working: Working
  edgerunner.sheet.track: Track
  edgerunner.sheet.filled: Filled
  edgerunner.sheet.upgrade: Aspect and effect
  edgerunner.sheet.hits: Hit, by the dice
  edgerunner.sheet.own-dice: You roll
  edgerunner.sheet.their-dice: They roll
  edgerunner.sheet.dice-alt: Your own dice from lowest to highest, and an opponent’s from highest to lowest.
