"""The GM's corrections, which stand outside the order of play."""

from dataclasses import replace

from neonpress.core.problems import Refusal
from neonpress.verge import actions as do
from neonpress.verge import load, pen
from neonpress.verge.effects import identity
from neonpress.verge.marks import parse_marks
from neonpress.verge.pending import Auction, Conflict, LoadTurn
from neonpress.verge.table import Table

RULE = "verge.override"
Writing = do.AddNode | do.AddEdge | do.Mark


def decree(table: Table, action: do.Decree) -> None:
    game = table.game
    if action.by is not None and game.gm:
        table.require(action.by == game.gm.name, "Only the GM may do that.", RULE)
    match action:
        case do.SetTokens(player, tokens):
            name = table.seat(player).name
            table.set_tokens(name, tokens, "by the GM's ruling", RULE)
            did = f"sets {name}'s tokens to {table.seat(name).purse}"
        case do.SetMarks(target, marks):
            element = pen.find(game, target)
            table.game = game.with_element(replace(element, marks=parse_marks(marks.text)))
            did = f"sets the marks of “{element}” to {marks}"
        case do.SetController(name, player):
            node, seat = pen.find_node(game, name), table.seat(player) if player else None
            table.game = pen.hand_over(game, node, seat)
            did = f"gives {node.name} to {seat.name}" if seat else f"takes back {node.name}"
        case do.Erase(target):
            element = pen.find(game, target)
            table.game = game.without(element)
            if isinstance(done := game.pending, LoadTurn) and done.node == identity(element):
                table.wait_for(LoadTurn(edges=done.edges - done.tied, points=done.points))
            did = f"erases “{element}”"
        case _:
            if not isinstance(game.pending, Auction | Conflict):
                raise Refusal("No auction or conflict is open.", RULE)
            table.wait_for(None)
            did = "calls it off"
    table.say("override", f"The GM {did}.", RULE)


def write_freely(table: Table, action: Writing) -> None:
    """Write on the sheet out of turn. It counts towards nobody's tasks."""
    table.say("override", "The GM allows this out of turn.", RULE)
    by = action.by or (table.game.gm.name if table.game.gm else None)
    if isinstance(action, do.AddNode):
        load.write_node(table, action, by)
    elif isinstance(action, do.AddEdge):
        table.draw(action.edge, by, "verge.new-edges")
    else:
        load.write_mark(table, action, by)
