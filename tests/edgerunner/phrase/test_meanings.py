"""The right price is not enough: a line must be read as what it means, or not at all."""

from pathlib import Path

import pytest

from neonpress.core.problems import InputError
from neonpress.edgerunner.phrase.parsing import parse_upgrade
from neonpress.edgerunner.reading.characters import read_character
from neonpress.edgerunner.reading.upgrades import read_upgrades
from neonpress.edgerunner.rules.pricing import price
from neonpress.games import load_content
from neonpress.reading.document import Document
from tests.support.edgerunner import CATALOG

GERMAN = load_content((), "de").edgerunner


def rows(name):
    lines = Path(__file__).with_name(name).read_text("utf-8").splitlines()
    return [row.rsplit(" => ", 1) for row in lines if row and not row.startswith("#")]


ROWS = rows("meanings.txt")
SHORT = {
    "boost-skill": "boost",
    "boost-consequence": "boost",
    "new-consequence": "new",
    "accelerate-recovery": "faster",
    "replace-skill": "use",
    "extra-action": "extra",
    "control-entity": "control",
    "action": "to",
    "opposing-skill": "vs",
    "stress-track": "on",
    "stress-level": "while",
}


def meaning(line, catalog):
    upgrade, _ = parse_upgrade(line, catalog)
    clauses = set()
    for clause in (upgrade.effect, *upgrade.constraints):
        values = [catalog.saved(str(v)) for name, v in clause.values if name not in ("who", "name")]
        clauses.add(" ".join([SHORT.get(clause.type, clause.type), *values]).lower())
    return price(upgrade, catalog).stress, clauses


@pytest.mark.parametrize(
    ("line", "label", "catalog"),
    [(*row, CATALOG) for row in ROWS + rows("misleading.txt")]
    + [(*row, GERMAN) for row in rows("german.txt")],
)
def test_a_line_is_read_as_it_is_meant_or_not_at_all(line, label, catalog):
    stress, _, clauses = label.lstrip("?! ").partition(" ")
    if label[0] not in "?!":
        assert meaning(line, catalog) == (int(stress), set(clauses.split(", ")))
        return
    suggestions = refusal(line, catalog).suggestions
    offered = [meaning(each.line, catalog) for each in suggestions]
    assert [each.stress for each in suggestions] == [stress for stress, _ in offered] != []
    assert label[0] == "!" or (int(stress), set(clauses.split(", "))) in offered


def refusal(line, catalog=CATALOG):
    with pytest.raises(InputError) as error:
        parse_upgrade(line, catalog)
    return error.value.problems[0]


@pytest.mark.parametrize(
    "line",
    [
        "my Stealth goes down by 1",
        "boosts my hacking up to 4",
        "I am loyal to a faction",
        "a faction has control of me",
        "enemies must use Charm instead of Firearms",
        "enemies get -2 to Hacking against me",
        "my enemies take an extra mild consequence",
        "+2 damage with guns",
    ],
)
def test_where_no_effect_fits_only_a_custom_one_is_offered(line):
    offered = [each.line for each in refusal(line).suggestions]
    assert offered == [f'custom "{line}", base stress 2']


def test_a_suggestion_keeps_the_lines_own_number():
    offered = refusal("I run a small gang of 4 orderlies").suggestions
    assert [each.line for each in offered] == ["Control a mob of level 4"]


LONG = [line for line, label in ROWS if label[0] not in "?!" and len(line) > 80 and line[-1] == "."]


def upgrades(lines):
    return [{"aspect": f"U{n}", "effect": line} for n, line in enumerate(lines)]


def test_a_deck_may_be_long_lines_throughout():
    document = Document("", {"upgrades": upgrades(LONG * 2)})
    assert len(read_upgrades(document, load_content())[0]) == 2 * len(LONG) > 150


def test_a_characters_lines_share_one_bound_and_reading_stops_there():
    problems = []
    read_character(Document("", {"name": "Mara", "upgrades": upgrades(LONG)}), CATALOG, problems)
    [fault] = [each for each in problems if "more than can be searched" in each.message]
    assert int(fault.location.pointer.split("/")[2]) >= 15
