"""Spread an untangled network over the sheet, by letting forces move all its nodes at once.

A node and an edge push each other away, so the one seldom passes the other and the crossings stay
as they were. A force is the distance by which something falls short, in points.
"""

import numpy as np

from neonpress.layout.scene import Scene
from neonpress.layout.shapes import Array, exit_distance, level_gap, reach, unit
from neonpress.layout.starts import kept_inside

STEPS = 120
RATE, MOMENTUM = 0.15, 0.75
# The room wanted between two nodes, between a node and an edge, and on an edge besides its label,
# in arrow lengths.
NODE_GAP, EDGE_GAP, BARE_EDGE = 3.5, 3.5, 5.5
# The weight of each force, where an edge's weigh 1.
BOXES, ELBOWS, FILLING, HOMING = 3, 0.03, 0.1, 0.1


def spread(scene: Scene, at: Array) -> Array:
    step = np.zeros_like(at)
    for _ in range(STEPS):
        force = _from_nodes(scene, at) + _from_edges(scene, at) + FILLING * _filling(scene, at)
        force += HOMING * (scene.homes - at) * scene.homing
        step = kept_inside(scene, at + MOMENTUM * step + RATE * force, scene.half) - at
        # A short step cannot carry a node over an edge.
        step = unit(step) * np.minimum(np.abs(step), scene.arrow) * ~scene.pinned
        at = at + step
    return at


def _from_nodes(scene: Scene, at: Array) -> Array:
    """Boxes make room for an edge to pass between them, and more gently for each other's elbows."""
    offset = at[:, None] - at
    gap = level_gap(offset, scene.half[:, None] + scene.half)
    elbows = 1.1 * scene.spacing * scene.girth[:, None] * scene.girth
    push = BOXES * np.maximum(NODE_GAP * scene.arrow - gap, 0)
    push += ELBOWS * np.maximum(elbows - np.abs(offset), 0)
    np.fill_diagonal(push, 0)
    force: Array = (push * unit(offset)).sum(axis=1)
    return force


def _from_edges(scene: Scene, at: Array) -> Array:
    """An edge stretches to show its label, and it and the nodes beside it push each other away."""
    first, second = scene.ties.first, scene.ties.second
    length, heading = np.abs(at[second] - at[first]), unit(at[second] - at[first])

    # A row for each node, and a column for each tie.
    left, seen = heading * 1j, (at[:, None] - at[first]) * heading.conj()
    along, side, ties = seen.real / (length + 1), np.sign(seen.imag), np.arange(len(first))
    side[first, ties] = side[second, ties] = 0
    gap = np.abs(seen.imag) - reach(scene.half[:, None], left)
    push = np.maximum(EDGE_GAP * scene.arrow - gap, 0) * side * ((along > 0) & (along < 1))

    straddles = side[first] * side[second] < 0
    crossed = (straddles & straddles.T).any(axis=0)
    label = 2 * reach(scene.ties.label_half, heading)
    hidden = exit_distance(scene.half[first], heading) + exit_distance(scene.half[second], heading)
    # On an edge that is crossed, the label must lie to one side of the crossing.
    wanted = hidden + np.where(crossed, 1.7 * label, label) + BARE_EDGE * scene.arrow
    for centre, size in zip(scene.gutter.centre, scene.gutter.half, strict=True):
        # So must the label of one that spans the gutter, which hides a part of it too.
        spans = (at[first].real < centre.real) != (at[second].real < centre.real)
        wanted += spans * (2 * size.real + np.where(crossed, 0, 0.7 * label))
    stretch = np.maximum(wanted - length, 0) * heading

    force: Array = (push * left).sum(axis=1)
    # The nearer end of an edge takes more of the recoil.
    np.add.at(force, first, -stretch - (push * (1 - along)).sum(axis=0) * left)
    np.add.at(force, second, stretch - (push * along).sum(axis=0) * left)
    return force


def _filling(scene: Scene, at: Array) -> Array:
    """Each part of the sheet draws its nearest node."""
    nearest = np.abs(scene.probes[:, None] - at).argmin(axis=1)
    force = np.zeros_like(at)
    np.add.at(force, nearest, scene.probes - at[nearest])
    return force * (len(at) / len(scene.probes))
