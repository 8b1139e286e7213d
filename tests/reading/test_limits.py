"""Each limit on a file, just under it and far over it."""

import struct
import tracemalloc
import zlib
from dataclasses import replace
from io import BytesIO
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest

from neonpress.core.limits import LOCAL, MEGABYTE
from neonpress.core.problems import InputError
from neonpress.games import Content
from neonpress.reading.document import parse_json
from neonpress.reading.files import load, load_bytes
from neonpress.reading.tree import MOST_ENTRIES, MOST_FAULTS
from tests.support.reading import problem, problems, read, upgrade_yaml, workbook

SHEET = "xl/worksheets/sheet1.xml"
ROWS = [["aspect", "effect"], ["A", "+2 Stealth"]]


def with_sheet(change, part=SHEET, method=ZIP_DEFLATED):
    packed = BytesIO()
    with ZipFile(BytesIO(workbook(ROWS))) as old, ZipFile(packed, "w", method) as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if name == part else old.read(name))
    return packed.getvalue()


def test_file_size(tmp_path):
    assert read(upgrade_yaml("A", "#").ljust(LOCAL.file_bytes, "#")).data["upgrades"]
    assert "limit of 10 MB" in problem(upgrade_yaml("A", "#").ljust(LOCAL.file_bytes + 1, "#"))
    with (tmp_path / "huge.yaml").open("wb") as file:
        file.truncate(500 * MEGABYTE)
    tracemalloc.start()
    with pytest.raises(InputError, match="limit of 10 MB"):
        load(tmp_path / "huge.yaml", Content())
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 2 * LOCAL.file_bytes


def test_unpacked_workbook():
    small = replace(LOCAL, workbook_bytes=MEGABYTE)
    assert read(with_sheet(lambda xml: xml + b" " * 1_000_000), "a.xlsx", limits=small).data
    bomb = with_sheet(lambda xml: xml + b" " * (LOCAL.workbook_bytes + MEGABYTE))
    assert "unpacks to more than the limit of 50 MB" in problem(bomb, "a.xlsx")


def test_a_workbook_that_understates_its_size_is_read_no_further():
    xml = ZipFile(BytesIO(workbook(ROWS))).read(SHEET)
    bomb = bytearray(with_sheet(lambda xml: xml + b" " * 60 * MEGABYTE))
    entry = bomb.rindex(SHEET.encode()) - 46  # in the archive's directory
    struct.pack_into("<I", bomb, entry + 16, zlib.crc32(xml))
    struct.pack_into("<I", bomb, entry + 24, len(xml))
    read(workbook(ROWS), "a.xlsx")  # so that imports are not weighed
    tracemalloc.start()
    assert read(bytes(bomb), "a.xlsx").data["upgrades"]
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 10 * MEGABYTE


def test_a_workbook_that_could_grow_unseen_is_not_opened():
    entity = b'<!DOCTYPE worksheet [<!ENTITY a "text">]><worksheet'
    assert "damaged" in problem(with_sheet(lambda x: x.replace(b"<worksheet", entity)), "a.xlsx")
    assert "damaged" in problem(with_sheet(bytes, method=ZIP_BZIP2), "a.xlsx")


@pytest.mark.parametrize(
    ("part", "end", "tags"),
    [(SHEET, b"</row>", b"<c/>" * 600_000), ("xl/styles.xml", b"</cellXfs>", b"<xf/>" * 100_000)],
    ids=["cells", "formats"],
)
def test_a_workbook_of_countless_small_things(part, end, tags):
    crowded = with_sheet(lambda xml: xml.replace(end, tags + end), part)
    assert "limit of 1,000,000 values and formats" in problem(crowded, "a.xlsx")


def test_a_cell_a_billion_rows_down():
    far = b'<row r="999999999"><c r="A999999999"><v>1</v></c></row></sheetData>'
    said = problem(with_sheet(lambda xml: xml.replace(b"</sheetData>", far)), "a.xlsx")
    assert "limit of 3,000,000 cells" in said


@pytest.mark.parametrize("name", ["a.yaml", "a.json"])
def test_nesting(name):
    def nested(depth):
        return '{"title": ' + "[" * (depth - 1) + "]" * (depth - 1) + "}"

    assert "text" in problem(nested(LOCAL.nesting), name)
    for depth in (LOCAL.nesting + 1, 1_000_000):
        said = problem(nested(depth), name)
        assert said.startswith(f"{name}:1:")
        assert said.endswith("This is nested deeper than the limit of 64 levels.")


def test_nesting_through_aliases():
    chain = "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(200))
    assert "limit of 64 levels" in problem("a0: &a0 []\n" + chain)


