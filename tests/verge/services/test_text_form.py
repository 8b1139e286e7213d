from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from neonpress import read_network
from neonpress.core.problems import InputError
from neonpress.verge.rules.marks import Marks
from neonpress.verge.rules.network import Edge, Node
from neonpress.verge.rules.play.renaming import rename_node
from neonpress.verge.services.text_form import as_text
from tests.support.verge import typed
from tests.verge.reading.text.test_evenings import LINES, START

CHANGES = [line.replace("\\n", "\n") for line, right in LINES if right != "no"]


@pytest.mark.parametrize("seed", range(12))
def test_a_campaign_is_written_with_its_evenings(content, seed):
    text, random = START, Random(seed)
    for line in random.sample([*CHANGES, *["evening: later"] * 30], 20):
        try:
            game = typed(content, f"{text}{line}\n")
        except InputError:
            continue
        text += f"{line}\n"
    written, left_out = as_text(game, content)
    assert (typed(content, written), left_out) == (game, [])


def test_changes_made_since_go_into_the_last_evening(content):
    game = typed(content, START + "Channel Null gains ?\nAda has 3 tokens")
    evenings = game.evenings
    game = game.with_element(replace(game.node("Channel Null"), marks=Marks("!!!??")))
    game = game.with_player(replace(game.players[0], tokens=5))
    game = rename_node(replace(game, evenings=()), game.node("Channel Null"), "Vex")
    game = replace(game, evenings=evenings)
    text, left_out = as_text(game, content)
    assert text.endswith('Channel Null is renamed "Vex"\nAda has 5 tokens\nVex gains ?\n')
    assert (set(typed(content, text).nodes), left_out) == (set(game.nodes), [])


def test_what_text_cannot_hold_is_named_and_the_rest_is_kept(content):
    game = typed(content, "@Ada plays Pim\nPim!!")
    game = replace(
        game,
        nodes=(*game.nodes, Node("Who Watches?")),
        edges=(Edge("Pim", "asks -> about", "Who Watches?"),),
        options={"income": 4},
        phase="run",
        turn="Ada",
    )
    text, left_out = as_text(game, content)
    read = typed(content, text)
    assert (str(read.edges[0]), read.up_next) == ("Pim asks about Who Watches", "Ada")
    for sentence, words in zip(left_out, ("income", "turn", "Watches?", "->"), strict=True):
        assert words in sentence


def test_the_command_converts_both_ways(run):
    Path("a.txt").write_text(START + "Pim is renamed Vex\nposition: Vex 0.2 1")
    assert run("convert", "a.txt", "-o", "b.yaml").exit_code == 0
    with Path("b.yaml").open("a") as file:
        file.write("options: {income: 4}\n")
    assert "c.txt: advice: Text cannot hold" in run("convert", "b.yaml", "-o", "c.txt").stderr
    assert read_network("c.txt") == read_network("a.txt")
    assert "already exists" in run("convert", "b.yaml", "-o", "a.txt").stderr


@pytest.mark.parametrize(
    ("name", "text", "lines"),
    [
        ("a.txt", "# The flood\n#1 Fan -sees-> Room # 5\nVex # new", "lines 1 and 3."),
        ("a.yaml", "# Converted from 'b.txt'\nnodes: [{name: Vex}] # new", "line 2."),
        ("a.txt", "#1 Fan -sees-> Room # 5", None),
    ],
)
def test_converting_names_the_comments_that_it_leaves_out(run, name, text, lines):
    Path(name).write_text(text)
    said = run("convert", name, "-o", "b.json").output
    assert f"not carried over: see {lines}" in said if lines else "Comments" not in said
    run("convert", name, "-o", "b.yaml")
    assert ("# Comments are not" in Path("b.yaml").read_text()) == bool(lines)


@pytest.mark.parametrize(
    "name", ["Pim fears Vex", "Pimm", "Session 2", "---", "Pim and Vex", "*x*"]
)
def test_a_name_that_looks_like_a_slip_is_written_so_that_it_opens(content, name):
    game = typed(content, "@Ada plays Pim\nPim -sees-> Vex\nevening: 1\nPim gains !")
    game = replace(game, nodes=(*game.nodes, Node(name)))
    text, left_out = as_text(game, content)
    assert (typed(content, text), left_out) == (game, [])


def test_a_line_break_that_text_cannot_hold_is_named(content):
    game = replace(typed(content, "Pim"), nodes=(Node("Pim", note="a\nb"),))
    text, (said,) = as_text(game, content)
    assert typed(content, text).nodes[0].note == "a b" and "line break" in said


def test_a_note_is_not_written_as_an_edge(content):
    game = replace(typed(content, "Pim"), nodes=(Node("Pim", note="she -owes-> Vex"),))
    text, (warning,) = as_text(game, content)
    assert typed(content, text).nodes[0].note == "she -owes-› Vex" and "arrow" in warning
