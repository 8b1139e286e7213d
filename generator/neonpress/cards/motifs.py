"""A drawing for each category of upgrade. They differ in shape, so that grey tells them apart too.

Each is drawn round the origin, 80 points tall, on a ground that runs on to `reach` each way.
The lead is in the pen's accent, and the ground in its line colour.
"""

import math
from collections.abc import Callable, Iterator

from neonpress.cards.figures import FIGURES
from neonpress.press.geometry import Point, Rect, chamfered, polyline, regular
from neonpress.press.pen import WHITE, Pen

HEIGHT = 80.0


def _polar(x: float, y: float, radius: float, degrees: float) -> Point:
    angle = math.radians(degrees)
    return x + radius * math.cos(angle), y + radius * math.sin(angle)


def _field(reach: Point, across: float, down: float) -> Iterator[tuple[float, float, float]]:
    """Points in staggered rows, each with a number from 0 to 1 that looks random."""
    columns, rows = int(reach[0] / across) + 2, int(reach[1] / down) + 1
    for row in range(-rows, rows + 1):
        for column in range(-columns, columns + 1):
            chance = abs(math.sin(column * 12.9898 + row * 78.233 + 1) * 43758.5453) % 1
            yield (column + row % 2 / 2) * across, row * down, chance


def _gear(pen: Pen, x: float, y: float, teeth: int, turn: float, fill: str, edge: str) -> None:
    radius, step = teeth * 1.95, 360 / teeth
    shape = ((-0.3, -2.6), (-0.16, 2.6), (0.16, 2.6), (0.3, -2.6))
    rim = [
        _polar(x, y, radius + out, turn + (tooth + along) * step)
        for tooth in range(teeth)
        for along, out in shape
    ]
    pen.shape(polyline(rim, closed=True), fill, edge, 1, round_ends=True)
    hole = WHITE if fill == edge else edge
    pen.circle(x, y, radius * 0.68, None, hole, 0.9)
    pen.shape(regular(x, y, [radius * 0.26] * 6), hole)
    for bolt in range(6):
        pen.circle(*_polar(x, y, radius * 0.47, turn + bolt * 60), radius * 0.07, hole)


def _gears(pen: Pen, reach: Point) -> None:
    accent, line = pen.theme.accent, pen.theme.line
    for x, y, chance in _field(reach, 66, 52):
        if math.hypot(x, y) > 30:
            _gear(pen, x, y - 8, 11 + int(chance * 4), chance * 90, pen.theme.accent_tint, line)
    _gear(pen, -34, -11, 8, 17, WHITE, accent)
    _gear(pen, 36, -17, 7, 22, WHITE, accent)
    _gear(pen, 3, 3, 12, 8, accent, accent)


def _blob(x: float, y: float, radius: float, seed: float) -> list[Point]:
    def wobble(degrees: int) -> float:
        angle = math.radians(degrees)
        return 1 + 0.07 * math.sin(3 * angle + seed * 9) + 0.05 * math.sin(2 * angle + seed * 23)

    return [_polar(x, y, radius * wobble(degrees), degrees) for degrees in range(0, 360, 10)]


def _cells(pen: Pen, reach: Point) -> None:
    accent, line = pen.theme.accent, pen.theme.line
    for x, y, chance in _field(reach, 27, 23):
        outline = polyline(_blob(x, y, 9 + 4 * chance, chance), closed=True)
        pen.shape(outline, WHITE if chance > 0.6 else None, line, 1)
        pen.circle(*_polar(x, y, 3, chance * 900), 2 + 1.6 * chance, line)
    for x, y, radius in ((-17, -4, 21.0), (20, 3, 24.0)):
        pen.shape(polyline(_blob(x, y, radius, x), closed=True), WHITE, accent, 2.4)
        pen.shape(polyline(_blob(x, y, radius - 4, x), closed=True), None, accent, 0.7, (1, 2))
        pen.shape(polyline(_blob(x + 2, y - 1, radius * 0.38, y), closed=True), accent)
        pen.circle(x + 4, y + 1, 2, WHITE)
        for degrees in (70, 150, 215, 310):
            pen.circle(*_polar(x, y, radius * 0.6, degrees + x), 1.6, accent)


