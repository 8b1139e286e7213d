import re
from pathlib import Path

import pytest
import yaml

from tests.support.pdf import texts

CREW = """\
characters:
  - name: Mara
    skills: {Firearms: 3, Humanity: 4}
    fate_points: 1
    stress: {humanity: 2}
    consequences: {mild: Winded, severe: Shot}
    upgrades:
      - {aspect: Smartlink, effect: +2 Firearms when attacking}
  - name: Guard
    kind: goon
    consequences: {consequence: Dazed}
    upgrades:
      - {aspect: Shock glove, effect: +1 Combat}
"""


@pytest.fixture
def crew(run):
    Path("crew.yaml").write_text(CREW)
    return run


def mara(name):
    return yaml.safe_load(Path(name).read_text("utf-8"))["characters"][0]


def test_it_says_what_cleared_and_leaves_the_rest_as_written(crew):
    said = crew("advance", "crew.yaml", "--period", "refresh", "-o", "week-2.yaml").stdout
    assert "Winded" in said
    assert '"Shot" clears' in said
    assert "Sheets that have changed: Mara." in said
    now = mara("week-2.yaml")
    assert [each["aspect"] for each in now["consequences"]] == ["Shot"]
    assert now.get("fate_points", 5) == 5
    assert now["upgrades"] == mara("crew.yaml")["upgrades"]
    crew("advance", "week-2.yaml", "--period", "session", "-o", "after.yaml")
    assert not mara("after.yaml").get("consequences")
    assert Path("crew.yaml").read_text() == CREW


def test_it_replaces_no_file(crew):
    assert crew("advance", "crew.yaml", "--period", "scene", "-o", "crew.yaml").exit_code == 1
    assert Path("crew.yaml").read_text() == CREW


def test_a_wound_written_by_hand_heals_faster_only_under_an_upgrade_with_no_limit(crew):
    for effect, left in (("severe heals faster", 0), ("severe heals faster vs Firearms", 1)):
        Path("crew.yaml").write_text(CREW.replace("+2 Firearms when attacking", effect))
        crew("advance", "crew.yaml", "--period", "refresh", "-o", f"{left}.yaml")
        assert len(mara(f"{left}.yaml").get("consequences", [])) == left


def test_only_the_cards_that_changed_are_printed_again(crew):
    Path("new.yaml").write_text(CREW.replace("+2 Firearms", "+3 Firearms"))
    crew("cards", "new.yaml", "--since", "crew.yaml", "-o", "cards.pdf")
    (printed,) = texts(Path("cards.pdf").read_bytes())
    assert "Smartlink" in printed
    assert "Shock glove" not in printed
    same = crew("cards", "crew.yaml", "--since", "crew.yaml", "-o", "none.pdf")
    assert "No card" in same.output
    assert not Path("none.pdf").exists()


def test_the_card_of_a_goons_upgrade_names_no_track_that_he_lacks(crew):
    crew("cards", "crew.yaml", "--owner", "Guard", "-o", "cards.pdf")
    (printed,) = texts(Path("cards.pdf").read_bytes())
    assert "Stress 1" in printed
    assert not re.search("humanity|stress stress", printed, re.I)


def test_check_advises_of_an_upgrade_that_mostly_takes_its_owner_out(crew):
    Path("vex.yaml").write_text(
        "characters:\n  - name: Vex\n    upgrades:\n      - {aspect: Deck, effect: +2 Hacking}\n"
    )
    result = crew("check", "vex.yaml")
    assert result.exit_code == 0
    assert "vex.yaml:4" in result.output
    assert '"Deck" takes "Vex" out on 81% of its uses' in " ".join(result.output.split())
    assert "of its uses" not in crew("check", "crew.yaml").output


def test_a_cast_card_is_printed_again_when_it_would_say_another_time(crew):
    Path("crew.yaml").write_text(CREW.replace("goon", "extra").replace("consequence: D", "mild: D"))
    said = crew("advance", "crew.yaml", "--period", "scene", "-o", "later.yaml").stdout
    assert "Dazed" in Path("later.yaml").read_text()
    assert 'Cards to print again: "Guard".' in said
