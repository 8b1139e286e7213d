import re

import pytest

from neonpress.core.problems import InputError
from neonpress.reading.files import load_bytes
from neonpress.verge.rules.network import Player
from tests.support.reading import workbook


def read(content, source, name="game.txt"):
    loaded = load_bytes(source.encode() if isinstance(source, str) else source, name, content)
    return loaded.value, [each for each in loaded.warnings if each.severity != "advice"]


def errors(content, text):
    with pytest.raises(InputError) as error:
        read(content, text)
    return [each for each in error.value.problems if each.severity == "error"]


START = "Pim!! -owes-> The Sea Wall\nKnight Carson, hacker [person] -hacks-> The Sea Wall\n"
SLIPS = [
    ("Pimm -trusts-> Moon", '"Pim"'),
    ("Pimm -trusts-> Moon\nPimm -fears-> Moon", '"Pim"'),
    ("Pim11 -trusts-> Moon", '"Pim"'),
    ("Moon -lifts-> Sea Wall", '"The Sea Wall"'),
    ("Moon -lifts-> Knight Carson", '"Knight Carson, hacker"'),
    ("Moon -lifts-> Knigt Carsen, hacker", '"Knight Carson, hacker"'),
    ("Moon -lifts-> Knight", '"Knight Carson, hacker"'),
    ("Pim -guards Sea Wall", "Pim -guards-> Sea Wall"),
    ("Ann -- owes --- Bo", "Ann -owes-> Bo"),
    ("Pim guards The Sea Wall", "Pim -guards-> The Sea Wall"),
    ("Pim!! guards The Sea Wall!", "Pim -guards-> The Sea Wall"),
    ("Addiction [situation] -grips-> Pim", '"Addiction"'),
    ("Bank (org) -grips-> Pim", '"Bank"'),
    ("Pim -sues->!! Acme", '"Acme"'),
    ("Pim gains !", "evening: 12 March"),
    ("Pim dies!", "evening: 12 March"),
    ("Pim fears Vex", "evening: 12 March"),
    ("Vex -fears-> Pim because of the heist", "a remark"),
    ("Week 2", '"evening:"'),
    ("12 March", '"evening:"'),
    ("Ada plays Pim", "“@Ada plays Pim”"),
    ("Cy is the GM", "“@Cy is the GM”"),
    ("titel: Tidewall", "“title: "),
    ("next: Nobody", "a seat"),
    ("loose end: who paid", "evening: 12 March"),
    ("Pim: a courier", "“about Pim: a courier”"),
    ("We all had a good time.", "A remark"),
    ("Vex -fears-> [[Pim|the courier]]", '"Pim"'),
    ("**Vex** -fears-> Pim", '"Vex"'),
    ("- [ ] Vex -fears-> Pim", '"Vex"'),
    ("A[Vex] -fears-> Pim", '"Vex"'),
    ("Vex -robs-> Pim and The Sea Wall", '"Pim" and "The Sea Wall"'),
    ("Pim, Moon -rob-> Vex", '"Pim" and "Moon"'),
    ("Vex -robs-> Moon & Pim", '"Moon" and "Pim"'),
]


@pytest.mark.parametrize(("lines", "meant"), SLIPS)
def test_a_slip_is_an_error_at_each_of_its_lines(content, lines, meant):
    found = errors(content, START + lines)
    assert [each.location.line for each in found] == [3, 4][: lines.count("\n") + 1]
    assert meant in found[0].message


@pytest.mark.parametrize("lines", [lines for lines, _ in SLIPS if ">" in lines])
def test_the_line_that_an_error_offers_declares_the_name(content, lines):
    own = re.split("(?:edge|own): ", errors(content, START + lines)[0].message)[-1]
    assert read(content, f"{own}\n{START}{lines}")[0].node(own.rstrip("!"))


@pytest.mark.parametrize(
    "text",
    [
        "Pimm\n{0}Pimm -trusts-> Moon",
        "{0}Pimm -trusts-> Moon\nPimm",
        "{0}Pimm",
        "{0}Pimm -trusts-> Moon\nposition: Pimm 0.5 0.5",
        "{0}Pimm -trusts-> Pim",
    ],
)
def test_a_close_name_that_is_meant(content, text):
    assert read(content, text.format(START))[0].node("Pimm")


def test_a_list_of_nodes_does_not_declare_a_slip(content):
    text = "Pim!\nMoon!\nVex!\nPimm!! -sees-> Moon\nPimm -sees-> Vex\nPim -sees-> Vex"
    assert [each.location.line for each in errors(content, text)] == [4, 5]


def test_every_slip_comes_at_once(content):
    lines = (
        "Pimm -fears-> Moon\nPim fears Moon\n@Ada, twelve\nposition: Vex 0 0\nevening:\nPim hums"
    )
    assert [each.location.line for each in errors(content, START + lines)] == [3, 4, 5, 6, 8]


@pytest.mark.parametrize("heading", ["Session 2", "evening 2", "Session: 2", "---\nSession 9 - 2"])
def test_a_session_is_an_evening(content, heading):
    game, _ = read(content, f"{START}{heading}\nPim gains !\nThe Sea Wall is destroyed")
    assert ([each.title for each in game.evenings], len(game.nodes)) == (["2"], 2)
    assert game.node("Pim").power == 3


