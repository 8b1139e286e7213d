"""A kind as text to edit, and a few rows to start its sheet with."""

import csv
from collections.abc import Mapping, Sequence
from io import StringIO

from neonpress.cards.kinds.declared import SECTION, kind_named
from neonpress.cards.kinds.kind import Field
from neonpress.reading.document import read_document
from neonpress.reading.formats.writing import to_yaml
from neonpress.reading.kinds import key_of
from neonpress.reading.packs.content import Content

Example = Mapping[str, str | int | Sequence[str] | None]


def examples_of(content: Content, id: str) -> list[Example]:
    """The kind's own, or else two rows that show what each field takes. Each has every field."""
    if not (kind := kind_named(content, id)):
        rows = read_document(content.root / "starters" / "cards.yaml", "cards").data["cards"]
        return list(rows)
    entry = next(each for each in content.entries(SECTION) if each.data["id"] == kind.id)
    made_up = [{each.name: _made_up(each, number) for each in kind.fields} for number in (1, 2)]
    found: list[Example] = []
    for row in entry.data.get("examples") or made_up:
        given = {key_of(key): value for key, value in row.items()}
        values = {
            each.name: next(
                filter(None, map(given.get, map(key_of, (each.name, *each.aliases)))), ""
            )
            for each in kind.fields
        }
        found.append(values | {"copies": row.get("copies", 1)})
    return found


def _made_up(field: Field, number: int) -> str | list[str]:
    if field.labels:
        return [*field.labels][(number - 1) % len(field.labels)]
    words = f"{field.name[:1].upper()}{field.name[1:]} {number}"
    if field.type == "list":
        return [f"{words}a", f"{words}b"]
    return {"number": str(number), "picture": ""}.get(field.type, words)


def as_rows(examples: Sequence[Example]) -> list[list[str]]:
    """With the headings first. A cell that a spreadsheet would run starts with an apostrophe."""

    def cell(value: str | int | Sequence[str] | None) -> str:
        text = "; ".join(value) if isinstance(value, list) else "" if value is None else str(value)
        return f"'{text}" if text.startswith(tuple("=+-@")) else text

    headings = [*dict.fromkeys(key for row in examples for key in row)]
    cells = ([cell(row.get(key)) for key in headings] for row in examples)
    return [[*map(cell, headings)], *cells]


def as_csv(rows: Sequence[Sequence[str]], sign: str = ",") -> str:
    csv.writer(text := StringIO(), delimiter=sign, lineterminator="\n").writerows(rows)
    return text.getvalue()


def source_of(content: Content, id: str) -> str:
    """A pack with only this kind. It has no sheet in it, so that it is short."""
    data = next(each.data for each in content.entries(SECTION) if each.data["id"] == id)
    return to_yaml({SECTION: [{key: each for key, each in data.items() if key != "examples"}]})
