# Upgrade cards, printed and blank.
words:
  edgerunner.card.document: Upgrade cards
  edgerunner.card.blank: Blank upgrade cards
  edgerunner.card.upgrade: Upgrade
  edgerunner.card.of-category: "Category: {category}"
  edgerunner.card.in-use: In use
  edgerunner.card.ours: "House ruling: {rulings}"
  edgerunner.card.unconstrained: No constraints
  edgerunner.card.note: Note
  edgerunner.card.ribbon: Stress
  edgerunner.card.picture-alt: This upgrade’s picture.
  edgerunner.card.blank-alt: A blank card, with lines for an upgrade’s aspect, effect, constraints and stress.
  edgerunner.card.hits-alt: For dice from {lowest} to {highest}, the hits are {own} if you roll, and {theirs} if they roll.
  edgerunner.card.aspect: Aspect
  edgerunner.card.owner: Owner
  edgerunner.card.effect: Effect
  edgerunner.card.only: Only
  edgerunner.card.hit: "{track} hit: {stress} + your dice"
  # A minus sign that is typed here would be read as a hyphen.
  edgerunner.card.opposed-hit: "Opponent rolls: {stress} {minus} their dice. Never below 0."
  edgerunner.card.risk: "{chance} chance of a hit (stress {working})"
  edgerunner.card.brief-cost: "{track} {working}, hit chance {chance}"
  edgerunner.card.only-track-hit: "Hit: {stress} + your dice"
  edgerunner.card.count: Card {number} of {cards}
  edgerunner.card.owned: "Owner: {owner}"
