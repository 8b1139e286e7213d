rules:
  - id: edgerunner.dice
    chapter: edgerunner.chapter.basics
    title: The dice
    source: author
    figure: fate-dice
    text: |-
      Roll four Fate dice (4dF). Each shows a plus, a minus or a blank, so together they come to between −4 and +4, and usually close to nothing. Add your skill for the total.
    brief: Roll four Fate dice, and add your skill.
    related: [edgerunner.ladder, edgerunner.hit]
    keywords: [4dF, fudge dice, fate dice, roll, odds]
    questions:
      - What dice do I roll?
      - How do Fudge dice work?
      - How do I make a skill check?
      - What do the plus and minus faces mean?

  - id: edgerunner.ladder
    chapter: edgerunner.chapter.basics
    title: The ladder
    source: author
    figure: ladder
    text: |-
      Totals and skill ratings have names. From the bottom: {ladder}.
    related: [edgerunner.dice]
    keywords: [adjectives, rating, result]
    questions:
      - What is a good result?
      - What number is Great?
      - What do the adjectives mean?

  - id: edgerunner.contest
    chapter: edgerunner.chapter.basics
    title: Contests
    source: author
    text: |-
      A contest takes one roll, not two. Roll, add your skill, and subtract the skill that opposes you.
    brief: If somebody opposes you, subtract their skill. They do not roll.
    related: [edgerunner.opposing-skill, edgerunner.scene-actions]
    keywords: [opposed roll, versus]
    questions:
      - How do opposed rolls work?
      - Do we both roll?
      - Does the other side roll in a contest?

  - id: edgerunner.skills
    chapter: edgerunner.chapter.basics
    title: Skills
    source: author
    text: |-
      {skills}.
    related: [edgerunner.pyramid, edgerunner.unknown-skill, edgerunner.other-skills]
    keywords: [skill list, abilities]
    questions:
      - What skills are there?
      - Which skill do I use?

  - id: edgerunner.pyramid
    chapter: edgerunner.chapter.basics
    title: The pyramid
    source: author
    text: |-
      A character’s skills are rated {pyramid}. The skills of the tracks compete for those same places.
    related: [edgerunner.skills, edgerunner.tracks]
    keywords: [ratings, character creation, how many skills]
    questions:
      - How many skills do I start with?
      - How do I assign skill ratings?
      - Does Humanity take a skill slot?
      - What is my highest starting skill?

  - id: edgerunner.unknown-skill
    chapter: edgerunner.chapter.small-print
    title: Off the list
    source: house
    text: |-
      A skill that is not listed is allowed, since the author uses a few himself. So is a lopsided pyramid.

      An opposing skill earns its discount only if it really is a skill: one from the list, or one that your table has added. A circumstance, like *{skill.stealth} underwater*, earns none.
    related: [edgerunner.skills, edgerunner.pyramid, edgerunner.not-constraints]
    keywords: [unlisted skill, custom skill, broken pyramid, one-line form]
    questions:
      - Can I make up my own skill?
      - What if my skill is not on the list?

  - id: edgerunner.other-skills
    chapter: edgerunner.chapter.basics
    title: What others have for skills
    source: author
    text: |-
      Goons and mooks have broad categories: {categories}. Factions have competencies, such as {skill.strategy}. Machines have capabilities, such as {skill.anti-air}, and that list is open.
    related: [edgerunner.external, edgerunner.control-entity]
    keywords: [goon, mook, faction, tech, competency, capability]
    questions:
      - What skills do goons have?
      - What does a faction or a vehicle roll?

  - id: edgerunner.full-character
    chapter: edgerunner.chapter.basics
    title: A full character
    source: author
    text: |-
      Besides skills and tracks, a full character has a role, a lifelog in five phases, and six aspects. The first aspect tells their role, and the second their style.
    related: [edgerunner.pyramid, edgerunner.supporting-cast]
    keywords: [player character, role, style, lifelog, six aspects]
    questions:
      - How many aspects does a character have?

  - id: edgerunner.supporting-cast
    chapter: edgerunner.chapter.basics
    title: Extras, goons and mobs
    source: author
    text: |-
      Lesser characters need less than a full sheet.

      - An **extra** has {extra_aspects:aspect}, and skills rated {extra_ratings}. Its only tracks are {extra_tracks}, each with a threshold of {extra_threshold}, and it has {extra_points:point} more to share between them. Its consequences are the usual ones.
      - A **goon** has {goon_aspects:aspect}, and categories rated {goon_ratings}. It has one track, with a threshold of {goon_threshold}, and one consequence, worth {goon_consequence}.
      - A **mob** of mooks has {mob_aspects:aspect}, one category and one track. Its level is that track’s threshold.
    related: [edgerunner.other-skills, edgerunner.control-entity, edgerunner.entity-stress]
    keywords: [extra, goon, mob, mook, NPC, supporting cast, stat block]
    questions:
      - What are a goon’s stats?
      - How much stress can a goon or a mob take?
      - How do I make an NPC?

  - id: edgerunner.factions
    chapter: edgerunner.chapter.basics
    title: Factions
    source: author
    text: |-
      A **faction** is an organisation that acts as one character. It has {faction_aspects:aspect}, the first of which is its concept, and competencies in place of skills. Its {faction_traits} each lie between −4 and +4, and add up to 0.

      Its tracks are {faction_tracks}, each with a base threshold of {faction_threshold}, and it has three consequences. The stress of its upgrades may go to either track.
    related: [edgerunner.supporting-cast, edgerunner.other-skills, edgerunner.cast-details]
    keywords: [faction, corporation, organisation, leverage, prestige, disposition, focus, influence]
    questions:
      - What are a faction’s stats?
      - How do I make a corporation?
      - What are Leverage and Prestige?

  - id: edgerunner.cast-details
    chapter: edgerunner.chapter.small-print
    title: The supporting cast, in detail
    source: house
    text: |-
      A goon or a mob has one track, which takes a hit that is aimed at any track.

      Whoever runs a faction chooses which track pays for its upgrades, before the roll.

      A refresh gives fate points only to full characters. The others keep what they have.
    related: [edgerunner.supporting-cast, edgerunner.factions, edgerunner.time-passing]
    keywords: [goon, mob, faction, one track, NPC fate points]
    questions:
      - Which track do I hit on a goon?
      - Which track pays for a faction’s upgrade?
      - Do NPCs get fate points?

  - id: edgerunner.scene-actions
    chapter: edgerunner.chapter.basics
    title: Scene actions
    source: house
    text: |-
      Outside a conflict, the actions are {scene_actions}.
    related: [edgerunner.action, edgerunner.time-track]
    keywords: [challenge, contest, assessment, maneuver]
    questions:
      - What can I do outside a fight?
      - What are the actions out of combat?

  - id: edgerunner.time-track
    chapter: edgerunner.chapter.basics
    title: The time track
    source: author
    text: |-
      From quickest to slowest: {time_track}.
    related: [edgerunner.delayed]
    keywords: [duration, how long, time steps]
    questions:
      - How long does something take?
      - What is one step slower?
