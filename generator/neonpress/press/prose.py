"""Paragraphs and lists as strips that can flow.

Text reaches the page through `press.text`, never through a markup parser, so `R&D <x>` needs no
escaping. Only emphasis and the starts of list items mean anything.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from neonpress.core.theme import Theme
from neonpress.press.flow import Strip, spaced
from neonpress.press.geometry import Rect, chamfered
from neonpress.press.pen import Align, Pen, Style
from neonpress.press.setup import PrintSetup
from neonpress.press.text import Block, Text, markup, wrap

_ITEM = re.compile(r"\s*(?:-|(\d{1,2})\.)\s+(?=\S)")


@dataclass(frozen=True, slots=True)
class Measure:
    """A column's width, and the type that it is set in."""

    setup: PrintSetup
    width: float
    body: Style

    @property
    def theme(self) -> Theme:
        return self.setup.theme

    def across(self, width: float) -> "Measure":
        return replace(self, width=width)

    def divided(self, columns: int, gutter: float) -> "Measure":
        return self.across((self.width - gutter * (columns - 1)) / columns)

    def wrap(self, text: Text, style: Style | None = None, less: float = 0) -> Block:
        return wrap(text, self.width - less, style or self.body, self.setup.fonts)


class Paragraph(NamedTuple):
    """`marker` is a list item's number, `-` for a bullet, or empty."""

    marker: str
    text: str


def paragraphs(text: str) -> Iterator[Paragraph]:
    """Blank lines part paragraphs, `- ` and `1. ` start items, and other line ends are spaces."""
    for chunk in re.split(r"\n\s*\n", text.strip()):
        found: list[Paragraph] = []
        for line in chunk.splitlines():
            if item := _ITEM.match(line):
                found.append(Paragraph(item[1] or "-", line[item.end() :]))
            elif found:
                found[-1] = found[-1]._replace(text=f"{found[-1].text} {line.strip()}")
            else:
                found.append(Paragraph("", line))
        yield from found


def prose(text: str, measure: Measure, before: float = 0) -> list[Strip]:
    size = measure.body.size
    strips: list[Strip] = []
    for marker, words in paragraphs(text):
        indent = size * 1.4 if marker else 0
        block = measure.wrap(markup(words, measure.body), less=indent)
        own = lines(block, indent, size * (0.22 if marker else 0.45))
        if marker and own:
            own[0] = replace(own[0], draw=partial(_draw_item, marker, measure.body, own[0]))
        if own and words.endswith(":"):  # it brings in a list
            own[-1] = replace(own[-1], keep=True)
        strips += own
    return spaced(strips, before)


def lines(block: Block, indent: float = 0, before: float = 0, align: Align = "left") -> list[Strip]:
    """A strip for each line, kept so that no first or last line is left alone in a column."""
    count = len(block.lines)
    return [
        Strip(
            block.height / count,
            partial(_draw_line, Block((line,), block.style), indent, align),
            before=0 if index else before,
            keep=index < count - 1 and index in (0, count - 2),
        )
        for index, line in enumerate(block.lines)
    ]


def _draw_line(line: Block, indent: float, align: Align, pen: Pen, box: Rect) -> None:
    line.draw(pen, box.cut_left(indent)[1], align)


def _draw_item(marker: str, body: Style, first_line: Strip, pen: Pen, box: Rect) -> None:
    first_line.draw(pen, box)
    if marker == "-":
        bullet = Rect.around(box.x + body.size * 0.45, box.cy - 0.6, body.size * 0.42)
        pen.shape(chamfered(bullet, body.size * 0.14), fill=pen.theme.accent)
    else:
        style = Style("display", body.size, pen.theme.accent)
        pen.label(box._replace(width=body.size * 0.9), marker, style)
