"""Files for a user to start from, and the schema with which an editor completes them."""

import csv
import json
import os
import re
from collections.abc import Callable
from datetime import datetime
from io import BytesIO
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from neonpress.cards.kinds import samples
from neonpress.cards.kinds.kind import PLAIN
from neonpress.core.data import CONTENT
from neonpress.core.problems import InputError, Location, Problem
from neonpress.core.text import listed
from neonpress.core.words import ENGLISH
from neonpress.games import Content
from neonpress.reading.checking.schemas import bundle
from neonpress.reading.document import from_data, read_document
from neonpress.reading.files import file_kinds
from neonpress.reading.formats.writing import to_json, to_yaml
from neonpress.services.output import write_new_file

STARTERS = CONTENT / "starters"
_YAML = (".yaml", ".yml")
_SHEETS = (".csv", ".tsv", ".xlsx")
_EXISTS = "This file already exists. Choose another name with -o."
# The earliest date that a zip file can hold, so that a starter is always the same bytes.
_NO_DATE = (1980, 1, 1, 0, 0, 0)
_HOW_TO_TRANSLATE = """\
# Write each text between the quotes under its English. One left empty prints in English.
# Keep each {{placeholder}}. In {{count:die/dice}} and {{count|# die/# dice}}, translate the
# forms, and give one for each plural of your language. Leave the keys as they are.
#   See what is left:  neonpress check {name}
#   Print with it:     neonpress build --pack {name}
"""


def write_starter(kind: str, target: Path) -> None:
    suffix = _suffix(target, kind)
    if suffix in _YAML:
        write_yaml(kind, target, starter_text(kind, target.name))
    elif suffix == ".json":
        write_new_file(
            target, to_json(read_document(STARTERS / f"{kind}.yaml", kind).data).encode()
        )
    elif suffix == ".txt":
        write_new_file(target, starter_text(kind, target.name, suffix).encode())
    else:
        rows = csv.reader((STARTERS / f"{kind}.csv").read_text(encoding="utf-8").splitlines())
        write_new_file(target, _spreadsheet(kind.title(), [*rows], suffix))


def cards_text(content: Content, id: str, name: str = "cards.yaml") -> str:
    return starter_text("cards", name) if id == PLAIN else to_yaml(_cards(content, id))


def _cards(content: Content, id: str) -> dict[str, Any]:
    return {"kind": id, "cards": samples.examples_of(content, id)}


def write_cards(content: Content, id: str, target: Path) -> None:
    """A sheet or a list for one kind of card."""
    suffix = _ending(target, "a list of cards", (*_YAML, ".json", *_SHEETS))
    data = _cards(content, id)
    if suffix in _YAML:
        write_yaml("cards", target, cards_text(content, id, target.name))
    elif suffix == ".json":
        write_new_file(target, to_json(data).encode())
    else:
        write_new_file(target, _spreadsheet("Cards", samples.as_rows(data["cards"]), suffix))


def write_kind(target: Path) -> tuple[str, Path]:
    """A pack with one kind of card, and a sheet beside it. Gives the kind's id and the sheet."""
    _ending(target, "a kind of card", _YAML)
    pack = read_document(STARTERS / "kind.yaml", "pack")
    id, sheet = pack.data["card-kinds"][0]["id"], target.with_name(f"{target.stem}-cards.csv")
    # Neither is written unless both can be.
    for path in (each for each in (target, sheet) if os.path.lexists(each)):
        raise InputError(Problem(_EXISTS, Location(str(path))))
    write_yaml("pack", target, starter_text("kind", target.name))
    write_cards(Content([pack]), id, sheet)
    return id, sheet


def starter_text(kind: str, name: str, suffix: str = ".yaml") -> str:
    text = (STARTERS / f"{kind}{suffix}").read_text(encoding="utf-8")
    shown = name if re.fullmatch(r"[\w.-]+", name) else json.dumps(name)
    return text.replace("THIS-FILE", shown)


