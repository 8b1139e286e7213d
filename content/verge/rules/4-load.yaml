rules:
  - id: verge.load
    chapter: verge.chapter.load
    title: How Load works
    source: book
    figure: steps
    text: |-
      Load goes round the table once for each step, in order{repeated_steps|0=/, and repeats the {repeated_titles} step/, and repeats the {repeated_titles} steps}. Read all the steps aloud first, so that everyone can scheme ahead.

      Think out loud as you write. Say what you have in mind, ask for help with the wording, and keep an eye on the whole: you are after a world wound tight enough to snap.
    related: [verge.load-turn, verge.turn-order, verge.load-check, verge.load-example]
    keywords: [world building, steps, setup, create the network]
    questions:
      - How do we build the world?
      - How many rounds does setup take?
      - Can we talk while we draw?

  - id: verge.bad-ideas
    chapter: verge.chapter.load
    title: Say when it is not fun
    source: book
    text: |-
      This is not the kind of brainstorm where every idea is precious. If one bores you, or the world is drifting somewhere you would hate to play, say so and pitch something better. Whoever holds the pen still has the last word on their own turn.
    related: [verge.load-check, verge.limits]
    keywords: [bad ideas, brainstorm, veto, object]
    questions:
      - What if I hate somebody’s idea?
      - Can we veto a node?
      - Can I say an idea is boring?

  - id: verge.ideas
    chapter: verge.chapter.load
    title: When you are stuck
    source: book
    text: |-
      Raid the lists of ideas and verbs. They are kindling, not a menu: bend an entry, weld two together, or add your own.
    related: [verge.nodes, verge.verbs]
    keywords: [inspiration, list of awesome, random tables, idea lists]
    questions:
      - What if I cannot think of anything?
      - Where do I get inspiration?
      - Is there a list of ideas?

  - id: verge.gm-load
    chapter: verge.chapter.load
    title: The GM draws too
    source: author
    text: |-
      The GM takes turns in Load like anyone else, and cashes out with the rest.
    brief: "Everyone draws, the GM too."
    related: [verge.gm-link, verge.gm-turn]
    keywords: [game master, referee]
    questions:
      - Does the GM help build the world?
      - Does the GM add nodes during setup?

  - id: verge.turn-order
    chapter: verge.chapter.load
    title: Who goes first
    source: book
    figure: turn-order
    text: |-
      Whoever is bursting with an idea opens the first step. Rivals for the honour roll a die each; the highest takes it, and ties roll again. Turns pass clockwise.

      Whoever closes a step opens the next, and so plays twice running.
    brief: "Go clockwise; whoever ends a step opens the next."
    related: [verge.people-rounds, verge.load-turn, verge.load-example]
    keywords: [turn order, opener, clockwise, rotation, first player]
    questions:
      - Who starts building the world?
      - Why do I go twice in a row?
      - Which way do turns go in setup?
      - Who starts the next round?
      - Who goes first?
      - Do turns go clockwise?
      - Why did the last player just go again?

  - id: verge.load-turn
    chapter: verge.chapter.load
    title: A turn in Load
    source: book
    text: |-
      On a full turn, do all of these, in whatever order suits you:

      - **Add a node** of the step’s kind.
      - **Tie it in** with an edge to or from another node.
      {extra_edges|0=/- **Draw # more edge**, between any nodes you like./- **Draw # more edges**, between any nodes you like.}
      {marks_per_turn|0=/- **Place # bang** on other people’s work./- **Place # bangs** on other people’s work.}
    brief: |-
      - Tie it to another node.
      {extra_edges|0=/- Draw # more edge, anywhere./- Draw # more edges, anywhere.}
    related: [verge.new-nodes, verge.new-edges, verge.bangs, verge.load-example]
    keywords: [tasks, what do I do, my turn]
    questions:
      - What do I do on my turn while we build the world?
      - How many things can I add in one turn?
      - How many arrows do I draw in a turn?
      - How many nodes, edges and bangs do I get in each setup round?

  - id: verge.new-nodes
    chapter: verge.chapter.load
    title: A new node
    source: book
    text: |-
      Write the name with {starting_marks:bang} after it, so that it has some power from the start. On a full turn, no node may arrive without an edge to hold it.
    brief: "Anything new starts with {starting_marks:bang}."
    related: [verge.nodes, verge.unique-nodes]
    keywords: [add node, create, starting mark, connect]
    questions:
      - How many marks does a new node start with?
      - Does a new node have to be connected to something?
      - Do I write an exclamation mark after my new node?
      - Can I leave a node floating with no arrows?

  - id: verge.new-edges
    chapter: verge.chapter.load
    title: A new edge
    source: book
    text: |-
      Draw the arrow, write the verb along it, and give it {starting_marks:bang} as well.
    related: [verge.edges, verge.edge-limits]
    keywords: [add edge, create, starting mark, connect]
    questions:
      - Does a new arrow start with a mark?
      - How strong is a new edge?

  - id: verge.bangs
    chapter: verge.chapter.load
    title: Placing bangs
    source: book
    text: |-
      Each full turn brings you {marks_per_turn|0=no bangs/# bang/# bangs} to write on nodes and edges. A bang is applause that sticks. It makes the thing stronger, and it shows the table where you would like the next arrows to land.
    brief: "{marks_per_turn|0=Place no bangs./Place # bang./Place # bangs.}"
    related: [verge.own-work, verge.points, verge.cash-out]
    keywords: [power bangs, vote, marks per turn, exclamation]
    questions:
      - How many exclamation marks do I get to place?
      - How do I vote for things I like?
      - Can I put all my bangs on one thing?
      - Where can I put my three bangs?
      - What is the point of voting?

  - id: verge.own-work
    chapter: verge.chapter.load
    title: Never on your own work
    source: book
    text: |-
      In Load, your bangs go only on what somebody else created. If you want yours to grow, make it irresistible.
    brief: "Mark only **others’** work."
    related: [verge.bangs, verge.pens]
    keywords: [self vote, own node, own edge]
    questions:
      - Can I vote for my own ideas?
      - Can I put marks on what I wrote myself?
      - Can I bang my own node?
      - Can I boost my own stuff during setup?

  - id: verge.points
    chapter: verge.chapter.load
    title: Voting with points
    source: book
    text: |-
      A table may vote against things too. With this option you spend {points_per_turn|0=no points/# point/# points} a turn instead of placing the usual bangs: a **!** costs {bang_points} and a **?** costs {drain_points}. The option is {use_points|on=on/off=off} at this table.
    brief: "{points_per_turn|0=There are no points to spend./Spend # point (**!** {bang_points}, **?** {drain_points})./Spend # points (**!** {bang_points}, **?** {drain_points}).}"
    related: [verge.bangs, verge.drain]
    keywords: [variant, points, downvote, drain, strike]
    questions:
      - Can I vote against something in setup?
      - Can I place question marks while we build the world?
      - Can I downvote an idea I dislike?

  - id: verge.load-details
    chapter: verge.chapter.small-print
    title: When there is nothing to mark
    source: house
    text: |-
      In Load, skip any task that the sheet does not allow, such as a bang when all the work on it is yours. Points that can buy no bang need not be spent.
    related: [verge.load-turn, verge.own-work, verge.points]
    keywords: [solo, skip, leftover points]
    questions:
      - What if there is nothing I can mark?
      - Do I have to use all my bangs?

  - id: verge.technologies
    chapter: verge.chapter.load
    title: "Step 1: {step_technologies}"
    source: book
    text: |-
      Write one invention that has changed how everybody lives, and tell the table why it grips you. The test: take it away, and is this still the same world? A better gun fails. *Memory Leasing* passes.

      Put it anywhere on the sheet. {step_technologies_light|on=That is the whole turn: no edges yet, and no marks but its own./off=Then do the rest of a full turn.}
    related: [verge.load, verge.term.technology]
    keywords: [first step, tech, invention]
    questions:
      - What do we write first?
      - What counts as a technology?
      - Do we draw arrows in the first round?

  - id: verge.ideologies
    chapter: verge.chapter.load
    title: "Step 2: {step_ideologies}"
    source: book
    text: |-
      {step_ideologies_light|on=Add nothing but/off=Take a full turn, adding} a faith, a philosophy or a way of ruling. You need not believe in *Debt Is Holy*. You need only want to see what it does to people.
    related: [verge.load-turn, verge.term.ideology]
    keywords: [second step, belief, religion, politics]
    questions:
      - What counts as an ideology?
      - Can I add a religion?

  - id: verge.organizations
    chapter: verge.chapter.load
    title: "Step 3: {step_organizations}"
    source: book
    text: |-
      {step_organizations_light|on=Add nothing but/off=Take a full turn, adding} a group: a firm, a cult, a ministry, a leaderless crowd. Make it glamorous, monstrous or both.

      A place name will do if you mean its people, and say so. Mere locations are scenery, which you can invent for free in play.
    related: [verge.load-turn, verge.term.organization]
    keywords: [third step, organisation, corporation, faction, gang, place]
    questions:
      - Can I add a company or a gang?
      - Can a place be a node?

  - id: verge.people
    chapter: verge.chapter.load
    title: "Step 4: {step_people}"
    source: book
    text: |-
      {step_people_light|on=Add nothing but/off=Take a full turn, adding} somebody who matters. The players’ characters will come from this crowd, and the GM plays whoever is left.

      - Give a name, not just a job: *Vesper Quill, the Auditor*.
      - Any thinking being qualifies: an AI, an uplifted crow, a god.
      - Saint or snake, make them hard to ignore, and bind them to the big things on the sheet.
      - Between people, write passions. Leave *works for* to the arrow that points at their employer.

      Play {step_people_rounds:round} of this step.{step_people_optional|0=/ If the sheet has room to spare, the table may add # more.}
    related: [verge.people-rounds, verge.auction, verge.term.person]
    keywords: [fourth step, characters, NPC, repeat, third round]
    questions:
      - Can I add an AI or a robot as a person?
      - How many people do we add?
      - Where do characters come from?
      - Who plays the people nobody bought?
      - Does a person have to be human?
      - Do I have to play the person I wrote?

  - id: verge.people-rounds
    chapter: verge.chapter.small-print
    title: A new opener each round
    source: house
    text: |-
      In Load, treat each further round as a new step: whoever went last now goes first.
    related: [verge.turn-order, verge.people]
    keywords: [second round, rotation, opener]
    questions:
      - Who starts the second round of people?

  - id: verge.tie-ins
    chapter: verge.chapter.load
    title: "Step 5: {step_tie_ins}"
    source: book
    text: |-
      {step_tie_ins_light|on=Add nothing but/off=Take a full turn with} any kind of node. Look for the missing piece, the one that explains the rest or finishes a thought you had earlier. A wild new notion is legal, but it will dangle, and this was your last chance to tighten the weave.
    related: [verge.load-turn, verge.load-check]
    keywords: [fifth step, last step, loose ends]
    questions:
      - What is the last round of setup?
      - What can I add in the final step?

  - id: verge.load-check
    chapter: verge.chapter.load
    title: The Load check
    source: book
    text: |-
      Stand back. If you let go of this world, would it crash into itself? Is every one of you itching to watch? If so, cash out.

      If not, name what went wrong, take a clean sheet and load again. It costs less than an evening on a shaky world.
    brief: "Love the world? Cash out. If not, say what went wrong and take a clean sheet."
    related: [verge.ties, verge.cash-out]
    keywords: [reload, start over, approve, blessing]
    questions:
      - What if we do not like the world we made?
      - Can we start over?
      - How do we know the map is finished?
      - "The map is boring: can we redo it?"

  - id: verge.ties
    chapter: verge.chapter.load
    title: Look for strangers
    source: house
    text: |-
      During the Load check, look for people with no tie to one another and for islands that nothing connects to. Both are legal. Both make it hard to get characters into one scene.
    brief: "The people have ties to one another."
    related: [verge.load-check, verge.complications]
    keywords: [island, unconnected, isolated, advice]
    questions:
      - What if the characters do not know each other?
      - Is it a problem if part of the map is not connected?

  - id: verge.cash-out
    chapter: verge.chapter.load
    title: Cash out
    source: book
    text: |-
      Once everyone approves the network, find each node and edge in your own ink. Add up their {cash_out_counts|power=power/bangs=bangs}, and take {cash_out_rate|0=no tokens/# token/# tokens} for each point.
    brief: "Take **{cash_out_rate|0=no tokens/# token/# tokens}** for each {cash_out_counts|power=point of power/bangs=bang} on your own nodes and edges."
    related: [verge.cash-out-total, verge.auction, verge.power]
    keywords: [earn tokens, payout, score, starting tokens]
    questions:
      - How many tokens do I start with?
      - How do I get money for the auction?
      - What do I earn for the things I made?
      - How do we score at the end of setup?
      - Do I get paid when others like my nodes?

  - id: verge.cash-out-total
    chapter: verge.chapter.small-print
    title: What cash-out counts
    source: house
    text: |-
      Cash-out can count power, so that drains on your work cost you, or bangs alone. This table counts {cash_out_counts|power=power/bangs=bangs}. A total below zero pays nothing and owes nothing.
    brief: "A total below zero pays nothing."
    related: [verge.cash-out, verge.points]
    keywords: [negative, payout, minimum]
    questions:
      - Do question marks lower my payout?
      - Can I cash out a negative total?
