"""Excel's .xlsx, through openpyxl."""

import posixpath
import re
from collections.abc import Iterator
from functools import cached_property
from io import BytesIO
from typing import Any
from zipfile import ZipFile

from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.cell.rich_text import CellRichText
from openpyxl.reader.excel import ExcelReader
from openpyxl.reader.strings import read_rich_text
from openpyxl.utils.cell import column_index_from_string
from openpyxl.worksheet._reader import WorkSheetParser

from neonpress.reading.formats.books.sheets import Budget, Line, Sheet, Shown
from neonpress.reading.formats.books.values import shown, typed_as_words

_MERGED = re.compile(rb'mergeCell ref="([A-Z]{1,3})(\d{1,7}):[A-Z]{1,3}(\d{1,7})"')
_ESCAPED = re.compile(r"_x([0-9A-Fa-f]{4})_")
_STYLES = "xl/styles.xml"
_STRICT = re.compile(rb'(?<=")http://purl\.oclc\.org/ooxml/(\w+)/')
_NO_RESULT = "This formula has no result yet. Open the workbook and save it again."


def sheets(parts: dict[str, bytes], budget: Budget) -> list[Sheet]:
    book = _Book(parts, budget)
    return [
        Sheet(sheet.title, sheet.sheet_state != "visible", book.lines(sheet))
        for sheet in book.book.worksheets
    ]


def _usual(parts: dict[str, bytes]) -> BytesIO:
    """The workbook as openpyxl expects one: not Strict, with its styles in their usual place."""
    links = parts.get("xl/_rels/workbook.xml.rels", b"")
    for link in re.findall(rb"<[^<>]*relationships/styles\"[^<>]*>", links)[:1]:
        for target in re.findall(rb'Target="([^"]*)"', link):
            path = posixpath.normpath(posixpath.join("/xl", target.decode())).lstrip("/")
            parts = parts | ({_STYLES: parts[path]} if path in parts else {})
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, xml in parts.items():
            archive.writestr(name, _STRICT.sub(rb"http://schemas.openxmlformats.org/\1/2006/", xml))
    return packed


class _Book:
    def __init__(self, parts: dict[str, bytes], budget: Budget) -> None:
        self.budget = budget
        self.reader: Any = ExcelReader(_usual(parts), read_only=True, keep_links=False)
        self.reader.read()
        self.book: Any = self.reader.wb
        self.has_struck_words = any(b"strike" in xml for xml in parts.values())

    @cached_property
    def struck_strings(self) -> set[int]:
        """The shared texts that are partly struck out, by their identity."""
        path = "xl/sharedStrings.xml"
        if not self.has_struck_words or path not in self.reader.valid_files:
            return set()
        rich = read_rich_text(self.reader.archive.open(path))
        pairs = zip(self.reader.shared_strings, rich, strict=False)
        return {id(plain) for plain, text in pairs if _is_struck(text)}

    def _parser(self, xml: bytes, data_only: bool) -> Any:
        # The read-only sheet wraps this parser, but drops hidden rows' flags and rich text.
        return WorkSheetParser(
            BytesIO(xml),
            self.reader.shared_strings,
            data_only=data_only,
            epoch=self.book.epoch,
            date_formats=self.book._date_formats,
            timedelta_formats=self.book._timedelta_formats,
            rich_text=self.has_struck_words,
        )

    def lines(self, sheet: Any) -> Iterator[Line]:
        xml = self.reader.archive.read(sheet._worksheet_path)
        merged = {
            (int(top), column_index_from_string(column.decode())): int(bottom)
            for column, top, bottom in _MERGED.findall(xml)
        }
        parser, last, columns = self._parser(xml, data_only=False), 0, None
        has_formulas = re.search(rb"<(?:\w+:)?f[ >/]", xml)
        results = self._parser(xml, data_only=True).parse() if has_formulas else None
        for number, cells in parser.parse():
            self.budget.spend(abs(number - last) + len(cells))
            last, computed = number, next(results)[1] if results else cells
            found = []
            for cell, result in zip(cells, computed, strict=True):
                if cell["value"] is not None:
                    found.append(self._shown(cell, result, sheet))
                    found[-1].last_row = merged.get((number, cell["column"]), 0)
            hidden = _is_hidden(parser.row_dimensions.pop(str(number), {}))
            if columns is None:
                spans = (each for each in parser.column_dimensions.values() if _is_hidden(each))
                columns = [range(int(each["min"]), int(each["max"]) + 1) for each in spans]
            yield Line(number, found, hidden, columns)

    def _shown(self, cell: dict[str, Any], result: dict[str, Any], sheet: Any) -> Shown:
        value, styled = cell["value"], ReadOnlyCell(sheet, **cell)
        if cell["data_type"] == "f":
            formula = str(getattr(value, "text", value))
            value = typed_as_words(formula) or result["value"]
            # A formula that gives "" is saved as a text with nothing in it.
            if value is None and result["data_type"] != "str":
                return Shown(cell["column"], formula, error=_NO_RESULT)
        found = shown(cell["column"], "" if value is None else value, styled.number_format)
        found.text = _ESCAPED.sub(lambda code: chr(int(code[1], 16)), found.text)
        found.struck = self.has_struck_words and bool(
            styled.font.strike or _is_struck(value) or id(value) in self.struck_strings
        )
        return found


def _is_hidden(attributes: dict[str, str]) -> bool:
    return attributes.get("hidden") in ("1", "true")


def _is_struck(text: object) -> bool:
    blocks: Any = text if isinstance(text, CellRichText) else ()
    return any(not isinstance(block, str) and block.font.strike for block in blocks)
