"""Cards and the kit, beside bare ReportLab, Typst and protograf."""

import os
import subprocess
import sys
from functools import partial
from pathlib import Path

from neonpress.games import load_content
from neonpress.press.type.font_files import installed_files
from tests.benchmarks.decks import own_cards, photo_deck, upgrades_file
from tests.benchmarks.measuring import NEONPRESS, Unavailable, at_most, cost, faster, medians

BASELINES = Path(__file__).parent / "baselines"
PEERS = Path(__file__).parents[2] / ".venv-peers"


def baseline(folder, python, name, count):
    """The job of printing so many cards with one of the programs in `baselines/`."""
    fonts = next((p.parent for p in installed_files() if p.name == "DejaVuSans.ttf"), None)
    if not fonts:
        raise Unavailable("the baselines need the DejaVu Sans font")
    command = [python, BASELINES / f"cards_{name}.py", count, f"{name}-{count}.pdf"]
    return partial(cost, command, folder, os.environ | {"DEJAVU_FOLDER": str(fonts)})


def rows(folder, runs):
    peers, content = _peers(), load_content()

    def cards(count):
        (folder / f"{count}.yaml").write_text(upgrades_file(count, content), encoding="utf-8")
        return partial(cost, [*NEONPRESS, "cards", f"{count}.yaml", "-o", f"{count}.pdf"], folder)

    def own(count):
        texts = own_cards(upgrades_file(count, content))
        for name, text in zip(("kind.yaml", "own.yaml"), texts, strict=True):
            (folder / name).write_text(text, encoding="utf-8")
        return partial(cost, [*NEONPRESS, "cards", "own.yaml", "--pack", "kind.yaml"], folder)

    def size(name):
        return (folder / name).stat().st_size / 1e6

    jobs = {
        "9": cards(9),
        "bare 9": baseline(folder, sys.executable, "floor", 9),
        "900": cards(900),
        "own 900": own(900),
        "typst 900": baseline(folder, peers, "typst", 900),
        "9000": cards(9000),
        "typst 9000": baseline(folder, peers, "typst", 9000),
        "kit": partial(cost, [*NEONPRESS, "build", "-o", "kit"], folder),
        "bare 900": baseline(folder, sys.executable, "floor", 900),
    }
    costs = medians(jobs, runs)
    seconds = {name: each.seconds for name, each in costs.items()}
    peaks = {name: each.megabytes for name, each in costs.items()}
    yield at_most("900 cards", seconds["900"], "Typst", seconds["typst 900"], 1)
    yield at_most("900 cards: memory", peaks["900"], "Typst", peaks["typst 900"], 1, "MB")
    yield at_most("900 cards: PDF", size("900.pdf"), "Typst", size("typst-900.pdf"), 1, "MB")
    yield at_most("900 of a user's kind", seconds["own 900"], "900 upgrades", seconds["900"], 1)
    yield at_most("9 cards", seconds["9"], "bare ReportLab", seconds["bare 9"], 3)
    yield at_most("The whole kit", seconds["kit"], "bare ReportLab, 900", seconds["bare 900"], 10)
    yield at_most("9,000 cards", seconds["9000"], "Typst", seconds["typst 9000"], 1)

    theirs = baseline(folder, peers, "protograf", 900)()
    yield faster("900 cards", seconds["900"], "protograf", theirs.seconds, 15)

    ours = cost([*NEONPRESS, "cards", photo_deck(100, folder), "--layout", "duplex"], folder)
    theirs = baseline(folder, sys.executable, "photos", 100)()
    work, name = "100 cards, a 12 MP photo each: memory", "Pillow and bare ReportLab"
    yield at_most(work, ours.megabytes, name, theirs.megabytes, 1.5, "MB")


def _peers():
    """The Python of the peers' own environment."""
    python = PEERS / "bin" / "python"
    if not python.exists():
        subprocess.run([sys.executable, "-m", "venv", PEERS], check=True)
    install = [python, "-m", "pip", "install", "--quiet", "-r", BASELINES / "requirements.txt"]
    done = subprocess.run(install, capture_output=True, text=True)
    if done.returncode:
        raise Unavailable(f"Typst and protograf did not install:\n{done.stderr}")
    return python
