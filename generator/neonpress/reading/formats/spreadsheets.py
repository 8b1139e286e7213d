"""Rows of cells as a list of entries, whether they came from CSV or from a workbook."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import cast

from neonpress.core.limits import Limits
from neonpress.core.problems import InputError
from neonpress.core.text import listed, nearest, quoted
from neonpress.reading.checking.shapes import Shape, typed
from neonpress.reading.formats.headings import MOST_COLUMNS, Cell, Cells, Entry, Header, folded
from neonpress.reading.tree import Node, Tree, most_entries, too_many_values

_EXCEL_ERROR = re.compile(r"#(?:NAME\?|NOM\?|¿NOMBRE\?|N/A|[A-Z/0]+[!?])|Err:\d{3}")
_EXCEL_ESCAPE = re.compile(r"""['’](?=[-+=@])(.*)|=(\+.*)|="(.*)\"""", re.S)
_HIDDEN = "This {} is hidden. Show it to have it printed, or delete it."
_MAY_BE_TOTAL = "This row may be a total, or a card. Delete it, or give the card more words."
_TOTAL = re.compile(
    r"(?:(?:grand |sub-? ?)?totals?(?: of)?(?: cards| copies| stress)?|sum|summe|gesamt) ?[:=]?"
)
_FIGURE = re.compile(r"[-\d.,]+(?: cards| copies)?")


# The field of each column that is read, by its number from 0.
_Columns = dict[int, str]


class Gatherer:
    """Gathers entries into a tree, from one sheet or several."""

    def __init__(self, name: str, header: Header, limits: Limits) -> None:
        self.header = header
        self.rows = header.rows
        self.shape = header.shape
        self.entries: list[Node] = []
        self.limits = limits
        self.values = 0
        self.tree = Tree(name, Node({self.rows.key: Node(self.entries, 1, 1)}, 1, 1))

    def add(self, header: Header, rows: Iterable[Cells]) -> None:
        columns, spare = self._read_header(header)
        numbers = {field: number for number, field in columns.items()}
        needed = [numbers[field] for field in header.needed]
        headings = [folded(cell) for cell in header.cells.values()]
        unread: set[int] = set()
        for row in rows:
            first = next(iter(row.values()))
            self._count(first, len(row))
            if first.value.startswith("# ") and len(row.keys() & columns.keys()) <= 1:
                continue
            if len(row) == len(headings) and [*map(folded, row.values())] == headings:
                continue
            if _is_total(row, needed, columns):
                if not self.rows.own:
                    continue
                # A user's own card may be called Sum, and hold nothing but figures.
                if needed[0] in row and len(row) > 1:
                    self.tree.say(row[needed[0]], _MAY_BE_TOTAL)
            title = row[needed[0]].value[:200] if needed[0] in row else None
            for cell in row.values():
                cell.title = title
            row = _with_strays(row, header, max(needed))
            unread |= row.keys() & spare.keys()
            if not self._continues(row, needed, columns):
                self._add_row(row, columns, spare, header.needed[0])
            if not self._is_off(row.get(numbers.get(self.rows.switch, -1))):
                self._check(row, columns)
        self._name_unread(header, {number: spare[number] for number in sorted(unread)})

    def _add_row(self, row: Cells, columns: _Columns, spare: dict[int, str], title: str) -> None:
        first = next(iter(row.values()))
        fields: dict[str, Node] = {}
        self._fill(fields, row, columns)
        if fields:
            if self.rows.own:  # the first field names a row, even if its cell is empty
                fields = {title: Node("", first.line, 1, file=first.file)} | fields
            entry = Entry(fields, first.line, 1, file=first.file, row=first.row, title=first.title)
            entry.spare = {spare[number]: row[number] for number in row.keys() & spare.keys()}
            self.entries.append(entry)
        most, what = most_entries(self.rows.key, self.limits)
        if len(self.entries) > most:
            raise self.tree.fault(first, f"This row is past the limit of {most:,} {what}.")

    def _continues(self, row: Cells, needed: list[int], columns: _Columns) -> bool:
        """Where what makes an entry is merged down, the rows below add to it, unless they clash."""
        makers = [row[number] for number in needed if number in row]
        if not (self.entries and makers and all(cell.carried for cell in makers)):
            return False
        fields = self.entries[-1].fields
        own = {n: cell for n, cell in row.items() if n in columns and not cell.carried}
        for number, cell in own.items():
            field = columns[number]
            if field in fields.keys() - self.rows.lists and fields[field].value != cell.value:
                return False
        self._fill(fields, own, columns)
        return True

    def _fill(self, fields: dict[str, Node], row: Cells, columns: _Columns) -> None:
        for number, cell in row.items():
            field = columns.get(number)
            if not (field and (text := _text(cell, self.shape.inside(field)))):
                continue
            if field in self.rows.lists:
                self._count(cell, text.count(";") + text.count("\n"))
                parts = filter(None, map(str.strip, re.split("[;\n]", text)))
                items = fields.setdefault(field, replace(cast(Node, cell), value=[])).value
                assert isinstance(items, list)
                items += (replace(cell, value=part) for part in parts)
            else:
                fields[field] = cell if text is cell.value else replace(cell, value=text)

    def _is_off(self, cell: Cell | None) -> bool:
        """Nothing of such a row is printed, so it may be hidden, struck out or unfinished."""
        if cell is None or cell.in_hidden_column or cell.error:
            return False
        shape = self.shape.inside(self.rows.switch)
        return bool(typed(Node(_text(cell, shape)), shape, self.tree) == 0)

    def _check(self, row: Cells, columns: _Columns) -> None:
        read = {number: cell for number, cell in row.items() if number in columns}
        if hidden := [cell for cell in read.values() if cell.in_hidden_row]:
            self.tree.say(hidden[0], _HIDDEN.format("row"))
        for cell in row.values():
            if cell.slip:
                self.tree.say(cell, cell.slip)
        for number, cell in read.items():
            if cell.in_hidden_column and not self.shape.inside(columns[number]).computed:
                self.tree.say(cell, _HIDDEN.format("column"))
            elif cell.error or _EXCEL_ERROR.fullmatch(cell.value):
                self.tree.say(cell, cell.error or _eaten(cell.value))

    def _name_unread(self, header: Header, spare: dict[int, str]) -> None:
        passed = []
        for number, word in spare.items():
            cell = header.cells[number]
            if objection := header.objection(cell, word):
                self.tree.say(cell, f'{objection} To keep it off the paper, head it "notes".')
            else:
                passed.append(cell)
        if passed:
            names = listed([quoted(cell.value) for cell in passed])
            start = f"The columns {names} are" if passed[1:] else f"The column {names} is"
            self.tree.say(passed[0], f"{start} not printed.", "advice")

    def _count(self, cell: Node, values: int) -> None:
        self.values += values
        if self.values > self.limits.values:
            raise self.tree.fault(cell, too_many_values(self.limits))

    def _read_header(self, header: Header) -> tuple[_Columns, dict[int, str]]:
        """The columns that are read, and the words that head the others."""
        if len(header.cells) > MOST_COLUMNS:
            message = f"This row has more headings than the limit of {MOST_COLUMNS}."
            raise self.tree.fault(header.first, message)
        names = header.names()
        taken: _Columns = {}
        lacking = [key for key in header.needed if key not in names.values()]
        for number, name in names.items():
            cell = header.cells[number]
            if name not in header.fields:
                if meant := nearest(name, lacking):
                    lacking.remove(meant)
                    taken[number] = meant
                    start = f"There is no column {quoted(cell.value)}."
                    self.tree.say(cell, f"{start} Did you mean {quoted(meant)}?")
            elif name in taken.values() and name not in self.rows.lists:
                one = next(n for n in taken if taken[n] == name) + 1
                self.tree.say(
                    cell, f"Columns {one} and {number + 1} are both {quoted(name)}. Keep one."
                )
            else:
                taken[number] = name
        if lacking:
            missing = listed([quoted(key) for key in lacking])
            raise self.tree.fault(header.first, f"No column is headed {missing}. Rename one.")
        others = names.keys() - taken.keys()
        return taken, {n: names[n] for n in others if names[n] not in header.fields}

    def finish(self) -> Tree:
        if not self.entries:
            if not self.tree.errors:
                message = f"There are no {self.rows.key} under these headings. Add a row for each."
                self.tree.say(self.header.first, message)
            raise InputError(self.tree.problems)
        return self.rows.finish(self.tree) if self.rows.finish else self.tree


def _with_strays(row: Cells, header: Header, into: int) -> Cells:
    """Text under no heading is a slip. It joins column `into`, so that a skipped row keeps it."""
    start, end = min(header.cells), max(header.cells)
    strays = [
        number
        for number, cell in row.items()
        if number not in header.cells and not cell.in_hidden_column
        # Rows are often numbered down the margin.
        if not (number < start and cell.value.rstrip(".").isdigit())
    ]
    if not strays:
        return row
    stray = row[strays[0]]
    message = (
        f"{quoted(stray.value)} is under no heading. Give its column one, such as "
        '"notes". In CSV, put a text that holds a comma in "double quotes".'
    )
    # After a comma too many, no cell is sure to be under its own heading.
    moved = {into, *strays, *(n for n in row if n > into and strays[-1] > end)}
    parts = [row[n] for n in sorted(moved, key=lambda n: (n != into, n)) if n in row]
    slip = next((cell.slip for cell in parts if cell.slip), message)
    whole = replace(stray, value=", ".join(cell.value for cell in parts), slip=slip)
    return {n: cell for n, cell in row.items() if n not in moved} | {into: whole}


def _text(cell: Cell, shape: Shape) -> str:
    text = (cell.number if "integer" in shape.types else None) or cell.value
    # A dash is a blank. Where 0 is the least, "none" is that, and "n/a" could be either.
    blanks = ("-",) if shape.note("minimum") == 0 else ("-", "n/a", "none")
    if "string" not in shape.types and folded(cell) in blanks:
        return ""
    escaped = _EXCEL_ESCAPE.fullmatch(text)
    return escaped[escaped.lastindex or 0] if escaped else text


def _is_total(row: Cells, needed: list[int], columns: _Columns) -> bool:
    """Figures, with a word such as Total or with nothing of what makes an entry."""
    worded = (n for n, cell in row.items() if not _FIGURE.fullmatch(cell.number or folded(cell)))
    if (label := next(worded, None)) is None:
        return row.keys().isdisjoint(needed) and not row.keys().isdisjoint(columns)
    return _TOTAL.fullmatch(folded(row[label])) is not None and next(worded, None) is None


def _eaten(error: str) -> str:
    if not error.endswith(("?", "ERROR!")) and not error.startswith("Err:"):
        return f"This cell's formula gave {error}. Mend the formula, or type the value."
    return (
        f"Excel took this cell for a formula and left only {error}. "
        "Type it again with an apostrophe first, as in '+2 Stealth"
    )
