"""Sheets and lists as cards of a kind."""

from io import BytesIO

import pytest
from openpyxl import Workbook

from neonpress.cards.kinds.room import form_of
from neonpress.cards.model import Line, Side
from neonpress.core.limits import LOCAL, Limits
from neonpress.core.problems import InputError
from neonpress.games import Content
from neonpress.reading.files import load_bytes, parse, with_packs
from neonpress.reading.skipping import sift

PACK = b"""\
card-kinds:
  - id: spell
    title: Spell
    fields:
      - {name: name}
      - {name: level, type: number, aliases: [circle]}
      - {name: school, choices: [Fire, Ice]}
      - {name: casting time}
      - {name: needs, type: list}
      - {name: uses, type: number}
      - {name: ritual, type: yes/no, labels: {yes: Ritual}}
    face:
      title: "{name}"
      subtitle: "{level} | {school} | {ritual} | {casting time}"
      body: [{list: "{needs}"}, {boxes: "{uses}"}]
"""
CONTENT = with_packs(Content(), [parse(PACK, "pack.yaml", Content())])
BOLT = Side("No", "010 | Fire | Ritual | 1:30", body=(Line("list", items=("Ash", "Salt")),))
HEAD = "name,level,school,casting time,needs,ritual"


def read(data, name="a.csv", kind="spell", limits=LOCAL):
    data = data.encode() if isinstance(data, str) else data
    return load_bytes(data, name, CONTENT, kind and form_of(CONTENT, kind), limits).value


def workbook(*sheets):
    book = Workbook()
    for number, rows in enumerate(sheets):
        sheet = book.create_sheet() if number else book.active
        for row in rows:
            sheet.append(row)
    book.save(data := BytesIO())
    return data.getvalue()


ROW = '"name": "No", "level": "010", "school": "Fire", "casting time": "1:30", "ritual": true'
CELLS = [HEAD.split(","), ["No", "010", "Fire", "1:30", "Ash\nSalt", True]]


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("a.csv", f"{HEAD}\nNo,010,fire,1:30,Ash; Salt,yes\n"),
        ("sent", f"{HEAD}\nNo,010,fire,1:30,Ash; Salt,yes\n"),
        ("a.csv", f"Names\n\n{HEAD},Notes\nNo,010,fire,1:30,Ash; Salt,yes,mine\n"),
        ("a.csv", "NAME;Circle;School;Casting_Time;Needs 1;Needs 2;Ritual?\n"
         "No;010;Fire;1:30;Ash;Salt;x"),
        ("a.xlsx", workbook([["Read me", "first"]], CELLS)),
        ("a.json", f'[{{{ROW}, "needs": ["Ash", "Salt"], "notes": null}}]'),
        ("a.yaml", "- {Name: No, circle: 010, school: FIRE, casting-time: 1:30, ritual: on,\n"
         "   needs: [Ash, Salt]}"),
        ("a.yaml", f'kind: plain\ncards:\n  - {{{ROW}, needs: "Ash; Salt"}}'),
    ],
    ids=range(8),
)  # fmt: skip
def test_every_form_gives_the_same_card(name, data):
    assert [card.face for card in read(data, name)] == [BOLT]


def test_copies_owners_and_blanks():
    cards = read("name,Qty,owner,level,ritual\nA,3,Mara,-,no\nB,0,,lots,\nSum,,,,\n")
    assert [(c.face, c.copies, c.owner) for c in cards] == [
        (Side("A"), 3, "Mara"),
        (Side("Sum"), 1, ""),
    ]


