"""Rows of cells as a list of entries, whether they came from CSV or from a workbook."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from neonpress.core.limits import Limits
from neonpress.core.problems import InputError, Severity
from neonpress.core.text import did_you_mean, listed, nearest, quoted
from neonpress.reading.checking.shapes import Shape, typed
from neonpress.reading.formats.headings import MOST_COLUMNS, Cell, Cells, Fit, Header, folded
from neonpress.reading.tree import Node, Tree, most_entries, too_many_values

_EXCEL_ERROR = re.compile(r"#(?:NAME\?|NOM\?|¿NOMBRE\?|N/A|[A-Z/0]+[!?])|Err:\d{3}")
_EXCEL_ESCAPE = re.compile(r"""['’](?=[-+=@])(.*)|=(\+.*)|="(.*)\"""", re.S)
_HIDDEN = "This {} is hidden, but it counts. To leave it out, delete it."
_NOTHING = ("-", "n/a", "none")
_TOTAL = re.compile(
    r"(?:(?:grand |sub-? ?)?totals?(?: of)?(?: cards| copies| stress)?|sum|summe|gesamt) ?[:=]?"
)
_FIGURE = re.compile(r"[-\d.,]+(?: cards| copies)?")


@dataclass(frozen=True, slots=True)
class _Column:
    field: str
    shape: Shape
    # Its heading is only a usual word for the field, so it may hold something else.
    guessed: bool = False


class Gatherer:
    """Gathers entries into a tree, from one sheet or several."""

    def __init__(self, name: str, header: Header, limits: Limits) -> None:
        self.header = header
        self.rows = header.rows
        self.entries: list[Node] = []
        self.limits = limits
        self.values = 0
        self.tree = Tree(name, Node({self.rows.key: Node(self.entries, 1, 1)}, 1, 1))

    def add(self, header: Header, rows: Iterable[Cells], width: int | None = None) -> None:
        """`width` is how many cells a row may have, where a stray comma could add one."""
        columns = self._read_header(header)
        numbers = {column.field: number for number, column in columns.items()}
        needed = [numbers[field] for field in self.rows.needed]
        headings = [folded(cell) for cell in header.cells.values()]
        unheaded: set[int] = set()
        for row in rows:
            first = next(iter(row.values()))
            self._count(first, len(row))
            if str(first.value).startswith("# ") and len(row.keys() & columns.keys()) <= 1:
                continue
            if len(row) == len(headings) and all(
                folded(cell) == heading
                for cell, heading in zip(row.values(), headings, strict=True)
            ):
                continue
            if _is_total(row, needed, columns):
                self.say(first, "This row looks like a total, so it is left out.", "warning")
                continue
            title = str(row[needed[0]].value)[:200] if needed[0] in row else None
            for cell in row.values():
                cell.title = title
            if any(cell.in_hidden_row for cell in row.values()):
                self.say(first, _HIDDEN.format("row"), "warning")
            if width is not None and max(row) >= width:
                message = (
                    "This row has more cells than there are headings. If a text holds the sign "
                    'that parts the cells, put it in "double quotes".'
                )
                self.say(row[min(n for n in row if n >= width)], message)
            else:
                for number in sorted(row.keys() - header.cells.keys() - unheaded):
                    unheaded.add(number)
                    message = "This column has no heading, so it is left out."
                    self.say(row[number], message, "warning")
            if not self._continues(row, needed, columns):
                self._add_row(row, columns)

    def _add_row(self, row: Cells, columns: dict[int, _Column]) -> None:
        first = next(iter(row.values()))
        fields: dict[str, Node] = {}
        self._fill(fields, row, columns)
        if fields:
            self.entries.append(replace(first, value=fields, column=1))
        most, what = most_entries(self.rows.key, self.limits)
        if len(self.entries) > most:
            raise self.tree.fault(first, f"This row is past the limit of {most:,} {what}.")

    def _continues(self, row: Cells, needed: list[int], columns: dict[int, _Column]) -> bool:
        """Where what makes an entry is merged down, the rows below add to it, unless they clash."""
        makers = [row[number] for number in needed if number in row]
        if not (self.entries and makers and all(cell.carried for cell in makers)):
            return False
        fields = self.entries[-1].fields
        own = {n: cell for n, cell in row.items() if n in columns and not cell.carried}
        for number, cell in own.items():
            field = columns[number].field
            if field in fields.keys() - self.rows.lists and fields[field].value != cell.value:
                return False
        self._fill(fields, own, columns)
        return True

    def _fill(self, fields: dict[str, Node], row: Cells, columns: dict[int, _Column]) -> None:
        for number, cell in row.items():
            if number not in columns or not (text := self._text(cell, columns[number])):
                continue
            field = columns[number].field
            if field in self.rows.lists:
                self._count(cell, text.count(";") + text.count("\n"))
                parts = filter(None, map(str.strip, re.split("[;\n]", text)))
                items = fields.setdefault(field, replace(cell, value=[])).value
                assert isinstance(items, list)
                items += (replace(cell, value=part) for part in parts)
            else:
                fields[field] = cell if text is cell.value else replace(cell, value=text)

    def _text(self, cell: Cell, column: _Column) -> str:
        text, counts = str(cell.value), "integer" in column.shape.types
        if counts and cell.number:
            text = cell.number
        if cell.warning and not cell.carried:
            self.say(cell, cell.warning, "warning")
        if escaped := _EXCEL_ESCAPE.fullmatch(text):
            text = escaped[escaped.lastindex or 0]
        if (counts or column.field in self.rows.lists) and folded(cell) in _NOTHING:
            return ""
        error = cell.error or (_EXCEL_ERROR.fullmatch(text) and _eaten(text))
        if column.guessed and (error or not _suits(text, column.shape)):
            message = f"{quoted(text)} will not do as {quoted(column.field)}, so it is left out."
            self.say(cell, message, "warning")
            return ""
        if error:
            self.say(cell, error)
        return text

    def _count(self, cell: Node, values: int) -> None:
        self.values += values
        if self.values > self.limits.values:
            raise self.tree.fault(cell, too_many_values(self.limits))

    def _read_header(self, header: Header) -> dict[int, _Column]:
        if len(header.cells) > MOST_COLUMNS:
            message = f"This row has more headings than the limit of {MOST_COLUMNS}."
            raise self.tree.fault(header.first, message)
        borrowed = header.borrowed()
        if header.fit is Fit.WHOLLY:
            borrowed = self._beside_our_own(header, borrowed)
        names = header.words() | borrowed
        taken: dict[int, str] = {}
        lacking = [key for key in self.rows.needed if key not in names.values()]
        for number, name in names.items():
            cell = header.cells[number]
            if name not in header.fields:
                start = f"There is no column {quoted(str(cell.value))}"
                if meant := nearest(name, lacking):
                    lacking.remove(meant)
                    taken[number] = meant
                    self.say(cell, f"{start}. Did you mean {quoted(meant)}?")
                else:
                    near = did_you_mean(name, header.fields)
                    if usual := header.borrowed().get(number):
                        near = f" To have it read, head it {quoted(usual)}."
                    self.say(cell, f"{start}, so it is left out.{near}", "warning")
            elif name in taken.values() and name not in self.rows.lists:
                one = next(n for n in taken if taken[n] == name) + 1
                self.say(cell, f"Columns {one} and {number + 1} are both {quoted(name)}. Keep one.")
            else:
                taken[number] = name
                if cell.in_hidden_column:
                    self.say(cell, _HIDDEN.format("column"), "warning")
        if lacking:
            missing = listed([quoted(key) for key in lacking])
            raise self.tree.fault(header.first, f"No column is headed {missing}. Rename one.")
        sure = (*self.rows.needed, *self.rows.lists)
        guessed = {name for name in borrowed.values() if name not in sure} | {*self.rows.loose}
        return {
            number: _Column(name, header.shape.inside(name), name in guessed)
            for number, name in taken.items()
        }

    def _beside_our_own(self, header: Header, borrowed: dict[int, str]) -> dict[int, str]:
        """Whoever uses our headings may mean something else by a Limit or an Amount."""
        for number, name in borrowed.items():
            if "integer" in header.shape.inside(name).types:
                message = f"This column is read as {quoted(name)}. If it is not that, rename it."
                self.say(header.cells[number], message, "warning")
        return {number: name for number, name in borrowed.items() if name not in self.rows.lists}

    def finish(self) -> Tree:
        if not self.entries:
            if not self.tree.errors:
                message = f"There are no {self.rows.key} under these headings. Add a row for each."
                self.say(self.header.first, message)
            raise InputError(self.tree.problems)
        return self.rows.finish(self.tree) if self.rows.finish else self.tree

    def say(self, cell: Node, message: str, severity: Severity = "error") -> None:
        self.tree.say(cell, message, severity)


def _is_total(row: Cells, needed: list[int], columns: dict[int, _Column]) -> bool:
    """Figures, with a word such as Total or with nothing of what makes an entry."""
    worded = (n for n, cell in row.items() if not _FIGURE.fullmatch(cell.number or folded(cell)))
    if (label := next(worded, None)) is None:
        return row.keys().isdisjoint(needed) and not row.keys().isdisjoint(columns)
    return _TOTAL.fullmatch(folded(row[label])) is not None and next(worded, None) is None


def _suits(text: str, shape: Shape) -> bool:
    value = typed(Node(text, None, None), shape, Tree(""))
    if isinstance(value, str):
        return "string" in shape.types and len(value) <= (shape.note("maxLength") or len(value))
    return bool((shape.note("minimum") or 0) <= value <= (shape.note("maximum") or value))


def _eaten(error: str) -> str:
    if not error.endswith(("?", "ERROR!")) and not error.startswith("Err:"):
        return f"This cell's formula gave {error}. Mend the formula, or type the value."
    return (
        f"Excel took this cell for a formula and left only {error}. "
        "Type it again with an apostrophe first, as in '+2 Stealth"
    )
