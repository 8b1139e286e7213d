"""Art that suits any game: a sign or an initial in a rosette, on a ground that a name chooses."""

import math
from functools import partial
from typing import NamedTuple
from zlib import crc32

from neonpress.cards.glyphs import Glyph, glyph
from neonpress.press.geometry import Rect, regular
from neonpress.press.pen import WHITE, Pen, Style

# A ground is rings of so many sides, or with none, rays.
_GROUNDS = (0, 4, 6, 48)
# A rosette has so many points, and dips so far between them.
_ROSETTES = ((8, 0.78), (12, 0.85), (6, 0.76), (20, 0.9), (10, 0.82))


class Seal(NamedTuple):
    ground: int
    rosette: tuple[int, float]
    sign: Glyph | str


def seal_of(name: str, sign: Glyph | str) -> Seal:
    lot, rosette = divmod(crc32(name.encode(errors="replace")), len(_ROSETTES))
    return Seal(_GROUNDS[lot % len(_GROUNDS)], _ROSETTES[rosette], sign)


def draw_seal(pen: Pen, seal: Seal, window: Rect, shown: Rect) -> None:
    """It fills the window, and is sized and centred for the part of that which is `shown`."""
    at = (shown.cx, shown.cy, min(shown.height, shown.width * 0.6) * 0.44)
    pen.stamp(("ground", seal.ground, window, at), partial(_ground, pen, seal.ground, window, *at))
    pen.stamp(("rosette", seal.rosette, at), partial(_rosette, pen, *seal.rosette, *at))
    pen.stamp(("sign", seal.sign, at), partial(_sign, pen, seal.sign, *at))


def _ground(pen: Pen, sides: int, window: Rect, x: float, y: float, radius: float) -> None:
    reach = math.hypot(window.width / 2, window.height) * 1.3
    pen.rect(window, pen.theme.accent_tint)
    with pen.clipped(window):
        for ring in range(int((reach - radius) / 11) if sides else 0):
            ink, weight = (WHITE, 3.5) if ring % 2 else (pen.theme.line, 0.8)
            pen.shape(regular(x, y, [radius + 7 + 11 * ring] * sides), None, ink, weight)
        if not sides:
            pen.shape(regular(x, y, [reach, reach, 0] * 20, 87), WHITE, pen.theme.line, 0.5)


def _rosette(pen: Pen, points: int, dip: float, x: float, y: float, radius: float) -> None:
    theme, weight, radii = pen.theme, 0.4 + radius / 50, [radius, radius * dip] * points
    fill = theme.accent if theme.coloured else WHITE
    pen.shape(regular(x, y, radii, 90 + 180 / points), theme.line, theme.accent, weight / 2)
    pen.shape(regular(x, y, radii), fill, WHITE if theme.coloured else theme.accent, weight)
    pen.circle(x, y, radius * 0.66, WHITE)
    pen.circle(x, y, radius * 0.6, None, theme.accent, weight / 2)


def _sign(pen: Pen, sign: Glyph | str, x: float, y: float, radius: float) -> None:
    if isinstance(sign, Glyph):
        glyph(pen, x, y, radius * 0.78, sign)
    else:
        style = Style("display", radius * 0.85, pen.theme.accent)
        pen.label(Rect.around(x, y, radius * 0.85), sign, style)
