rules:
  - id: verge.turns
    chapter: verge.chapter.run
    title: Turns and scenes
    source: book
    text: |-
      Whoever drew the last complication begins, and turns go round the table. On yours you are the **focus player**, and you get one scene about your character. Others may appear in it, as their own characters or in parts the GM hands them.

      A scene should last minutes. The GM keeps it brisk and says when it ends, whether at its climax or on a cliffhanger.
    brief: "The last to complicate goes first in Run."
    related: [verge.income, verge.stage, verge.scene-goal]
    keywords: [focus player, spotlight, scene, who starts, turn order]
    questions:
      - Who goes first once play starts?
      - Whose turn is it?
      - How long is a scene?
      - Can I be in somebody else’s scene?
      - Who ends a scene?
      - What do the others do during my scene?
      - Who takes the first scene?
      - What is the focus player?

  - id: verge.gm-turn
    chapter: verge.chapter.run
    title: The GM’s turn
    source: author
    text: |-
      The GM has a turn in the circle as well. She plays it through a node, so the world gets to make moves of its own.
    brief: "The GM has a turn in the circle as well, so the world gets to make moves of its own."
    related: [verge.gm-tokens, verge.opponent]
    keywords: [game master, villain, NPC]
    questions:
      - Does the GM get a turn?
      - Can the GM have a scene of her own?
      - Can the GM go after the players?
      - Does the GM set goals too?

  - id: verge.gm-tokens
    chapter: verge.chapter.run
    title: The GM’s purse and pool
    source: house
    text: |-
      Having bought no character, the GM would begin Run rich. She starts it with as many tokens as the poorest player instead, and then earns like anyone else. She acts through any node that no player controls, and rolls as if it were her character.
    brief: "The GM starts Run with as many tokens as the poorest player, and acts through any node that no player controls."
    related: [verge.gm-turn, verge.gm-link]
    keywords: [game master, starting tokens]
    questions:
      - How many tokens does the GM start with?
      - Does the GM earn tokens?
      - What does the GM roll on her turn?
      - Does the GM have unlimited tokens?

  - id: verge.income
    chapter: verge.chapter.run
    title: Get paid
    source: book
    text: |-
      Take {income|0=no tokens/# token/# tokens} from the bank as your turn starts.
    brief: "{income|0=There is no income./Income is # token a turn./Income is # tokens a turn.}"
    related: [verge.turns, verge.price]
    keywords: [income, earn tokens, salary, per turn]
    questions:
      - How do I get more tokens?
      - How many tokens do I earn each turn?
      - What if I run out of money?
      - "I am broke: when do I get paid?"
      - Do I collect tokens at the start of my turn?

  - id: verge.stage
    chapter: verge.chapter.run
    title: Set the stage
    source: book
    text: |-
      With the GM, choose where this happens and roughly why you are there. Scout the location for mood. Juno could ask for more time in an office, or she could ask on the night ferry, with the Auditor between her and the only lifeboat.
    brief: "**Set the stage.**"
    related: [verge.camera, verge.turns]
    keywords: [location, framing, scene setting, where]
    questions:
      - Who decides where the scene takes place?
      - How do I start my scene?

  - id: verge.camera
    chapter: verge.chapter.run
    title: The camera
    source: book
    text: |-
      Open every scene with a shot. Where does the lens sit, what is in the frame, and what is your character doing in it? Then keep directing: *tight on her hands; cut to the door; pull back until we see the crowd.*

      This camera also records smells, cold, dread and private thoughts, and it can draw comic panels. Use it whenever the table can no longer picture what the dice are about.
    brief: "What does the camera see?"
    related: [verge.stage, verge.role-play]
    keywords: [describe, film, shot, close-up, director, fiction]
    questions:
      - How do I describe a scene?
      - Why do we talk like a film?

  - id: verge.role-play
    chapter: verge.chapter.run
    title: Play it out
    source: book
    text: |-
      The story comes first and the dice after, every time. Do the voice, say “I tell him…”, or say “Juno tells him…”: all of it is role-playing. If your group wants one style, agree on it.
    brief: "**Play** until you know what you want."
    related: [verge.camera, verge.scene-goal]
    keywords: [roleplay, acting, first person, third person]
    questions:
      - Do I have to speak in character?
      - Should I talk in first or third person?
      - Do we roll first or act first?

  - id: verge.scene-goal
    chapter: verge.chapter.run
    title: Declare a scene goal
    source: book
    text: |-
      Sooner or later you will see what you want from the scene. Say it as your character would want it, with no talk of nodes. The GM turns it into changes to the network.

      If she can find none, think bigger. *Lose the repo drones* changes nothing on the sheet. *Make Halcyon Mutual forget that anyone owes it a cent* certainly does.
    brief: "It must change the network."
    related: [verge.effects, verge.bundling, verge.pacing]
    keywords: [goal, stakes, intent, too small]
    questions:
      - How do I say what I want?
      - What makes a good goal?
      - Is my goal too small?
      - How do I declare what I am trying to do?
      - Who turns my goal into changes on the map?

  - id: verge.effects
    chapter: verge.chapter.run
    title: What a goal can do
    source: book
    text: |-
      Every goal comes down to one or more **effects**: taking control of a node, strengthening or weakening a node or edge, creating a node, creating an edge, or destroying a node. Most work only on what you already control.
    brief: "The GM turns it into effects."
    related:
      [verge.control, verge.strengthen, verge.weaken, verge.create-node, verge.create-edge, verge.destroy]
    keywords: [six effects, actions, moves, change the network]
    questions:
      - What can I do on my turn?
      - How can I change the map?
      - What are my options in a scene?

  - id: verge.control
    chapter: verge.chapter.run
    title: "{goal_control}"
    source: book
    text: |-
      Control of a node lets you change it, build on it and call on its help. Show that it is yours by leaving a token on it. Whatever bears no token is the GM’s. Taking control always needs a roll.
    brief: "You **control** your character, and nodes that you take (put a token on each). The rest is the GM’s."
    related: [verge.control-details, verge.permission, verge.opposing-dice]
    keywords: [gain control, seize, own, controller, marker, uncontrolled]
    questions:
      - How do I take over a node?
      - How do I steal something from another player?
      - What does owning a node get me?
      - How do I show a node is mine?
      - Who has the nodes nobody took?
      - How do I make a node mine?
      - Can I take control without rolling?
      - Why is there a token on that node?

  - id: verge.control-details
    chapter: verge.chapter.run
    title: Who controls what
    source: house
    text: |-
      A node has one controller at a time. An edge is yours if you control either end, whichever way it points. A player’s character can never be taken.
    brief: "An edge goes with either end."
    related: [verge.control, verge.direction, verge.characters]
    keywords: [control an edge, steal, shared]
    questions:
      - Can I take over another player’s character?
      - Can two players share a node?
      - Who owns an edge?
      - Do I control an arrow if I own one end?
      - Can I seize a player’s character?

  - id: verge.strengthen
    chapter: verge.chapter.run
    title: "{goal_strengthen}"
    source: book
    text: |-
      Add to a node or edge under your control, and its power grows. Each **!** you write raises its value too.
    related: [verge.price, verge.win]
    keywords: [boost, improve, add bang, grow]
    questions:
      - How do I make something more powerful?
      - How do I improve my character?
      - How do I add bangs during play?
      - Can I level up?
      - Can I make a relationship stronger?
      - Can I add power to a node that I own?

  - id: verge.weaken
    chapter: verge.chapter.run
    title: "{goal_weaken}"
    source: book
    text: |-
      Write drains on a node or edge under your control, and its power falls. To hurt an enemy, get your hooks into it first. A table option lets you weaken what is not yours; here it is {weaken_uncontrolled|on=on/off=off}.
    related: [verge.drain, verge.destroy, verge.win]
    keywords: [attack, damage, harm, add drain]
    questions:
      - How do I hurt an enemy?
      - Can I damage something I do not control?
      - How do I lower a node’s power?
      - Do I have to own something before I can attack it?
      - How do I put question marks on something?

  - id: verge.rival-character
    chapter: verge.chapter.small-print
    title: A rival’s character
    source: house
    text: |-
      {weaken_uncontrolled|off=Another player’s character is never yours, so you cannot weaken it. Go for their allies, tools and edges./on=This table lets you weaken what is not yours, and that includes another player’s character. Their allies, tools and edges may still be softer targets.}
    brief: "A rival’s character {weaken_uncontrolled|on=can/off=cannot} be weakened."
    related: [verge.weaken, verge.control-details, verge.characters]
    keywords: [attack a player, player versus player, PvP, hurt, rival]
    questions:
      - Can I attack another player’s character?
      - How do I hurt another player?
      - Is there player versus player?
      - Can I put drains on another player’s character?

  - id: verge.spent-edge
    chapter: verge.chapter.small-print
    title: An edge with no power
    source: house
    text: |-
      An edge worn down to power 0 or less stays on the sheet. It adds no dice.
    related: [verge.weaken, verge.pool-details, verge.destroy]
    keywords: [zero power, dead edge, remove an edge, destroy an edge]
    questions:
      - What happens to an edge at zero power?
      - Can I erase a relationship?
      - Does a dead arrow come off the map?

  - id: verge.create-node
    chapter: verge.chapter.run
    title: "{goal_create_node}"
    source: book
    text: |-
      Bring something new into the world, with an edge joining it to a node that is yours.
    related: [verge.new-nodes, verge.unique-nodes]
    keywords: [new node, invent, recruit, add]
    questions:
      - Can I add something new to the map during play?
      - How do I bring in a new person or thing?
      - Can I invent a new NPC or gadget in the middle of the game?

  - id: verge.created-node
    chapter: verge.chapter.small-print
    title: Whose is a new node?
    source: house
    text: |-
      A node that you create in Run is the GM’s until somebody takes it.
    brief: "A node made in Run is the GM’s until taken."
    related: [verge.create-node, verge.control]
    keywords: [new node, owner, controller]
    questions:
      - Do I own a node that I just made?
      - Who controls something newly created?

  - id: verge.create-edge
    chapter: verge.chapter.run
    title: "{goal_create_edge}"
    source: book
    text: |-
      Draw a new relationship between nodes already on the sheet. You must control both.
    related: [verge.new-edges, verge.edge-limits]
    keywords: [new edge, connect, new connection, add]
    questions:
      - How do I connect two things during play?
      - Can I add a new relationship?
      - Do I need to own both ends to draw a new arrow?

  - id: verge.destroy
    chapter: verge.chapter.run
    title: "{goal_destroy}"
    source: book
    text: |-
      A node can be wiped out only once its power has been worn down to zero. That is how you kill a villain or bury a creed.
    related: [verge.destroy-details, verge.weaken]
    keywords: [kill, remove, delete, zero power]
    questions:
      - How do I kill someone?
      - How do I get rid of a node for good?
      - Can I remove something from the map?
      - How do I finish off the villain?
      - Can I destroy a node that still has power?
      - How do I take down a corporation?

  - id: verge.destroy-details
    chapter: verge.chapter.small-print
    title: What goes down with a node
    source: house
    text: |-
      A node whose power is below zero can be destroyed too. Its edges vanish with it. A player’s character is destroyed only if that player agrees.
    related: [verge.destroy, verge.change-character]
    keywords: [kill, death, consent, negative power]
    questions:
      - Can my character be killed?
      - What happens to the arrows when a node is destroyed?
      - Can I kill another player’s character?
      - Can another player kill me without my consent?

  - id: verge.bundling
    chapter: verge.chapter.run
    title: Several effects at once
    source: book
    text: |-
      One goal may hold as many effects as you dare, and each makes it harder. The GM rules on what may be tried together, what must be, and what has to wait its turn.
    related: [verge.opposing-dice, verge.win]
    keywords: [bundle, combine, multiple effects, difficulty]
    questions:
      - Can I do more than one thing with one roll?
      - Can I take a node and weaken it at once?

  - id: verge.scene-details
    chapter: verge.chapter.run
    title: One goal a scene
    source: house
    text: |-
      {goals_per_scene|1=A scene has one goal, won or lost/At this table a scene has up to # goals, won or lost, each settled before the next is declared}. The GM may allow another. You may drop a goal for free until you have bought dice for it, or declined to.
    related: [verge.scene-goal, verge.bundling, verge.turns, verge.after-loss]
    keywords: [second goal, withdraw, end of turn]
    questions:
      - Can I have more than one goal in a scene?
      - Can I back out of a goal?
      - Can I change my mind before rolling?

  - id: verge.pacing
    chapter: verge.chapter.run
    title: Calling for the dice
    source: book
    text: |-
      The GM listens for the moment when talk is about to change the world, and proposes a goal if you have not. Once it is agreed, play on long enough to show your method. She decides when the dice come out.

      Give every token spent and every die rolled its moment on screen, setbacks included. When the result is in, play the ending.
    brief: "**Name its effects**, and call for the dice."
    related: [verge.scene-goal, verge.conflict]
    keywords: [pace, when to roll, GM advice]
    questions:
      - When does the GM call for a roll?
      - How do I keep a scene moving?

  - id: verge.absent-player
    chapter: verge.chapter.small-print
    title: An absent player
    source: house
    text: |-
      A player who is away takes no turn and earns nothing. Their nodes stay theirs, and the GM rolls for them.
    brief: "No turn and no income. Their nodes stay theirs, and the GM rolls for them."
    related: [verge.late-player, verge.turns, verge.opponent]
    keywords: [missing, away, leaves, cannot come, skip a turn]
    questions:
      - What if someone cannot make it this week?
      - What happens to my stuff if I miss a session?
      - What if a player has to leave early?
      - Who looks after the nodes of a player who is not here?
      - Do I earn tokens while I am away?

  - id: verge.late-player
    chapter: verge.chapter.small-print
    title: A late player
    source: house
    text: |-
      Somebody who joins a game under way takes one {step_tie_ins} turn and gets as many tokens as the poorest player. They buy a person whom nobody controls, at the reserve, and their neighbours complicate that character.
    brief: "One {step_tie_ins} turn, the poorest player’s tokens, a free person at the reserve, and complications."
    related: [verge.absent-player, verge.tie-ins, verge.reserve, verge.complications]
    keywords: [new player, join, newcomer, latecomer]
    questions:
      - How does a new player join?
      - Can a friend join halfway through?
      - What if someone arrives late?
      - "We have a new person this week: how do they get a character?"

  - id: verge.story-end
    chapter: verge.chapter.run
    title: The end of a story
    source: house
    text: |-
      A story ends when the table agrees that it should. Play one last round, and then give everyone a closing shot.
    brief: "When the table agrees: one last round, then a closing shot each."
    related: [verge.replay, verge.camera]
    keywords: [ending, finish, game over, last round, epilogue, how to win]
    questions:
      - When is the game over?
      - How do you win the game?
      - How does the campaign finish?
      - When do we stop playing?
