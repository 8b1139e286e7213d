import csv
import datetime
import io
import random

import pytest

from neonpress.core.problems import Location
from neonpress.reading.files import load_bytes
from tests.support.reading import problem, problems, read, workbook

CLEAN = [
    {"aspect": "Ears, sharp", "effect": "+2 Stealth", "copies": 2},
    {"aspect": "2077", "effect": "+1 Charm"},
]
HEADER = ["aspect", "effect", "copies"]


def upgrades(source, name="a.csv"):
    return read(source, name).data["upgrades"]


@pytest.mark.parametrize(
    "source",
    [
        'aspect,effect,copies\n"Ears, sharp",+2 Stealth,2\n2077,+1 Charm,',
        "aspect;effect;copies\nEars, sharp;+2 Stealth;2,0\n2077;+1 Charm\n",
        "sep=;\naspect;effect;copies\nEars, sharp;+2 Stealth;2\n2077;+1 Charm;-\n",
        "aspect\teffect\tcopies\nEars, sharp\t+2 Stealth\t2.0\n2077\t+1 Charm\t\n",
        'Effects,,\nOur party; week 3\n\n ASPECT ,Effects:,Copies (cards)\n,,\n"Ears, sharp",'
        "+2 Stealth,2\n\n2077,+1 Charm,\n,,\n",
        ',copies,effect,aspect,\n,2, +2 Stealth , "Ears, sharp" ,\n,,+1 Charm,2077,\n',
        'aspect;effect;copies\nEars, sharp;\'+2 Stealth;2\n="2077";=+1 Charm;\n',
        "aspect;effect;copies\n# a note\nEars, sharp;+2 Stealth;2\nAspect;Effect;Copies\n"
        "2077;+1 Charm;\n",
        "“aspect”,“effect”,“copies”\n“Ears, sharp”,“+2 Stealth”,“2”\n“2077”,“+1 Charm”,\n",
    ],
)
def test_csv_as_people_save_it(source):
    document = read(source, "a.csv")
    assert (document.data["upgrades"], document.warnings) == (CLEAN, ())


@pytest.mark.parametrize(
    "typed", ['"Ace" Malone', "“Ace”", "'Tis fine", "#1 fan", '5" blade', "No", '"A" "B"']
)
def test_cells_are_read_as_typed(typed):
    assert upgrades(f"aspect,effect\n{typed},+2 Stealth")[0]["aspect"] == typed


@pytest.mark.parametrize("sign", ",;\t")
def test_what_a_spreadsheet_writes_is_read_back(sign):
    pick = random.Random(1).choices
    words = ['"Ace"', '6"', "slow,", "so;", "“Hi”", "“a, b”", "1,000", "two\nlines", "Zoë", "#9"]
    rows = [[" ".join(pick(words, k=3)) for _ in range(3)] for _ in range(300)]
    file = io.StringIO()
    csv.writer(file, delimiter=sign).writerows([["aspect", "effect", "flavor"], *rows])
    assert [list(each.values()) for each in upgrades(file.getvalue())] == rows


def test_a_column_of_limits_earns_its_discounts(content):
    source = b"aspect,effect,Limits\nSkin,Stealth +3,when moving; vs. Electronics"
    assert content.computed(load_bytes(source, "a.csv", content))["upgrades"][0]["stress"] == 1


def test_constraints_come_from_one_cell_or_several():
    source = 'aspect,effect,Constraint 1,Constraint 2\nA,+2 Stealth,"one; two\nthree",four'
    assert upgrades(source)[0]["constraints"] == ["one", "two", "three", "four"]


def test_lines_stay_true_after_a_cell_with_a_line_break():
    document = read('aspect,effect\n"A\nB",+2 Stealth\n\nCc,+1 Charm', "a.csv")
    assert document.at("upgrades", 1, "effect") == Location("a.csv", 5, 2)


def test_a_note_stays_a_note_beside_a_column_that_is_left_out():
    assert len(upgrades("aspect,effect,id\n# a note,,1\nA,b,2")) == 1


def test_spare_columns_that_hold_something_are_named():
    source = "id,aspect,effect,Description,Notes,Cost,Order,Unused\n7,A,b,Itches,At night,5,1,"
    document = read(source, "a.csv")
    assert document.data["upgrades"] == [{"aspect": "A", "effect": "b", "flavor": "Itches"}]
    assert [str(each) for each in document.warnings] == [
        'a.csv:1:1: advice: The columns "id", "Notes", "Cost" and "Order" are not printed.'
    ]


