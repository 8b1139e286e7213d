import json
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
import yaml
from jsonschema import Draft202012Validator

from neonpress import read_network, verge
from neonpress.edgerunner.reading.crew import ready_crew
from neonpress.reading.files import load

KINDS = ["upgrades", "characters", "network", "pack"]


@pytest.mark.parametrize(
    ("kind", "name"),
    [
        *((kind, f"mine.{suffix}") for kind in KINDS for suffix in ("yaml", "json")),
        *(("upgrades", f"mine.{suffix}") for suffix in ("csv", "tsv", "XLSX")),
        *(("network", name) for name in ("notes/mine.txt", "mine.csv", "mine.xlsx")),
    ],
)
def test_every_starter_passes_check_without_a_word(run, kind, name):
    assert run("new", kind, "-o", name).exit_code == 0
    result = run("check", name)
    assert (result.exit_code, result.stderr) == (0, "")


@pytest.mark.parametrize("kind", KINDS)
def test_an_editor_finds_a_whole_schema_beside_the_starter(run, kind):
    run("new", kind, "-o", "party/mine.yaml")
    text = Path("party/mine.yaml").read_text(encoding="utf-8")
    assert "neonpress check mine.yaml" in text
    beside = Path("party", text.splitlines()[0].removeprefix("# yaml-language-server: $schema="))
    schema = json.loads(beside.read_bytes())
    Draft202012Validator.check_schema(schema)
    editor = Draft202012Validator(schema)
    assert editor.is_valid(yaml.safe_load(text))
    assert not editor.is_valid({**yaml.safe_load(text), "slip": 1})


def test_every_form_of_the_upgrades_starter_holds_the_same_upgrades(run):
    forms = set()
    for name in ("a.yaml", "a.json", "a.csv", "a.tsv", "a.xlsx"):
        run("new", "upgrades", "-o", name)
        forms.add(run("check", name, "--json").stdout)
    assert len(forms) == 1


def test_nothing_is_ever_replaced(run):
    Path("pack.yaml").write_text("mine")
    result = run("new", "pack")
    assert (result.exit_code, Path("pack.yaml").read_text()) == (1, "mine")
    assert "already exists" in result.stderr
    Path("neonpress-pack.schema.json").write_text("mine")
    assert run("new", "pack", "-o", "other.yaml").exit_code == 0
    assert Path("neonpress-pack.schema.json").read_text() == "mine"


def test_a_dash_prints_and_writes_nothing(run):
    assert "upgrades" in yaml.safe_load(run("new", "upgrades", "-o", "-").stdout)
    assert list(Path().iterdir()) == []


def test_a_random_network_passes_check_and_its_seed_replays_it(run):
    for name in ("a.yaml", "b.yaml"):
        run("new", "network", "--random", "--seats", 5, "--seed", 7, "-o", name)
    assert Path("a.yaml").read_bytes() == Path("b.yaml").read_bytes()
    assert "--seats 5 --seed 7" in Path("a.yaml").read_text(encoding="utf-8")
    assert len(json.loads(run("check", "a.yaml", "--json").stdout)["players"]) == 5


def test_a_random_network_as_text_starts_as_the_same_game(run, content):
    for name in ("a.yaml", "a.txt"):
        assert run("new", "network", "--random", "--seed", 7, "-o", name).exit_code == 0
    saved = read_network("a.yaml")
    typed = verge.act(read_network("a.txt"), verge.actions.Start(), content.verge, Random(1)).game
    assert (typed.turn, typed.edges) == (saved.turn, saved.edges)
    assert typed.players == saved.clockwise(saved.turn)
    assert typed.nodes == saved.nodes


@pytest.mark.parametrize("name", ["dead-hand", "dead-tired"])
@pytest.mark.parametrize("file", ["a.yaml", "a.json", "a.txt"])
def test_a_ready_game_is_written_whole(run, content, name, file):
    result = run("new", "network", "--ready", name, "-o", file)
    assert (result.exit_code, result.stderr) == (0, "")
    ready = read_network(content.root / "verge" / "networks" / f"{name}.yaml")
    assert replace(read_network(file), phase="run") == ready


@pytest.mark.parametrize("lang", ["en", "de"])
@pytest.mark.parametrize("file", ["crew.yaml", "crew.json"])
def test_the_ready_crew_is_written_whole(run, content, lang, file):
    result = run("new", "characters", "--ready", "--lang", lang, "-o", file)
    assert (result.exit_code, result.stderr) == (0, "")
    assert f"neonpress sheet {file}" in result.stdout
    assert load(file, content.speaking(lang)).value == ready_crew(content.speaking(lang))
    assert load(file, content).warnings == ()


@pytest.mark.parametrize(
    ("args", "code", "said"),
    [
        (["pack", "-o", "a.csv"], 1, "must end in .yaml, .yml or .json"),
        (["network", "--ready", "dead-hnad"], 1, 'Did you mean "dead-hand"?'),
        (["network", "--random", "-o", "a.csv"], 1, "must end in .yaml, .yml, .json or .txt"),
        (["network", "--ready"], 2, "--ready dead-hand"),
        (["characters", "--ready", "dead-hand"], 2, "takes no name"),
        (["characters", "--ready", "-o", "a.csv"], 1, "must end in .yaml, .yml or .json"),
        (["pack", "--random"], 2, "Only a network"),
        (["network", "--seed", "0"], 2, "go with --random"),
    ],
)
def test_refusals(run, args, code, said):
    result = run("new", *args)
    assert result.exit_code == code
    assert said in result.stderr
    assert list(Path().iterdir()) == []


def test_a_starter_is_not_left_without_its_schema(run, monkeypatch):
    def full_after_one(descriptor, room=[1]):  # noqa: B006
        if not room:
            raise OSError(28, "No space left on device")
        room.pop()

    monkeypatch.setattr("os.fsync", full_after_one)
    result = run("new", "upgrades")
    assert result.exit_code == 1 and "No space left" in result.output
    assert not list(Path().iterdir())
