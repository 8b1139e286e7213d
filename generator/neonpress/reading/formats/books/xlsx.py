"""Excel's .xlsx. openpyxl gives values, formats and fonts, and the XML how they are laid out.

Only openpyxl's read-only mode is safe on a stranger's file, since the other fills every merged
range with cells. That mode leaves out what is hidden, merged or drawn.
"""

import posixpath
import re
from collections.abc import Iterator
from io import BytesIO
from itertools import islice
from typing import Any
from xml.etree.ElementTree import Element, fromstring, iterparse
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.cell.rich_text import CellRichText
from openpyxl.utils import column_index_from_string
from openpyxl.utils.escape import unescape

from neonpress.reading.formats.books.sheets import Budget, Line, Picture, Sheet
from neonpress.reading.formats.books.values import NO_RESULT, Run, lettered, shown, typed_as_words
from neonpress.reading.formats.headings import Cell

_MAIN = "{http://schemas.openxmlformats.org/spreadsheetml/2006/main}"
_LINK = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}id"
_MERGED = re.compile(rb'mergeCell ref="([A-Z]{1,3})(\d{1,7}):[A-Z]{1,3}(\d{1,7})"')
_STRICT = re.compile(rb'(?<=")http://purl\.oclc\.org/ooxml/(\w+)/')
_PICTURE_FORMULA = re.compile(r"=(?:_xlfn\.)?(?:IMAGE|DISPIMG)\(", re.IGNORECASE)
# Many sheets can name one part, so each reading of it costs a cell for each such stretch.
_BYTES_A_CELL = 100
# openpyxl pads a row out to its last cell, which is quick beside reading one.
_GAPS_A_CELL = 10

_Parts = dict[str, bytes]


def sheets(parts: _Parts, budget: Budget) -> list[Sheet]:
    # openpyxl expects a workbook that is not Strict, with its styles in their usual place.
    usual = rb"http://schemas.openxmlformats.org/\1/2006/"
    parts = {name: _STRICT.sub(usual, xml) for name, xml in parts.items()}
    (main,) = _links(parts, "", "officeDocument").values()
    for path in _links(parts, main, "styles").values():
        parts["xl/styles.xml"] = parts[path]
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, xml in parts.items():
            archive.writestr(name, xml)
    book = load_workbook(packed, read_only=True, data_only=True, keep_links=False, rich_text=True)
    links, listed = _links(parts, main, "worksheet"), fromstring(parts[main]).iter(f"{_MAIN}sheet")
    paths = [links[each.attrib[_LINK]] for each in listed if each.get(_LINK) in links]
    found = []
    for sheet, path in zip(book.worksheets, paths, strict=True):
        drawings = [parts[each] for each in _links(parts, path, "drawing").values()]
        budget.spend(sum(map(len, [parts[path], *drawings])) // _BYTES_A_CELL)
        pictures = [picture for xml in drawings for picture in _pictures(xml)]
        lines = _lines(sheet, parts[path], pictures, budget)
        found.append(Sheet(sheet.title, sheet.sheet_state != "visible", lines, pictures))
    return found


def _links(parts: _Parts, source: str, kind: str) -> dict[str, str]:
    """The parts of one kind that a part links to, by the link's id."""
    folder, name = posixpath.split(source)
    found = {}
    for link in fromstring(parts.get(posixpath.join(folder, "_rels", f"{name}.rels"), b"<none/>")):
        path = posixpath.normpath(posixpath.join(folder, link.attrib["Target"])).lstrip("/")
        if link.attrib["Type"].endswith(f"/{kind}") and path in parts:
            found[link.attrib["Id"]] = path
    return found


def _pictures(drawing: bytes) -> Iterator[Picture]:
    for anchor in fromstring(drawing):
        corner = anchor.find("{*}from")
        if corner is not None and anchor.find(".//{*}pic") is not None:
            column, row = (int(corner.findtext(each, 0)) + 1 for each in ("{*}col", "{*}row"))
            last = int(anchor.findtext("{*}to/{*}row", 0))
            last += int(anchor.findtext("{*}to/{*}rowOff", 0)) > 0
            yield Picture(row, max(row, last), column)


def _lines(sheet: Any, xml: bytes, pictures: list[Picture], budget: Budget) -> Iterator[Line]:
    merged = {
        (int(top), column_index_from_string(column.decode())): int(bottom)
        for column, top, bottom in _MERGED.findall(xml)
    }
    # The size that a sheet states may be wrong.
    sheet.reset_dimensions()
    rows, number, hidden_columns = sheet.iter_rows(), 0, set[int]()
    for _, element in iterparse(BytesIO(xml)):
        if element.tag == f"{_MAIN}col" and _is_hidden(element):
            span = range(int(element.attrib["min"]), int(element.attrib["max"]) + 1)
            budget.spend(len(span))
            hidden_columns.update(span)
        elif element.tag == f"{_MAIN}row":
            gap = int(float(element.get("r", number + 1))) - number - 1
            budget.spend(gap + 1)
            row, number, cells = next(islice(rows, gap, None)), number + gap + 1, {}
            budget.spend(len(element) + len(row) // _GAPS_A_CELL)
            written = (cell for cell in row if isinstance(cell, ReadOnlyCell))
            for cell, source in zip(written, element, strict=True):
                formula = "=" + source.findtext(f"{_MAIN}f", "")
                # A picture placed in a cell is saved as an error with more behind it.
                placed = source.get("vm") and cell.value == "#VALUE!"
                if placed or _PICTURE_FORMULA.match(formula):
                    pictures.append(Picture(number, number, cell.column))
                elif found := _shown(cell, source, formula):
                    found.last_row = merged.get((number, cell.column), 0)
                    cells[cell.column] = found
            yield Line(number, cells, _is_hidden(element), hidden_columns)
            element.clear()


def _shown(cell: Any, source: Element, formula: str) -> Cell | None:
    value = typed_as_words(formula) or cell.value
    if value is None or value == "":
        # A formula that gives "" is saved as a text with nothing in it.
        waiting = source.find(f"{_MAIN}f") is not None and source.get("t") != "str"
        return Cell(formula, error=NO_RESULT) if waiting else None
    if (inline := source.find(f"{_MAIN}is[{_MAIN}r]")) is not None:
        value = CellRichText.from_tree(inline)  # type: ignore[arg-type]
    blocks = value if isinstance(value, CellRichText) else [value]
    if isinstance(value, str | CellRichText):
        value = unescape(str(value))
    runs = (_run(str(block), getattr(block, "font", cell.font)) for block in blocks)
    return lettered(shown(value, cell.number_format), runs)


def _run(text: str, font: Any) -> Run:
    return Run(text, bool(font.strike), font.vertAlign in ("superscript", "subscript"))


def _is_hidden(element: Element) -> bool:
    return element.get("hidden") in ("1", "true")
