"""Cards of a user's kind, from the command line to paper, pictures and a tabletop."""

import json
from pathlib import Path

import pytest
from PIL import Image

from tests.support.pdf import audit, texts

QUIZ = """\
card-kinds:
  - id: quiz
    title: Quiz
    fields: [{name: front}, {name: back}, {name: art, type: picture}]
    face: {title: "{front}", picture: "{art}"}
    back: {title: "{back}"}
"""
AS_QUIZ = ("--kind", "quiz", "--pack", "quiz.yaml")


@pytest.fixture
def quiz(run):
    Path("quiz.yaml").write_text(QUIZ)
    Path("q.csv").write_text("front,back,art\nWho?,Pim,\nWhere?,Harbour,\n")
    return lambda *more: run("cards", "q.csv", *AS_QUIZ, *more)


def pages(name="cards.pdf"):
    return texts(Path(name).read_bytes())


def test_cards_with_backs_of_their_own_are_two_sided_in_every_form(quiz):
    assert "both sides" in quiz().output
    front, back = pages()
    assert ("Who?" in front, "Pim" in front, "Pim" in back) == (True, False, True)
    assert "has no backs" in quiz("--layout", "grid").output
    quiz("-o", "c.png")
    names = ["c-1-who-back.png", "c-1-who.png", "c-2-where-back.png", "c-2-where.png"]
    assert sorted(path.name for path in Path().glob("*.png")) == names
    quiz("-o", "deck.json")
    saved = Path("deck.json").read_text()
    sheet = json.loads(saved)["ObjectStates"][0]["CustomDeck"]["1"]
    assert (sheet["UniqueBack"], "deck-backs-1" in sheet["BackURL"]) == (True, True)
    assert "Pim" not in saved


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("layout", ["grid", "fold"])
def test_a_sheets_edge_credits_only_the_kinds_game(quiz, content, paper, layout):
    quiz("--layout", layout, "--paper", paper)
    assert "unofficial" not in pages()[0]
    Path("quiz.yaml").write_text(f"{QUIZ}    game: verge\n")
    quiz("--layout", layout, "--paper", paper)
    assert pages()[0].count(content.credit("verge").line) >= 1
    assert audit(Path("cards.pdf").read_bytes(), margin=6.2) == []


def test_since_and_name_choose_among_them(quiz):
    Path("old.csv").write_text("front,back\nWho?,Pim\nWhere?,Market\n")
    for choice in (("--since", "old.csv"), ("--name", "where")):
        quiz(*choice)
        assert ("Who?" in pages()[0], "Where?" in pages()[0]) == (False, True)
    assert 'No card is called "Whoo?". Did you mean "Who?"?' in quiz("--name", "Whoo?").output


def test_a_picture_is_printed_and_never_written_over(quiz):
    Path("q.csv").write_text("front,art\nWho?,pim.png\n")
    assert 'q.csv:2:2: There is no picture "pim.png"' in quiz().output
    Image.new("RGB", (900, 700), "red").save("pim.png")
    assert quiz().exit_code == 0
    assert b"/Subtype /Image" in Path("cards.pdf").read_bytes()
    assert "your own source file" in quiz("-o", "pim.png").output
    Path("q.csv").write_text("front,back\nWho?,Pim\n")
    assert "would not print" in quiz("--back", "pim.png").output


def test_upgrades_and_own_cards_are_not_mixed(run):
    run("new", "upgrades")
    run("new", "cards")
    assert "Print each by itself" in run("cards", "upgrades.yaml", "cards.yaml").output
    assert "cards-cards.pdf" in run("build", "cards.yaml").output


def test_a_new_kind_prints_as_it_says_and_replaces_nothing(run):
    command = run("new", "kind").output.partition("run: neonpress ")[2]
    assert run(*command.split()).exit_code == 0
    assert "Mother Static" in pages()[0]
    Path("kind.yaml").unlink()
    assert "already exists" in run("new", "kind").output
    assert not Path("kind.yaml").exists()


@pytest.mark.parametrize("ending", ["xlsx", "csv", "tsv", "yaml", "json"])
def test_a_new_sheet_passes_as_its_kind(run, quiz, content, ending):
    for id in ("plain", "quiz", *(each.data["id"] for each in content.entries("card-kinds"))):
        kind = ("--kind", id, "--pack", "quiz.yaml")
        assert run("new", "cards", *kind, "-o", f"my-{id}.{ending}").exit_code == 0
        assert f"cards of the kind {id}" in run("check", f"my-{id}.{ending}", *kind).output
