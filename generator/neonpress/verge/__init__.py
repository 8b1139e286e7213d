"""The rules of Verge, as pure functions: a game goes in, and a new game comes out."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from neonpress.verge import actions
    from neonpress.verge.advice import Advice, advise
    from neonpress.verge.cashout import CashOut, cash_out
    from neonpress.verge.catalog import Catalog
    from neonpress.verge.dice import Outcome, Roll, amplify, compare, read_roll, roll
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
    from neonpress.verge.marks import Marks, parse_marks
    from neonpress.verge.network import Edge, Node, Player, Position, Sentence
    from neonpress.verge.odds import Odds, conflict_odds, strength_odds
    from neonpress.verge.options import Options
    from neonpress.verge.pending import Auction, Complications, Conflict, LoadTurn
    from neonpress.verge.quotes import Quote, quote
    from neonpress.verge.table import Event, Move, Next

__all__ = [
    "Advice",
    "Auction",
    "CashOut",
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
    "Marks",
    "Move",
    "Next",
    "Node",
    "Odds",
    "Options",
    "Outcome",
    "Played",
    "Player",
    "Position",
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
_MODULES = (
    "advice",
    "cashout",
    "catalog",
    "dice",
    "engine",
    "game",
    "goals",
    "marks",
    "network",
    "odds",
    "options",
    "pending",
    "quotes",
    "table",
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
