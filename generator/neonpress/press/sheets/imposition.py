"""Where cards go on a sheet, where their backs go, and where to cut. Geometry only."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from neonpress.press.geometry import Point, Rect
from neonpress.press.symbols import RULER_HEIGHT
from neonpress.press.units import MM, Size

Flip = Literal["long", "short"]
# What changes places when the paper is turned over or folded.
Mirror = Literal["columns", "rows"]
Segment = tuple[Point, Point]

# Three poker cards are exactly as tall as Letter inside its margins: float error must not lose one.
_TOLERANCE = 0.01
_RULER_ROOM = RULER_HEIGHT + 1
RULER_SPAN = 430.0  # with its caption
_MARK_GAP = 2.0
_MARK_LENGTH = 5 * MM
_SHORTEST_MARK = 2.0


class Place(NamedTuple):
    """Where to put a drawing's origin, and how many degrees to turn it."""

    x: float
    y: float
    turn: float = 0


@dataclass(frozen=True, slots=True)
class Grid:
    """Cards centred on a page. With a `fold`, half the cells hold the other half's backs."""

    page: Size
    margin: float
    card: Size
    bleed: float
    columns: int
    rows: int
    fold: Mirror | None = None

    @property
    def printable(self) -> Rect:
        return Rect(0, 0, *self.page).inset(self.margin)

    @property
    def block(self) -> Rect:
        """All the cards, with their bleed."""
        width, height = (side + 2 * self.bleed for side in self.card)
        centre = (self.page.width / 2, self.page.height / 2)
        return Rect.around(*centre, self.columns * width, self.rows * height)

    @property
    def fronts(self) -> list[Rect]:
        """Each front as it is cut, in reading order."""
        columns = self.columns // 2 if self.fold == "columns" else self.columns
        rows = self.rows // 2 if self.fold == "rows" else self.rows
        return [
            cell.inset(self.bleed)
            for row in self.block.rows(self.rows)[:rows]
            for cell in row.columns(self.columns)[:columns]
        ]

    @property
    def spare(self) -> Size:
        """The room between the cards and the margin: at each side, and above or below."""
        return Size(self.block.x - self.margin, self.block.y - self.margin)

    @property
    def landscape(self) -> bool:
        return self.page.width > self.page.height


def plan_grid(
    paper: Size, margin: float, card: Size, bleed: float = 0, folded: bool = False
) -> Grid:
    """The arrangement that holds most cards and a ruler. Ties go to upright paper and backs."""
    folds: tuple[Mirror | None, ...] = ("columns", "rows") if folded else (None,)
    grids = []
    for fold in folds:
        across, down = (2 if fold == "columns" else 1), (2 if fold == "rows" else 1)
        for page in (paper.portrait, paper.landscape):
            for beside, below in ((0, _RULER_ROOM), (_RULER_ROOM, 0)):
                columns = _count(page.width - 2 * (margin + beside), card.width + 2 * bleed, across)
                rows = _count(page.height - 2 * (margin + below), card.height + 2 * bleed, down)
                grids.append(Grid(page, margin, card, bleed, columns, rows, fold))
    return max(grids, key=lambda grid: grid.columns * grid.rows)


def _count(room: float, each: float, multiple: int) -> int:
    return int((room + _TOLERANCE) / (each * multiple)) * multiple


def duplex_mirror(grid: Grid, flip: Flip) -> Mirror:
    """Paper that turns about an upright edge swaps its columns; otherwise, its rows."""
    return "columns" if grid.landscape == (flip == "short") else "rows"


def behind(front: Rect, page: Size, mirror: Mirror, offset: Point = (0, 0)) -> Place:
    """Where a back goes to lie behind this front, the same way up.

    The offset moves it right and up as its reader sees it, so it turns with the back.
    """
    right, up = offset
    if mirror == "columns":
        return Place(page.width - front.right + right, front.y + up)
    return Place(front.right - right, page.height - front.y - up, 180)


def ruler_place(grid: Grid) -> Place:
    """Along the foot of the page, or up its side where that has more room."""
    if _ruler_below(grid):
        return Place((grid.page.width - RULER_SPAN) / 2, _ruler_edge(grid.block.y, grid.margin))
    x = _ruler_edge(grid.block.x, grid.margin) + RULER_HEIGHT
    return Place(x, (grid.page.height - RULER_SPAN) / 2, 90)


def credit_place(grid: Grid) -> Place:
    """Across the page from the ruler, where there is as much room."""
    x, y, turn = ruler_place(grid)
    if turn:
        return Place(grid.page.width - x + RULER_HEIGHT, y, turn)
    return Place(x, grid.page.height - y - RULER_HEIGHT)


def _ruler_below(grid: Grid) -> bool:
    return grid.spare.height >= min(grid.spare.width, 2 * _RULER_ROOM)


def _ruler_edge(cards: float, margin: float) -> float:
    return max(margin + 0.3, cards - _MARK_GAP - _MARK_LENGTH - 2 * _RULER_ROOM)


def _clear_of_ruler(grid: Grid, credited: bool) -> Rect:
    room, ruler = grid.printable, ruler_place(grid)
    taken = 0.5 + (ruler.x - room.x if ruler.turn else ruler.y + RULER_HEIGHT - room.y)
    if ruler.turn:
        return room.cut_left(taken)[1].cut_right(taken * credited)[1]
    return room.cut_bottom(taken)[1].cut_top(taken * credited)[1]


def cut_marks(grid: Grid, cards: list[Rect], credited: bool = False) -> list[Segment]:
    """Ticks in line with every cut: outside the cards, and through the bleed between them."""
    room, whole = _clear_of_ruler(grid, credited), grid.block.inset(grid.bleed)
    xs = sorted({round(x, 3) for card in cards for x in (card.x, card.right)})
    ys = sorted({round(y, 3) for card in cards for y in (card.y, card.top)})
    upright = _ticks(whole.y, whole.top, grid.rows, grid.bleed, room.y, room.top)
    level = _ticks(whole.x, whole.right, grid.columns, grid.bleed, room.x, room.right)
    return [((x, a), (x, b)) for x in xs for a, b in upright] + [
        ((a, y), (b, y)) for y in ys for a, b in level
    ]


def _ticks(
    start: float, end: float, count: int, bleed: float, least: float, most: float
) -> list[tuple[float, float]]:
    """The stretches of one cut that are clear of a run of cards, between two limits."""
    reach, pitch = _MARK_GAP + _MARK_LENGTH, (end - start + 2 * bleed) / count
    gutters = (start - bleed + i * pitch for i in range(1, count))
    stretches = [
        (max(least, start - reach), start - _MARK_GAP),
        *((middle - bleed + _MARK_GAP, middle + bleed - _MARK_GAP) for middle in gutters),
        (end + _MARK_GAP, min(most, end + reach)),
    ]
    return [(a, b) for a, b in stretches if b - a >= _SHORTEST_MARK]


def fold_line(grid: Grid, credited: bool = False) -> Segment:
    room = _clear_of_ruler(grid, credited)
    if grid.fold == "columns":
        return (room.cx, room.y), (room.cx, room.top)
    return (room.x, room.cy), (room.right, room.cy)
