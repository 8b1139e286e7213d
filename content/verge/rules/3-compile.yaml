rules:
  - id: verge.friends
    chapter: verge.chapter.compile
    title: Gather your people
    source: book
    text: |-
      Four to six at the table is the sweet spot, one of them the game master (GM). Three is thin, two barely sparks, and seven or more is allowed but slow. The game is at its best among people who already trust each other.
    brief: "One of you is the game master (GM)."
    related: [verge.play-space, verge.gm-load]
    keywords: [number of players, group size, seats, GM, game master]
    questions:
      - How many players?
      - Can we play with only two or three?
      - What is the best group size?
      - Do we need a GM?
      - Is seven too many players?
      - What is the minimum number of players?

  - id: verge.play-space
    chapter: verge.chapter.compile
    title: Clear a table
    source: book
    text: |-
      Lay out the materials on a table that holds the whole sheet, yet lets everyone write in the middle without climbing.
    related: [verge.paper]
    keywords: [set up, setup, prepare]
    questions:
      - How big a table do we need?
      - Where should we sit?

  - id: verge.genre
    chapter: verge.chapter.compile
    title: Pick a genre
    source: book
    text: |-
      A phrase is enough: *drowned-city noir*, *office politics in orbit*. If you differ, keep what you share and let Load fill in the rest. Nothing agreed now is safe from what later happens on the network.
    brief: "When and where? A phrase is enough."
    related: [verge.tone, verge.themes]
    keywords: [setting, premise, session zero]
    questions:
      - Does it have to be cyberpunk?
      - How do we choose a setting?

  - id: verge.tone
    chapter: verge.chapter.compile
    title: Set the tone
    source: book
    text: |-
      Bleak or playful? Car chases, love affairs or back-room deals? Say a few words about mood. If it turns into a debate, drop it until later.
    brief: "Say a few words about mood."
    related: [verge.genre, verge.limits]
    keywords: [mood, serious, funny, session zero]
    questions:
      - How serious or silly should it be?
      - How do we agree on the mood?

  - id: verge.themes
    chapter: verge.chapter.compile
    title: Name a theme, if you have one
    source: book
    text: |-
      A story pulls tight when everybody worries at one question, such as *who owns your past?* Offer one if you have it. If not, move on; it may turn up by itself.
    brief: "Is there a question you all want to worry at? If not, move on."
    related: [verge.genre, verge.ideologies]
    keywords: [message, question, session zero]
    questions:
      - Do we need a theme?
      - Should the story be about something?

  - id: verge.limits
    chapter: verge.chapter.compile
    title: Agree on limits
    source: book
    text: |-
      Sex, violence and much else land differently on different people. Ask what each of you needs, and settle:

      - what stays out of the story altogether;
      - what may happen, but off screen, with a *fade to black*;
      - how anyone can call for a change of course without being put on the spot.

      No list foresees everything. When play finds a new sore place, add it.
    brief: "Ask everyone, and ask for no reasons. Add to these whenever play finds a sore place."
    related: [verge.tone, verge.term.fade-to-black]
    keywords: [safety, lines, veils, boundaries, consent, comfort]
    questions:
      - What if something makes me uncomfortable?
      - Are there safety tools, like lines and veils?
      - How do we keep a topic off limits?
      - What do we do about sex or gore?
      - What does fade to black mean?

  - id: verge.table-calls
    chapter: verge.chapter.small-print
    title: The table’s calls
    source: house
    text: |-
      Some questions have no formula: whether an ally is willing, whether two names mean one thing, whether a goal is big enough. The people playing decide.
    related: [verge.helpers, verge.unique-nodes, verge.scene-goal]
    keywords: [judgement, dispute, advice]
    questions:
      - Who decides when the rules do not say?
      - Who settles an argument?
      - Who decides whether an ally is willing?

  - id: verge.override
    chapter: verge.chapter.small-print
    title: The GM’s override
    source: house
    text: |-
      When a rule forbids a move that the story plainly calls for, the GM may allow it anyway.
    brief: "When a rule forbids a move that the story plainly calls for, the GM may allow it anyway."
    related: [verge.table-calls]
    keywords: [rule zero, fiat, exception, refusal]
    questions:
      - Can the GM break the rules?
      - Can the GM allow an illegal move?
      - Can the referee overrule something?
