"""The rows on one side of a card of a user's own kind, in one size of type."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from math import ceil
from typing import NamedTuple

from neonpress.cards.model import Badge, Line, Side
from neonpress.cards.rows import Mark, Paragraph, as_one
from neonpress.cards.text import CAPTION, FLOOR, Wrap, balanced, breaks_a_word
from neonpress.core.theme import Theme
from neonpress.press import flow
from neonpress.press.flow import Strip
from neonpress.press.geometry import Rect, chamfered, regular
from neonpress.press.pen import CAP_HEIGHT, WHITE, Align, Pen, Style
from neonpress.press.setup import PrintSetup

_SMALLEST_TITLE = 9.0
_WIDEST_LABEL = 0.42  # of the width, to stand beside its text
_CELL_GAP = 2.5
_BOX = 12.5


class Type(NamedTuple):
    """A size of type for a whole side. `art` is the least share of the card that it leaves."""

    title: float
    body: Style
    art: float
    align: Align = "left"


class OwnRows:
    """Every ink is named outright, so that the rows need no pen of their own colour."""

    def __init__(
        self, wrap: Wrap, setup: PrintSetup, inks: Theme, width: float, type: Type
    ) -> None:
        self._wrap, self._fonts, self._inks, self._width = wrap, setup.fonts, inks, width
        self._type, self._body, self._say = type, type.body, setup.words
        size = min(type.body.size, 10)
        self._gap = size * 1.2 - 5.8
        self._label = type.body._replace(face="narrow-bold", colour=inks.accent)
        self._aside = Style("italic", max(FLOOR, size - 0.75), inks.muted, leading=1.2)
        # A deck says the same things over and over.
        self._line = lru_cache(maxsize=1 << 10)(self._set)
        self._badges = lru_cache(maxsize=1 << 10)(self._cells)

    def rows(self, side: Side) -> list[Strip]:
        rows = [self._title(side.title)] if side.title else []
        if side.subtitle:
            rows.append(self._text(side.subtitle, self._aside, 0.5))
        cells = self._badges(side.badges)
        lines = [] if cells else [Line("property", *badge) for badge in side.badges]
        if side.band:  # it was too long for its tab
            lines.insert(0, Line("text", label=side.band))
        body = [*cells, *self._lines([*lines, *side.body])]
        return rows + flow.spaced(body, self._gap + 1)

    def foot(self, text: str) -> list[Strip]:
        def rule(pen: Pen, box: Rect) -> None:
            pen.line([(box.x, box.top + 2), (box.right, box.top + 2)], self._inks.line, 0.5)

        small = Style("narrow", FLOOR, self._inks.muted, leading=1.15)
        block = self._wrap(text, self._width, small)
        return [Paragraph(block, 0, rule, self._type.align).row(7)] if block.lines else []

    def _title(self, text: str) -> Strip:
        """Over other rows, it shrinks a little to stay on one line, and more to stay on two."""
        size, most = self._type.title, 9 if self._type.align == "centre" else 1
        while True:
            block = self._wrap(text, self._width, Style("display", size, leading=1.1))
            lines = most + (size < self._type.title - 1)
            if size <= _SMALLEST_TITLE or not (block.lines[lines:] or breaks_a_word(text, block)):
                block = balanced(self._wrap, text, block)
                return Paragraph(block, align=self._type.align, role="H1").row()
            size = max(_SMALLEST_TITLE, size - 1)

    def _text(self, text: str, style: Style, before: float, keep: bool = False) -> Strip:
        block = self._wrap(text, self._width, style)
        if self._type.align == "centre":
            if style.size > _SMALLEST_TITLE and breaks_a_word(text, block):
                return self._text(text, style.at(style.size - 1), before, keep)
            block = balanced(self._wrap, text, block)
        return Paragraph(block, align=self._type.align).row(before, keep)

    def _lines(self, lines: Sequence[Line]) -> Iterator[Strip]:
        """Short labels stand in one column, beside short texts. Any other stands above."""
        widths = {
            line: width + 6
            for line in lines
            if line.type in ("property", "boxes") and line.label and line.label.isprintable()
            if (width := self._label.width(line.label, self._fonts)) <= self._width * _WIDEST_LABEL
        }
        hang, listed = max(widths.values(), default=0), False
        for line in lines:
            rows, listed = self._line(line, hang if line in widths else 0, listed)
            yield from rows

    def _set(self, line: Line, hang: float, ruled: bool) -> tuple[list[Strip], bool]:
        """Its rows, and whether its label stands beside them."""
        beside = self._beside(line, hang, ruled) if hang else []
        return beside or flow.spaced(list(self._under(line)), self._gap), bool(beside)

    def _beside(self, line: Line, hang: float, ruled: bool) -> list[Strip]:
        gap = self._gap * 0.7 if ruled else self._gap

        def mark(pen: Pen, box: Rect) -> None:
            if ruled:
                y = box.top + gap / 2
                rule = partial(pen.line, [(0, 0), (box.width, 0)], self._inks.line, 0.3)
                pen.stamp(("row", self._inks.line, box.width), rule, box.x, y)
            pen.write(box.x, box.cy - self._label.size * CAP_HEIGHT / 2, line.label, self._label)

        if line.type == "boxes":
            return flow.spaced(self._boxes(line, hang, mark), gap)
        block = self._wrap(line.text, self._width - hang, self._body)
        return [Paragraph(block, hang, mark).row(gap)] if 0 < len(block.lines) < 3 else []

    def _under(self, line: Line) -> Iterator[Strip]:
        if line.label:
            yield self._text(line.label, self._label, 0, keep=True)
        style = self._aside if line.type == "flavor" else self._body
        for number, text in enumerate(filter(str.strip, line.text.split("\n"))):
            yield self._text(text, style, self._gap * 0.6 if number else 0)
        for text in line.items:
            block = self._wrap(text, self._width - style.size, style)
            yield Paragraph(block, style.size, self._bullet).row(self._gap * 0.25)
        if line.type == "boxes":
            yield from self._boxes(line._replace(label=""), 0, lambda pen, box: None)
        if line.type == "rule":
            yield Strip(3, self._rule)

    def _bullet(self, pen: Pen, box: Rect) -> None:
        pen.shape(regular(box.x + 2.4, box.cy - 0.3, [2.1] * 4), self._inks.accent)

    def _rule(self, pen: Pen, box: Rect) -> None:
        pen.line([(box.x, box.cy), (box.right, box.cy)], self._inks.accent, 0.7)
        pen.shape(regular(box.cx, box.cy, [3.2] * 4), self._inks.accent, WHITE, 1.2)

    def _boxes(self, line: Line, hang: float, mark: Mark) -> list[Strip]:
        def ticks(pen: Pen, count: int) -> None:
            for place in range(count):
                outline = chamfered(Rect(place * _BOX, -5, 10, 10), (0, 0, 2.5, 0))
                pen.shape(outline, WHITE, self._inks.ink, 0.8)

        def draw(done: int, pen: Pen, box: Rect) -> None:
            if not done:
                mark(pen, box)
            count = min(across, line.count - done)
            pen.stamp(("ticks", count), partial(ticks, pen, count), box.x + hang + 0.4, box.cy)

        across = int((self._width - hang + 2) / _BOX)
        rows = [Strip(_BOX, partial(draw, done)) for done in range(0, line.count, across)]
        return as_one(
            rows, self._say("card.boxes-alt", label=line.label, count=line.count).lstrip()
        )

    def _cells(self, badges: Sequence[Badge]) -> list[Strip]:
        """In even rows; none, if any badge is too long for a cell."""
        if not badges:
            return []
        inks, small = self._inks, Style("narrow-bold", CAPTION, self._inks.accent)
        for size in (min(self._body.size + 1, 10.5), 8.5):  # smaller, to stay in one row
            large = Style("display", size)
            widest = 6 + max(
                max(large.width(text, self._fonts), small.width(label, self._fonts))
                for text, label in badges
            )
            if (across := int((self._width + _CELL_GAP) / (widest + _CELL_GAP))) >= len(badges):
                break
        if across < min(2, len(badges)) or not "".join(map("".join, badges)).isprintable():
            return []
        across = ceil(len(badges) / ceil(len(badges) / across))

        def draw(row: Sequence[Badge], pen: Pen, box: Rect) -> None:
            cells = box.columns(len(row), _CELL_GAP)

            def ground() -> None:
                for cell, (_, label) in zip(cells, row, strict=True):
                    cell = cell._replace(x=cell.x - box.x, y=0)
                    pen.shape(chamfered(cell, 3.5), inks.accent_tint)
                    pen.text(cell.cx, cell.top - 7.4, label, small, "centre")

            with pen.tagged("P", ". ".join(f"{label} {text}".strip() for text, label in row)):
                key = ("cells", inks.accent_tint, inks.accent, box[2:], *[b.label for b in row])
                pen.stamp(key, ground, box.x, box.y)
                for cell, (text, _) in zip(cells, row, strict=True):
                    pen.text(cell.cx, cell.y + 3.6, text, large, "centre")

        height = large.size + (11.5 if any(badge.label for badge in badges) else 4.2)
        rows = (badges[at : at + across] for at in range(0, len(badges), across))
        return [Strip(height, partial(draw, row), _CELL_GAP) for row in rows]
