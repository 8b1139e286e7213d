"""Columns of entries to roll on: measured, continued if too long, and drawn side by side."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest

from neonpress.press import symbols
from neonpress.press.geometry import Rect
from neonpress.press.pen import Pen, Style
from neonpress.press.type.text import Block, Span, wrap
from neonpress.publishing import frame
from neonpress.verge.documents.dice_keys import SIDES, Key, key_text
from neonpress.verge.documents.sharing import even_parts

GAP = 9.0
BOOK_MARK = "•"

_SIZES = (10, 9.5, 9)
_FULL_WIDTH_SIZES = (12, 11, *_SIZES)
_WRAPS_ALLOWED = 4  # more than at the smallest type, on a page, for the sake of larger type
_HEAD = 24.0
_DIE = 14.0
_PADDING = 3.0
_LEAST_SPACE = 1.0  # between rows


@dataclass(frozen=True, slots=True)
class Entry:
    text: str
    note: str = ""
    aside: str = ""  # a label at the right, where a family of entries starts
    from_book: bool = False


@dataclass(frozen=True, slots=True)
class Column:
    title: str
    lead: Key
    rows: tuple[tuple[Key, Entry], ...]
    house: bool = False


def fitted(pen: Pen, column: Column, width: float, height: float) -> list[Column]:
    """The column, in as few even parts as will each fit at the smallest type."""
    heights = [_height([block]) for block in _blocks(pen, column, width, _SIZES[-1])]
    return [replace(column, rows=column.rows[part]) for part in even_parts(heights, height - _HEAD)]


def draw(pen: Pen, box: Rect, columns: Sequence[Column]) -> None:
    """Fill the box, with each run of six rows level across the page if there is room for that."""
    boxes, room = box.columns(len(columns), GAP), box.height - _HEAD
    sizes = _FULL_WIDTH_SIZES if len(columns) == 1 else _SIZES
    settings = [[_blocks(pen, c, boxes[0].width, size) for c in columns] for size in sizes]
    fitting = [s for s in settings if all(_height(blocks) <= room for blocks in s)]
    most = _lines(settings[-1]) + _WRAPS_ALLOWED
    chosen = next((setting for setting in fitting if _lines(setting) <= most), settings[-1])
    sixes = [[blocks[i : i + SIDES] for i in range(0, len(blocks), SIDES)] for blocks in chosen]
    needs = [[_height(six) for six in column] for column in sixes]
    level = [max(heights) for heights in zip_longest(*needs, fillvalue=0.0)]
    for column, area, runs, own in zip(columns, boxes, sixes, needs, strict=True):
        head, body = area.cut_top(_HEAD)
        _head(pen, head, column)
        bands = body.rows(level if sum(level) <= room else own)
        for i, (band, blocks) in enumerate(zip(bands, runs, strict=False)):
            _six(pen, band, column.rows[i * SIDES :], blocks, tinted=i % 2 == 0)
        pen.line([(body.x, body.y), (body.right, body.y)])


def _lines(setting: Sequence[Sequence[Block]]) -> int:
    return sum(len(block.lines) for column in setting for block in column)


def _indent(key: Key) -> float:
    return _PADDING + 5.6 * len(key_text(key)) + 4


def _blocks(pen: Pen, column: Column, width: float, size: float) -> list[Block]:
    style = Style("narrow", size, leading=1.12)
    muted, blocks = style._replace(colour=pen.theme.muted), []
    for key, entry in column.rows:
        spans = [Span(entry.text, style._replace(face="narrow-bold") if entry.note else style)]
        if entry.from_book:
            spans.append(Span(f"\u00a0{BOOK_MARK}", style._replace(colour=pen.theme.accent)))
        if entry.note:
            spans.append(Span(f" {entry.note}", muted))
        room = width - _indent(key) - 1
        aside = frame.tag(pen.theme, 6.5).width(entry.aside.upper(), pen.fonts)
        if aside > room / 2:
            spans.append(Span(f" ({entry.aside})", muted))
        elif aside:
            room -= aside + 2 * _PADDING
        blocks.append(wrap(spans, room, style, pen.fonts))
    return blocks


def _height(blocks: Sequence[Block]) -> float:
    return sum(block.height + _LEAST_SPACE for block in blocks)


def _head(pen: Pen, box: Rect, column: Column) -> None:
    theme, x, y = pen.theme, box.x, box.y + 4
    for i, faces in enumerate(column.lead):
        for face in faces:
            joint = "or" if face != faces[0] else "then" if i else ""
            if joint:
                x += pen.text(x, y + 4.5, joint, Style("narrow", 7, theme.muted)) + 2
            symbols.die(pen, Rect(x, y, _DIE, _DIE), face, theme.accent, solid=True)
            x += _DIE + 2
    style = frame.tag(theme, 7)
    # Over the dice, if a narrow column has no room beside them.
    beside = x + style.width(column.title.upper(), pen.fonts) < box.right
    y += 1 if beside else _DIE + 2
    left = box.right - pen.text(box.right, y, column.title.upper(), style, "right")
    if column.house:
        frame.house_mark(pen, left - 10, y)
    pen.line([(box.x, box.y), (box.right, box.y)], theme.ink, 0.9)


def _six(
    pen: Pen, band: Rect, rows: Sequence[tuple[Key, Entry]], blocks: Sequence[Block], tinted: bool
) -> None:
    if tinted:
        pen.rect(band.inset(0, 0.45), fill=pen.theme.second_tint)
    # A short last run keeps the spacing of a full one.
    spare = (band.height - sum(block.height for block in blocks)) / len(blocks)
    space = spare if len(blocks) == SIDES else min(spare, 6)
    top, aside = band.top - space / 2, frame.tag(pen.theme, 6.5)
    for (key, entry), block in zip(rows, blocks, strict=False):
        step, indent = block.style.size * block.style.leading, _indent(key)
        line = Rect(band.x, top - step, band.width, step).inset(_PADDING, 0)
        pen.label(line, key_text(key), Style("display", 8.5, pen.theme.second), "left")
        block.draw(pen, Rect(band.x + indent, top - block.height, 0, block.height))
        if 0 < aside.width(entry.aside.upper(), pen.fonts) <= (band.width - indent - 1) / 2:
            pen.label(line, entry.aside.upper(), aside, "right")
        top -= block.height + space
