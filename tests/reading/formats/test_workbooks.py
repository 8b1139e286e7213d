"""cases/libreoffice.* and cases/looks.* are each one workbook, saved by LibreOffice three ways."""

import datetime
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest
from openpyxl.drawing.image import Image
from openpyxl.styles import Font
from PIL import Image as Pixels

from neonpress.core.limits import LOCAL
from neonpress.games import Content
from neonpress.reading.files import file_kinds
from neonpress.reading.formats.books.values import shown
from neonpress.reading.formats.workbooks import read_workbook
from neonpress.reading.skipping import sift
from tests.support.reading import problem, problems, read, workbook

CASES = Path(__file__).with_name("cases")
HEADER = ["aspect", "effect", "constraints", "owner"]
KEYS = ["aspect", "copies", "owner", "flavor"]


def case(name):
    return read((CASES / name).read_bytes(), name)


def tree_of(name):
    forms = list(file_kinds(Content()).values())
    return read_workbook((CASES / name).read_bytes(), name, None, LOCAL, forms)


def ods(changes):
    packed = BytesIO()
    with ZipFile(CASES / "no-mimetype.ods") as old, ZipFile(packed, "w") as new:
        xml = old.read("content.xml").decode()
        for before, after in changes.items():
            xml = xml.replace(before, after)
        new.writestr("content.xml", xml)
    return packed.getvalue()


@pytest.mark.parametrize("ending", ["xlsx", "xls", "ods"])
def test_a_workbook_saved_by_libreoffice(ending):
    tree = tree_of(f"libreoffice.{ending}")
    first, second, third = (entry.fields for entry in tree.root.fields["upgrades"].value[:3])
    assert [each.value for each in first["constraints"].value] == ["delayed", "vs. Electronics"]
    assert [[row[key].value for key in KEYS] for row in (first, second)] == [
        ["Quiet feet", "2", "Zoë", "one\ntwo"],
        ["$6,000,000", "3", "Ann", "1.10"],
    ]
    assert [third[key].value for key in KEYS[:3]] == ["1/2", "1", "Ann"]
    said = {(each.location.row, each.message) for each in tree.problems}
    expected = [(4, "column is hidden"), (7, "a date"), (8, "row is hidden")]
    for row, words in [*expected, (9, "struck out"), (10, "struck out"), (1, '"Old" is hidden')]:
        assert any(at == row and words in message for at, message in said), words


@pytest.mark.parametrize("ending", ["xlsx", "xls", "ods"])
def test_a_row_prints_as_the_sheet_shows_it_or_stops(content, ending):
    # There are logos too: above the headings, off to the right, and on another sheet.
    sifted = sift((CASES / f"looks.{ending}").read_bytes(), "a", content)
    assert [(each.aspect, each.flavor) for each in sifted.loaded.value] == [
        ("First", "1st"),
        ("Alarm", "3:15 PM"),
        ("Long", "25:00"),
        ("Dated", "04/03/2077"),
        ("Doctor", "Dr. Okoro"),
        ("Commented", ""),
    ]
    expected = [
        "3:1: The picture in this row",
        '4:3: "6" is raised',
        '6:3: "b" is struck out',
        "11:3: The spreadsheet made this a date",
        "12:1: The picture in this row",
    ]
    for skipped, start in zip(sifted.skipped, expected, strict=True):
        assert str(*skipped.problems).startswith(f"a[Cards]:{start}")


@pytest.mark.parametrize(
    ("name", "starts"),
    [
        ("picture-over-cell", ["2:1: The picture in this row"]),
        ("picture-in-cell", ["2:1: The picture in this row"]),
        ("superscript-time", ['2:3: "6" is raised']),
        ("conditional-formats", ["2:3: The format", "3:3: The format"]),
    ],
)
def test_what_cannot_be_printed_stops_at_its_cell(name, starts):
    for said, start in zip(
        problems((CASES / f"{name}.xlsx").read_bytes(), "a"), starts, strict=True
    ):
        assert said.startswith(f"a:{start}")


def test_a_picture_is_no_fault_in_a_row_that_names_its_file():
    def draw(book):
        Pixels.new("RGB", (9, 9)).save(dot := BytesIO(), "PNG")
        book["S1"].add_image(Image(dot), "C2")

    data = workbook([["aspect", "effect", "picture"], ["A", "a", "eyes.png"]], change=draw)
    assert read(data, "a.xlsx").data["upgrades"][0]["picture"] == "eyes.png"


def test_a_row_that_is_switched_off_may_hold_a_picture():
    rows = [["aspect", "effect", "copies"], ["A", "a", 1], ["B", "b", 0, '=IMAGE("eyes.png")']]
    assert read(workbook(rows), "a").data["upgrades"][0]["aspect"] == "A"


def test_a_count_is_read_under_any_format_unless_it_is_struck_out():
    def restyle(book):
        book["S1"]["C2"].number_format = '[=1]0" card";0" cards"'

    def strike(book):
        book["S1"]["C2"].font = Font(strike=True)

    rows = [["aspect", "effect", "copies"], ["A", "a", 3]]
    assert read(workbook(rows, change=restyle), "a").data["upgrades"][0]["copies"] == 3
    assert problem(workbook(rows, change=strike), "a").startswith('a:2:3: "3" is struck out')


def test_a_picture_that_a_formula_fetches():
    data = workbook([HEADER, ["A", "a", '=IMAGE("eyes.png")']])
    assert problem(data, "a").startswith("a:2:1: The picture in this row")


def test_an_ods_with_no_mimetype():
    assert case("no-mimetype.ods").data["upgrades"] == [
        {"aspect": "Cheap eyes", "effect": "Firearms +2"}
    ]


