from pathlib import Path

import pytest

from neonpress.core.problems import InputError
from neonpress.reading.skipping import sift
from tests.support.pdf import texts
from tests.support.reading import workbook

ROWS = """\
aspect,effect,copies,flavor
Ears,+2 Stealth,,"two
lines"
Eye,+9 Firearms
Leg,+2 Athletics,two
Arm,+2 Charm,1,a,stray
,+1 Cool
Ice,+2 Cool
"""
PARTY = """\
characters:
  - name: Mara
    upgrades:
      - {aspect: Ears, effect: +2 Stealth}
      - {aspect: Eye, efect: +2 Charm}
    fate_points: 3
  - name: Bo
    upgrades: [{aspect: Ice, effect: +2 Cool}]
    fate_points: many
"""


def test_each_kind_of_bad_row_is_set_aside_as_typed(content):
    sifted = sift(ROWS.encode(), "a.csv", content)
    assert [each.aspect for each in sifted.loaded.value] == ["Ears", "Ice"]
    assert [(each.row, each.title, len(each.problems)) for each in sifted.skipped] == [
        (3, "Eye", 1),
        (4, "Leg", 1),
        (5, "Arm", 1),
        (6, "", 1),
    ]
    assert sifted.skipped[1].typed == {"aspect": "Leg", "effect": "+2 Athletics", "copies": "two"}


@pytest.mark.parametrize(
    ("row", "typed"),
    [
        ("Eye,+2 Cool, delayed,Bo,Hums", ["Eye", "+2 Cool, delayed", "Bo", "Hums"]),
        ("Eye,+2 Cool, delayed", ["Eye", "+2 Cool, delayed"]),
        ("Eye, Mk 2,+2 Cool,Bo,Hums", ["Eye, Mk 2", "+2 Cool", "Bo", "Hums"]),
        ("Eye,+2 Cool,Bo,Slow, cold, still", ["Eye", "+2 Cool", "Bo", "Slow, cold, still"]),
        ("Eye,+2 Cool,delayed,Bo,Hums", ["Eye", "+2 Cool, delayed, Bo, Hums"]),
        ("Eye, +2 Cool, delayed, Bo, Hums", ["Eye", "+2 Cool, delayed, Bo, Hums"]),
        ('Eye,+2 Cool,Bo,"Trust me', ["Eye", "+2 Cool", "Bo", '"Trust me']),
    ],
)
def test_a_row_with_a_stray_comma_or_quote_keeps_all_its_text(content, row, typed):
    source = f'aspect,effect,owner,flavor\n{row}\nIce,+2 Cool\nArm,+1 Cool,,Adds 6"'
    sifted = sift(source.encode(), "a.csv", content)
    assert [list(each.typed.values()) for each in sifted.skipped] == [typed]
    assert len(sifted.skipped[0].problems) == 1
    assert [each.aspect for each in sifted.loaded.value] == ["Ice", "Arm"]


def test_a_hidden_row_is_skipped(content):
    rows = [["aspect", "effect"], ["A", "+2 Cool"], ["B", "+2 Cool"]]
    data = workbook(rows, change=lambda book: book["S1"].row_dimensions.group(2, hidden=True))
    assert [each.aspect for each in sift(data, "a.xlsx", content).loaded.value] == ["B"]


def test_in_a_party_only_what_is_at_fault_goes(content):
    sifted = sift(PARTY.encode(), "a.yaml", content)
    assert [(each.name, len(each.upgrades)) for each in sifted.loaded.value] == [("Mara", 1)]
    assert [each.title for each in sifted.skipped] == ["Eye", "Bo"]


def test_rows_of_the_same_number_on_two_sheets(content):
    header = ["aspect", "effect"]
    data = workbook([header, ["A", "+2 Cool"]], [header, ["B", "#NAME?"]])
    sifted = sift(data, "a.xlsx", content)
    assert [each.location.file for each in sifted.skipped] == ["a.xlsx[S2]"]
    assert len(sifted.loaded.value) == 1


@pytest.mark.parametrize(
    ("source", "name"),
    [
        ("aspect,efect\nA,+2 Cool", "a.csv"),
        ("upgrades:\n  - {aspect: A, effect: +2 Cool}\nupgardes: 3", "a.yaml"),
        ("A -controls-> B", "a.txt"),
    ],
)
def test_a_fault_outside_the_entries_still_stops_the_file(content, source, name):
    with pytest.raises(InputError):
        sift(source.encode(), name, content)


def test_the_command_prints_the_sound_rows_and_lists_the_rest(run):
    Path("a.csv").write_text(ROWS + "Smile \U0010fffd,+1 Charm\n", encoding="utf-8")
    assert run("cards", "a.csv").exit_code == 1
    result = run("cards", "a.csv", "--skip-bad")
    assert result.exit_code == 0
    assert 'Skipped row 3 ("Eye"), row 4 ("Leg"), row 5 ("Arm"), row 6 and row 8' in result.stdout
    assert "at most +4" in result.stderr
    page = texts(Path("cards.pdf").read_bytes())[0]
    assert "Ice" in page and "Eye" not in page


def test_with_no_sound_row_nothing_is_printed(run):
    Path("a.csv").write_text("aspect,effect\nEye,+9 Firearms\n")
    assert run("cards", "a.csv", "--skip-bad").exit_code == 1
    assert not Path("cards.pdf").exists()


@pytest.mark.parametrize("bad", ["Eye,+9 Firearms,1", "Eye,,1"])
def test_rows_that_are_switched_off_do_not_hide_the_skipped_ones(content, run, bad):
    source = f"aspect,effect,copies\n{bad}\nIce,+2 Cool,0"
    sifted = sift(source.encode(), "a.csv", content)
    assert ([each.title for each in sifted.skipped], sifted.loaded.value) == (["Eye"], ())
    assert "has 0 copies" in str(*sifted.loaded.warnings)
    Path("a.csv").write_text(source)
    for flags in ([], ["--skip-bad"]):
        result = run("cards", "a.csv", *flags)
        assert result.exit_code == 1 and "a.csv:2:" in result.stderr
        assert "Every upgrade" not in result.stderr and not Path("cards.pdf").exists()
