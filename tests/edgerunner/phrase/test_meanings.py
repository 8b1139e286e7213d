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

ROWS = [
    row.rsplit(" => ", 1)
    for row in Path(__file__).with_name("meanings.txt").read_text("utf-8").splitlines()
    if row and not row.startswith("#")
]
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


def meaning(line):
    upgrade, _ = parse_upgrade(line, CATALOG)
    clauses = set()
    for clause in (upgrade.effect, *upgrade.constraints):
        values = [str(value) for name, value in clause.values if name not in ("who", "name")]
        clauses.add(" ".join([SHORT.get(clause.type, clause.type), *values]).lower())
    return price(upgrade, CATALOG).stress, clauses


@pytest.mark.parametrize(("line", "label"), ROWS)
def test_a_line_is_read_as_it_is_meant_or_not_at_all(line, label):
    stress, clauses = label.lstrip("?! ").split(" ", 1)
    meant = int(stress), set(clauses.split(", "))
    if label[0] not in "?!":
        assert meaning(line) == meant
        return
    with pytest.raises(InputError) as error:
        parse_upgrade(line, CATALOG)
    offered = [meaning(each.line) for each in error.value.problems[0].suggestions]
    assert label[0] == "!" or meant in offered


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
