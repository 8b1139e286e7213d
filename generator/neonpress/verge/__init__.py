"""The rules of Verge, as pure functions: a game goes in, and a new game comes out.

Exported is what a caller calls, builds, hands on or must tell apart. Other results are only read.
"""

from typing import TYPE_CHECKING

from neonpress.core.exports import lazily

if TYPE_CHECKING:
    from neonpress.verge import actions
    from neonpress.verge.rules.advice import advise
    from neonpress.verge.rules.cashout import cash_out
    from neonpress.verge.rules.catalog import Catalog
    from neonpress.verge.rules.dice import Roll, amplify, compare, read_roll, roll
    from neonpress.verge.rules.game import Game
    from neonpress.verge.rules.goals import (
        Control,
        CreateEdge,
        CreateNode,
        Destroy,
        Goal,
        Helper,
        Strengthen,
        Weaken,
    )
    from neonpress.verge.rules.hints.examples import next_in_full
    from neonpress.verge.rules.marks import parse_marks
    from neonpress.verge.rules.network import Edge, Node, Player, Sentence
    from neonpress.verge.rules.odds import conflict_odds, strength_odds
    from neonpress.verge.rules.pending import Auction, Complications, Conflict, LoadTurn
    from neonpress.verge.rules.play.draft import Event, Move, Next
    from neonpress.verge.rules.play.engine import Played, act, next_up
    from neonpress.verge.rules.quotes import Quote, quote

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
    "next_in_full",
    "next_up",
    "parse_marks",
    "quote",
    "read_roll",
    "roll",
    "strength_odds",
]
# Each name comes from the first of these that has it, so the light ones are tried first.
_MODULES = (
    "rules.marks",
    "rules.dice",
    "rules.odds",
    "rules.network",
    "rules.catalog",
    "rules.goals",
    "rules.pending",
    "rules.game",
    "rules.advice",
    "rules.cashout",
    "rules.play.draft",
    "rules.quotes",
    "rules.play.engine",
    "actions",
    "rules.hints.examples",
)

if not TYPE_CHECKING:  # so that a type checker still reports a misspelt name
    __getattr__ = lazily(__name__, __all__, _MODULES)


def __dir__() -> list[str]:
    return __all__
