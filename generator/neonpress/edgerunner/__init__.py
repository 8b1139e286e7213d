"""Edgerunner's rules: upgrades, their price, and what they do at the table.

Every function takes the `Catalog` at `load_content().edgerunner`, and changes nothing it is given.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from neonpress.edgerunner.absorbing import absorb
    from neonpress.edgerunner.catalog import Catalog
    from neonpress.edgerunner.character import Character, Consequence
    from neonpress.edgerunner.dice import hit, hit_chance, hit_odds, roll_dice
    from neonpress.edgerunner.events import Event, Outcome
    from neonpress.edgerunner.hits import Hit, Pending
    from neonpress.edgerunner.phrase import parse_upgrade
    from neonpress.edgerunner.pricing import Price, price
    from neonpress.edgerunner.recovery import (
        defend,
        end_defense,
        kill,
        pass_time,
        recover,
        take_out,
    )
    from neonpress.edgerunner.rolls import Reroll, Roll, judge_upgrades, resolve_roll
    from neonpress.edgerunner.scope import Verdict, track_threshold
    from neonpress.edgerunner.situation import Situation
    from neonpress.edgerunner.survival import Risk, Way, chance_taken_out, ways_to_survive
    from neonpress.edgerunner.upgrade import Clause, Upgrade
    from neonpress.edgerunner.wording import sentence

__all__ = [
    "Catalog",
    "Character",
    "Clause",
    "Consequence",
    "Event",
    "Hit",
    "Outcome",
    "Pending",
    "Price",
    "Reroll",
    "Risk",
    "Roll",
    "Situation",
    "Upgrade",
    "Verdict",
    "Way",
    "absorb",
    "chance_taken_out",
    "defend",
    "end_defense",
    "hit",
    "hit_chance",
    "hit_odds",
    "judge_upgrades",
    "kill",
    "parse_upgrade",
    "pass_time",
    "price",
    "recover",
    "resolve_roll",
    "roll_dice",
    "sentence",
    "take_out",
    "track_threshold",
    "ways_to_survive",
]

# Imported on first use, because printing cards needs few of them.
_MODULES = (
    "upgrade",
    "catalog",
    "character",
    "dice",
    "pricing",
    "wording",
    "phrase",
    "situation",
    "hits",
    "events",
    "scope",
    "rolls",
    "absorbing",
    "survival",
    "recovery",
)

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        for module in _MODULES if name in __all__ else ():
            if found := getattr(import_module(f"{__name__}.{module}"), name, None):
                return found
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
