"""Reading small files given as text."""

from io import BytesIO

import pytest
from openpyxl import Workbook

from neonpress.core.problems import InputError
from neonpress.games import Content
from neonpress.reading.files import parse


def read(source, name="file.yaml", **options):
    return parse(source.encode() if isinstance(source, str) else source, name, Content(), **options)


def problems(source, name="file.yaml", **options):
    with pytest.raises(InputError) as caught:
        read(source, name, **options)
    return [str(problem) for problem in caught.value.problems]


def problem(source, name="file.yaml", **options):
    (only,) = problems(source, name, **options)
    return only


def upgrade_yaml(aspect, more=""):
    return f"upgrades:\n  - aspect: {aspect}\n    effect: +2 Stealth\n{more}"


def workbook(*sheets, change=None):
    """An xlsx file of sheets named S1, S2..., each given as its rows."""
    book = Workbook()
    book.remove(book.active)
    for number, rows in enumerate(sheets, 1):
        sheet = book.create_sheet(f"S{number}")
        for row in rows:
            sheet.append(row)
    if change:
        change(book)
    file = BytesIO()
    book.save(file)
    return file.getvalue()
