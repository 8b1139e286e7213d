"""The open business of a saved game."""

from neonpress.reading.document import Document
from neonpress.verge.reading.actions import read_goal
from neonpress.verge.reading.names import Names
from neonpress.verge.rules.dice import Roll, read_roll
from neonpress.verge.rules.pending import (
    Auction,
    Bribe,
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
        case "load-turn":
            counts = data.get("edges", 0), data.get("points", 0)
            return LoadTurn(names.find(entry, "node"), data.get("tied", False), *counts)
        case "auction":
            waiting = entry.part("waiting")
            return Auction(
                character=names.find(entry, "character") or "",
                bid=data["bid"],
                bidder=seats.find(entry, "bidder") or "",
                waiting=tuple(seats.find(waiting, n) or "" for n in range(len(waiting.data))),
            )
        case "complications":
            owed = entry.parts("owed")
            return Complications(
                tuple(Debt(seats.find(d, "by") or "", seats.find(d, "to") or "") for d in owed)
            )
    return Conflict(
        goal=read_goal(entry.part("goal")),
        stage=data["stage"],
        side=data["side"],
        player=_hand(entry.part("player"), seats),
        opponent=_hand(entry.part("opponent"), seats),
        passed=data.get("passed", False),
        bribe=Bribe(**data["bribe"]) if "bribe" in data else None,
        waived=tuple(data.get("waived", ())),
    )


def _hand(entry: Document, seats: Names) -> Hand:
    data, roll = entry.data, None
    if "dice" in data:
        best = read_roll(data["dice"])
        roll = Roll(best.dice, data.get("frequency", best.frequency))
    name = seats.find(entry, "name")
    return Hand(name, data["pool"], data.get("bought", 0), roll, data.get("amplified", 0))
