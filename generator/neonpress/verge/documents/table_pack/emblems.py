"""A line drawing for each kind of node, so that Load's steps can be told apart across a table."""

import math

from neonpress.press.geometry import Rect, chamfered, polyline, regular
from neonpress.press.pen import WHITE, Pen

SIZE = 56.0
_WEIGHT = 1.4


def emblem(pen: Pen, x: float, y: float, kind: str | None, ink: str) -> None:
    """About SIZE across, centred on (x, y). A step that takes any kind of node gets a web."""
    drawings = {"technology": _chip, "ideology": _banner, "organization": _towers, "person": _faces}
    with pen.moved(x, y):
        drawings.get(kind or "", _web)(pen, ink)


def _chip(pen: Pen, ink: str) -> None:
    for turn in range(0, 360, 90):
        with pen.moved(0, 0, turn):
            for offset in (-9, 0, 9):
                end = (offset * 1.45, 25)
                pen.line([(offset, 15), (offset, 19), end], ink, 1)
                pen.circle(*end, 2, WHITE, ink, 1)
    pen.shape(chamfered(Rect.around(0, 0, 30), 5), WHITE, ink, _WEIGHT)
    pen.shape(chamfered(Rect.around(0, 0, 14), 3), fill=ink)


def _banner(pen: Pen, ink: str) -> None:
    for i in range(16):
        with pen.moved(0, 0, i * 22.5):
            pen.line([(0, 20), (0, 24 if i % 2 else 28)], ink, 1)
    pen.circle(0, 0, 17, WHITE, ink, _WEIGHT)
    pen.shape(polyline([(-6, 10), (10, 10), (6, 4.5), (10, -1), (-6, -1)], closed=True), fill=ink)
    pen.line([(-6.5, -11), (-6.5, 11)], ink, _WEIGHT)


def _towers(pen: Pen, ink: str) -> None:
    pen.line([(-3, 18), (-3, 28)], ink, 1)
    for x, width, floors in ((-25, 15, 4), (8, 17, 5), (-10, 18, 7)):
        tower = Rect(x, -25, width, floors * 6 + 4)
        pen.shape(chamfered(tower, (0, 5, 0, 0)), WHITE, ink, _WEIGHT)
        for floor in range(floors - 1):
            pen.rect(Rect(x + 3.5, -20 + floor * 6, width - 7, 2.2), fill=ink)
    pen.line([(-28, -25), (28, -25)], ink, _WEIGHT)


def _faces(pen: Pen, ink: str) -> None:
    for x, y, fill in ((11, 5, WHITE), (-9, -4, ink)):
        bust = [(-17, -20), (-15, -6), (-5, -1), (5, -1), (15, -6), (17, -20)]
        with pen.moved(x, y):
            pen.shape(polyline(bust, closed=True), WHITE, ink, _WEIGHT)
            pen.circle(0, 11, 9, WHITE, ink, _WEIGHT)
            pen.rect(Rect(-7, 9.5, 14, 4.5), fill, ink, 1, radius=2)


def _web(pen: Pen, ink: str) -> None:
    angles = [math.radians(90 + 72 * i) for i in range(5)]
    ends = [(23 * math.cos(angle), 23 * math.sin(angle) - 2) for angle in angles]
    pen.shape(polyline(ends, closed=True), stroke=ink, weight=0.8, dash=(2, 2))
    for end in ends:
        pen.line([(0, -2), end], ink, _WEIGHT)
        pen.circle(*end, 4.2, WHITE, ink, _WEIGHT)
    pen.shape(regular(0, -2, [9] * 6), fill=ink)
