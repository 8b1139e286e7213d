from pathlib import Path

from tests.support.pdf import bookmarks

PARTY = """\
characters:
  - name: Mara
    upgrades: [{aspect: Ice, effect: +2 Cool}]
  - name: Łucja
"""


def test_a_sheet_for_each_character_and_one_for_the_referee(run):
    Path("party.yaml").write_text(PARTY, encoding="utf-8")
    result = run("sheet", "party.yaml")
    assert "2 character sheets and the referee's page on 3 A4 pages" in result.stdout
    assert bookmarks(Path("sheets.pdf").read_bytes()) == ["Mara", "Łucja", "Referee’s page"]
    run("sheet", "party.yaml", "--name", "lucja", "--no-referee")
    assert bookmarks(Path("sheets.pdf").read_bytes()) == ["Łucja"]


def test_a_slip_in_a_name_gets_a_suggestion(run):
    Path("party.yaml").write_text(PARTY, encoding="utf-8")
    result = run("sheet", "party.yaml", "--name", "Maar")
    assert result.exit_code == 1
    assert 'Did you mean "Mara"?' in result.stderr


def test_a_script_that_would_print_wrongly_is_refused_with_its_line(run):
    Path("party.yaml").write_text(PARTY + "    aspects: [שלום]\n", encoding="utf-8")
    result = run("sheet", "party.yaml")
    assert result.exit_code == 1
    assert "party.yaml:5:15: Cannot print" in result.stderr


def test_a_file_of_upgrades_is_not_a_party(run):
    Path("u.yaml").write_text("upgrades: [{aspect: Ice, effect: +2 Cool}]\n")
    result = run("sheet", "u.yaml")
    assert result.exit_code == 1
    assert "characters" in result.stderr
    assert not Path("sheets.pdf").exists()
