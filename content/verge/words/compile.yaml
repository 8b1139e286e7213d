# The Compile worksheet.
words:
  verge.compile.title: Compile
  verge.compile.note: Agree on a little, and let the network decide the rest.
  verge.compile.game: Game
  verge.compile.date: Date
  verge.compile.table: The table
  verge.compile.name: Name, clockwise
  verge.compile.pen: Pen
  verge.compile.gm: GM
  verge.compile.paper: "{brief.paper}"
  verge.compile.pens: "{brief.pens}"
  verge.compile.dice: "{brief.dice}"
  verge.compile.tokens: "{brief.tokens}"
  verge.compile.genre: Genre
  verge.compile.genre-text: "{brief.genre}"
  verge.compile.tone: Tone
  verge.compile.tone-text: "{brief.tone} Mark any line you care about."
  verge.compile.tone.1.low: Bleak
  verge.compile.tone.1.high: Playful
  verge.compile.tone.2.low: Chases
  verge.compile.tone.2.high: Intrigue
  verge.compile.tone.3.low: Street
  verge.compile.tone.3.high: Boardroom
  verge.compile.tone.4.low: Cold
  verge.compile.tone.4.high: Tender
  verge.compile.themes: Themes
  verge.compile.themes-text: "{brief.themes}"
  verge.compile.limits: Limits
  verge.compile.limits-text: "{brief.limits}"
  verge.compile.never: Never
  verge.compile.never-text: Stays out of the story.
  verge.compile.off-screen: Off screen
  verge.compile.off-screen-text: Happens, but we fade out.
  verge.compile.time-out: Time out
  verge.compile.time-out-text: How anyone can change course.
