"""Exact odds of signals and conflicts, counted in whole numbers.

Both sides are taken to keep their strongest signal, and to amplify as often as they are asked to.
"""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate, chain, repeat
from math import comb
from operator import mul

from neonpress.core.problems import InputError
from neonpress.verge.rules.dice import FACES, check_pool

_SIDES = len(FACES)
# Each amplification lengthens every count by a pool's worth of digits.
MOST_AMPLIFIES = 10

# Ways to end on each signal, weakest first: the index is strength * 6 + frequency - 1.
_Signals = tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Odds:
    """The player's chances: of the stronger signal, of an equal one, and of winning in the end."""

    stronger: Fraction
    tied: Fraction
    win: Fraction


def strength_odds(pool: int, amplify: int = 0) -> dict[int, Fraction]:
    """The chance of each strength that can come up, weakest first."""
    ways = _by_strength(_signals(pool, amplify))
    total = sum(ways)
    return {strength: Fraction(count, total) for strength, count in enumerate(ways) if count}


def conflict_odds(pool: int, against: int, amplify: int = 0, opponent_amplify: int = 0) -> Odds:
    ours, theirs = _signals(pool, amplify), _signals(against, opponent_amplify)
    total = sum(ours) * sum(theirs)
    our_strengths, their_strengths = _by_strength(ours), _by_strength(theirs)
    tied = sum(a * b for a, b in zip(our_strengths, their_strengths, strict=False))
    return Odds(
        stronger=Fraction(_ways_ahead(our_strengths, their_strengths, 1), total),
        tied=Fraction(tied, total),
        win=Fraction(_ways_ahead(ours, theirs, 1), total),
    )


def margin_odds(pool: int, against: int, margin: int) -> Fraction:
    """The chance of winning by `margin` or more."""
    ours, theirs = _signals(pool, 0), _signals(against, 0)
    if margin > 0:
        ours, theirs = _by_strength(ours), _by_strength(theirs)
    return Fraction(_ways_ahead(ours, theirs, max(1, margin)), sum(ours) * sum(theirs))


def _by_strength(signals: _Signals) -> tuple[int, ...]:
    return tuple(sum(signals[start : start + _SIDES]) for start in range(0, len(signals), _SIDES))


def _ways_ahead(ours: tuple[int, ...], theirs: tuple[int, ...], lead: int) -> int:
    """Ways for our index to pass theirs by at least `lead`."""
    at_most = list(accumulate(theirs))
    return sum(map(mul, ours[lead:], chain(at_most, repeat(at_most[-1]))))


@lru_cache(maxsize=256)
def _signals(pool: int, amplify: int) -> _Signals:
    check_pool(pool)
    if not 0 <= amplify <= MOST_AMPLIFIES:
        raise InputError(f"Odds can be worked out for 0 to {MOST_AMPLIFIES} amplifications.")
    if amplify:
        return _amplified(_signals(pool, 0), pool, amplify)
    ways = [0] * (_SIDES * (pool + 1))
    for strength in range(-(-pool // _SIDES), pool + 1):
        below = _ways_under(strength, pool)
        chosen = 1
        # `tied` faces show exactly this many dice, the rest fewer; the highest is the signal.
        for tied in range(1, min(_SIDES, pool // strength) + 1):
            chosen *= comb(pool - (tied - 1) * strength, strength)
            count = chosen * below[_SIDES - tied][pool - tied * strength]
            for lower_faces in range(tied - 1, _SIDES):
                ways[strength * _SIDES + lower_faces] += count * comb(lower_faces, tied - 1)
    return tuple(ways)


def _ways_under(strength: int, pool: int) -> list[list[int]]:
    """[faces][dice]: ways to roll the dice on that many faces with no face reaching `strength`.

    One more die may land anywhere, except on a face that is already full.
    """
    cap = strength - 1
    table = [[1] + [0] * pool]
    for faces in range(1, _SIDES):
        row, fewer = [1], table[-1]
        # The other faces hold `strength` dice each, so no more than these are ever left over.
        for dice in range(pool - (_SIDES - faces) * strength):
            full = comb(dice, cap) * fewer[dice - cap] if dice >= cap else 0
            row.append(faces * (row[-1] - full))
        table.append(row)
    return table


def _amplified(signals: _Signals, pool: int, times: int) -> _Signals:
    """Each noise die joins the signal unless it misses on every reroll."""
    outcomes, misses = _SIDES**times, (_SIDES - 1) ** times
    hits = outcomes - misses
    ways = [0] * len(signals)
    for start in range(1, pool + 1):
        row = signals[start * _SIDES : (start + 1) * _SIDES]
        if not any(row):
            continue
        noise = pool - start
        # Signal dice are counted as if rerolled too, which gives every row one denominator.
        weight = outcomes**start * misses**noise
        for gained in range(noise + 1):
            for index, count in enumerate(row, (start + gained) * _SIDES):
                ways[index] += count * weight
            weight = weight * hits * (noise - gained) // (misses * (gained + 1))
    return tuple(ways)
