"""Small drawings that the fonts lack: dice, seat symbols, arrows and the ruler."""

import math
from collections.abc import Sequence

from neonpress.core.theme import Theme
from neonpress.press.geometry import Outline, Point, Rect, cross, polyline, regular, rounded
from neonpress.press.pen import WHITE, Pen, Style
from neonpress.press.units import INCH, MM

# For each pair of opposite pips: where one of them is, and the faces that show it.
_PIP_PAIRS = (((-1, 1), range(2, 7)), ((1, 1), range(4, 7)), ((1, 0), range(6, 7)))

# In line weights. With the symbols, these tell seats apart when colours repeat or are absent.
_SEAT_DASHES = (
    (),
    (6, 2),
    (1.5, 1.5),
    (6, 1.5, 1.5, 1.5),
    (3, 3),
    (12, 2.5),
    (6, 1.5, 1.5, 1.5, 1.5, 1.5),
    (1.5, 1.5, 1.5, 4.5),
)

RULER_LENGTH = 100 * MM
RULER_HEIGHT = 8.0
_CAPTION_ROOM = 170.0


def die(pen: Pen, box: Rect, face: int, colour: str | None = None, solid: bool = False) -> None:
    """A six-sided die, outlined or solid."""
    pips = [(0, 0)] if face % 2 else []
    pips += [(x * k, y * k) for (x, y), faces in _PIP_PAIRS if face in faces for k in (1, -1)]
    ink, step = _cube(pen, box, colour, solid), box.width * 0.245
    for x, y in pips:
        pen.circle(box.cx + x * step, box.cy + y * step, box.width * 0.09, fill=ink)


def fate_die(
    pen: Pen, box: Rect, face: int, colour: str | None = None, solid: bool = False
) -> None:
    """A die that shows minus, blank or plus for -1, 0 or 1."""
    ink, long, short = _cube(pen, box, colour, solid), box.width * 0.56, box.width * 0.13
    if face:
        pen.rect(Rect.around(box.cx, box.cy, long, short), fill=ink)
    if face > 0:
        pen.rect(Rect.around(box.cx, box.cy, short, long), fill=ink)


def _cube(pen: Pen, box: Rect, colour: str | None, solid: bool) -> str:
    """Draw a die's body, and give the colour for its face."""
    colour = colour or pen.theme.ink
    weight = max(0.5, box.width * 0.05)
    pen.rect(box.inset(weight / 2), colour if solid else WHITE, colour, weight, box.width * 0.18)
    return WHITE if solid else colour


def seat_colour(theme: Theme, seat: int) -> str:
    """Seats count from 0."""
    return theme.seats[seat % len(theme.seats)]


def seat_dash(seat: int, weight: float) -> tuple[float, ...]:
    return tuple(length * weight for length in _SEAT_DASHES[seat % len(_SEAT_DASHES)])


def seat_symbol(pen: Pen, x: float, y: float, size: float, seat: int, colour: str = "") -> None:
    """The seat's own shape, in its colour, about `size` across and centred on (x, y)."""
    r = size / 2
    bow_tie = [(x + a * r, y + b * r * 0.85) for a, b in ((-1, -1), (-1, 1), (1, -1), (1, 1))]
    shapes: Sequence[Outline] = (
        rounded(Rect.around(x, y, size * 0.92), r),
        rounded(Rect.around(x, y, size * 0.82)),
        regular(x, y - r * 0.25, [r * 1.15] * 3),
        regular(x, y, [r * 1.08] * 4),
        regular(x, y - r * 0.08, [r * 1.14, r * 0.5] * 5),
        polyline(cross(x, y, r, r * 0.36), closed=True),
        regular(x, y + r * 0.25, [r * 1.15] * 3, turn=-90),
        polyline(bow_tie, closed=True),
    )
    pen.shape(shapes[seat % len(shapes)], fill=colour or seat_colour(pen.theme, seat))


def arrow(
    pen: Pen,
    points: Sequence[Point],
    colour: str | None = None,
    weight: float = 1,
    head: float = 6,
    dash: Sequence[float] = (),
) -> None:
    """A line through the points, with the tip of its one head on the last."""
    colour = colour or pen.theme.ink
    tip = points[-1]
    shaft = list(points[:-1])
    while len(shaft) > 1 and math.dist(shaft[-1], tip) < head:
        shaft.pop()
    angle = math.atan2(tip[1] - shaft[-1][1], tip[0] - shaft[-1][0])
    dx, dy = head * math.cos(angle), head * math.sin(angle)
    notch = (tip[0] - dx * 0.75, tip[1] - dy * 0.75)
    left, right = ((tip[0] - dx - k * dy, tip[1] - dy + k * dx) for k in (0.4, -0.4))
    pen.line([*shaft, (tip[0] - dx * 0.7, tip[1] - dy * 0.7)], colour, weight, dash)
    pen.shape(polyline([tip, left, notch, right], closed=True), fill=colour)


def ruler(pen: Pen, x: float, y: float, turn: float = 0, caption: bool = True) -> float:
    """A scale to check a print by, RULER_HEIGHT above (x, y): centimetres up, inches down.

    Returns its length with the caption.
    """
    ink, middle = pen.theme.muted, RULER_HEIGHT / 2
    words = pen.words("press.ruler" if caption else "press.ruler-short")
    style = Style("narrow", 6.5, ink)
    if style.width(words, pen.fonts) > _CAPTION_ROOM:  # it could only shrink past reading
        words = pen.words("press.ruler-short")
    style = style.within(words, _CAPTION_ROOM, pen.fonts)
    with pen.moved(x, y, turn), pen.tagged("Foot", words):
        ticks = polyline([(0, middle), (RULER_LENGTH, middle)])
        for cm in range(11):
            ticks += polyline([(cm * 10 * MM, middle), (cm * 10 * MM, 8 if cm % 5 == 0 else 6.5)])
        for inch in range(4):
            ticks += polyline([(inch * INCH, middle), (inch * INCH, 0.5)])
        pen.shape(ticks, stroke=ink, weight=0.5)
        return RULER_LENGTH + 4 + pen.text(RULER_LENGTH + 4, 1.8, words, style)
