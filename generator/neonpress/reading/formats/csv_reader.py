"""CSV and TSV. The csv module keeps no columns, and drops the quotes of `"Ace" Malone`."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from neonpress.core.limits import Limits
from neonpress.reading.formats.headings import Cell, Cells, Header, headers_in, likeliest, no_header
from neonpress.reading.formats.spreadsheets import Gatherer
from neonpress.reading.formats.yaml_quoting import in_curly_quotes
from neonpress.reading.kinds import FileForm
from neonpress.reading.tree import MOST_ENTRIES, Tree

_SEPARATORS = ",;\t|"
_HEAD = 100_000


def find_header(
    text: str, wanted: str | None, forms: Sequence[FileForm]
) -> tuple[Header, str] | None:
    """The headings, and the sign that parts them."""
    head = text[:_HEAD]
    found = [
        (header, sign)
        for sign in _SEPARATORS
        if sign in head
        for header in headers_in(_Rows(head, sign).rows, forms)
    ]
    best = likeliest((header for header, _ in found), wanted)
    return next((each for each in found if each[0] is best), None)


def read_csv(
    text: str, name: str, wanted: str | None, limits: Limits, forms: Sequence[FileForm]
) -> Tree:
    if not (found := find_header(text, wanted, forms)):
        raise no_header(name, wanted, forms)
    header, separator = found
    reader = _Rows(text, separator)
    next(islice(reader.rows, header.index, None), None)
    reader.all_curled = all(in_curly_quotes(str(cell.value)) for cell in header.cells.values())
    reader.spaced = f"{separator} " in text.split("\n", header.first.line or 1)[-2:][0]
    table = Gatherer(name, header, limits)
    reader.unclosed.clear()
    table.add(header, reader.rows, reader.width)
    if reader.too_wide:
        message = f"Reading stops here, past the limit of {MOST_ENTRIES:,} cells in a row."
        raise table.tree.fault(reader.too_wide, message)
    for cell in reader.unclosed:
        table.say(cell, 'This " is never closed. Close it, or remove it.')
    return table.finish()


class _Rows:
    def __init__(self, text: str, separator: str) -> None:
        self.separator = separator
        self.rows = self._read(text, re.escape(separator))
        # Of the last row read, empty cells included.
        self.width = 0
        self.all_curled = False
        # The file was typed with a space after each separator.
        self.spaced = False
        self.unclosed: list[Cell] = []
        # Where the reading stopped, in a row wider than any spreadsheet program writes.
        self.too_wide: Cell | None = None

    def _read(self, text: str, sign: str) -> Iterator[Cells]:
        # Curly quotes are syntax only where they hold the separator: Excel writes “Ace” bare.
        cells = re.compile(
            rf' *+(?:"((?:[^"]++|"")*+)" *|“([^“”{sign}\n]*+{sign}[^“”\n]*+)” *|([^{sign}\n]*+))'
            # Excel can end a sheet with a million empty rows, so they go in one step.
            rf"({sign}|\n(?:[ {sign}]*+\n)*+|\Z)"
        )
        row: Cells = {}
        line, line_start, number = 1, 0, 0
        # A spreadsheet program does not show the line that names the separator.
        row_number = 0 if text.startswith("sep=") else 1
        for found in cells.finditer(text):
            in_quotes, curled, bare, end = found.groups()
            value = (in_quotes.replace('""', '"') if in_quotes else curled or bare or "").strip()
            if self.all_curled and bare and in_curly_quotes(value):
                value = value[1:-1].strip()
            if number == MOST_ENTRIES:
                self.too_wide = Cell(value, line, found.start() - line_start + 1)
                return
            if value:
                row[number] = Cell(value, line, found.start() - line_start + 1, row=row_number)
                if bare and value[0] == '"' and value.count('"') % 2:
                    self.unclosed.append(row[number])
                elif in_quotes and "\n" in in_quotes:
                    row[number].warning = self._swallowed(in_quotes, line)
            number += 1
            if breaks := found[0].count("\n"):
                line, line_start = line + breaks, text.rfind("\n", 0, found.end()) + 1
            if end[:1] in ("\n", ""):
                self.width, number = number, 0
                row_number += end.count("\n")
                if row:
                    yield row
                    row = {}

    def _swallowed(self, text: str, line: int) -> str | None:
        """A stray quote runs on to the next one. In prose, a space follows a comma or semicolon."""
        sign, later = self.separator, text.partition("\n")[2]
        in_prose = later.count(f"{sign} ") if sign in ",;" and not self.spaced else 0
        if later.count(sign) == in_prose:
            return None
        last = line + text.count("\n")
        return (
            f'The " that opens this cell is not closed until line {last}, so the rows up to there '
            "are read as part of it. If they are rows of their own, close or remove the quote."
        )
