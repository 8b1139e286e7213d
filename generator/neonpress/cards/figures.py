"""Who stands at the top of a supporting character's card, in a motif's measures."""

import math
from collections.abc import Callable

from neonpress.press.geometry import Point, Rect, polyline
from neonpress.press.pen import WHITE, Pen
from neonpress.press.zoom import Zoom

_FOOT = -120.0  # below any window
_GREY = "#8c8c8c"


def _ink(pen: Pen) -> str:
    """So large a figure in black would not save ink."""
    return pen.theme.accent if pen.theme.coloured else _GREY


def _both(pen: Pen, half: list[Point], fill: str | None, edge: str | None = None) -> None:
    """A shape from its right half, top down."""
    whole = [*half, *((-x, y) for x, y in reversed(half))]
    pen.shape(polyline(whole, closed=True), fill, edge, 1.3, round_ends=True)


def skyline(pen: Pen, reach: Point) -> None:
    columns = int(reach[0] / 17) + 2
    for column in range(-columns, columns):
        chance = abs(math.sin(column * 12.9898 + 4) * 43758.5453) % 1
        tower = Rect(column * 17, _FOOT, 14, -_FOOT - 14 + 44 * chance)
        pen.rect(tower, None, pen.theme.line, 0.9)
        for floor in range(1, 9):
            if (floor + column) % 3:
                window = Rect(tower.x + 3 + 4 * (floor % 2), tower.top - floor * 7, 4, 2.4)
                pen.rect(window, pen.theme.line)


def _extra(pen: Pen, reach: Point) -> None:
    """Dark glasses, and a coat with its collar up."""
    ink = _ink(pen)
    skyline(pen, reach)
    pen.circle(0, 0, 35, WHITE, pen.theme.line, 1.2)
    _both(pen, [(6, 0), (6, -14), (28, -23), (33, -32), (35, _FOOT)], ink, WHITE)
    _both(pen, [(5.5, 0), (6, -15), (0, -31)], WHITE, ink)
    for side in (1, -1):
        collar = [(7, -9), (18, -2), (16, -19), (11, -22), (13, -27), (1, -39)]
        pen.shape(polyline([(x * side, y) for x, y in collar], closed=True), ink, WHITE, 1.2)
    _both(pen, [(8, 25), (11, 16), (10.5, 3), (7, -5), (3, -8)], WHITE, ink)
    hair = [
        (-12, 12),
        (-13, 23),
        (-6, 31),
        (7, 32),
        (17, 27),
        (13, 23),
        (12, 12),
        (8, 21),
        (-8, 19),
    ]
    pen.shape(polyline(hair, closed=True), ink)
    _both(pen, [(12, 13.5), (10, 6.5), (3, 6.5), (1, 10.5)], ink)
    pen.line([(-3, -1.5), (2, -1.5), (4, -0.3)], ink, 1.1)


def _goon(pen: Pen, reach: Point) -> None:
    """A helmet and armour, before warning stripes."""
    ink, count = _ink(pen), int((reach[0] + reach[1]) / 22) + 2
    for x in range(-count * 22, count * 22, 22):
        low, high = (x - reach[1], -reach[1] - 1), (x + reach[1], reach[1] + 1)
        stripe = [low, (low[0] + 8, low[1]), (high[0] + 8, high[1]), high]
        pen.shape(polyline(stripe, closed=True), WHITE, pen.theme.line, 0.7)
    _both(pen, [(11, 0), (13, -9), (32, -15), (38, _FOOT)], ink, WHITE)
    for side in (1, -1):
        pad = [(22, -9), (37, -12), (45, -22), (46, -36), (27, -31)]
        pen.shape(polyline([(x * side, y) for x, y in pad], closed=True), ink, WHITE, 1.4)
    _both(pen, [(15, -17), (18, -30), (12, -46)], None, WHITE)
    for y in (-23, -29):
        pen.line([(-7, y), (0, y - 4), (7, y)], WHITE, 2)
    _both(pen, [(7, 32), (14, 27), (17, 17), (17, 3), (11, -7), (5, -11)], ink, WHITE)
    _both(pen, [(0, 15), (13.5, 18), (12.5, 10), (4, 7), (0, 8.5)], WHITE)
    for x in (-4, 0, 4):
        pen.line([(x, 1), (x, -6)], WHITE, 1.4)


def _mob(pen: Pen, reach: Point) -> None:
    """Crests and visors, rank behind rank."""
    theme, count = pen.theme, int(reach[0] / 22) + 2
    pale = (WHITE, theme.line, theme.line)
    ranks = [(x * 22 + 11, 21, 0.6, pale) for x in range(-count, count)]
    ranks += [(x * 30, 3, 0.78, (theme.line, WHITE, WHITE)) for x in range(-count, count)]
    front = (_ink(pen), WHITE, WHITE)
    ranks += [(-35, -13, 0.9, front), (35, -13, 0.9, front), (0, -9, 1.15, front)]
    for x, y, scale, (fill, edge, eyes) in ranks:
        with pen.moved(x, y):
            small = Zoom(pen, scale)
            _both(small, [(4, 0), (5, -9), (16, -13), (20, -22), (20, _FOOT * 2)], fill, edge)
            spikes = [(0, 23), (2.5, 16), (7, 21), (7, 13), (13, 15)] if x % 2 or not x else []
            crown = spikes or [(4, 15), (8, 12)]
            _both(small, [*crown, (9.5, 7), (9, -1), (6, -7), (2, -9.5)], fill, edge)
            _both(small, [(0, 5.5), (8, 6), (7, 1), (2, 1), (0, 3.5)], eyes)


def _faction(pen: Pen, reach: Point) -> None:
    """A tower with an eye for its sign, and its lines out over the city."""
    ink, pale, far = _ink(pen), pen.theme.line, math.hypot(*reach) + 20
    for step in range(24):
        turn = math.tau * (step + 0.5) / 24
        pen.line([(0, 10), (far * math.cos(turn), 10 + far * math.sin(turn))], pale, 0.6)
    for x, high in ((112, -16), (92, -6), (72, -20), (52, -10)):
        for side in (1, -1):
            pen.rect(Rect(x * side - 8, _FOOT, 16, high - _FOOT), WHITE, pale, 0.9)
    _both(pen, [(26, 2), (38, -8), (38, _FOOT)], ink, WHITE)
    _both(pen, [(0, 36), (2, 29), (12, 29), (21, 19), (23, _FOOT)], ink, WHITE)
    for y in range(-8, int(_FOOT), -6):
        for left, right in ((-34, -27), (-15, -3), (3, 15), (27, 34)):
            pen.line([(left, y - 3), (right, y - 3)], WHITE, 1.5)
    _both(pen, [(0, 19), (7, 17), (15, 10), (7, 3), (0, 1)], WHITE)
    pen.circle(0, 10, 5.5, ink)
    pen.circle(0, 10, 1.8, WHITE)


FIGURES: dict[str, Callable[[Pen, Point], None]] = {
    "extra": _extra,
    "goon": _goon,
    "mob": _mob,
    "faction": _faction,
}
