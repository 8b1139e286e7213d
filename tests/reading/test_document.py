import json

import pytest

from neonpress.core.data import SCHEMAS
from neonpress.core.problems import Location
from neonpress.edgerunner.reading.room import CHARACTERS, UPGRADES
from neonpress.reading.checking.schemas import bundle, schema_file, validator
from neonpress.reading.document import from_data
from neonpress.verge.reading.room import NETWORK
from tests.support.reading import problem, problems, read, upgrade_yaml


@pytest.mark.parametrize(
    ("source", "kind"),
    [
        (upgrade_yaml("a"), "upgrades"),
        ("characters: [{name: A}]", "characters"),
        ("nodes: [{name: A}]", "network"),
        ("title: Blank sheet", "network"),
        ("format: 1\nideas: [{name: A, kind: thing}]", "pack"),
    ],
)
def test_top_level_keys_say_what_a_file_is(source, kind):
    assert read(source).kind == kind


def test_a_file_of_another_kind_says_what_to_do_with_it():
    said = problem("nodes: [{name: A}]", kind="upgrades")
    assert "a network, not a list of upgrades. Print it with: neonpress poster" in said


def test_an_unknown_format_is_refused_before_anything_else():
    assert problem("format: 2\nwidgets: 1").startswith('file.yaml:1:9: This file is in format "2"')


@pytest.mark.parametrize("source", ["", " \n", "# nothing\n", "{}", "upgrades:", "upgrades: []"])
def test_an_empty_file_is_an_error(source):
    assert "is empty" in problem(source)


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("nodes:\n- nmae: A", '2:3: There is no field "nmae" here. Did you mean "name"?'),
        ("ndoes:\n- name: A", '1:1: There is no field "ndoes" here. Did you mean "nodes"?'),
        ("nodes:\n- by: A", '2:3: This node needs "name"'),
        (
            "nodes: [{name: A, kind: organisation}]",
            '1:25: "kind" cannot be "organisation". Did you mean "organization"?',
        ),
        ("nodes: [{name: A, kind: zzz}]", '1:25: "kind" cannot be "zzz". Use technology, '),
        ("nodes: [{name: A, marks: two}]", '1:26: "marks" cannot be "two". Marks are'),
        ("nodes: [A]", '1:9: Entry 1 of "nodes" must be a set of fields, not "A". It takes name'),
        ("players: [{name: A, tokens: -1}]", '1:29: "tokens" must be from 0 to 1,000,000, not -1.'),
        ("characters: [{name: A, skills: {007: x}}]", '1:38: "007" must be a whole number'),
        (f"nodes: [{{name: {'a' * 999}}}]", '1:16: "name" has 999 characters, and the limit is'),
    ],
)
def test_schema_faults_are_in_the_games_words(source, said):
    assert problem(source).startswith(f"file.yaml:{said}")


def test_all_faults_come_at_once_in_line_order():
    source = "edges:\n- {from: A}\nnodes:\n- name: !Kung\n- name: B\n  name: C\n  kind: x\n"
    assert [said.split(":")[1] for said in problems(source)] == ["2", "2", "4", "6", "7"]


def test_parts_keep_their_places():
    document = read("nodes:\n- name: A\n- name: B\n  by: Bo\n")
    node = document.part("nodes", 1)
    assert node.at("by") == Location("file.yaml", 4, 7)
    assert node.at("kind") == node.at() == Location("file.yaml", 3, 3)
    assert [(text, place.line) for text, place in node.texts()] == [("B", 3), ("Bo", 4)]
    request = from_data(document.data, "network.json")
    assert request.part("nodes", 1).at("by") == Location(pointer="/nodes/1/by")


def test_a_skills_own_name_is_among_the_texts():
    document = read("characters:\n- name: A\n  skills: {龍: 1}")
    assert [(text, place.line) for text, place in document.texts()] == [("A", 2), ("龍", 3)]


def test_json_has_lines_and_is_typed_by_the_schema():
    source = '{\n\t"nodes": [\n\t\t{"name": 2077, "by": null},\n\t\t{"name": "\\ud83c\\udfb2"}]}'
    document = read(source, "a.json")
    assert document.data == {"nodes": [{"name": "2077"}, {"name": "🎲"}]}
    assert document.at("nodes", 1, "name") == Location("a.json", 4, 12)


@pytest.mark.parametrize("name", ["a\\ud83c", "🎲 / \t", "marks: !? #1", "null", "“A”", "- &a *b"])
@pytest.mark.parametrize("between", [":", "\n\t:\t"])
def test_json_that_yaml_would_read_otherwise(name, between):
    data = {"nodes": [{"name": name}]}
    source = "\t" + json.dumps(data, separators=(",", between)).replace("/", "\\/")
    assert read(source, "a.json").data == data


def test_curly_quotes_in_json_are_syntax_only_where_quotes_are_needed():
    source = '{“nodes”: [{"name": "“Ace”, he said"}, {“name”: “B”}]}'
    assert read(source, "a.json").data["nodes"] == [{"name": "“Ace”, he said"}, {"name": "B"}]


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ('{"nodes": [\n{"name": "A"},\n]}', "no comma after the last item"),
        ('{"nodes": [\n// none\n]}', "a.json:2:1: JSON allows no comments"),
        ('{"nodes": [', "ends too soon"),
        ('{"nodes": [],\n"nodes": []}', '"nodes" is given twice, on lines 1 and 2'),
        ('{"nodes": [{"name": "\\ud800"}]}', "a.json:1:22: There is an unprintable character"),
    ],
)
def test_json_faults(source, said):
    assert said in problem(source, "a.json")


@pytest.mark.parametrize("name", sorted(path.name for path in SCHEMAS.glob("*.json")))
def test_every_schema_bundles_into_one_that_needs_no_other_file(name):
    assert schema_file(name)["$id"] == name
    for reference in [name, *(f"{name}#/$defs/{d}" for d in schema_file(name).get("$defs", ()))]:
        assert ".json#" not in json.dumps(bundle(reference))
        validator(reference)


def test_every_built_in_file_belongs_to_a_section_or_is_a_starter(content):
    starters = {path for kind in (UPGRADES, CHARACTERS, NETWORK) for path in content.samples(kind)}
    for path in set(content.root.rglob("*.yaml")) - starters:
        homes = {path.stem, path.parent.name, path.parent.parent.name}
        assert homes & {*content.sections, "starters", "translations"}, path


def test_a_slip_in_the_field_that_chooses_a_form_is_not_let_through():
    said = problem("nodes: [{name: Pim}]\npending: {tpye: load-turn}")
    assert said.startswith("file.yaml:2:") and 'needs "type"' in said
