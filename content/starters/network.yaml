# A Verge network, which is also a saved game. Type in your own, then:
#   neonpress check THIS-FILE                 finds every mistake
#   neonpress poster THIS-FILE -o poster.pdf  prints it
# Put "quotes" round marks, and round any name that has a comma, a colon or a # in it.
title: Tidewall
# size: a2

# Optional. `character` is the node that the player plays.
players:
  - {name: Ada, character: Pim, tokens: 12}
  - {name: Bo, character: Old Marrow, tokens: 9}
  - {name: Cy, gm: true}

# Only the name is needed. `by` is who wrote the node, and `controller` who holds it now.
# A `secret` is printed only for the GM.
nodes:
  - {name: Pim, kind: person, marks: "!!?", by: Ada}
  - {name: Old Marrow, kind: person, marks: "!!", by: Bo, secret: He owns Channel Null}
  - {name: Channel Null, kind: organization, marks: "!!!", by: Bo, controller: Ada}
  - {name: Borrowed Faces, kind: technology, marks: "!!", by: Ada}
  - {name: Salvage Piety, kind: ideology, by: Cy}

# Each edge reads as a sentence, along its arrow.
edges:
  - {from: Pim, verb: owes, to: Channel Null, marks: "!!", by: Bo}
  - {from: Old Marrow, verb: distrusts, to: Pim, by: Ada}
  - {from: Channel Null, verb: sells, to: Borrowed Faces, by: Ada}
  - {from: Old Marrow, verb: preaches, to: Salvage Piety, by: Cy}
  - {from: Salvage Piety, verb: forbids, to: Borrowed Faces, by: Bo}

# After each evening of play, change the lists above, and add its story without the "# ":
# evenings:
#   - title: 12 March
#     recap: Pim sold the ledger, and the station went dark.
#     loose end:
#       - Who bought it?
#     opening shot: Rain on an empty quay.
