chapters:
  - id: edgerunner.chapter.upgrades
    title: Upgrades
    text: You can be as fast, as sharp and as hard to kill as you like. The bill comes due in {paying_track}.
  - id: edgerunner.chapter.effects
    title: Effects
    text: What the upgrade does, and the stress it starts from.
  - id: edgerunner.chapter.constraints
    title: Constraints
    text: Make it do less, and it will hurt less.
  - id: edgerunner.chapter.stress
    title: Paying the price
    text: The dice that decide your roll also decide what the upgrade takes from you.
  - id: edgerunner.chapter.harm
    title: Hits and recovery
    text: What upgrades lean on from the rest of the game, starting with how you get hurt.
  - id: edgerunner.chapter.basics
    title: Rolls and actions
    text: The dice, skills and actions that effects and constraints refer to.
  - id: edgerunner.chapter.conflicts
    title: Conflicts
    text: When the talking stops, everyone gets one action at a time.
  - id: edgerunner.chapter.example
    title: An example conflict
    text: Two exchanges, with every die and every box.
  - id: edgerunner.chapter.small-print
    title: Small print
    text: House rulings for the odd corners. Leave them until a question comes up.
