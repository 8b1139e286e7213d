rules:
  - id: verge.conflict
    chapter: verge.chapter.resolution
    title: When to roll
    source: book
    text: |-
      Changing the network costs tokens. It also takes a **conflict** if you reach for control of a node, or if anybody at the table opposes your change.
    brief: "Roll to take control, or if anyone objects."
    related: [verge.conflict-order, verge.unopposed, verge.pool]
    keywords: [conflict, contest, dice, resolve]
    questions:
      - When do I need to roll?
      - Do I always have to roll?
      - What triggers a dice roll?

  - id: verge.signal
    chapter: verge.chapter.resolution
    title: Signal and noise
    source: book
    figure: signal
    text: |-
      Roll your whole pool and sort it by face. Your **signal** is one set of matching dice, usually the largest. Every other die is **noise**, and counts for nothing. Never add the faces up.
    brief: "Keep one set of matching dice, usually the largest: your **signal**. The rest is **noise**."
    related: [verge.strength, verge.frequency, verge.choose-signal, verge.amplify]
    keywords: [roll, matches, matching dice, sets, read the dice]
    questions:
      - How do I read my roll?
      - Do I add the dice up?
      - Which dice count?
      - What if nothing matches?
      - What am I looking for when I roll?
      - What are signal and noise?
      - What do the dice that do not match do?

  - id: verge.strength
    chapter: verge.chapter.resolution
    title: Strength
    source: book
    text: |-
      How many dice are in your signal? That is its **strength**, and strength is what gets you your goal. Three fours have strength 3.
    brief: "**Strength** is how many match."
    related: [verge.signal, verge.winner]
    keywords: [matches, count, success]
    questions:
      - How many successes did I get?
      - Does the number of matching dice matter?

  - id: verge.frequency
    chapter: verge.chapter.resolution
    title: Frequency
    source: book
    text: |-
      What face do your matching dice show? That is the signal’s **frequency**, and frequency is what lets you tell the tale. Three fours have frequency 4.
    brief: "**Frequency** is their face."
    related: [verge.signal, verge.narrator]
    keywords: [face, pips, narration]
    questions:
      - Does the number on the dice matter?
      - Are sixes better than ones?
      - What is the difference between strength and frequency?

  - id: verge.choose-signal
    chapter: verge.chapter.resolution
    title: Choosing a weaker signal
    source: book
    text: |-
      You may pass over your largest set for a smaller one with a higher face. It may well lose you the goal, but you could win the right to describe the disaster.
    related: [verge.signal, verge.narrator]
    keywords: [pick a signal, lose on purpose, narrate failure]
    questions:
      - Do I have to take my biggest set?
      - Can I lose on purpose to tell the story?
      - Can I pick a smaller set with a higher number?

  - id: verge.signal-tie
    chapter: verge.chapter.small-print
    title: Sets of equal size
    source: house
    text: |-
      When your largest sets are equal, the higher face is the signal unless you say otherwise.
    related: [verge.signal, verge.choose-signal]
    keywords: [tie, default signal]
    questions:
      - What if I roll two pairs?
      - "I have two sets of the same size: which counts?"

  - id: verge.pool
    chapter: verge.chapter.resolution
    title: Your pool
    source: book
    text: |-
      Pick up one die for each point of your character’s power. Then look along your edges for help.
    brief: "Take dice equal to the character’s **power**."
    related: [verge.helpers, verge.pool-details, verge.buy-dice]
    keywords: [how many dice, dice pool, earning dice]
    questions:
      - How many dice do I roll?
      - How do I build my dice pool?
      - Where do my dice come from?
      - How big is my pool?
      - What do I roll?

  - id: verge.helpers
    chapter: verge.chapter.resolution
    title: Allies and tools
    source: book
    figure: pool
    text: |-
      - A willing person is an **ally**. Add their power, and the power of the edge between you.
      - Anything else is a **tool**. Add its power alone.

      A person is unwilling until the table says otherwise. The verb usually tells you: someone who *trusts* you will take risks for you, and someone who *hunts* you will not. You can still lean on the unwilling as tools. They will remember.
    brief: "Add the power of a **linked node**, and of the edge too if it is a willing person."
    related: [verge.permission, verge.pool-details, verge.table-calls]
    keywords: [ally, tool, help, willing, unwilling, assist]
    questions:
      - Can a friend or an item help my roll?
      - How many dice does an ally add?
      - Can I use someone who hates me?
      - What is the difference between an ally and a tool?
      - Do I add the edge’s power too?
      - How do I get more dice from my connections?
      - Can my gun or my company add dice?

  - id: verge.permission
    chapter: verge.chapter.resolution
    title: Ask before you borrow
    source: book
    text: |-
      A node helps you only if it is yours or its controller says yes. For a node that nobody has taken, ask the GM. A loan lasts for one roll.
    brief: "It must be yours, or lent."
    related: [verge.helpers, verge.control]
    keywords: [permission, lend, controller, ally, tool]
    questions:
      - Can I use another player’s node?
      - Do I need to ask to use a node?
      - Can I get help from a node I do not own?
      - Can somebody refuse to lend me their node?
      - Can I borrow the GM’s nodes?

  - id: verge.helping
    chapter: verge.chapter.small-print
    title: Helping a roll
    source: house
    text: |-
      To help another player’s roll, lend them a node. Tokens change hands only as a bribe.
    related: [verge.permission, verge.helpers, verge.bribe]
    keywords: [assist, give tokens, lend, trade, teamwork]
    questions:
      - How do I help another player?
      - Can I give or lend tokens to a friend?
      - Can we team up on a roll?
      - Can I trade tokens with another player?
      - Can I chip in on a friend’s roll?

  - id: verge.pool-details
    chapter: verge.chapter.resolution
    title: One helper
    source: house
    text: |-
      You get one helper, joined straight to you by an edge that points either way. If several edges join you, choose one. A target of your goal cannot help against itself. Negative power counts as zero, and you always roll at least {min_pool:die/dice}.
    brief: "One helper, never a target{min_pool|1=/; at least # dice}."
    related: [verge.pool, verge.helpers]
    keywords: [one helper, adjacent, minimum pool, negative]
    questions:
      - Can I use more than one helper?
      - What if my power is zero or negative?
      - What is the fewest dice I can roll?
      - Can a friend of a friend help?
      - How many allies can I bring to one roll?
      - Do I still roll if I have no power?
      - Does a helper have to be directly connected to me?

  - id: verge.opposition
    chapter: verge.chapter.resolution
    title: The world pushes back
    source: book
    text: |-
      The dice against you come from whatever you are trying to change. Each node and edge caught up in your goal lends its power, or in some cases its value.
    brief: "Roll the **power** or **value** of whatever the goal would change."
    related: [verge.opposing-dice, verge.opponent]
    keywords: [GM dice, difficulty, resistance]
    questions:
      - Where do the dice against me come from?
      - How hard is the roll?
      - How is difficulty set?

  - id: verge.opposition-value
    chapter: verge.chapter.resolution
    title: Value resists
    source: author
    text: |-
      A thing under attack defends itself with its value. The more it has been fought over, the harder it is to shift, however feeble it has become.{attacks_meet_value|on=/off= This table does otherwise: see the opposing dice.}
    related: [verge.value, verge.opposing-dice]
    keywords: [GM dice, difficulty, defence]
    questions:
      - Does a node defend with power or value?
      - Why is a weak node so hard to take?

  - id: verge.opposing-dice
    chapter: verge.chapter.resolution
    title: Opposing dice
    source: house
    figure: opposing-dice
    text: |-
      Look up each effect of the goal. None brings fewer than {min_opposing_dice:die/dice}. A target touched by several effects counts once, at its highest row; different targets add together.
    brief: "Each effect brings at least {min_opposing_dice:die/dice}. If several effects share a target, keep only the largest number. Then add the targets together."
    related: [verge.opposition, verge.bundling, verge.price]
    keywords: [GM dice, difficulty, table, how hard]
    questions:
      - How many dice does the GM roll against me?
      - How many dice does the other side get?
      - How many dice defend a node?
      - How big is the opposing pool?
      - What do I roll against to take or weaken a node?

  - id: verge.opponent
    chapter: verge.chapter.resolution
    title: Who rolls against you
    source: house
    text: |-
      Go through your targets, and for an edge look at its other end. The first controller you meet other than yourself is the **opponent**. If there is none, it is the GM. Whoever objected to your goal, these are the hands that roll. On the GM’s turn, it is any player who objects.
    brief: "If a rival controls a target, they are the **opponent**. If not, the GM is."
    related: [verge.opposing-dice, verge.control-details]
    keywords: [who opposes, defender, player versus player, PvP]
    questions:
      - Who rolls for the other side?
      - Who am I rolling against?
      - Who defends a node?
      - Does the GM or the owner roll against me?
      - Do I get to roll when someone goes after my node?

  - id: verge.conflict-order
    chapter: verge.chapter.resolution
    title: A conflict, start to finish
    source: house
    text: |-
      1. **Buy dice:** the player, then the opponent.
      2. **Roll** both pools.
      3. **Choose signals:** the opponent, then the player.
      4. **Amplify** by turns, the losing side first, until both pass.
      5. **Bribe:** the loser may make one offer.
      6. **Apply** the result, and narrate it.
    brief: "The player buys first, the opponent picks a signal first, and the loser amplifies first."
    related: [verge.buy-dice, verge.amplify, verge.bribe, verge.win]
    keywords: [order, sequence, procedure, steps]
    questions:
      - What are the steps of a roll?
      - How does a fight work?
      - In what order do we buy, roll and reroll?

  - id: verge.buy-dice
    chapter: verge.chapter.resolution
    title: Buying dice
    source: house
    text: |-
      {max_bought_dice|0=Nobody buys dice at this table./Before the roll, each side may add # die to its pool, for {die_price:token}./Before the roll, each side may add up to # dice to its pool, at {die_price:token} apiece.}
    brief: "{max_bought_dice|0=Nobody buys dice at this table./Each side may **buy** # die, for {die_price:token}./Each side may **buy** up to # dice, at {die_price:token} each.}"
    related: [verge.pool, verge.loss]
    keywords: [extra dice, spend tokens, purchase]
    questions:
      - Can I pay for extra dice?
      - Can I spend tokens to improve my odds?
      - How much does an extra die cost?
      - Can I buy dice after I have rolled?
      - What is the most dice I can buy?

  - id: verge.amplify
    chapter: verge.chapter.resolution
    title: Amplify
    source: author
    figure: amplify
    text: |-
      Leave your signal on the table and reroll your noise. Dice that now match join the signal. From then on your frequency is locked. The opponent may never amplify more often than the player has.
    brief: "**Reroll your noise**, and add any matches. The opponent may not do so more often than the player."
    related: [verge.amplify-limits, verge.signal]
    keywords: [reroll, re-roll, second chance, boost signal]
    questions:
      - Can I reroll?
      - What can I do about a bad roll?
      - Can the GM reroll too?
      - Can I switch numbers after a reroll?
      - Which dice do I get to roll again?
      - "My roll was terrible: can I fix it?"

  - id: verge.amplify-limits
    chapter: verge.chapter.resolution
    title: The price of amplifying
    source: house
    text: |-
      Each amplify costs {amplify_price|0=nothing/# token, paid before you reroll/# tokens, paid before you reroll}. {max_amplifies|0=Nobody amplifies at this table./1=A side may do it once in a conflict./A side may do it at most # times in a conflict.}
    brief: "{max_amplifies|0=Nobody amplifies at this table./1=It costs {amplify_price:token}, once a side./It costs {amplify_price:token}, up to # times a side.}"
    related: [verge.amplify, verge.conflict-order]
    keywords: [reroll cost, spend tokens]
    questions:
      - How much does a reroll cost?
      - How many times can I reroll?
      - Is there a cap on rerolls?
      - Is amplifying free?

  - id: verge.winner
    chapter: verge.chapter.resolution
    title: Who wins
    source: author
    text: |-
      The stronger signal wins the conflict.
    brief: "Higher **strength** wins."
    related: [verge.winner-tie, verge.strength, verge.win]
    keywords: [success, failure, victory, compare]
    questions:
      - How do I know if I succeeded?
      - Who wins the roll?
      - Do three ones beat two sixes?
      - Do more matches beat a higher number?
      - How do we compare rolls?

  - id: verge.winner-tie
    chapter: verge.chapter.resolution
    title: Ties and margin
    source: house
    text: |-
      At equal strength the higher frequency wins; if that is level too, the opponent does. The **margin** is the gap in strength, so a win can have a margin of zero.
    brief: "Ties go to frequency, then to the opponent. The gap is the **margin**."
    related: [verge.winner, verge.win]
    keywords: [tie, draw, margin, tiebreak]
    questions:
      - What happens on a tie?
      - What if we both have the same number of matches?
      - How much did I win by?
      - "We both rolled three of a kind: who wins?"
      - Who wins if the rolls are exactly the same?

  - id: verge.narrator
    chapter: verge.chapter.resolution
    title: Who narrates
    source: book
    figure: conflict
    text: |-
      The side with the higher frequency describes what happens, win or lose.
    brief: "Higher **frequency** narrates."
    related: [verge.frequency, verge.narrator-tie, verge.choose-signal]
    keywords: [narration, describe, storyteller]
    questions:
      - Who tells the story?
      - Who gets to say what happens?
      - Can the loser describe the result?
      - I won, so why are they describing it?
      - Who describes the outcome?

  - id: verge.narrator-tie
    chapter: verge.chapter.small-print
    title: On the same frequency
    source: house
    text: |-
      If the frequencies match, the winner narrates.
    brief: "On a tie, the winner does."
    related: [verge.narrator]
    keywords: [tie, narration]
    questions:
      - Who describes it if we both rolled the same number?
      - Who narrates a tie?

  - id: verge.bribe
    chapter: verge.chapter.resolution
    title: Bribes
    source: author
    text: |-
      The dice need not be the end of it. The loser may offer the winner tokens for a kinder outcome.
    brief: "The loser may offer a **bribe**."
    related: [verge.bribe-details]
    keywords: [deal, negotiate, buy off, offer]
    questions:
      - Can I pay the winner off?
      - Can I make a deal after losing?
      - "I lost: can I offer tokens to soften it?"
      - Can I buy my way out of a bad result?

  - id: verge.bribe-details
    chapter: verge.chapter.small-print
    title: What a bribe buys
    source: house
    text: |-
      A beaten opponent pays to have an effect dropped; a beaten player pays to have one allowed. There is one offer, and the winner is free to turn it down. An allowed effect still costs its price, and a weakening allowed this way writes one drain.
    brief: "One offer, to drop or allow an effect."
    related: [verge.bribe, verge.conflict-order]
    keywords: [deal, refuse, drop an effect]
    questions:
      - Does the winner have to accept a bribe?
      - What do I get for a bribe?
      - Can I make a second offer?

  - id: verge.win
    chapter: verge.chapter.resolution
    title: If you win
    source: house
    text: |-
      Apply every effect in the order you declared it, so that one goal can seize a node and then weaken it. An effect appears only once for each target. One that has become illegal or too dear by its turn lapses, and you do not pay for it.

      Strengthening writes {strengthen_marks:bang}. Your weakenings share up to as many drains as your margin, as you choose and can pay for; each gets at least one. A narrow win may therefore leave a node too strong to destroy: the chance of winning is not always the chance of doing everything.
    brief: "Apply the effects in order."
    related: [verge.price, verge.winner-tie, verge.bundling]
    keywords: [success, apply, result, lapse, how many marks, quote]
    questions:
      - What do I get when I win?
      - How many marks do I write after winning?
      - Does winning by more do anything?
      - How much damage do I do?
      - How many question marks do I get to add?
      - What is the margin for?

  - id: verge.price
    chapter: verge.chapter.resolution
    title: Paying for it
    source: house
    text: |-
      You pay for effects after a win. Until then, keep in hand the least they could cost: you may not roll without it, nor spend it on dice or amplifying.

      - Weakening costs {goal_weaken_price}; a new node, {goal_create_node_price}; a new edge, {goal_create_edge_price}.
      - Taking control costs {goal_control_price}, and destroying costs {goal_destroy_price}.
      - Strengthening costs {goal_strengthen_price}{goal_strengthen_per|value=, which keeps the mighty from snowballing/}.
    brief: "Set the **price** aside, and pay it only on a win."
    related: [verge.win, verge.unopposed, verge.income]
    keywords: [price, cost, spend tokens, afford]
    questions:
      - How much does it cost to change the map?
      - When do I pay?
      - How much does it cost to strengthen something?
      - Can I roll with no tokens?
      - What does taking control cost?
      - Do I have to pay even though I won?
      - What does a new node or edge cost?
      - How many tokens to weaken or destroy something?

  - id: verge.loss
    chapter: verge.chapter.resolution
    title: If you lose
    source: house
    text: |-
      The network stays as it was. You owe nothing for the effects, but what you spent on dice and amplifying is gone.
    related: [verge.bribe, verge.narrator]
    keywords: [failure, defeat, refund]
    questions:
      - What happens when I fail?
      - Do I get my tokens back if I lose?
      - Do I still pay if I lose?
      - Is there a penalty for losing a roll?
      - Does anything bad happen if I fail?

  - id: verge.after-loss
    chapter: verge.chapter.resolution
    title: After a lost roll
    source: house
    text: |-
      A lost goal counts like one that you won. {goals_per_scene|1=It was the scene’s only goal, so play out the defeat and end your turn/You may try again if the scene has not had its # goals}.
    brief: "{goals_per_scene|1=One goal/Up to # goals} a scene, won or lost."
    related: [verge.loss, verge.scene-details]
    keywords: [try again, retry, second attempt, failure]
    questions:
      - Can I try again after failing?
      - Is my turn over if I lose a roll?
      - "I lost: can I go for something else in this scene?"
      - Do I get a second attempt?

  - id: verge.unopposed
    chapter: verge.chapter.resolution
    title: If nobody objects
    source: house
    text: |-
      You may pay instead of rolling, though never to take control.

      1. Count the dice that would have opposed you.
      2. Count the usual price.
      3. Pay the larger of the two numbers in tokens, and make the change. A weakening writes a single drain.
    brief: "With no objection, count the opposing dice and the price, and just pay the larger number. Weakening writes one drain."
    related: [verge.conflict, verge.price, verge.opposing-dice]
    keywords: [uncontested, no roll, automatic, buy]
    questions:
      - Can I just pay instead of rolling?
      - What if nobody wants to stop me?
      - Can I skip the roll?
      - Do I have to roll if everyone is fine with it?
      - Can I buy an automatic success?

  - id: verge.objecting
    chapter: verge.chapter.small-print
    title: Objecting
    source: house
    text: |-
      One seat’s silence binds nobody else. Whoever may object to a change can still do so after another has passed, until the change is paid for.
    brief: "It is not too late to object until the tokens are paid."
    related: [verge.unopposed, verge.conflict, verge.opponent]
    keywords: [object, oppose, pass, veto, too late]
    questions:
      - How do I stop another player’s move?
      - Can I still object after someone else passed?
      - When is it too late to object?

  - id: verge.harder-game
    chapter: verge.chapter.small-print
    title: If you win too easily
    source: house
    text: |-
      Bought dice and amplifying favour the player. For a harder game, agree that each side may buy only one die, and amplify only once. This table allows {max_bought_dice} and {max_amplifies}.
    brief: "Allow each side one bought die and one amplify."
    related: [verge.buy-dice, verge.amplify-limits]
    keywords: [too easy, difficulty, balance, harder, variant]
    questions:
      - How do we make the game harder?
      - What if the players always win?