def translation_text(content: Content, language: str, name: str) -> str:
    from neonpress.reading.packs.translating import to_fill_in

    try:
        from_data({"language": language, "translation": {}}, "translation.json")
    except InputError as error:
        raise InputError(f"--lang: {error.problems[0].message}") from None
    if language == ENGLISH:
        raise InputError("The content is in English. To reword it, run: neonpress new pack")
    return _HOW_TO_TRANSLATE.format(name=json.dumps(name)) + to_fill_in(content, language)


def write_translation(content: Content, language: str, target: Path) -> None:
    if target.suffix.lower() not in _YAML:
        message = "The name of a translation must end in .yaml, which can hold the English beside."
        raise InputError(Problem(message, Location(str(target))))
    write_yaml("pack", target, translation_text(content, language, target.name))


def write_file(
    kind: str, target: Path, data: dict[str, Any], remark: str, text: Callable[[], str]
) -> None:
    """A generated file, with a comment on how it was made. `text` gives its plain form."""
    suffix = _suffix(target, kind, in_rows=False)
    if suffix == ".txt":
        write_new_file(target, f"# {remark}\n{text()}".encode())
    elif suffix == ".json":
        write_new_file(target, to_json(data).encode())
    else:
        write_yaml(kind, target, f"# {remark}\n{to_yaml(data)}")


def _suffix(target: Path, kind: str, in_rows: bool = True) -> str:
    form = file_kinds(Content())[kind]
    rows = _SHEETS if form.rows and in_rows else ()
    return _ending(target, form.noun, (*_YAML, ".json", *rows, *([".txt"] if form.text else [])))


def _ending(target: Path, noun: str, allowed: tuple[str, ...]) -> str:
    if target.suffix.lower() not in allowed:
        message = f"The name of {noun} must end in {listed(allowed, 'or')}."
        raise InputError(Problem(message, Location(str(target))))
    return target.suffix.lower()


def write_yaml(kind: str, target: Path, text: str) -> None:
    schema = target.with_name(f"neonpress-{kind}.schema.json")
    text = f"# yaml-language-server: $schema=./{schema.name}\n{text}"
    write_new_file(target, text.encode(), {schema: to_json(bundle(f"{kind}.json")).encode()})


def _spreadsheet(title: str, rows: list[list[str]], suffix: str) -> bytes:
    if suffix == ".xlsx":
        return _workbook(title, rows)
    text = samples.as_csv(rows, "\t" if suffix == ".tsv" else ",")
    # Without the byte order mark, Excel reads and saves the file in the system's old code page.
    return text.replace("\n", "\r\n").encode("utf-8-sig")


def _workbook(title: str, rows: list[list[str]]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Font
    from openpyxl.writer.excel import ExcelWriter

    book = Workbook()
    book.properties.created = book.properties.modified = datetime(*_NO_DATE)
    sheet: Any = book.active
    sheet.title, sheet.freeze_panes = title, "A2"
    for row in rows:
        sheet.append([cell.removeprefix("'") or None for cell in row])
    for heading, *cells in sheet.columns:
        entries = [cell for cell in cells if not str(cell.value).startswith("# ")]
        column = sheet.column_dimensions[heading.column_letter]
        column.width = min(80, 6 + max(len(cell.value or "") for cell in (heading, *entries)))
        # In a text column, Excel takes "+2 Stealth" as typed and not as a formula.
        column.number_format = "@"
        heading.font = Font(name="Calibri", size=11, bold=True)
        for cell in (heading, *cells):
            cell.data_type = "s" if cell.value else cell.data_type  # never a formula
        for cell in cells:
            cell.number_format = "@"
            if cell not in entries:
                cell.font = Font(name="Calibri", size=11, italic=True, color="666666")
    dated, undated = BytesIO(), BytesIO()
    ExcelWriter(book, ZipFile(dated, "w")).save()
    with ZipFile(dated) as source, ZipFile(undated, "w") as copy:
        for name in source.namelist():
            copy.writestr(ZipInfo(name, _NO_DATE), source.read(name), ZIP_DEFLATED)
    return undated.getvalue()
