"""A poster on sheets from a home printer.

The inked part of the poster is divided into equal cells. Each sheet shows its cell and half the
overlap beyond every side, so the trim line runs down the middle of what two sheets share. What lies
outside a cell is cut off or covered, which leaves it free to carry names and the ruler.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from string import ascii_uppercase

from neonpress.press.artwork import Artwork, border, ink_area
from neonpress.press.geometry import Rect, polyline
from neonpress.press.pdf import Pdf
from neonpress.press.pen import WHITE, Pen, Style
from neonpress.press.setup import PrintSetup
from neonpress.press.sheets.poster_sizes import A1, LONGEST_SIDE, Sheets
from neonpress.press.symbols import RULER_HEIGHT, RULER_LENGTH, ruler
from neonpress.press.units import MM, Size

OVERLAP = 10 * MM
_TOLERANCE = 1e-6
_STRIP = 10.0  # the outer part of the printable area, where the notes go


@dataclass(frozen=True, slots=True)
class Tile:
    """`cell` is the part of the poster that this sheet supplies."""

    row: int
    column: int
    cell: Rect

    @property
    def name(self) -> str:
        return f"{letters(self.row)}{self.column + 1}"


@dataclass(frozen=True, slots=True)
class Tiling:
    """Tiles in reading order, on a `page` that is the paper one way up or the other."""

    page: Size
    sheets: Sheets
    tiles: tuple[Tile, ...]

    def cell_on_page(self, tile: Tile) -> Rect:
        return Rect.around(self.page.width / 2, self.page.height / 2, *tile.cell[2:])

    def beside(self, tile: Tile, right: int, down: int) -> Tile | None:
        row, column = tile.row + down, tile.column + right
        there = 0 <= row < self.sheets.down and 0 <= column < self.sheets.across
        return self.tiles[row * self.sheets.across + column] if there else None


def letters(index: int) -> str:
    """A, B ... Z, AA, AB, counting from 0."""
    high, low = divmod(index, len(ascii_uppercase))
    return (letters(high - 1) if high else "") + ascii_uppercase[low]


def plan_tiles(size: Size, setup: PrintSetup, sheets: Sheets | None = None) -> Tiling:
    """The fewest sheets, with the paper either way up; `sheets` settles a tie."""
    area = ink_area(size, setup)

    def count(page: Size) -> Sheets:
        most = _largest_cell(page, setup)
        return Sheets(
            math.ceil(area.width / most.width - _TOLERANCE),
            math.ceil(area.height / most.height - _TOLERANCE),
        )

    page = min(_pages(setup), key=lambda page: (count(page) != sheets, math.prod(count(page))))
    needed = count(page)
    tiles = (
        Tile(row, column, cell)
        for row, strip in enumerate(area.rows(needed.down))
        for column, cell in enumerate(strip.columns(needed.across))
    )
    return Tiling(page, needed, tuple(tiles))


def size_of_sheets(sheets: Sheets, setup: PrintSetup) -> Size:
    """The poster that fills these sheets, with the paper turned to give the handier shape."""

    def poster(page: Size) -> Size:
        cell, edges = _largest_cell(page, setup), 2 * border(setup)
        return Size(cell.width * sheets.across + edges, cell.height * sheets.down + edges)

    def oddness(size: Size) -> float:
        return abs(math.log(size.width / size.height * A1.height / A1.width))

    return min(map(poster, _pages(setup)), key=oddness)


def more_sheets(sheets: Sheets, setup: PrintSetup) -> Iterator[tuple[Sheets, Size]]:
    """Ever larger posters of a handy shape, each worth the extra paper over the last."""
    most = math.ceil(LONGEST_SIDE / min(_largest_cell(setup.paper.size, setup)))
    grids = (Sheets(across, down) for across in range(1, most) for down in range(1, most))
    last = math.prod(sheets)
    for grid in sorted(grids, key=math.prod):
        size = size_of_sheets(grid, setup)
        handy = 1.1 * size.height <= size.width <= min(1.9 * size.height, LONGEST_SIDE)
        if handy and math.prod(grid) >= 1.15 * last:
            last = math.prod(grid)
            yield grid, size


def _pages(setup: PrintSetup) -> tuple[Size, Size]:
    return setup.paper.size.portrait, setup.paper.size.landscape


def _largest_cell(page: Size, setup: PrintSetup) -> Size:
    return Size(*setup.printable(page).inset(OVERLAP / 2)[2:])


def draw_tiles(pdf: Pdf, artwork: Artwork, tiling: Tiling, setup: PrintSetup) -> None:
    """A page for each tile. The file holds the poster once, however many there are."""
    for tile in tiling.tiles:
        pdf.page(setup.words("tiles.sheet", name=tile.name), tiling.page)
        cell = tiling.cell_on_page(tile)
        window = cell.inset(-OVERLAP / 2)
        with pdf.clipped(window):
            pdf.stamp(
                artwork, lambda: artwork.draw(pdf), cell.x - tile.cell.x, cell.y - tile.cell.y
            )
        with pdf.clipped(setup.printable(tiling.page)):
            _outer_edge(pdf, artwork, cell.x - tile.cell.x, cell.y - tile.cell.y)
            _joins(pdf, tiling, tile, window)
            _notes(pdf, tiling, tile, setup)


def _outer_edge(pen: Pen, artwork: Artwork, x: float, y: float) -> None:
    """Where to trim the whole to its stated size, if there is paper to spare."""
    pen.rect(Rect(x, y, *artwork.size), None, pen.theme.line, 0.5, dash=(1, 2))


def _joins(pen: Pen, tiling: Tiling, tile: Tile, window: Rect) -> None:
    """Dashes to cut along, and targets that are whole again when two sheets lie true."""
    cell, ink = tiling.cell_on_page(tile), pen.theme.muted
    # The dashes lie just outside the cell, so that the cut takes them away.
    x, y = cell.x - 0.25, cell.top + 0.25
    if tiling.beside(tile, -1, 0):
        pen.line([(x, window.y), (x, window.top)], ink, 0.5, (4, 3))
    if tiling.beside(tile, 0, -1):
        pen.line([(window.x, y), (window.right, y)], ink, 0.5, (4, 3))
    for right, down in ((-1, 0), (1, 0), (0, -1), (0, 1)):
        for along in (-0.8, 0.8) if tiling.beside(tile, right, down) else ():
            x = cell.cx + (right or along) * cell.width / 2
            y = cell.cy - (down or along) * cell.height / 2
            cross = polyline([(x - 4, y - 4), (x + 4, y + 4)])
            pen.shape(cross + polyline([(x - 4, y + 4), (x + 4, y - 4)]), stroke=ink, weight=0.4)
            pen.circle(x, y, 3, stroke=ink, weight=0.4)


def _notes(pen: Pen, tiling: Tiling, tile: Tile, setup: PrintSetup) -> None:
    """The sheet's name, the ruler, and on each side the name of the neighbour there."""
    plain = Style("narrow", 7, pen.theme.muted)
    printable, say = setup.printable(tiling.page), setup.words.under("tiles")
    edge = printable.inset(_STRIP / 2)

    def note(x: float, y: float, turn: float, text: str, style: Style = plain) -> None:
        box = Rect.around(0, 0, style.width(text, pen.fonts) + 6, _STRIP)
        with pen.moved(x, y, turn):
            pen.rect(box, WHITE)
            pen.label(box, text, style)

    if left := tiling.beside(tile, -1, 0):
        note(edge.x, edge.cy, 90, say("lay-over", name=left.name))
    if above := tiling.beside(tile, 0, -1):
        note(edge.cx, edge.top, 0, say("lay-over", name=above.name))
    if right := tiling.beside(tile, 1, 0):
        note(edge.right, edge.cy, -90, say("lies-over", name=right.name))
    if below := tiling.beside(tile, 0, 1):
        text = say("lies-over", name=below.name)
        note(edge.right - 24 - plain.width(text, pen.fonts) / 2, edge.y, 0, text)
    name, strong = say("sheet", name=tile.name), Style("display", 9, pen.theme.accent)
    start = edge.x + max(68, strong.width(name, pen.fonts) + 12)
    note((edge.x + start) / 2, edge.y, 0, name, strong)
    pen.rect(Rect(start - 3, printable.y, RULER_LENGTH + 34, _STRIP), WHITE)
    ruler(pen, start, edge.y - RULER_HEIGHT / 2, caption=False)
