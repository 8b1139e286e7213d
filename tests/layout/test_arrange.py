"""Whole layouts, judged by shapely."""

import subprocess
import sys
from dataclasses import replace
from itertools import combinations
from math import dist

import pytest
from shapely import LineString, Point, box

from neonpress.layout import arrange, search
from neonpress.layout.geometry import Drawing, Link, NodeBox, Rect
from tests.support.drawings import A1, GUTTER, handout, poster, table, with_room
from tests.support.layout_score import as_layout, faults, graphviz_scores, outline, score


@pytest.fixture(scope="module")
def six_seats():
    drawing = table(6, seed=2)
    return drawing, arrange(drawing)


@pytest.fixture(scope="module")
def three_seats():
    drawing = table(3, seed=1)
    return drawing, arrange(drawing)


def region(rect):
    return box(rect.x, rect.y, rect.x + rect.width, rect.y + rect.height)


def assert_clean(drawing, arrangement):
    layout = as_layout(drawing, arrangement)
    assert faults(layout) == {}
    assert arrangement.fits
    shapes = [
        *(outline(node) for node in layout["nodes"]),
        *(outline(edge["label"]) for edge in layout["edges"]),
        *(LineString(edge["points"]) for edge in layout["edges"]),
    ]
    assert all(region(drawing.area).buffer(0.5).contains(shape) for shape in shapes)


def saved(drawing, arrangement):
    """Every node pinned where a file would keep it: to four places of the area's size."""
    area = drawing.area

    def pin(x, y):
        across, up = round((x - area.x) / area.width, 4), round((y - area.y) / area.height, 4)
        return area.x + across * area.width, area.y + up * area.height

    nodes = zip(drawing.nodes, arrangement.centres, strict=True)
    return replace(drawing, nodes=tuple(replace(node, pin=pin(*at)) for node, at in nodes))


def test_six_seats_come_out_clean(six_seats):
    assert_clean(*six_seats)


def test_far_fewer_crossings_than_graphviz(six_seats):
    layout = as_layout(*six_seats)
    best = min(s["crossings"] for s in graphviz_scores(layout, ("dot", "neato")).values())
    assert score(layout)["crossings"] <= 0.7 * best


