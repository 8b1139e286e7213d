"""Excel's old .xls, through xlrd."""

import re
from collections.abc import Iterator
from io import StringIO
from typing import Any

import xlrd

from neonpress.reading.formats.books.sheets import Budget, Line, Sheet, Shown
from neonpress.reading.formats.books.values import shown


def sheets(data: bytes, budget: Budget) -> list[Sheet]:
    book = xlrd.open_workbook(
        file_contents=data,
        formatting_info=True,
        on_demand=True,
        ragged_rows=True,
        logfile=StringIO(),
    )
    found = []
    for index in range(book.nsheets):
        sheet = book.sheet_by_index(index)
        budget.spend(sum(sheet.row_len(row) + 1 for row in range(sheet.nrows)))
        found.append(Sheet(sheet.name, bool(sheet.visibility), _lines(book, sheet)))
    return found


def _lines(book: Any, sheet: Any) -> Iterator[Line]:
    merged = {(top, left): bottom for top, bottom, left, _ in sheet.merged_cells}
    columns = [range(n + 1, n + 2) for n, each in sheet.colinfo_map.items() if each.hidden]
    for row in range(sheet.nrows):
        cells = []
        for column, cell in enumerate(sheet.row(row)):
            if cell.value == "":
                continue
            style = book.xf_list[cell.xf_index]
            found = _shown(book, column + 1, cell, book.format_map[style.format_key].format_str)
            runs = sheet.rich_text_runlist_map.get((row, column), ())
            fonts = (style.font_index, *(font for _, font in runs))
            found.struck = any(book.font_list[font].struck_out for font in fonts)
            found.last_row = merged.get((row, column), 0)
            cells.append(found)
        hidden = row in sheet.rowinfo_map and bool(sheet.rowinfo_map[row].hidden)
        yield Line(row + 1, cells, hidden, columns)


def _shown(book: Any, column: int, cell: Any, style: str | None) -> Shown:
    value, style = cell.value, style or "General"
    if cell.ctype == xlrd.XL_CELL_ERROR:
        value = xlrd.error_text_from_code[value]
    elif cell.ctype == xlrd.XL_CELL_BOOLEAN:
        value = bool(value)
    elif cell.ctype == xlrd.XL_CELL_DATE:
        moment = xlrd.xldate_as_datetime(value, book.datemode)
        value = moment if re.search("[dy]", style, re.IGNORECASE) else moment.time()
    return shown(column, value, style)
