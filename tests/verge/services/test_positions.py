import json
from dataclasses import replace

import pytest

from neonpress.reading.files import load_bytes
from neonpress.verge.rules.network import Position
from neonpress.verge.services.positions import with_positions

PLACES = (Position(0.25, 0.0001), Position(1, 0.5))

BLOCK = """\
# Week three
nodes:
  - name: Жанна   # our hero
    marks: !!?
  -   name: Channel Null
      note: |
        Two lines
        of notes
edges: [{from: Жанна, verb: owes, to: Channel Null}]  # for now"""

SOURCES = {
    "block.yaml": BLOCK.encode(),
    "notepad.yaml": BLOCK.replace("\n", "\r\n").encode("utf-16"),
    "last-line.yaml": b"# Week three\nnodes:\n- {name: Pim, } # hero\n- name: Bo",
    "merge.yaml": b"# Week three\nnodes:\n- &a {name: Pim, kind: person}\n- {<<: *a, name: Bo}\n",
    "text.txt": b"# Week three\n@Ada plays Pim, 12 tokens\nPim!!? -owes!-> Bo\n",
}


def saved(content, source, name, **options):
    game = load_bytes(source, name, content).value
    copy = with_positions(source, game, PLACES, content, **options)
    nodes = tuple(replace(n, position=at) for n, at in zip(game.nodes, PLACES, strict=True))
    assert load_bytes(copy, "copy.yaml", content).value == replace(game, nodes=nodes)
    return copy.decode()


@pytest.mark.parametrize("name", SOURCES)
def test_the_copy_is_the_same_game_with_positions_and_keeps_its_comment(content, name):
    assert saved(content, SOURCES[name], name).startswith("# Week three\n")


def test_yaml_gains_a_line_for_each_node_and_is_otherwise_untouched(content):
    lines = saved(content, BLOCK.encode(), "block.yaml").split("\n")
    assert lines[4] == "    position: {x: 0.25, y: 0.0001}"
    assert [line for line in lines if "position" not in line] == BLOCK.split("\n")


def test_a_position_already_saved_is_left_as_typed(content):
    source = "nodes:\n- {position: {y: .0001, x: 0.250}, name: Pim}\n- {name: Bo}\n"
    expected = source.replace("Bo}", "Bo, position: {x: 1, y: 0.5}}")
    assert saved(content, source.encode(), "game.yaml") == expected


def test_new_positions_replace_old_ones_in_place(content):
    source = """\
nodes:
  - {name: Pim, position: {x: 0.9, y: 0.9}}  # our hero
  - name: Bo
    position:
      x: 0.1
      y: 0.2

    # the villain
    kind: person
"""
    expected = source.replace("x: 0.9, y: 0.9", "x: 0.25, y: 0.0001")
    expected = expected.replace("x: 0.1\n      y: 0.2", "x: 1\n      y: 0.5")
    assert saved(content, source.encode(), "game.yaml") == expected


def test_every_comment_of_a_text_network_is_carried_over(content):
    source = b"// one\n#two\n#1 Fan -loves-> Pim # three\n"
    assert saved(content, source, "game.txt").startswith("# one\n#two\n# three\n")


def test_json_stays_json(content):
    source = json.dumps({"nodes": [{"name": "Pim"}, {"name": "Bo"}]}).encode()
    for as_json in (False, True):
        copy = json.loads(saved(content, source, "game.json", as_json=as_json))
        assert copy["nodes"][1]["position"] == {"x": 1, "y": 0.5}
