from collections import Counter

import pytest

from neonpress.edgerunner.reading.room import UPGRADES
from neonpress.edgerunner.reading.upgrades import read_upgrades
from neonpress.edgerunner.rules.pricing import price
from neonpress.reading.document import read_document


@pytest.fixture(scope="module")
def deck(content):
    document = read_document(content.samples(UPGRADES)[0], "upgrades")
    upgrades, warnings = read_upgrades(document, content)
    assert [*document.warnings, *warnings] == []
    return upgrades


def test_the_deck_is_four_full_sheets_of_different_cards(deck):
    assert len(deck) == 36
    assert len({upgrade.aspect for upgrade in deck}) == 36
    assert len({repr((upgrade.effect, upgrade.constraints)) for upgrade in deck}) == 36
    assert all(upgrade.flavor and upgrade.category for upgrade in deck)


def test_it_shows_every_effect_and_every_constraint(deck, content):
    assert {upgrade.effect.type for upgrade in deck} == set(content.edgerunner.effects)
    used = {constraint.type for upgrade in deck for constraint in upgrade.constraints}
    assert used == set(content.edgerunner.constraints)


def test_it_runs_from_nearly_safe_to_reckless(deck, content):
    stress = Counter(price(upgrade, content.edgerunner).stress for upgrade in deck)
    assert set(stress) == {-1, 0, 1, 2, 3, 4}
    assert max(stress.values()) <= len(deck) / 2
