# The table of a goal's effects, and their prices as the rule verge.price states them.
words:
  verge.effects-table.effect: Effect
  verge.effects-table.needs: You need
  verge.effects-table.result: On a win
  verge.effects-table.dice: Opposing dice
  verge.effects-table.price: Price
  verge.effects-table.anything: Any node or edge.
  verge.effects-table.dice.target: "{score|power=The target’s power/value=The target’s value}"
  verge.effects-table.dice.create-node: "{score|power=The power of the node it joins/value=The value of the node it joins}"
  verge.effects-table.dice.create-edge: "{score|power=The power of both ends, added/value=The value of both ends, added}"
  verge.effects-table.price.effect: "{rate|0=Free/# token/# tokens}"
  verge.effects-table.price.mark: "{rate|0=Free/# token a mark/# tokens a mark}"
  verge.effects-table.price.value: "{rate|0=Free/1=The target’s value/# × the target’s value}"
  # These follow the word "costs".
  verge.effects-table.costs.effect: "{rate|0=nothing/# token/# tokens}"
  verge.effects-table.costs.mark: "{rate|0=nothing/# token a mark/# tokens a mark}"
  verge.effects-table.costs.value: "{rate|0=nothing/# token for each point of the target’s value/# tokens for each point of the target’s value}"
