import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from neonpress.core.problems import InputError
from neonpress.verge.services.forms import game_data
from tests.support.verge import reloaded, typed


def problems(content, text):
    with pytest.raises(InputError) as error:
        typed(content, text)
    return [str(problem) for problem in error.value.problems if problem.severity == "error"]


def test_the_whole_form(content):
    text = """title: Tidewall
    # Last week's game
    @Ada plays Pim, 12 tokens, holds Channel Null
    @Bo is the GM
    Pim!!? [person, by Ada] -owes!! [by Bo]-> Channel Null!
    - Moon  # a lone node
    """
    assert game_data(typed(content, text), computed=False) == {
        "title": "Tidewall",
        "players": [{"name": "Ada", "character": "Pim", "tokens": 12}, {"name": "Bo", "gm": True}],
        "nodes": [
            {"name": "Pim", "kind": "person", "marks": "!!?", "by": "Ada"},
            {"name": "Channel Null", "marks": "!", "controller": "Ada"},
            {"name": "Moon", "marks": "!"},
        ],
        "edges": [{"from": "Pim", "verb": "owes", "to": "Channel Null", "marks": "!!", "by": "Bo"}],
    }


@pytest.mark.parametrize(
    "line",
    [
        "Juno-9 -co-owns-> Dock - East",
        "Juno-9 - co-owns -> Dock - East",
        "Juno-9 --co-owns--> Dock - East",
        "Juno-9 –co-owns→ Dock - East",
        "Juno-9!-co-owns!->Dock - East!",
        "\tJuno-9\u00a0-co-owns—>  Dock - East \r",
    ],
)
def test_arrows_as_people_type_them(content, line):
    (edge,) = typed(content, line).edges
    assert (edge.source, edge.verb, edge.target) == ("Juno-9", "co-owns", "Dock - East")


@pytest.mark.parametrize(
    "seat",
    [
        "@Ada plays Vale, the Mayor, 1,200 tokens, holds Salt and Iron, Inc., Moon",
        "@Ada holds Moon and Salt and Iron, Inc.; has 1200 tokens; Plays vale, the mayor.",
        "@Ada, 1200 tokens, plays Vale, the Mayor!, holds Moon, and holds Salt and Iron, Inc.",
    ],
)
def test_a_seat_names_nodes_that_hold_commas(content, seat):
    game = typed(content, f"{seat}\nVale, the Mayor -runs-> Salt and Iron, Inc.\nMoon")
    (ada,) = game.players
    assert (ada.name, ada.character, ada.tokens) == ("Ada", "Vale, the Mayor", 1200)
    assert [node.controller for node in game.nodes] == [None, "Ada", "Ada"]


def test_marks_given_once_hold_for_every_mention(content):
    game = typed(content, "Pim -owes-> Juno\nJuno -hates-> pim!!X\nPIM!!? -fears-> Juno")
    assert [(node.name, node.marks.text) for node in game.nodes] == [("Pim", "!!?"), ("Juno", "!")]


@pytest.mark.parametrize(
    ("line", "place", "words"),
    [
        ("Juno -hates-> Pim!", "2:15", '"!!" on line 1'),
        ("Juno -controls-> Pim", "2:7", "control"),
        ("Pim -owes-> juno", "2:1", "already drawn on line 1"),
        ("Pim -hates-> Pim", "2:14", "to itself"),
        ("Juno-9 -> Pim", "2:1", "no verb"),
        ("Juno-hates->Pim", "2:1", "no verb"),
        ("Juno -hates->", "2:1", "node after it"),
        ("Juno -hates- Pim", "2:1", "needs ->"),
        ("Juno <-hates- Pim", "2:1", "points right"),
        ("Juno -a-> Pim -b-> Moon", "2:1", "more than one arrow"),
        ("Juno -x -y-> Pim", "2:1", "not clear where the verb starts"),
        ("Moon [persn]", "2:1", 'Did you mean "person"?'),
        ("Moon\nmoon", "3:1", "already on line 2"),
        ("@Ada plays Pam", "2:1", 'Did you mean "Pim"?'),
        ("@Ada holds Junno", "2:1", 'Did you mean "Juno"?'),
        ("@Ada holds Juno\n@Bo holds Juno", "3:1", "on line 2"),
        ("@Ada, twelve tokens", "2:1", "not something that a seat can say"),
        ("@Ada, red pen, in blue", "2:1", "one name, character, pen"),
        ("@Ada, -3 tokens", "2:1", "0"),
    ],
)
def test_a_bad_line_is_located(content, line, place, words):
    (problem,) = problems(content, f"Pim!! -owes-> Juno\n{line}")
    assert problem.startswith(f"game.txt:{place}: ")
    assert words in problem


def test_a_bad_line_hides_no_other_problem(content):
    assert len(problems(content, "A -> B\nPim -controls-> Juno\n@Ada plays Nobody")) == 3


def test_a_misspelt_name_is_an_error_but_a_numbered_one_does_not(content):
    text = (
        "Channel Null -runs-> Dock 11\nDock 12 -feeds-> Channel Null\nChanel Null -owns-> Dock 11"
    )
    (problem,) = problems(content, text)
    assert problem.startswith("game.txt:3:1: ") and 'Did you mean "Channel Null"?' in problem


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("".join(f"N{n}\n" for n in range(50_000)), "limit of 300 nodes"),
        ("A -owes-> B\n" * 50_000, "limit of 900 edges"),
        ("@A\n" * 50_000, "limit of 8 seats"),
        ("->\n" * 50_000, "limit of 100 problems"),
        (" -" * 500_000, "too long"),
        ("A" + " -a" * 1300 + "-> B", "not clear"),
    ],
    ids=lambda value: value[:20],
)
def test_far_past_the_limits(content, text, words):
    assert words in problems(content, text)[-1]


PIECES = ["Pim", "X", " ", " -", "->", "-", "!", "?", "@", "\n", ",", " plays ", " holds ", "3"]
PIECES += [" tokens", "[", "]", "by ", "person", "#", "title:", " gm", "é", "\u200b", "→", " and "]


@settings(max_examples=400)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=2), max_size=20).map("".join))
def test_any_text_gives_a_network_or_located_problems(content, text):
    try:
        game = typed(content, text)
    except InputError as error:
        assert all(problem.location.file == "game.txt" for problem in error.problems)
    else:
        assert reloaded(game, content) == game
