"""Rows of cells as a list of upgrades, whether they came from CSV or from a workbook."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from itertools import islice

from neonpress.core.limits import Limits
from neonpress.core.problems import InputError, Problem, Severity
from neonpress.core.text import did_you_mean, fold, listed, nearest, quoted
from neonpress.reading.checking.shapes import shape_of
from neonpress.reading.tree import Node, Tree, too_many_values

# The cells that hold something, by column from 0.
Cells = dict[int, Node]

NO_HEADER = (
    'There is no row of headings with "aspect" and "effect". '
    "For a starter, run: neonpress new upgrades -o upgrades.csv"
)
_NEEDED = ("aspect", "effect")
_ROWS_ABOVE_HEADER = 50
_MOST_COLUMNS = 200
_SPELLINGS = {"flavour": "flavor", "constraint": "constraints", "copy": "copies"}
_HEADING_FRILLS = re.compile(r"\([^()]*\)|[\"'*:#]|\btext\b|\d+$")
_EXCEL_ERROR = re.compile(r"#(?:NAME\?|NOM\?|¿NOMBRE\?|N/A|[A-Z/0]+[!?])|Err:\d{3}")
_EXCEL_ESCAPE = re.compile(r"""['’](?=[-+=@])(.*)|=(\+.*)|="(.*)\"""", re.S)
_NOTHING = ("-", "n/a", "none")


@cache
def _columns() -> tuple[str, ...]:
    upgrade = shape_of("upgrades.json").inside("upgrades").inside(0)
    scalars = (key for key in upgrade.fields if upgrade.inside(key).types & {"string", "integer"})
    return (*scalars, "constraints")


def _folded(cell: Node) -> str:
    return fold(str(cell.value)[:100])


def _column(cell: Node) -> str:
    """The field that a heading stands for, or its own plain words."""
    name = "_".join(_HEADING_FRILLS.sub("", _folded(cell)).replace("-", " ").split())
    if name not in _columns() and name.removesuffix("s") in (*_columns(), *_SPELLINGS):
        name = name.removesuffix("s")
    return _SPELLINGS.get(name, name)


def find_header(rows: Iterator[Cells]) -> Cells | None:
    """Pass over titles and notes to the headings, even if one of them is misspelt."""
    for row in islice(rows, _ROWS_ABOVE_HEADER):
        names = {_column(cell) for cell in islice(row.values(), _MOST_COLUMNS)}
        sure = names.intersection(_NEEDED)
        if len(sure) == len(_NEEDED):
            return row
        # A title such as "Effects" stands alone, and a note beside it is long.
        short = all(len(str(cell.value)) <= 20 for cell in row.values())
        if len(names) > 1 and short and (sure or all(nearest(key, names) for key in _NEEDED)):
            return row
    return None


class Gatherer:
    """Gathers upgrades into a tree, from one sheet or several."""

    def __init__(self, name: str, limits: Limits) -> None:
        self.entries: list[Node] = []
        self.limits = limits
        self.values = 0
        self.tree = Tree(name, Node({"upgrades": Node(self.entries, 1, 1)}, 1, 1))

    def add(self, header: Cells, rows: Iterable[Cells], width: int | None = None) -> None:
        """`width` is how many cells a row may have, where a stray comma could add one."""
        columns = self._read_header(header)
        headings = [_folded(cell) for cell in header.values()]
        unheaded: set[int] = set()
        for row in rows:
            first = next(iter(row.values()))
            self._count(first, len(row))
            if str(first.value).startswith("# ") and len(row.keys() & columns.keys()) <= 1:
                continue
            if len(row) == len(header) and all(
                _folded(cell) == heading
                for cell, heading in zip(row.values(), headings, strict=True)
            ):
                continue
            if width is not None and max(row) >= width:
                message = (
                    "This row has more cells than there are headings. If a text holds the sign "
                    'that parts the cells, put it in "double quotes".'
                )
                self.say(row[min(n for n in row if n >= width)], message)
                continue
            for number in sorted(row.keys() - header.keys() - unheaded):
                unheaded.add(number)
                self.say(row[number], "This column has no heading, so it is left out.", "warning")
            self._add_row(row, columns)

    def _add_row(self, row: Cells, columns: dict[int, str]) -> None:
        first = next(iter(row.values()))
        fields: dict[str, Node] = {}
        constraints: list[Node] = []
        for number, cell in row.items():
            name = columns.get(number)
            if name is None:
                continue
            text = str(cell.value)
            if _EXCEL_ERROR.fullmatch(text):
                self.say(cell, _eaten(text))
            elif escaped := _EXCEL_ESCAPE.fullmatch(text):
                cell = replace(cell, value=(text := escaped[escaped.lastindex or 0]))
            if name in ("constraints", "copies", "stress") and _folded(cell) in _NOTHING:
                continue
            if name == "constraints":
                self._count(cell, text.count(";") + text.count("\n"))
                parts = filter(None, map(str.strip, re.split("[;\n]", text)))
                constraints += (replace(cell, value=part) for part in parts)
            else:
                fields[name] = cell
        if constraints:
            fields["constraints"] = replace(constraints[0], value=constraints)
        if fields:
            self.entries.append(replace(first, value=fields, column=1))
        if len(self.entries) > self.limits.cards:
            self.say(first, f"This row is past the limit of {self.limits.cards:,} cards in a job.")
            raise InputError(self.tree.problems)

    def _count(self, cell: Node, values: int) -> None:
        self.values += values
        if self.values > self.limits.values:
            raise self.tree.fault(cell, too_many_values(self.limits))

    def _read_header(self, header: Cells) -> dict[int, str]:
        if len(header) > _MOST_COLUMNS:
            message = f"This row has more headings than the limit of {_MOST_COLUMNS}."
            raise InputError(Problem(message, self.tree.place(next(iter(header.values())))))
        names = {number: _column(cell) for number, cell in header.items()}
        columns: dict[int, str] = {}
        lacking = [key for key in _NEEDED if key not in names.values()]
        for number, name in names.items():
            cell = header[number]
            if name not in _columns():
                start = f"There is no column {quoted(str(cell.value))}"
                if meant := nearest(name, lacking):
                    lacking.remove(meant)
                    columns[number] = meant
                    self.say(cell, f"{start}. Did you mean {quoted(meant)}?")
                else:
                    near = did_you_mean(name, _columns())
                    self.say(cell, f"{start}, so it is left out.{near}", "warning")
            elif name in columns.values() and name != "constraints":
                one = next(n for n in columns if columns[n] == name) + 1
                self.say(cell, f"Columns {one} and {number + 1} are both {quoted(name)}. Keep one.")
            else:
                columns[number] = name
        if lacking:
            missing = listed([quoted(key) for key in lacking])
            self.say(next(iter(header.values())), f"No column is headed {missing}. Rename one.")
            raise InputError(self.tree.problems)
        return columns

    def finish(self, header: Cells) -> Tree:
        if not self.entries:
            if all(problem.severity != "error" for problem in self.tree.problems):
                message = "There are no upgrades under these headings. Add a row for each."
                self.say(next(iter(header.values())), message)
            raise InputError(self.tree.problems)
        return self.tree

    def say(self, cell: Node, message: str, severity: Severity = "error") -> None:
        self.tree.say(cell, message, severity)


def _eaten(error: str) -> str:
    if not error.endswith(("?", "ERROR!")) and not error.startswith("Err:"):
        return f"This cell's formula gave {error}. Mend the formula, or type the value."
    return (
        f"Excel took this cell for a formula and left only {error}. "
        "Type it again with an apostrophe first, as in '+2 Stealth"
    )
