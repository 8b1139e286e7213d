"""LibreOffice's .ods, which keeps each cell's text as it is shown.

That text and its styles are read from the XML: calamine gives neither, and odfdo only wraps the
same elements and refuses a file with no `mimetype` member.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import replace
from xml.etree.ElementTree import Element, fromstring

from neonpress.reading.formats.books.sheets import Budget, Line, Picture, Sheet
from neonpress.reading.formats.books.values import (
    MADE_A_DATE,
    NO_RESULT,
    Run,
    lettered,
    typed_as_words,
)
from neonpress.reading.formats.headings import Cell

_OFFICE, _STYLE, _TABLE, _TEXT, _DRAW, _SVG = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("office", "style", "table", "text", "drawing", "svg-compatible")
)
_P = f"{_TEXT}p"
_STRIKES = (f"{_STYLE}text-line-through-style", f"{_STYLE}text-line-through-type")
_SPACING = {f"{_TEXT}s": " ", f"{_TEXT}tab": "\t", f"{_TEXT}line-break": "\n"}
_NAMED, _DEFAULT = f"{_TABLE}style-name", f"{_TABLE}default-cell-style-name"
_POSITION, _DISPLAY = f"{_STYLE}text-position", f"{_TABLE}display"
_USED = {*_STRIKES, _POSITION, _DISPLAY, f"{_STYLE}column-width", f"{_STYLE}row-height"}
_POINTS = {"cm": 72 / 2.54, "mm": 72 / 25.4, "in": 72, "pt": 1, "pc": 12, "px": 0.75}
_NO_TEXT = "This cell has a value, but shows no text. Type it again, in a cell with no format."
# A repeated cell costs this much of the budget for each such stretch of its text.
_LETTERS_A_CELL = 10

_Style = dict[str, str]
_Styles = dict[str | None, _Style]


def sheets(content: bytes, named_styles: bytes | None, budget: Budget) -> list[Sheet]:
    root = fromstring(content)
    (body,) = root.iterfind(f"{_OFFICE}body/{_OFFICE}spreadsheet")
    styles: _Styles = {}
    for part in (fromstring(named_styles), root) if named_styles else (root,):
        for style in part.iter(f"{_STYLE}style"):
            parent = styles.get(style.get(f"{_STYLE}parent-style-name"), {})
            own = {key: value for each in style for key, value in each.items() if key in _USED}
            styles[style.get(f"{_STYLE}name", "")] = parent | own
    found = []
    for table in body.iterfind(f"{_TABLE}table"):
        hidden = styles.get(table.get(_NAMED), {}).get(_DISPLAY) == "false"
        pictures = list(_floating_pictures(table, styles))
        lines = _lines(table, styles, pictures, budget)
        found.append(Sheet(table.get(f"{_TABLE}name", ""), hidden, lines, pictures))
    return found


def _count(element: Element, name: str) -> int:
    return max(1, int(element.get(f"{_TABLE}number-{name}", 1)))


def _is_hidden(element: Element) -> bool:
    return element.get(f"{_TABLE}visibility", "visible") != "visible"


def _frames(holder: Element) -> Iterator[Element]:
    """The frames of pictures. A chart's holds an object, with an image to stand in for it."""
    # A frame may lie in a link or a group.
    for frame in (*holder, *(inner for each in holder for inner in each)):
        if frame.find(f"{_DRAW}image") is not None and frame.find(f"{_DRAW}object") is None:
            yield frame


def _floating_pictures(table: Element, styles: _Styles) -> Iterator[Picture]:
    """Those that are anchored to the page, each in the cell under its middle."""
    frames = [frame for each in table.iterfind(f"{_TABLE}shapes") for frame in _frames(each)]
    if frames:
        columns = _under(frames, table, styles, "column", "x", "width")
        rows = _under(frames, table, styles, "row", "y", "height")
        yield from (Picture(row, row, column) for column, row in zip(columns, rows, strict=True))


