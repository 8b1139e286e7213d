"""What the pack's sheets share: the page, headed parts, tick boxes and grids to write in."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from neonpress.core.limits import LOCAL
from neonpress.press import symbols
from neonpress.press.geometry import Rect
from neonpress.press.pdf import Pdf
from neonpress.press.pen import Pen, Style
from neonpress.press.setup import PrintSetup
from neonpress.press.type.text import markup, wrap
from neonpress.publishing import frame
from neonpress.reading.packs.content import Content

SEATS = LOCAL.seats
SPACE = 12.0  # between the parts of a sheet
PROSE = Style("regular", 9, leading=1.24)
# In prose, this stands where the house mark is drawn.
HOUSE = "\u00a0\u00a0\u00a0\u00a0"


@dataclass(frozen=True, slots=True)
class Pack:
    pdf: Pdf
    content: Content
    setup: PrintSetup

    def page(self, title: str, note: str, house: bool = False) -> Rect:
        self.pdf.page(title)
        credit, folio = self.content.credit("verge"), f"TABLE PACK · {self.pdf.pages}"
        return frame.sheet(self.pdf, self.setup, credit, title, note, folio, house)

    def mark(self, *ids: str) -> str:
        """The house mark for `prose`, if any of these rules or options is a house ruling."""
        book = self.content.rulebook("verge")
        sources = {option.id: option.source for option in book.options}
        sources |= {rule.id: rule.source for rule in book.rules}
        return HOUSE if any(sources[f"verge.{id}"] == "house" for id in ids) else ""


def prose(pen: Pen, box: Rect, text: str, gap: float = 4) -> Rect:
    """Our own words, with `**bold**` and house marks. Gives what is left of the box."""
    block = wrap(markup(text, PROSE), box.width, PROSE, pen.fonts)
    rest = block.draw(pen, box)
    step = PROSE.size * PROSE.leading
    for number, line in enumerate(block.lines):
        x, y = box.x, box.top - step * number - 8.7
        for words, style in line.spans:
            *before, last = words.split(HOUSE)
            for part in before:
                x += style.width(part + HOUSE, pen.fonts)
                frame.house_mark(pen, x - 7.5, y)
            x += style.width(last, pen.fonts)
    return rest._replace(height=rest.height - gap)


def part(pen: Pen, box: Rect, title: str, text: str = "", number: str = "") -> Rect:
    """A heading and a line or two of guidance. Gives the room below them."""
    rest = frame.heading(pen, box, title, number)
    return prose(pen, rest, text, gap=7) if text else rest


def tick(pen: Pen, box: Rect, label: str) -> float:
    """A box to tick and its label, midway up. Returns their width."""
    frame.checkbox(pen, Rect(box.x, box.cy - 4.5, 9, 9))
    width = 13 + pen.label(box.cut_left(13)[1], label, PROSE, "left")
    if label.endswith(HOUSE):
        frame.house_mark(pen, box.x + width - 7.5, box.cy - 3.1)
    return width


def ticks(pen: Pen, box: Rect, labels: Sequence[str]) -> None:
    """A row of tick boxes, spread from one side of the box to the other."""
    used = sum(13 + PROSE.width(label, pen.fonts) for label in labels)
    gap = (box.width - used) / max(1, len(labels) - 1)
    for label in labels:
        box = box.cut_left(tick(pen, box, label), gap)[1]


def fields(pen: Pen, box: Rect, shares: Mapping[str, float]) -> None:
    for label, cell in zip(shares, box.columns(list(shares.values()), 10), strict=True):
        frame.field(pen, cell, label)


def grid(
    pen: Pen, box: Rect, shares: Mapping[str, float], rows: int, tinted: str = ""
) -> list[list[Rect]]:
    """Headed columns of cells to write in, the one named `tinted` picked out. Gives the cells."""
    theme, widths = pen.theme, list(shares.values())
    head, body = box.cut_top(13)
    columns = zip(shares, head.columns(widths), body.columns(widths), strict=True)
    for i, (label, top, column) in enumerate(columns):
        if label == tinted:
            pen.rect(column, fill=theme.accent_tint)
        pen.label(top.inset(4 if i else 0, 0), label.upper(), frame.tag(theme, 7), "left")
        if i:
            pen.line([(column.x, column.y), (column.x, column.top)], weight=0.4)
    for row in body.rows(rows):
        pen.line([(row.x, row.y), (row.right, row.y)], weight=0.5)
    pen.line([(body.x, body.top), (body.right, body.top)], theme.ink, 0.9)
    return [row.columns(widths) for row in body.rows(rows)]


def seat_badges(pen: Pen, cells: Sequence[Sequence[Rect]], first: int = 0) -> None:
    """Each row's seat symbol, at the start of its first cell."""
    for seat, (cell, *_) in enumerate(cells, first):
        symbols.seat_symbol(pen, cell.x + 7, cell.cy, 9, seat)
