rules:
  - id: edgerunner.tracks
    chapter: edgerunner.chapter.harm
    title: Stress tracks
    source: author
    text: |-
      A character’s tracks are {tracks}. Each is a row of numbered boxes, with a skill of the same name.
    related: [edgerunner.threshold, edgerunner.marking]
    keywords: [cool, humanity, reputation, health, boxes]
    questions:
      - What are the three tracks?
      - Do I have hit points?
      - What are Cool and Reputation?

  - id: edgerunner.threshold
    chapter: edgerunner.chapter.harm
    title: Threshold
    source: author
    text: |-
      A track’s **threshold** is the most it can take. Add the base, your rating in its skill, and any boosts whose constraints are met.
    related: [edgerunner.base-threshold, edgerunner.taken-out, edgerunner.boost-track]
    keywords: [limit, capacity, stress threshold]
    questions:
      - How much stress can I take?
      - How many boxes do I have?
      - How do I work out my threshold?
      - What is the biggest hit I can survive?

  - id: edgerunner.base-threshold
    chapter: edgerunner.chapter.harm
    title: The base threshold
    source: author
    text: |-
      The base is {base_threshold} at this table. The author’s chapters disagree about it, so settle it before you play. His upgrade example works with a base of 0.
    related: [edgerunner.threshold]
    keywords: [base, option]
    questions:
      - What is my threshold if I lack the skill?
      - Does a track start at 0 or 2?

  - id: edgerunner.marking
    chapter: edgerunner.chapter.harm
    title: Marking boxes
    source: author
    figure: marking
    text: |-
      Mark the box with the hit’s number, and every box under it. If that box is marked already, the hit climbs to the next open one.
    brief: A hit marks the box with its number, and all below. If that box is marked already, the hit climbs to the next open one.
    related: [edgerunner.taken-out, edgerunner.clearing, edgerunner.harm-details]
    keywords: [mark stress, roll up, boxes, Diaspora]
    questions:
      - Which box do I tick?
      - What if that box is already filled?
      - How do I record damage?
      - Do I fill in the lower boxes too?
      - Does stress roll up?
      - "I took a hit of 3: what do I mark?"

  - id: edgerunner.taken-out
    chapter: edgerunner.chapter.harm
    title: Taken out
    source: author
    text: |-
      If the box that a hit would mark lies above your threshold, you are **taken out**. Spend what you must to keep it lower.

      Your opponent then tells what becomes of you, and it must suit the action that brought you down.

      Until that happens you may **concede**: offer an ending of your own. If it is accepted, it stands.
    brief: If a hit lands past your threshold, you are taken out.
    related: [edgerunner.absorb, edgerunner.threshold]
    keywords: [defeated, knocked out, death, cyberpsychosis, concede, surrender]
    questions:
      - When am I knocked out?
      - What happens when I run out of Humanity?
      - Can I die?
      - What if the hit is bigger than my track?
      - What happens when my track is full?
      - What does taken out mean?
      - Can I give up before I lose?
      - How do I concede?
      - Who decides what happens to the loser?

  - id: edgerunner.harm-details
    chapter: edgerunner.chapter.small-print
    title: Harm, in detail
    source: house
    text: |-
      A hit that climbs marks every box under the one it lands on. Once you are taken out, the roll’s other hits are dropped, and you are back when the scene ends.
    brief: A hit that climbs marks all below it too.
    related: [edgerunner.marking, edgerunner.taken-out]
    keywords: [climb, roll up, come back]
    questions:
      - When do I come back after being taken out?
      - Do the other hits still land once I am down?

  - id: edgerunner.boxes
    chapter: edgerunner.chapter.small-print
    title: Boxes on the sheet
    source: house
    text: |-
      A sheet has {track_boxes:box/boxes} for each track, whatever your threshold, so that there is room for marks stranded above it when it drops.
    brief: Boxes past the threshold are for marks that are left stranded when it drops.
    related: [edgerunner.stress-level, edgerunner.defend]
    keywords: [character sheet, overstressed]
    questions:
      - Why does my sheet have ten boxes?
      - Why are there more boxes than my threshold?

  - id: edgerunner.consequences
    chapter: edgerunner.chapter.harm
    title: Consequences
    source: author
    text: |-
      Fill an empty slot with a lasting harm, and the hit shrinks: by {mild_shifts} for **{slot.mild}**, {moderate_shifts} for **{slot.moderate}** and {severe_shifts} for **{slot.severe}**.
    brief: A consequence absorbs its shifts.
    related: [edgerunner.recovery, edgerunner.absorb, edgerunner.boost-consequence]
    keywords: [mild, moderate, severe, slot, wound, injury]
    questions:
      - How much does a consequence absorb?
      - How do wounds work?
      - What are mild, moderate and severe?
      - How many shifts is a moderate consequence worth?

  - id: edgerunner.invokes
    chapter: edgerunner.chapter.harm
    title: Fate points and invokes
    source: author
    text: |-
      You have {fate_points:fate point} a session. Spend one to **invoke** an aspect: add {invoke_bonus} to a roll, roll again, or take {invoke_bonus} off a hit. No aspect can be invoked twice on one roll.
    brief: An invoke takes {invoke_bonus} off a hit.
    related: [edgerunner.invoke-details, edgerunner.aspect]
    keywords: [fate point, invoke, reroll, bonus]
    questions:
      - How many fate points do I get?
      - What can I spend a fate point on?
      - Can I reroll?
      - Can I use the same aspect twice?
      - What does invoking an aspect do?
      - How do I get a bonus from an aspect?

  - id: edgerunner.spent-points
    chapter: edgerunner.chapter.harm
    title: Where a spent point goes
    source: author
    text: |-
      A fate point spent on an opposed roll goes to your opponent. Any other goes to the referee. None can be saved for the next session.
    related: [edgerunner.invokes, edgerunner.compels, edgerunner.contest]
    keywords: [spent fate point, economy, opponent, referee]
    questions:
      - Who gets the fate point that I spend?
      - Does my opponent get my fate point?

  - id: edgerunner.compels
    chapter: edgerunner.chapter.harm
    title: Compels
    source: author
    text: |-
      An aspect can work against you. After you declare an action, and before you roll, anyone may offer you a fate point to **compel** one.

      - **Accept:** take the point, and lose the action.
      - **Refuse:** pay a point. With none left, you must accept.
    related: [edgerunner.compel-details, edgerunner.aspect, edgerunner.invokes]
    keywords: [compel, accept, refuse, earn a fate point, complication]
    questions:
      - What is a compel?
      - How do I earn more fate points?
      - Can I refuse a compel?
      - Can I compel another player?
      - What if I am compelled with no fate points left?

  - id: edgerunner.compel-details
    chapter: edgerunner.chapter.small-print
    title: Compels, in detail
    source: house
    text: |-
      When a compel is refused, the point on offer returns to whoever offered it, and the refuser’s point goes to the referee.

      A consequence can be compelled like any other aspect, and so can an aspect that is placed on the scene.
    brief: On a refusal, the offered point goes back, and yours goes to the referee.
    related: [edgerunner.compels, edgerunner.spent-points]
    keywords: [refused compel, offer, point back]
    questions:
      - Do I get my point back if my compel is refused?
      - Can a consequence be compelled?

  - id: edgerunner.invoke-details
    chapter: edgerunner.chapter.small-print
    title: Invokes and upgrade stress
    source: house
    text: |-
      Roll again, and the new dice set your hit. Take the bonus, and the dice stay as they fell, so the hit does too. An upgrade’s aspect is as good for invoking as any other.
    brief: New dice change your upgrades’ hits; the bonus does not.
    related: [edgerunner.invokes, edgerunner.hit]
    keywords: [reroll, bonus, raw dice]
    questions:
      - Does a reroll change my Humanity hit?
      - Does the +2 from a fate point add to the stress?
      - Can I invoke my own upgrade?

  - id: edgerunner.clearing
    chapter: edgerunner.chapter.harm
    title: Stress fades
    source: author
    text: |-
      When a scene ends, wipe every track clean.
    brief: Every track clears when the scene ends.
    related: [edgerunner.recovery, edgerunner.recover]
    keywords: [clear stress, end of scene, heal]
    questions:
      - When does my stress go away?
      - Do I get my Humanity back?
      - Is Humanity loss permanent?
      - When do I erase my boxes?
      - Does stress carry over to the next scene?
      - How do I recover Humanity?

  - id: edgerunner.recovery
    chapter: edgerunner.chapter.harm
    title: Consequences linger
    source: author
    text: |-
      A {slot.mild} consequence clears {mild_recovery}, a {slot.moderate} one {moderate_recovery}, and a {slot.severe} one {severe_recovery}. A **refresh** opens each session.
    related: [edgerunner.consequences, edgerunner.accelerate-recovery, edgerunner.time-passing]
    keywords: [heal, refresh, session, clear consequence]
    questions:
      - How long does a consequence last?
      - When do my wounds heal?
      - When does a severe consequence go away?
      - How do I get rid of a consequence?

  - id: edgerunner.time-passing
    chapter: edgerunner.chapter.small-print
    title: Time you did not count
    source: house
    text: |-
      When a session ends, so does its last scene, and its refresh counts as taken even if nobody called one. A refresh closes the session before it, so no {slot.mild} consequence outlasts one. It sets your fate points to {fate_points}, however many were left.
    related: [edgerunner.recovery, edgerunner.clearing, edgerunner.invokes]
    keywords: [pass time, end of session, refresh, evening]
    questions:
      - Do fate points carry over?
      - What resets between sessions?
      - When do I get my fate points back?
