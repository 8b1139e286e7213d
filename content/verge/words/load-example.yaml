# The example of Load and Link. The engine plays it, and fills in every name and number.
# A round's `story` goes by the first node of its row in the figure.
words:
  verge.load-example.title: Example
  verge.load-example.front: "Load: an example"
  verge.load-example.front-note: Ada, Bo and their GM draw a world.
  verge.load-example.back: "Link: an example"
  verge.load-example.back-note: The same three cash out, and bid.
  verge.load-example.stale: "*Your table has some rules of its own. This example is played by the usual ones.*"
  verge.load-example.seat.ada: Ada
  verge.load-example.seat.bo: Bo
  verge.load-example.seat.gm: The GM

  verge.load-example.story.leasing: "“You can rent your memories,” says Ada, “and miss a payment.” Bo grins: “Then something has to come and fetch them.”"
  verge.load-example.story.debt: The GM went last, so she goes again. “Somebody must hate those printed faces.” Ada wants a church of the creditors, and Bo its heresy. Nobody knows yet what it all means, and nobody needs to. They simply applaud what they hope to see in play.
  verge.load-example.story.halcyon: The other turns go the same way. “Who gets rich on this?”
  verge.load-example.story.juno: Ada writes a courier, deep in debt. Bo likes her a little too much.
  verge.load-example.story.mama: Round again, for the passions. “Her own mother forgets her? Ouch.”
  verge.load-example.story.ledger: "“What has Mama been hiding?” Each adds a missing piece."
  verge.load-example.story.more: Round they go, with ideas of their own.
  verge.load-example.adds: "**{seat}** adds *{node}*."
  verge.load-example.draws: "Edges: {edges}."
  verge.load-example.marks: "Bangs: {things}."
  verge.load-example.times: "{thing}{count|1=/2=, twice/, # times}"
  verge.load-example.grown: "**After {title}.** {edges|0=Each writes in a colour of their own, and anything new starts with {starting_marks:bang}./An edge may join any nodes, but a bang goes only on somebody else’s work.}"
  verge.load-example.finished: "**The finished sheet:** {nodes:node} and {edges:edge}, with the characters circled. Yours will not be so tidy."
  verge.load-example.left-out: "Not shown: {count|# more node or edge/# more nodes and edges}."

  verge.load-example.cash-out: Cashing out
  verge.load-example.cash-out-story: They stand back. “I would watch this,” says Bo. Each counts up the {cash_out_counts|power=power/bangs=bangs}† of all that is in their own ink.
  verge.load-example.paid: "**{seat}:** {nodes} for nodes + {edges} for edges = **{tokens:token}**."
  verge.load-example.auction: The auction
  verge.load-example.auction-story: The GM sits out. Both players want {person}, and it does not matter who wrote the name. “Bid what you like,” says Bo. “You will miss those tokens in your first scene.”
  verge.load-example.opens: "{last|off={seat} has the most tokens, and opens on **{person}** at {tokens}./on={seat} has no rival left, and takes **{person}** at {tokens}.}"
  verge.load-example.bids: "{seat} bids {tokens}."
  verge.load-example.passes: "{seat} passes."
  verge.load-example.wins: "**{seat} pays {price}**, and keeps {left}."
  verge.load-example.complications: Complications
  verge.load-example.complications-story: "“Enjoy your new life,” says Bo. The last buyer starts,† and each arrow points at the other’s character."
  verge.load-example.trouble: "**{seat}** draws *{edge}*."
  verge.load-example.run: Run begins, and {seat} has the first scene.

  verge.load-example.edge: "{tail} {verb} {head}"
  verge.load-example.alt: "{thing}, power {power}."
  verge.load-example.unnamed: a further node
  verge.load-example.undrawn: a further edge
  verge.load-example.node.leasing: Memory Leasing
  verge.load-example.node.drones: Repo Drones
  verge.load-example.node.faces: Printed Faces
  verge.load-example.node.debt: Debt Is Holy
  verge.load-example.node.commons: Nothing Is Owned
  verge.load-example.node.soul: One Face for Life
  verge.load-example.node.halcyon: Halcyon Mutual
  verge.load-example.node.ferry: The Ferry Gang
  verge.load-example.node.office: The Face Office
  verge.load-example.node.juno: Juno Okafor
  verge.load-example.node.static: Brother Static
  verge.load-example.node.vesper: Vesper Quill
  verge.load-example.node.mama: Mama Okafor
  verge.load-example.node.kit: Kit Marlow
  verge.load-example.node.judge: Judge Amsel
  verge.load-example.node.ledger: The Lost Ledger
  verge.load-example.node.mask: A Stolen Face
  verge.load-example.node.court: The Sunken Court
  verge.load-example.verb.justifies: justifies
  verge.load-example.verb.reclaim: reclaim
  verge.load-example.verb.defies: defies
  verge.load-example.verb.mocks: mocks
  verge.load-example.verb.forbids: forbids
  verge.load-example.verb.enforce: enforce
  verge.load-example.verb.funds: funds
  verge.load-example.verb.robs: robs
  verge.load-example.verb.preaches: preaches
  verge.load-example.verb.flouts: flouts
  verge.load-example.verb.upholds: upholds
  verge.load-example.verb.raids: raids
  verge.load-example.verb.owes: owes
  verge.load-example.verb.supplies: supplies
  verge.load-example.verb.leads: leads
  verge.load-example.verb.trusts: trusts
  verge.load-example.verb.serves: serves
  verge.load-example.verb.suspects: suspects
  verge.load-example.verb.forgets: forgets
  verge.load-example.verb.loves: loves
  verge.load-example.verb.betrays: betrays
  verge.load-example.verb.nurses: nurses
  verge.load-example.verb.fears: fears
  verge.load-example.verb.shields: shields
  verge.load-example.verb.hides: hides
  verge.load-example.verb.covets: covets
  verge.load-example.verb.wears: wears
  verge.load-example.verb.bribes: bribes
  verge.load-example.verb.haunts: haunts
  verge.load-example.verb.summons: summons
  verge.load-example.verb.sues: sues
  verge.load-example.verb.hunts: hunts
