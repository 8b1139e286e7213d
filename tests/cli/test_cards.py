import json
from pathlib import Path

import pytest
from pypdfium2 import PdfDocument

from neonpress.press.type import font_files
from tests.support.pdf import audit, texts

UPGRADES = """\
upgrades:
  - aspect: Lie-sniffing cochlea
    effect: +3 to Empathy vs. Deception
    owner: Mara
  - aspect: Łucja, Жанна and R&D <x>
    effect: severe heals faster
    copies: 2
"""
PARTY = "characters:\n  - name: Bo\n    upgrades: [{aspect: Ice, effect: +2 Cool}]\n"


@pytest.fixture
def cards(run):
    Path("u.yaml").write_text(UPGRADES, encoding="utf-8")
    return lambda *args: run("cards", *args)


def test_it_says_what_it_wrote_and_how_to_print_it(cards):
    result = cards("u.yaml", "-o", "out/deck.pdf", "--flip", "short", "--paper", "letter")
    assert result.stdout.splitlines() == [
        f"Wrote {Path('out/deck.pdf')}: 3 poker cards on 2 Letter pages.",
        "Print at 100% on both sides, flipping on the short edge, "
        "and cut along the lines on the fronts.",
    ]
    pdf = Path("out/deck.pdf").read_bytes()
    assert texts(pdf)[0].count("R&D <x>") == 2
    assert audit(pdf) == []


def test_characters_own_their_upgrades_and_files_are_joined(cards):
    Path("party.yaml").write_text(PARTY)
    Path("more.csv").write_text("aspect,effect,owner\nFire,+1 Stealth,bo\n")
    assert cards("u.yaml", "party.yaml", "more.csv", "--owner", "Bo", "--copies", 2).exit_code == 0
    (page,) = texts(Path("cards.pdf").read_bytes())
    assert [page.count(word) for word in ("Ice", "Fire", "cochlea")] == [2, 2, 0]


def test_a_slip_in_a_name_leaves_the_last_deck(cards):
    Path("cards.pdf").write_text("last")
    result = cards("u.yaml", "--name", "Lie snifing cochlea")
    assert result.exit_code == 1
    assert 'Did you mean "Lie-sniffing cochlea"?' in result.stderr
    assert Path("cards.pdf").read_text() == "last"


def test_the_problems_of_every_file_come_together(cards):
    Path("bad.yaml").write_text("upgrades:\n  - {aspect: A, effect: +5 Firearms}\n")
    result = cards("missing.yaml", "u.yaml", "bad.yaml")
    assert result.exit_code == 1
    assert [line.split(":")[0] for line in result.stderr.splitlines()[:2]] == [
        "missing.yaml",
        "bad.yaml",
    ]


def test_a_source_is_never_overwritten(cards):
    source = json.dumps({"upgrades": [{"aspect": "Ice", "effect": "+2 Cool"}]})
    Path("deck.json").write_text(source)
    result = cards("deck.json", "-o", "deck.json")
    assert (result.exit_code, Path("deck.json").read_text()) == (1, source)
    assert "your own source file" in result.stderr
    Path("other.json").write_text(source)
    result = cards("deck.json", "-o", "other.json")
    assert (result.exit_code, Path("other.json").read_text()) == (1, source)


def test_a_letter_that_no_font_has_is_reported_with_its_line(cards, monkeypatch):
    monkeypatch.setattr(font_files, "installed_files", tuple)
    Path("u.yaml").write_text(UPGRADES + "    flavor: The 龍 wakes\n", encoding="utf-8")
    result = cards("u.yaml")
    assert result.exit_code == 1
    assert result.stderr.startswith('u.yaml:8:13: No font here has "龍" (U+9F8D).')
    assert not Path("cards.pdf").exists()
    assert cards("u.yaml", "--owner", "Mara").exit_code == 0


