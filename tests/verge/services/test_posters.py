import json
from dataclasses import replace
from io import BytesIO
from xml.etree import ElementTree

import pygraphviz
import pytest
from PIL import Image

from neonpress.core.limits import HTTP, LOCAL
from neonpress.core.problems import InputError
from neonpress.verge.rules.game import Game
from neonpress.verge.rules.network import Edge, Node
from neonpress.verge.services.posters import FORMATS, PosterOptions, print_poster
from tests.support.posters import BARE, SMALL, sprawl

AWKWARD = ["Dr: Who", '"Ace"', "a\\b", "<x>", "node", "R&D", "&amp;", "\\N ends\\", '\\"', "Жанна"]


@pytest.mark.parametrize("form", FORMATS)
def test_the_same_game_gives_the_same_bytes(content, setup, form):
    options = PosterOptions("a3", dpi=20 if form == "png" else None)
    first, second = (print_poster(content, setup, SMALL, form, options) for _ in range(2))
    assert first == second
    assert first.summary.startswith("5 nodes and 5 edges")


def test_another_seed_gives_another_layout(content, setup):
    layouts = {
        print_poster(content, setup, SMALL, "json", PosterOptions(seed=seed)).positions
        for seed in range(3)
    }
    assert len(layouts) > 1


def test_graphviz_shows_awkward_names_as_typed_and_knows_them_only_by_id(content, setup):
    edges = tuple(Edge(AWKWARD[0], f"{name} <b>", name) for name in AWKWARD[1:])
    game = Game("<title>", nodes=tuple(map(Node, AWKWARD)), edges=edges)
    graph = pygraphviz.AGraph(string=print_poster(content, setup, game, "dot").data.decode())
    assert graph.nodes() == [f"n{number}" for number in range(len(AWKWARD))]
    drawn = ElementTree.fromstring(graph.draw(format="svg", prog="dot"))
    shown = {text.text for text in drawn.findall(".//{*}text")}
    assert shown == {"<title>", "!", *AWKWARD, *(f"{edge.verb} !" for edge in edges)}


def test_svg_holds_the_words_and_points_to_nothing_outside(content, setup):
    svg = print_poster(content, setup, SMALL, "svg").data
    words = {text.text for text in ElementTree.fromstring(svg).findall(".//{*}text")}
    assert {"R&D <x>", "Łucja Wren", "secretly funds"} <= words
    assert svg.count(b"url(") == svg.count(b"url(data:") > 0
    assert b"href" not in svg


def test_a_blank_poster_has_an_empty_layout(content, setup):
    layout = json.loads(print_poster(content, setup, None, "json", PosterOptions("20x30in")).data)
    assert layout.pop("tiles") == {"count": 8, "across": 2, "down": 4, "pages": 9}
    assert layout == {"page": {"width": 1440, "height": 2160}, "nodes": [], "edges": []}


def test_a_png_shrinks_to_the_pixel_limit_unless_its_dpi_was_asked_for(content, setup):
    limits, size = replace(LOCAL, pixels=1_000_000), "200x200in"
    png = print_poster(content, setup, BARE, "png", PosterOptions(size), limits).data
    assert Image.open(BytesIO(png)).size == (1000, 1000)
    with pytest.raises(InputError, match="at most 1,000,000 pixels: at this size, 1 to 5 dpi"):
        print_poster(content, setup, BARE, "png", PosterOptions(size, dpi=6), limits)


@pytest.mark.parametrize(
    ("game", "form", "options", "blamed"),
    [
        (SMALL, "png", {"tile": True}, "tile"),
        (SMALL, "pdf", {"handout": True, "size": "a2"}, "size"),
        (SMALL, "pdf", {"sheets": "2x2", "size": "a2"}, "size"),
        (SMALL, "pdf", {"sheets": "40x40"}, "sheets"),
        (SMALL, "pdf", {"sheets": ""}, "sheets"),
        (SMALL, "pdf", {"seats": 4}, "seats"),
        (SMALL, "pdf", {"dpi": 50}, "dpi"),
        (SMALL, "png", {"dpi": 0}, "dpi"),
        (SMALL, "dot", {"size": "huge"}, "size"),
        (None, "pdf", {"handout": True}, "handout"),
        (None, "pdf", {"seats": 9}, "seats"),
        (None, "pdf", {"seats": 0}, "seats"),
    ],
)
def test_a_bad_option_is_blamed_by_name(content, setup, game, form, options, blamed):
    with pytest.raises(InputError) as refused:
        print_poster(content, setup, game, form, PosterOptions(**options))
    assert [str(problem.location) for problem in refused.value.problems] == [f"--{blamed}"]


def test_the_callers_limits_hold(content, setup):
    with pytest.raises(InputError, match="101 nodes, and the limit is 100"):
        print_poster(content, setup, sprawl(101, 100), limits=HTTP)


def test_a_game_with_no_nodes_is_not_an_empty_pdf(content, setup):
    with pytest.raises(InputError, match="no nodes yet"):
        print_poster(content, setup, Game(players=SMALL.players))
