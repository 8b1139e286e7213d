import pytest

from neonpress.core.problems import InputError
from neonpress.reading.document import parse_json
from neonpress.reading.files import load, load_bytes
from neonpress.reading.formats.writing import to_yaml
from neonpress.services.checking import full_form
from tests.support.reading import problem

OFF = "  - {aspect: Off, effect: x, copies: 0}\n"


def warnings(content, source, name="a.yaml"):
    return [str(each) for each in load_bytes(source.encode(), name, content).warnings]


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("characters: [{name: A, thresholds: {Cool: 4}}]", '"Cool" in "thresholds" is given as 4'),
        ("upgrades: [{aspect: A, effect: +2 Cool, base_stress: 1}]", "work it out as 2"),
        ("upgrades: [{aspect: A, effect: +2 Cool, sentence: Fly}]", '"sentence" is given as "Fly"'),
        ("upgrades: [{aspect: A, effect: +2 Cool, in_use: Never}]", '"in_use" is given'),
        ("upgrades: [{aspect: A, effect: +2 Cool, hits: []}]", "0 entries"),
        (f"upgrades:\n{OFF}  - {{aspect: A, effect: +2 Cool, base_stress: 1}}", "a.yaml:3:"),
        ("nodes: [{name: A, power: 5}, {name: B, power: 5}]", "differs in 1 more place"),
    ],
)
def test_a_computed_field_that_was_typed_otherwise(content, source, said):
    assert [each for each in warnings(content, source) if said in each and "is given" in each]


def test_a_column_of_them(content):
    (warning,) = warnings(content, "aspect,effect,base stress\nA,+2 Cool,2\nB,+2 Cool,7", "a.csv")
    assert warning.startswith('a.csv:3:3: advice: "base_stress" is given as 7')


@pytest.mark.parametrize("kind", ["upgrades", "characters", "network"])
def test_a_full_form_reads_back_with_no_warning(content, kind):
    form = full_form(load(content.root / "starters" / f"{kind}.yaml", content), content)
    assert warnings(content, to_yaml(form)) == []


def test_a_field_with_no_name_is_placed():
    said = problem('characters:\n  - name: a\n    skills: {"": 13}')
    assert said == "file.yaml:3:18: The field with no name must be from -4 to 12, not 13."
    with pytest.raises(InputError, match=r"^/options/: The field with no name must be"):
        parse_json(b'{"options": {"": 1001}}', "network.json")


@pytest.mark.parametrize("line", ["  - ?", "  - ? what"])
def test_a_question_mark_is_shown_with_its_quotes(line):
    said = problem(f"characters:\n- name: Ann\n  aspects:\n{line}\n")
    assert said.startswith("file.yaml:4:5: ") and said.endswith(f'- "{line[4:]}"')
