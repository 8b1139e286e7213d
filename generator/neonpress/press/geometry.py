"""Rectangles and outlines, in points from the bottom left."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

Point = tuple[float, float]
# A step is "M" or "L" with one point, "C" with three, or "Z" with none.
Outline = list[tuple[str, tuple[float, ...]]]

_QUARTER_CIRCLE = 0.5522847498


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float | None = None) -> "Rect":
        height = width if height is None else height
        return cls(x - width / 2, y - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def top(self) -> float:
        return self.y + self.height

    @property
    def cx(self) -> float:
        return self.x + self.width / 2

    @property
    def cy(self) -> float:
        return self.y + self.height / 2

    def inset(self, across: float, down: float | None = None) -> "Rect":
        down = across if down is None else down
        return Rect(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def cut_top(self, height: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        """The strip cut off, and what remains. The other three cuts do likewise."""
        strip = Rect(self.x, self.top - height, self.width, height)
        return strip, Rect(self.x, self.y, self.width, self.height - height - gap)

    def cut_bottom(self, height: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        rest, strip = self.cut_top(self.height - height - gap, gap)
        return strip, rest

    def cut_left(self, width: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        strip = Rect(self.x, self.y, width, self.height)
        return strip, Rect(self.x + width + gap, self.y, self.width - width - gap, self.height)

    def cut_right(self, width: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        rest, strip = self.cut_left(self.width - width - gap, gap)
        return strip, rest

    def columns(self, shares: int | Sequence[float], gap: float = 0) -> list["Rect"]:
        """Left to right: so many equal columns, or one for each share."""
        spans = _divide(self.width, shares, gap)
        return [Rect(self.x + start, self.y, size, self.height) for start, size in spans]

    def rows(self, shares: int | Sequence[float], gap: float = 0) -> list["Rect"]:
        """Top to bottom: so many equal rows, or one for each share."""
        spans = _divide(self.height, shares, gap)
        return [Rect(self.x, self.top - start - size, self.width, size) for start, size in spans]


def _divide(length: float, shares: int | Sequence[float], gap: float) -> list[tuple[float, float]]:
    parts = [1.0] * shares if isinstance(shares, int) else shares
    room, whole = length - gap * (len(parts) - 1), sum(parts)
    spans, start = [], 0.0
    for part in parts:
        spans.append((start, room * part / whole))
        start += spans[-1][1] + gap
    return spans


def polyline(points: Iterable[Point], closed: bool = False) -> Outline:
    steps: Outline = [("L" if i else "M", tuple(point)) for i, point in enumerate(points)]
    return [*steps, ("Z", ())] if closed else steps


def rounded(box: Rect, radius: float = 0) -> Outline:
    x, y, right, top = box.x, box.y, box.right, box.top
    if not radius:
        return polyline([(x, y), (right, y), (right, top), (x, top)], closed=True)
    r = min(radius, box.width / 2, box.height / 2)
    k = r * (1 - _QUARTER_CIRCLE)
    return [
        ("M", (x + r, y)),
        ("L", (right - r, y)),
        ("C", (right - k, y, right, y + k, right, y + r)),
        ("L", (right, top - r)),
        ("C", (right, top - k, right - k, top, right - r, top)),
        ("L", (x + r, top)),
        ("C", (x + k, top, x, top - k, x, top - r)),
        ("L", (x, y + r)),
        ("C", (x, y + k, x + k, y, x + r, y)),
        ("Z", ()),
    ]


def chamfered(box: Rect, cut: float | tuple[float, float, float, float]) -> Outline:
    """A box with cut corners, clockwise from top left. One number cuts that and its opposite."""
    a, b, c, d = cut if isinstance(cut, tuple) else (cut, 0, cut, 0)
    x, y, right, top = box.x, box.y, box.right, box.top
    corners = [(x, top - a), (x + a, top), (right - b, top), (right, top - b)]
    corners += [(right, y + c), (right - c, y), (x + d, y), (x, y + d)]
    return polyline(dict.fromkeys(corners), closed=True)


def cross(x: float, y: float, reach: float, arm: float) -> list[Point]:
    """The corners of a plus sign. `arm` is half its thickness."""
    quarter = [(arm, arm), (arm, reach), (-arm, reach)]
    turns = ((1, 0), (0, 1), (-1, 0), (0, -1))
    return [(x + a * c - b * s, y + a * s + b * c) for c, s in turns for a, b in quarter]


def regular(x: float, y: float, radii: Sequence[float], turn: float = 90) -> Outline:
    """A polygon with a corner at each radius, evenly round (x, y), the first at `turn` degrees."""
    angles = (math.radians(turn + 360 * i / len(radii)) for i in range(len(radii)))
    corners = (
        (x + r * math.cos(a), y + r * math.sin(a)) for r, a in zip(radii, angles, strict=True)
    )
    return polyline(corners, closed=True)