def _lattice(pen: Pen, reach: Point) -> None:
    accent, line = pen.theme.accent, pen.theme.line
    for x, y, chance in _field(reach, 13, 11.26):
        far = math.hypot(x, y)
        if far < 14 or 22 < far < 23:  # a six-pointed swarm
            pen.shape(regular(x, y, [6.7] * 6), accent)
            pen.shape(regular(x, y, [2.4 if far else 4] * 6), WHITE)
        elif far < 35:
            pen.shape(regular(x, y, [6 if far < 27 else 4.4] * 6), WHITE, accent, 1.1)
        else:
            size = max(2.2, 7.4 - far / 24)
            pen.shape(regular(x, y, [size] * 6), line if chance < 0.35 else None, line, 0.8)


def _helix(pen: Pen, reach: Point) -> None:
    def strands(middle: float, height: float, ink: str, weight: float) -> None:
        pitch, span = height * 0.66, int(math.hypot(*reach) / height * 9)
        curve = [
            (n * height / 9, height * math.cos(n * height / 9 / pitch)) for n in range(-span, span)
        ]
        for x, y in curve[::2]:
            if abs(y) > height * 0.25:
                pen.line([(x, middle + y), (x, middle + y * 0.06)], ink, weight * 0.55)
                pen.line([(x, middle - y), (x, middle - y * 0.06)], pen.theme.line, weight * 0.55)
        for side in (-1, 1):
            strand = polyline([(x, middle + side * y) for x, y in curve])
            pen.shape(strand, None, pen.theme.accent_tint, weight * 1.9)
            pen.shape(strand, None, ink, weight, round_ends=True)

    with pen.moved(0, 0, 11):
        for middle in range(36, int(reach[1] + reach[0] / 5) + 20, 24):
            strands(middle, 6, pen.theme.line, 1.2)
            strands(-middle, 6, pen.theme.line, 1.2)
        strands(0, 19, pen.theme.accent, 3.4)


def _target(pen: Pen, reach: Point) -> None:
    accent, line = pen.theme.accent, pen.theme.line
    for number, radius in enumerate(range(38, int(math.hypot(*reach)) + 9, 9)):
        dash = (0.8, 3.2) if number % 2 else ()
        pen.circle(0, 0, radius, None, line, 3.4 if dash else 0.9, dash)
    pen.circle(0, 0, 27, WHITE, accent, 3)
    pen.circle(0, 0, 16.5, None, accent, 5)
    pen.circle(0, 0, 6, accent)
    for degrees in range(0, 360, 90):
        pen.line([_polar(0, 0, 22, degrees), _polar(0, 0, 34, degrees)], accent, 1.8)
    beat = [(34, 0), (42, 0), (45, 7), (50, -15), (54, 5), (57, 0), (reach[0], 0)]
    for side in (1, -1):
        pen.line([(side * x, y) for x, y in beat], accent, 1.3)


def _capsule(pen: Pen, length: float, ink: str) -> None:
    whole = Rect.around(0, 0, length, length * 0.4)
    pen.rect(whole, ink, None, radius=length)
    with pen.clipped(Rect(0, -length, length, 2 * length)):
        pen.rect(whole.inset(0.5 + length / 40), WHITE, None, radius=length)


def _pills(pen: Pen, reach: Point) -> None:
    accent, line = pen.theme.accent, pen.theme.line
    for x, y, chance in _field(reach, 24, 19):
        if math.hypot(x * 0.62, y) < 27:
            continue
        with pen.moved(x, y, chance * 1400):
            if chance < 0.3:
                pen.circle(0, 0, 4.6, WHITE, line, 1)
                pen.line([(-4.6, 0), (4.6, 0)], line, 1)
            else:
                _capsule(pen, 18, line)
    with pen.moved(-8, 1, 38):
        _capsule(pen, 60, accent)
        pen.shape(polyline([(-19, 6), (-5, 6)]), None, WHITE, 2.2, round_ends=True)
    with pen.moved(24, -11, 60):
        pen.circle(0, 0, 11, WHITE, accent, 2)
        pen.line([(-7, 0), (7, 0)], accent, 2)


