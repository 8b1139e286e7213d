import pytest

from neonpress.core.problems import Location
from tests.support.reading import problem, problems, read, upgrade_yaml


def aspect_of(typed):
    return read(upgrade_yaml(typed)).data["upgrades"][0]["aspect"]


@pytest.mark.parametrize(
    "typed",
    [
        *["No", "on", "010", "1:30", "2077", "2077-01-01", "null", "~", "1e3", "0x1F", "1.10"],
        *["True", ".inf", "=", "a\\b", "<x>", "node", "Malcolm X", "Juno-9", "C# adept"],
        *["“It hums,” she said", "The “Ace” of clubs", "Hunter’s eye", "“One” and “two”"],
    ],
)
def test_text_fields_hold_the_text_as_typed(typed):
    assert aspect_of(typed) == typed


@pytest.mark.parametrize(
    ("typed", "copies"),
    [("2", 2), ("2.0", 2), ('"2"', 2), ("010", 10), ("“2”", 2), ("２", 2), ("3E+00", 3)],
)
def test_number_fields_hold_decimal_numbers(typed, copies):
    value = read(upgrade_yaml("a", f"    copies: {typed}")).data["upgrades"][0]["copies"]
    assert (value, type(value)) == (copies, int)


@pytest.mark.parametrize("typed", ["2.5", "1.000", "1,000", "true", "1:30", "9" * 5000])
def test_what_is_not_plainly_a_whole_number_is_refused(typed):
    said = problem(upgrade_yaml("a", f"    copies: {typed}"))
    assert said.startswith('file.yaml:4:13: "copies" must be a whole number from 0 to')


def test_switches_and_choices_are_read_in_any_case():
    data = read("players: [{name: No, gm: Yes}]\nnodes: [{name: Off, kind: Person}]").data
    assert data["players"] == [{"name": "No", "gm": True}]
    assert data["nodes"] == [{"name": "Off", "kind": "person"}]


@pytest.mark.parametrize("blank", ["", "null", "~"])
def test_a_blank_optional_field_is_not_given(blank):
    assert read(f"nodes:\n- name: A\n  by: {blank}\n").data["nodes"] == [{"name": "A"}]


@pytest.mark.parametrize("marks", ["!", "!!", "!!?", "?", "??", "?!", "!! ?", "!!X"])
@pytest.mark.parametrize(
    "form",
    [
        "nodes:\n- name: A\n  marks: %s\n  by: Bo\n",
        "nodes:\n- name: A\n  by: Bo\n  marks: %s  # so far",
        "nodes: [{name: A, marks: %s, by: Bo}]",
        "nodes: [{name: A, by: Bo, marks: %s}]",
    ],
)
def test_unquoted_marks_are_read_as_typed(form, marks):
    assert read(form % marks).data["nodes"] == [{"name": "A", "marks": marks, "by": "Bo"}]


def test_hiding_signs_changes_neither_texts_nor_columns():
    document = read('nodes: [{marks: !!, name: "marks: !?, “a: b”, c"}]')
    assert document.data["nodes"][0]["name"] == "marks: !?, “a: b”, c"
    assert document.at("nodes", 0, "name") == Location("file.yaml", 1, 27)


def test_curly_quotes_round_a_whole_value_are_syntax():
    assert aspect_of("“Fix: it #1”") == "Fix: it #1"
    assert aspect_of("‘Hunter’s eye’") == "Hunter’s eye"
    assert aspect_of('"“Ace”"') == "“Ace”"
    nodes = read("nodes: [{“name”: “Kessler, Inc.”, marks: “!!?”}]").data["nodes"]
    assert nodes == [{"name": "Kessler, Inc.", "marks": "!!?"}]


@pytest.mark.parametrize(
    "typed",
    [
        *["Fix: it", "**Bold**", "*Star man", "!Kung warrior", "&Co thing", "[REDACTED]", "!"],
        *['"Ace" Malone', "@home", "[Beta] arm", "'Tis fine", "- dash", "Ends:", "> more"],
    ],
)
def test_text_taken_for_syntax_is_shown_with_quotes_that_mend_it(typed):
    said = problem(upgrade_yaml(typed))
    assert said.startswith("file.yaml:2:13: ")
    assert aspect_of(said.partition("- aspect: ")[2]) == typed


def test_a_colon_in_a_list_entry_or_in_braces_is_shown_with_quotes():
    said = problem("characters:\n- name: A\n  aspects:\n  - Fight: roll twice\n")
    assert said == 'file.yaml:4:5: YAML does not read this as text. Write: - "Fight: roll twice"'
    said = problem("nodes:\n- {kind: person, name: Dr: Who, by: Bo}")
    assert said.endswith('Write: - {kind: person, name: "Dr: Who", by: Bo}')


@pytest.mark.parametrize("typed", ["Rank #1", "Unit # 9", "Ask for batch #7 here", "So #winning"])
def test_text_lost_to_a_comment_stops_with_quotes_that_mend_it(typed):
    said = problem(upgrade_yaml(typed))
    assert said.startswith('file.yaml:2:13: YAML drops "#')
    assert aspect_of(said.partition("- aspect: ")[2]) == typed


@pytest.mark.parametrize("typed", ["Rank # my best", "Rank  # 1 of 3", "Rank  #1", '"Rank" #1'])
def test_a_real_comment_is_passed_over(typed):
    document = read(upgrade_yaml(typed, "    copies: 2 #spare"))
    assert (document.data["upgrades"][0]["aspect"], document.warnings) == ("Rank", ())


def test_a_colour_lost_to_a_comment_is_shown_with_quotes():
    assert any(p.endswith('ink: "#ffeeaa"') for p in problems("themes:\n- id: x\n  ink: #ffeeaa"))


def test_a_key_twice_names_both_lines():
    said = problem("nodes:\n- name: A\n  by: Bo\n  name: B")
    assert said.startswith('file.yaml:4:3: "name" is given twice, on lines 2 and 4.')


def test_anchors_that_are_used_and_merges_work():
    source = "nodes:\n- &base {name: A, by: &who Bo}\n- {<<: *base, name: B, controller: *who}"
    assert read(source).data["nodes"][1] == {"name": "B", "by": "Bo", "controller": "Bo"}


@pytest.mark.parametrize(
    ("source", "start"),
    [
        ("nodes:\n\t- name: A", "2:1: This line is indented with a tab"),
        ("nodes:\n- name: A\n  kind:thing", "3:8: Put a space after the colon"),
        ("nodes:\n- name: A\n  kind thing\n- name: B", "3:3: This line has no colon"),
        ("nodes:\n- name: A\n   kind: thing", "3:8: YAML cannot read this line. Line it up"),
        ('nodes:\n- name: "A\n- name: B', '2:9: This " is never closed'),
        ("nodes:\n- {name: A\n- {name: B}", "2:3: This { is never closed"),
        ("nodes: []\n---\nnodes: []", "3:1: A second document"),
        ("nodes: &a [*a]", "1:12: The alias"),
        ("nodes:\n- {name: Kessler, Inc.}", '2:19: There is no field "Inc." here. If it ends'),
    ],
)
def test_slips_of_layout_are_named(source, start):
    assert problem(source).startswith(f"file.yaml:{start}")