def _under(
    frames: list[Element], table: Element, styles: _Styles, kind: str, start: str, size: str
) -> Iterator[int]:
    bands, edge, number = [], 0.0, 1
    for band in table.iter(f"{_TABLE}table-{kind}"):
        step = _points(styles.get(band.get(_NAMED), {}).get(f"{_STYLE}{kind}-{size}")) or 1
        bands.append((edge, number, step))
        count = _count(band, f"{kind}s-repeated")
        edge, number = edge + step * count, number + count
    for frame in frames:
        middle = _points(frame.get(f"{_SVG}{start}")) + _points(frame.get(f"{_SVG}{size}")) / 2
        edge, number, step = bands[max(0, bisect_right(bands, (middle,)) - 1)]
        yield number + int((middle - edge) / step)


def _points(length: str | None) -> float:
    return float(length[:-2]) * _POINTS[length[-2:]] if length else 0


def _lines(
    table: Element, styles: _Styles, pictures: list[Picture], budget: Budget
) -> Iterator[Line]:
    columns: list[Element] = []
    for each in table.iter(f"{_TABLE}table-column"):
        budget.spend(repeats := _count(each, "columns-repeated"))
        columns += [each] * repeats
    hidden = {n for n, each in enumerate(columns, 1) if _is_hidden(each)}
    number = 1
    for row in table.iter(f"{_TABLE}table-row"):
        repeats, cells, left = _count(row, "rows-repeated"), {}, 1
        for cell in row:
            span = range(left, left := left + _count(cell, "columns-repeated"))
            for frame in _frames(cell):
                end = re.search(r"\d{1,7}$", frame.get(f"{_TABLE}end-cell-address", "")[-9:])
                pictures.append(Picture(number, int(end[0]) if end else number, span[0]))
            if cell.tag == f"{_TABLE}table-cell" and (found := _shown(cell)):
                budget.spend(repeats * len(span) * (1 + len(found.value) // _LETTERS_A_CELL))
                found.last_row = number + _count(cell, "rows-spanned") - 1
                for column in span:
                    whole = columns[column - 1].get(_DEFAULT) if column <= len(columns) else None
                    style = styles.get(cell.get(_NAMED) or row.get(_DEFAULT) or whole, {})
                    runs = [run for p in cell.findall(_P) for run in _runs(p, style, styles)]
                    budget.spend(len(runs))
                    cells[column] = lettered(replace(found), runs)
        # A sheet ends in a million empty rows, written as one.
        for offset in range(repeats if cells else 0):
            yield Line(number + offset, cells, _is_hidden(row), hidden)
        number += repeats


def _shown(cell: Element) -> Cell | None:
    formula = cell.get(f"{_TABLE}formula", "").removeprefix("of:")
    lines = ["".join(run.text for run in _runs(each, {}, {})) for each in cell.findall(_P)]
    number, date = cell.get(f"{_OFFICE}value"), cell.get(f"{_OFFICE}date-value")
    if text := typed_as_words(formula) or "\n".join(lines) or cell.get(f"{_OFFICE}string-value"):
        error = MADE_A_DATE if date and date[:4] not in text else None
        return Cell(text, number=number if text[0] != "#" else None, error=error)
    kind = cell.get(f"{_OFFICE}value-type", "string")
    if kind not in ("string", "void") and not (formula and lines):
        return Cell(number or kind, number=number, error=_NO_TEXT)
    waiting = formula and not lines and f"{_OFFICE}value-type" not in cell.attrib
    return Cell(formula, error=NO_RESULT) if waiting else None


def _runs(element: Element, outer: _Style, styles: _Styles) -> Iterator[Run]:
    style = outer | styles.get(element.get(f"{_TEXT}style-name"), {})
    struck = style.get(_STRIKES[0], style.get(_STRIKES[1], "none")) != "none"
    off_the_line = style.get(_POSITION, "0%").split()[0] != "0%"
    yield Run(_SPACING.get(element.tag, element.text or ""), struck, off_the_line)
    for each in element:
        yield from _runs(each, style, styles)
        yield Run(each.tail or "", struck, off_the_line)
