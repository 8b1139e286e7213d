rules:
  - id: verge.link
    chapter: verge.chapter.link
    title: How Link works
    source: book
    text: |-
      First auction the characters; then complicate them. The order is fixed, but a shrewd player has been sizing up both since the first person went on the sheet.
    related: [verge.auction, verge.complications, verge.load-example]
    keywords: [character creation, choose a character]
    questions:
      - What happens after the map is drawn?
      - What is the Link phase?

  - id: verge.gm-link
    chapter: verge.chapter.link
    title: The GM sits out
    source: author
    text: |-
      The GM takes no part in Link and buys no character.
    brief: "The GM buys no character."
    related: [verge.gm-load, verge.gm-tokens]
    keywords: [game master, bid]
    questions:
      - Does the GM bid?
      - Does the GM get a character?

  - id: verge.auction
    chapter: verge.chapter.link
    title: The auction
    source: book
    text: |-
      Among the players who have no character yet:

      1. The richest of them names a person on the network and opens the bidding.
      2. Clockwise, each in turn raises or passes.
      3. When nobody will raise, the top bidder pays the bank and circles their new character. Losing bids cost nothing.

      Start again until every player has someone. The favourites will go first and go dear, as they should. Keep something back: Run costs tokens too.
    brief: "The richest player with no character names a person and bids. Clockwise, raise or pass. The winner pays, and **circles** their character. Repeat until every player has one."
    related: [verge.reserve, verge.auction-details, verge.characters, verge.load-example]
    keywords: [bid, bidding, buy a character, pass, richest]
    questions:
      - How do I get a character?
      - What if two of us want the same character?
      - Who bids first?
      - Do I lose my tokens if I am outbid?
      - How do we pick characters?
      - How does bidding work?
      - Do I automatically get the person I created?

  - id: verge.reserve
    chapter: verge.chapter.link
    title: The reserve
    source: book
    text: |-
      The opening bid must be at least the person’s power. *Juno Okafor!!!* starts at 3. The last buyer has no rival, and pays just that.
    brief: "Bids start at the person’s power, the **reserve**."
    related: [verge.auction, verge.power]
    keywords: [minimum bid, opening bid, cost of a character]
    questions:
      - What is the minimum bid?
      - How much does a character cost?
      - What does the last player pay?
      - Can I open the bidding at zero?
      - Is a character free if nobody else bids?

  - id: verge.auction-details
    chapter: verge.chapter.small-print
    title: The auction, in detail
    source: house
    text: |-
      - If several are richest, a die picks the opener.
      - Once you pass, you are out of that auction.
      - You cannot bid tokens you do not hold.
      - A reserve is never below zero.
      - If you can afford nobody, hand over all you have and take the cheapest.
    brief: "A pass is final."
    related: [verge.auction, verge.reserve]
    keywords: [tie, pass, broke, cannot afford]
    questions:
      - Can I bid again after passing?
      - What if I cannot afford anyone?
      - Can I bid more than I have?
      - What if we are tied for richest?
      - "I passed: can I jump back in?"
      - What if I am too poor to buy a character?

  - id: verge.complications
    chapter: verge.chapter.link
    title: Complications
    source: book
    text: |-
      In turn, give the character of each of your two neighbours a new edge that spells trouble. They will return the favour. The richest trouble comes from another person, whether a player’s or the GM’s.

      Be merciless to the character and kind to the player. A good complication makes your friend keener to play this person; it never rewrites who the person is.
    brief: "Give each neighbour’s character an edge that means trouble."
    related: [verge.complication-arrow, verge.complication-details]
    keywords: [complicate, neighbour, neighbor, left, right, trouble]
    questions:
      - How do I make trouble for the player next to me?
      - Who gives my character problems?
      - What do we do after the auction?
      - Whose character do I mess with?
      - How many complications do I give?
      - How nasty can a complication be?

  - id: verge.complication-arrow
    chapter: verge.chapter.link
    title: Trouble points inward
    source: book
    figure: complication
    text: |-
      A complication’s arrow points **at** the character. You may write *Vesper hunts Juno* unasked. *Juno adores Vesper* puts a feeling in her head, so her player must agree to it.
    brief: "Point it **at** them, unless they consent."
    related: [verge.complications, verge.characters]
    keywords: [arrow rule, permission, direction, consent]
    questions:
      - Which way does a complication point?
      - Can someone make my character love or hate somebody?
      - Can I refuse a complication?
      - Do I need permission to complicate someone?

  - id: verge.complication-details
    chapter: verge.chapter.small-print
    title: Complications, in detail
    source: house
    text: |-
      The winner of the last auction goes first. Skip the GM when you look for your neighbours; if that leaves you only one, draw one complication. It is free, starts with {starting_marks:bang}, and counts in no cash-out.
    brief: "The last buyer starts."
    related: [verge.complications]
    keywords: [who starts, cost, order]
    questions:
      - Does a complication cost anything?
      - What if the GM is sitting next to me?
      - Who complicates first?

  - id: verge.change-character
    chapter: verge.chapter.link
    title: Changing character
    source: book
    text: |-
      Dead, ruined or just tired of them? Between stories, bid for a person nobody controls; win, and you trade your old character for the new. In the middle of a story you need the group’s blessing first.
    related: [verge.change-details, verge.auction]
    keywords: [relink, switch, new character, death, retire]
    questions:
      - What happens if my character dies?
      - Can I switch to a different character?
      - What if I am bored with my character?
      - "My character is dead: am I out of the game?"
      - Can I buy a new character?

  - id: verge.change-details
    chapter: verge.chapter.small-print
    title: A new character, in detail
    source: house
    text: |-
      Bid on your own turn. Only players who have no character may bid against you. If you win, your old character goes back to the GM, other nodes you hold stay yours, and both neighbours complicate the new one.
    related: [verge.change-character, verge.control, verge.complications]
    keywords: [relink, switch, keep]
    questions:
      - Do I keep my nodes when I swap characters?
      - What happens to my old character?
