"""Every printed table: its rows flow under a repeated head, or fill a box."""

from collections.abc import Iterator
from functools import lru_cache, partial
from typing import NamedTuple

from neonpress.core.rulebook import Source
from neonpress.core.theme import Theme
from neonpress.press.flow import Strip, height_of, stacked, tagged
from neonpress.press.geometry import Rect
from neonpress.press.pen import SHIFT, Pen, Style
from neonpress.press.structure import Tag
from neonpress.press.type.prose import MARK_ROOM, Measure
from neonpress.press.type.text import Block, Span, wrap
from neonpress.publishing import frame
from neonpress.publishing.model import Cell, Row, Table, cells_of, runs_of

_TALLEST_ROW = 120.0  # a pack's long text continues in further strips, which can turn the page
_ROOM_FOR_ALL = 420.0
_AFTER_DRAWING = 4.0


class _Look(NamedTuple):
    body: Style
    name: Style  # of a row's first cell
    head: Style
    side: float
    padding: float
    head_padding: float
    give: float = 0


def _look(table: Table, measure: Measure) -> _Look:
    theme, size = measure.theme, measure.body.size
    body, head = Style("narrow", 9, leading=1.17), frame.tag(theme, 7)._replace(leading=1.15)
    bold, book = body._replace(face="narrow-bold"), max(9, size - 0.5)
    figure = Style("display", 9, theme.accent, leading=1.17)
    entry = Style("narrow", size, leading=1.12)
    key = Style("display", 8.5, theme.second, leading=size * entry.leading / 8.5)
    line = (size * measure.body.leading - 9.53) / 2
    return {
        "book": _Look(body.at(book), bold.at(book), head, 4, size * 0.5 - 2.3, 3.5),
        "grid": _Look(body, figure, figure._replace(colour=theme.second), 4, line, line + 0.5),
        "close": _Look(body, body, head._replace(size=6.5, tracking=0.2), 2, 0.7, 1.9),
        "sheet": _Look(body, bold, head, 2.5, 2, 1.5, give=7),
        "roll": _Look(entry, key, head, 2, 0.5, 0),
        "form": _Look(body, body, head, 4, 2, 2.5),
    }[table.look]


@lru_cache(maxsize=64)
def _tones(style: Style, theme: Theme) -> dict[str, Style]:
    return {
        "plain": style,
        "strong": (bold := style._replace(face="narrow-bold")),
        "accent": bold._replace(colour=theme.accent),
        "second": style._replace(colour=theme.second),
        "strong-second": bold._replace(colour=theme.second),
        "muted": style._replace(colour=theme.muted),
        "small": style._replace(colour=theme.muted, size=8),
        "label": frame.tag(theme, 6.5),
        "name": Style("display", 10.5),
        "italic": Style("italic", 10),
        "line": style._replace(colour=theme.line, tracking=-0.3),  # underscores, to write on
    }


class _Set(NamedTuple):
    """A cell, with its text wrapped."""

    cell: Cell
    block: Block
    source: Source
    tag: Tag


