# The page that each player is handed. What it says of the character is in the game's own file.
words:
  verge.character-briefs.title: Character briefs
  verge.character-briefs.note: "{seated|on={seat} · /off=}Power {power}{counted|on= · {tokens:token}/off=}"
  verge.character-briefs.you: Your character
  verge.character-briefs.role: Who you are
  verge.character-briefs.aim: What you want
  verge.character-briefs.pressure: What presses on you
  verge.character-briefs.opening: Your opening scene
  verge.character-briefs.scene: The camera
  verge.character-briefs.goal: A first goal
  verge.character-briefs.free: This is only a start. Play the scene until you know what you want, and go for that.
  verge.character-briefs.ties: Your edges, as you begin
  verge.character-briefs.edge: Edge
  verge.character-briefs.marks: Marks
  verge.character-briefs.other: At its other end
  verge.character-briefs.power: Power
  verge.character-briefs.value: Value
  verge.character-briefs.played: "{name} ({seat})"
