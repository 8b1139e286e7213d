"""Columns of entries to roll on: measured, continued if too long, and drawn side by side."""

import re
from collections.abc import Sequence
from itertools import pairwise, zip_longest
from math import ceil
from typing import NamedTuple

from neonpress.press import symbols
from neonpress.press.flow import Strip, height_of
from neonpress.press.geometry import Rect
from neonpress.press.pen import Pen, Style
from neonpress.press.type.prose import Measure
from neonpress.publishing import frame
from neonpress.publishing.model import Table, cells_of
from neonpress.publishing.tables import Ruling
from neonpress.verge.documents.dice_keys import Key, key_text
from neonpress.verge.documents.sharing import even_parts

GAP = 9.0

_SIZES = (10, 9.5, 9)
_FULL_WIDTH_SIZES = (12, 11, *_SIZES)
_WRAPS_ALLOWED = 4  # more than at the smallest type, on a page, for the sake of larger type
_HEAD = 24.0
_DIE = 14.0
_AMPLE, _AIR = 1.12, 3.5  # for larger type, and between rows


class RollColumn(NamedTuple):
    """The first dice match `lead` to pick the column."""

    title: str
    lead: Key
    table: Table
    house: bool
    tightest: Sequence[Strip] = ()  # its rows at the smallest type, once it is `fitted`


def fitted(pen: Pen, column: RollColumn, width: float, height: float) -> list[RollColumn]:
    """The column, in as few even parts as will each fit at the smallest type."""
    rows, table = _rows(pen, column, width, _SIZES[-1]), column.table
    parts = even_parts([row.height for row in rows], height - _head_of([column]))
    return [
        column._replace(table=table._replace(rows=table.rows[p]), tightest=rows[p]) for p in parts
    ]


def ample(columns: Sequence[RollColumn]) -> float:
    """The height at which these columns read well. In more, they would only be spread thin."""
    rows = (height_of(each.tightest) * _AMPLE + len(each.tightest) * _AIR for each in columns)
    return _head_of(columns) + max(rows)


def _head_of(columns: Sequence[RollColumn]) -> float:
    return _HEAD if any(each.lead or each.title for each in columns) else 2


def draw(pen: Pen, box: Rect, columns: Sequence[RollColumn]) -> None:
    """Fill the box, with each run of six rows level across the page if there is room for that."""
    box, above = box.cut_top(min(box.height, ample(columns) * 1.5))[0], _head_of(columns)
    boxes, room = box.columns(len(columns), GAP), box.height - above
    most = _lines([column.tightest for column in columns], _SIZES[-1]) + _WRAPS_ALLOWED
    longest = max(len(column.tightest) for column in columns)
    sizes = _FULL_WIDTH_SIZES if len(columns) == 1 and columns[0].title else _SIZES
    # Setting a page is slow, so a size is not tried if even unbroken lines would overflow.
    for size in [*(size for size in sizes[:-1] if longest * size * 1.2 <= room), sizes[-1]]:
        chosen = [_rows(pen, column, boxes[0].width, size) for column in columns]
        if max(map(height_of, chosen)) <= room and _lines(chosen, size) <= most:
            break
    sixes = [[rows[run] for run in _runs(c)] for c, rows in zip(columns, chosen, strict=True)]
    needs = [[height_of(six) for six in column] for column in sixes]
    level = [max(heights) for heights in zip_longest(*needs, fillvalue=0.0)]
    for column, area, runs, own in zip(columns, boxes, sixes, needs, strict=True):
        head, body = area.cut_top(above)
        _head(pen, head, column)
        bands = body.rows(level if sum(level) <= room else own)
        for i, (band, six) in enumerate(zip(bands, runs, strict=False)):
            if i % 2 == 0:
                pen.rect(band.inset(0, 0.45), fill=pen.theme.second_tint)
            # A short last run keeps the spacing of a full one.
            spare = (band.height - height_of(six)) / len(six)
            space = spare if len(six) >= len(runs[0]) else min(spare, 5)
            band = band.cut_top(space / 2)[1]
            for row in six:
                place, band = band.cut_top(row.height, space)
                row.draw(pen, place)
        pen.line([(body.x, body.y), (body.right, body.y)])


def _runs(column: RollColumn) -> list[slice]:
    """The rows that share their first die. Those of a single die are one run."""
    keys = [str(cells_of(row, column.table)[0].text) for row in column.table.rows]
    firsts = ["" if re.fullmatch(r"\d(–\d)?", key) else key[0] for key in keys]
    starts = [i for i, first in enumerate(firsts) if not i or first != firsts[i - 1]]
    return [slice(*ends) for ends in pairwise([*starts, len(keys)])]


def folded(column: RollColumn, across: int) -> list[RollColumn]:
    """A column of short entries as up to so many side by side, parted between its runs."""
    runs, table = _runs(column), column.table
    parts = even_parts([1] * len(runs), ceil(len(runs) / across))
    rows = (table.rows[runs[part][0].start : runs[part][-1].stop] for part in parts)
    return [column._replace(table=table._replace(rows=each)) for each in rows]


def _rows(pen: Pen, column: RollColumn, width: float, size: float) -> list[Strip]:
    return Ruling(column.table, Measure(pen.setup, width, Style(size=size))).rows()


def _lines(setting: Sequence[Sequence[Strip]], size: float) -> int:
    return sum(round(row.height / size / 1.15) for rows in setting for row in rows)


def _head(pen: Pen, box: Rect, column: RollColumn) -> None:
    theme, x, y, say = pen.theme, box.x, box.y + 4, pen.words
    with pen.figure(
        say("verge.idea-tables.lead-alt", key=key_text(column.lead)) if column.lead else ""
    ):
        for i, faces in enumerate(column.lead):
            for face in faces:
                if joint := "or" if face != faces[0] else "then" if i else "":
                    word = say(f"verge.idea-tables.{joint}")
                    x += pen.text(x, y + 4.5, word, Style("narrow", 7, theme.muted)) + 2
                symbols.die(pen, Rect(x, y, _DIE, _DIE), face, theme.accent, solid=True)
                x += _DIE + 2
    style = frame.tag(theme, 7)
    # Over the dice, if a narrow column has no room beside them.
    beside = x + style.width(say.upper(column.title), pen.fonts) < box.right
    y += 1 if beside else _DIE + 2
    left = box.right - pen.text(box.right, y, say.upper(column.title), style, "right")
    if column.house:
        frame.house_mark(pen, left - 10, y)
    pen.line([(box.x, box.y), (box.right, box.y)], theme.ink, 0.9)
