"""Workbooks of any make: every visible sheet that has the headings, with cells as it shows them."""

import warnings
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice

from neonpress.core.limits import Limits
from neonpress.core.problems import InputError, Location, Problem
from neonpress.core.text import quoted
from neonpress.core.tidying import UNPRINTABLE, tidy, unprintable
from neonpress.reading.formats.books.sheets import Budget, Line, Sheet
from neonpress.reading.formats.headings import (
    ROWS_TO_HEADER,
    Cell,
    Cells,
    Fit,
    headers_in,
    likeliest,
    no_header,
)
from neonpress.reading.formats.spreadsheets import Gatherer
from neonpress.reading.kinds import FileForm
from neonpress.reading.tree import Tree

# Of hidden columns: more than any real sheet has.
_SPANS = 20
_STRUCK = "Words here are struck out. Delete them, or take the line off them."
_DATE = "The spreadsheet made this a date. To keep it as typed, put an apostrophe first."


def read_workbook(
    data: bytes, name: str, wanted: str | None, limits: Limits, forms: Sequence[FileForm]
) -> Tree:
    try:
        with warnings.catch_warnings(action="ignore"):
            budget = Budget(name)
            return _gather(_sheets(data, name, limits, budget), budget, wanted, limits, forms)
    except InputError:
        raise
    # A damaged file fails in zipfile, zlib, expat, openpyxl or xlrd, with no base class in common.
    except Exception as error:
        message = (
            "This is not a workbook, or it is damaged or has a password. Save it as .xlsx or CSV."
        )
        raise InputError(Problem(message, Location(name))) from error


def _sheets(data: bytes, name: str, limits: Limits, budget: Budget) -> list[Sheet]:
    from neonpress.reading.formats.books.unpacking import unpacked

    if not data.startswith(b"PK"):
        from neonpress.reading.formats.books import xls

        return xls.sheets(data, budget)
    parts = unpacked(data, name, limits)
    if b"opendocument.spreadsheet" in parts.get("mimetype", b""):
        from neonpress.reading.formats.books import ods

        return ods.sheets(parts["content.xml"], parts.get("styles.xml"), budget)
    from neonpress.reading.formats.books import xlsx

    return xlsx.sheets(parts, budget)


def _gather(
    sheets: list[Sheet],
    budget: Budget,
    wanted: str | None,
    limits: Limits,
    forms: Sequence[FileForm],
) -> Tree:
    name, found = budget.name, []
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
        # Beside a sheet with the true headings, one headed "Name" may list anything.
        unsure = best and best.fit is Fit.WHOLLY and header.fit is Fit.USUAL_WORDS
        if sheet.hidden or unsure:
            why = "is hidden" if sheet.hidden else "has other headings"
            message = f"The sheet {quoted(sheet.title)} {why}, so it is left out."
            problems.append(Problem(message, header.first.place(name), "warning"))
        elif table:
            table.add(header, below)
    if table is None:
        raise InputError([*problems, *no_header(name, wanted, forms).problems])
    table.tree.problems += problems
    return table.finish()


def _rows(sheet: Sheet, file: str | None, budget: Budget) -> Iterator[Cells]:
    # A cell merged down over several rows, such as an owner's, belongs to each of them.
    merged: dict[int, tuple[int, Cell]] = {}
    for line in sheet.lines:
        merged = {n: held for n, held in merged.items() if held[0] >= line.number}
        budget.spend(len(merged))
        row = {
            n: replace(cell, line=line.number, row=line.number, carried=True, in_hidden_row=False)
            for n, (_, cell) in merged.items()
        }
        for number, (cell, last) in _cells(line, file).items():
            row[number] = cell
            if last > line.number:
                merged[number] = last, cell
        if row:
            yield dict(sorted(row.items()))


def _cells(line: Line, file: str | None) -> dict[int, tuple[Cell, int]]:
    cells: dict[int, tuple[Cell, int]] = {}
    for shown in line.cells:
        if not (text := tidy(shown.text).strip()):
            continue
        cell = Cell(text, line.number, shown.column, file=file, row=line.number)
        cell.number, cell.error = shown.number, shown.error
        if found := UNPRINTABLE.search(text):
            cell.error = unprintable(found[0])
        cell.in_hidden_row = line.hidden
        cell.in_hidden_column = any(shown.column in span for span in line.hidden_columns[:_SPANS])
        if shown.struck or shown.made_a_date:
            cell.error = _STRUCK if shown.struck else _DATE
        cells[shown.column - 1] = cell, shown.last_row
    return cells
