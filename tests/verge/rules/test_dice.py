from collections import Counter
from random import Random

import pytest

from neonpress.core.problems import InputError, Refusal
from neonpress.verge import amplify, compare, read_roll, roll
from neonpress.verge.rules.dice import Outcome, digits, faces_of


def read(text, frequency=None):
    return read_roll(faces_of(text), frequency)


def test_the_books_roll():
    lying = read("62143212")
    assert (digits(lying.signal), digits(lying.noise)) == ("222", "11346")
    assert (lying.strength, lying.frequency) == (3, 2)


def test_the_higher_face_breaks_a_tie():
    assert read("115536").frequency == 5


def test_amplifying_keeps_the_signal_and_adds_matches():
    louder = amplify(read("11222346"), faces_of("22156"))
    assert (louder.strength, louder.frequency) == (5, 2)


def test_amplifying_fixes_the_frequency():
    assert amplify(read("22134"), faces_of("666")).signal == (2, 2)


def test_all_the_noise_is_rerolled():
    with pytest.raises(Refusal, match="5 dice, not 2"):
        amplify(read("11222346"), (2, 2))


@pytest.mark.parametrize(
    ("player", "choice", "opponent", "outcome"),
    [
        ("11222346", None, "1355", Outcome("player", "opponent", 1)),
        ("11222346", 6, "1355", Outcome("opponent", "player", 1)),
        ("144", None, "226", Outcome("player", "player", 0)),
        ("33", None, "133", Outcome("opponent", "opponent", 0)),
        ("333", None, "133", Outcome("player", "player", 1)),
    ],
)
def test_winner_and_narrator(player, choice, opponent, outcome):
    assert compare(read(player, choice), read(opponent)) == outcome


def test_a_signal_must_have_come_up():
    with pytest.raises(Refusal, match="shows 5"):
        read("11222346", 5)


@pytest.mark.parametrize("pool", [0, -1, 101, 9_999_999, True])
def test_a_bad_pool_is_refused_with_the_limit(pool):
    with pytest.raises(InputError, match="1 to 100"):
        roll(pool, Random(0))


def test_a_die_has_six_faces():
    with pytest.raises(InputError, match="1 to 6"):
        read("127")


def test_the_dice_are_fair():
    rng = Random(3)
    counts = Counter(die for _ in range(600) for die in roll(100, rng).dice)
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    assert all(abs(count - 10_000) < 400 for count in counts.values())
