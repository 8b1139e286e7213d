# The example conflict. The story says only what is tried: what comes of it is the engine's.
words:
  edgerunner.example.stale: "*This example is played by the usual rules, and your table has changed some of them.*"
  edgerunner.example.illegal: "*Your table’s rules do not allow this crew’s upgrades, so the example cannot be played.*"
  edgerunner.example.who: Who
  edgerunner.example.rolls: Rolls
  edgerunner.example.thresholds: Thresholds
  edgerunner.example.points: Fate points
  edgerunner.example.exchange: "Exchange {number}. {title}"
  edgerunner.example.placed: Lights out
  edgerunner.example.wound: Ears full of bees
  edgerunner.example.maneuver: A maneuver
  edgerunner.example.maneuver-story: Pim’s player speaks first, so Pim goes first. Every lamp in the vault hangs off one cable, and Pim has a pair of snips. The aspect to place is *{aspect}*.
  edgerunner.example.maneuver-result: "The roll gives {shifts:shift}, so it is placed, with {free:free invoke} for the crew."
  edgerunner.example.attack: An attack
  edgerunner.example.attack-story: The referee takes the next turn. The bailiff swings his baton at the largest shadow, which is Bruno, and aims at his {track}. Bruno does not roll.
  edgerunner.example.compel: A compel
  edgerunner.example.compel-story: Bruno’s player declares a punch. Before the roll, the referee holds out a fate point for *{aspect}*. “That’s Anton. You went to his wedding.” Bruno lowers his fist, and asks after the twins.
  edgerunner.example.compel-result: He accepts, so he takes the point and loses the action. Everyone has now had a turn.
  edgerunner.example.compel-before: fate points
  edgerunner.example.compel-gain: compel
  edgerunner.example.compel-after: in hand
  edgerunner.example.upgrade: An upgrade, and an invoke
  edgerunner.example.upgrade-story: This time Bruno speaks first. “Sorry, Anton.” It is an attack, so *{upgrade}* adds its boost whether he likes it or not.
  edgerunner.example.invoked: He sees the dice, and invokes *{aspect}*, {free|on=which is free/off=for a fate point}.
  edgerunner.example.bill: The bill
  edgerunner.example.bill-story: The arms enjoyed that. The same dice, without skill, boost or invoke, are added to the upgrade’s stress.
  edgerunner.example.blow: The blow lands
  edgerunner.example.blow-story: The bailiff is a goon, with only one track and one consequence.
  edgerunner.example.hit: The hit is {size}, against a threshold of {threshold}.
  edgerunner.example.consequence: "He takes a consequence, *{aspect}*, which absorbs {shifts} and clears {when}."
  edgerunner.example.spent: He spends {count:invoke} on it.
  edgerunner.example.marked: "{box|0=Nothing is left to mark./He marks up to box #, and stays in.}"
  edgerunner.example.out: All that he could spend would not be enough, so he is **taken out**.
  edgerunner.example.won: Bruno’s player says what becomes of the bailiff, in keeping with a punch. Anton sleeps it off under a shelf of kidneys, with Bruno’s coat for a pillow. When the scene ends, all stress clears, and *{aspect}* goes with it.
  edgerunner.example.unfinished: The conflict goes on from there.
