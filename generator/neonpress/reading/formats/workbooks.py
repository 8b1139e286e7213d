"""Excel workbooks: every visible sheet that has the headings, with cells as they were typed."""

import datetime
import re
import warnings
from collections.abc import Iterator
from functools import cached_property
from io import BytesIO
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.utils.cell import column_index_from_string

from neonpress.core.limits import Limits
from neonpress.core.problems import InputError, Location, Problem
from neonpress.core.text import quoted
from neonpress.core.tidying import UNPRINTABLE, tidy, unprintable
from neonpress.reading.formats.spreadsheets import NO_HEADER, Cells, Gatherer, find_header
from neonpress.reading.formats.unpacking import unpacked
from neonpress.reading.tree import Node, Tree

# A few bytes can name a cell a million rows down, and the gap is walked cell by cell.
MOST_CELLS = 3_000_000
_MERGED = re.compile(rb'mergeCell ref="([A-Z]{1,3})(\d{1,7}):[A-Z]{1,3}(\d{1,7})"')
_TYPED_EFFECT = re.compile(r"=\+?\d+ +[^\W\d]|=\+[^\W\d]+ ")
_ESCAPED = re.compile(r"_x(000[9AD])_")


def read_workbook(data: bytes, name: str, limits: Limits) -> Tree:
    try:
        with warnings.catch_warnings(action="ignore"):
            return _Workbook(unpacked(data, name, limits), Gatherer(name, limits)).read()
    except InputError:
        raise
    # A damaged archive fails in zipfile, zlib, expat or openpyxl, with no base class in common.
    except Exception as error:
        message = "This is not an Excel workbook, or it is damaged. Save it as .xlsx or CSV."
        raise InputError(Problem(message, Location(name))) from error


class _Workbook:
    def __init__(self, data: bytes, table: Gatherer) -> None:
        self.data = data
        self.archive = ZipFile(BytesIO(data))
        self.table = table
        self.sheets: list[Any] = self._open(data_only=False)
        self.cells_walked = 0
        self._results: dict[str, dict[tuple[int, int], Any]] = {}

    def _open(self, data_only: bool) -> list[Any]:
        book = load_workbook(
            BytesIO(self.data), read_only=True, data_only=data_only, keep_links=False
        )
        return list(book.worksheets)

    @cached_property
    def computed(self) -> dict[str, Any]:
        """The same sheets with each formula's last result in its place."""
        return {sheet.title: sheet for sheet in self._open(data_only=True)}

    def read(self) -> Tree:
        first = None
        for sheet in self.sheets:
            rows = self._rows(sheet)
            before = len(self.table.tree.problems)
            header = find_header(rows)
            del self.table.tree.problems[before:]  # titles and other sheets are not ours to judge
            if header and sheet.sheet_state != "visible":
                message = f"The sheet {quoted(sheet.title)} is hidden, so it is left out."
                self.table.say(next(iter(header.values())), message, "warning")
            elif header:
                first = first or header
                self.table.add(header, rows)
        if first is None:
            place = Location(self.table.tree.name, 1, 1)
            raise InputError([*self.table.tree.problems, Problem(NO_HEADER, place)])
        return self.table.finish(first)

    def _walk(self, sheet: Any) -> Iterator[list[Any]]:
        sheet.reset_dimensions()  # some programs state them wrongly
        for cells in sheet.iter_rows():
            self.cells_walked += len(cells) + 1
            if self.cells_walked > MOST_CELLS:
                message = (
                    f"This workbook spans more than the limit of {MOST_CELLS:,} cells. "
                    "Copy the upgrades to a new one."
                )
                raise InputError(Problem(message, Location(self.table.tree.name)))
            if filled := [cell for cell in cells if cell.value is not None]:
                yield filled

    def _rows(self, sheet: Any) -> Iterator[Cells]:
        title = sheet.title if len(self.sheets) > 1 else None
        # A cell merged down over several rows, such as an owner's, belongs to each of them.
        merged = {
            (int(top), column_index_from_string(column.decode())): int(bottom)
            for column, top, bottom in _MERGED.findall(self.archive.read(sheet._worksheet_path))
        }
        carried: dict[int, tuple[int, Node]] = {}
        for cells in self._walk(sheet):
            line = cells[0].row
            carried = {n: held for n, held in carried.items() if held[0] >= line}
            self.cells_walked += len(carried)
            row = {n: node for n, (_, node) in carried.items()}
            for cell in cells:
                node = Node(None, line, cell.column, sheet=title)
                if text := self._text(cell, node, sheet.title):
                    node.value, row[cell.column - 1] = text, node
                    if (line, cell.column) in merged:
                        carried[cell.column - 1] = merged[line, cell.column], node
            if row:
                yield dict(sorted(row.items()))

    def _text(self, cell: Any, node: Node, title: str) -> str:
        value = cell.value
        if cell.data_type == "f":
            formula = str(getattr(value, "text", value))
            if _TYPED_EFFECT.match(formula):
                value = "+" + formula.lstrip("=+")
            elif (value := self._result(title, cell)) is None:
                message = "This formula has no result yet. Open the workbook and save it again."
                self.table.say(node, message)
                return ""
        if isinstance(value, datetime.date) and not cell.number_format.lower().startswith("yyyy"):
            message = "Excel made this a date. To keep it as typed, put an apostrophe first."
            self.table.say(node, message, "warning")
        text = _as_typed(value, cell.number_format)
        text = tidy(_ESCAPED.sub(lambda found: chr(int(found[1], 16)), text)).strip()
        if found := UNPRINTABLE.search(text):
            self.table.say(node, unprintable(found[0]))
        return text

    def _result(self, title: str, cell: Any) -> Any:
        if title not in self._results:
            cells = (each for row in self._walk(self.computed[title]) for each in row)
            self._results[title] = {(each.row, each.column): each.value for each in cells}
        return self._results[title].get((cell.row, cell.column))


def _as_typed(value: Any, style: str) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        if style.endswith("%"):
            return f"{value * 100:.12g}%"
        return f"{value:.15g}".zfill(len(style) if set(style) == {"0"} else 0)
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ", "minutes").removesuffix(" 00:00")
    if isinstance(value, datetime.time):
        return f"{value.hour}:{value:%M:%S}".removesuffix(":00")
    if isinstance(value, datetime.timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}".removesuffix(":00")
    return str(value)
