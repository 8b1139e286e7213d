# The reference’s tables and drawings, and the table of hits on the sheets.
words:
  edgerunner.figures.eyes: Eyes repossessed from a sniper
  edgerunner.figures.forearms: Twitch-fibre forearms
  edgerunner.figures.manner: An accountant’s bedside manner
  edgerunner.figures.aspect: Aspect
  edgerunner.figures.effect: Effect
  edgerunner.figures.constraint: Constraint
  edgerunner.figures.stress: Stress
  edgerunner.figures.paid: "{working}, paid in {track}"
  edgerunner.figures.card: "A card says what the upgrade does, when it is **in use**, and at its foot what each use costs. Count the bare dice there, without skill or boost."
  edgerunner.figures.card-alt: "The card for {aspect}: {effect}. Its foot says how the hit is found, and how likely one is."
  edgerunner.figures.does: What it does
  edgerunner.figures.example: "Such as: {line}"
  edgerunner.figures.base-stress: Base stress
  edgerunner.figures.in-use: In use
  edgerunner.figures.ours: "{when} (house ruling: {rulings})"
  edgerunner.figures.means: What it means
  edgerunner.figures.typed: For example
  edgerunner.figures.examples: Worked examples
  edgerunner.figures.hit: Hit {size}
  edgerunner.figures.hit-self: "stress {stress} + dice {dice}:"
  edgerunner.figures.hit-opponent: "stress {stress} − dice {dice}:"
  edgerunner.figures.odds-corner: stress
  edgerunner.figures.odds: Per cent chance of a hit this large, whoever rolls.
  edgerunner.figures.absorb: "A sniper with {paying_track} {rating} and a clean track has a threshold of {threshold}. Her eyes hit her for {hit}:\n\n- If she does nothing, {bare}.\n- With a {slot} consequence, {slotted}.\n- With one invoke, {invoked}."
  edgerunner.figures.left: "{box|out=she is taken out/0=nothing is left/she marks box #}"
  edgerunner.figures.first-hit: A hit of {hit}
  edgerunner.figures.second-hit: Then another
  edgerunner.figures.marking: Box {hit} is taken, so a second hit of {hit} climbs to box {next}.
  edgerunner.figures.marking-alt: Two tracks. The first is marked up to box {hit}, and the second up to box {next}.
  edgerunner.figures.dice-alt: A bar chart of the chance of each total. {chances}.
  edgerunner.figures.ladder-corner: with a skill of
  edgerunner.figures.ladder: The chance, in per cent, of reaching a rung or better.
  edgerunner.figures.own-dice: Own dice
  edgerunner.figures.their-dice: Opponent’s
  edgerunner.figures.chance: Hit chance
  edgerunner.figures.stress-of: Stress {stress}
  edgerunner.figures.dice: dice {dice}
  edgerunner.figures.boost: boost
  edgerunner.figures.invoke: invoke
  edgerunner.figures.its-stress: upgrade’s stress
  edgerunner.figures.the-hit: hit
  edgerunner.figures.slot: "{slot} consequence"
  edgerunner.figures.rest: to mark
  edgerunner.figures.sum-alt: "{terms}: {name} {value}."
  edgerunner.figures.track-alt: "{track}: {box|0=no box is marked/marked up to box #}{limited|on=, with a threshold of {threshold}/off=}."
