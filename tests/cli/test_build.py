import queue
import signal
import subprocess
import sys
import threading
from functools import partial
from pathlib import Path
from weakref import ref
from zipfile import ZipFile

import pytest
from PIL import Image

from tests.support.pdf import texts

DECK = "upgrades:\n  - {aspect: %s, effect: +2 Stealth}\n"
PARTY = "characters:\n  - name: Mara\n    upgrades: [{aspect: Glass eye, effect: +1 Research}]\n"


def write(name, text):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")
    return name


def printed(name):
    return " ".join(texts(Path(name).read_bytes()))


def test_each_kind_of_file_gets_its_documents(run):
    files = [
        write("gear.yaml", DECK % "Soft feet"),
        write("party.yaml", PARTY),
        write("world.txt", "Pim!! -owes!-> Channel Null!\n"),
    ]
    assert run("build", *files, "-o", "out").exit_code == 0
    assert sorted(path.stem for path in Path("out").iterdir()) == [
        "gear-cards",
        "party-cards",
        "party-sheets",
        "world-handout",
        "world-poster",
        "world-poster-tiled",
    ]
    assert "Glass eye" in printed("out/party-sheets.pdf")


def test_files_of_one_name_do_not_replace_each_other(run):
    run("build", write("a/gear.yaml", DECK % "First"), write("b/Gear.yaml", DECK % "Second"))
    assert "First" in printed("output/gear-cards.pdf")
    assert "Second" in printed("output/Gear-2-cards.pdf")


def test_a_pack_among_the_files_applies_to_the_others(run):
    pack = write("ours.yaml", "options: [{id: edgerunner.constraint-discount, value: 2}]\n")
    deck = write("gear.yaml", "upgrades: [{aspect: Ear, effect: +3 Empathy vs. Deception}]\n")
    assert run("build", deck, pack).exit_code == 0
    assert "3 − 2 = 1" in printed("output/gear-cards.pdf")


def test_a_failed_build_reports_every_file_and_leaves_the_last_good_output(run):
    run("build", write("gear.yaml", DECK % "Good"))
    write("gear.yaml", DECK % "Changed")
    bad = write("bad.yaml", "upgrades:\n  - {aspect: Big, effect: +5 Firearms}\n")
    result = run("build", "gear.yaml", bad, "missing.yaml")
    assert result.exit_code == 1
    assert "bad.yaml:2:" in result.stderr
    assert "missing.yaml" in result.stderr
    assert "Good" in printed("output/gear-cards.pdf")


def test_a_letter_that_cannot_print_is_located(run):
    result = run("build", write("gear.yaml", DECK % "שלום"))
    assert result.stderr.startswith("gear.yaml:2:")
    assert not Path("output").exists()


def test_only_some_of_the_kit_goes_into_one_archive_the_same_each_time(run):
    names = ("--only", "verge-poster", "--only", "Edgerunner-sheet.pdf", "--seats", "3")
    for output in ("a.zip", "b.zip"):
        assert run("build", *names, "-o", output).exit_code == 0
    assert Path("a.zip").read_bytes() == Path("b.zip").read_bytes()
    with ZipFile("a.zip") as archive:
        assert archive.namelist() == ["verge-poster.pdf", "edgerunner-sheet.pdf"]
        assert texts(archive.read("verge-poster.pdf"))[0].count("PLAYS") == 3


def test_only_names_what_there_is(run):
    result = run("build", "--only", "verge-playr-aid")
    assert result.exit_code == 1
    assert 'Did you mean "verge-player-aid"?' in result.stderr
    assert run("build", write("party.yaml", PARTY), "--only", "party-cards").exit_code == 0
    assert [path.name for path in Path("output").iterdir()] == ["party-cards.pdf"]


def test_the_supporting_cast_is_built_as_cards(run):
    run("build", write("cast.yaml", "characters: [{name: Guard, kind: goon}]"))
    assert [path.name for path in Path("output").iterdir()] == ["cast-cards.pdf"]


def test_a_watch_reads_the_built_in_words_afresh(tmp_path, monkeypatch):
    from neonpress.cli.shared.printing import watch_files
    from neonpress.games import Content

    def saves(files):
        for text in ("One", "Two"):
            write(tmp_path / "words" / "guide.yaml", f"words: {{guide.title: {text}}}")
            yield

    monkeypatch.setattr("neonpress.services.watching.saves", saves)
    seen = []
    watch_files([], lambda: seen.append(Content(root=tmp_path).words("guide.title")))
    assert seen == ["One", "Two"]


def test_a_watch_frees_what_each_save_read(run, monkeypatch):
    from neonpress.games import Content
    from neonpress.press.type.fonts import Fonts

    made = []

    def noted(init):
        return lambda self, *given, **named: made.append(ref(self)) or init(self, *given, **named)

    def saves(files):
        yield
        assert len(made) >= 2
        assert [each() for each in made if each()] == []

    for kind in (Content, Fonts):
        monkeypatch.setattr(kind, "__init__", noted(kind.__init__))
    monkeypatch.setattr("neonpress.services.watching.saves", saves)
    eye = "{aspect: Eye, effect: +2 to Charm vs. Deception, flavor: It blinks}"
    party = write("party.yaml", f"characters: [{{name: Mara, upgrades: [{eye}]}}]")
    result = run("build", party, write("map.txt", "Pim! -owes-> Bo"), "--watch", "--size", "a3")
    assert "map-poster.pdf" in result.stdout


@pytest.mark.skipif(sys.platform == "win32", reason="sends SIGINT")
def test_watch_rebuilds_on_each_save_and_survives_a_bad_one(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    command = [
        sys.executable,
        "-m",
        "neonpress",
        "build",
        write("gear.yaml", DECK % "One"),
        "--watch",
    ]
    # A shell's background job ignores Ctrl-C, and so would its children.
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, preexec_fn=heed) as watcher:
        lines = queue.Queue()
        threading.Thread(target=lambda: [lines.put(s) for s in watcher.stderr], daemon=True).start()

        def next_build():
            said = ""
            while "Watching" not in said:
                said += lines.get(timeout=60)
            return said

        def save_as_editors_do(text):
            Path(write("gear.tmp", text)).replace("gear.yaml")
            return next_build()

        try:
            next_build()
            assert "gear.yaml:" in save_as_editors_do("upgrades: [")
            assert "One" in printed("output/gear-cards.pdf")
            save_as_editors_do(DECK % "Two")
            assert "Two" in printed("output/gear-cards.pdf")
            assert "There is no picture" in save_as_editors_do(DECK % "Two, picture: a.png")
            for colour in ("red", "blue"):
                before = Path("output/gear-cards.pdf").read_bytes()
                Image.new("RGB", (800, 400), colour).save("next.png")
                Path("next.png").replace("a.png")
                next_build()
                assert Path("output/gear-cards.pdf").read_bytes() != before
            watcher.send_signal(signal.SIGINT)
            assert watcher.wait(30) == 0
        finally:
            watcher.kill()


def test_a_pdf_that_an_earlier_build_left_is_named(run):
    assert "did not make" not in run("build", write("party.yaml", PARTY)).output
    write("output/notes.pdf", "")
    result = run("build", write("party.yaml", "characters: [{name: Mara}]"))
    stale = [
        line.partition(": advice")[0] for line in result.output.splitlines() if "did not" in line
    ]
    assert (result.exit_code, stale) == (0, [str(Path("output/party-cards.pdf"))])
