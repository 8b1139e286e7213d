"""The independent score must itself notice each fault."""

import pytest

from tests.support.layout_score import faults, score


def node(name, x, y):
    return {"name": name, "x": x, "y": y, "width": 40, "height": 20}


def edge(source, target, points, x, y):
    label = {"x": x, "y": y, "width": 30, "height": 10}
    return {"from": source, "to": target, "points": points, "label": label}


def cross(label=(-50, 0), extra=()):
    corners = [node("w", -120, 0), node("e", 120, 0), node("s", 0, -110), node("n", 0, 110)]
    edges = [
        edge("w", "e", [(-100, 0), (100, 0)], *label),
        edge("s", "n", [(0, -100), (0, 100)], 0, 50),
    ]
    return {"nodes": [*corners, *extra], "edges": edges}


def test_a_crossing_is_counted_but_is_no_fault():
    assert score(cross())["crossings"] == 1
    assert faults(cross()) == {}


@pytest.mark.parametrize(
    ("layout", "fault"),
    [
        (cross(label=(-95, 0)), "overlaps"),
        (cross(label=(0, 0)), "struck_labels"),
        (cross(label=(-50, 40)), "stray_labels"),
        (cross(extra=[node("x", 50, 0)]), "through_nodes"),
    ],
)
def test_each_fault_is_noticed(layout, fault):
    assert faults(layout) == {fault: 1}
