"""Paragraphs and lists as strips that can flow.

Text reaches the page through `press.text`, never through a markup parser, so `R&D <x>` needs no
escaping. Only emphasis and the starts of list items mean anything.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from neonpress.core.theme import Theme
from neonpress.press.flow import Strip, spaced
from neonpress.press.geometry import Rect, chamfered
from neonpress.press.pen import CAP_HEIGHT, Pen, Style
from neonpress.press.setup import PrintSetup
from neonpress.press.type.text import Block, Text, markup, wrap

_ITEM = re.compile(r"\s*(?:-|(\d{1,2})\.)\s+(?=\S)")
# After a number, and before a rating, a bold mark or a short last word.
_TIED = re.compile(r"(?<=\d) (?=[a-z])| (?=\([−+]?\d+\))| (?=\*\*[!?])| (?=\S{1,6}$)")
_NEGATIVE_RATING = re.compile(r"(?<= \()-(?=\d+\))")

MARKED = "†"
MARK_ROOM = 12.0
# Draws a small sign from x, on the baseline y.
Mark = Callable[[Pen, float, float], object]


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


def prose(text: str, measure: Measure, before: float = 0, mark: Mark | None = None) -> list[Strip]:
    """Given a `mark`, a paragraph that ends in † has that drawn in the dagger's place."""
    size = measure.body.size
    strips: list[Strip] = []
    every = list(paragraphs(text))
    for index, (marker, words) in enumerate(every):
        ending = mark if words.endswith(MARKED) else None
        indent = size * 1.4 if marker else 0
        spans = markup(tied(words[:-1] if ending else words), measure.body)
        block = measure.wrap(spans, less=indent + MARK_ROOM * bool(ending))
        own = lines(block, indent, size * (0.22 if marker else 0.45), ending)
        if marker and own:
            own[0] = replace(own[0], draw=partial(_draw_item, marker, measure.body, own[0]))
        if own and (words.endswith(":") or _holds_next_item(every, index)):
            own[-1] = replace(own[-1], keep=True)
        strips += own
    return spaced(strips, before)


def _holds_next_item(every: Sequence[Paragraph], index: int) -> bool:
    """No list leaves its first item, or its last, alone in a column."""

    def is_item(offset: int) -> bool:
        return 0 <= index + offset < len(every) and bool(every[index + offset].marker)

    return is_item(0) and is_item(1) and not (is_item(-1) and is_item(2))


def tied(text: str) -> str:
    """With no-break spaces where a line's end would read badly, and a true minus in `(-2)`."""
    return _TIED.sub("\u00a0", _NEGATIVE_RATING.sub("−", text))


def curled(text: str) -> str:
    """Words that the rules code wrote for a terminal, with the apostrophe of the printed page."""
    return text.replace("'", "’")


def lines(
    block: Block, indent: float = 0, before: float = 0, mark: Mark | None = None
) -> list[Strip]:
    """A strip for each line, kept so that no first or last line is left alone in a column."""
    last = len(block.lines) - 1
    return [
        Strip(
            block.height / len(block.lines),
            partial(_draw_line, block._replace(lines=(line,)), indent, mark if i == last else None),
            before=0 if i else before,
            keep=i < last and i in (0, last - 1),
        )
        for i, line in enumerate(block.lines)
    ]


def _draw_line(line: Block, indent: float, mark: Mark | None, pen: Pen, box: Rect) -> None:
    line.draw(pen, box.cut_left(indent)[1])
    if mark:
        mark(pen, box.x + indent + line.width + 3, box.cy - line.style.size * CAP_HEIGHT / 2)


def _draw_item(marker: str, body: Style, first_line: Strip, pen: Pen, box: Rect) -> None:
    if marker == "-":
        bullet = Rect.around(box.x + body.size * 0.45, box.cy - 0.6, body.size * 0.38)
        pen.shape(chamfered(bullet, body.size * 0.1), fill=pen.theme.accent)
    else:
        style = Style("display", body.size, pen.theme.accent)
        pen.label(box._replace(width=body.size * 0.9), marker, style)
    first_line.draw(pen, box)
