"""Excel's old .xls, through xlrd."""

import datetime
import re
import struct
from collections import defaultdict
from collections.abc import Iterator
from io import StringIO
from itertools import pairwise
from typing import Any

import xlrd
from xlrd.compdoc import CompDoc

from neonpress.reading.formats.books.sheets import Budget, Line, Picture, Sheet
from neonpress.reading.formats.books.values import Run, lettered, shown

# The records of [MS-XLS] that place a picture: BOF, MsoDrawing, Continue and Obj.
_START, _DRAWING, _MORE, _OBJECT = 0x809, 0xEC, 0x3C, 0x5D
_WORKSHEET, _PICTURE = b"\x10\0", b"\x08\0"
_ANCHOR = re.compile(rb"\x10\xf0\x12\0\0\0(.{18})", re.DOTALL)


def sheets(data: bytes, budget: Budget) -> list[Sheet]:
    book = xlrd.open_workbook(
        file_contents=data,
        formatting_info=True,
        on_demand=True,
        ragged_rows=True,
        logfile=StringIO(),
    )
    found, pictures = [], _pictures(data)
    for index in range(book.nsheets):
        sheet = book.sheet_by_index(index)
        budget.spend(sum(sheet.row_len(row) + 1 for row in range(sheet.nrows)))
        lines = _lines(book, sheet)
        found.append(Sheet(sheet.name, bool(sheet.visibility), lines, pictures[index]))
    return found


def _pictures(data: bytes) -> dict[int, list[Picture]]:
    """By the sheet's index. xlrd passes over drawings."""
    stream, at, length = CompDoc(data, logfile=StringIO()).locate_named_stream("Workbook")
    found, index, anchor, end = defaultdict(list), -1, None, at + length
    while at + 4 <= end:
        kind, size = struct.unpack_from("<HH", stream, at)
        record = stream[at + 4 : (at := at + 4 + size)]
        if kind == _START and record[2:4] == _WORKSHEET:
            index += 1
        elif kind in (_DRAWING, _MORE):
            anchor = _ANCHOR.search(record) or anchor
        elif kind == _OBJECT and record[4:6] == _PICTURE and anchor:
            _, left, _, top, _, _, _, bottom, beyond = struct.unpack("<9H", anchor[1])
            found[index].append(Picture(top + 1, max(top + 1, bottom + (beyond > 0)), left + 1))
    return found


def _lines(book: Any, sheet: Any) -> Iterator[Line]:
    merged = {(top, left): bottom for top, bottom, left, _ in sheet.merged_cells}
    columns = {n + 1 for n, each in sheet.colinfo_map.items() if each.hidden}
    for row in range(sheet.nrows):
        cells = {}
        for column, cell in enumerate(sheet.row(row)):
            if cell.value == "":
                continue
            style = book.xf_list[cell.xf_index]
            pattern = book.format_map[style.format_key].format_str or "General"
            found = shown(_value(book, cell, pattern), pattern)
            found.last_row = merged.get((row, column), 0)
            fonts = [(0, style.font_index), *sheet.rich_text_runlist_map.get((row, column), ())]
            runs = (
                _run(found.value[start:end], book.font_list[font])
                for (start, font), (end, _) in pairwise([*fonts, (None, None)])
            )
            cells[column + 1] = lettered(found, runs)
        hidden = row in sheet.rowinfo_map and bool(sheet.rowinfo_map[row].hidden)
        yield Line(row + 1, cells, hidden, columns)


def _run(text: str, font: Any) -> Run:
    return Run(text, bool(font.struck_out), bool(font.escapement))


def _value(book: Any, cell: Any, pattern: str) -> Any:
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return xlrd.error_text_from_code[cell.value]
    if cell.ctype != xlrd.XL_CELL_DATE:
        return bool(cell.value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else cell.value
    if pattern.lower().startswith("[h"):
        return datetime.timedelta(days=cell.value)
    moment = xlrd.xldate_as_datetime(cell.value, book.datemode)
    return moment if cell.value >= 1 else moment.time()