def test_the_nodes_fill_the_sheet(six_seats):
    _, arrangement = six_seats
    parts = {
        ((x - A1.x) * 4 // A1.width, (y - A1.y) * 3 // A1.height) for x, y in arrangement.centres
    }
    assert len(parts) == 12


def test_edges_run_from_outline_to_outline_without_detours(six_seats):
    drawing, arrangement = six_seats
    nodes = [outline(node) for node in as_layout(drawing, arrangement)["nodes"]]
    for link, route in zip(drawing.links, arrangement.routes, strict=True):
        first, last = route.points[0], route.points[-1]
        # A rounded corner lies a little inside the box.
        assert nodes[link.source].exterior.distance(Point(first)) < 3
        assert nodes[link.target].exterior.distance(Point(last)) < 3
        assert LineString(route.points).length < 1.3 * dist(first, last)


def test_labels_sit_upright_on_their_edges_and_leave_the_arrowheads_free(six_seats):
    drawing, arrangement = six_seats
    heads = [Point(route.points[-1]) for route in arrangement.routes]
    for edge, route in zip(as_layout(*six_seats)["edges"], arrangement.routes, strict=True):
        assert -90 <= route.label_angle <= 90
        assert LineString(route.points).distance(Point(route.label_centre)) < 4
        assert outline(edge["label"]).distance(heads).min() >= drawing.arrow


def test_arrowheads_stay_apart(six_seats):
    drawing, arrangement = six_seats
    heads = [route.points[-1] for route in arrangement.routes]
    assert min(dist(a, b) for a, b in combinations(heads, 2)) > 0.8 * drawing.arrow


def test_the_same_drawing_gives_the_same_layout_and_another_seed_another(three_seats):
    drawing, arrangement = three_seats
    assert arrange(drawing) == arrangement
    assert arrange(replace(drawing, seed=1)).centres != arrangement.centres


def test_saved_positions_bring_back_the_same_poster(six_seats):
    drawing, before = saved(*six_seats), six_seats[1]
    after = arrange(drawing)
    assert_clean(drawing, after)
    assert after.centres == tuple(node.pin for node in drawing.nodes)
    assert [r.label_centre for r in after.routes] == [r.label_centre for r in before.routes]


def test_new_nodes_and_edges_settle_among_the_pinned(three_seats):
    old = saved(*three_seats)
    links = (Link(a, b, 110, 18) for a, b in [(18, 0), (19, 5), (19, 18), (7, 16), (12, 3)])
    drawing = replace(old, nodes=(*old.nodes, *[NodeBox(160, 60)] * 2), links=(*old.links, *links))
    arrangement = arrange(drawing)
    assert_clean(drawing, arrangement)
    assert arrangement.centres[:18] == tuple(node.pin for node in old.nodes)


def test_a_few_pins_hold_while_the_rest_are_untangled():
    drawing = table(2)
    pinned = replace(drawing.nodes[4], pin=(300.123, 1400.456))
    drawing = replace(drawing, nodes=(*drawing.nodes[:4], pinned, *drawing.nodes[5:]))
    arrangement = arrange(drawing)
    assert_clean(drawing, arrangement)
    assert arrangement.centres[4] == (300.123, 1400.456)


def test_an_edge_curves_round_a_pinned_node_in_its_way():
    nodes = tuple(NodeBox(160, 70, (x, 800)) for x in (400, 800, 1200))
    drawing = Drawing(A1, nodes, (Link(0, 2, 100, 18),))
    assert_clean(drawing, arrange(drawing))


def test_nodes_leave_a_lane_along_the_border(six_seats):
    nodes = as_layout(*six_seats)["nodes"]
    assert min(region(A1).exterior.distance(outline(node)) for node in nodes) > six_seats[0].arrow


def test_over_two_pages_no_box_lies_in_the_gutter():
    drawing = handout(6, seed=3)
    arrangement = arrange(drawing)
    assert_clean(drawing, arrangement)
    drawn = as_layout(drawing, arrangement)
    boxes = [*drawn["nodes"], *(edge["label"] for edge in drawn["edges"])]
    assert not any(region(GUTTER).intersects(outline(box)) for box in boxes)
    assert {box["x"] < GUTTER.x for box in boxes} == {True, False}


def test_edges_between_the_same_two_nodes_are_drawn_apart():
    drawing = poster(2, [(0, 1), (1, 0), (0, 1), (0, 1)])
    arrangement = arrange(drawing)
    assert_clean(drawing, arrangement)
    lines = [LineString(route.points) for route in arrangement.routes]
    assert min(a.distance(b) for a, b in combinations(lines, 2)) > drawing.arrow / 2


@pytest.mark.parametrize(
    ("nodes", "pairs"),
    [
        (1, []),
        (2, [(0, 1)]),
        (5, []),
        (5, [(0, 1), (1, 2), (2, 0), (2, 3), (3, 4)]),
        (9, [(0, 1), (1, 2), (2, 0), (3, 4), (4, 5), (6, 7)]),
    ],
)
def test_small_and_scattered_networks_are_centred_and_uncrossed(nodes, pairs, capfd):
    drawing = poster(nodes, pairs)
    arrangement = arrange(drawing)
    assert_clean(drawing, arrangement)
    assert score(as_layout(drawing, arrangement))["crossings"] == 0
    xs, ys = zip(*arrangement.centres, strict=True)
    assert dist(((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2), A1.centre) < 25
    assert max(xs) - min(xs) > 0.4 * A1.width or nodes == 1
    assert capfd.readouterr() == ("", "")


def test_no_nodes():
    arrangement = arrange(Drawing(A1, ()))
    assert (arrangement.centres, arrangement.routes, arrangement.fits) == ((), (), True)


def test_a_link_needs_two_different_nodes():
    with pytest.raises(ValueError, match="itself"):
        Link(3, 3, 100, 18)


@pytest.mark.parametrize("seats", [1, 2, 4])
def test_the_estimated_area_is_enough(seats):
    drawing = with_room(table(seats), 1)
    arrangement = arrange(drawing)
    found = faults(as_layout(drawing, arrangement))
    assert arrangement.fits
    assert found.pop("struck_labels", 0) <= 0.03 * len(drawing.links)
    assert found == {}


def test_too_many_nodes_for_the_lattice_are_still_untangled():
    ring = [(node, (node + 1) % 80) for node in range(80)]
    drawing = with_room(poster(80, ring), 1.5)
    arrangement = arrange(drawing)
    assert_clean(drawing, arrangement)
    assert score(as_layout(drawing, arrangement))["crossings"] <= 2


@pytest.mark.parametrize(
    "drawing",
    [
        table(6, area=Rect(0, 0, 800, 500)),
        table(1, area=Rect(0, 0, 0, 0)),
        table(1, area=Rect(0, 0, 50_000, 40)),
        poster(2, [(0, 1)] * 100),
    ],
    ids=["small", "empty", "thin", "thick bundle"],
)
@pytest.mark.filterwarnings("error")
def test_what_cannot_fit_is_refused_without_a_search(drawing, monkeypatch):
    monkeypatch.delattr(search, "place")
    arrangement = arrange(drawing)
    assert not arrangement.fits
    assert len(arrangement.centres) == len(drawing.nodes)
    assert len(arrangement.routes) == len(drawing.links)


def test_a_label_with_nowhere_to_go_does_not_fit():
    nodes = (NodeBox(100, 60, (500, 500)), NodeBox(100, 60, (620, 500)))
    assert not arrange(Drawing(Rect(0, 465, 9000, 70), nodes, (Link(0, 1, 200, 18),))).fits


@pytest.mark.parametrize(("persist", "routings"), [(True, 1 + search.RETRIES), (False, 2)])
def test_a_caller_that_can_shrink_the_boxes_is_not_kept_waiting(persist, routings, monkeypatch):
    calls, route = [], search.route
    monkeypatch.setattr(search, "route", lambda *given: calls.append(given) or route(*given))
    nodes = (NodeBox(100, 60),) * 2
    drawing = Drawing(Rect(0, 0, 9000, 70), nodes, (Link(0, 1, 80, 90),), persist=persist)
    assert not arrange(drawing).fits
    assert len(calls) == routings


@pytest.mark.filterwarnings("error")
def test_pins_on_one_another_hold_and_the_rest_is_still_routed():
    pins = [(500, 500), (500, 500), (400, 1000), (800, 1000), (1200, 1000)]
    links = (Link(0, 1, 80, 18), Link(2, 4, 80, 18))
    arrangement = arrange(Drawing(A1, tuple(NodeBox(100, 50, pin) for pin in pins), links))
    assert (arrangement.fits, arrangement.spoilt) == (False, (0,))
    assert arrangement.centres == tuple(pins)


def test_a_label_lies_along_a_gentle_edge_and_stands_level_across_a_steep_one():
    nodes = tuple(NodeBox(100, 50, pin) for pin in [(400, 400), (1200, 500), (450, 1200)])
    links = tuple(Link(0, end, 160, 18, stacked=(90, 32)) for end in (1, 2))
    gentle, steep = arrange(Drawing(A1, nodes, links)).routes
    assert (round(gentle.label_angle), gentle.stacked) == (7, False)
    assert (steep.label_angle, steep.stacked) == (0, True)


def test_nodes_stay_near_the_places_that_they_are_given(three_seats):
    drawing, before = three_seats
    pairs = zip(drawing.nodes, before.centres, strict=True)
    after = arrange(replace(drawing, seed=9, nodes=tuple(replace(n, near=at) for n, at in pairs)))
    assert max(map(dist, before.centres, after.centres)) < 0.1 * A1.width


def test_importing_the_layout_loads_neither_numpy_nor_graphviz():
    code = "import sys, neonpress.layout; print({'numpy', 'pygraphviz'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
