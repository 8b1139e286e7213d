"""LibreOffice's .ods, which keeps each cell's text as it is shown."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from xml.etree.ElementTree import Element, fromstring

from neonpress.reading.formats.books.sheets import Budget, Line, Sheet, Shown
from neonpress.reading.formats.books.values import typed_as_words

_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("office", "style", "table", "text")
)
_STRIKES = (f"{_STYLE}text-line-through-style", f"{_STYLE}text-line-through-type")
_SPACING = {f"{_TEXT}s": " ", f"{_TEXT}tab": "\t", f"{_TEXT}line-break": "\n"}
# A repeated cell costs this much of the budget for each such stretch of its text.
_LETTERS_A_CELL = 10


@dataclass(frozen=True, slots=True)
class _Styles:
    hidden: set[str | None]
    struck: set[str | None]


def sheets(content: bytes, named_styles: bytes | None, budget: Budget) -> list[Sheet]:
    root = fromstring(content)
    styles = _Styles(set(), set())
    for part in (root, fromstring(named_styles)) if named_styles else (root,):
        for style in part.iter(f"{_STYLE}style"):
            for properties in style:
                if properties.get(f"{_TABLE}display") == "false":
                    styles.hidden.add(style.get(f"{_STYLE}name"))
                if any(properties.get(each, "none") != "none" for each in _STRIKES):
                    styles.struck.add(style.get(f"{_STYLE}name"))
    return [
        Sheet(
            table.get(f"{_TABLE}name", ""),
            table.get(f"{_TABLE}style-name") in styles.hidden,
            _lines(table, styles, budget),
        )
        for table in root.iterfind(f"{_OFFICE}body/{_OFFICE}spreadsheet/{_TABLE}table")
    ]


def _count(element: Element, name: str) -> int:
    return max(1, int(element.get(f"{_TABLE}number-{name}", 1)))


def _is_hidden(element: Element) -> bool:
    return element.get(f"{_TABLE}visibility", "visible") != "visible"


def _lines(table: Element, styles: _Styles, budget: Budget) -> Iterator[Line]:
    number, columns = 1, []
    for column in table.iter(f"{_TABLE}table-column"):
        span = range(number, number := number + _count(column, "columns-repeated"))
        columns += [span] if _is_hidden(column) else []
    number = 1
    for row in table.iter(f"{_TABLE}table-row"):
        repeats = _count(row, "rows-repeated")
        # A sheet ends in a million empty rows, written as one.
        for offset in range(repeats):
            if not (cells := list(_cells(row, number + offset, styles, budget))):
                break
            yield Line(number + offset, cells, _is_hidden(row), columns)
        number += repeats


def _cells(row: Element, number: int, styles: _Styles, budget: Budget) -> Iterator[Shown]:
    column = 1
    for cell in row:
        budget.spend(1)
        repeats = _count(cell, "columns-repeated")
        paragraphs = cell.findall(f"{_TEXT}p") if cell.tag == f"{_TABLE}table-cell" else []
        if text := "\n".join(map(_text, paragraphs)):
            budget.spend(repeats * (1 + len(text) // _LETTERS_A_CELL))
            formula = cell.get(f"{_TABLE}formula", "").removeprefix("of:")
            used = {span.get(f"{_TEXT}style-name") for each in paragraphs for span in each.iter()}
            date = cell.get(f"{_OFFICE}date-value")
            shown = Shown(
                column,
                typed_as_words(formula) or text,
                number=cell.get(f"{_OFFICE}value") if text[0] != "#" else None,
                struck=not styles.struck.isdisjoint({cell.get(f"{_TABLE}style-name"), *used}),
                made_a_date=date is not None and text[:10] != date[:10],
                last_row=number + _count(cell, "rows-spanned") - 1,
            )
            yield from (replace(shown, column=column + each) for each in range(repeats))
        column += repeats


def _text(element: Element) -> str:
    if element.tag in _SPACING:
        return _SPACING[element.tag]
    return (element.text or "") + "".join(_text(each) + (each.tail or "") for each in element)
