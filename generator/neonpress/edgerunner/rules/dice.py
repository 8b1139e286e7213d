"""Fate dice, the hit that they set, and its exact odds."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from itertools import product
from random import Random
from typing import Literal

Roller = Literal["self", "opponent"]

FACES = (-1, 0, 1)
DICE = 4

# How many of the OUTCOMES give each total, lowest total first.
WAYS: Mapping[int, int] = dict(sorted(Counter(map(sum, product(FACES, repeat=DICE))).items()))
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
