"""Cards and the kit, beside bare ReportLab, Typst and protograf."""

import os
import subprocess
import sys
from functools import partial
from pathlib import Path

from neonpress.games import load_content
from neonpress.press.type.font_files import installed_files
from tests.benchmarks.decks import photo_deck, upgrades_file
from tests.benchmarks.measuring import NEONPRESS, Row, Unavailable, at_most, cost, faster, medians

BASELINES = Path(__file__).parent / "baselines"
PEERS = Path(__file__).parents[2] / ".venv-peers"


def rows(folder, runs):
    fonts = next((p.parent for p in installed_files() if p.name == "DejaVuSans.ttf"), None)
    if not fonts:
        raise Unavailable("the baselines need the DejaVu Sans font")
    environment = os.environ | {"DEJAVU_FOLDER": str(fonts)}
    peers, content = _peers(), load_content()

    def baseline(python, name, count):
        command = [python, BASELINES / f"cards_{name}.py", count, f"{name}.pdf"]
        return partial(cost, command, folder, environment)

    def cards(count):
        (folder / f"{count}.yaml").write_text(upgrades_file(count, content), encoding="utf-8")
        return partial(cost, [*NEONPRESS, "cards", f"{count}.yaml", "-o", f"{count}.pdf"], folder)

    jobs = {count: cards(count) for count in (9, 900, 9000)} | {
        "bare 9": baseline(sys.executable, "floor", 9),
        "bare 900": baseline(sys.executable, "floor", 900),
        "typst": baseline(peers, "typst", 900),
        "kit": partial(cost, [*NEONPRESS, "build", "-o", "kit"], folder),
    }
    costs = medians(jobs, runs)
    costs |= medians({"protograf": baseline(peers, "protograf", 900)}, min(runs, 3))
    seconds = {name: each.seconds for name, each in costs.items()}
    peak, size = costs[900].megabytes, (folder / "900.pdf").stat().st_size / 1e6
    typst_size = (folder / "typst.pdf").stat().st_size / 1e6

    yield at_most("900 cards", seconds[900], "Typst", seconds["typst"], 1.25)
    theirs = f"Typst: {costs['typst'].megabytes:.0f} MB"
    yield Row("900 cards: memory", f"{peak:.0f} MB", theirs, "", "under 100 MB", peak < 100)
    theirs = f"Typst: {typst_size:.2f} MB"
    yield Row("900 cards: PDF", f"{size:.2f} MB", theirs, "", "under 1 MB", size < 1)
    yield faster("900 cards", seconds[900], "protograf", seconds["protograf"], 15)
    yield at_most("9,000 cards", seconds[9000], "our 900", seconds[900], 11)
    yield at_most("9 cards", seconds[9], "bare ReportLab", seconds["bare 9"], 3)
    yield at_most("The whole kit", seconds["kit"], "bare ReportLab, 900", seconds["bare 900"], 14)
    photos = cost([*NEONPRESS, "cards", photo_deck(100, folder), "--layout", "duplex"], folder)
    work, peak = "100 cards, a 12 MP photo each: memory", photos.megabytes
    yield Row(work, f"{peak:.0f} MB", "", f"{photos.seconds:.3g} s", "under 400 MB", peak < 400)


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
