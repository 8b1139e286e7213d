rules:
  - id: verge.premise
    chapter: verge.chapter.overview
    title: What Verge is
    source: book
    text: |-
      Verge is a role-playing game of conspiracies in the years after cyberpunk. It brings no world of its own. Your group draws one, as a tangle of inventions, creeds, factions and people. Each player then steps into one of those people and fights to bend the rest.

      Draw only what you are keen to see in play. Anything else can be added when it matters, or waved past. Expect stories in which belief, machines and plain human weakness collide.
    brief: "**Verge** is a game of conspiracies in a world that you draw together."
    related: [verge.network, verge.phases]
    keywords: [introduction, about, setting, post-cyberpunk, start]
    questions:
      - What is this game about?
      - What is the setting?
      - What kind of game is Verge?

  - id: verge.network
    chapter: verge.chapter.overview
    title: The network
    source: book
    figure: network
    text: |-
      The drawing is called the **network**. It has two sorts of part: **nodes**, the things that exist, and **edges**, arrows that say how one thing bears on another. If it matters to your table, it belongs on the sheet.
    related: [verge.nodes, verge.edges, verge.marks]
    keywords: [map, web, relationship map, diagram, graph, sample, example]
    questions:
      - What is the big drawing for?
      - What are the circles and arrows on the map?

  - id: verge.nodes
    chapter: verge.chapter.overview
    title: Nodes
    source: book
    text: |-
      A node is a noun, with adjectives if it needs them: a technology, an ideology, an organization, a person, a place or a thing. Mix the sweeping (*Memory Leasing*) with the particular (*Juno Okafor, courier*). A name that raises a question is a good name, even if you have no answer yet.

      Keep relationships out of the name. *Juno’s creditor* hides a story; *Halcyon Mutual*, with an arrow marked *owes*, puts it where dice can reach it.
    brief: "A **node** is a noun."
    related: [verge.unique-nodes, verge.new-nodes, verge.ideas]
    keywords: [noun, element, kinds, name, thing, place]
    questions:
      - What can be a node?
      - How do I name a node?
      - What kinds of things go on the map?
      - Can an object or a location go on the map?
      - Can a node’s name say who it belongs to?

  - id: verge.unique-nodes
    chapter: verge.chapter.overview
    title: One of everything
    source: book
    text: |-
      No node may repeat another, in the same words or in disguise. If the table has buried *Memory Leasing* under question marks, you cannot start it afresh as *Rented Recall*.
    brief: "None may repeat."
    related: [verge.nodes, verge.table-calls]
    keywords: [duplicate, unique, same name, synonym]
    questions:
      - Can I add the same thing twice?
      - Can two nodes have the same name?
      - Can I copy someone’s idea under another name?
      - "Somebody already wrote my idea: can I write it again?"
      - Are duplicates allowed?

  - id: verge.edges
    chapter: verge.chapter.overview
    title: Edges
    source: book
    text: |-
      An edge is an arrow from one node to another, labelled with a verb or a verb phrase. Both ends touch a node, and exactly one end has a head.

      Read from tail to head, it must make a sentence: *Juno Okafor owes Halcyon Mutual.* If yours limps (*Juno client of Halcyon*), ask what one of them really does to the other, and write that. Of two verbs, pick the one that makes people say “wait, why?”
    brief: "An **edge** is an arrow with a verb."
    related: [verge.direction, verge.verbs, verge.no-control-verb, verge.edge-limits]
    keywords: [arrow, relationship, connection, line, label, sentence, dangling]
    questions:
      - How do I draw a connection?
      - What do I write on an arrow?
      - Can an arrow point both ways?
      - Does every line need a label?
      - Can I draw a double-headed arrow?

  - id: verge.direction
    chapter: verge.chapter.overview
    title: Which way the arrow points
    source: book
    text: |-
      The head shows who does what to whom, and that is all it does. Being at the tail or the head gives neither node an advantage.
    related: [verge.edges, verge.complication-arrow]
    keywords: [direction, arrowhead]
    questions:
      - Does it matter which way the arrow points?
      - Is it better to be at the head or the tail?
      - Can I use an edge that points at me?

  - id: verge.verbs
    chapter: verge.chapter.overview
    title: Choosing a verb
    source: book
    text: |-
      **Stative** verbs make the best edges. They say how things stand, and how things stand can be changed: feeling, desire, ownership, belief, recognition, make-up and perception. Think *envies*, *craves*, *doubts*.

      **Dynamic** verbs name something being done, such as *hunts* or *smuggles*. They add drive, above all when the deed goes on and on.

      To tell them apart, try the *-ing* form. *Vesper is hunting Juno* means what it did before, so *hunts* is dynamic. *Vesper is owning Juno* sounds wrong, so *owns* is stative.
    related: [verge.edges, verge.tense, verge.ideas]
    keywords: [stative, dynamic, grammar, wording]
    questions:
      - What makes a good verb?
      - What words should go on a line?
      - What is a stative verb?

  - id: verge.tense
    chapter: verge.chapter.overview
    title: Stay in the present
    source: book
    text: |-
      Prefer the present tense. A past edge such as *betrayed* can still be used as leverage, but nothing will ever make it untrue, so write few. Leave the future tense alone unless you mean a prophecy.
    related: [verge.verbs]
    keywords: [past tense, future tense, will, prophecy]
    questions:
      - Can an edge be in the past tense?
      - Can I write something that will happen?
      - Can I write what already happened?
      - Can I write will betray on an arrow?

  - id: verge.one-sided
    chapter: verge.chapter.overview
    title: Feelings run one way
    source: book
    text: |-
      Write that Brother Static trusts Juno, and let somebody decide later what she thinks of him. Lopsided is livelier. Even a feeling that is returned gets an arrow each way, so that one can break while the other holds.
    related: [verge.edges]
    keywords: [mutual, two-way, reverse, reciprocal]
    questions:
      - Can two people love each other?
      - Are relationships mutual?
      - Do I need two arrows if the feeling goes both ways?
      - If he loves her, does she love him back?

  - id: verge.no-control-verb
    chapter: verge.chapter.overview
    title: The forbidden verb
    source: book
    text: |-
      No edge may say *controls*, *is controlled by* or any other form of that verb. The rules need the word for themselves. Try *runs*, *owns* or *pulls the strings of*.
    brief: "*Controls* is banned."
    related: [verge.control, verge.edges]
    keywords: [banned, controls, controlling, illegal verb]
    questions:
      - Can I write controls on an arrow?
      - Are any words banned?
      - Which verb is not allowed?
      - Why can’t I say that the corporation controls the police?

  - id: verge.edge-limits
    chapter: verge.chapter.small-print
    title: No loops, no echoes
    source: house
    text: |-
      An edge cannot join a node to itself. Parallel edges between the same nodes need different verbs.
    related: [verge.edges, verge.one-sided]
    keywords: [loop, self, parallel, duplicate edge]
    questions:
      - Can a node point at itself?
      - Can there be two arrows between the same two nodes?
      - Can a person hate themselves?
      - Can I draw a second line between things that are already joined?

  - id: verge.marks
    chapter: verge.chapter.overview
    title: Marks
    source: book
    text: |-
      Every node and edge trails a string of **marks**. A **!**, or *bang*, counts for it and a **?** counts against it. Read one way they give its power; read another, its value. The game has no other statistics.
    brief: "A **bang** (!) counts for it."
    related: [verge.power, verge.value, verge.drain, verge.bangs]
    keywords: [bang, exclamation, question mark, symbols, stats]
    questions:
      - What are the exclamation marks and question marks for?
      - What do the symbols after a name mean?
      - Does my character have stats?
      - What does the punctuation mean?
      - What are ! and ? for?

  - id: verge.drain
    chapter: verge.chapter.overview
    title: Drains
    source: author
    text: |-
      The negative mark is called a **drain** and is written **?**. Where a sheet shows an X among its marks, that is a drain too.
    brief: "A **drain** (?) counts against it."
    related: [verge.marks, verge.weaken]
    keywords: [X, strike, negative mark, question mark]
    questions:
      - What does a question mark do?
      - What does ? mean?
      - What does an X on the sheet mean?

  - id: verge.power
    chapter: verge.chapter.overview
    title: Power
    source: book
    text: |-
      Count the bangs and take away the drains. That is **power**: how hard this thing can push on the world. *Halcyon Mutual!!!!?* has power 3.
    brief: "**Power** is bangs less drains."
    related: [verge.value, verge.pool, verge.destroy]
    keywords: [score, stat, story power, count]
    questions:
      - How do I work out power?
      - How strong is a node?
      - What is the difference between power and value?
      - What does !!!? add up to?
      - Do question marks cancel exclamation marks?

  - id: verge.value
    chapter: verge.chapter.overview
    title: Value
    source: book
    figure: marks
    text: |-
      Count every mark, of either sort. That is **value**: how much the table cares, and so how dear the thing is to change. *Debt Is Holy!!??!?* has power 0 and value 6. It can do nothing, yet nobody will leave it alone.
    brief: "**Value** is all the marks."
    related: [verge.power, verge.opposition-value]
    keywords: [score, stat, staying power, importance, count]
    questions:
      - How do I work out value?
      - How much is a node worth?
      - What is the difference between value and power?
      - Do question marks count towards value?

  - id: verge.characters
    chapter: verge.chapter.overview
    title: Characters
    source: book
    text: |-
      Your character is a person on the network with a circle drawn round them. A name, its marks and its edges are the whole record; jot down more if you like.

      Inside the circle, you decide. The others can burn your home, turn your friends and make your plans impossible, but what your character thinks and chooses is yours alone. Outside the circle, expect no such courtesy.
    related: [verge.auction, verge.complications, verge.control-details]
    keywords: [circle, character sheet, PC, free will, protagonist]
    questions:
      - Do I need a character sheet?
      - Can someone else make my character do or feel something?
      - Which one is my character?
      - Can the GM force my character to act?
      - What stats do I write down for my character?
      - Can I be mind controlled?

  - id: verge.phases
    chapter: verge.chapter.overview
    title: The four phases
    source: book
    figure: phases
    text: |-
      1. **Compile.** Gather people and materials, and settle what sort of game this is.
      2. **Load.** Take turns drawing the world, and earn tokens for the popular parts. A table of four needs about an hour.
      3. **Link.** Bid for characters and make trouble for one another. Allow half an hour.
      4. **Run.** Play scenes. When the story changes the world, pay tokens and change the drawing. When somebody resists, roll.
    brief: "First agree on **genre**, **tone** and **limits**."
    related: [verge.load, verge.link, verge.turns, verge.replay, verge.load-example]
    keywords: [order of play, sequence, structure, compile, load, link, run, how long]
    questions:
      - What order do we do things in?
      - How long does the game take?
      - What comes after building the world?
      - How do we start?
      - How long does setup take?
      - What are Compile, Load, Link and Run?

  - id: verge.replay
    chapter: verge.chapter.overview
    title: Playing again
    source: book
    text: |-
      A network outlives its first story. Run it again with the same cast, see it through new characters’ eyes, or roll it up and draw another world.
    related: [verge.change-character, verge.phases]
    keywords: [campaign, sequel, reuse, next session]
    questions:
      - Can we reuse the map for another game?
      - Can we play the same world again?
