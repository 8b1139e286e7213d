"""The GM's corrections, which stand outside the order of play."""

from dataclasses import replace

from neonpress.core.problems import Refusal
from neonpress.verge.rules import actions as do
from neonpress.verge.rules import scribe
from neonpress.verge.rules.effects import identity
from neonpress.verge.rules.marks import parse_marks
from neonpress.verge.rules.pending import Auction, Conflict, LoadTurn
from neonpress.verge.rules.play import load
from neonpress.verge.rules.play.draft import Draft

RULE = "verge.override"
Writing = do.AddNode | do.AddEdge | do.Mark


def decree(draft: Draft, action: do.Decree) -> None:
    game = draft.game
    if action.by is not None and game.gm:
        draft.require(action.by == game.gm.name, "Only the GM may do that.", RULE)
    match action:
        case do.SetTokens(player, tokens):
            name = draft.seat(player).name
            draft.set_tokens(name, tokens, "by the GM's ruling", RULE)
            did = f"sets {name}'s tokens to {draft.seat(name).purse}"
        case do.SetMarks(target, marks):
            element = scribe.find(game, target)
            draft.game = game.with_element(replace(element, marks=parse_marks(marks.text)))
            did = f"sets the marks of “{element}” to {marks}"
        case do.SetController(name, player):
            node, seat = scribe.find_node(game, name), draft.seat(player) if player else None
            draft.game = scribe.hand_over(game, node, seat)
            did = f"gives {node.name} to {seat.name}" if seat else f"takes back {node.name}"
        case do.Erase(target):
            element = scribe.find(game, target)
            draft.game = game.without(element)
            if isinstance(done := game.pending, LoadTurn) and done.node == identity(element):
                draft.wait_for(LoadTurn(edges=done.edges - done.tied, points=done.points))
            did = f"erases “{element}”"
        case _:
            if not isinstance(game.pending, Auction | Conflict):
                raise Refusal("No auction or conflict is open.", RULE)
            draft.wait_for(None)
            did = "calls it off"
    draft.say("override", f"The GM {did}.", RULE)


def write_freely(draft: Draft, action: Writing) -> None:
    """Write on the sheet out of turn. It counts towards nobody's tasks."""
    draft.say("override", "The GM allows this out of turn.", RULE)
    by = action.by or (draft.game.gm.name if draft.game.gm else None)
    if isinstance(action, do.AddNode):
        load.write_node(draft, action, by)
    elif isinstance(action, do.AddEdge):
        draft.draw(action.edge, by, "verge.new-edges")
    else:
        load.write_mark(draft, action, by)
