"""What it would cost to put one node at each of many spots, with its edges drawn straight.

Costs are counted in crossings. The spots are the last axis of every array.
"""

from functools import cached_property

import numpy as np

from neonpress.layout.scene import Scene
from neonpress.layout.shapes import (
    TINY,
    Array,
    crowding,
    exit_distance,
    level_gap,
    reach,
)


class Move:
    """One node lifted from the layout, and the spots where it might be put down."""

    def __init__(self, scene: Scene, at: Array, node: int, spots: Array) -> None:
        self.scene, self.at, self.node, self.spots = scene, at, node, spots
        self.star = scene.stars[node]
        self.anchors = at[self.star.neighbours]
        spokes = spots - self.anchors[:, None]
        self.length = np.abs(spokes) + TINY
        self.heading = spokes * (1 / self.length)
        far = self.star.far_ties
        self.first, self.second = scene.ties.first[far], scene.ties.second[far]

    @cached_property
    def seen_from_spokes(self) -> Array:
        """Every node, as distance along and across each of this node's edges."""
        offsets = self.at - self.anchors[:, None]
        seen: Array = offsets[:, :, None] * self.heading.conj()[:, None]
        return seen

    @cached_property
    def far_ties(self) -> tuple[Array, Array, Array]:
        """The other edges' lengths and headings, and the spots as seen along each."""
        start = self.at[self.first]
        span = self.at[self.second] - start
        length = np.abs(span) + TINY
        heading = span / length
        return length, heading, (self.spots - start[:, None]) * heading.conj()[:, None]

    def crossings(self) -> Array:
        _, heading, spots = self.far_ties
        left = self.seen_from_spokes.imag > 0
        anchor_left = ((self.anchors[:, None] - self.at[self.first]) * heading.conj()).imag > 0
        crossed = left.take(self.first, axis=1) ^ left.take(self.second, axis=1)
        crossed &= anchor_left[:, :, None] ^ (spots.imag > 0)
        count = self.scene.ties.count
        weight = self.star.apart * count[self.star.far_ties] * count[self.star.ties, None]
        total: Array = np.einsum("ij,ijk->k", weight, crossed.astype(np.float32))
        return total

    def stretch(self) -> Array:
        """Long edges are hard to follow."""
        total: Array = (self.length * self.length).sum(axis=0) / self.scene.spacing**2
        return total

    def huddle(self) -> Array:
        """Nodes nearer to each other than an even spread would have them."""
        distance = np.abs(self.spots - self.at[self.star.others, None])
        girth = self.scene.girth[self.star.others, None] * self.scene.girth[self.node]
        total: Array = (crowding(distance / girth, 1.1 * self.scene.spacing) * girth**2).sum(axis=0)
        return total

    def emptiness(self) -> Array:
        """How far the parts of the sheet are from their nearest nodes."""
        scene = self.scene
        rest = np.abs(scene.probes - self.at[self.star.others, None]).min(axis=0, initial=np.inf)
        nearest = np.minimum(np.abs(self.spots - scene.probes[:, None]), rest[:, None])
        total: Array = (nearest * nearest).mean(axis=0) * (len(self.at) / scene.spacing**2)
        return total

    def collisions(self) -> Array:
        """Boxes that overlap, or leave no room for an edge to pass between them."""
        scene, others = self.scene, self.star.others
        half = scene.half[others, None] + scene.half[self.node]
        gap = level_gap(self.spots - self.at[others, None], half)
        # Few savings in crossings are worth an overlap, which costs a whole new search.
        total: Array = (_pressure(gap, 4 * scene.arrow) + 3 * (gap < 0)).sum(axis=0)
        return total

    def cramp(self) -> Array:
        """Edges too short to show a label, an arrowhead and a little line at each end."""
        scene = self.scene
        hidden = exit_distance(scene.half[self.star.neighbours, None], self.heading)
        hidden += exit_distance(scene.half[self.node], self.heading)
        hidden += 2 * reach(scene.ties.label_half[self.star.ties, None], self.heading)
        spare = self.length - hidden
        total: Array = _pressure(spare - 2 * scene.arrow, 4 * scene.arrow).sum(axis=0)
        return total

    def grazes(self) -> Array:
        """Edges that run through or close by a node that is not theirs."""
        scene, seen = self.scene, self.seen_from_spokes
        wanted = 2.5 * scene.arrow
        gap = np.abs(seen.imag) - reach(scene.half[:, None], self.heading[:, None] * 1j)
        alongside = (seen.real > 0) & (seen.real < self.length[:, None])
        alongside &= self.star.bystanders[:, :, None]
        total: Array = (_graze(gap, wanted) * alongside).sum(axis=(0, 1))

        length, heading, spots = self.far_ties
        gap = np.abs(spots.imag) - reach(scene.half[self.node], heading * 1j)[:, None]
        alongside = (spots.real > 0) & (spots.real < length[:, None])
        total += (_graze(gap, wanted) * alongside).sum(axis=0)
        return total

    def pinches(self) -> Array:
        """Narrow angles between edges, at this node and at its neighbours."""

        def narrow(cosine: Array) -> Array:
            return crowding(np.sqrt(np.maximum(2 - 2 * cosine, 0)), self.scene.wide_angle)

        onward = self.seen_from_spokes[self.star.via, self.star.onward]
        there = narrow(onward.real / (np.abs(onward) + TINY)).sum(axis=0)
        here = narrow((self.heading[:, None] * self.heading.conj()).real).sum(axis=(0, 1))
        total: Array = there + (here - len(self.anchors)) / 2
        return total


def _pressure(gap: Array, wanted: float) -> Array:
    """Like crowding, but still rising after the gap has closed, to show the way out."""
    short: Array = np.maximum(1 - gap * (1 / wanted), 0)
    return short * np.minimum(short, 1)


def _graze(gap: Array, wanted: float) -> Array:
    """Like crowding, but rising on for a line that cuts deeper than a slight bend would mend."""
    short: Array = np.minimum(np.maximum(1 - gap * (1 / wanted), 0), 1.9)
    return short * short