class Ruling:
    """A table, measured for one width."""

    def __init__(self, table: Table, measure: Measure) -> None:
        shown = [not c.optional or measure.width >= _ROOM_FOR_ALL for c in table.columns]
        self.columns = [c for c, show in zip(table.columns, shown, strict=True) if show]
        self._kind, self._measure, self._look = table.look, measure, _look(table, measure)
        self._rows = [Row([column.title for column in table.columns], head=True), *table.rows]
        self._cells = [
            [cell for cell, show in zip(cells_of(row, table), shown, strict=True) if show]
            for row in self._rows
        ]
        self._heads = sum(row.head for row in self._rows)
        self._texts = [
            [self._spans(row, i) for i in range(len(self.columns))]
            for row in range(len(self._rows))
        ]
        self.widths = self._widths()
        # One column with no head is only a list, however it is ruled.
        self._listed = len(self.columns) == 1 and not self.columns[0].title

    def strips(self, before: float = 6) -> list[Strip]:
        rows = [list(self._strips(index)) for index in range(len(self._rows))]
        head = stacked([strip for row in rows[: self._heads] for strip in row])
        (again,), last = tagged([head], "Artifact"), len(rows) - 1
        headed = any(column.title for column in self.columns)
        strips = [head._replace(before=before, keep=last >= self._heads)] if headed else []
        for index in range(self._heads, len(rows)):
            keep = self._rows[index].joined or index in (self._heads, last - 1)
            resume = again if headed else None
            strips += [s._replace(keep=keep and index < last, resume=resume) for s in rows[index]]
        return tagged(strips, "L" if self._listed else "Table")

    def rows(self) -> list[Strip]:
        """Each row whole, for a page that heads and spaces them in its own way."""
        below = range(self._heads, len(self._rows))
        return tagged([stacked(list(self._strips(index))) for index in below], "Table")

    def fill(self, pen: Pen, box: Rect) -> list[list[Rect]]:
        """Draw it with its rows stretched to fill the box. Gives each row's cells."""
        head, *rows = self.strips()
        top, rest = box.cut_top(head.height)
        head.draw(pen, top)
        spare = (rest.height - height_of(rows)) / len(rows)
        places = rest.rows([row.height + spare for row in rows])
        for row, place in zip(rows, places, strict=True):
            row.draw(pen, place)
        return [place.columns(self.widths) for place in places]

    def _spans(self, row: int, column: int) -> tuple[list[Span], Style, Source, float]:
        """A cell's text, its style, its source, and the room that it needs beside the text."""
        look, theme, cell = self._look, self._measure.theme, self._cells[row][column]
        style, text = look.body if column else look.name, cell.text
        if self._rows[row].head and isinstance(text, str):
            style, text = look.head, self._measure.setup.words.upper(text)
        elif not isinstance(text, str):
            style = look.body
        tones = _tones(style, theme)
        source = ("book" if column else self._rows[row].source) if row else None
        source = source or self.columns[column].source
        room = 2 * look.side + (MARK_ROOM - 2) * (source != "book")
        room += cell.drawing.width + _AFTER_DRAWING * bool(text) if cell.drawing else 0
        return [Span(run.text, tones[run.tone]) for run in runs_of(text)], style, source, room

    def _widths(self) -> list[float]:
        """The roomiest column gives up what another needs to keep its words whole."""
        whole, fonts = self._measure.width, self._measure.setup.fonts
        widths, needs = [], []
        for i, column in enumerate(self.columns):
            cells = [row[i] for row in self._texts]
            word = max(
                max((s.width(w, fonts) for t, s in spans for w in t.split()), default=0) + room
                for spans, _, _, room in cells
            )
            needs.append(min(word, whole / len(self.columns)))
            unbroken = (sum(s.width(t, fonts) for t, s in c[0]) + c[3] for c in cells)
            fitted = 0 if column.share else min(max(unbroken), whole * 0.4)
            widths.append(column.width + 2 * self._look.side if column.width else fitted)
        left = whole - sum(widths)
        shares = sum(c.share for c, width in zip(self.columns, widths, strict=True) if not width)
        widths = [w or left * c.share / shares for c, w in zip(self.columns, widths, strict=True)]
        for i, need in enumerate(needs):
            giver = max(range(len(widths)), key=lambda each: widths[each] - needs[each])
            short = max(0, min(need - widths[i], widths[giver] - needs[giver]))
            widths[i] += short
            widths[giver] -= short
        return widths

    def _strips(self, index: int) -> Iterator[Strip]:
        fonts = self._measure.setup.fonts
        row, look, cells, tag = (
            self._rows[index],
            self._look,
            [],
            Tag("LI" if self._listed else "TR"),
        )
        for i, (cell, width) in enumerate(zip(self._cells[index], self.widths, strict=True)):
            spans, style, source, room = self._texts[index][i]
            plain = len(spans) == 1 and spans[0].style == style  # which wraps several times faster
            block = wrap(spans[0].text if plain else spans, width - room, style, fonts)
            role = "TH" if row.head else "TD" if i or not block.lines else "TH-row"
            cells.append(_Set(cell, block, source, Tag("LBody" if self._listed else role)))
        padding, more = look.head_padding if row.head else look.padding, True
        while more:
            halves = [each.block.split(_TALLEST_ROW) for each in cells]
            here = [each._replace(block=half[0]) for each, half in zip(cells, halves, strict=True)]
            drawn = [each.cell.drawing.height for each in cells if each.cell.drawing]
            height = max([each.block.height for each in here] + drawn) + 2 * padding
            draw = partial(self._draw, index, here, padding)
            yield from tagged([Strip(height, draw, give=look.give)], tag)
            more = any(rest.lines for _, rest in halves)
            cells = [_Set(Cell(), h[1], "book", c.tag) for c, h in zip(cells, halves, strict=True)]

    def _draw(self, index: int, cells: list[_Set], padding: float, pen: Pen, box: Rect) -> None:
        theme, row, kind = pen.theme, self._rows[index], self._kind
        banded = kind in ("book", "grid")
        if row.tint or (row.head and banded) or (kind == "close" and index % 2):
            pen.rect(
                box.inset(0, 0.3 * row.tint), theme.accent_tint if row.tint else theme.second_tint
            )
        for column, each, place in zip(self.columns, cells, box.columns(self.widths), strict=True):
            if each.cell.tint or (column.tint and not row.head):
                pen.rect(place.inset(0.5 * each.cell.tint, 0.5), theme.accent_tint)
            if kind == "form" and place.x > box.x and not row.head:
                pen.line([(place.x, place.y), (place.x, place.top)], weight=0.4)
            place, block = place.inset(self._look.side, padding), each.block
            if (row.head and block.lines) or kind in ("book", "roll"):
                place = (place.cut_bottom if row.head else place.cut_top)(block.height)[0]
            with pen.tagged(each.tag):
                if drawing := each.cell.drawing:
                    x = 0 if block.lines else (place.width - drawing.width) * SHIFT[column.align]
                    with pen.figure(each.cell.alt):
                        drawing.draw(pen, place.x + x, place.cy - drawing.height / 2)
                    place = place.cut_left(drawing.width, _AFTER_DRAWING)[1]
                place = Rect(place.x, place.cy - block.height / 2, place.width, block.height)
                frame.draw_marked(pen, place, block, each.source, column.align)
                if each is cells[-1]:
                    frame.page_link(pen, box, row.link)
        foot = [(box.x, box.y), (box.right, box.y)]
        if index == self._heads - 1 and kind != "close":
            pen.line(foot, theme.second if banded else theme.ink, 0.8)
        elif not (row.head or row.joined or kind in ("close", "roll")):
            pen.line(foot, weight=0.4)
