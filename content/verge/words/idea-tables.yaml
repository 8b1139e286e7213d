# The idea and verb tables.
words:
  verge.idea-tables.title: Idea and verb tables
  verge.idea-tables.folio: Idea tables
  verge.idea-tables.technology: Technologies
  verge.idea-tables.technology-note: Who got rich from it, and who can no longer refuse it?
  verge.idea-tables.ideology: Ideologies
  verge.idea-tables.ideology-note: Who would die for it, and who only says so?
  verge.idea-tables.organization: Organizations
  verge.idea-tables.organization-note: What does it want, and who is in the way?
  verge.idea-tables.person: People
  verge.idea-tables.person-note: Take the name, the hook or both.
  verge.idea-tables.place: Places
  verge.idea-tables.place-note: Stage a scene there, or name it for the people who live in it.
  verge.idea-tables.thing: Things
  verge.idea-tables.thing-note: Who has it now, and who had it last?
  verge.idea-tables.twists: Twists
  verge.idea-tables.twists-note: Something that happens, or a trait to give a node.
  verge.idea-tables.stative: Stative verbs
  verge.idea-tables.stative-note: How things stand. These make the best edges.
  verge.idea-tables.deeds: Dynamic and past verbs
  verge.idea-tables.deeds-note: What is being done, or was.
  verge.idea-tables.complication: Complications
  verge.idea-tables.complication-note: For Link. Trouble for a neighbour’s character.
  verge.idea-tables.camera: The camera
  verge.idea-tables.camera-note: For Run. Roll when the talk is all nodes and dice.
  verge.idea-tables.own: Your own lists
  verge.idea-tables.own-note: Roll when the story needs a push.
  verge.idea-tables.list.situation: Situations
  verge.idea-tables.list.quality: Qualities
  verge.idea-tables.list.dynamic: Dynamic
  verge.idea-tables.list.past: Past
  verge.idea-tables.list.complication: Trouble
  verge.idea-tables.list.camera: Shots
  # A group of verbs, by its id. A pack's own group prints as it is written.
  verge.idea-tables.group: "{group|emotion=emotion/desire=desire/ownership=ownership/belief=belief/recognition=recognition/components=components/perception=perception/ties=ties/#}"
  verge.idea-tables.other: other
  verge.idea-tables.or: or
  verge.idea-tables.then: then
  verge.idea-tables.lead-alt: The column for a roll of {key}.
  verge.idea-tables.how: "{lead|on=Roll for the column, then/off=Roll} {dice|1=one die/2=two dice/a die for each number} for the line.{long|on= This table has more than one page./off=}{gaps|on= Not listed? Roll all the dice again./off=}"
  verge.idea-tables.shared: "Two lines for your roll? Roll one more die: 1–3 is a, 4–6 is b."
  verge.idea-tables.from-book: • From the rulebook.
  verge.idea-tables.example: "{count|Roll one die:/Roll # dice and read them left to right:}"
  verge.idea-tables.example-alt: Dice that show {faces}.