@pytest.mark.parametrize(
    ("name", "text", "place", "said"),
    [
        ("a.csv", "name,level\nA,high", "2:2", "must be a number"),
        ("a.csv", "name,uses\nA,3.0\nB,000000000999", "3:2", "from 0 to 100"),
        ("sent", "# Mine\n- {name: A, level: x}", "2:20", "must be a number"),
        ("a.csv", "name,school\nA,Frie", "2:2", 'Did you mean "Fire"?'),
        ("a.csv", "name,ritual\nA,maybe", "2:2", "Use yes or no"),
        ("a.csv", "name,levle\nA,1", "1:2", 'Did you mean "level"?'),
        ("a.csv", "name,damage\nA,1", "1:2", 'head it "notes"'),
        ("a.csv", "nmae,level\nA,1", "1:1", 'Did you mean "name"?'),
        ("a.csv", "name,level,circle\nA,1,2", "1:3", "Keep one"),
        ("a.csv", "name,level\nA,1\n,7", "3:1", 'needs "name"'),
        ("a.csv", "name,level\nA,1\nTotal,1", "3:1", "may be a total"),
        ("a.csv", "name,level\nA,1,2", "2:3", "under no heading"),
        ("a.csv", "name,level\nA,1\nname,level,school", "3:3", "under no heading"),
        ("a.csv", "name,level\n", "1:1", "no cards"),
        ("a.csv", "name,copies\nA,6\nB,5", "3:2", "at most 10 cards"),
        ("a.yaml", "- name: A\n  levle: 1", "2:3", 'Did you mean "level"?'),
        ("a.yaml", "- nmae: A", "1:3", 'Did you mean "name"?'),
        ("a.yaml", "- name: [A, B]", "1:9", "not a list"),
        ("a.yaml", "- {name: A, level: 1, circle: 2}", "1:31", "Keep one"),
    ],
)
def test_a_fault_is_one_error_at_its_place(name, text, place, said):
    with pytest.raises(InputError) as caught:
        read(text, name, limits=Limits(cards=10))
    (problem,) = (each for each in caught.value.problems if each.severity == "error")
    assert (str(problem.location), said in problem.message) == (f"{name}:{place}", True), problem


def test_a_file_may_name_its_kind():
    assert read("kind: spell\ncards: [{name: A}]", "a.yaml", None)[0].sort == "Spell"
    for start, said in (("kind: spel\n", 'a.yaml:1:7: .*"spell"'), ("", "Say which kind")):
        with pytest.raises(InputError, match=said):
            read(f"{start}cards: [{{name: A}}]", "a.yaml", None)


def test_faulty_rows_can_be_skipped():
    sifted = sift(b"level,name\nx,A\n2,B\n3,\n", "a.csv", CONTENT, form_of(CONTENT, "spell"))
    assert [card.name for card in sifted.loaded.value] == ["B"]
    assert [(each.row, each.title) for each in sifted.skipped] == [(2, "A"), (4, "")]


def test_plain_takes_any_columns_as_they_are_headed():
    long = 'It burns.\nAt level 5, add 1d6+2. "Run," she said.'
    cell = long.replace('"', '""')
    head = "Copies,Spell,Range (m),Effect,Flavor,Notes"
    first, second = read(f'{head}\n2,Bolt,5,"{cell}",Hot,secret\n,Ward,,Safe,,\n', kind="plain")
    lines = (Line("property", "5", "Range (m)"), Line("text", long, "Effect"))
    assert (first.face, first.copies) == (Side("Bolt", body=(*lines, Line("flavor", "Hot"))), 2)
    assert second.face == Side("Ward", body=(Line("text", "Safe", "Effect"),))


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ('Prompt\nWho lies?\n"Run, or hide?"\n', ["Who lies?", "Run, or hide?"]),
        ("Name;Text\nA;one, two, three, four\n", ["A"]),
        ("My deck\n\nName,Cost\nA,1\n", ["A"]),
        ("My deck,,\nName,Cost,Weight\nA,1,2\n", ["A"]),
        ("Die,Result\n1,20\n2,30\n", ["1", "2"]),
    ],
)
def test_plain_finds_its_headings(text, names):
    assert [card.name for card in read(text, kind="plain")] == names


@pytest.mark.parametrize(
    "text",
    [
        "Prompt\nRun, or hide?\nWho lies?\n",
        "Prompt\nWho lies?\nRun, hide, or fight?\nStay, go, or wait?\n",
        "Name,Cost\n,3\n",
        "Name,Cost,Cost\nA,1,2\n",
        "",
    ],
)
def test_plain_stops_where_it_would_have_to_guess(text):
    with pytest.raises(InputError, match=r"a\.csv:\d"):
        read(text, kind="plain")
