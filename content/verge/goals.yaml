# The six effects that a scene goal is made of. The book names them and leaves their dice blank:
# `opposed_by` and `price` are house rulings. Each price is an option, so a table can change it.
goals:
  - id: control
    title: Take control
    needs: A node that is nobody’s character.
    result: The node is yours until someone takes it.
    opposed_by: value
    price: {option: control-price, per: effect}
    rule: verge.control
    source: house

  - id: strengthen
    title: Strengthen
    needs: A node or edge under your control.
    result: Add {strengthen_marks:bang} to it.
    opposed_by: power
    price: {option: strengthen-price, per: value}
    rule: verge.strengthen
    source: house

  - id: weaken
    title: Weaken
    needs: A node or edge under your control.
    result: Add a drain for each point of your margin, at least one.
    opposed_by: value
    price: {option: mark-price, per: mark}
    rule: verge.weaken
    source: house

  - id: create-node
    title: Create a node
    needs: A node that you control, to join it to.
    result: Write the node and its edge, with {starting_marks:bang} each.
    opposed_by: power
    price: {option: mark-price, per: mark}
    rule: verge.create-node
    source: house

  - id: create-edge
    title: Create an edge
    needs: Two nodes that you control.
    result: Draw the edge, with its verb and {starting_marks:bang}.
    opposed_by: power
    price: {option: mark-price, per: mark}
    rule: verge.create-edge
    source: house

  - id: destroy
    title: Destroy
    needs: A node with no power left.
    result: Strike out the node and all its edges.
    opposed_by: value
    price: {option: destroy-price, per: effect}
    rule: verge.destroy
    source: house