@pytest.mark.parametrize("leaf", ["lol", "[]"])
def test_alias_expansion(leaf):
    steps = "".join(f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]\n" for n in range(12))
    assert "repeat more than the limit of 10 MB" in problem(f"a0: &a0 {leaf}\n{steps}")


def test_aliases_just_under_their_limit():
    def repeated(times):
        first = upgrade_yaml("A", f"    flavor: &long {'x' * 4000}\n")
        return first + "  - {aspect: A, effect: b, flavor: *long}\n" * times

    assert len(read(repeated(2550)).data["upgrades"]) == 2551
    assert "limit of 10 MB" in problem(repeated(2650))


def test_aliases_count_the_names_of_fields():
    source = f"upgrades:\n- &a\n  ? {'k' * MEGABYTE}\n  : 1\n" + "- *a\n" * 11
    assert "repeat more than the limit of 10 MB" in problem(source)


@pytest.mark.parametrize(
    ("name", "key", "limit"),
    [
        ("a.yaml", "upgrades", "20,000 cards in a job"),
        ("a.json", "nodes", "300 nodes"),
        ("a.json", "ideas", "20,000 entries in one list"),
    ],
)
def test_reading_stops_in_an_endless_list(name, key, limit):
    said = problem(f'{{"{key}": [\n' + "1,\n" * 500_000 + "1]}", name)
    assert said == f"{name}:{MOST_ENTRIES + 2}:1: Reading stops here, past the limit of {limit}."


def test_a_list_just_under_its_limit():
    source = '{"upgrades": [' + ",".join(['{"effect": "b", "aspect": "A"}'] * LOCAL.cards) + "]}"
    assert len(read(source, "a.json").data["upgrades"]) == LOCAL.cards


@pytest.mark.parametrize(
    ("name", "source", "values"),
    [
        ("a.yaml", "upgrades:\n- {aspect: A, effect: b, constraints: [c, d]}", 7),
        ("a.csv", "aspect,effect,constraints\nA,b,c;d", 4),
    ],
)
def test_values_in_a_file(name, source, values):
    assert read(source, name, limits=replace(LOCAL, values=values)).data
    with pytest.raises(InputError, match=f"{name}:2:.* limit of {values - 1} values"):
        read(source, name, limits=replace(LOCAL, values=values - 1))


def test_an_endless_row():
    said = problem("aspect,effect\n" + "a," * 1_000_000, "a.csv")
    assert said == "a.csv:2:20001: Reading stops here, past the limit of 20,000 cells in a row."


def test_empty_rows_keep_their_numbers():
    source = "aspect,effect\nA,b\n" + ",\n\n , \n" * 300_000 + ",b\n,\n,"
    assert problem(source, "a.csv").startswith("a.csv:900003:1: ")


def test_rows_of_a_spreadsheet():
    assert len(read("aspect,effect\n" + "A,b\n" * LOCAL.cards, "a.csv").data["upgrades"]) == 20_000
    said = problem("aspect,effect\n" + "A,b\n" * 1_000_000, "a.csv")
    assert said == "a.csv:20002:1: This row is past the limit of 20,000 cards in a job."


def test_a_flood_of_faults_is_not_all_built():
    tracemalloc.start()
    with pytest.raises(InputError, match="more than 100 problems"):
        parse_json(b'{"upgrades": [' + b"1," * 60_000 + b"1]}", "upgrades.json")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 20 * MEGABYTE


def test_one_fault_at_the_end_of_a_large_file_is_found():
    source = "upgrades:\n" + "- {aspect: A, effect: b}\n" * 6000 + "- {aspect: A}"
    assert problem(source).startswith('file.yaml:6002:3: This upgrade needs "effect"')


def test_a_tall_pile_of_accents_ends():
    assert "characters, and the limit is" in problem("title: a" + "\u0301\u0316" * 300_000)


@pytest.mark.parametrize(
    ("name", "head", "line"),
    [
        ("a.yaml", "upgrades:\n", "- 1\n"),
        ("a.yaml", "upgrades:\n", "- !a b\n"),
        ("a.yaml", "", "a: 1\n"),
        ("a.csv", "aspect,effect\n", "a,b,c\n"),
    ],
)
def test_a_flood_of_faults_is_cut_short(name, head, line):
    said = problems(head + line * 5000, name)
    assert len(said) == MOST_FAULTS + 1
    assert "more than 1,000 problems" in said[-1]


def test_a_flood_of_bad_effects_is_cut_short(content):
    with pytest.raises(InputError, match=":1002:1: There are more than 1,000") as error:
        load_bytes(b"aspect,effect\n" + b"A,xyzzy\n" * 5000, "a.csv", content)
    assert len(error.value.problems) == MOST_FAULTS + 1
