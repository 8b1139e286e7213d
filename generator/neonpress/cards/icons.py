"""The signs that a user's own kind of card can name."""

import math
from collections.abc import Sequence

from neonpress.cards.glyphs import Glyph, Part, arc
from neonpress.press.geometry import Point, cross


def _points(numbers: str) -> list[Point]:
    return [(float(x), float(y)) for x, y in (pair.split(",") for pair in numbers.split())]


def _both(half: str | Sequence[Point]) -> list[Point]:
    """A closed outline from its right half, top down."""
    right = _points(half) if isinstance(half, str) else half
    return [*right, *((-x, y) for x, y in reversed(right)), right[0]]


def _turned(points: Sequence[Point], degrees: float) -> list[Point]:
    c, s = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return [(x * c - y * s, x * s + y * c) for x, y in points]


def _round(points: Sequence[Point], times: int) -> list[list[Point]]:
    return [_turned(points, 360 * each / times) for each in range(times)]


def _solid(points: str | Sequence[Point], lead: bool = True) -> Part:
    return Part(_points(points) if isinstance(points, str) else points, True, lead)


def _line(points: str | Sequence[Point], lead: bool = False) -> Part:
    return Part(_points(points) if isinstance(points, str) else points, False, lead)


def _hole(points: str | Sequence[Point]) -> Part:
    return _solid(points)._replace(white=True)


