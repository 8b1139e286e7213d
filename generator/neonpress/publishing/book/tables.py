"""Tables whose rows flow from column to column under a repeated head."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from neonpress.core.rulebook import Source
from neonpress.press.flow import Strip
from neonpress.press.geometry import Rect
from neonpress.press.pen import Align, Pen, Style
from neonpress.press.type.prose import MARK_ROOM, Measure
from neonpress.press.type.text import Block, Text
from neonpress.publishing import frame
from neonpress.publishing.book.blocks import draw_marked

_SIDE = 4.0
_TALLEST_ROW = 120.0  # a pack's long text continues in further strips, which can turn the page


class Column(NamedTuple):
    title: str
    share: float = 1
    align: Align = "left"
    source: Source = "book"


class Row(NamedTuple):
    """The first cell is the row's name: it is bold, and carries the mark of `source`."""

    cells: Sequence[Text]
    source: Source = "book"
    link: str = ""


def cell_style(measure: Measure) -> Style:
    return Style("narrow", max(9, measure.body.size - 0.5), leading=1.17)


def table(
    columns: Sequence[Column], rows: Sequence[Row], measure: Measure, before: float = 6
) -> list[Strip]:
    body = cell_style(measure)
    columns = _widened(columns, rows, measure)
    boxes = Rect(0, 0, measure.width, 0).columns([column.share for column in columns])
    widths = [measure.across(box.width - 2 * _SIDE) for box in boxes]
    tag = _head_style(measure)
    titles = [
        width.wrap(column.title.upper(), tag, _room(column.source))
        for column, width in zip(columns, widths, strict=True)
    ]
    head = Strip(
        max(title.height for title in titles) + 7,
        partial(_draw_head, columns, titles),
        before,
        keep=True,
    )
    strips = [head]
    padding = measure.body.size * 0.5 - 2.3
    for index, row in enumerate(rows):
        name = widths[0].wrap(row.cells[0], body._replace(face="narrow-bold"), _room(row.source))
        others = [w.wrap(cell, body) for w, cell in zip(widths[1:], row.cells[1:], strict=True)]
        strips += [
            Strip(
                max(cell.height for cell in cells) + 2 * padding,
                partial(_draw_row, columns, cells, row.source, padding),
                keep=index in (0, len(rows) - 2),
                resume=head,
            )
            for cells in _slices([name, *others])
        ]
    strips[-1] = replace(strips[-1], keep=False)
    return strips


def _head_style(measure: Measure) -> Style:
    return frame.tag(measure.theme, 7)._replace(leading=1.15)


def _widened(columns: Sequence[Column], rows: Sequence[Row], measure: Measure) -> list[Column]:
    """Shares in points. The widest column gives up what another needs to keep its words whole."""
    fonts, bold = measure.setup.fonts, cell_style(measure)._replace(face="narrow-bold")

    def needs(text: Text, style: Style, source: Source) -> float:
        words = (text if isinstance(text, str) else "".join(span.text for span in text)).split()
        widest = max((style.width(word, fonts) for word in words), default=0)
        return min(widest + _room(source) + 2 * _SIDE, measure.width / len(columns))

    widths = [box.width for box in Rect(0, 0, measure.width, 0).columns([c.share for c in columns])]
    giver = widths.index(max(widths))
    for i, column in enumerate(columns):
        cells = (needs(row.cells[i], bold, "book" if i else row.source) for row in rows)
        title = needs(column.title.upper(), _head_style(measure), column.source)
        short = max(0, max([title, *cells]) - widths[i])
        widths[i] += short
        widths[giver] -= short
    return [column._replace(share=width) for column, width in zip(columns, widths, strict=True)]


def _room(source: Source) -> float:
    return 0 if source == "book" else MARK_ROOM - 2


def _slices(cells: Sequence[Block]) -> Iterator[list[Block]]:
    while any(cell.lines for cell in cells):
        parts = [cell.split(_TALLEST_ROW) for cell in cells]
        yield [first for first, _ in parts]
        cells = [rest for _, rest in parts]


def _cells(columns: Sequence[Column], box: Rect, padding: float) -> list[Rect]:
    shares = [column.share for column in columns]
    return [cell.inset(_SIDE, padding) for cell in box.columns(shares)]


def _draw_head(columns: Sequence[Column], titles: Sequence[Block], pen: Pen, box: Rect) -> None:
    pen.rect(box, fill=pen.theme.second_tint)
    pen.line([(box.x, box.y), (box.right, box.y)], pen.theme.second, 0.8)
    for column, title, cell in zip(columns, titles, _cells(columns, box, 3.5), strict=True):
        if column.align == "left":
            draw_marked(pen, cell.cut_bottom(title.height)[0], title, column.source)
        else:
            title.draw(pen, cell.cut_bottom(title.height)[0], column.align)


def _draw_row(
    columns: Sequence[Column],
    cells: Sequence[Block],
    source: Source,
    padding: float,
    pen: Pen,
    box: Rect,
) -> None:
    pen.line([(box.x, box.y), (box.right, box.y)], weight=0.4)
    boxes = _cells(columns, box, padding)
    draw_marked(pen, boxes[0], cells[0], source)
    for column, cell, place in list(zip(columns, cells, boxes, strict=True))[1:]:
        cell.draw(pen, place, column.align)
