"""Small signs in two inks, drawn from a few lines and shapes."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from neonpress.press.geometry import Point, polyline, regular
from neonpress.press.pen import WHITE, Pen


class Part(NamedTuple):
    """Points on a square from -10 to 10. The lead parts are in the accent colour."""

    points: Sequence[Point]
    solid: bool = False
    lead: bool = True
    white: bool = False


class Glyph:
    """Equal only to itself, which makes it a quick key for a stamp."""

    def __init__(self, *parts: Part) -> None:
        self.parts = parts


def arc(x: float, y: float, radius: float, start: int = 0, end: int = 360) -> list[Point]:
    angles = map(math.radians, range(start, end + 1, 15))
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


def glyph(pen: Pen, x: float, y: float, size: float, sign: Glyph) -> None:
    """Centred on (x, y)."""
    unit = size / 20
    for points, solid, lead, white in sign.parts:
        ink = WHITE if white else pen.theme.accent if lead else pen.theme.second
        outline = polyline([(x + a * unit, y + b * unit) for a, b in points], closed=solid)
        if solid:
            pen.shape(outline, fill=ink)
        else:
            pen.shape(outline, stroke=ink, weight=1.6 * unit, round_ends=True)


def badge(pen: Pen, x: float, y: float, height: float, sign: Glyph) -> None:
    """The sign in a hexagon that stands on a corner."""
    weight = 0.6 + height / 70
    radius = height / 2 - weight / 2
    pen.shape(regular(x, y, [radius] * 6), WHITE, pen.theme.accent, weight)
    glyph(pen, x, y, height * 0.53, sign)
