# The page on which a player builds an upgrade.
words:
  edgerunner.worksheet.title: Upgrade worksheet
  edgerunner.worksheet.effect: Tick one effect, and ring or fill in its details
  edgerunner.worksheet.blank: "{title}:"
  edgerunner.worksheet.or-blank: "or {title}:"
  edgerunner.worksheet.priced: "{choice} ({stress|None=level/#})"
  edgerunner.worksheet.constraints: Tick any constraints
  edgerunner.worksheet.ours: "House ruling: the {count|action/actions} {names}."
  edgerunner.worksheet.sum: Work out the stress
  edgerunner.worksheet.base-stress: Base stress
  edgerunner.worksheet.discounts: Constraints
  edgerunner.worksheet.stress: Stress
  edgerunner.worksheet.sum-alt: "Boxes for the sum: base stress, less constraints, makes the stress."
  edgerunner.worksheet.ring-track: "If so, ring it: **{tracks}**"
  edgerunner.worksheet.hits: Check the hits
  edgerunner.worksheet.aspect: Give it an aspect worth invoking
  edgerunner.worksheet.aspect-alt: Lines for the aspect and the owner.
