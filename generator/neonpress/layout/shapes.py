"""Distances between segments and turned boxes, for whole arrays at once.

A point is a complex number, so that turning is multiplying. Every function broadcasts. A gap is
negative where two shapes overlap, and near a corner it errs on the small side.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from neonpress.layout.geometry import Rect

# The hot loops mix single and double precision, which numpy's types cannot follow.
Array = NDArray[Any]

TINY = 1e-6


@dataclass(frozen=True, slots=True)
class Boxes:
    """Rectangles by centre, half size (width + height j) and the unit vector along their width."""

    centre: Array
    half: Array
    turn: Array

    def __getitem__(self, index: Any) -> "Boxes":
        return Boxes(self.centre[index], self.half[index], self.turn[index])

    def __add__(self, other: "Boxes") -> "Boxes":
        return Boxes(
            np.concatenate([self.centre, other.centre]),
            np.concatenate([self.half, other.half]),
            np.concatenate([self.turn, other.turn]),
        )


def level_boxes(centre: Array, half: Array) -> Boxes:
    return Boxes(centre, half, np.ones_like(centre))


def rect_boxes(*rects: Rect) -> Boxes:
    centres = [complex(*rect.centre) for rect in rects]
    halves = [complex(rect.width, rect.height) / 2 for rect in rects]
    return level_boxes(np.array(centres, np.complex64), np.array(halves, np.complex64))


def unit(vector: Array) -> Array:
    """The direction of a vector; one of no length points right."""
    vector = vector + (vector == 0)
    result: Array = vector * (1 / np.abs(vector))
    return result


def reach(half: Array, direction: Array) -> Array:
    """How far a level box extends from its centre, measured along a unit direction."""
    result: Array = half.real * np.abs(direction.real) + half.imag * np.abs(direction.imag)
    return result


def exit_distance(half: Array, direction: Array) -> Array:
    """How far a ray from the centre of a level box runs before it leaves."""
    result: Array = np.minimum(
        half.real / (np.abs(direction.real) + TINY), half.imag / (np.abs(direction.imag) + TINY)
    )
    return result


def level_gap(offset: Array, half: Array) -> Array:
    """The gap between a level box and a point at `offset` from its centre."""
    result: Array = np.maximum(np.abs(offset.real) - half.real, np.abs(offset.imag) - half.imag)
    return result


def outline_gap(offset: Array, half: Array, corner: Array) -> Array:
    """The exact distance from a point to a level box with rounded corners."""
    x = np.abs(offset.real) - half.real + corner
    y = np.abs(offset.imag) - half.imag + corner
    outside = np.hypot(np.maximum(x, 0), np.maximum(y, 0))
    result: Array = outside + np.minimum(np.maximum(x, y), 0) - corner
    return result


def segment_gap(start: Array, end: Array, boxes: Boxes) -> Array:
    """The widest gap along any axis that could separate a segment from a box."""
    back = boxes.turn.conj()
    middle = ((start + end) * 0.5 - boxes.centre) * back
    along = unit(end - start) * back
    x, y, cos, sin = middle.real, middle.imag, np.abs(along.real), np.abs(along.imag)
    length, width, height = np.abs(end - start) * 0.5, boxes.half.real, boxes.half.imag
    beside = np.abs(x * along.imag - y * along.real) - width * sin - height * cos
    beyond = np.maximum(np.abs(x) - width - length * cos, np.abs(y) - height - length * sin)
    result: Array = np.maximum(beside, beyond)
    return result


def box_gap(a: Boxes, b: Boxes) -> Array:
    """The widest gap along any axis that could separate two boxes."""
    offset = b.centre - a.centre
    between = b.turn * a.turn.conj()
    cos, sin = np.abs(between.real), np.abs(between.imag)

    def seen_from(near: Boxes, far: Boxes) -> Array:
        local = offset * near.turn.conj()
        width, height = far.half.real, far.half.imag
        gap: Array = np.maximum(
            np.abs(local.real) - near.half.real - width * cos - height * sin,
            np.abs(local.imag) - near.half.imag - width * sin - height * cos,
        )
        return gap

    result: Array = np.maximum(seen_from(a, b), seen_from(b, a))
    return result


def overhang(boxes: Boxes, area: Boxes) -> Array:
    """How far boxes stick out of a level area; negative inside it."""
    extent = reach(boxes.half, boxes.turn) + 1j * reach(boxes.half, boxes.turn * 1j)
    return level_gap(boxes.centre - area.centre, area.half - extent)


def crowding(gap: Array, wanted: float) -> Array:
    """0 where a gap is as wide as wanted, rising to 1 where it has closed."""
    short: Array = np.minimum(np.maximum(1 - gap * (1 / wanted), 0), 1)
    return short * short
