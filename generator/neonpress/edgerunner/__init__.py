"""Edgerunner's rules: upgrades, their price, and what they do at the table.

Every function takes the `Catalog` at `load_content().edgerunner`, and changes nothing it is given.
"""

from typing import TYPE_CHECKING

from neonpress.core.exports import lazily

if TYPE_CHECKING:
    from neonpress.edgerunner.phrase.parsing import parse_upgrade
    from neonpress.edgerunner.rules.catalog import Catalog
    from neonpress.edgerunner.rules.character import Character, Consequence
    from neonpress.edgerunner.rules.dice import hit, hit_chance, hit_odds, roll_dice
    from neonpress.edgerunner.rules.play.absorbing import absorb
    from neonpress.edgerunner.rules.play.events import Event, Outcome
    from neonpress.edgerunner.rules.play.hits import Hit, Pending
    from neonpress.edgerunner.rules.play.recovery import (
        defend,
        end_defense,
        kill,
        pass_time,
        recover,
        take_out,
    )
    from neonpress.edgerunner.rules.play.rolls import Reroll, Roll, judge_upgrades, resolve_roll
    from neonpress.edgerunner.rules.play.scope import Verdict, track_threshold
    from neonpress.edgerunner.rules.play.situation import Situation
    from neonpress.edgerunner.rules.play.survival import (
        Risk,
        Way,
        chance_taken_out,
        ways_to_survive,
    )
    from neonpress.edgerunner.rules.pricing import Price, price
    from neonpress.edgerunner.rules.upgrade import Clause, Upgrade
    from neonpress.edgerunner.rules.wording import sentence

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
    "rules.upgrade",
    "rules.catalog",
    "rules.character",
    "rules.dice",
    "rules.pricing",
    "rules.wording",
    "phrase.parsing",
    "rules.play.situation",
    "rules.play.hits",
    "rules.play.events",
    "rules.play.scope",
    "rules.play.rolls",
    "rules.play.absorbing",
    "rules.play.survival",
    "rules.play.recovery",
)

if not TYPE_CHECKING:  # so that a type checker still reports a misspelt name
    __getattr__ = lazily(__name__, __all__, _MODULES)


def __dir__() -> list[str]:
    return __all__
