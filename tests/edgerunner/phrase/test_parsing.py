from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from neonpress.core.problems import InputError
from neonpress.edgerunner.phrase.grammar import grammar_of
from neonpress.edgerunner.phrase.parsing import LONGEST_LINE, parse_upgrade
from neonpress.edgerunner.rules.description import describe
from neonpress.edgerunner.rules.pricing import price
from neonpress.edgerunner.rules.wording import sentence
from tests.support.edgerunner import CATALOG, upgrades

ROWS = [
    row.split(" => ")
    for row in Path(__file__).with_name("lines.txt").read_text("utf-8").splitlines()
    if " => " in row and not row.startswith("#")
]
READ = [row for row in ROWS if not row[1].startswith("!")]
REFUSED = [(line, expected[2:]) for line, expected in ROWS if expected.startswith("!")]


def reading(upgrade):
    clauses = (upgrade.effect, *upgrade.constraints)
    parts = (" ".join([each.type, *(str(value) for _, value in each.values)]) for each in clauses)
    return " | ".join([str(price(upgrade, CATALOG).stress), *parts])


def warnings_for(line):
    return [problem.message for problem in parse_upgrade(line, CATALOG)[1]]


@pytest.mark.parametrize(("line", "expected"), READ)
def test_line_is_read(line, expected):
    assert reading(parse_upgrade(line, CATALOG)[0]) == expected


@pytest.mark.parametrize(("line", "words"), REFUSED)
def test_line_is_refused(line, words):
    with pytest.raises(InputError) as error:
        parse_upgrade(line, CATALOG)
    assert words in str(error.value)


@pytest.mark.parametrize("word", ["not", "except", "or", "unless"])
def test_a_stray_denial_is_never_dropped(word):
    """Wherever it is put, it is refused, or it changes the reading."""
    for line, expected in READ:
        if any(sign in line for sign in "\"'“:"):
            continue
        words = line.split()
        for index in range(len(words) + 1):
            changed = " ".join([*words[:index], word, *words[index:]])
            try:
                upgrade, _ = parse_upgrade(changed, CATALOG)
            except InputError:
                continue
            assert reading(upgrade) != expected, changed


@pytest.mark.parametrize("word", ["underwater", "7", "%"])
def test_a_stray_word_after_the_effect_is_never_dropped(word):
    for line, expected in READ:
        try:
            upgrade, _ = parse_upgrade(f"{line} {word}", CATALOG)
        except InputError:
            continue
        assert reading(upgrade) != expected, line


def test_the_aspect_is_the_line_or_what_stands_before_a_colon():
    assert parse_upgrade(" +2  Stealth ", CATALOG)[0].aspect == "+2 Stealth"
    assert parse_upgrade("Chameleon skin: +2 Stealth", CATALOG)[0].aspect == "Chameleon skin"


def test_quotes_make_any_words_an_aspect():
    upgrade, _ = parse_upgrade('"Slow Hand": +2 Firearms', CATALOG)
    assert (upgrade.aspect, reading(upgrade)) == ("Slow Hand", "2 | boost-skill Firearms 2")


@pytest.mark.parametrize(
    ("line", "plainly"),
    [
        ("+1 severe consequence", "+1 to severe consequence"),
        ("+1 severe consequence", "extra severe consequence"),
        ("+1 Firearms action", "extra Firearms action"),
        ("swap Driving for Piloting", "use Piloting instead of Driving"),
        ("control a mob of 4", "control a mob of level 4"),
        ("+2 to drone Piloting", '+2 Piloting, helps "drone"'),
        ("+2 Piloting for drones", '+2 Piloting, helps "drones"'),
        ("+2 Charm against enemies", "+2 Charm on others"),
        ("+2 Cool to resist Charm", "+2 Cool, resist only, vs Charm"),
    ],
)
def test_words_with_two_meanings_are_only_suggested(line, plainly):
    with pytest.raises(InputError) as error:
        parse_upgrade(line, CATALOG)
    offered = [parse_upgrade(e.line, CATALOG)[0] for e in error.value.problems[0].suggestions]
    assert reading(parse_upgrade(plainly, CATALOG)[0]) in map(reading, offered)


def test_a_constraint_before_a_colon_is_not_taken_for_an_aspect():
    assert reading(parse_upgrade("Attack only: +2 Firearms", CATALOG)[0]).startswith("1 |")
    assert reading(parse_upgrade("Only if I attack: I get +2 Firearms", CATALOG)[0])[0] == "1"
    with pytest.raises(InputError, match="at night"):
        parse_upgrade("Attacking at night: +2 Firearms", CATALOG)


def test_an_unlisted_skill_is_kept_with_a_suggestion():
    assert warnings_for('+2 "Firarms"') == [
        '"Firarms" is not on the skill list, so it is kept as typed. Did you mean "Firearms"?'
    ]


def test_a_stated_stress_is_checked():
    assert warnings_for("+3 Empathy vs Deception, stress 2") == []
    assert (
        "given as 1, but the rules make it 2 - 1 - 1 = 0"
        in warnings_for("+2 Charm, defend, Cool track, stress 1")[0]
    )


def test_an_upgrade_that_can_never_hit_gets_advice():
    line = "use Charm for Driving, move, rep only, range 1"
    assert warnings_for(line) == []
    assert "can never cause a hit" in warnings_for(line + ", delayed")[0]


def test_examples_in_content_are_read_as_their_own_kind():
    for kind in CATALOG.effects.values():
        assert parse_upgrade(kind.example, CATALOG)[0].effect.type == kind.id
    for kind in CATALOG.constraints.values():
        assert parse_upgrade(f"+2 Charm, {kind.example}", CATALOG)[0].constraint(kind.id)


@settings(max_examples=250)
@given(upgrades(), st.randoms(use_true_random=False))
def test_what_a_card_says_is_read_back(upgrade, random):
    card = describe(upgrade, CATALOG)
    shuffled = [card.effect, *card.constraints]
    random.shuffle(shuffled)
    printed = [card.effect, *card.constraints]
    for line in (sentence(upgrade, CATALOG), " ".join(printed), ". ".join(shuffled) + "."):
        again, _ = parse_upgrade(line, CATALOG)
        assert (again.effect, again.constraints) == (upgrade.effect, upgrade.constraints), line


WORDS = st.sampled_from([*grammar_of(CATALOG).lexicon.known_words, *'+-"^(),:', "2", "+3", "Zed"])


@settings(max_examples=500)
@given(st.text() | st.lists(WORDS | st.text(max_size=3), max_size=12).map(" ".join))
def test_any_text_is_read_or_refused_with_a_message(line):
    try:
        upgrade, _ = parse_upgrade(line, CATALOG)
    except InputError as error:
        assert all(problem.message for problem in error.problems)
    else:
        assert describe(upgrade, CATALOG).effect


@pytest.mark.parametrize("unit", ["+", "9", '"', "'a ", "cool only ", "+2 charm ", "x", ": "])
@pytest.mark.parametrize("length", [200, LONGEST_LINE, 1_000_000])
def test_long_lines_are_refused(unit, length):
    with pytest.raises(InputError):
        parse_upgrade((unit * length)[:length], CATALOG)


def test_a_real_word_is_not_taken_for_a_slip():
    with pytest.raises(InputError) as caught:
        parse_upgrade("+2 stealth at night", CATALOG)
    assert "fight" not in str(caught.value)
