# A pack: your table's own content. Keep the parts that you want and delete the rest, then:
#   neonpress check THIS-FILE         finds every mistake
#   neonpress build --pack THIS-FILE  prints the kit with it; other commands take --pack too
# An entry with a new id (or name) is added. One with the id of a built-in entry replaces it.

# To change a table option, give only its id and value. Every page that shows it follows.
options:
  - {id: verge.income, value: 4}

# {income} is replaced by that option's value. Find ids with: neonpress rule WORD
rules:
  - id: verge.last-call
    chapter: verge.chapter.run
    title: Last call
    text: On the last turn of the evening, each player takes another {income:token}.
    related: [verge.income]

ideas:
  - {name: Tide-Powered Courts, kind: technology}

verbs:
  - {verb: moonlights for, class: dynamic, subjects: [person], objects: [organization]}

# Printed with the idea tables. Draw from it with: neonpress ideas rumours --pack THIS-FILE
lists:
  - name: Rumours
    note: Roll whenever someone buys a round.
    entries:
      - The harbour master sold the same berth twice.
      - Last night’s blackout was a rehearsal.
      - Somebody is buying up old fingerprints.

# By section, ids or names. Also verbs, prompts, skills, upgrades (the starter deck) and networks.
remove:
  ideas: [Reincarnated Elvis]

skills:
  - {name: Diving}

# An effect needs the sentence for its card and its base stress: a number, or a parameter's name.
# Try it with: neonpress price "reroll 2 dice of Stealth" --pack THIS-FILE
effects:
  - id: reroll
    title: Reroll dice
    text: Roll some of the dice again, and keep the new faces.
    parameters:
      - {name: dice, type: number, minimum: 2, maximum: 4}
      - {name: skill, type: skill}
    sentence: Reroll {dice} dice of {skill}
    base_stress: dice
    in_use: Every time you roll the dice again

# Print with it by adding: --theme amber
themes:
  - id: amber
    ink: "#20160a"
    muted: "#6b5c48"
    line: "#c9bfae"
    accent: "#b45309"
    accent_tint: "#fdf1e2"
    second: "#0f6b63"
    second_tint: "#e4f4f2"
    seats: ["#000000", "#0072b2", "#d55e00", "#009e73", "#cc79a7"]
    # A .ttf file beside this one, or an installed family. Add bold and italic if they are not found.
    # fonts: {heading: Orbitron-Bold.ttf, body: DejaVu Serif}
    # A picture beside this file, in place of the drawn art on a category's cards.
    # motifs: {bionics: chrome.jpg}
