from fractions import Fraction

import pytest

from neonpress.core.numbers import percent
from neonpress.core.problems import InputError
from tests.support.packs import with_pack


@pytest.mark.parametrize(
    ("text", "value", "filled"),
    [
        ("{n}", 1200, "1200"),
        ("{n:token}", 1, "1 token"),
        ("{n:token}", 1200, "1,200 tokens"),
        ("{n:die/dice}", 0, "0 dice"),
        ("{n|it is/they are}", 2, "they are"),
        ("{n|0=never/1=once/up to # times}", 0, "never"),
        ("{n|0=never/1=once/up to # times}", 3, "up to 3 times"),
        ("may{n|on=/off= not} weaken", False, "may not weaken"),
        ("{n|0=free/for {income:token/coins}}", 2, "for 3 coins"),
        ("{n} {unknown}", "{income}", "{income} {unknown}"),
    ],
)
def test_placeholders(content, text, value, filled):
    assert content.words.fill("verge", text, n=value) == filled


def test_a_pack_replaces_words(tmp_path):
    words = with_pack(tmp_path, words={"common.and": "{first} & {last}"}).words
    assert words.listed(["a", "b", "{c}"]) == "a, b & {c}"


def test_a_packs_slips_in_words_are_named(tmp_path):
    with pytest.raises(InputError, match=r'prints "common.adn". Did you mean "common.and"'):
        with_pack(tmp_path, words={"common.adn": "x"})
    with pytest.raises(InputError, match=r'for \{frist\}. Did you mean "first"'):
        with_pack(tmp_path, words={"common.and": "{frist} & {last}"})


@pytest.mark.parametrize(
    ("chance", "places", "shown"),
    [
        (Fraction(0), 0, "0%"),
        (Fraction(1, 1000), 0, "<1%"),
        (Fraction(80, 81), 0, "99%"),
        (Fraction(999, 1000), 0, ">99%"),
        (Fraction(1), 1, "100.0%"),
        (Fraction(1, 10**5), 1, "<0.1%"),
        (Fraction(5, 9), 1, "55.6%"),
    ],
)
def test_no_percentage_rounds_a_risk_away(chance, places, shown):
    assert percent(chance, places) == shown