def _drone(pen: Pen, reach: Point) -> None:
    accent, line = pen.theme.accent, pen.theme.line
    for at in range(-int(max(reach)) // 10 * 10, int(max(reach)) + 10, 10):
        weight = 0.4 if at % 40 else 1
        pen.line([(at, -reach[1]), (at, reach[1])], line, weight)
        pen.line([(-reach[0], at), (reach[0], at)], line, weight)
    for x, y, turn in ((-27, 16, 20), (27, 16, 130), (-27, -16, 100), (27, -16, 40)):
        pen.circle(x, y, 13, WHITE, accent, 1.8)
        with pen.moved(x, y, turn):
            blades = [(-10.5, 1), (-8, -2.4), (8, 2.4), (10.5, -1)]
            pen.shape(polyline(blades, closed=True), line, line, 1, round_ends=True)
        pen.line([(0, 0), (x, y)], accent, 3.6)
        pen.circle(x, y, 3.2, WHITE, accent, 1.8)
    pen.shape(chamfered(Rect.around(0, 0, 21, 33), (6, 6, 6, 6)), accent)
    pen.circle(0, 6, 4.2, None, WHITE, 1.6)
    for vent in (-4, -7.5, -11):
        pen.line([(-4.5, vent), (4.5, vent)], WHITE, 1.2)


def _bust(pen: Pen, x: float, y: float, size: float, fill: str, edge: str) -> None:
    shoulders = Rect(x - size, y - size * 1.25, 2 * size, size * 1.1)
    pen.shape(chamfered(shoulders, (size * 0.55, size * 0.55, 0, 0)), fill, edge, size / 9)
    pen.circle(x, y + size * 0.55, size * 0.56, fill, edge, size / 9)


def _crowd(pen: Pen, reach: Point) -> None:
    accent, line = pen.theme.accent, pen.theme.line
    for x, y, chance in _field(reach, 20, 21):
        if math.hypot(x * 0.55, y) > 24:
            _bust(pen, x, y, 6, line if chance < 0.55 else WHITE, line)
    for side in (1, -1):
        _bust(pen, side * 25, -4, 13, WHITE, accent)
    _bust(pen, 0, -1, 20.5, accent, pen.theme.accent_tint)
    pen.shape(polyline([(-5.5, -5), (5.5, -5), (0, -23)], closed=True), WHITE)
    pen.shape(polyline([(0, -6), (2, -9), (0, -21), (-2, -9)], closed=True), accent)


def _circuit(pen: Pen, reach: Point) -> None:
    """Tracks that fan out from the middle, where the card's own sign goes."""
    line, count = pen.theme.line, int(reach[1] / 7)
    for side in (1, -1):
        for number in range(-count, count + 1):
            chance = abs(math.sin(number * 7.7 + side) * 91.7) % 1
            start, level = number * 4.0, number * 9.0
            bend = max(6, 36 - 3.5 * abs(number))
            end = max(bend + abs(level - start) + 6, reach[0] * (0.6 + 0.6 * chance))
            steps = [(0, start), (bend, start), (bend + abs(level - start), level), (end, level)]
            ink = pen.theme.accent if (number + side) % 4 == 0 else line
            pen.line([(side * x, y) for x, y in steps], ink, 1.1)
            pen.circle(side * end, level, 2.2, WHITE, ink, 1.1)


PLAIN = "circuit"
MOTIFS: dict[str, Callable[[Pen, Point], None]] = {
    "gears": _gears,
    "cells": _cells,
    "lattice": _lattice,
    "helix": _helix,
    "target": _target,
    "pills": _pills,
    "drone": _drone,
    "crowd": _crowd,
    PLAIN: _circuit,
    **FIGURES,
}