@pytest.mark.parametrize(
    ("heading", "field", "value"),
    [
        *[(each, "picture", "x") for each in ("image", "Art", "IMG", "Pictures", "Image file")],
        *[(each, "constraints", ["x"]) for each in ("Limits", "Restrictions", "Limit 2")],
        *[(each, "flavor", "x") for each in ("Description", "Text", "Flavour text")],
        ("Players", "owner", "x"),
    ],
)
def test_a_usual_heading_is_read_beside_our_own(heading, field, value):
    document = read(f"aspect,effect,{heading}\nA,b,x", "a.csv")
    assert (document.data["upgrades"][0][field], document.warnings) == (value, ())


@pytest.mark.parametrize(
    ("heading", "meant"),
    [
        ("copeis", "copies"),
        ("Amount", "copies"),
        ("Limts", "constraints"),
        ("Extra constraints", "constraints"),
        ("Drawbacks", "constraints"),
        ("Owner name", "owner"),
        ("Imgae", "picture"),
        ("Catagory", "category"),
    ],
)
def test_a_heading_near_a_fields_stops_if_its_column_holds_something(heading, meant):
    assert f'Did you mean "{meant}"?' in problem(f"aspect,effect,{heading}\nA,b,2", "a.csv")
    assert not read(f"aspect,effect,{heading}\nA,b,", "a.csv").warnings


def test_rows_may_be_numbered_down_the_margin():
    assert upgrades(",aspect,effect\n0,A,b") == [{"aspect": "A", "effect": "b"}]


@pytest.mark.parametrize(("typed", "copies"), [("none", 0), ("None", 0), ("-", None)])
def test_no_copies(typed, copies):
    assert upgrades(f"aspect,effect,copies\nA,b,{typed}")[0].get("copies") == copies


@pytest.mark.parametrize("row", ["A,b, Mara", "A, b, mara", 'A,"b, mara",mara', "A, b,mara"])
def test_a_space_after_a_comma_is_mostly_nothing(row):
    assert upgrades(f"aspect,effect,owner\n{row}")[0]["owner"].lower() == "mara"


@pytest.mark.parametrize("hidden", ["row", "column"])
def test_what_is_hidden_stops_only_if_it_would_print(hidden):
    def hide(book):
        sheet = book["S1"]
        (sheet.row_dimensions[2] if hidden == "row" else sheet.column_dimensions["D"]).hidden = True

    def book(copies):
        return workbook([[*HEADER, "owner"], ["A", "a", copies, "Bo"], ["B", "b"]], change=hide)

    assert f"This {hidden} is hidden" in problem(book(1), "a.xlsx")
    assert upgrades(book(0), "a.xlsx")[0]["copies"] == 0


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("aspect,efect\nA,+2 Stealth", '1:2: There is no column "efect". Did you mean "effect"?'),
        ("aspect,effect\nA,#NAME?", "2:2: Excel took this cell for a formula and left only #NAME?"),
        ("aspect,effect\nA,+2 Stealth, when defending", '2:2: The "," before "when'),
        ("aspect,effect,owner\nA,Hacking +3, delayed", '2:2: The "," before "delayed"'),
        ("aspect,effect,Notes\nA,Hacking +3, at night", '2:2: The "," before "at night"'),
        ("aspect,effect,,owner\nA,b,at night,Bo", '2:3: "at night" is under no heading'),
        ("aspect,effect,copies\nA,b,n/a", '2:3: "copies" must be a whole number'),
        ("aspect,effect,Effect\nA,b,c", '1:3: Columns 2 and 3 are both "effect"'),
        ("aspect,effect,copies\nA,b,#DIV/0!", "2:3: This cell's formula gave #DIV/0!"),
        ("aspect,effect\n,,\n", "1:1: There are no upgrades under these headings"),
        ("aspect,effect\nA,b\nB,", '3:1: This upgrade needs "effect"'),
        ('aspect,effect\n"A,b\nB,c', '2:1: This " is never closed'),
        ("A,+2 Stealth\n", "1:1: There is no row of headings"),
        ("", "1:1: This file is empty"),
    ],
)
def test_csv_faults(source, said):
    assert problem(source, "a.csv").startswith(f"a.csv:{said}")


def test_a_missing_column_is_said_once_and_not_for_each_row():
    said = problems("Gizmo,Effect\nA,b\nB,c", "a.csv")
    assert said == ['a.csv:1:1: No column is headed "aspect". Rename one.']


def test_a_workbook_reads_as_clean_csv():
    rows = [["Party"], [], HEADER, ["Ears, sharp", "=+2 Stealth", 2.0], [], [2077, "'+1 Charm"]]
    document = read(workbook(rows), "a.xlsx")
    assert document.data["upgrades"] == CLEAN
    assert document.at("upgrades", 1, "effect") == Location("a.xlsx", 6, 2)


