import json
import re
from contextlib import nullcontext
from dataclasses import replace
from itertools import compress

import pytest
from shapely import Point, box, contains_xy

from neonpress.core.problems import InputError
from neonpress.press.pen import Pen
from neonpress.press.sheets.poster_sizes import name_of, parse_size
from neonpress.reading.files import load
from neonpress.verge.documents.poster.elements import DIE
from neonpress.verge.reading.room import NETWORK
from neonpress.verge.rules.game import Game
from neonpress.verge.rules.network import Edge, Node, Position
from tests.support.layout_score import faults, outline, score
from tests.support.pdf import audit, glyphs_by_page, raster, texts
from tests.support.posters import BARE, EXTREME, SMALL, poster_of, sprawl, table_game


def layout_of(poster):
    return json.loads(poster.json())


def glyphs_in(item, glyphs):
    inside = contains_xy(outline(item), [(glyph.x, glyph.y) for glyph in glyphs])
    return list(compress(glyphs, inside))


def spelt(glyphs):
    return "".join(glyph.text for glyph in glyphs)


def squeezed(*parts):
    return "".join("".join(map(str, parts)).split())


class Recorder(Pen):
    """Keeps each shape's points and inks. It ignores moves, which only labels and icons make."""

    def __init__(self, setup):
        super().__init__(setup)
        self.shapes = []

    def shape(self, outline, fill=None, stroke=None, weight=0.6, dash=(), round_ends=False):
        points = [xy for _, n in outline for xy in zip(n[::2], n[1::2], strict=True)]
        self.shapes.append((points, fill, stroke, bool(dash)))

    def write(self, *text):
        pass

    def moved(self, *place):
        return nullcontext()

    clipped = moved


@pytest.mark.parametrize(
    ("game", "options"),
    [
        (lambda: table_game(6), {}),
        (lambda: SMALL, {"size": "a3-portrait", "theme": "mono", "margin": "20"}),
        (lambda: EXTREME, {}),
        (lambda: BARE, {"size": "a4"}),
        (lambda: Game(nodes=(Node("Alone"),)), {"size": "200x200in"}),
    ],
    ids=["six seats", "mono", "longest texts", "no players", "one node"],
)
def test_the_layout_file_describes_a_clean_poster_with_every_word_in_its_box(game, options):
    game = game()
    poster = poster_of(game, **options)
    pdf, layout = poster.pdf(), layout_of(poster)
    assert audit(pdf, margin=float(options.get("margin", 6.35)) - 0.5) == []
    assert set(faults(layout)) <= {"struck_labels"}
    assert score(layout)["struck_labels"] <= 0.03 * len(game.edges)
    (glyphs,) = glyphs_by_page(pdf)
    for node, item in zip(game.nodes, layout["nodes"], strict=True):
        player = game.played_by(node)
        holder = f"Played by {player.name}" if player else f"Held by {node.controller}"
        expected = squeezed(node.name, node.marks, holder * bool(player or node.controller))
        assert spelt(glyphs_in(item, glyphs)) == expected
    for edge, item in zip(game.edges, layout["edges"], strict=True):
        assert spelt(glyphs_in(item["label"], glyphs)) == squeezed(edge.verb, edge.marks)


def test_six_seats_fill_a1_at_full_type_size_clear_of_the_key_and_legend():
    poster = poster_of(table_game(6))
    layout, (glyphs,) = layout_of(poster), glyphs_by_page(poster.pdf())
    assert min(glyphs_in(node, glyphs)[0].size for node in layout["nodes"]) > 15.99
    assert min(glyphs_in(edge["label"], glyphs)[0].size for edge in layout["edges"]) > 11.99
    items = [*layout["nodes"], *(edge["label"] for edge in layout["edges"])]
    area = poster.plan.area
    drawing = box(area.x, area.y, area.right, area.top)
    assert all(drawing.contains(outline(item)) for item in items)
    inside = [glyph for glyph in glyphs if drawing.contains(Point(glyph.x, glyph.y))]
    assert len(inside) == sum(len(glyphs_in(item, inside)) for item in items)
    for axis, side in (("x", "width"), ("y", "height")):
        places = [node[axis] for node in layout["nodes"]]
        assert max(places) - min(places) > 0.7 * layout["page"][side]


def test_a_few_nodes_are_set_larger():
    poster = poster_of(SMALL)
    (glyphs,) = glyphs_by_page(poster.pdf())
    assert glyphs_in(layout_of(poster)["nodes"][0], glyphs)[0].size > 24


def test_the_key_gives_each_seat_its_character_and_tokens():
    (text,) = texts(poster_of(SMALL).pdf())
    for words in ("Tidewall", "Ada Plays Pim TOKENS 12", "Cy Game master", "Place", "Adam Dray"):
        assert words in text
    assert "Ideology" not in text


