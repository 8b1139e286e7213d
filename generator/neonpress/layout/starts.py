"""First positions for the nodes: Graphviz's, stretched over the area."""

from math import ceil, sqrt

import numpy as np

from neonpress.layout.scene import Scene
from neonpress.layout.shapes import Array

# Nodes keep this many arrow lengths from the border, so that an edge can bow round the outside,
# and a node can grow where it stands. It grows more across than up.
LANE = 2.4 + 1.4j


def graphviz_start(scene: Scene, seed: int) -> Array:
    """Neato keeps joined nodes near each other and, unlike fdp and sfdp, repeats for a seed."""
    import pygraphviz

    count = len(scene.half)
    graph = pygraphviz.AGraph(start=str(seed), maxiter="60", splines="none")
    try:
        # Made-up ids and bare points give Graphviz nothing to warn about.
        graph.add_nodes_from(range(count), shape="point", label="")
        graph.add_edges_from(
            zip(scene.ties.first.tolist(), scene.ties.second.tolist(), strict=True)
        )
        graph.layout("neato")
        pairs = [graph.get_node(node).attr["pos"].split(",") for node in range(count)]
    finally:
        graph.close()
    at = np.array([complex(float(x), float(y)) for x, y in pairs])
    return np.where(scene.pinned, scene.pins, _stretched(at, scene)).astype(np.complex64)


def among_neighbours(scene: Scene, at: Array, known: Array) -> Array:
    """The known places, with every other node amid those of its neighbours that have one."""
    at = at.copy()
    for node in np.flatnonzero(~known):
        neighbours = scene.stars[node].neighbours
        anchors = at[neighbours[known[neighbours]]]
        at[node] = anchors.mean() if len(anchors) else scene.area.centre[0]
    return at


def rows_start(scene: Scene) -> Array:
    """Plain rows, for a drawing that is not worth a search."""
    side = ceil(sqrt(len(scene.half)))
    row, column = np.divmod(np.arange(len(scene.half)), side)
    at = _stretched(column + 1j * row, scene)
    return np.where(scene.pinned, scene.pins, at).astype(np.complex64)


def _stretched(at: Array, scene: Scene) -> Array:
    """Lay the long axis along the area's, then space the nodes evenly by rank on both axes."""
    half = scene.area.half[0]
    at = at - at.mean()
    at = at * np.exp(-0.5j * np.angle((at * at).sum())) * (1 if half.real >= half.imag else 1j)

    def ranks(values: Array) -> Array:
        order: Array = values.argsort(kind="stable").argsort(kind="stable")
        return (order + 0.5) / len(values) * 2 - 1

    spread: Array = ranks(at.real) * half.real + 1j * ranks(at.imag) * half.imag
    return kept_inside(scene, scene.area.centre + spread, scene.half)


def kept_inside(scene: Scene, spots: Array, half: Array) -> Array:
    """The nearest centres at which boxes of this size lie within the lane and off the gutter."""
    room = scene.area.half - half - LANE * scene.arrow
    across, up = np.maximum(room.real, 0), np.maximum(room.imag, 0)
    offset = spots - scene.area.centre
    x = np.maximum(np.minimum(offset.real, across), -across)
    y = np.maximum(np.minimum(offset.imag, up), -up)
    for centre, size in zip(scene.gutter.centre, scene.gutter.half, strict=True):
        fold, clear = (centre - scene.area.centre).real, size.real + half.real + scene.arrow
        x = fold + np.copysign(np.maximum(np.abs(x - fold), clear), x - fold)
    inside: Array = scene.area.centre + x + 1j * y
    return inside.astype(np.complex64)
