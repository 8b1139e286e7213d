"""The real command, in a child process with capped resources and unkind surroundings."""

import json
import os
import subprocess
import sys

import pytest

resource = pytest.importorskip("resource", reason="needs POSIX resource limits")

DECK = "upgrades:\n- {aspect: A, effect: +2 Stealth}\n"


@pytest.fixture
def child(tmp_path):
    def start(*args, room=None, env=None, **streams):
        def cap():
            resource.setrlimit(resource.RLIMIT_CPU, (20, 20))
            if sys.platform == "linux":
                resource.setrlimit(resource.RLIMIT_DATA, (1 << 30, 1 << 30))
            if room is not None:
                resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))

        done = subprocess.run(
            [sys.executable, "-B", "-m", "neonpress", *args],
            cwd=tmp_path,
            env=os.environ | (env or {}),
            preexec_fn=cap,
            timeout=120,
            **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams,
        )
        assert b"Traceback" not in done.stderr and b"Exception" not in done.stderr
        return done

    return start


def test_what_is_not_a_file_of_ours(child, tmp_path):
    (tmp_path / "empty.yaml").touch()
    done = child("check", "/dev/zero", ".", "empty.yaml")
    endless, folder, empty, _ = done.stderr.decode().splitlines()
    assert "limit of 10 MB" in endless and "a folder" in folder and "is empty" in empty
    assert done.returncode == 1


def test_a_build_reads_a_pipe(child, tmp_path):
    assert child("build", "/dev/stdin", input=DECK.encode()).returncode == 0
    assert (tmp_path / "output" / "stdin-cards.pdf").read_bytes().startswith(b"%PDF")


def test_no_room_for_the_file_leaves_the_last_one(child, tmp_path):
    before = {"a.yaml": DECK, "cards.pdf": "old"}
    for name, text in before.items():
        (tmp_path / name).write_text(text)
    done = child("cards", "a.yaml", room=1000)
    assert done.returncode == 1 and done.stderr.startswith(b"cards.pdf: Cannot write")
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == before


@pytest.mark.parametrize("args", [["odds", "8"], ["odds", "8", "--json"], ["--help"]], ids=" ".join)
def test_no_room_for_what_is_printed(child, tmp_path, args):
    with (tmp_path / "out").open("wb") as out:
        done = child(*args, room=0, stdout=out)
    assert done.returncode == 1 and done.stderr.startswith(b"Cannot write the output")


def test_a_closed_pipe_ends_it_quietly(child):
    reading, writing = os.pipe()
    os.close(reading)
    done = child("odds", "8", stdout=writing)
    os.close(writing)
    assert (done.returncode, done.stderr) == (1, b"")


@pytest.mark.parametrize("code_page", ["ascii", "cp1252"])
def test_a_console_that_lacks_a_letter(child, tmp_path, code_page):
    (tmp_path / "Łucja.yaml").write_text(DECK)
    done = child("check", "Łucja.yaml", env={"PYTHONIOENCODING": code_page})
    assert done.returncode == 0 and done.stdout.endswith(b"ucja.yaml: OK, 1 upgrade.\n")


def test_a_name_that_is_not_utf_8_is_still_json(child):
    (problem,) = json.loads(child("check", b"\xff.yaml", "--json").stdout)["problems"]
    assert os.fsencode(problem["file"]) == b"\xff.yaml"


def test_ctrl_c_during_start_up_gives_no_traceback(child, tmp_path):
    (tmp_path / "click.py").write_text("raise KeyboardInterrupt")
    done = child("build", env={"PYTHONPATH": str(tmp_path)})
    assert (done.returncode, done.stderr) == (1, b"Aborted!\n")


def test_a_loop_of_links_can_be_watched_and_is_refused_in_words(run, tmp_path, monkeypatch):
    (tmp_path / "loop.yaml").symlink_to("loop.yaml")
    monkeypatch.setattr("watchfiles.watch", lambda *folders, **_: [set()])
    assert "loop.yaml: " in run("build", "--watch", "loop.yaml").stderr
