"""The open business of a saved game."""

from neonpress.core.models import as_typed
from neonpress.reading.document import Document
from neonpress.verge.reading.actions import read_goal
from neonpress.verge.reading.names import Names
from neonpress.verge.rules.dice import Roll, read_roll
from neonpress.verge.rules.pending import (
    Auction,
    Complications,
    Conflict,
    Debt,
    Hand,
    LoadTurn,
    Pending,
)


def read_pending(entry: Document, seats: Names, names: Names) -> Pending:
    """An unknown name is reported by `Names`, and left blank here."""
    data = entry.data
    match data["type"]:
        case LoadTurn.type:
            return as_typed(LoadTurn, data, node=names.find(entry, "node"))
        case Auction.type:
            waiting = entry.part("waiting")
            return as_typed(
                Auction,
                data,
                character=names.find(entry, "character") or "",
                bidder=seats.find(entry, "bidder") or "",
                waiting=tuple(seats.find(waiting, n) or "" for n in range(len(waiting.data))),
            )
        case Complications.type:
            owed = entry.parts("owed")
            return Complications(
                tuple(Debt(seats.find(d, "by") or "", seats.find(d, "to") or "") for d in owed)
            )
    goal = read_goal(entry.part("goal"))
    hands = {side: _hand(entry.part(side), seats) for side in ("player", "opponent")}
    return as_typed(Conflict, data, goal=goal, **hands)


def _hand(entry: Document, seats: Names) -> Hand:
    data, roll = entry.data, None
    if "dice" in data:
        best = read_roll(data["dice"])
        roll = Roll(best.dice, data.get("frequency", best.frequency))
    return as_typed(Hand, data, name=seats.find(entry, "name"), roll=roll)
