"""What the reader of any make of workbook hands on. Rows and columns count from 1."""

from collections.abc import Container, Iterator
from dataclasses import dataclass

from neonpress.core.problems import InputError, Location, Problem
from neonpress.reading.formats.headings import Cell

# A few bytes can name a cell a million rows down, and the gap is walked cell by cell.
MOST_CELLS = 3_000_000


@dataclass(frozen=True, slots=True)
class Line:
    number: int
    cells: dict[int, Cell]
    hidden: bool
    hidden_columns: Container[int]


@dataclass(frozen=True, slots=True, order=True)
class Picture:
    """The cells that it lies in or over, by its left edge."""

    row: int
    last_row: int
    column: int


@dataclass(frozen=True, slots=True)
class Sheet:
    title: str
    hidden: bool
    lines: Iterator[Line]
    # Those in a line's cells are added as it is read.
    pictures: list[Picture]


@dataclass(slots=True)
class Budget:
    """The cells of a workbook that have been walked, the empty ones too."""

    name: str
    cells: int = 0

    def spend(self, cells: int) -> None:
        self.cells += cells
        if self.cells > MOST_CELLS:
            message = (
                f"This workbook spans more than the limit of {MOST_CELLS:,} cells. "
                "Copy its rows to a new one."
            )
            raise InputError(Problem(message, Location(self.name)))
