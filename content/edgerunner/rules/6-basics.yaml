rules:
  - id: edgerunner.dice
    chapter: edgerunner.chapter.basics
    title: The dice
    source: author
    figure: fate-dice
    text: |-
      Roll four Fate dice (4dF). Each shows a plus, a minus or a blank, so together they come to between −4 and +4, and usually close to nothing. Add your skill for the total.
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

  - id: edgerunner.conflict-actions
    chapter: edgerunner.chapter.basics
    title: Conflict actions
    source: author
    text: |-
      Within a conflict, the actions are {conflict_actions}.
    related: [edgerunner.action, edgerunner.conflict]
    keywords: [move, attack, defend, maneuver, recover, resist, continue, exchange]
    questions:
      - What can I do in a fight?
      - What can I do on my turn in combat?

  - id: edgerunner.conflict
    chapter: edgerunner.chapter.basics
    title: Attack
    source: author
    text: |-
      Nobody rolls against you in a conflict. The shifts of your attack land on the target as a hit.
    related: [edgerunner.defend, edgerunner.marking]
    keywords: [combat, fight, unopposed, shifts]
    questions:
      - How do I attack?
      - How much damage does my attack do?
      - Does the target roll to dodge?
      - How does combat work?

  - id: edgerunner.defend
    chapter: edgerunner.chapter.basics
    title: Defend
    source: author
    text: |-
      While your defence lasts, its shifts stand in for one track’s threshold. When the threshold falls again, marks may be left above it, and the track is then **overstressed**.
    related: [edgerunner.threshold, edgerunner.stress-level]
    keywords: [defense, block, overstressed]
    questions:
      - How do I block or dodge?
      - How does defending work?
      - How do I become overstressed?
      - How do I protect myself in a fight?

  - id: edgerunner.recover
    chapter: edgerunner.chapter.basics
    title: Recover
    source: author
    text: |-
      Clear a marked box by spending as many shifts as its number.
    related: [edgerunner.clearing, edgerunner.marking]
    keywords: [heal, clear a box, rally]
    questions:
      - Can I clear stress in the middle of a fight?
      - How do I catch my breath?
      - Can I heal during combat?

  - id: edgerunner.continue
    chapter: edgerunner.chapter.basics
    title: Continue and resist
    source: author
    text: |-
      Neither continuing nor resisting takes a roll. Continuing carries your action on into this exchange, and brings no fresh stress from upgrades.
    related: [edgerunner.delayed, edgerunner.delayed-charge]
    keywords: [no roll, sustain, resist]
    questions:
      - Do I roll again to keep doing the same thing?
      - Does continuing cause more stress?

  - id: edgerunner.kill
    chapter: edgerunner.chapter.basics
    title: Killing
    source: author
    text: |-
      Kill somebody on purpose, and your {track.humanity} track fills.
    related: [edgerunner.tracks, edgerunner.taken-out, edgerunner.conflict-details]
    keywords: [murder, deliberate kill]
    questions:
      - What happens if I kill someone?
      - Does murder cost Humanity?
      - Is there a penalty for killing?

  - id: edgerunner.conflict-details
    chapter: edgerunner.chapter.small-print
    title: Conflicts, in detail
    source: house
    text: |-
      A kill marks {track.humanity} up to its threshold and no further. That is not a hit: it takes nobody out, and sets off no upgrade.

      One recover action can clear several boxes, if its shifts pay for them all. A defence never brings a threshold below 0.
    related: [edgerunner.kill, edgerunner.recover, edgerunner.defend]
    keywords: [kill, fills Humanity, several boxes]
    questions:
      - Can killing take me out?
      - Can I clear several boxes at once?

  - id: edgerunner.range
    chapter: edgerunner.chapter.basics
    title: Range
    source: author
    text: |-
      Distance is counted in **zones**, so wherever an upgrade names a range, it means that many zones.
    related: [edgerunner.effective-range]
    keywords: [zones, distance, map]
    questions:
      - How is distance measured?
      - How far is a zone?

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
