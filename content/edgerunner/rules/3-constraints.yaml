rules:
  - id: edgerunner.constraints
    chapter: edgerunner.chapter.constraints
    title: How constraints work
    source: book
    figure: constraints
    text: |-
      A constraint ties the effect to a situation that the rules can recognise. Anywhere else, the upgrade sleeps. In return, each one lowers the stress by {constraint_discount}.

      You may go without, but what you build will be feeble or will eat you alive.
    related: [edgerunner.stress, edgerunner.one-of-each, edgerunner.not-constraints]
    keywords: [list of constraints, scope, discount, limit, reduce stress]
    questions:
      - How do I make an upgrade cheaper?
      - How do I lower an upgrade’s stress?
      - How much does each limitation take off?
      - Do I have to take constraints?
      - "My upgrade is too expensive: how do I bring it down?"
      - What happens outside my constraint?

  - id: edgerunner.action
    chapter: edgerunner.chapter.constraints
    title: Single action
    source: book
    text: |-
      Name one scene action or one conflict action. The upgrade helps with no other.
    brief: Works for one type of scene action or conflict action.
    related: [edgerunner.scene-actions, edgerunner.conflict-actions]
    keywords: [when attacking, when defending, action type]
    questions:
      - Can I limit an upgrade to attacks?
      - Can it work only when I defend?

  - id: edgerunner.opposing-skill
    chapter: edgerunner.chapter.constraints
    title: Single opposing skill
    source: book
    text: |-
      Name a skill. The upgrade wakes only when that is what the other side is using: a hide that turns {skill.firearms} does nothing about a knife.
    brief: Works only when the opponent uses one named skill.
    related: [edgerunner.opposing-in-conflict, edgerunner.contest]
    keywords: [versus, vs, against]
    questions:
      - Can it work only against guns?
      - How do I make armour against one kind of attack?

  - id: edgerunner.opposing-in-conflict
    chapter: edgerunner.chapter.small-print
    title: The opposing skill in a conflict
    source: house
    text: |-
      When you are attacked, the opposing skill is the attacker’s. When you attack, it is the skill your target defends with.
    related: [edgerunner.opposing-skill, edgerunner.conflict]
    keywords: [versus, against, unopposed]
    questions:
      - Which skill opposes me in a fight?
      - What counts as the opposing skill when I attack?

  - id: edgerunner.stress-track
    chapter: edgerunner.chapter.constraints
    title: Single stress track
    source: book
    text: |-
      Name one of the tracks. The upgrade works only on actions that bear on it.
    brief: Works only for actions that affect one stress track.
    related: [edgerunner.tracks]
    keywords: [cool only, reputation only, humanity only]
    questions:
      - Can I limit an upgrade to one track?
      - Can it work only on Cool?

  - id: edgerunner.effective-range
    chapter: edgerunner.chapter.constraints
    title: Effective range
    source: book
    text: |-
      Name a range. A target any nearer is as far out of reach as one beyond it.
    brief: Works at one distance in zones, and neither nearer nor farther.
    related: [edgerunner.range, edgerunner.constraint-timing]
    keywords: [zones, distance]
    questions:
      - Can it work only at long range?
      - Does my scope work up close?
      - Does range 3 also work at range 2?

  - id: edgerunner.target
    chapter: edgerunner.chapter.constraints
    title: Limited targets
    source: book
    text: |-
      Choose one: it works only on actions aimed at yourself, or only on actions aimed at somebody else.
    brief: Works only on the character, or only on somebody else.
    related: [edgerunner.external]
    keywords: [self only, others only, target]
    questions:
      - Can it work only on myself?
      - Can it work only on other people?

  - id: edgerunner.stress-level
    chapter: edgerunner.chapter.constraints
    title: Stress level
    source: book
    text: |-
      Name a track, and the state it must be in:

      - **Free of stress:** not one of its boxes is marked.
      - **Overstressed:** it has a mark higher than its present threshold.
    brief: Works only while one track is unmarked, or only while it is marked above its threshold.
    related: [edgerunner.constraint-timing, edgerunner.defend]
    keywords: [no stress, overstressed, calm, desperate]
    questions:
      - Can it work only when I am hurt?
      - Can it work only while I am calm?
      - What does overstressed mean?

  - id: edgerunner.constraint-timing
    chapter: edgerunner.chapter.small-print
    title: Checking range and stress level
    source: house
    text: |-
      Range has to match exactly. For a stress level, look at the track as it stood before this roll’s hit, and at a threshold that leaves out any upgrade with a stress level of its own.

      A hit from your own upgrade shares the circumstances of its roll. A slot that works against {skill.firearms} can absorb the stress of a roll against {skill.firearms}.
    related: [edgerunner.effective-range, edgerunner.stress-level]
    keywords: [timing, exact range]
    questions:
      - Is range exact or up to?
      - Do I check my stress before or after the hit?

  - id: edgerunner.external
    chapter: edgerunner.chapter.constraints
    title: External effect
    source: book
    text: |-
      The benefit goes to another character, if their player accepts it. The stress stays with you.

      You can aim it at whatever stands in for a skill on other entities, too: a faction’s competency, a machine’s capability, or a category of goon or mook skill.
    brief: Helps a willing character other than its owner, who still takes the stress.
    related: [edgerunner.other-skills, edgerunner.whose-roll, edgerunner.target]
    keywords: [for allies, help another, support, consent]
    questions:
      - Can my upgrade help someone else?
      - Who takes the stress when I boost a friend?
      - Can I boost my car or my faction?
      - Can I give my bonus to a teammate?
      - Can my ally refuse the boost?

  - id: edgerunner.delayed
    chapter: edgerunner.chapter.constraints
    title: Delayed effect
    source: book
    text: |-
      The upgrade is slow to bite.

      - **Your scene action** moves one step up the time track.
      - **Your conflict action** gains nothing until you continue it.
      - **Against an opponent,** it works only when they continue their action or, outside a conflict, when they spend no shifts on speed.
    brief: Takes a step longer on the time track or, in a conflict, arrives on a continue action.
    related: [edgerunner.delayed-charge, edgerunner.time-track, edgerunner.continue]
    keywords: [slow, warm up, continue, later]
    questions:
      - Can an upgrade take time to kick in?
      - What does delayed mean?
      - How does a slow upgrade work in a fight?

  - id: edgerunner.delayed-charge
    chapter: edgerunner.chapter.small-print
    title: When a delayed upgrade charges
    source: house
    text: |-
      In a conflict, a delayed upgrade hits you once, on the first continue, using the dice of the original roll. No other continue ever brings upgrade stress.
    related: [edgerunner.delayed, edgerunner.continue]
    keywords: [slow, first continue]
    questions:
      - When do I take the stress of a delayed upgrade?
      - Does a slow upgrade hit me every round?

  - id: edgerunner.one-of-each
    chapter: edgerunner.chapter.constraints
    title: One of each kind
    source: house
    text: |-
      An upgrade takes each kind of constraint once, with one choice in it. For *against {skill.charm} or {skill.deception}*, build two upgrades.
    related: [edgerunner.constraints]
    keywords: [duplicate, twice, either or]
    questions:
      - Can I take the same constraint twice?
      - Can it work against two different skills?

  - id: edgerunner.not-constraints
    chapter: edgerunner.chapter.constraints
    title: What earns no discount
    source: house
    text: |-
      - A limit that exists only in the story, such as *in the rain*.
      - Naming the track that pays for a {track.humanity} boost, which is part of the effect.
      - Naming whom an external effect helps. That is still one constraint.
    related: [edgerunner.constraints, edgerunner.boost-humanity, edgerunner.external]
    keywords: [at night, narrative limit, flavour, not a constraint]
    questions:
      - Does only at night count as a constraint?
      - Do story limits make it cheaper?
      - Can I invent my own constraint?
      - Is once a day a constraint?
      - Do I get a discount if it only works in the rain or underwater?

  - id: edgerunner.empty-constraint
    chapter: edgerunner.chapter.small-print
    title: A constraint must bite
    source: house
    text: |-
      You cannot take a constraint that rules nothing out, or one that could never be met. That forbids:

      - a track or target on a boost to a track;
      - a target on an effect that changes consequences;
      - a scene action on an extra action;
      - an external effect on control of an entity;
      - *continue* as the single action.
    related: [edgerunner.constraints]
    keywords: [illegal, impossible, redundant, meaningless]
    questions:
      - Which constraints are not allowed?
      - Can I take a constraint that never matters?
