"""Terse German lines mean what their English twins do."""

import pytest

from neonpress.edgerunner.phrase.parsing import read_line
from neonpress.edgerunner.phrase.suggestions import Context
from neonpress.edgerunner.reading.catalog import catalog_of
from neonpress.games import load_content


@pytest.fixture(scope="module")
def german():
    return Context(catalog_of(load_content((), "de")))


@pytest.mark.parametrize(
    ("line", "twin"),
    [
        ("+2 auf Heimlichkeit gegen Elektronik, verzögert", "+2 Stealth vs. Electronics, delayed"),
        ("Nahkampf +2 beim Angreifen", "+2 Close combat when attacking"),
        ("+2 Menschlichkeit, Stress geht auf Ruf", "+2 Humanity, stress goes to Reputation"),
        ("+1 auf die mittlere Konsequenz", "+1 to the moderate consequence"),
        ("neue schwere Konsequenz, nur Leiste Ruf", "new severe consequence, Reputation only"),
        ("leichte Konsequenz heilt schneller", "mild heals faster"),
        ("Charme statt Gestaltung", "use Charm instead of Composition"),
        ("Zusatzaktion mit Hacken ohne Ruf-Stress", "extra Hacking action if no Reputation stress"),
        ("befehlige eine Meute Stufe 3", "control a mob of level 3"),
        ("+2 Fahren fuer Verbuendete", "+2 Driving for allies"),
        ("+2 Medizin auf andere", "+2 Medical on others"),
        ("+4 Athletik wenn Coolness überlastet ist", "+4 Athletics if Cool is overstressed"),
        ("Meine Augen geben mir +2 auf Schießen auf Reichweite 2", "+2 Firearms at range 2"),
    ],
)
def test_a_german_line_is_read_as_its_twin(german, line, twin):
    read, wanted = read_line(line, german), read_line(twin, german)
    assert read.sound
    assert (read.effect, read.constraints) == (wanted.effect, wanted.constraints)


@pytest.mark.parametrize(
    "limit",
    ["nicht gegen Charme", "bei Regen", "einmal pro Szene", "bis Reichweite 3", "für mich"],
)
def test_a_german_limit_that_is_no_constraint_is_refused(german, limit):
    assert not read_line(f"+2 Heimlichkeit {limit}", german).sound
