import json
import math
import re
from contextlib import nullcontext
from dataclasses import replace
from itertools import compress
from types import SimpleNamespace

import pytest
from shapely import Point, box, contains_xy

from neonpress.core.problems import InputError
from neonpress.press.pen import Pen
from neonpress.press.sheets.poster_sizes import name_of
from neonpress.reading.files import load
from neonpress.verge.documents.poster import fitting
from neonpress.verge.documents.poster.elements import DIE
from neonpress.verge.reading.room import NETWORK
from neonpress.verge.rules.game import Game
from neonpress.verge.rules.network import Edge, Node, Player, Position
from tests.support.layout_score import faults, outline, score
from tests.support.pdf import audit, glyphs_by_page, raster, texts
from tests.support.posters import BARE, CAMPAIGN, EXTREME, SMALL, poster_of, sprawl, table_game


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

    def paint(self, outline, paint):
        points = [xy for _, n in outline for xy in zip(n[::2], n[1::2], strict=True)]
        self.shapes.append((points, paint.fill, paint.stroke, bool(paint.dash)))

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
    poster, pen = poster_of(replace(SMALL, phase="link")), Recorder(setup)
    poster.plan.draw(pen)
    for edge, drawn in zip(SMALL.edges, layout_of(poster)["edges"], strict=True):
        seat = [player.name for player in SMALL.players].index(edge.by)
        colour, (start, *_, tip) = setup.theme.seats[seat], map(tuple, drawn["points"])
        assert [s[1:] for s in pen.shapes if s[0][0] == tip] == [(colour, None, False)]
        assert [s[1:] for s in pen.shapes if s[0][0] == start] == [(None, colour, seat > 0)]


@pytest.mark.parametrize("phase", ["run", None])
def test_in_run_a_node_has_its_holders_ink_and_the_rest_are_plain(setup, phase):
    poster = poster_of(replace(SMALL, phase=phase))
    layout, plain, (ada, bo, *_) = layout_of(poster), setup.theme.muted, setup.theme.seats
    assert [node["drawing"][0]["stroke"] for node in layout["nodes"]] == [ada, bo, bo, plain, plain]
    assert [seat["colour"] for seat in layout["seats"]] == [ada, bo, plain]
    assert all((edge["colour"], edge["dash"]) == (plain, []) for edge in layout["edges"])
    assert "who holds a node" in texts(poster.pdf())[0]


def test_in_run_nothing_in_mono_tells_who_made_what():
    unsigned = replace(
        SMALL,
        nodes=tuple(replace(node, by=None) for node in SMALL.nodes),
        edges=tuple(replace(edge, by=None) for edge in SMALL.edges),
    )
    assert poster_of(unsigned, theme="mono").pdf() == poster_of(SMALL, theme="mono").pdf()


def test_a_die_has_its_room_on_every_node_even_in_the_smallest_type():
    poster = poster_of(sprawl(18, 22), "a3")
    assert poster.plan.figure.arrow < poster_of(table_game(6)).plan.figure.arrow
    for node in layout_of(poster)["nodes"]:
        pad = [s for s in node["drawing"] if s.get("fill") == "#ffffff" and "stroke" in s][-1]
        numbers = [float(n) for n in re.findall(r"-?[0-9.]+", pad["path"])]
        assert all(max(axis) - min(axis) >= DIE for axis in (numbers[::2], numbers[1::2]))


def type_size(item):
    return max(stroke.get("size", 0) for stroke in item["drawing"])


def test_size_shows_value_and_verbs_are_nearly_level():
    game = table_game(6)
    layout = layout_of(poster_of(game))
    sizes = {n.value: type_size(box) for n, box in zip(game.nodes, layout["nodes"], strict=True)}
    assert [sizes[value] for value in sorted(sizes)] == sorted(set(sizes.values()))
    assert sizes[7] > 1.6 * sizes[1]
    weights = {e.value: line["weight"] for e, line in zip(game.edges, layout["edges"], strict=True)}
    assert weights[3] > 1.5 * weights[1]
    labels = [edge["label"] for edge in layout["edges"]]
    assert min(map(type_size, labels)) > 14
    assert sum(abs(label["angle"]) > 30 for label in labels) <= 0.05 * len(labels)


def colours(game, **options):
    return [seat["colour"] for seat in layout_of(poster_of(game, "a3", **options))["seats"]]


def test_no_two_seats_share_a_colour():
    assert len(set(colours(replace(BARE, players=tuple(map(Player, "ABCDEFGH")))))) == 8


def test_a_seat_has_its_own_pen_and_the_others_keep_clear_of_it():
    game = replace(
        BARE, players=(Player("A"), Player("B", pen="black"), Player("C", pen="#fffffe"))
    )
    first, black, pale = colours(game)
    assert first != black == "#000000"
    assert max(bytes.fromhex(pale[1:])) < 170
    assert set(colours(game, theme="mono")) == {"#000000"}


