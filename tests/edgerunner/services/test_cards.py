import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from neonpress.cards.decks.printing import CardOptions, parse_offset
from neonpress.core.limits import Limits
from neonpress.core.problems import InputError
from neonpress.press.units import MM
from tests.edgerunner.decks import cards_pdf, choose
from tests.support.cards import numbered_words, upgrade

PARTY = [
    upgrade("Glass eye", owner="Mara"),
    upgrade("Glass eye, cracked", owner="Łucja", copies=3),
    upgrade("Iron lung", owner="Mara"),
]


@pytest.mark.parametrize(
    ("owners", "names", "chosen"),
    [
        (["lucja"], [], [1]),
        (["MARA", "Łucja"], [], [0, 1, 2]),
        ([], ["glass eye"], [0]),
        ([], ["glass", "lung"], [0, 1, 2]),
        (["Mara"], ["glass"], [0]),
    ],
)
def test_choosing_a_subset(owners, names, chosen):
    assert choose(PARTY, owners, names) == tuple(PARTY[index] for index in chosen)


def test_copies_replace_the_files_own():
    assert [each.copies for each in choose(PARTY, copies=1)] == [1, 1, 1]


@pytest.mark.parametrize(
    ("owners", "names", "message"),
    [
        (["Mraa"], [], 'No upgrade is owned by "Mraa". Did you mean "Mara"?'),
        (["Bob"], [], 'The owners are "Mara" and "Łucja".'),
        ([], ["Iron lnug"], 'No upgrade is called "Iron lnug". Did you mean "Iron lung"?'),
        (["Łucja"], ["Iron lung"], 'No upgrade of "Łucja" is called "Iron lung".'),
        ([], [""], 'No upgrade is called "".'),
    ],
)
def test_a_subset_of_nothing_says_what_would_work(owners, names, message):
    with pytest.raises(InputError) as error:
        choose(PARTY, owners, names)
    assert message in str(error.value)


@pytest.mark.parametrize("text", ["1.5,-2", "1.5 -2", " 1.5mm, −2 mm", "+0.15cm;-2"])
def test_offsets_as_people_type_them(text):
    assert parse_offset(text) == pytest.approx((1.5 * MM, -2 * MM))


@pytest.mark.parametrize(
    ("text", "message"), [("2", "such as 1.5,-2"), ("1,5,2", "such as"), ("4.1,0", "limit: 4 mm")]
)
def test_a_bad_offset_is_refused(text, message):
    with pytest.raises(InputError, match=message):
        parse_offset(text)


@given(st.text("0123456789.,;-+ minafe", max_size=12))
def test_any_offset_is_read_within_the_limit_or_refused(text):
    try:
        offset = parse_offset(text)
    except InputError:
        return
    assert max(map(abs, offset)) <= 4.001 * MM


def test_a_two_sided_option_means_duplex_and_refuses_another_layout():
    assert CardOptions(flip="short").imposition.layout == "duplex"
    with pytest.raises(InputError, match="for the duplex layout, not fold"):
        _ = CardOptions("fold", offset="1,1").imposition


def test_the_limit_counts_copies_and_cards_that_text_runs_on_to(content, setup):
    assert cards_pdf(content, setup, PARTY, limits=Limits(cards=5)).cards == 5
    with pytest.raises(InputError, match=r"limit is 4 cards .* has 5"):
        cards_pdf(content, setup, PARTY, limits=Limits(cards=4))
    with pytest.raises(InputError, match="limit is 1 card"):
        cards_pdf(content, setup, [upgrade(flavor=numbered_words(1200))], limits=Limits(cards=1))


def test_no_upgrades_is_an_error_not_an_empty_pdf(content, setup):
    with pytest.raises(InputError, match="no card to print"):
        cards_pdf(content, setup, [])


def test_a_large_deck_is_a_small_file(content, setup):
    cards = [upgrade(f"Card {n}", flavor=numbered_words(60 + n % 40)) for n in range(900)]
    deck = cards_pdf(content, setup, cards)
    assert (deck.cards, deck.pages) == (900, 100)
    assert len(deck.pdf) < 500_000


@pytest.mark.parametrize("size", ["9x12in", "200x200mm", "18x2in"])
@pytest.mark.parametrize("more", [{}, {"layout": "fold"}, {"bleed": True, "calibration": True}])
def test_a_size_too_large_names_the_largest_that_fits(content, setup, size, more):
    with pytest.raises(InputError, match="does not fit") as refused:
        cards_pdf(content, setup, [upgrade()], CardOptions(size=size, **more))
    named = re.search(r"that does is (([\d.]+)x([\d.]+)(in|mm))", str(refused.value))
    assert cards_pdf(content, setup, [upgrade()], CardOptions(size=named[1], **more)).cards
    larger = "x".join(f"{float(side) * 1.04:.2f}" for side in named.group(2, 3)) + named[4]
    with pytest.raises(InputError, match="does not fit"):
        CardOptions(size=larger, **more).check_fit(setup)


def test_any_size_is_measured_within_limits():
    assert CardOptions(size="4 × 6 IN").card == CardOptions(size="4inx6in").card == (288, 432)
    for size, words in (("4x6", "a unit"), ("30x90mm", "40x50mm"), ("4x19in", "18 in a side")):
        with pytest.raises(InputError, match=words):
            _ = CardOptions(size=size).card
