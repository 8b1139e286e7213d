import pytest

from neonpress.core.problems import InputError
from neonpress.reading.files import load_bytes
from tests.support.reading import workbook


def read(content, source, name="game.txt"):
    loaded = load_bytes(source.encode() if isinstance(source, str) else source, name, content)
    return loaded.value, [each for each in loaded.warnings if each.severity == "warning"]


@pytest.mark.parametrize(
    ("lines", "meant"),
    [
        ("Pimm -trusts-> Moon", '"Pim"'),
        ("Pimm -trusts-> Moon\nPimm -fears-> Moon", '"Pim"'),
        ("Moon -lifts-> Sea Wall", '"The Sea Wall"'),
        ("Moon -lifts-> Knight Carson", '"Knight Carson, hacker"'),
        ("Moon -lifts-> Knigt Carsen, hacker", '"Knight Carson, hacker"'),
        ("Moon -lifts-> Knight", '"Knight Carson, hacker"'),
        ("Pim -guards Sea Wall", "Pim -guards-> Sea Wall"),
        ("Ann -- owes --- Bo", "Ann -owes-> Bo"),
        ("Pim guards The Sea Wall", "Pim -guards-> The Sea Wall"),
        ("Addiction [situation] -grips-> Pim", '"Addiction"'),
        ("Bank (org) -grips-> Pim", '"Bank"'),
        ("Pim -sues->!! Acme", '"Acme"'),
        ("Pim gains !", "evening: 12 March"),
        ("Session 2", '"evening:"'),
    ],
)
def test_a_slip_gets_a_warning_at_each_of_its_lines(content, lines, meant):
    start = "Pim!! -owes-> The Sea Wall\nKnight Carson, hacker [person] -hacks-> The Sea Wall\n"
    _, warnings = read(content, start + lines)
    assert [each.location.line for each in warnings] == [3, 4][: lines.count("\n") + 1]
    assert meant in warnings[0].message


@pytest.mark.parametrize(
    "text",
    [
        "Anna\nAnne\nAnna -loves-> Anne",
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


def test_mending_a_slip_never_stops_a_file(content):
    game, warnings = read(content, "Ann -owes-> Bo [person]\nAnn -owes-> Bo.\nBo [org]")
    assert (len(game.edges), game.node("Bo").kind, len(warnings)) == (1, "person", 2)


@pytest.mark.parametrize(
    "text",
    [
        "Ann -owes [item]-> Bo",
        "Moon [at 3 4]",
        "Bank [org]\nBank [person] -owes-> Bo",
        "1. Ann -owes-> Bo\nBo -fears-> Ann\n@Ada plays 1. Ann",
    ],
)
def test_what_the_first_release_opened_still_opens(content, text):
    assert read(content, text)[0].nodes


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


def test_a_second_description_is_a_node_with_a_warning(content):
    loaded = load_bytes(
        b"description: Wet -> dry\ndescription: Cold\nA -sees-> B", "a.txt", content
    )
    assert (loaded.value.description, loaded.value.nodes[0].name) == (
        "Wet -> dry",
        "description: Cold",
    )
    assert any("already given on line 1" in each.message for each in loaded.warnings)
