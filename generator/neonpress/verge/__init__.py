"""The rules of Verge, as pure functions: a game goes in, and a new game comes out.

Exported is what a caller calls, builds, hands on or must tell apart. Other results are only read.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from neonpress.verge import actions
    from neonpress.verge.advice import advise
    from neonpress.verge.cashout import cash_out
    from neonpress.verge.catalog import Catalog
    from neonpress.verge.dice import Roll, amplify, compare, read_roll, roll
    from neonpress.verge.engine import Played, act, next_up
    from neonpress.verge.game import Game
    from neonpress.verge.goals import (
        Control,
        CreateEdge,
        CreateNode,
        Destroy,
        Goal,
        Helper,
        Strengthen,
        Weaken,
    )
    from neonpress.verge.marks import parse_marks
    from neonpress.verge.network import Edge, Node, Player, Sentence
    from neonpress.verge.odds import conflict_odds, strength_odds
    from neonpress.verge.pending import Auction, Complications, Conflict, LoadTurn
    from neonpress.verge.quotes import Quote, quote
    from neonpress.verge.table import Event, Move, Next

__all__ = [
    "Auction",
    "Catalog",
    "Complications",
    "Conflict",
    "Control",
    "CreateEdge",
    "CreateNode",
    "Destroy",
    "Edge",
    "Event",
    "Game",
    "Goal",
    "Helper",
    "LoadTurn",
    "Move",
    "Next",
    "Node",
    "Played",
    "Player",
    "Quote",
    "Roll",
    "Sentence",
    "Strengthen",
    "Weaken",
    "act",
    "actions",
    "advise",
    "amplify",
    "cash_out",
    "compare",
    "conflict_odds",
    "next_up",
    "parse_marks",
    "quote",
    "read_roll",
    "roll",
    "strength_odds",
]
# Each name comes from the first of these that has it, so the light ones are tried first.
_MODULES = (
    "marks",
    "dice",
    "odds",
    "network",
    "catalog",
    "goals",
    "pending",
    "game",
    "advice",
    "cashout",
    "table",
    "quotes",
    "engine",
)

if not TYPE_CHECKING:  # so that a type checker still reports a misspelt name

    def __getattr__(name: str) -> Any:
        # On first use, so that rolling dice or printing a poster does not import the whole game.
        if name == "actions":
            return import_module(f"{__name__}.actions")
        for module in _MODULES if name in __all__ else ():
            if found := getattr(import_module(f"{__name__}.{module}"), name, None):
                return found
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