COLUMNS = '<table:table-column table:number-columns-repeated="4"/>'
EFFECT = '<table:table-cell office:value-type="string"><text:p>Firearms +2</text:p>'
STYLES = "</office:automatic-styles>"
CHILD = '<style:style style:name="C" style:parent-style-name="T1"/>'
SIZES = (
    '<style:style style:name="S"><style:table-row-properties style:row-height="1cm"/>'
    '<style:table-column-properties style:column-width="1in"/></style:style>'
)


@pytest.mark.parametrize(
    ("cell", "start"),
    [
        ('office:value-type="float" office:value="3">', "This cell has a value, but shows no"),
        ('table:formula="of:=1+2">', "This formula has no result"),
        ('table:style-name="C"><text:p>a</text:p>', '"a" is struck out'),
        ('><text:p>1<text:span text:style-name="T2">6</text:span></text:p>', '"6" is raised'),
    ],
)
def test_an_ods_cell_that_stops(cell, start):
    data = ods({EFFECT: f"<table:table-cell {cell}", STYLES: CHILD + STYLES})
    assert problem(data, "a").startswith(f"a:2:2: {start}")


def test_in_ods_a_whole_columns_style_counts():
    struck = '<table:table-column/><table:table-column table:default-cell-style-name="T1"/>'
    assert 'a:2:2: "Firearms +2" is struck out' in problems(ods({COLUMNS: struck}), "a")[-1]


def test_an_ods_picture_anchored_to_the_page_is_placed_by_its_middle():
    def floating(x, y):
        frame = f'<draw:frame svg:x="{x}" svg:y="{y}" svg:width="1cm" svg:height="1cm">'
        shapes = f"<table:shapes>{frame}<draw:image/></draw:frame></table:shapes>"
        sized = COLUMNS.replace("/>", ' table:style-name="S"/>')
        row = '<table:table-row table:style-name="S">'
        return ods({COLUMNS: shapes + sized, "<table:table-row >": row, STYLES: SIZES + STYLES})

    assert problem(floating("2in", "9mm"), "a").startswith("a:2:1: The picture in this row")
    for logo in (floating("2in", "0cm"), floating("5in", "1cm"), floating("0in", "3cm")):
        assert len(read(logo, "a").data["upgrades"]) == 1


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
        (-0.001, "0.00", "0.00"),
        (5, "0,000", "0,005"),
        (-5, "0;@", "-5"),
        (5, '"Dr. "@', "5"),
        (0, '_("$"* #,##0_);_("$"* \\(#,##0\\);_("$"* "-"_);_(@_)', "$-"),
        ("free", '_("$"* #,##0_);_("$"* \\(#,##0\\);_("$"* "-"_);_(@_)', "free"),
        (datetime.time(15, 15), "[$-409]h:mm:ss\\ AM/PM;@", "3:15:00 PM"),
        (datetime.datetime(2077, 3, 4, 1, 5), "DD.MM.YYYY HH:MM", "04.03.2077 01:05"),
        (datetime.timedelta(minutes=65), "[hh]:mm:ss", "01:05:00"),
        (1e300, "General", "1e+300"),
    ],
)
def test_a_value_as_its_format_shows_it(value, style, text):
    cell = shown(value, style)
    assert (cell.value, cell.error) == (text, None)


@pytest.mark.parametrize(
    ("value", "style"),
    [
        (5551234, "000-0000"),
        (3, ";;;"),
        ("secret", ";;;"),
        (12345, "##0.0E+0"),
        (5, "[DBNum1]General"),
        (datetime.datetime(2077, 1, 2), "mm-dd-yy"),
        (datetime.datetime(2077, 1, 2), "yyyy"),
        (datetime.time(1, 30), "[$-F400]h:mm:ss\\ AM/PM"),
        (datetime.timedelta(minutes=65), "[mm]:ss"),
    ],
)
def test_a_rare_format_stops(value, style):
    assert "with an apostrophe first" in shown(value, style).error


def test_a_merged_upgrade_with_two_owners_stays_two_cards():
    def merge(book):
        book["S1"].merge_cells("A2:A3")
        book["S1"].merge_cells("B2:B3")

    data = workbook([HEADER, ["A", "a", None, "Ann"], [None, None, None, "Bo"]], change=merge)
    assert [each["owner"] for each in read(data, "a.xlsx").data["upgrades"]] == ["Ann", "Bo"]


def test_beside_the_true_headings_a_sheet_of_other_things_stops_until_it_is_hidden():
    def hide(book):
        book["S2"].sheet_state = "hidden"

    sheets = [HEADER, ["A", "a"]], [["Name", "What it does"], ["Mara", "Fixes things"]]
    assert problem(workbook(*sheets), "a").startswith('a[S2]:1:1: The sheet "S2" may or may not')
    document = read(workbook(*sheets, change=hide), "a")
    assert document.data["upgrades"] == [{"aspect": "A", "effect": "a"}]
    assert [each.severity for each in document.warnings] == ["advice"]


def test_every_hidden_column_is_known_however_many_there_are():
    def hide(book):
        for letter in "ABCDEFGHIJKLMNOPQRSTUVW":
            book["S1"].column_dimensions[letter].hidden = True

    data = workbook(
        [[None] * 22 + ["owner", *HEADER[:2]], [None] * 22 + ["Bo", "A", "a"]], change=hide
    )
    tree = read_workbook(data, "a", None, LOCAL, list(file_kinds(Content()).values()))
    assert ["hidden" in each.message for each in tree.problems] == [True]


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
