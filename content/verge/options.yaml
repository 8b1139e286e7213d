# Every number and switch of Verge. A pack, a saved game or a request may change any of them.
options:
  - id: verge.starting-marks
    title: Starting marks
    text: How many bangs a new node or edge is written with.
    value: 1
    minimum: 1
    maximum: 5
    source: book
    rule: verge.new-nodes

  - id: verge.extra-edges
    title: Extra edges
    text: Edges drawn on a Load turn, besides the one that ties in the new node.
    value: 1
    minimum: 0
    maximum: 4
    source: book
    rule: verge.load-turn

  - id: verge.marks-per-turn
    title: Bangs a turn
    text: How many bangs each seat gives to others’ work on a Load turn.
    value: 3
    minimum: 0
    maximum: 10
    source: book
    rule: verge.bangs

  - id: verge.use-points
    title: Vote with points
    text: In Load, spend points on bangs and drains instead of placing a fixed number of bangs.
    value: false
    source: book
    rule: verge.points

  - id: verge.points-per-turn
    title: Points a turn
    text: Points to spend on a Load turn, when the table votes with points.
    value: 4
    minimum: 0
    maximum: 20
    source: book
    rule: verge.points

  - id: verge.bang-points
    title: Points for a bang
    text: What one bang costs in points.
    value: 1
    minimum: 1
    maximum: 10
    source: book
    rule: verge.points

  - id: verge.drain-points
    title: Points for a drain
    text: What one drain costs in points.
    value: 2
    minimum: 1
    maximum: 10
    source: book
    rule: verge.points

  - id: verge.people-rounds
    title: People rounds
    text: How many times the People step goes round the table.
    value: 2
    minimum: 1
    maximum: 4
    source: book
    rule: verge.people

  - id: verge.extra-people-rounds
    title: Optional People rounds
    text: Further People rounds that the table may add if the sheet has room.
    value: 1
    minimum: 0
    maximum: 3
    source: book
    rule: verge.people

  - id: verge.cash-out-counts
    title: Cash-out counts
    text: Whether cash-out counts the power of your work, or only its bangs.
    value: power
    choices: [power, bangs]
    source: house
    rule: verge.cash-out-total

  - id: verge.cash-out-rate
    title: Cash-out rate
    text: Tokens for each point that cash-out counts.
    value: 1
    minimum: 0
    maximum: 10
    source: book
    rule: verge.cash-out

  - id: verge.income
    title: Income
    text: Tokens collected at the start of each turn of Run.
    value: 3
    minimum: 0
    maximum: 100
    source: book
    rule: verge.income

  - id: verge.weaken-uncontrolled
    title: Weaken anything
    text: Let a player weaken a node or edge that she does not control.
    value: false
    source: book
    rule: verge.weaken

  - id: verge.min-pool
    title: Smallest pool
    text: The fewest dice that the focus player ever rolls.
    value: 1
    minimum: 1
    maximum: 20
    source: house
    rule: verge.pool-details

  - id: verge.min-opposing-dice
    title: Least opposition
    text: The fewest opposing dice that any effect brings.
    value: 1
    minimum: 1
    maximum: 20
    source: house
    rule: verge.opposing-dice

  - id: verge.die-price
    title: Price of a die
    text: Tokens for each extra die bought before the roll.
    value: 1
    minimum: 0
    maximum: 100
    source: house
    rule: verge.buy-dice

  - id: verge.max-bought-dice
    title: Most dice bought
    text: How many extra dice each side may buy.
    value: 3
    minimum: 0
    maximum: 20
    source: house
    rule: verge.buy-dice

  - id: verge.amplify-price
    title: Price of amplifying
    text: Tokens for each reroll of the noise.
    value: 2
    minimum: 0
    maximum: 100
    source: house
    rule: verge.amplify-limits

  - id: verge.max-amplifies
    title: Most amplifications
    text: How many times each side may amplify in one conflict.
    value: 3
    minimum: 0
    maximum: 10
    source: house
    rule: verge.amplify-limits

  - id: verge.strengthen-marks
    title: Marks for strengthening
    text: How many bangs a successful strengthening writes.
    value: 1
    minimum: 1
    maximum: 5
    source: house
    rule: verge.win

  - id: verge.mark-price
    title: Price of a mark
    text: Tokens for each mark written by weakening or creating.
    value: 1
    minimum: 0
    maximum: 100
    source: house
    rule: verge.price

  - id: verge.control-price
    title: Price of control
    text: Tokens to take control of a node, paid after the win.
    value: 1
    minimum: 0
    maximum: 100
    source: house
    rule: verge.price

  - id: verge.strengthen-price
    title: Price of strengthening
    text: Tokens for each point of the target’s value, to strengthen it.
    value: 1
    minimum: 0
    maximum: 100
    source: house
    rule: verge.price

  - id: verge.destroy-price
    title: Price of destroying
    text: Tokens to destroy a node, paid after the win.
    value: 1
    minimum: 0
    maximum: 100
    source: house
    rule: verge.price

  - id: verge.goals-per-scene
    title: Goals in a scene
    text: How many goals a scene may hold, won or lost.
    value: 1
    minimum: 1
    maximum: 100
    source: house
    rule: verge.scene-details
