"""Measured strips poured into columns and pages.

Nothing is drawn here. Every page number is therefore known before the first page is inked, so a
table of contents or a folded booklet needs no second pass.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from neonpress.press.geometry import Rect
from neonpress.press.pen import Pen
from neonpress.press.structure import Tag

_TOLERANCE = 0.01
# Less than this under a heading looks stranded, even if a line or two would fit.
_ROOM_UNDER_HEADING = 90.0
# A band never spills less than this onto the next page, nor too little to head each column.
_LEAST_SPILL = 70.0
# Spaces may grow by this fraction so that columns end level.
_MOST_STRETCH = 0.6


class Strip(NamedTuple):
    """A part of a column that is never divided: a few lines, a table row, a drawing."""

    height: float
    draw: Callable[[Pen, Rect], object]
    before: float = 0  # space above, dropped at the head of a column
    keep: bool = False  # stays in the column of the strip after it
    resume: "Strip | None" = None  # set above it when it opens a column: a table's head
    anchor: str = ""  # the name by which a link finds it
    give: float = 0  # how much taller it may grow, to fill a sheet


class Band(NamedTuple):
    """Strips that run across the page in so many columns, which end level."""

    strips: Sequence[Strip]
    columns: int = 1
    before: float = 0
    keep: bool = False  # a heading: it stays on the page where the next band starts
    room: float = 0  # it opens a new page unless this much is left


class Placed(NamedTuple):
    strip: Strip
    box: Rect


Page = list[Placed]
_Run = tuple[Strip, ...]


def paginate(
    bands: Sequence[Band], area: Rect, gutter: float, spill: float = _LEAST_SPILL
) -> list[Page]:
    """Fill one area after another. Every strip is placed once, in order."""
    bands = [band for band in bands if band.strips]
    pages: list[Page] = [[]]
    top = area.top
    runs = [list(_runs(band.strips, area.height)) for band in bands]
    for index, band in enumerate(bands):
        waiting = runs[index]
        needed = max(band.room, _opening(bands[index:], runs[index:]))
        top -= band.before if pages[-1] else 0
        while waiting:
            if pages[-1] and top - area.y + _TOLERANCE < needed:
                pages.append([])
                top = area.top
            room = area._replace(height=top - area.y)
            columns = _columns(waiting, band.columns, room.height, spill)
            waiting = waiting[sum(map(len, columns)) :]
            filled = [_resumed([strip for run in column for strip in run]) for column in columns]
            depth = max(map(height_of, filled))
            for strips, box in zip(filled, room.columns(band.columns, gutter), strict=True):
                pages[-1] += _place(strips, box, _stretch(strips, depth))
            top = foot(pages[-1])
            needed = float("inf")  # whatever still waits opens the next page
    return pages


def foot(page: Page) -> float:
    """How far down the page is filled."""
    return min(box.y for _, box in page)


def height_of(strips: Sequence[Strip]) -> float:
    if not strips:
        return 0
    return sum(strip.before + strip.height for strip in strips) - strips[0].before


def draw_all(pen: Pen, placed: Iterable[Placed]) -> None:
    for strip, box in placed:
        strip.draw(pen, box)


def stacked(strips: Sequence[Strip], before: float = 0) -> Strip:
    """The strips as one, which no column will divide."""
    return Strip(height_of(strips), lambda pen, box: draw_all(pen, _place(strips, box)), before)


def beside(
    strips: Sequence[Strip], shares: Sequence[float], gap: float, before: float = 0
) -> Strip:
    """The strips side by side, with their tops level, as one."""

    def draw(pen: Pen, box: Rect) -> None:
        for strip, column in zip(strips, box.columns(shares, gap), strict=True):
            strip.draw(pen, column.cut_top(strip.height)[0])

    return Strip(max(strip.height for strip in strips), draw, before)


def spaced(strips: Sequence[Strip], before: float) -> list[Strip]:
    """The same strips, with this much space above the first."""
    return [strip._replace(before=before) for strip in strips[:1]] + list(strips[1:])


def kept(strips: Sequence[Strip]) -> list[Strip]:
    """The same strips, held in one column."""
    return [strip._replace(keep=True) for strip in strips[:-1]] + list(strips[-1:])


def tagged(strips: Sequence[Strip], role: str | Tag, alt: str = "") -> list[Strip]:
    """The same strips, as one element of the structure, wherever they fall."""
    tag = role if isinstance(role, Tag) else Tag(role, alt)

    def draw(strip: Strip, pen: Pen, box: Rect) -> None:
        with pen.tagged(tag):
            strip.draw(pen, box)

    return [strip._replace(draw=partial(draw, strip)) for strip in strips]


def _runs(strips: Sequence[Strip], tallest: float) -> Iterator[_Run]:
    """Strips that keep together, unless that would be more than a column can hold."""
    run: list[Strip] = []
    for strip in strips:
        if run and (not run[-1].keep or height_of(_resumed([*run, strip])) > tallest):
            yield tuple(run)
            run = []
        run.append(strip)
    if run:
        yield tuple(run)


def _opening(bands: Sequence[Band], runs: Sequence[list[_Run]]) -> float:
    """The room that the first of these bands needs in order to start on a page."""
    if not bands[0].keep or len(bands) == 1:
        return max(map(height_of, runs[0][: bands[0].columns]))
    following = min(_ROOM_UNDER_HEADING, height_of(bands[1].strips) / bands[1].columns)
    following = max(following, _opening(bands[1:], runs[1:]))
    return height_of(bands[0].strips) + bands[1].before + following


def _resumed(strips: Sequence[Strip]) -> Sequence[Strip]:
    return [strips[0].resume, *strips] if strips and strips[0].resume else strips


def _columns(runs: Sequence[_Run], count: int, height: float, spill: float) -> list[list[_Run]]:
    """The runs that go on this page, shared evenly among its columns."""
    taken = sum(map(len, _fill(runs, count, height)))
    while count < taken < len(runs) and (
        len(runs) - taken < count or sum(map(height_of, runs[taken:])) < spill
    ):
        taken -= 1
    return _level(runs[:taken], count, height)


def _fill(runs: Sequence[_Run], count: int, height: float) -> list[list[_Run]]:
    """As many of the runs as go into the columns. The first always does, so that work advances."""
    columns: list[list[_Run]] = [[] for _ in range(count)]
    taken = 0
    for column in columns:
        used = 0.0
        for run in runs[taken:]:
            used += run[0].before + height_of(run) if column else height_of(_resumed(run))
            if used > height + _TOLERANCE and taken:
                break
            column.append(run)
            taken += 1
    return columns


def _level(runs: Sequence[_Run], count: int, height: float) -> list[list[_Run]]:
    """The shortest columns that hold every run."""
    short = min(height, height_of(runs[0]))
    while count > 1 and height - short > 1:
        middle = (short + height) / 2
        if sum(map(len, _fill(runs, count, middle))) == len(runs):
            height = middle
        else:
            short = middle
    return _fill(runs, count, height)


def _stretch(strips: Sequence[Strip], depth: float) -> float:
    spaces = sum(strip.before for strip in strips[1:])
    wanted = (depth - height_of(strips)) / spaces if spaces else 0
    return 1 + min(wanted, _MOST_STRETCH)


def _place(strips: Sequence[Strip], column: Rect, stretch: float = 1) -> Iterator[Placed]:
    y = column.top
    for index, strip in enumerate(strips):
        y -= strip.height + (strip.before * stretch if index else 0)
        yield Placed(strip, Rect(column.x, y, column.width, strip.height))
