"""Files, calls and names that every later version must still honour. See README.md."""

import json
import shlex
import shutil
from pathlib import Path

import pytest

import neonpress
from neonpress import edgerunner, verge
from tests.api.conftest import app, client  # noqa: F401
from tests.frozen import surface
from tests.frozen.promises import HERE, broken, broken_names, frozen

FILES, NAMES = frozen("files"), (frozen("names"), frozen("more-names"))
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


@pytest.mark.parametrize("part", ["commands", "library", "fields"])
def test_no_name_is_lost(part):
    now = getattr(surface, part)()
    assert [broken_names(names[part], now) for names in NAMES] == [[], []]


def test_no_id_is_lost(content):
    assert [broken_names(names["ids"], surface.ids(content)) for names in NAMES] == [[], []]


def test_what_the_library_returns(content):
    marks, ours = verge.parse_marks("!!!??"), verge.read_roll([1, 1, 2, 2, 2, 3, 4, 6])
    assert (marks.power, marks.value, ours.signal, ours.frequency) == (1, 5, (2, 2, 2), 2)
    outcome = verge.compare(ours, verge.read_roll([1, 3, 5, 5]))
    assert (outcome.winner, outcome.margin) == ("player", 1)
    assert verge.strength_odds(3)[3] * 36 == 1
    assert round(float(verge.conflict_odds(6, 6, amplify=1).win), 3) == 0.674
    upgrade, warnings = edgerunner.parse_upgrade("+3 to Empathy vs. Deception", content.edgerunner)
    price = edgerunner.price(upgrade, content.edgerunner)
    assert (price.base_stress, price.stress, price.track.name, warnings) == (3, 2, "Humanity", ())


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


def test_names_may_be_added_but_not_lost_moved_or_demanded():
    old = {"f": "0:a !a 1:b"}
    assert broken_names(old, {"f": ["0:a", "1:b", "2:c"], "g": ["!a"]}) == []
    assert broken_names(old, {}) == ["f is gone"]
    assert broken_names(old, {"f": ["0:a", "1:c", "2:b"]}) == ["f lost 1:b"]
    assert broken_names(old, {"f": ["0:a", "1:b", "!b"]}) == ["f now needs b"]
