"""Sheets to write on: rows of text and drawings that grow to fill a page, or go on to the next."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple, cast

from neonpress.core.theme import Theme
from neonpress.edgerunner.documents.cards.deck import new_pdf
from neonpress.edgerunner.reading.catalog import catalog_of
from neonpress.edgerunner.rules.catalog import Catalog
from neonpress.press import flow
from neonpress.press.geometry import Rect
from neonpress.press.pen import Pen, Style
from neonpress.press.setup import PrintSetup
from neonpress.press.type.fonts import Fonts
from neonpress.press.type.text import Block, Text, wrap
from neonpress.publishing import frame
from neonpress.reading.packs.content import Content

Draw = Callable[[Pen, Rect], object]

NARROW = Style("narrow", 9, leading=1.2)
STRONG = NARROW._replace(face="narrow-bold")

_SECTION_GAP = 8.0
# A row with more text than this is cut into several, so that any row fits a page.
_TALLEST_TEXT = 160.0
_TALLEST_PAIR = 260.0


@dataclass(frozen=True, slots=True)
class SheetStrip(flow.Strip):
    """`give` is how much taller it may grow. `house` puts the house mark's key on its page."""

    give: float = 0
    house: bool = False


class Cell(NamedTuple):
    """Text in a row, so far from its left edge."""

    x: float
    blocks: Sequence[Block]


@dataclass(frozen=True, slots=True)
class Page:
    """What measuring a row takes."""

    catalog: Catalog
    setup: PrintSetup
    width: float

    @property
    def fonts(self) -> Fonts:
        return self.setup.fonts

    @property
    def theme(self) -> Theme:
        return self.setup.theme

    @property
    def muted(self) -> Style:
        return NARROW._replace(colour=self.theme.muted)

    @property
    def writing_line(self) -> Style:
        """For underscores, which it joins into a line to write on."""
        return NARROW._replace(colour=self.theme.line, tracking=-0.3)

    def wrap(self, text: Text, width: float, style: Style = NARROW) -> Block:
        return wrap(text, width, style, self.fonts)


def section(
    title: str, rows: Iterable[SheetStrip], number: str = "", head: SheetStrip | None = None
) -> list[SheetStrip]:
    """The rows under a heading and any column heads, which come again on a page they run on to."""

    def heading(words: str) -> SheetStrip:
        def draw(pen: Pen, box: Rect) -> None:
            below = frame.heading(pen, box, words, number)
            if head:
                head.draw(pen, below)

        return SheetStrip(
            frame.HEADING_HEIGHT + (head.height if head else 0), draw, _SECTION_GAP, keep=True
        )

    again = heading(f"{title}, continued")
    return [heading(title), *(replace(each, resume=again) for each in rows)]


def row(
    cells: Sequence[Cell],
    drawing: Draw | None = None,
    least: float = 0,
    give: float = 0,
    padding: float = 3,
    ruled: bool = True,
    house: bool = False,
) -> list[SheetStrip]:
    """Texts side by side over a hairline, with a drawing at least `least` tall behind them."""
    pieces: list[list[Cell]] = []
    while not pieces or any(cell.blocks for cell in cells):
        halves = [_split(cell) for cell in cells]
        pieces.append([here for here, _ in halves])
        cells = [rest for _, rest in halves]
    rows = []
    for number, piece in enumerate(pieces, 1):
        text = max((sum(block.height for block in cell.blocks) for cell in piece), default=0)
        draw = partial(_draw_row, piece, drawing, ruled and number == len(pieces))
        height = max(least, text + 2 * padding * (number in (1, len(pieces))))
        rows.append(SheetStrip(height, draw, give=give * (len(pieces) == 1), house=house))
        drawing, least = None, 0
    return rows


def note(page: Page, text: Text, house: bool = False, give: float = 0) -> list[SheetStrip]:
    """A few words of guidance; a ruling of ours hangs from the house mark."""

    def mark(pen: Pen, box: Rect) -> None:
        frame.house_mark(pen, box.x, box.cy + min(block.height, _TALLEST_TEXT) / 2 - 8.5)

    indent = 10 * house
    block = page.wrap(text, page.width - indent)
    return row([Cell(indent, [block])], mark if house else None, 0, give, 1.5, False, house)


