"""Sheets as a run of measured strips, which fill one page or go on to the next."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from neonpress.core.rulebook import Credit
from neonpress.documents import frame
from neonpress.press.fonts import Fonts
from neonpress.press.geometry import Rect
from neonpress.press.pdf import Pdf
from neonpress.press.pen import Pen, Style
from neonpress.press.setup import PrintSetup
from neonpress.press.text import Block, Text, wrap

Draw = Callable[[Pen, Rect], None]

NARROW = Style("narrow", 9, leading=1.2)

# A row with more text than this is cut into several strips, so that any strip fits a page.
_TALLEST_TEXT = 160.0
_TALLEST_PAIR = 260.0


class Strip(NamedTuple):
    """`give` is how much taller it may grow to fill a page. One that `leads` never ends a page.

    A strip with a `title` is drawn again at the top of a page that its section runs on to.
    """

    height: float
    draw: Draw | None = None
    give: float = 0
    leads: bool = False
    house: bool = False
    title: str = ""


class Cell(NamedTuple):
    """Text in a row, so far from its left edge."""

    x: float
    blocks: Sequence[Block]


def total(strips: Iterable[Strip]) -> float:
    return sum(strip.height for strip in strips)


def gap(height: float = 8, give: float = 6) -> Strip:
    return Strip(height, give=give)


def heading(title: str, number: str = "", house: bool = False) -> Strip:
    def draw(pen: Pen, box: Rect) -> None:
        frame.heading(pen, box, title, number, house)

    return Strip(frame.HEADING_HEIGHT, draw, leads=True, house=house, title=title)


def row(
    cells: Sequence[Cell],
    drawing: Draw | None = None,
    least: float = 0,
    give: float = 0,
    padding: float = 3,
    ruled: bool = True,
) -> list[Strip]:
    """Texts side by side over a hairline, with a drawing at least `least` tall behind them."""
    pieces: list[list[Cell]] = []
    while not pieces or any(cell.blocks for cell in cells):
        halves = [_split(cell) for cell in cells]
        pieces.append([here for here, _ in halves])
        cells = [rest for _, rest in halves]
    strips = []
    for number, piece in enumerate(pieces, 1):
        text = max((sum(block.height for block in cell.blocks) for cell in piece), default=0)
        draw = partial(_draw_row, piece, drawing, ruled and number == len(pieces))
        strips.append(Strip(max(least, text + 2 * padding), draw, give * (len(pieces) == 1)))
        drawing, least = None, 0
    return strips


def note(
    text: Text, width: float, fonts: Fonts, house: bool = False, give: float = 0
) -> list[Strip]:
    """A few words of guidance; a ruling of ours hangs from the house mark."""

    def mark(pen: Pen, box: Rect) -> None:
        frame.house_mark(pen, box.x, box.cy + min(block.height, _TALLEST_TEXT) / 2 - 8.5)

    indent = 10 * house
    block = wrap(text, width - indent, NARROW, fonts)
    strips = row([Cell(indent, [block])], mark if house else None, 0, give, 1.5, ruled=False)
    return [strip._replace(house=house) for strip in strips]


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
    width: float,
    share: float,
    left: Callable[[float], list[Strip]],
    right: Callable[[float], list[Strip]],
) -> list[Strip]:
    """Two sections, each made for a given width: side by side, or in turn if either is long."""
    shares = (share, 1 - share)
    boxes = Rect(0, 0, width, 0).columns(shares, frame.GUTTER)
    sides = (left(boxes[0].width), right(boxes[1].width))
    height = max(map(total, sides))
    if height > _TALLEST_PAIR:
        return [*left(width), gap(), *right(width)]

    def draw(pen: Pen, box: Rect) -> None:
        for column, strips in zip(box.columns(shares, frame.GUTTER), sides, strict=True):
            stack(pen, column, strips)

    give = min(total(side) + sum(strip.give for strip in side) for side in sides) - height
    return [Strip(height, draw, max(0, give), house=any(s.house for side in sides for s in side))]


def stack(pen: Pen, box: Rect, strips: Sequence[Strip]) -> None:
    """From the top of the box, each strip growing by its share of any spare height."""
    give = sum(strip.give for strip in strips)
    share = min(1, (box.height - total(strips)) / give) if give else 0
    for strip in strips:
        place, box = box.cut_top(strip.height + strip.give * share)
        if strip.draw:
            strip.draw(pen, place)


def paginate(strips: Sequence[Strip], height: float) -> list[list[Strip]]:
    pages: list[list[Strip]] = [[]]
    section: list[Strip] = []
    waiting: list[Strip] = []
    for strip in strips:
        waiting.append(strip)
        if strip.leads or not strip.draw:
            continue
        titled = [each for each in waiting if each.title]
        if pages[-1] and total(pages[-1]) + total(waiting) > height + 0.01:
            while not waiting[0].draw:
                waiting.pop(0)
            pages.append([] if titled else [heading(f"{s.title}, continued") for s in section])
        pages[-1] += waiting
        section, waiting = titled[-1:] or section, []
    return pages


class Sheets:
    """Sets strips under the kit's head and foot."""

    def __init__(self, setup: PrintSetup, credit: Credit, title: str) -> None:
        self._setup, self._credit = setup, credit
        self.pdf = Pdf(setup, f"{credit.title}: {title}")
        self.body = frame.body(setup)

    def pages(self, strips: Sequence[Strip]) -> list[list[Strip]]:
        return paginate(strips, self.body.height)

    def spare(self, strips: Sequence[Strip]) -> float:
        """The height that these strips leave on their last page."""
        return self.body.height - total(self.pages(strips)[-1])

    def add(self, title: str, note: str, strips: Sequence[Strip], bookmark: str = "") -> None:
        pages = self.pages(strips)
        for number, page in enumerate(pages, 1):
            self.pdf.page((bookmark or title) if number == 1 else None)
            folio = f"{number} OF {len(pages)}" if len(pages) > 1 else ""
            house = any(strip.house for strip in page)
            frame.sheet(self.pdf, self._setup, self._credit, title, note, folio, house)
            stack(self.pdf, self.body, page)
