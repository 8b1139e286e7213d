"""Stored files and documented calls that every later version must still honour. See README.md."""

import doctest
import json
import lzma
import shlex
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

import neonpress
from neonpress import verge
from tests.api.conftest import app, client  # noqa: F401
from tests.frozen.promises import HERE, broken, frozen

FILES = frozen("files")
STARTS = {"pdf": b"%PDF", "png": b"\x89PNG", "svg": b"<", "xlsx": b"PK", "json": b"{"}


@pytest.fixture
def among_files(run):
    shutil.copytree(HERE / "files", Path(), dirs_exist_ok=True)
    return lambda line: run(*shlex.split(line))


@pytest.mark.parametrize("name", FILES)
def test_a_file_means_what_it_did(among_files, name):
    result = among_files(f"check --json {name}")
    assert result.exit_code == 0, result.stderr
    assert broken(FILES[name]["prints"], json.loads(result.stdout)) == []


@pytest.mark.parametrize("name", [name for name in FILES if "goes on" in FILES[name]])
def test_a_saved_game_goes_on_where_it_stopped(content, name):
    due = verge.next_up(neonpress.read_network(HERE / "files" / name, content), content.verge)
    now = {"actors": list(due.actors), "moves": [move.type for move in due.moves]}
    assert broken(FILES[name]["goes on"], now) == []


def test_a_pack_takes_effect():
    content = neonpress.load_content([HERE / "files" / "pack.yaml"])
    assert content.fill("verge", "{income:token}") == "4 tokens"
    for section, entries in FILES["pack.yaml"]["prints"].items():
        if section != "format":
            merged = [entry.data for entry in content.entries(section)]
            assert broken({"<has>": entries}, merged) == []


def test_goals_after_a_loss_stay_allowed_by_a_pack_or_a_game(content):
    def may_declare(game, content):
        return "declare" in [move.type for move in verge.next_up(game, content.verge).moves]

    lost = neonpress.read_network(HERE / "files" / "game-lost.yaml", content)
    assert not may_declare(lost, content)
    assert may_declare(lost, neonpress.load_content([HERE / "files" / "pack-after-loss.yaml"]))
    own = neonpress.read_network(HERE / "files" / "game-evenings.yaml", content)
    assert may_declare(replace(own, pending=None, lost=True, goals_settled=1), content)
    assert own.options == {"goals_per_scene": 2}


@pytest.mark.parametrize("name", ["poster.pdf", "poster-layout.json"])
def test_a_posters_map_is_kept(among_files, name):
    def places(file):
        return {
            each["name"]: each["position"] for each in json.loads(Path(file).read_bytes())["nodes"]
        }

    assert among_files(f"poster network.txt --like {name} -o new.json").exit_code == 0
    old = places("poster-layout.json")
    assert places("new.json") == {name: pytest.approx(at, abs=0.01) for name, at in old.items()}


def test_a_pack_may_name_any_option_chapter_rule_or_term():
    content = neonpress.load_content([HERE / "files" / "pack-every-id.yaml"])
    assert "verge.see-1" in [entry.data["id"] for entry in content.entries("rules")]


def test_a_packs_wordings_may_refer_to_any_list_of_words(among_files):
    result = among_files("price '+2 Charm in aid of allies' --pack pack-cues.yaml --json")
    assert result.exit_code == 0, result.stderr
    assert json.loads(result.stdout)["constraints"] == [{"type": "external"}]


def test_a_translation_may_name_any_text(among_files):
    Path("whole.yaml").write_bytes(lzma.decompress(Path("translation-whole.yaml.xz").read_bytes()))
    result = among_files("price '+2 auf Empathie' --pack whole.yaml --json")
    assert result.exit_code == 0, result.stderr
    assert json.loads(result.stdout)["effect"]["skill"] == "Empathy"


def test_a_pack_may_hold_a_copy_of_an_earlier_vocabulary(among_files):
    packed = Path("pack-whole-vocabulary.yaml.xz").read_bytes()
    Path("copy.yaml").write_bytes(lzma.decompress(packed))
    assert among_files("check copy.yaml").exit_code == 0
    result = among_files("price '+2 Charm, Cool track only' --pack copy.yaml --json")
    assert json.loads(result.stdout)["stress"] == 1


def test_no_id_that_a_file_can_hold_is_lost(content):
    for section, ids in frozen("ids").items():
        assert {*ids} - {entry.data["id"] for entry in content.entries(section)} == set(), section


def test_the_library_answers_as_it_did(tmp_path, monkeypatch):
    shutil.copytree(HERE / "files", tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    result = doctest.testfile(str(HERE / "library.txt"), False, encoding="utf-8")
    assert result.attempted and not result.failed


@pytest.mark.parametrize("call", frozen("commands"), ids=lambda call: call["line"])
def test_a_command_does_what_it_did(among_files, call):
    result = among_files(call["line"])
    assert result.exit_code == call["status"], result.stderr
    if "prints" in call:
        assert broken(call["prints"], json.loads(result.stdout)) == []
    for path in map(Path, call.get("writes", ())):
        assert path.read_bytes().startswith(STARTS.get(path.suffix[1:], b""))


@pytest.mark.parametrize("call", frozen("routes"), ids=lambda call: call["request"])
def test_a_route_answers_as_it_did(client, call):  # noqa: F811
    sent = {"json": call["body"]} if "body" in call else {}
    if "file" in call:
        data = (HERE / "files" / call["file"]).read_bytes()
        sent = {"body": data, "content_type": "application/octet-stream"}
    response = client.request(*call["request"].split(), **sent)
    assert response.status_code == call["status"], response.text
    assert response.headers["Content-Type"].partition(";")[0] == call["type"]
    if "reply" in call:
        assert broken(call["reply"], response.json) == []


OLD = {"a": [1, {"b": "<text>"}], "c": {"<has>": [{"d": 1}]}}
NEW = {"a": [1, {"b": "x", "more": 1}], "c": [{"d": 2}, {"d": 1}], "more": 1}


@pytest.mark.parametrize(
    "change",
    [
        {"a": [1]},
        {"a": [1, {}]},
        {"a": [2, {"b": "x"}]},
        {"a": [True, {"b": "x"}]},
        {"a": [1, {"b": None}]},
        {"c": [{"d": 2}]},
        {"c": {"d": 1}},
    ],
)
def test_values_may_be_added_but_not_lost_or_changed(change):
    assert broken(OLD, NEW) == []
    assert len(broken(OLD, NEW | change)) == 1
