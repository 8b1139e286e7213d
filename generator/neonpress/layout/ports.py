"""The shapes that edges start from: straight, with their ends spread round each node.

Moving one edge at a time cannot open a tight fan, because each is hemmed in by the next.
"""

import numpy as np

from neonpress.layout.curves import BOW, TERMS, Chord
from neonpress.layout.geometry import Drawing
from neonpress.layout.shapes import Array, exit_distance

ROUNDS = 12


def opening_shapes(drawing: Drawing, chords: Chord) -> Array:
    shapes = np.zeros((len(drawing.links), TERMS), np.float32)
    lanes, leeway = _lanes(drawing), chords.leeway
    ends = np.array([(link.source, link.target) for link in drawing.links]).reshape(-1, 2)
    for node in range(len(drawing.nodes)):
        edges, sides = np.nonzero(ends == node)
        if len(edges) < 2:
            continue
        # Seen from its target, an edge points the other way and its left is on the right.
        outward = 1 - 2 * sides
        shapes[edges, sides] = outward * _spread(
            heading=chords.heading[edges, 0] * outward,
            lane=lanes[edges] * outward,
            leeway=leeway[edges, sides],
            half=chords.halves[edges[0], sides[0]],
            pitch=2 * drawing.arrow,
        )
    shapes[:, BOW] = lanes
    return shapes


def _lanes(drawing: Drawing) -> Array:
    """How far to its left each edge bows, so that edges between the same two nodes part."""
    lanes = np.zeros(len(drawing.links))
    for (first, _), bundle in drawing.bundles().items():
        pitch = max(drawing.links[edge].level_size[1] for edge in bundle) + drawing.arrow
        for rank, edge in enumerate(bundle):
            side = 1 if drawing.links[edge].source == first else -1
            lanes[edge] = side * (rank - (len(bundle) - 1) / 2) * pitch
    return lanes


def _spread(heading: Array, lane: Array, leeway: Array, half: Array, pitch: float) -> Array:
    """Shifts to the left that bring the ends at one node towards `pitch` apart, in their order."""
    order = np.argsort(np.angle(heading) + lane * 1e-7, kind="stable")
    following, preceding = np.empty_like(order), np.empty_like(order)
    following[order], preceding[order] = np.roll(order, -1), np.roll(order, 1)
    turn = np.angle(heading[following] * heading.conj())
    natural = np.abs(turn) * exit_distance(half, heading)
    natural[turn < -1e-3] = np.inf
    shift = np.zeros(len(order))
    for _ in range(ROUNDS):
        push = np.maximum(pitch - natural - shift[following] + shift, 0) * 0.45
        if not push.any():
            break
        shift = np.clip(shift - push + push[preceding], -leeway, leeway)
    return shift
