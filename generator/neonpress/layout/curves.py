"""The curves an edge may take between two nodes.

A curve is a sideways offset from the straight line between the centres. Its *shape* holds the
weights of a few basic offsets: a shift at each end, a bow, and a few waves for weaving between
obstacles. Since a curve never doubles back, which side of it a point lies on is one subtraction.
"""

from dataclasses import dataclass

import numpy as np

from neonpress.layout.shapes import TINY, Array, outline_gap, reach, unit

# Places in a shape: the source's shift, the target's, the bow, then the waves.
BOW = 2
TERMS = 8
_WAVES = np.arange(2, TERMS - 1, dtype=np.float32) * np.float32(np.pi)
# The fraction of the chord at each end, and steps from there towards the other.
_ENDS = np.array([[0], [1]], np.float32)
_INWARD = (1 - 2 * _ENDS) * np.linspace(0, 1, 14, dtype=np.float32)


@dataclass(frozen=True, slots=True)
class Chord:
    """The straight line between two nodes' centres, with their half sizes and corner radii.

    One chord takes many shapes. Many chords, a row of each field for each, take a shape apiece.
    """

    start: Array
    heading: Array
    length: Array
    halves: Array
    corners: Array

    @classmethod
    def between(cls, centres: Array, halves: Array, corners: Array) -> "Chord":
        span = np.diff(centres)
        return cls(centres[..., :1], unit(span), np.maximum(np.abs(span), 1), halves, corners)

    def __getitem__(self, row: int) -> "Chord":
        return Chord(
            self.start[row],
            self.heading[row],
            self.length[row],
            self.halves[row],
            self.corners[row],
        )

    @property
    def leeway(self) -> Array:
        """How far each end may shift sideways and still start well within its node."""
        normal = self.heading * 1j
        inner = self.halves - self.corners * (0.3 + 0.3j)
        across = np.minimum(
            inner.real / (abs(normal.real) + TINY), inner.imag / (abs(normal.imag) + TINY)
        )
        leeway: Array = np.minimum(0.9 * across, 0.72 * reach(inner, normal))
        return leeway

    def local(self, points: Array) -> Array:
        """Points as distance along the chord, and to the left of it."""
        seen: Array = (points - self.start) * self.heading.conj()
        return seen

    def points(self, shapes: Array, t: Array) -> Array:
        """A row of points for each shape, at its own row of fractions of the chord."""
        offset = np.einsum("st,tsp->sp", shapes, basis(t))
        points: Array = self.start + (t * self.length + 1j * offset) * self.heading
        return points

    def visible(self, shapes: Array) -> tuple[Array, Array]:
        """The fractions at which each curve leaves the source's outline and meets the target's."""
        depth = np.minimum(reach(self.halves, self.heading) / self.length + 1e-3, 1)
        inward = depth[..., None] * _INWARD
        offset = np.einsum("...t,t...ep->...ep", shapes, basis(_ENDS + inward))
        probes = (inward * self.length[..., None] + 1j * offset) * self.heading[..., None]
        gap = outline_gap(probes, self.halves[..., None], self.corners[..., None])
        # Each step counts for the share of it that lies inside the outline.
        before, after = gap[..., :-1], gap[..., 1:]
        share = -np.minimum(before, after) / (np.abs(after - before) + TINY)
        hidden = np.minimum(np.maximum(share, 0), 1).mean(axis=2) * depth
        return hidden[:, 0], 1 - hidden[:, 1]

    def trimmed(self, shapes: Array, segments: int) -> Array:
        """Each curve from outline to outline, as a row of points."""
        first, last = self.visible(shapes)
        steps = np.arange(segments + 1, dtype=np.float32) / segments
        return self.points(shapes, first[:, None] + (last - first)[:, None] * steps)


def basis(t: Array) -> Array:
    """The basic offsets (the new first axis) at fractions of the chord."""
    values = np.empty((TERMS, *t.shape), np.float32)
    values[0], values[1], values[BOW] = 1 - t, t, 4 * t * (1 - t)
    values[BOW + 1 :] = np.sin(np.multiply.outer(_WAVES, t))
    return values
