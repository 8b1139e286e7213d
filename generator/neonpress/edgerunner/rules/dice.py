"""Fate dice, the hit that they set, and its exact odds."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from random import Random
from typing import Literal

Roller = Literal["self", "opponent"]

FACES = (-1, 0, 1)
DICE = 4


def _count_ways() -> dict[int, int]:
    ways = Counter({0: 1})
    for _ in range(DICE):
        rolled: Counter[int] = Counter()
        for total, count in ways.items():
            rolled.update({total + face: count for face in FACES})
        ways = rolled
    return dict(sorted(ways.items()))


# How many of the OUTCOMES give each total, lowest total first.
WAYS: Mapping[int, int] = _count_ways()
OUTCOMES: int = len(FACES) ** DICE


def roll_dice(random: Random) -> tuple[int, ...]:
    return tuple(random.choice(FACES) for _ in range(DICE))


def hit(stress: int, dice: int, roller: Roller = "self") -> int:
    """Your own dice add to an upgrade's stress; an opponent's are taken from it."""
    return max(0, stress + dice if roller == "self" else stress - dice)


def hit_odds(stress: int) -> dict[int, Fraction]:
    """The chance of each size of hit, 0 included. The dice are symmetric: either side may roll."""
    odds: dict[int, Fraction] = {}
    for total, ways in WAYS.items():
        size = hit(stress, total)
        odds[size] = odds.get(size, Fraction(0)) + Fraction(ways, OUTCOMES)
    return odds


@lru_cache(maxsize=128)
def hit_chance(stress: int) -> Fraction:
    """The chance of a hit of 1 or more."""
    return Fraction(sum(ways for total, ways in WAYS.items() if hit(stress, total)), OUTCOMES)