SHIELD = _both("0,9.5 8,6.5 8,-2 5,-6.5 0,-10")
_LID = [(x, 6 * math.cos(x / 6.37)) for x in range(-10, 11)]
_ICONS: dict[str, list[Part]] = {
    "blade": [
        _solid(_turned(_both("0,14 2.3,10 2.3,-4"), -45)),
        _solid(_turned(_both("5.5,-4.6 5.5,-6.6 1.1,-6.6 1.1,-11 2,-11 2,-13"), -45), False),
    ],
    "bolt": [_solid("3.5,10.5 -7,-2 -1.2,-2 -3.5,-10.5 7,2.5 1.2,2.5")],
    "book": [
        _line(_both("0,5.5 4,7.5 9.5,7.5 9.5,-6 4,-6 0,-8")),
        _line("0,5.5 0,-8"),
        *(_line([(3 * s, y), (6.5 * s, y + 0.6)], True) for s in (1, -1) for y in (3, -1.4)),
    ],
    "chip": [
        _line(_both("6.5,6.5 6.5,-6.5")),
        _solid(_both("0,4 4,0 0,-4")),
        *(_line(pin) for at in (-3.5, 0, 3.5) for pin in _round([(at, 6.5), (at, 9.5)], 4)),
    ],
    "clock": [_line(arc(0, 0, 9)), _line("0,5.5 0,0 4,-3", True)],
    "coin": [_line(arc(0, 0, 9)), _solid(arc(0, 0, 6.6)), _hole(_both("0,3.4 3.4,0 0,-3.4"))],
    "cross": [_line(arc(0, 0, 9.2)), _solid(cross(0, 0, 6, 2))],
    "crown": [
        _solid(_both("0,9 4.2,0.5 9.5,5.5 7.5,-4.5")),
        _solid(_both("7.5,-6 7.5,-8.5"), False),
    ],
    "die": [
        _line(_both("6.5,8.5 8.5,6.5 8.5,-6.5 6.5,-8.5")),
        *(_solid(arc(x, y, 1.8)) for x, y in _points("0,0 4,4 4,-4 -4,4 -4,-4")),
    ],
    "drop": [
        _solid([(0, 10.5), *arc(0, -3, 7, 150, 390)]),
        Part(arc(0, -3, 4, 195, 270), white=True),
    ],
    "eye": [
        _line([*_LID, *_turned(_LID, 180)]),
        _solid(arc(0, 0, 4.1)),
        _hole(arc(0, 0, 1.5)),
    ],
    "flag": [_solid("-6,9 9,9 5,4 9,-1 -6,-1"), _line("-6.5,9.5 -6.5,-9.5")],
    "flame": [
        _solid(
            [
                *_points("1,11 -0.5,7 -3,3.5 -3.6,0.6 -5.6,3.6"),
                *arc(0, -3, 7.2, 165, 375),
                (5, 3.5),
                (3, 6),
            ]
        ),
        _hole([(0.6, -0.5), *arc(0, -6, 2.9, 150, 390)]),
    ],
    "gear": [
        _solid(
            [
                point
                for tooth in _round(_points("2.2,7 1.5,10 -1.5,10 -2.2,7"), 8)
                for point in tooth
            ]
        ),
        _hole(arc(0, 0, 4.4)),
        _solid(arc(0, 0, 2.2), False),
    ],
    "heart": [
        _solid([*arc(4.7, 3.5, 5, -45, 150), (0, 5.3), *arc(-4.7, 3.5, 5, 30, 225), (0, -9)])
    ],
    "key": [
        _line("-1,1 8,-8"),
        _line("4,-4 1,-7"),
        _line("7,-7 4.5,-9.5"),
        _solid(arc(-4, 4, 5.8)),
        _hole(arc(-4.8, 4.8, 2)),
    ],
    "leaf": [
        _solid([*arc(9, -6, 15, 90, 180), *arc(-6, 9, 15, 270, 360)]),
        Part(_points("4,4 -5,-5"), white=True),
        _line("-5.6,-5.6 -9,-9"),
    ],
    "link": [_line("-5,-5 5,5"), _solid(arc(5.6, 5.6, 4.4)), _solid(arc(-5.6, -5.6, 4.4))],
    "lock": [
        _line([(4.5, 1), *arc(0, 4.8, 4.5, 0, 180), (-4.5, 1)]),
        _solid(_both("7.5,1.5 7.5,-9.5")),
        _hole(_both("0,-1 1.7,-2.6 0.8,-4.2 0.8,-7")),
    ],
    "moon": [_solid([*arc(0, 0, 9.5, 90, 360), *reversed(arc(4.75, 4.75, 6.7, 135, 315))])],
    "person": [_solid(arc(0, 5, 4.6)), _solid(_both("4,-1.2 7.5,-4 8.5,-9.5"), False)],
    "place": [_solid([*arc(0, 3, 7, -30, 210), (0, -10.5)]), _hole(arc(0, 3, 2.8))],
    "question": [
        Part([*reversed(arc(0, 4.4, 4.6, -45, 180)), (0, -1.6), (0, -3.6)]),
        _solid(arc(0, -8, 1.8), False),
    ],
    "shield": [_line(SHIELD), _solid(_both("0,6.2 5,4.3 5,-1.2 3,-4.3 0,-6.3"))],
    "skull": [
        _solid([*arc(0, 1.6, 8.4, -45, 225), (-4.6, -5.4), (-4.6, -9.6), (4.6, -9.6), (4.6, -5.4)]),
        *(_hole(arc(x, 0.6, 2.3)) for x in (-3.5, 3.5)),
        _hole(_both("0,-2 1.2,-4.6")),
        *(_hole([(x, -6.6), (x + 1, -6.6), (x + 1, -9.8), (x, -9.8)]) for x in (-2, 1)),
    ],
    "spark": [_solid([point for ray in _round([(0, 10.5), (-2.4, 2.4)], 4) for point in ray])],
    "star": [_solid([point for ray in _round([(0, 10.5), (-2.6, 3.6)], 5) for point in ray])],
    "sun": [_solid(arc(0, 0, 4.8)), *map(_line, _round([(0, 7.2), (0, 9.6)], 8))],
    "target": [
        _line(arc(0, 0, 7)),
        *map(_line, _round([(0, 5), (0, 10)], 4)),
        _solid(arc(0, 0, 2.6)),
    ],
    "tower": [
        _solid("-8,-9.5 -8,7 1.5,10 1.5,-9.5"),
        _solid("3,-9.5 3,2.5 8.5,0.5 8.5,-9.5", False),
        *(Part([(-5, y), (-1.5, y)], white=True) for y in (4, 0, -4)),
    ],
}
ICONS = {name: Glyph(*parts) for name, parts in _ICONS.items()}
