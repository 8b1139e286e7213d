synonyms:
  - id: verge.token
    term: token
    words: [chip, money, coin, cash, currency, fund, credit, broke]
  - id: verge.bang
    term: bang
    words: [exclamation, exclamation mark, exclamation point, plus, upvote, vote]
  - id: verge.drain
    term: drain
    words: [question mark, minus, downvote, negative]
  - id: verge.node
    term: node
    words: [circle, bubble, blob, element, entity, npc, corp, corporation, faction, asset, stuff]
  - id: verge.edge
    term: edge
    words: [arrow, line, connection, link, relationship, relation]
  - id: verge.network
    term: network
    words: [map, sheet, poster, board, diagram, web, chart, drawing, world, graph]
  - id: verge.load
    term: load
    words: [setup, set up, worldbuilding, world building, world creation, prep]
  - id: verge.gm
    term: GM
    words: [referee, ref, dm, game master, gamemaster, mc, storyteller]
  - id: verge.character
    term: character
    words: [pc, guy, hero, dude, protagonist]
  - id: verge.amplify
    term: amplify
    words: [reroll, re roll, roll again, amp, push]
  - id: verge.narrate
    term: narrate
    words: [describe, tell, story, narration, narrator, say what]
  - id: verge.tie
    term: tie
    words: [draw, tied, equal, even, same]
  - id: verge.destroy
    term: destroy
    words: [kill, murder, delete, remove, erase, wipe, eliminate, blow up, get rid, assassinate, cross out]
  - id: verge.weaken
    term: weaken
    words: [hurt, damage, attack, harm, nerf, sabotage, undermine, knock down, lower, reduce, debuff]
  - id: verge.strengthen
    term: strengthen
    words: [buff, boost, improve, upgrade, stronger, level up, raise, increase, beef up, pump]
  - id: verge.control
    term: control
    words: [own, steal, seize, capture, grab, take over, claim, hijack, ownership, mine]
  - id: verge.auction
    term: auction
    words: [bid, bidding, outbid, pick, choose]
  - id: verge.reserve
    term: reserve
    words: [minimum bid, starting bid, lowest bid, opening bid]
  - id: verge.lose
    term: lose
    words: [fail, failure, lost, miss, flub, botch, whiff, blow]
  - id: verge.win
    term: win
    words: [succeed, success, won, beat, victory]
  - id: verge.cost
    term: cost
    words: [price, pay, spend, expensive, fee, charge]
  - id: verge.ally
    term: ally
    words: [friend, buddy, contact, sidekick, partner, friendly]
  - id: verge.tool
    term: tool
    words: [item, gear, weapon, equipment, gadget, gun]
  - id: verge.help
    term: help
    words: [assist, aid, support, team up, backup, back up]
  - id: verge.opponent
    term: opponent
    words: [defender, enemy, other side, opposition, against me]
  - id: verge.opposing
    term: opposing
    words: [difficulty, resistance, defence, defense, defend, resist]
  - id: verge.conflict
    term: conflict
    words: [fight, contest, combat, clash, showdown]
  - id: verge.signal
    term: signal
    words: [match, matching, set, pair, triple, double, of kind]
  - id: verge.noise
    term: noise
    words: [leftover, rest, unmatched, other dice, junk]
  - id: verge.frequency
    term: frequency
    words: [face, pip, higher number, number showing]
  - id: verge.bribe
    term: bribe
    words: [pay off, buy off, deal, negotiate, bargain, haggle]
  - id: verge.complication
    term: complication
    words: [trouble, problem, drama, hook, mess with, screw]
  - id: verge.neighbour
    term: neighbour
    words: [neighbor, next to, beside, adjacent]
  - id: verge.absent
    term: absent
    words: [missing, away, sick, no show, skip, miss session]
  - id: verge.late
    term: late
    words: [join, newcomer, new player, drop in, halfway, midway]
  - id: verge.object
    term: object
    words: [oppose, block, stop, veto, contest, challenge, interfere]
  - id: verge.goal
    term: goal
    words: [objective, intent, aim, stake]
  - id: verge.limits
    term: limits
    words: [safety, x card, uncomfortable, boundary, trigger, veil, consent]
  - id: verge.pen
    term: pen
    words: [marker, colour, color, ink, sharpie]
  - id: verge.cash-out
    term: cash out
    words: [payout, starting tokens, starting money, paid out]
  - id: verge.idea
    term: idea
    words: [inspiration, stuck, blank, suggestion]
  - id: verge.end
    term: end
    words: [finish, over, wrap up, ending]
  - id: verge.create
    term: create
    words: [add, make, invent, introduce]
  - id: verge.dice
    term: dice
    words: [die, d6, d6s]
  - id: verge.buy
    term: buy
    words: [bought, purchase, extra dice, more dice]
  - id: verge.first
    term: first
    words: [start, begin, open]
  - id: verge.power
    term: power
    words: [strong, powerful, stat]
