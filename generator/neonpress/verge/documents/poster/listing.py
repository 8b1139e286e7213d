"""Close-set tables, whose cells may be drawings, for lists too long for a book's tables."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from neonpress.press.flow import Band, Strip, draw_all, foot, paginate
from neonpress.press.geometry import Rect
from neonpress.press.pen import Align, Pen, Style
from neonpress.press.pieces import Piece, row, words
from neonpress.press.type.text import Span, Text
from neonpress.publishing import frame

TEXT = Style("narrow", 9, leading=1.15)
_CELL_GAP = 4.0
_SECTION_GAP = 12.0
_LAST_LINES = 8

Cell = Text | Piece


@dataclass(frozen=True, slots=True)
class Column:
    """The one with no width takes what the others leave."""

    title: str
    width: float = 0
    align: Align = "left"


@dataclass(frozen=True, slots=True)
class Listing:
    """`abreast` is how many runs of the table stand side by side."""

    title: str
    columns: Sequence[Column]
    rows: Sequence[Sequence[Cell]]
    abreast: int = 1
    house: bool = False


def draw_listings(
    pen: Pen, listings: Sequence[Listing], area: Rect, turn_page: Callable[[], object]
) -> None:
    """Fill the area of the current page, and of as many more as it takes. Rule what is left."""
    bands = [band for each in listings if each.rows for band in _bands(pen, each, area)]
    pages = paginate(bands, area, frame.GUTTER)
    for number, page in enumerate(pages):
        if number:
            turn_page()
        draw_all(pen, page)
        free = area.cut_top(area.top - foot(page), _SECTION_GAP)[1].cut_bottom(_SECTION_GAP)[1]
        if free.height > 3 * frame.HEADING_HEIGHT:
            frame.ruled(pen, frame.heading(pen, free, "Changes in play"))


def _bands(pen: Pen, listing: Listing, area: Rect) -> list[Band]:
    width = area.columns(listing.abreast, frame.GUTTER)[0].width
    style = frame.tag(pen.theme, 6.5)._replace(tracking=0.2)
    titles = [[Span(column.title.upper(), style)] for column in listing.columns]
    top, *lines = (_line(pen, listing, cells, width) for cells in (titles, *listing.rows))
    head = Strip(top.height, top.paint, keep=True)
    # The last few lines stay together, so a short table is never split and no line is left alone.
    together = range(len(lines) - (_LAST_LINES if listing.abreast == 1 else 0), len(lines) - 1)
    rows = [
        Strip(line.height, partial(_draw_row, line, index), keep=index in together, resume=head)
        for index, line in enumerate(lines)
    ]
    title = partial(frame.heading, title=listing.title, house=listing.house)
    return [
        Band([Strip(frame.HEADING_HEIGHT, title)], before=_SECTION_GAP, keep=True),
        Band([head, *rows], listing.abreast),
    ]


def _draw_row(line: Piece, index: int, pen: Pen, box: Rect) -> None:
    if index % 2 == 0:
        pen.rect(box, pen.theme.second_tint)
    line.paint(pen, box)


def _line(pen: Pen, listing: Listing, cells: Sequence[Cell], width: float) -> Piece:
    rest = width - sum(column.width + _CELL_GAP for column in listing.columns)
    pieces = []
    for column, cell in zip(listing.columns, cells, strict=True):
        room = column.width or rest
        piece = cell if isinstance(cell, Piece) else words(cell, room, TEXT, pen.fonts)
        pieces.append(piece.widened(room, column.align))
    return row(pieces, _CELL_GAP).framed(_CELL_GAP / 2, 0.8, lambda pen, box: None)