@pytest.mark.parametrize(
    ("value", "style", "typed"),
    [
        (datetime.datetime(2077, 1, 1), "yyyy-mm-dd", "2077-01-01"),
        (datetime.time(1, 30), "h:mm", "1:30"),
        (10, "000", "010"),
        (0.5, "0%", "50%"),
        (True, "General", "TRUE"),
    ],
)
def test_what_excel_converted_is_text_again(value, style, typed):
    def restyle(book):
        book["S1"]["A2"].number_format = style

    data = workbook([HEADER, [value, "+2 Stealth"]], change=restyle)
    assert upgrades(data, "a.xlsx")[0]["aspect"] == typed


def test_every_visible_sheet_with_headings_is_read_and_named():
    def hide(book):
        book["S4"].sheet_state = "hidden"

    sheets = [["Read me"]], [HEADER, ["A", "a"]], [HEADER, ["B", "b"]], [HEADER, ["C", "c"]]
    document = read(workbook(*sheets, change=hide), "a.xlsx")
    assert [upgrade["aspect"] for upgrade in document.data["upgrades"]] == ["A", "B"]
    assert str(document.at("upgrades", 1, "effect")) == "a.xlsx[S3]:2:2"
    assert "hidden" in document.warnings[0].message


def test_a_cell_merged_down_belongs_to_each_row():
    rows = [["owner", *HEADER], ["Mara", "A", "a"], [None, "B", "b"], [None, "C", "c"]]
    data = workbook(rows, change=lambda book: book["S1"].merge_cells("A2:A3"))
    assert [each.get("owner") for each in upgrades(data, "a.xlsx")] == ["Mara", "Mara", None]


def test_workbook_faults():
    assert "2:2: Excel took this" in problem(workbook([HEADER, ["A", "#NAME?"]]), "a.xlsx")
    assert "2:3: This formula has no" in problem(workbook([HEADER, ["A", "a", "=1+1"]]), "a.xlsx")
    assert "no row of headings" in problem(workbook([]), "a.xlsx")
    assert "damaged" in problem(workbook([HEADER])[:-100], "a.xlsx")


@pytest.mark.parametrize("name", ["a.csv", "a.txt"])
@pytest.mark.parametrize(
    "headings", ["Name,Effect,Count,Player,Flavour", "Upgrade,What it does?,Qty.,Character,Fluff"]
)
def test_usual_headings(headings, name):
    document = read(f"{headings}\nEye,+2 Stealth,2,Bo,Hums", name)
    fields = {"aspect": "Eye", "effect": "+2 Stealth", "copies": 2, "owner": "Bo", "flavor": "Hums"}
    assert (document.data["upgrades"], document.warnings) == ([fields], ())


def test_a_usual_heading_gives_way_to_our_own():
    assert upgrades("Name,aspect,effect\nMara,Eye,b") == [{"aspect": "Eye", "effect": "b"}]


@pytest.mark.parametrize("row", ["Total,,6", ",TOTAL:,6", ",,6", "Sum,3,6"])
def test_a_row_of_totals_is_passed_over(row):
    document = read(f"aspect,effect,copies\nTotal,+2 Stealth,6\n{row}", "a.csv")
    assert len(document.data["upgrades"]) == 1
    assert not document.warnings


@pytest.mark.parametrize("sign", ["\t", ",", ", ", ";"])
def test_a_stray_quote_that_swallows_rows_stops(sign):
    source = 'aspect|effect|flavor\nA|a|"Nobody hears”\nB|b|Sees all\nC|c|Reach of 40"\n'
    assert problem(source.replace("|", sign), "a.csv").startswith('a.csv:2:3: This " is never')


def test_quotes_that_never_close_are_read_once():
    assert len(upgrades("aspect,effect,id\nA,b\n" + '# ",,"\n' * 20_000)) == 1


def test_a_verse_in_a_cell_is_no_stray_quote():
    assert not read('aspect,effect,flavor\nA,a,"Slow, cold\nand, at last, still"', "a.csv").warnings


def test_a_problem_names_the_row_that_the_spreadsheet_shows():
    said = problem('aspect,effect,copies\n"A\nB",a\n\nEye,b,x', "a.csv")
    assert said.startswith('a.csv:5:3: row 4 ("Eye"): ')


@pytest.mark.parametrize("encoding", ["mac-roman", "cp1252"])
@pytest.mark.parametrize("text", ["Hunter’s café", "“Wait”", "Zoë – no"])
def test_a_western_code_page_is_told_by_its_punctuation(text, encoding):
    source = f"aspect,effect,flavor\r{text},+2 Stealth,It itches before rain\rEyes,Firearms +2"
    assert upgrades(source.encode(encoding))[0]["aspect"] == text
