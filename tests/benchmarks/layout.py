"""A1 posters beside Graphviz's four engines, given the same boxes."""

import json
from functools import partial
from pathlib import Path

from tests.benchmarks.measuring import NEONPRESS, Row, cost, medians
from tests.support.layout_score import graphviz_scores, score

SAMPLES = sorted((Path(__file__).parents[1] / "networks").glob("*-seats.yaml"))
# The target is "about 3 s".
_MOST_SECONDS = 3.5


def rows(folder, runs):
    networks = list(SAMPLES)
    for seats in (4, 5, 6):
        networks.append(folder / f"random-{seats}.yaml")
        choices = ["--random", "--seats", seats, "--seed", 1, "-o", networks[-1]]
        cost([*NEONPRESS, "new", "network", *choices], folder)
    for path in networks:
        job = partial(cost, [*NEONPRESS, "poster", path, "-o", "layout.json"], folder)
        seconds = medians({path: job}, min(runs, 3))[path].seconds
        layout = json.loads((folder / "layout.json").read_text(encoding="utf-8"))
        ours = score(layout)
        best, engine = min((s["crossings"], name) for name, s in graphviz_scores(layout).items())
        faults = ours["overlaps"] + ours["through_nodes"] + ours["stray_labels"]
        struck, ratio = (
            ours["struck_labels"] / len(layout["edges"]),
            ours["crossings"] / max(best, 1),
        )
        yield Row(
            f"Poster, {path.stem}",
            f"{ours['crossings']} crossings, {faults} faults, {struck:.0%} struck, {seconds:.1f} s",
            f"{engine}: {best} crossings",
            f"{ratio:.2f}x",
            f"0.9x, 0, 3%, {_MOST_SECONDS} s",
            ratio <= 0.9 and not faults and struck <= 0.03 and seconds <= _MOST_SECONDS,
        )
