"""What a document holds, apart from how it is drawn.

Text in a paragraph or caption is ours, and may have `**bold**`, `*italic*` and a † for the house
mark. Text in a heading or a table may be a user's, and is shown as typed.
"""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from itertools import groupby
from typing import Literal, NamedTuple

from neonpress.core.markdown import chunks
from neonpress.core.numbers import percent
from neonpress.core.rulebook import Source
from neonpress.press.flow import Strip
from neonpress.press.pen import Align
from neonpress.press.pieces import Piece
from neonpress.press.type.prose import Measure

Tone = Literal[
    "plain",
    "strong",
    "accent",
    "second",
    "strong-second",
    "muted",
    "small",
    "name",
    "italic",
    "line",
    "label",
]


class Paragraph(NamedTuple):
    text: str
    source: Source = "book"
    title: str = ""  # run in before the text
    link: str = ""  # the id of the section that says more
    caption: bool = False
    as_typed: bool = False  # the text is a user's, so nothing in it is emphasis or a mark


class List(NamedTuple):
    items: Sequence[Paragraph]
    start: int | None = None  # the first item's number; none for bullets


class Run(NamedTuple):
    text: str
    tone: Tone = "plain"


class Cell(NamedTuple):
    """A `drawing` stands before the text. It is decoration unless `alt` says what it means."""

    text: str | Sequence[Run] = ""
    drawing: Piece | None = None
    alt: str = ""
    tint: bool = False


class Column(NamedTuple):
    """Columns with no `width` share what is left. With no share either, one fits its cells."""

    title: str | Sequence[Run]
    share: float = 1
    align: Align = "left"
    source: Source = "book"
    width: float = 0
    tint: bool = False
    optional: bool = False  # left out on a narrow page


class Row(NamedTuple):
    """A row with too few cells ends in empty ones, to write in."""

    cells: Sequence[str | Sequence[Run] | Cell] = ()
    source: Source = "book"
    link: str = ""
    tint: bool = False
    joined: bool = False  # no line and no page break parts it from the next
    head: bool = False  # a further row of column heads


class Table(NamedTuple):
    """It has no head if no column has a title."""

    columns: Sequence[Column]
    rows: Sequence[Row]
    look: Literal["book", "grid", "close", "sheet", "form", "roll"] = "book"
    wide: bool = False  # it crosses all the columns of a book


class Figure(NamedTuple):
    """A drawing of any width. One that only dresses up words or a table `holds` them as well."""

    alt: str
    make: Callable[[Measure], Sequence[Strip]]
    caption: str = ""
    framed: bool = True
    wide: bool = False
    holds: Sequence["Part"] = ()

    def as_parts(self) -> list["Part"]:
        return [*self.holds, *[Paragraph(self.caption, caption=True)] * bool(self.caption)]


class Section(NamedTuple):
    """A heading, and what stands under it. With no title, it only groups its parts."""

    title: str
    parts: Sequence["Part"]
    number: str = ""
    source: Source = "book"
    id: str = ""
    lead: str = ""  # a sentence that belongs to the heading
    columns: int = 1


class Panel(NamedTuple):
    parts: Sequence["Part"]


class Beside(NamedTuple):
    """Parts side by side, which are read from left to right."""

    parts: Sequence["Part"]
    shares: Sequence[float] = ()


Part = Paragraph | List | Table | Figure | Section | Panel | Beside


def prose(text: str) -> list[Part]:
    """Blank lines part paragraphs, `- ` and `1. ` start items, and other line ends are spaces."""
    found: list[Part] = []
    for sign, group in groupby(chunks(text), lambda each: each.marker[-1:]):
        items = list(group)
        said = [Paragraph(item.text) for item in items]
        start = int(items[0].marker[:-1]) if sign == "." else None
        found += [List(said, start)] if sign else said
    return found


def chances(
    corner: str, heads: Iterable[str], rows: Iterable[tuple[str, Iterable[Fraction]]]
) -> Table:
    """Percentages under `heads`, each row after its name. Evens or better is picked out."""

    def cell(chance: Fraction) -> Cell:
        likely = chance >= Fraction(1, 2)
        return Cell([Run(percent(chance, 0, ""), "strong" if likely else "plain")], tint=likely)

    named = [Row([name, *map(cell, values)]) for name, values in rows]
    short = all(len(row.cells[0]) < 4 for row in named)
    first = Column([Run(corner, "small")], 0, "centre" if short else "left")
    return Table([first, *(Column(head, 1, "centre") for head in heads)], named, "grid")


def cells_of(row: Row, table: Table) -> list[Cell]:
    cells = [cell if isinstance(cell, Cell) else Cell(cell) for cell in row.cells]
    return cells + [Cell()] * (len(table.columns) - len(cells))


def runs_of(text: str | Sequence[Run]) -> Sequence[Run]:
    return [Run(text)] if isinstance(text, str) else text
