"""CSV and TSV. The csv module keeps no columns, and drops the quotes of `"Ace" Malone`."""

import re
from collections.abc import Iterator

from neonpress.core.limits import Limits
from neonpress.core.problems import InputError, Location, Problem
from neonpress.reading.formats.spreadsheets import NO_HEADER, Cells, Gatherer, find_header
from neonpress.reading.formats.yaml_quoting import in_curly_quotes
from neonpress.reading.tree import MOST_ENTRIES, Node, Tree

_SEPARATORS = ",;\t|"
_HEAD = 100_000


def read_csv(text: str, name: str, limits: Limits) -> Tree:
    headers = {sign: find_header(_Rows(text[:_HEAD], sign).rows) or {} for sign in _SEPARATORS}
    separator = max(headers, key=lambda sign: len(headers[sign]))
    reader = _Rows(text, separator)
    header = find_header(reader.rows)
    if header is None:
        raise InputError(Problem(NO_HEADER, Location(name, 1, 1)))
    reader.all_curled = all(in_curly_quotes(str(cell.value)) for cell in header.values())
    table = Gatherer(name, limits)
    reader.unclosed.clear()
    table.add(header, reader.rows, reader.width)
    if reader.too_wide:
        message = f"Reading stops here, past the limit of {MOST_ENTRIES:,} cells in a row."
        raise table.tree.fault(reader.too_wide, message)
    for cell in reader.unclosed:
        table.say(cell, 'This " is never closed. Close it, or remove it.')
    return table.finish(header)


class _Rows:
    def __init__(self, text: str, separator: str) -> None:
        self.rows = self._read(text, re.escape(separator))
        # Of the last row read, empty cells included.
        self.width = 0
        self.all_curled = False
        self.unclosed: list[Node] = []
        # Where the reading stopped, in a row wider than any spreadsheet program writes.
        self.too_wide: Node | None = None

    def _read(self, text: str, sign: str) -> Iterator[Cells]:
        # Curly quotes are syntax only where they hold the separator: Excel writes “Ace” bare.
        cells = re.compile(
            rf' *+(?:"((?:[^"]++|"")*+)" *|“([^“”{sign}\n]*+{sign}[^“”\n]*+)” *|([^{sign}\n]*+))'
            # Excel can end a sheet with a million empty rows, so they go in one step.
            rf"({sign}|\n(?:[ {sign}]*+\n)*+|\Z)"
        )
        row: Cells = {}
        line, line_start, number = 1, 0, 0
        for found in cells.finditer(text):
            in_quotes, curled, bare, end = found.groups()
            value = (in_quotes.replace('""', '"') if in_quotes else curled or bare or "").strip()
            if self.all_curled and bare and in_curly_quotes(value):
                value = value[1:-1].strip()
            if number == MOST_ENTRIES:
                self.too_wide = Node(value, line, found.start() - line_start + 1)
                return
            if value:
                row[number] = Node(value, line, found.start() - line_start + 1)
                if bare and value[0] == '"' and value.count('"') % 2:
                    self.unclosed.append(row[number])
            number += 1
            if breaks := found[0].count("\n"):
                line, line_start = line + breaks, text.rfind("\n", 0, found.end()) + 1
            if end[:1] in ("\n", ""):
                self.width, number = number, 0
                if row:
                    yield row
                    row = {}