@pytest.mark.parametrize("name", ["Red Pen", "Absent", "The GM", "3 Tokens", "Who Plays Dice"])
def test_a_name_wins_over_a_word_of_a_seat(content, name):
    nodes = f"Pim -owes-> {name}\nVex -fears-> Pim\nDescription: a ghost"
    game, _ = read(content, f"@Ada plays Pim, holds Vex, {name}, 4 tokens\n{nodes}")
    assert game.players == (Player("Ada", "Pim", 4),)
    assert (game.node(name).controller, game.description) == ("Ada", "a ghost")
    assert read(content, f"@Ada plays {name}\n{nodes}")[0].players == (Player("Ada", name),)


def test_a_pen_that_may_be_a_node(content):
    (error,) = errors(content, "@Ada holds Vex, red pen\nVex -owes-> Red Pen")
    assert "holds Red Pen" in error.message
    assert read(content, "@Ada, red pen, holds Vex\nVex -owes-> Red Pen")[0].players[0].pen == "red"


@pytest.mark.parametrize(
    "text",
    [
        "Anna\nAnne\nAnna -loves-> Anne",
        "Gate A -faces-> Moon\nGate B -faces-> Moon\nDr: Who\nBorrowed faces\nSalt and Iron",
        "Pim -runs-> Pim's gang\nFriends of Pim -back-> Session 9\nSession 9",
        "Kim -loves-> Pim\nDock - East\nUnit [7]\nPim's Bar",
        "1. FC Köln -hates-> Acme Inc.\nBo -backs-> 1. FC Köln\nBo -sues-> Acme Inc.",
    ],
)
def test_names_that_are_meant_are_kept_without_a_word(content, text):
    game, warnings = read(content, text)
    assert warnings == []
    assert all(f"{node.name}\n" in text + "\n" or f"{node.name} -" in text for node in game.nodes)


@pytest.mark.parametrize(
    "text",
    [
        "Ann -owes-> Bo.\nBo -fears-> Cy",
        "Ann -owes-> Bo.\nBo -fears-> Cy.",
        "Ann -owes-> Bo!.\nBo [npc] -fears-> Cy [org],",
        "1. Ann -owes-> Bo\n2) Bo -fears-> Cy",
        "graph LR;\nAnn -- owes --> Bo;\nBo -->|fears| Cy;",
    ],
)
def test_list_numbers_and_punctuation_are_no_part_of_a_name(content, text):
    assert list(map(str, read(content, text)[0].edges)) == ["Ann owes Bo", "Bo fears Cy"]


@pytest.mark.parametrize(
    "line", ["Ann -owes-> Bo.", "Bo [org]", "description: Cold", "about Bo: cold"]
)
def test_what_is_said_twice_is_an_error(content, line):
    text = f"description: Wet\nAnn -owes-> Bo [person]\nabout Bo: wet\n{line}"
    assert [each.location.line for each in errors(content, text)] == [4]


@pytest.mark.parametrize(
    ("source", "name"),
    [
        ("Source,Target,Label\nAnn!! [person],Bo,owes\nBo,Cy,fears", "a.csv"),
        ("From\tRelationship\tTo\nAnn!!\towes\tBo\nBo\tfears\tCy", "a.txt"),
        (workbook([["from", "verb", "to"], ["Ann!!", "owes", "Bo"], ["Bo", "fears", "Cy"]]), "a"),
    ],
    ids=["csv", "pasted", "workbook"],
)
def test_a_spreadsheet_of_edges(content, source, name):
    game, warnings = read(content, source, name)
    assert (list(map(str, game.edges)), warnings) == (["Ann owes Bo", "Bo fears Cy"], [])
    assert game.node("Ann").power == 2


def test_a_spreadsheet_of_edges_with_more_columns(content):
    game, _ = read(content, "from,verb,to,marks,Player\nAnn,owes,Bo,!!?,Ada\nMoon", "a.csv")
    assert (game.edges[0].value, game.edges[0].by, len(game.nodes)) == (3, "Ada", 3)
    with pytest.raises(InputError, match=r'a.csv:2:1: This edge needs "verb"'):
        read(content, "from,verb,to\nAnn,,Bo", "a.csv")


def test_what_else_a_line_may_hold(content):
    game, warnings = read(
        content,
        "description: Wet.\n@Ada plays Vale in Red, Red pen\n@Bo, pen #C02040, absent\nnext: ada\n"
        "Vale in Red [person, at 0.25, .5]\nabout Vale in Red: the mayor: for now",
    )
    assert [(seat.pen, seat.absent) for seat in game.players] == [("red", False), ("#c02040", True)]
    (node,) = game.nodes
    assert (node.position.x, node.note) == (0.25, "the mayor: for now")
    assert (game.description, game.up_next, warnings) == ("Wet.", "Ada", [])


@pytest.mark.parametrize("name", ["description: wet", "evening: the club", "about Pim: a rumour"])
def test_an_edge_stays_an_edge_whatever_its_node_is_called(content, name):
    game, _ = read(content, f"Pim\n{name} -hides-> Pim\n{name} -finds-> Vex\n{name}!! [thing]")
    assert [str(edge) for edge in game.edges] == [f"{name} hides Pim", f"{name} finds Vex"]
    assert (game.node(name).power, game.description, game.evenings) == (2, None, ())
