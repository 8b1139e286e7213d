# Why an upgrade applies to a roll, or does not.
words:
  edgerunner.verdict.in-scope: It is in scope.
  edgerunner.verdict.chosen: It is chosen, and in scope.
  edgerunner.verdict.not-chosen: It is the player's choice, and was not chosen.
  edgerunner.verdict.note-unsaid: "The table has not said that its note holds: {note}"
  edgerunner.verdict.owner-only: It helps only its owner.
  edgerunner.verdict.has-skill: Only a skill that the character lacks can be replaced, and they have {skill}.
  edgerunner.verdict.stood-in: "{skill} already stands in."
  edgerunner.verdict.largest-only: "At this table only the largest boost applies: {aspect}."
  edgerunner.verdict.unmet: "{constraint}: {why}."
  edgerunner.verdict.no-action: the action is not given
  edgerunner.verdict.other-action: the action is {found}
  edgerunner.verdict.no-opposing-skill: the opposing skill is not given
  edgerunner.verdict.other-opposing-skill: the opposing skill is {found}
  edgerunner.verdict.no-stress-track: the track affected is not given
  edgerunner.verdict.other-stress-track: the track affected is {found}
  edgerunner.verdict.no-range: the range is not given
  edgerunner.verdict.other-range: the range is {found}
  edgerunner.verdict.no-target: the target is not given
  edgerunner.verdict.other-target: the target is {found}
  edgerunner.verdict.marked: it has a marked box
  edgerunner.verdict.unmarked: it has no marked box
  edgerunner.verdict.not-over: no box is marked above its threshold of {threshold}
  edgerunner.verdict.own-action: this is its owner's own action
  edgerunner.verdict.other-ally: the one who acts is {found}
  edgerunner.verdict.no-consent: their player has not accepted it
  edgerunner.verdict.waits: in a conflict it waits for a continue action
  edgerunner.verdict.hurried: the opponent spends shifts to finish sooner
  edgerunner.verdict.unsaid: the table has not said that it holds