def test_the_tab_stands_on_the_seat_whose_turn_is_next():
    places = {s["text"]: s["x"] for s in layout_of(poster_of(CAMPAIGN))["drawing"] if "text" in s}
    assert abs(places["NEXT TURN"] - places["Bo"]) < 30
    assert "NEXT TURN" not in texts(poster_of(SMALL).pdf())[0]


def test_flags_name_what_the_last_evening_changed_even_in_one_ink():
    poster = poster_of(CAMPAIGN, theme="mono")
    layout, pdf = layout_of(poster), poster.pdf()

    def flag(item):
        return "".join(s["text"] for s in item["drawing"] if s.get("face") == "display")

    assert [flag(node) for node in layout["nodes"]] == ["", "RENAMED", "TAKEN", "", "NEW"]
    assert [flag(edge["label"]) for edge in layout["edges"]] == ["STRONGER", "", "", "", "NEW"]
    assert "19 March: flags show what changed. Destroyed: Old Marrow." in texts(pdf)[0]
    assert (audit(pdf), faults(layout)) == ([], {})


def test_mono_has_no_colour():
    red, green, blue = raster(poster_of(SMALL, "a3", theme="mono").pdf()).split()
    assert red.tobytes() == green.tobytes() == blue.tobytes()


def test_a_network_that_cannot_fit_names_a_size_that_does():
    game = sprawl(20, 24)
    with pytest.raises(InputError, match="20 nodes and 24 edges does not fit a4") as refused:
        poster_of(game, "a4")
    size = re.search(r"choose the size (\w+)\.", str(refused.value))[1]
    assert len(layout_of(poster_of(game, size))["nodes"]) == 20


def test_only_a_search_rules_a_size_out_for_a_large_network(monkeypatch):
    tried = []

    def plan_poster(inked, bands, seed):
        tried.append(name_of(bands.size))
        return SimpleNamespace(arrangement=SimpleNamespace(fits=True)) if len(tried) == 2 else None

    monkeypatch.setattr(fitting, "plan_poster", plan_poster)
    with pytest.raises(InputError, match="choose the size a0"):
        poster_of(sprawl(77, 254))
    assert tried == ["a1", "a0"]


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


@pytest.mark.parametrize("x", [0.5, 0.51, 0.545], ids=["same", "overlapping", "no-room-for-edge"])
def test_nodes_put_on_top_of_each_other_move_just_apart(x):
    poster = poster_of(placed(BARE, [Position(0.5, 0.5), Position(x, 0.5)]))
    layout, saved = layout_of(poster), poster.plan.positions()
    assert faults(layout) == {}
    assert saved[0] == Position(0.5, 0.5)
    assert math.dist(*poster.plan.arrangement.centres) < poster.plan.area.width / 6
    assert layout["faults"] == ['At a1, "Juno-9" had to move, so that nothing is covered.']
    assert not poster_of(placed(BARE, saved)).faults


@pytest.mark.parametrize("at", [Position(0.5, 0.5), Position(0, 1)])
def test_a_whole_heap_comes_apart_on_the_sheet(at):
    poster = poster_of(placed(SMALL, [at] * len(SMALL.nodes)))
    assert set(faults(layout_of(poster))) <= {"struck_labels"}
    assert audit(poster.pdf()) == []


def test_the_rest_of_the_map_holds_while_two_nodes_part():
    saved = list(poster_of(table_game(4)).plan.positions())
    saved[4] = saved[18]
    poster = poster_of(placed(table_game(4), saved))
    moved = {n for n, at in enumerate(poster.plan.positions()) if at != saved[n]}
    assert moved in ({4}, {18}, {4, 18})
    assert set(faults(layout_of(poster))) <= {"struck_labels"}


def test_positions_that_cannot_be_mended_stop_the_poster(monkeypatch):
    monkeypatch.setattr("neonpress.layout.search.PULLS", ())
    with pytest.raises(InputError, match="the positions leave too little room for"):
        poster_of(placed(BARE, [Position(0.4, 0.4)] * 2))


def test_positions_sent_back_give_the_very_same_poster():
    poster = poster_of(table_game(6))
    first = layout_of(poster)
    again = layout_of(poster_of(placed(table_game(6), poster.plan.positions())))
    assert [node["drawing"] for node in again["nodes"]] == [n["drawing"] for n in first["nodes"]]
    assert [edge["label"] for edge in again["edges"]] == [e["label"] for e in first["edges"]]


def test_the_ready_to_play_networks_print_cleanly_from_their_saved_positions(content):
    for game in (load(path, content).value for path in content.samples(NETWORK)):
        assert all(node.position for node in game.nodes)
        assert faults(layout_of(poster_of(game))) == {}
        assert game.up_next == game.players[0].name
