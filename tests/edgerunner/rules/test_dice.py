from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

import icepool
import pytest

from neonpress.edgerunner.rules.description import describe
from neonpress.edgerunner.rules.dice import WAYS, hit, hit_chance, hit_odds, roll_dice
from tests.support.edgerunner import CATALOG, upgrade

THROWS = [sum(faces) for faces in product((-1, 0, 1), repeat=4)]


def test_totals():
    assert list(WAYS.items()) == list(
        zip(range(-4, 5), (1, 4, 10, 16, 19, 16, 10, 4, 1), strict=True)
    )


def test_chance_of_any_hit():
    assert [hit_chance(stress) * 81 for stress in range(-2, 5)] == [5, 15, 31, 50, 66, 76, 80]


def test_an_opponents_good_roll_spares_you():
    assert (hit(3, 4, "opponent"), hit(3, -4, "opponent"), hit(3, 4), hit(3, -4)) == (0, 7, 7, 0)


@pytest.mark.parametrize("stress", range(-6, 8))
def test_odds_match_brute_force_and_icepool(stress):
    for sign in (1, -1):
        counts = Counter(max(0, stress + sign * total) for total in THROWS)
        assert hit_odds(stress) == {size: Fraction(count, 81) for size, count in counts.items()}
    oracle = (4 @ icepool.Die([-1, 0, 1]) + stress).map(lambda size: max(0, size))
    assert hit_odds(stress) == {size: oracle.probability(size) for size in oracle.outcomes()}


def test_rolled_dice_reach_every_total():
    random = Random(1)
    assert {sum(roll_dice(random)) for _ in range(2000)} == set(range(-4, 5))


def test_the_ladder_runs_out_at_its_ends():
    words = [CATALOG.ladder_word(total) for total in (-9, -4, 0, 2, 6, 8, 12)]
    assert words == [
        "Catastrophic",
        "Catastrophic",
        "Mediocre",
        "Decent",
        "Fantastic",
        "Legendary",
        "Legendary",
    ]


def test_what_a_card_says():
    card = describe(upgrade("+3 to Empathy vs. Deception"), CATALOG)
    assert (card.effect, card.constraints) == ("+3 to Empathy", ("Only against Deception",))
    assert (card.price.working, card.price.track.name) == ("3 - 1 = 2", "Humanity")
    assert card.in_use == "Every time it boosts Empathy"
    assert [row.own for row in card.hits] == [0, 0, 0, 1, 2, 3, 4, 5, 6]
    assert [row.opponent for row in card.hits] == [6, 5, 4, 3, 2, 1, 0, 0, 0]
    assert card.chance == Fraction(66, 81)
    assert describe(upgrade("control extra"), CATALOG).effect == "Control an extra"


def test_the_discount_is_a_table_option():
    card = describe(upgrade("+3 Empathy vs Deception"), CATALOG.with_options(constraint_discount=2))
    assert card.price.working == "3 - 2 = 1"
