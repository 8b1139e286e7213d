"""CSV and TSV: the csv module's rows, and the slips of a file that was typed by hand."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from neonpress.core.limits import LOCAL, Limits
from neonpress.core.text import quoted
from neonpress.reading.formats.headings import (
    Cell,
    Cells,
    Header,
    headers_in,
    likeliest,
    no_header,
    own_form,
)
from neonpress.reading.formats.spreadsheets import Gatherer
from neonpress.reading.kinds import FileForm
from neonpress.reading.tree import MOST_ENTRIES, Tree

_SEPARATORS = ",;\t|"
_HEAD = 100_000
_MOST_JOINS = 100
_FILE_NAME = re.compile(r".*\.\w{3,4}|data:.*")
_UNCLOSED = (
    'This " is never closed on its line, or does not end its cell. Close it or remove it. '
    'Inside "quotes", type a quote twice, as in """Ace"" Malone".'
)


def find_header(
    text: str, wanted: str | None, forms: Sequence[FileForm]
) -> tuple[Header, str] | None:
    """The headings, and the sign that parts them."""
    if len(text) > csv.field_size_limit():
        # A cell may carry a picture, and the csv module has one limit for the whole process.
        csv.field_size_limit(LOCAL.with_pictures_bytes)
    head = text[:_HEAD]
    found = [
        (header, sign)
        for sign in _SEPARATORS
        if sign in head or (sign == "," and own_form(forms))
        for header in headers_in(_rows(head.split("\n"), sign), forms)
    ]
    best = likeliest((header for header, _ in found), wanted)
    return next((each for each in found if each[0] is best), None)


def read_csv(
    text: str, name: str, wanted: str | None, limits: Limits, forms: Sequence[FileForm]
) -> Tree:
    if not (found := find_header(text, wanted, forms)):
        raise no_header(name, wanted, forms)
    header, sign = found
    lines, table = text.split("\n"), Gatherer(name, header, limits)
    # In these columns, words that start with a space and a small letter are at home.
    expected = {n for n, f in header.names().items() if f in header.needed + header.rows.lists}

    def below() -> Iterator[Cells]:
        top = header.first.line or 1
        for row in _rows(lines, sign, lines[top - 1], bonuses=not header.rows.own):
            last = row[max(row)]
            if (last.line or 1) <= top:
                continue
            if max(row) >= MOST_ENTRIES:
                message = f"Reading stops here, past the limit of {MOST_ENTRIES:,} cells in a row."
                raise table.tree.fault(last, message)
            line = lines[(last.line or 1) - 1]
            if sign in ",;" and 0 < line.count(f"{sign} ") < line.rstrip(f"{sign} ").count(sign):
                row = _rejoined(row, line, sign, max(header.cells), expected)
            yield row

    table.add(header, below())
    return table.finish()


def _rows(lines: list[str], sign: str, headings: str = "", bonuses: bool = True) -> Iterator[Cells]:
    """The rows that hold something. `headings` is that line, which shows how the file was typed."""
    # Curly quotes are syntax only where they hold the separator: Excel writes “Ace” bare.
    mark = re.escape(sign)
    holds = "" if headings.lstrip().startswith("“") else f'[^“”"{mark}]*+{mark}'
    curled = re.compile(rf'"[^"]*+"?|(?<![^{mark}]) *+“({holds}[^“”"]*+)” *+(?![^{mark}])')
    # A stray quote runs on to the next one, and takes in the rows between. They differ from prose,
    # where a space follows a comma or a semicolon, and no bonus follows that.
    in_prose = sign in ",;" and f"{sign} " not in headings
    bonus = rf"|{mark}[^{mark}\n]*\+\d" if bonuses else ""
    quote = "" if bonuses else '"”’'
    of_a_row = re.compile(rf"{mark}(?![ \n{quote}]|\d{{3}}|$){bonus}" if in_prose else mark)
    # A spreadsheet program does not show the line that names the separator.
    at, number, blank = 0, -lines[0].startswith("sep="), f"{sign} "
    spoilt = 0
    while at < len(lines):
        line, at, number = lines[at], at + 1, number + 1
        if not line.strip(blank):
            continue
        if "“" in line:
            line = curled.sub(lambda found: found[0] if found[1] is None else f'"{found[1]}"', line)
        # The lines that a stray quote took in are each read alone, or time would go by the square.
        following = range(at, len(lines) if at >= spoilt else 0)
        values, taken = _record(line, map(lines.__getitem__, following), sign)
        if not values:
            tight = re.sub(rf'" +(?={mark}|$)', '"', line)
            values, taken = _record(tight, map(lines.__getitem__, following), sign)
        sound = values and not any("\n" in each and of_a_row.search(each) for each in values)
        if not sound:
            values = next(csv.reader([line], delimiter=sign, quoting=csv.QUOTE_NONE))
            spoilt, taken = max(spoilt, at + taken), 0
        cells = enumerate(map(str.strip, values[: MOST_ENTRIES + 1]))
        row = {n: Cell(value, at, n + 1, row=number) for n, value in cells if value}
        if not sound:
            row = {n: _as_typed(cell) for n, cell in row.items() if cell.value != '""'}
        at += taken
        if row:
            yield row


def _record(line: str, following: Iterable[str], sign: str) -> tuple[list[str], int]:
    """A row's cells, or none if its quotes are amiss; and how many more lines were read for it."""
    source = (f"{each}\n" for each in chain([line], following))
    reader = csv.reader(source, delimiter=sign, skipinitialspace=True, strict=True)
    try:
        return next(reader), reader.line_num - 1
    except csv.Error:
        return [], reader.line_num - 1


def _as_typed(cell: Cell) -> Cell:
    """In a row that is not sound CSV, such as one with `"Ace" Malone`, quotes are text."""
    if whole := re.fullmatch(r'"((?:[^"]|"")++)"', cell.value):
        cell.value = whole[1].replace('""', '"')
    elif cell.value.startswith('"') and cell.value.count('"') % 2:
        cell.slip = _UNCLOSED
    return cell


def _rejoined(row: Cells, line: str, sign: str, last: int, expected: set[int]) -> Cells:
    """Among cells with no space before them, one with a space may be the end of its neighbour."""
    too_long = max(row) > last
    spaced = {each.strip() for each in line.split(sign) if each.startswith(" ")}
    joined: Cells = {}
    shift = 0
    for number, cell in row.items():
        text = cell.value
        runs_on = text[0].islower() and number not in expected and not _FILE_NAME.fullmatch(text)
        if text in spaced and number - 1 in row and (runs_on or too_long) and shift < _MOST_JOINS:
            shift += 1
            before = joined[number - shift]
            before.value = f"{before.value}{sign} {text}"
            before.slip = (
                f"The {quoted(sign)} before {quoted(text)} starts a new cell. If this is one text, "
                f"put it in quotes: {quoted(before.value, 200)}. If not, take out the space."
            )
        else:
            joined[number - shift] = cell
    return joined
