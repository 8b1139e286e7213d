# The cards of extras, goons, mobs and factions.
words:
  edgerunner.cast.blank: Blank cards for the supporting cast
  edgerunner.cast.name: Name
  edgerunner.cast.level: Level
  edgerunner.cast.level-alt: "{kind} of level {level}"
  edgerunner.cast.stress: Stress
  edgerunner.cast.leverage: Leverage
  edgerunner.cast.prestige: Prestige
  edgerunner.cast.disposition: Disposition
  edgerunner.cast.focus: Focus
  edgerunner.cast.influence: Influence
  edgerunner.cast.consequence: consequence
  edgerunner.cast.played-by: Run by {player}
  edgerunner.cast.upgrade: "{aspect}: {effect}. Stress {stress}."
  edgerunner.cast.track-alt: "{track}: threshold {threshold}. {count|0=No box is marked/Box {marked} is marked/Boxes {marked} are marked}."
  edgerunner.cast.slot-alt: "{slot}: absorbs {shifts}."
  edgerunner.cast.taken-out: Taken out
  edgerunner.cast.copy: "{name} #{number}"
  edgerunner.cast.wound: "{aspect} (clears {when})"
  edgerunner.cast.lent: "{slot}: {wound}"
