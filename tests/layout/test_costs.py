"""The quick, running forms of the costs, against counting from scratch."""

from itertools import combinations

import numpy as np
import pytest
from shapely import LineString

from neonpress.layout import lattice
from neonpress.layout.label_room import LabelRoom
from neonpress.layout.node_costs import Move
from neonpress.layout.scene import build_scene
from neonpress.layout.starts import graphviz_start
from tests.support.drawings import table


@pytest.fixture(scope="module")
def scene():
    return build_scene(table(3))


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


def test_the_running_count_of_blocked_berths_stays_true(scene):
    random = np.random.default_rng(1)
    at = scattered(random, 18)
    room = LabelRoom(scene, at)
    for node in range(18):
        move = Move(scene, at, node, np.append(at[node], scattered(random, 3)))
        at[node] = move.spots[room.choose(move, random.uniform(0, 3, 4), 0.1)]
    assert room.blockers.any()
    assert (room.blockers == LabelRoom(scene, at).blockers).all()


def test_passing_over_dear_spots_never_changes_the_choice(scene):
    random = np.random.default_rng(4)
    at = scattered(random, 18)
    room = LabelRoom(scene, at)
    for node in range(18):
        move = Move(scene, at, node, np.append(at[node], scattered(random, 7)))
        cost = random.uniform(0, 30, 8)
        total = cost + 0.2 * room.blockers_at(move, move.spots).min(axis=0).sum(axis=0)
        assert room.choose(move, cost, 0.2) == total.argmin()
        at[node] = move.spots[total.argmin()]


def test_the_lattice_charges_for_exactly_the_lines_that_cross(scene):
    random = np.random.default_rng(2)
    grid = lattice.build_lattice(scene, random)
    assert (grid.table == grid.table.T).all()
    for _ in range(200):
        a, b = random.choice(len(grid.slots), (2, 2), replace=False)
        cost = grid.table[grid.items[tuple(a)], grid.items[tuple(b)]]
        assert (cost >= lattice.CROSSING) == line(grid.slots, a).intersects(line(grid.slots, b))


def test_untangling_improves_on_graphviz_and_gives_each_node_its_own_slot(scene):
    random = np.random.default_rng(3)
    start = graphviz_start(scene, 1)
    _, at = lattice.untangle(scene, lattice.build_lattice(scene, random), start, random)
    assert len(set(at.tolist())) == len(at)
    assert crossings(scene, at) <= 0.6 * crossings(scene, start)
