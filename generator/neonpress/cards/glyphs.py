"""A drawn sign for each kind of effect, and the box of a stress track."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from neonpress.press.geometry import Point, Rect, chamfered, cross, polyline, regular
from neonpress.press.pen import WHITE, Pen, Style


class _Part(NamedTuple):
    """Points on a square from -10 to 10. The lead parts are in the accent colour."""

    points: Sequence[Point]
    solid: bool = False
    lead: bool = True


def _arc(x: float, y: float, radius: float, start: int = 0, end: int = 360) -> list[Point]:
    angles = map(math.radians, range(start, end + 1, 15))
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


def _chevron(y: float, half: float, thick: float) -> list[Point]:
    rise = half * 0.75
    upper = [(-half, y - rise), (0.0, y), (half, y - rise)]
    return upper + [(x, height - thick) for x, height in reversed(upper)]


_SHIELD = _Part(
    [(0, 9.5), (8, 6.5), (8, -2), (5, -6.5), (0, -10), (-5, -6.5), (-8, -2), (-8, 6.5), (0, 9.5)],
    lead=False,
)
_ARROW: list[Point] = [(-8, 6), (3, 6), (3, 9.5), (9.5, 4.5), (3, -0.5), (3, 3), (-8, 3)]
_BOLT: list[Point] = [(2, 10), (-5, -1.5), (-1, -1.5), (-2.5, -10), (5, 2), (0.8, 2)]
_PINS = [
    _Part(points, lead=False)
    for at in (-3.5, 0, 3.5)
    for side in (1, -1)
    for points in ([(at, 6.5 * side), (at, 9.5 * side)], [(6.5 * side, at), (9.5 * side, at)])
]
_CHIP = [
    _Part([(-6.5, -6.5), (6.5, -6.5), (6.5, 6.5), (-6.5, 6.5), (-6.5, -6.5)], lead=False),
    _Part([(0, 4), (4, 0), (0, -4), (-4, 0)], solid=True),
    *_PINS,
]
_GLYPHS: dict[str, list[_Part]] = {
    "boost-skill": [
        _Part(_chevron(10.5, 8, 4.6), solid=True),
        _Part(_chevron(3.6, 8, 4.6), solid=True, lead=False),
        _Part([(-4, -6.3), (0, -3.3), (4, -6.3), (0, -9.3)], solid=True, lead=False),
    ],
    "boost-consequence": [
        _SHIELD,
        _Part(_chevron(6, 4.4, 2.8), solid=True),
        _Part(_chevron(1.4, 4.4, 2.8), solid=True),
    ],
    "new-consequence": [_SHIELD, _Part(cross(0, 0.5, 4.8, 1.5), solid=True)],
    "accelerate-recovery": [
        _Part(_arc(0, 0, 8.6, 90, 390), lead=False),
        _Part([(-0.5, 11.6), (4.6, 8.2), (-0.5, 5.4)], solid=True, lead=False),
        _Part([(-5.6, 0), (-3, 0), (-1.3, 4), (1.3, -4.6), (3, 0), (5.6, 0)]),
    ],
    "replace-skill": [
        _Part(_ARROW, solid=True),
        _Part([(-x, -y) for x, y in _ARROW], solid=True, lead=False),
    ],
    "extra-action": [
        _Part([(x - 4.2, y) for x, y in _BOLT], solid=True, lead=False),
        _Part([(x + 4.2, y) for x, y in _BOLT], solid=True),
    ],
    "control-entity": [
        _Part([(-7, -3), (-7, -0.5), (7, -0.5), (7, -3)], lead=False),
        _Part([(0, 3), (0, -4)], lead=False),
        *(_Part(_arc(x, -5.4, 2.6), solid=True, lead=False) for x in (-7, 0, 7)),
        _Part(_arc(0, 6.2, 4.2), solid=True),
    ],
}


def glyph(pen: Pen, x: float, y: float, size: float, effect: str) -> None:
    """The effect's sign, centred on (x, y). An effect of the table's own gets a microchip."""
    unit = size / 20
    for points, solid, lead in _GLYPHS.get(effect, _CHIP):
        ink = pen.theme.accent if lead else pen.theme.second
        outline = polyline([(x + a * unit, y + b * unit) for a, b in points], closed=solid)
        if solid:
            pen.shape(outline, fill=ink)
        else:
            pen.shape(outline, stroke=ink, weight=1.6 * unit, round_ends=True)


def badge(pen: Pen, x: float, y: float, height: float, effect: str) -> None:
    """The sign in a hexagon that stands on a corner."""
    weight = 0.6 + height / 70
    radius = height / 2 - weight / 2
    pen.shape(regular(x, y, [radius] * 6), WHITE, pen.theme.accent, weight)
    glyph(pen, x, y, height * 0.53, effect)


def stress_box(pen: Pen, box: Rect, number: int, limits: tuple[int, int], marked: bool) -> None:
    """Solid up to the threshold, dashed up to a conditional one, and faint beyond."""
    theme, outline = pen.theme, chamfered(box, (0, 0, box.width * 0.25, 0))
    if number <= limits[0]:
        pen.shape(outline, WHITE, theme.ink, 1)
    elif number <= limits[1]:
        pen.shape(outline, WHITE, theme.second, 1, dash=(2, 1.4))
    else:
        pen.shape(outline, WHITE, theme.line, 0.4)
    face = Style("narrow-bold") if number <= limits[1] else Style("narrow", colour=theme.muted)
    pen.label(box, str(number), face.at(7.5))
    if marked:
        x = box.inset(1)
        pen.line([(x.x, x.y), (x.right, x.top)], theme.accent, 1.3)
        pen.line([(x.x, x.top), (x.right, x.y)], theme.accent, 1.3)