def _split(cell: Cell) -> tuple[Cell, Cell]:
    here: list[Block] = []
    rest: list[Block] = []
    room = _TALLEST_TEXT
    for block in cell.blocks:
        fits, over = block.split(0 if rest else room)
        room -= fits.height
        here += [fits] * bool(fits.lines)
        rest += [over] * bool(over.lines)
    return Cell(cell.x, here), Cell(cell.x, rest)


def _draw_row(cells: list[Cell], drawing: Draw | None, ruled: bool, pen: Pen, box: Rect) -> None:
    if drawing:
        drawing(pen, box)
    for x, blocks in cells:
        height = sum(block.height for block in blocks)
        room = Rect(box.x + x, box.cy - height / 2, box.width - x, height)
        for block in blocks:
            room = block.draw(pen, room)
    if ruled:
        pen.line([(box.x, box.y), (box.right, box.y)], weight=0.4)


def beside(
    page: Page,
    share: float,
    left: Callable[[Page], list[SheetStrip]],
    right: Callable[[Page], list[SheetStrip]],
) -> list[SheetStrip]:
    """Two sections, side by side, or in turn if either is long."""
    shares = (share, 1 - share)
    boxes = Rect(0, 0, page.width, 0).columns(shares, frame.GUTTER)
    sides = (left(replace(page, width=boxes[0].width)), right(replace(page, width=boxes[1].width)))
    height = max(map(flow.height_of, sides))
    if height > _TALLEST_PAIR:
        return [*left(page), *right(page)]

    def draw(pen: Pen, box: Rect) -> None:
        for column, rows in zip(box.columns(shares, frame.GUTTER), sides, strict=True):
            _fill(pen, column, rows)

    give = min(flow.height_of(side) + sum(each.give for each in side) for side in sides) - height
    house = any(each.house for side in sides for each in side)
    return [SheetStrip(height, draw, _SECTION_GAP, give=max(0, give), house=house)]


def _fill(pen: Pen, box: Rect, rows: Sequence[SheetStrip]) -> None:
    """From the top of the box, each row and gap growing by its share of any spare height."""
    gaps = [0, *(each.before for each in rows[1:])]
    give = sum(each.give for each in rows) + sum(gaps)
    share = min(1, (box.height - flow.height_of(rows)) / give) if give else 0
    for gap, each in zip(gaps, rows, strict=True):
        place, box = box.cut_top(gap * (1 + share))[1].cut_top(each.height + each.give * share)
        each.draw(pen, place)


class Sheets:
    """Sets rows under the kit's head and foot."""

    def __init__(self, content: Content, setup: PrintSetup, title: str) -> None:
        self._setup, self._credit = setup, content.credit("edgerunner")
        self.pdf = new_pdf(content, setup, title)
        self.body = frame.body(setup)
        self.page = Page(catalog_of(content), setup, self.body.width)

    def pages(self, rows: Sequence[SheetStrip]) -> list[list[SheetStrip]]:
        pages = flow.paginate([flow.Band(rows)], self.body, 0)
        return [[cast(SheetStrip, placed.strip) for placed in page] for page in pages]

    def spare(self, rows: Sequence[SheetStrip]) -> float:
        """The height that these rows leave on their last page."""
        return self.body.height - flow.height_of(self.pages(rows)[-1])

    def add(self, title: str, note: str, rows: Sequence[SheetStrip], name: str = "") -> None:
        """A `name` is the bookmark. If it is the title too, that keeps its small letters."""
        pages = self.pages(rows)
        for number, page in enumerate(pages, 1):
            self.pdf.page((name or title) if number == 1 else None)
            folio = f"{number} OF {len(pages)}" if len(pages) > 1 else ""
            house = any(each.house for each in page)
            frame.sheet(
                self.pdf,
                self._setup,
                self._credit,
                title,
                note,
                folio,
                house,
                as_typed=title == name,
            )
            _fill(self.pdf, self.body, page)
