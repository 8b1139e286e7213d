"""The stages of placing, and their quick forms of the costs, against counting from scratch."""

from itertools import combinations

import numpy as np
import pytest
from shapely import LineString

from neonpress.layout import lattice
from neonpress.layout.faults import misplaced_nodes
from neonpress.layout.geometry import Drawing, NodeBox
from neonpress.layout.node_costs import Move
from neonpress.layout.scene import build_scene
from neonpress.layout.spreading import spread
from neonpress.layout.starts import graphviz_start
from tests.support.drawings import A1, table


@pytest.fixture(scope="module")
def scene():
    return build_scene(table(3))


@pytest.fixture(scope="module")
def untangled(scene):
    random = np.random.default_rng(3)
    return lattice.untangle(scene, lattice.build_lattice(scene, random), random)[1]


def scattered(random, count):
    return (random.uniform(0, 2300, count) + 1j * random.uniform(0, 1400, count)).astype("c8")


def line(at, ends):
    return LineString([(z.real, z.imag) for z in at[ends]])


def crossings(scene, at):
    return sum(
        line(at, a).intersects(line(at, b))
        for a, b in combinations(scene.ends, 2)
        if not set(a) & set(b)
    )


def test_a_move_knows_how_many_crossings_it_adds(scene):
    random = np.random.default_rng(0)
    at, spots = scattered(random, 18), scattered(random, 4)
    for node in (0, 3, 17):
        counted = np.array(
            [crossings(scene, np.where(np.arange(18) == node, z, at)) for z in spots]
        )
        costs = Move(scene, at, node, spots).crossings()
        assert (costs - costs[0]).tolist() == (counted - counted[0]).tolist()


def test_the_lattice_charges_for_exactly_the_lines_that_cross(scene):
    random = np.random.default_rng(2)
    grid = lattice.build_lattice(scene, random)
    assert (grid.table == grid.table.T).all()
    for _ in range(200):
        a, b = random.choice(len(grid.slots), (2, 2), replace=False)
        cost = grid.table[grid.items[tuple(a)], grid.items[tuple(b)]]
        assert (cost >= lattice.CROSSING) == line(grid.slots, a).intersects(line(grid.slots, b))


def test_untangling_improves_on_graphviz_and_gives_each_node_its_own_slot(scene, untangled):
    assert len(set(untangled.tolist())) == len(untangled)
    assert crossings(scene, untangled) <= 0.6 * crossings(scene, graphviz_start(scene, 1))


def test_spreading_opens_a_huddle_and_adds_no_crossing(scene, untangled):
    huddle = scene.area.centre + (untangled - scene.area.centre) / 2
    at = spread(scene, huddle)
    assert crossings(scene, at) <= crossings(scene, huddle)
    assert np.ptp(at.real) > 1.4 * np.ptp(huddle.real)
    assert misplaced_nodes(scene, huddle).any()
    assert not misplaced_nodes(scene, at).any()


@pytest.mark.parametrize(("pin", "misplaced"), [(None, True), ((602, 500), False)])
def test_only_pins_may_put_nodes_all_but_touching(pin, misplaced):
    scene = build_scene(Drawing(A1, (NodeBox(100, 50, (500, 500)), NodeBox(100, 50, pin))))
    assert misplaced_nodes(scene, np.array([500 + 500j, 602 + 500j])).all() == misplaced
