"""Declaring a kind of card, and filling its slots."""

import pytest

from neonpress.cards.kinds.declared import COLOURS, kinds_of
from neonpress.cards.kinds.kind import Template
from neonpress.cards.model import Badge, Line, Side
from neonpress.core.problems import InputError
from neonpress.games import load_content
from neonpress.reading.packs.translation import entry_units

KIND = """\
card-kinds:
  - id: loot
    title: Loot
    fields:
      - {name: name, type: text}
      - {name: cost, type: number}
      - {name: grade, type: choice, choices: [street, corporate], labels: {street: Cheap}}
      - {name: tags, type: list}
      - {name: legal, type: yes/no}
      - {name: art, type: picture}
    accent: {by: grade, values: {Street: teal}, otherwise: "#112233"}
    icon: {by: legal, values: {no: skull}}
    face:
      title: "{name}"
      badge: [Cost, "{cost}"]
      picture: "{art}"
      body:
        - property: [Grade, "{grade}"]
        - rule
        - list: "{tags}"
        - rule
        - boxes: "{cost}"
    back:
      title: "Legal? {legal}"
"""


@pytest.fixture
def declared(tmp_path):
    def content(text=KIND, lang=None):
        (tmp_path / "pack.yaml").write_text(text, encoding="utf-8")
        return load_content([tmp_path / "pack.yaml"], lang)

    return content


def test_a_row_fills_the_slots_and_picks_a_colour_and_an_icon(declared):
    row = {"name": "Medkit", "cost": "2", "grade": "street", "tags": ("a", "b"), "legal": "no"}
    card = kinds_of(declared())["loot"].card(row)
    rule, grade = Line("rule"), Line("property", "Cheap", "Grade")
    body = (grade, rule, Line("list", items=("a", "b")), rule, Line("boxes", count=2))
    assert card.face == Side("Medkit", badges=(Badge("2", "Cost"),), body=body)
    assert (card.back, card.accent, card.icon) == (Side("Legal? No"), COLOURS["teal"], "skull")
    assert kinds_of(declared(lang="de"))["loot"].card(row).back == Side("Legal? Nein")


def test_what_is_empty_is_left_out_and_a_value_is_never_a_placeholder(declared):
    card = kinds_of(declared())["loot"].card({"name": "{cost} {{x}}", "tags": ("{name}",)})
    assert card.face == Side("{cost} {{x}}", body=(Line("list", items=("{name}",)),))
    assert (card.back, card.accent, card.icon) == (None, "#112233", "")


def test_a_label_that_is_a_field_prints_with_no_value(declared):
    kind = kinds_of(declared(KIND.replace("[Grade,", '["{name}",')))["loot"]
    assert kind.card({"name": "Rope"}).face.body == (Line("text", "Rope"),)


@pytest.mark.parametrize(
    ("text", "filled"),
    [
        ("Level {a} · {none} · {b}", "Level 1 · two"),
        ("{none} m, {B}", "two"),
        ("{a} {none} {b}", "1 two"),
        ("Rare, {none}", ""),
        ("Always, so", "Always, so"),
        ("{{{a}}} {{a}}", "{1} {a}"),
    ],
)
def test_an_empty_field_takes_its_phrase_along(text, filled):
    names = {name: name for name in ("a", "b", "none")}
    assert Template.of(text, names).fill({"a": "1", "b": "two"}) == filled


@pytest.mark.parametrize(
    ("right", "wrong", "line", "said"),
    [
        ('"{name}"', '"{nmae}"', 14, 'Did you mean "name"?'),
        ('"{name}"', '"{name"', 14, "no partner"),
        ('"{name}"', "{name}", 14, 'Write: title: "{name}"'),
        ('"{name}"', '"{name} {art}"', 14, 'Write picture: "{art}"'),
        ('"{name}"', f'"{"{name}" * 11}"', 14, "The limit is 10 places"),
        ("type: number", "type: nubmer", 6, 'Did you mean "number"?'),
        ('list: "{tags}"', 'list: "{name}"', 20, 'Use "{tags}"'),
        ('boxes: "{cost}"', 'boxes: "{name}"', 22, 'Use "{cost}"'),
        ('boxes: "{cost}"', "boxes: 101", 22, "The limit is 100"),
        ('picture: "{art}"', "picture: art.png", 16, 'Use "{art}"'),
        ('[Grade, "{grade}"]', '"{grade}"', 18, "needs a label"),
        ("skull", "skul", 12, 'Did you mean "skull"?'),
        ("teal", "tael", 11, 'Did you mean "teal"?'),
        ("#112233", "#12", 11, "six digits"),
        ("Street: teal", "stret: teal", 11, 'Did you mean "street"?'),
        ("by: grade", "by: tags", 11, "Use a choice"),
        ("type: list}", "type: list, aliases: [COST]}", 8, "on lines 6 and 8"),
        ("type: list}", "type: list, aliases: [copies]}", 8, "how many to print"),
        ('list: "{tags}"', "text: Hello", 8, '"tags" is printed nowhere'),
        ("    face:", "    examples: [{nam: A}]\n    face:", 13, 'Did you mean "name"?'),
        ("id: loot", "id: plain", 2, "built in"),
    ],
)
def test_a_bad_kind_has_one_error_at_its_line(declared, right, wrong, line, said):
    with pytest.raises(InputError) as caught:
        declared(KIND.replace(right, wrong, 1))
    (problem,) = caught.value.problems
    assert (problem.location.line, said in problem.message) == (line, True), problem


def test_only_a_kinds_own_words_are_for_translating(declared):
    content = declared()
    units = entry_units("k", content.entries("card-kinds")[-1].data, content.texts["card-kinds"])
    assert [each.english for each in units] == ["Loot", "Cheap", "Cost", "Grade", "Legal? {legal}"]