def test_a_letter_that_an_installed_font_has_is_printed(cards):
    if not any(ord("龍") in font_files.coverage(path) for path in font_files.installed_files()):
        pytest.skip("no TrueType font on this machine has 龍")
    Path("u.yaml").write_text(UPGRADES + "    flavor: The 龍 wakes\n", encoding="utf-8")
    assert cards("u.yaml").exit_code == 0
    pdf = Path("cards.pdf").read_bytes()
    assert "The 龍 wakes" in texts(pdf)[0]
    assert audit(pdf) == []


def test_pictures_go_beside_the_name_given(cards):
    assert cards("u.yaml", "-o", "all/c.png").exit_code == 0
    assert cards("u.yaml", "-o", "one/c.png", "--name", "cochlea").exit_code == 0
    assert sorted(path.as_posix() for path in Path().glob("*/*")) == [
        "all/c-1-lie-sniffing-cochlea.png",
        "all/c-2-lucja-жанна-and-r-d-x.png",
        "all/c-back.png",
        "one/c.png",
    ]


def test_a_tabletop_deck_points_to_its_pictures(cards):
    def face_address(*more):
        assert cards("u.yaml", "-o", "my deck.json", *more).exit_code == 0
        (deck,) = json.loads(Path("my deck.json").read_bytes())["ObjectStates"]
        return deck["CustomDeck"]["1"]["FaceURL"]

    first = face_address()
    (sheet,) = Path().glob("my deck-sheet-1-*.png")
    assert first == sheet.resolve().as_uri()
    hosted = face_address("--url", "https://example.org/50% é/a%20b/?raw=1")
    name = sheet.name.replace(" ", "%20")
    assert hosted == f"https://example.org/50%25%20%C3%A9/a%20b/{name}?raw=1"
    assert face_address("--owner", "Mara") != first


@pytest.mark.parametrize(
    ("output", "old"), [("c.png", "c-3-gone.png"), ("c.json", "c-sheet-1.png")]
)
def test_pictures_of_an_earlier_export_are_named_and_kept(cards, output, old):
    for name in (old, "c-art.png"):
        Path(name).write_bytes(b"old")
    assert cards("u.yaml", "-o", output).stdout.endswith(
        f"1 picture of an earlier export.\n  {old}\n"
    )
    assert Path(old).read_bytes() == b"old"


@pytest.mark.parametrize("flip", ["long", "short"])
def test_a_duplex_deck_states_its_flip_edge_and_asks_the_printer_for_it(cards, flip):
    cards("u.yaml", "--flip", flip)
    pdf = Path("cards.pdf").read_bytes()
    assert f"Flip on the {flip} edge." in texts(pdf)[0]
    assert f"/Duplex /DuplexFlip{flip.title()}Edge".encode() in pdf
    assert audit(pdf) == []


def test_the_calibration_sheet_needs_no_file(cards):
    assert "a calibration sheet on 2 A4 pages" in cards("--calibration").stdout


@pytest.mark.parametrize(
    "args",
    [
        (),
        ("u.yaml", "-o", "u.yaml"),
        ("u.yaml", "-o", "c.png", "--layout", "duplex"),
        ("u.yaml", "--url", "https://example.org"),
        ("u.yaml", "--layout", "fold", "--flip", "short"),
        ("u.yaml", "--size", "huge"),
    ],
)
def test_bad_usage_writes_nothing(cards, args):
    assert cards(*args).exit_code == 2
    assert [path.name for path in Path().iterdir()] == ["u.yaml"]


def test_a_card_breaks_no_line_at_a_no_break_space(run):
    rows = [f"Card {n},Charm +2,{'a ' * n}dit~: «~Tu viens~?~» 10~000~€~!" for n in range(9, 27)]
    sheet = "\n".join(["aspect,effect,flavor", *rows]).replace("~", "\u00a0")
    Path("fr.csv").write_text(sheet, "utf-8")
    assert run("cards", "fr.csv", "-o", "fr.pdf").exit_code == 0
    pages = [page.get_textpage().get_text_range() for page in PdfDocument("fr.pdf")]
    for tied in ("dit :", "« Tu", "viens ? »", "10 000 € !"):
        assert "".join(pages).count(tied) == len(rows)
