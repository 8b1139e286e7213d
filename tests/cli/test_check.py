import json
import shutil
from pathlib import Path

import pytest

from neonpress.games import Content
from neonpress.services.checking import check_content

FAULTY = """\
nodes:
- nmae: Pim
- {name: Zed, kind: persn}
- name: zed
edges:
- {from: Pim, verb: controls, to: Zed, marks: 3}
- {from: Pim, verb: owes, to: Zedd}
"""


def write(name, text):
    Path(name).write_text(text, encoding="utf-8")
    return name


def places(result):
    return [":".join(line.split(":")[:2]) for line in result.stderr.splitlines()[:-1]]


def test_the_built_in_content_passes_without_a_word(run):
    result = run("check")
    assert (result.exit_code, result.stderr) == (0, "")
    assert result.stdout.startswith("The built-in content: OK")


@pytest.mark.parametrize(
    ("file", "addition", "said"),
    [
        ("verge/verbs.yaml", "  - {verb: LIKES, class: stative}", "given twice"),
        ("verge/prompts.yaml", "  - {id: x}", 'needs "text"'),
        ("edgerunner/upgrades.yaml", "  - {aspect: A, effect: {type: nope}}", "no effect"),
    ],
)
def test_a_fault_in_the_built_in_content_is_found(content, tmp_path, file, addition, said):
    root = shutil.copytree(content.root, tmp_path / "content")
    text = (root / file).read_text(encoding="utf-8") + addition
    write(root / file, text)
    found = [p for p in check_content(Content(root=root)) if said in p.message]
    assert [(p.location.file, p.location.line) for p in found] == [
        (str(root / file), text.count("\n") + 1)
    ]


def test_faults_of_form_and_of_the_game_come_together_in_line_order(run):
    result = run("check", write("a.yaml", FAULTY))
    assert (result.exit_code, result.stdout) == (1, "")
    # Pim's misspelt field does not also leave its edges dangling.
    assert places(result) == [f"a.yaml:{line}" for line in (2, 3, 4, 6, 6, 7)]
    assert result.stderr.endswith("Found 6 errors.\n")


def test_a_bad_row_does_not_hide_another_rows_bad_effect(run):
    rows = "aspect,effect,copies\nA,+2 Stealth,lots\nB,#NAME?,\nC,+9 Stealth,\nD,,\n"
    found = places(run("check", write("a.csv", rows)))
    assert [each for each in found if "Try:" not in each] == [f"a.csv:{n}" for n in (2, 3, 4, 5)]


def test_one_broken_file_does_not_stop_the_others(run):
    files = write("a.yaml", "nodes: [\n"), write("b.txt", "Pim -owes-> Zed"), "c.yaml"
    result = run("check", *files)
    assert (result.exit_code, result.stdout) == (1, "b.txt: OK, 2 nodes and 1 edge.\n")
    assert [place.split(":")[0] for place in places(result)] == ["a.yaml", "c.yaml"]


def test_a_broken_pack_does_not_hide_a_files_faults_of_form(run):
    pack = write("p.yaml", "options: [{id: verge.incom, value: 1}]")
    result = run("check", write("a.yaml", "nodes: [{nmae: A}]"), "--pack", pack)
    assert places(result) == ["p.yaml:1", "a.yaml:1"]


def test_a_pack_that_would_break_the_kits_upgrades_fails(run):
    pack = """effects:
    - id: extra-action
      parameters: [{name: skill, type: skill}, {name: balls, type: number}]
      sentence: Juggle {balls} with {skill}
      base_stress: balls
    """
    result = run("check", write("p.yaml", pack))
    assert (result.exit_code, result.stdout) == (1, "")
    assert "upgrades.yaml:" in result.stderr


def test_advice_is_given_and_does_not_fail(run):
    result = run("check", write("a.txt", "Pim -will betray-> Zed"))
    assert result.exit_code == 0
    assert "a.txt:1:1: advice: " in result.stderr


@pytest.mark.parametrize("kind", ["upgrades", "characters", "network", "pack"])
def test_the_full_form_is_valid_input_and_gives_itself(run, kind):
    run("new", kind)
    first = run("check", f"{kind}.yaml", "--json").stdout
    again = run("check", write("full.json", first), "--json")
    assert (again.exit_code, again.stdout, again.stderr) == (0, first, "")


def test_the_full_form_has_what_the_rules_compute(run):
    source = "upgrades: [{aspect: A, effect: +3 to Empathy vs. Deception}]"
    (upgrade,) = json.loads(run("check", write("a.yaml", source), "--json").stdout)["upgrades"]
    assert (upgrade["base_stress"], upgrade["stress"], upgrade["track"]) == (3, 2, "humanity")
    network = json.loads(run("check", write("a.txt", "Pim!!? -owes-> Zed"), "--json").stdout)
    assert (network["nodes"][0]["power"], network["nodes"][0]["value"]) == (1, 3)


def test_json_on_failure_and_for_one_file_only(run):
    result = run("check", write("a.yaml", "nodes: [{nmae: A}]"), "--json")
    assert result.exit_code == 1
    (problem,) = json.loads(result.stdout)["problems"]
    assert problem == {
        "file": "a.yaml",
        "line": 1,
        "column": 10,
        "severity": "error",
        "message": 'There is no field "nmae" here. Did you mean "name"?',
    }
    assert run("check", "--json").exit_code == run("check", "a", "b", "--json").exit_code == 2
