"""Pale patterns to stand behind things. They differ in shape, so that grey tells them apart too.

Each runs from the origin to `reach` each way, in the pen's line colour.
"""

import math
from collections.abc import Callable, Iterator
from functools import partial
from zlib import crc32

from neonpress.press.geometry import Point, Rect, chamfered, regular
from neonpress.press.pen import WHITE, Pen


def chance(*place: float) -> float:
    """A number from 0 to 1 that looks random, and is the same on every machine."""
    return crc32(repr(place).encode()) * 2654435761 % 2**32 / 2**32


def _scatter(
    part: Callable[[Pen, int], None], across: float, down: float, pen: Pen, reach: Point
) -> None:
    """Five sorts of one part, in staggered rows."""
    for x, y in _field(reach, across, down):
        sort = int(chance(x, y) * 5)
        pen.stamp((part, sort), partial(part, pen, sort), x, y)


def _field(reach: Point, across: float, down: float) -> Iterator[Point]:
    columns, rows = int(reach[0] / across) + 1, int(reach[1] / down) + 1
    for row in range(-rows, rows + 1):
        for column in range(-columns - row % 2, columns + 1):
            yield (column + row % 2 / 2) * across, row * down


def _gear(pen: Pen, sort: int) -> None:
    line, radius = pen.theme.line, 19 + sort
    teeth = [radius, radius, radius - 4, radius - 4] * (10 + sort)
    pen.shape(regular(0, 0, teeth, sort * 7), pen.theme.accent_tint, line, 0.7)
    pen.circle(0, 0, radius * 0.55, WHITE if sort % 2 else None, line, 0.7)
    pen.shape(regular(0, 0, [radius * 0.2] * 6), line)


def _cell(pen: Pen, sort: int) -> None:
    waves = [math.sin(n * math.pi / 4 + sort) + math.sin(n * math.pi / 6) for n in range(24)]
    outline = regular(0, 0, [9 + sort * 0.7 + wave * 0.7 for wave in waves], sort * 70)
    pen.shape(outline, WHITE if sort % 2 else None, pen.theme.line, 0.7)
    pen.circle(sort - 2, sort * 3 % 5 - 2, 1.6 + sort * 0.3, pen.theme.line)


def _hexagon(pen: Pen, sort: int) -> None:
    fill = (pen.theme.line, WHITE, WHITE, None, None)[sort]
    pen.shape(regular(0, 0, [7.6 if sort else 3] * 6), fill, pen.theme.line, 0.6)


def _pill(pen: Pen, sort: int) -> None:
    line = pen.theme.line
    with pen.moved(0, 0, sort * 70 + 20):
        pen.rect(Rect.around(0, 0, 17 if sort else 8, 7.5), WHITE, line, 0.7, radius=4)
        pen.line([(0, -3.7), (0, 3.7)], line, 0.7)


def _bust(pen: Pen, sort: int) -> None:
    fill, line = WHITE if sort % 2 else None, pen.theme.line
    pen.shape(chamfered(Rect(-6.5, -8, 13, 6.5), (3.5, 3.5, 0, 0)), fill, line, 0.7)
    pen.circle(0, 3, 3.4, fill if sort else line, line, 0.7)


def _strands(pen: Pen, reach: Point) -> None:
    span, rows = int(math.hypot(*reach) / 2.5) + 1, int((reach[1] + reach[0] / 3) / 22) + 1
    curve = [(n * 2.5, 6 * math.cos(n * math.pi / 8)) for n in range(-span, span + 1)]

    def strand() -> None:
        for x, y in curve[::2]:
            pen.line([(x, y), (x, -y)], weight=0.5)
        for side in (1, -1):
            pen.line([(x, side * y) for x, y in curve], weight=0.9)

    with pen.moved(0, 0, 16):
        for row in range(-rows, rows + 1):
            pen.stamp(("strand", span), strand, 0, row * 22)


def _rings(pen: Pen, reach: Point) -> None:
    for number, radius in enumerate(range(20, int(math.hypot(*reach)) + 9, 9)):
        dash = (0.7, 3.3) if number % 2 else ()
        pen.circle(0, 0, radius, None, pen.theme.line, 3.4 if dash else 0.7, dash)


def _grid(pen: Pen, reach: Point) -> None:
    for at in range(-int(max(reach)) // 10 * 10, int(max(reach)) + 10, 10):
        weight = 0.3 if at % 40 else 0.9
        pen.line([(at, -reach[1]), (at, reach[1])], weight=weight)
        pen.line([(-reach[0], at), (reach[0], at)], weight=weight)


def _circuit(pen: Pen, reach: Point) -> None:
    """Tracks that fan out from the middle."""
    count = int(reach[1] / 7)
    for side in (1, -1):
        for number in range(-count, count + 1):
            start, level, bend = number * 4.0, number * 9.0, max(6, 36 - 3.5 * abs(number))
            end = max(bend + abs(level - start) + 6, reach[0] * (0.6 + 0.6 * chance(number, side)))
            steps = [(0, start), (bend, start), (bend + abs(level - start), level), (end, level)]
            pen.line([(side * x, y) for x, y in steps], weight=0.9)
            pen.circle(side * end, level, 2.2, WHITE, pen.theme.line, 0.9)


GROUNDS: dict[str, Callable[[Pen, Point], None]] = {
    "gears": partial(_scatter, _gear, 47, 36),
    "cells": partial(_scatter, _cell, 26, 22),
    "lattice": partial(_scatter, _hexagon, 16, 13.86),
    "helix": _strands,
    "target": _rings,
    "pills": partial(_scatter, _pill, 25, 19),
    "drone": _grid,
    "crowd": partial(_scatter, _bust, 20, 21),
    "circuit": _circuit,
}