def test_each_edge_has_one_arrowhead_at_its_target_in_its_makers_ink(setup):
    poster, pen = poster_of(SMALL), Recorder(setup)
    poster.plan.draw(pen)
    for edge, drawn in zip(SMALL.edges, layout_of(poster)["edges"], strict=True):
        seat = [player.name for player in SMALL.players].index(edge.by)
        colour, (start, *_, tip) = setup.theme.seats[seat], map(tuple, drawn["points"])
        assert [s[1:] for s in pen.shapes if s[0][0] == tip] == [(colour, None, False)]
        assert [s[1:] for s in pen.shapes if s[0][0] == start] == [(None, colour, seat > 0)]


def test_a_die_has_its_room_on_every_node_even_in_the_smallest_type(setup):
    poster, pen = poster_of(sprawl(18, 22), "a3"), Recorder(setup)
    assert poster.plan.figure.arrow < poster_of(table_game(6)).plan.figure.arrow
    poster.plan.draw(pen)
    tints = (setup.theme.accent_tint, setup.theme.second_tint)
    pads = [zip(*points, strict=True) for points, fill, *_ in pen.shapes if fill in tints]
    assert len(pads) == 18
    assert all(max(axis) - min(axis) >= DIE for pad in pads for axis in pad)


def test_mono_has_no_colour():
    red, green, blue = raster(poster_of(SMALL, "a3", theme="mono").pdf()).split()
    assert red.tobytes() == green.tobytes() == blue.tobytes()


def test_a_network_that_cannot_fit_names_a_size_that_does():
    game = sprawl(20, 24)
    with pytest.raises(InputError, match="20 nodes and 24 edges does not fit a4") as refused:
        poster_of(game, "a4")
    size = re.search(r"choose the size (\w+)\.", str(refused.value))[1]
    assert len(layout_of(poster_of(game, size))["nodes"]) == 20


def test_too_few_sheets_are_answered_in_sheets():
    game = sprawl(20, 24)
    with pytest.raises(InputError, match="does not fit 1x1 sheets") as refused:
        poster_of(game, None, sheets="1x1")
    sheets = re.search(r"choose (\dx\d) sheets\.", str(refused.value))[1]
    assert len(poster_of(game, None, sheets=sheets).tiling.tiles) <= 4


def test_saved_positions_are_not_blamed_for_a_sheet_too_small_without_them(content):
    game = load(content.samples(NETWORK)[0], content).value
    with pytest.raises(InputError, match=r"does not fit a4 .* choose the size a2\.$"):
        poster_of(game, "a4")


def test_the_largest_network_is_refused_without_a_layout(monkeypatch):
    monkeypatch.delattr("neonpress.layout.arrange")
    with pytest.raises(InputError, match=r"choose the size \d+x\d+in"):
        poster_of(sprawl(300, 900))


def placed(game, positions):
    pairs = zip(game.nodes, positions, strict=True)
    return replace(game, nodes=tuple(replace(node, position=at) for node, at in pairs))


@pytest.mark.parametrize("size", ["a2", "a0", "24x36in"])
def test_saved_nodes_keep_their_places_and_a_new_one_settles_among_them(size):
    saved = poster_of(SMALL).plan.positions()
    game = placed(SMALL, saved)
    game = replace(
        game,
        nodes=(*game.nodes, Node("Newcomer")),
        edges=(*game.edges, Edge("Newcomer", "fears", "Pim")),
    )
    poster = poster_of(game, size, seed=5)
    area, layout = poster.plan.area, layout_of(poster)
    assert faults(layout) == {}
    for at, node in zip(saved, layout["nodes"], strict=False):
        shares = ((node["x"] - area.x) / area.width, (node["y"] - area.y) / area.height)
        assert shares == pytest.approx((at.x, at.y), abs=0.02)


def test_a_node_saved_in_the_very_corner_stays_on_the_sheet():
    poster = poster_of(placed(BARE, [Position(0, 0), Position(1, 1)]), "a3")
    assert audit(poster.pdf()) == []
    assert poster.plan.positions() == (Position(0, 0), Position(1, 1))


def test_nodes_saved_on_top_of_each_other_are_named():
    with pytest.raises(
        InputError, match=r'positions of "Pim" and "Juno-9" overlap.*it, delete the'
    ):
        poster_of(placed(BARE, [Position(0.5, 0.5)] * 2))


def test_positions_from_a_wide_poster_are_offered_the_same_sheet_lying_wide():
    game = placed(BARE, [Position(0.43, 0.5), Position(0.57, 0.5)])
    with pytest.raises(InputError, match=r"choose the size 900x150mm, .* afresh"):
        poster_of(game, "150x900mm")
    assert name_of(parse_size("a2-portrait").size.landscape) == "a2"


def test_the_ready_to_play_networks_print_cleanly_from_their_saved_positions(content):
    for game in (load(path, content).value for path in content.samples(NETWORK)):
        assert all(node.position for node in game.nodes)
        assert faults(layout_of(poster_of(game))) == {}
