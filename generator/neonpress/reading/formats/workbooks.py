"""Workbooks of any make: every visible sheet that has the headings, with cells as it shows them."""

import warnings
from collections.abc import Iterator, Sequence
from dataclasses import replace
from heapq import heappop, heappush
from itertools import chain, islice
from typing import Any

from neonpress.core.limits import Limits
from neonpress.core.problems import InputError, Location, Problem
from neonpress.core.text import listed, quoted
from neonpress.core.tidying import UNPRINTABLE, tidy, unprintable
from neonpress.reading.formats.books.sheets import Budget, Picture, Sheet
from neonpress.reading.formats.books.unpacking import unpacked
from neonpress.reading.formats.headings import (
    ROWS_TO_HEADER,
    Cells,
    Fit,
    Header,
    headers_in,
    likeliest,
    no_header,
)
from neonpress.reading.formats.spreadsheets import Gatherer
from neonpress.reading.kinds import FileForm
from neonpress.reading.tree import Tree

_PICTURE = (
    "The picture in this row cannot be printed from the sheet. Save it beside the workbook, and "
    'type its name, such as eyes.png, in a column headed "picture".'
)


def read_workbook(
    data: bytes, name: str, wanted: str | None, limits: Limits, forms: Sequence[FileForm]
) -> Tree:
    try:
        with warnings.catch_warnings(action="ignore"):
            return _gather(data, name, wanted, limits, forms)
    except InputError:
        raise
    # A damaged file fails in zipfile, zlib, expat, openpyxl or xlrd, with no base class in common.
    except Exception as error:
        message = (
            "This is not a workbook, or it is damaged or has a password. Save it as .xlsx or CSV."
        )
        raise InputError(Problem(message, Location(name))) from error


def _sheets(data: bytes, name: str, limits: Limits, budget: Budget) -> list[Sheet]:
    if not data.startswith(b"PK"):
        from neonpress.reading.formats.books import xls

        return xls.sheets(data, budget)
    parts = unpacked(data, name, limits)
    if "content.xml" in parts:
        from neonpress.reading.formats.books import ods

        return ods.sheets(parts["content.xml"], parts.get("styles.xml"), budget)
    from neonpress.reading.formats.books import xlsx

    return xlsx.sheets(parts, budget)


def _gather(
    data: bytes, name: str, wanted: str | None, limits: Limits, forms: Sequence[FileForm]
) -> Tree:
    budget, found = Budget(name), []
    sheets = _sheets(data, name, limits, budget)
    for sheet in sheets:
        rows = _rows(sheet, f"{name}[{sheet.title}]" if len(sheets) > 1 else None, budget)
        head = list(islice(rows, ROWS_TO_HEADER))
        for header in headers_in(head, forms):
            found.append((sheet, header, chain(head[header.index + 1 :], rows)))
    best = likeliest((header for sheet, header, _ in found if not sheet.hidden), wanted)
    problems = []
    table = Gatherer(name, best, limits) if best else None
    for sheet, header, below in found:
        if best and header.form is not best.form:
            continue
        title, place = quoted(sheet.title), header.first.place(name)
        if sheet.hidden or not table:
            message = f"The sheet {title} is hidden, so it is not printed. To print it, unhide it."
            problems.append(Problem(message, place, "advice"))
        # Beside a sheet with the true headings, one headed "Name" may list anything.
        elif table.header.fit is Fit.WHOLLY and header.fit is Fit.USUAL_WORDS:
            message = (
                f"The sheet {title} may or may not list {header.rows.key}. To print it, head its "
                f"columns {listed([*map(quoted, header.rows.needed)])}. To leave it out, hide it."
            )
            problems.append(Problem(message, place))
        else:
            table.add(header, _under(header, below, sheet.pictures))
    if table is None:
        raise InputError([*problems, *no_header(name, wanted, forms).problems])
    table.tree.problems += problems
    return table.finish()


def _under(header: Header, rows: Iterator[Cells], pictures: list[Picture]) -> Iterator[Cells]:
    """The rows, with those faults that depend on the headings."""
    fields = {n: name for n, name in header.names().items() if name in header.fields}
    counts = {n for n, name in fields.items() if "integer" in header.shape.inside(name).types}
    named = {n for n, name in fields.items() if name in header.rows.pictures}
    ahead: list[Picture] = []
    for row in rows:
        # A count is read as its number, whatever its format.
        row |= {n: replace(row[n], error=None) for n in counts & row.keys() if row[n].number}
        column, first = next(iter(row.items()))
        while pictures:
            heappush(ahead, pictures.pop())
        while ahead and ahead[0].row <= (number := first.row or 0):
            picture = heappop(ahead)
            if picture.last_row >= number and named.isdisjoint(row) and _is_art(picture, header):
                row[column] = replace(first, slip=_PICTURE)
        yield row


def _is_art(picture: Picture, header: Header) -> bool:
    """A logo starts level with the headings and clear of them, or lies further off."""
    reach = 1 if picture.row > (header.first.row or 0) else 0
    near = min(header.cells) - reach <= picture.column - 1 <= max(header.cells) + reach
    return near and not {*header.rows.pictures}.isdisjoint(header.fields)


def _rows(sheet: Sheet, file: str | None, budget: Budget) -> Iterator[Cells]:
    # A cell merged down over several rows, such as an owner's, belongs to each of them.
    merged: Cells = {}
    for line in sheet.lines:
        place: dict[str, Any] = {"line": line.number, "row": line.number, "file": file}
        merged = {n: cell for n, cell in merged.items() if cell.last_row >= line.number}
        budget.spend(len(merged))
        row = {n: replace(merged[n], carried=True, in_hidden_row=False, **place) for n in merged}
        for column, cell in line.cells.items():
            if text := tidy(cell.value).strip():
                row[column - 1] = cell = replace(cell, value=text, column=column, **place)
                cell.in_hidden_row = line.hidden
                cell.in_hidden_column = column in line.hidden_columns
                if found := UNPRINTABLE.search(text):
                    cell.error = unprintable(found[0])
        merged |= {n: cell for n, cell in row.items() if cell.last_row > line.number}
        if row:
            yield dict(sorted(row.items()))
