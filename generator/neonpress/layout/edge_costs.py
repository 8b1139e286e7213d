"""What it would cost to draw one edge along each of many curves, and to label it at each berth."""

from dataclasses import dataclass

import numpy as np

from neonpress.layout.curves import BOW, Chord, basis
from neonpress.layout.shapes import (
    TINY,
    Array,
    Boxes,
    box_gap,
    crowding,
    level_gap,
    overhang,
    segment_gap,
)

# What spoils a poster outright, and what only mars it.
FAULT = 200.0
STRIKE = 8.0
# Heavy enough that a gentle bow is worth it to save one.
CROSSING = 2.2

_STIFFNESS = np.array([1, 4, 7, 10, 14, 18], np.float32)


@dataclass(frozen=True, slots=True)
class Surroundings:
    """Everything near an edge but the edge itself."""

    area: Boxes
    gutter: Boxes
    arrow: float
    own_nodes: Boxes
    # The other nodes.
    solids: Boxes
    labels: Boxes
    # Other edges, as segments, and the points where they meet their nodes.
    tails: Array
    tips: Array
    arrowheads: Array
    roots: Array


def bending(chord: Chord, shapes: Array) -> Array:
    """Straight is best, then one gentle bow; a curve so slight that it looks like a slip is not."""
    bend = (np.abs(shapes[:, BOW:]) * _STIFFNESS).sum(axis=1) / chord.length
    shift = (np.abs(shapes[:, :BOW]) / (chord.leeway + TINY)).sum(axis=1)
    cost: Array = 0.2 * (bend > 0) + 2 * bend + 16 * bend * bend + 0.06 * shift
    return cost


def tangling(chord: Chord, shapes: Array, near: Surroundings) -> Array:
    """Crossings, and the length for which other edges run close alongside."""
    tails, tips = chord.local(near.tails), chord.local(near.tips)
    ends = np.stack([tails, tips])
    t = np.minimum(np.maximum(ends.real / chord.length, 0), 1)
    before, after = ends.imag[:, None] - np.einsum("st,tep->esp", shapes, basis(t))
    rise = after - before
    rise += np.float32(1e-3) * (rise == 0)
    meets = tails.real - (tips.real - tails.real) * before / rise
    crossed = ((before > 0) != (after > 0)) & (meets > 0) & (meets < chord.length)

    band = 1.4 * near.arrow
    inside = np.minimum(np.maximum(after, -band), band)
    inside -= np.minimum(np.maximum(before, -band), band)
    alongside = np.einsum("sp,p->s", inside / rise, np.abs(t[1] - t[0]) * chord.length)
    cost: Array = CROSSING * crossed.sum(axis=1) + alongside * (0.06 / near.arrow)
    return cost


def obstruction(lines: Array, near: Surroundings, strike: float) -> Array:
    """Running through or close by nodes, other edges' labels or the area's border."""
    boxes = (near.solids + near.labels)[:, None, None]
    gap = segment_gap(lines[:, :-1].T, lines[:, 1:].T, boxes).min(axis=1)
    solids, labels = gap[: len(near.solids.centre)], gap[len(near.solids.centre) :]
    outside = level_gap(lines - near.area.centre, near.area.half).max(axis=1)
    cost: Array = (
        (_blocked(solids, near.arrow) + 2.5 * crowding(solids, 2 * near.arrow)).sum(axis=0)
        + STRIKE * (solids < 0.35 * near.arrow).sum(axis=0)
        + strike * ((labels < 0.1 * near.arrow) + 0.2 * crowding(labels, near.arrow)).sum(axis=0)
        + _blocked(-outside, near.arrow)
    )
    return cost


def jostling(lines: Array, near: Surroundings) -> Array:
    """Ends too near other ends. An arrowhead needs more room than a plain end."""
    root, head = lines[:, :1], lines[:, -1:]
    heads = np.abs(head - near.arrowheads)
    cost: Array = (
        (2.5 * crowding(heads, 2.2 * near.arrow) + STRIKE / 2 * (heads < near.arrow)).sum(axis=1)
        + 2 * crowding(np.abs(head - near.roots), 1.7 * near.arrow).sum(axis=1)
        + 2 * crowding(np.abs(root - near.arrowheads), 1.7 * near.arrow).sum(axis=1)
        + crowding(np.abs(root - near.roots), 1.2 * near.arrow).sum(axis=1)
    )
    return cost


def berthing(labels: Boxes, heads: Array, near: Surroundings) -> Array:
    """A label on or close to anything but its own edge, whose arrowhead is at `heads`."""
    arrow = near.arrow
    boxes = (near.own_nodes + near.solids + near.labels + near.gutter)[:, None]
    gap = box_gap(labels, boxes)
    lines = segment_gap(near.tails[:, None], near.tips[:, None], labels).min(axis=0, initial=np.inf)
    tips = np.concatenate([heads[None], np.repeat(near.arrowheads[:, None], len(heads), axis=1)])
    tip_gap = level_gap((tips - labels.centre) * labels.turn.conj(), labels.half).min(axis=0)
    faults = (
        _blocked(gap, arrow).sum(axis=0)
        + _blocked(-overhang(labels, near.area), arrow)
        + STRIKE * (lines < 0.1 * arrow)
        + STRIKE / 2 * (tip_gap < arrow)
    )
    nearness = (
        0.8 * crowding(gap, 1.3 * arrow).sum(axis=0)
        + 1.6 * crowding(lines, 1.3 * arrow)
        + 2 * crowding(tip_gap, 2 * arrow)
    )
    cost: Array = faults + nearness
    return cost


def _blocked(gap: Array, arrow: float) -> Array:
    """A fault, and the deeper the worse, so that the search can feel its way out."""
    cost: Array = (gap < 0.08 * arrow) * (FAULT - gap * (2 / arrow))
    return cost
