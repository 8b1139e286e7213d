"""A line icon for each kind of node, drawn on a grid from -10 to 10."""

from collections.abc import Sequence

from neonpress.press.geometry import Outline, Point, Rect, polyline, regular, rounded
from neonpress.press.pen import Pen
from neonpress.press.pieces import Piece
from neonpress.press.zoom import Zoom
from neonpress.verge.rules.network import NodeKind


def _lines(*lines: Sequence[Point]) -> Outline:
    return [step for line in lines for step in polyline(line)]


def _ring(x: float, y: float, radius: float) -> Outline:
    return rounded(Rect.around(x, y, 2 * radius), radius)


_PINS = [((a, 6.5 * side), (a, 9.5 * side)) for a in (-3.5, 0, 3.5) for side in (-1, 1)]
_CHIP = (
    rounded(Rect.around(0, 0, 13), 1.5)
    + rounded(Rect.around(0, 0, 4.5))
    + _lines(*_PINS, *([(y, x) for x, y in pin] for pin in _PINS))
)
_FLAG = _lines([(-7, -9.5), (-7, 9.5)], [(-7, 8), (8.5, 8), (4.5, 3), (8.5, -2), (-7, -2)])
_TOWERS = _lines(
    [(-9.5, -9), (9.5, -9)],
    [(-7, -9), (-7, 6), (2, 9.5), (2, -9)],
    [(2, 1), (7.5, 1), (7.5, -9)],
    *([(-4, y), (-1, y)] for y in (3, -1, -5)),
)
_BUST: Outline = [
    *_ring(0, 4.5, 4.4),
    ("M", (-8, -9)),
    ("C", (-8, -0.5, 8, -0.5, 8, -9)),
    ("Z", ()),
]
_MAP_PIN: Outline = [
    ("M", (0, -9.5)),
    ("C", (-3, -5, -7, -2, -7, 2.5)),
    ("C", (-7, 11.7, 7, 11.7, 7, 2.5)),
    ("C", (7, -2, 3, -5, 0, -9.5)),
    ("Z", ()),
    *_ring(0, 2.5, 2.4),
]
_CRATE = regular(0, 0, [9.5] * 6) + _lines([(-8.2, 4.75), (0, 0), (8.2, 4.75)], [(0, 0), (0, -9.5)])

_ICONS: dict[NodeKind, Outline] = {
    "technology": _CHIP,
    "ideology": _FLAG,
    "organization": _TOWERS,
    "person": _BUST,
    "place": _MAP_PIN,
    "thing": _CRATE,
}


def kind_icon(kind: NodeKind | None, size: float, colour: str) -> Piece:
    """An empty square for a node of no stated kind."""

    def paint(pen: Pen, box: Rect) -> None:
        if kind:
            with pen.moved(box.cx, box.cy):
                Zoom(pen, size / 21).shape(_ICONS[kind], None, colour, 1.6, round_ends=True)

    return Piece(size, size, paint)
