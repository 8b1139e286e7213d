"""cases/libreoffice.* are one workbook, saved by LibreOffice in each format."""

from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest

from neonpress.reading.formats.books.values import shown
from tests.support.reading import problem, problems, read, workbook

CASES = Path(__file__).with_name("cases")
HEADER = ["aspect", "effect", "constraints", "owner"]


def case(name):
    return read((CASES / name).read_bytes(), name)


@pytest.mark.parametrize("ending", ["xlsx", "xls", "ods"])
def test_a_workbook_saved_by_libreoffice(ending):
    said = "\n".join(problems((CASES / f"libreoffice.{ending}").read_bytes(), "a"))
    assert said.count("struck out") == 2 and "a date" in said


@pytest.mark.parametrize("name", ["strict.xlsx", "styles-elsewhere.xlsx", "blank-formula.xlsx"])
def test_what_libreoffice_opens_is_read(name):
    document = case(name)
    (upgrade,) = document.data["upgrades"]
    assert "Stealth" in upgrade["effect"] and "constraints" not in upgrade
    assert document.warnings == ()


def test_an_escaped_control_character_is_a_line_break():
    assert case("escapes.xlsx").data["upgrades"][0]["flavor"] == "one\ntwo"


def test_struck_words_in_a_cell_of_its_own_text():
    assert "struck out" in problems((CASES / "hidden-struck.xlsx").read_bytes(), "a")[-1]


@pytest.mark.parametrize(
    ("value", "style", "text"),
    [
        (1234.5, "#,##0.00 [$€-407]", "1,234.50 €"),
        (-5, '"$"#,##0_);\\("$"#,##0\\)', "($5)"),
        (-5, "\\+0", "-+5"),
        (2, "+0;-0;0", "+2"),
        (2.5, "0", "3"),
        (0.125, "0.0%", "12.5%"),
        (1.5, "# ?/?", "1 1/2"),
        (0.75, "?/8", "6/8"),
        (1500000, '0.0,,"M"', "1.5M"),
        (12345, "0.00E+00", "1.23E+04"),
        (0.5, "#.##", ".5"),
        (7, '"Mk "General', "Mk 7"),
        (5551234, "000-0000", "5551234"),
        (3, ";;;", "3"),
        (1e300, "General", "1e+300"),
    ],
)
def test_a_number_as_its_format_shows_it(value, style, text):
    assert shown(1, value, style).text == text


def test_a_merged_upgrade_with_two_owners_stays_two_cards():
    def merge(book):
        book["S1"].merge_cells("A2:A3")
        book["S1"].merge_cells("B2:B3")

    data = workbook([HEADER, ["A", "a", None, "Ann"], [None, None, None, "Bo"]], change=merge)
    assert [each["owner"] for each in read(data, "a.xlsx").data["upgrades"]] == ["Ann", "Bo"]


def test_beside_the_true_headings_a_sheet_of_other_things_is_left_out():
    data = workbook([["Name", "Description"], ["Mara", "A fixer"]], [HEADER, ["A", "a"]])
    document = read(data, "a.xlsx")
    assert document.data["upgrades"] == [{"aspect": "A", "effect": "a"}]
    assert 'The sheet "S1" has other headings' in document.warnings[0].message


def test_a_few_bytes_of_ods_cannot_repeat_without_limit():
    packed = BytesIO()
    with ZipFile(CASES / "libreoffice.ods") as old, ZipFile(packed, "w") as new:
        for name in old.namelist():
            cell = b'<table:table-cell office:value-type="string"'
            many = cell + b' table:number-columns-repeated="999999999"'
            new.writestr(name, old.read(name).replace(cell, many))
    assert "limit of 3,000,000 cells" in problem(packed.getvalue(), "a.ods")


@pytest.mark.parametrize("ending", ["xls", "ods"])
def test_a_workbook_cut_short(ending):
    assert "damaged" in problem((CASES / f"libreoffice.{ending}").read_bytes()[:2000], "a")
