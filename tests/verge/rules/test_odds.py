from collections import Counter
from fractions import Fraction
from itertools import product

import icepool
import pytest

from neonpress.core.problems import InputError
from neonpress.verge import amplify, compare, conflict_odds, read_roll, strength_odds
from neonpress.verge.rules.dice import FACES
from neonpress.verge.rules.odds import margin_odds


def every_roll(pool, times=0):
    """Each way that the dice can end up, with its chance."""
    chances = Counter()
    for faces in product(FACES, repeat=pool):
        chances[read_roll(faces)] += Fraction(1, 6**pool)
    for _ in range(times):
        before, chances = chances, Counter()
        for lying, chance in before.items():
            for faces in product(FACES, repeat=len(lying.noise)):
                chances[amplify(lying, faces)] += chance / 6 ** len(faces)
    return chances


def test_three_dice():
    assert strength_odds(3) == {1: Fraction(5, 9), 2: Fraction(5, 12), 3: Fraction(1, 36)}


def test_eight_against_six():
    odds = conflict_odds(8, 6)
    assert odds.stronger == Fraction(556407233, 1088391168)
    assert odds.tied == Fraction(769135325, 2176782336)


@pytest.mark.parametrize(("times", "percent"), [(0, 45.3), (1, 67.4), (3, 88.0)])
def test_six_against_six_with_the_player_amplifying(times, percent):
    assert round(100 * float(conflict_odds(6, 6, times).win), 1) == percent


@pytest.mark.parametrize(
    ("pool", "against", "times", "theirs"),
    [(1, 1, 0, 0), (2, 4, 0, 0), (5, 2, 0, 0), (4, 2, 1, 0), (3, 3, 2, 1)],
)
def test_against_brute_force(pool, against, times, theirs):
    pairs = product(every_roll(pool, times).items(), every_roll(against, theirs).items())
    found = Counter()
    for (ours, a), (other, b) in pairs:
        found[ours.strength - other.strength, compare(ours, other).winner] += a * b

    def chance(wanted):
        return sum(p for (lead, winner), p in found.items() if wanted(lead, winner == "player"))

    odds = conflict_odds(pool, against, times, theirs)
    assert odds.win == chance(lambda lead, won: won)
    assert odds.stronger == chance(lambda lead, won: lead > 0)
    assert odds.tied == chance(lambda lead, won: lead == 0)
    if not times:
        assert margin_odds(pool, against, 2) == chance(lambda lead, won: lead >= 2)


@pytest.mark.parametrize(("pool", "against"), [(7, 6), (12, 13), (30, 25)])
def test_against_icepool(pool, against):
    ours, theirs = (icepool.d6.pool(n).largest_count_and_outcome() for n in (pool, against))
    assert conflict_odds(pool, against).win == (ours > theirs).probability(True)


def test_the_largest_pool_against_icepool():
    strengths = icepool.d6.pool(100).largest_count()
    assert strength_odds(100) == {n: strengths.probability(n) for n in strengths.outcomes()}


def test_amplifying_the_largest_pool_closes_the_gap_by_the_expected_share():
    def mean(times):
        return sum(strength * chance for strength, chance in strength_odds(100, times).items())

    assert 100 - mean(3) == (100 - mean(0)) * Fraction(5, 6) ** 3


@pytest.mark.parametrize("arguments", [(0, 1), (1, 101), (5, 5, 11), (5, 5, -1)])
def test_past_the_limits(arguments):
    with pytest.raises(InputError):
        conflict_odds(*arguments)
