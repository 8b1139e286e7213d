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

  - id: edgerunner.ladder
    chapter: edgerunner.chapter.basics
    title: The ladder
    source: author
    figure: ladder
    text: |-
      Totals and skill ratings have names. From the bottom: {ladder}.
    related: [edgerunner.dice]
    keywords: [adjectives, rating, result]

  - id: edgerunner.contest
    chapter: edgerunner.chapter.basics
    title: Contests
    source: author
    text: |-
      A contest takes one roll, not two. Roll, add your skill, and subtract the skill that opposes you.
    related: [edgerunner.opposing-skill, edgerunner.scene-actions]
    keywords: [opposed roll, versus]

  - id: edgerunner.skills
    chapter: edgerunner.chapter.basics
    title: Skills
    source: author
    text: |-
      {skills}.
    related: [edgerunner.pyramid, edgerunner.unknown-skill, edgerunner.other-skills]
    keywords: [skill list, abilities]

  - id: edgerunner.pyramid
    chapter: edgerunner.chapter.basics
    title: The pyramid
    source: author
    text: |-
      A character’s skills are rated {pyramid}. The skills of the tracks compete for those same places.
    related: [edgerunner.skills, edgerunner.tracks]
    keywords: [ratings, character creation, how many skills]

  - id: edgerunner.unknown-skill
    chapter: edgerunner.chapter.basics
    title: Off the list
    source: house
    text: |-
      A skill that is not listed is allowed, since the author uses a few himself. So is a lopsided pyramid. Either earns a warning, in case it was a slip.

      When you type an upgrade as one line, put quotes round an unlisted skill of several words. A listed skill with words left over, like *{skill.stealth} underwater*, is refused.
    related: [edgerunner.skills, edgerunner.pyramid, edgerunner.not-constraints]
    keywords: [unlisted skill, custom skill, broken pyramid, one-line form]

  - id: edgerunner.other-skills
    chapter: edgerunner.chapter.basics
    title: What others have for skills
    source: author
    text: |-
      Goons and mooks have broad categories: {categories}. Factions have competencies, such as {skill.strategy}. Machines have capabilities, such as {skill.anti-air}, and that list is open.
    related: [edgerunner.external, edgerunner.control-entity]
    keywords: [goon, mook, faction, tech, competency, capability]

  - id: edgerunner.scene-actions
    chapter: edgerunner.chapter.basics
    title: Scene actions
    source: house
    text: |-
      Outside a conflict, the actions are {scene_actions}.
    related: [edgerunner.action, edgerunner.time-track]
    keywords: [challenge, contest, assessment, maneuver]

  - id: edgerunner.conflict-actions
    chapter: edgerunner.chapter.basics
    title: Conflict actions
    source: author
    text: |-
      Within a conflict, the actions are {conflict_actions}.
    related: [edgerunner.action, edgerunner.conflict]
    keywords: [move, attack, defend, maneuver, recover, resist, continue, exchange]

  - id: edgerunner.conflict
    chapter: edgerunner.chapter.basics
    title: Attack
    source: author
    text: |-
      Nobody rolls against you in a conflict. The shifts of your attack land on the target as a hit.
    related: [edgerunner.defend, edgerunner.marking]
    keywords: [combat, fight, unopposed, shifts]

  - id: edgerunner.defend
    chapter: edgerunner.chapter.basics
    title: Defend
    source: author
    text: |-
      While your defence lasts, its shifts stand in for one track’s threshold. When the threshold falls again, marks may be left above it, and the track is then **overstressed**.
    related: [edgerunner.threshold, edgerunner.stress-level]
    keywords: [defense, block, overstressed]

  - id: edgerunner.recover
    chapter: edgerunner.chapter.basics
    title: Recover
    source: author
    text: |-
      Clear a marked box by spending as many shifts as its number.
    related: [edgerunner.clearing, edgerunner.marking]
    keywords: [heal, clear a box, rally]

  - id: edgerunner.continue
    chapter: edgerunner.chapter.basics
    title: Continue and resist
    source: author
    text: |-
      Neither continuing nor resisting takes a roll. Continuing carries your action on into this exchange, and brings no fresh stress from upgrades.
    related: [edgerunner.delayed, edgerunner.delayed-charge]
    keywords: [no roll, sustain, resist]

  - id: edgerunner.kill
    chapter: edgerunner.chapter.basics
    title: Killing
    source: author
    text: |-
      Kill somebody on purpose, and your {track.humanity} track fills.
    related: [edgerunner.tracks, edgerunner.taken-out, edgerunner.conflict-details]
    keywords: [murder, deliberate kill]

  - id: edgerunner.conflict-details
    chapter: edgerunner.chapter.basics
    title: Conflict small print
    source: house
    text: |-
      A kill marks {track.humanity} up to its threshold and no further. That is not a hit: it takes nobody out, and sets off no upgrade.

      One recover action can clear several boxes, if its shifts pay for them all. A defence never brings a threshold below 0.
    related: [edgerunner.kill, edgerunner.recover, edgerunner.defend]
    keywords: [kill, fills Humanity, several boxes]

  - id: edgerunner.range
    chapter: edgerunner.chapter.basics
    title: Range
    source: author
    text: |-
      Distance is counted in **zones**, so wherever an upgrade names a range, it means that many zones.
    related: [edgerunner.effective-range]
    keywords: [zones, distance, map]

  - id: edgerunner.time-track
    chapter: edgerunner.chapter.basics
    title: The time track
    source: author
    text: |-
      From quickest to slowest: {time_track}.
    related: [edgerunner.delayed]
    keywords: [duration, how long, time steps]
