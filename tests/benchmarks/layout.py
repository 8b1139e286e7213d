"""A1 posters beside Graphviz's four engines, given the same boxes; and a poster of week two."""

import json
from functools import partial
from pathlib import Path

import yaml

from tests.benchmarks.measuring import NEONPRESS, Row, at_most, cost, medians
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
        steep = sum(abs(e["label"]["angle"]) > 30 for e in layout["edges"]) / len(layout["edges"])
        yield Row(
            f"Poster, {path.stem}",
            f"{ours['crossings']} crossings, {faults} faults, {struck:.0%} struck, "
            f"{steep:.0%} steep, {seconds:.1f} s",
            f"{engine}: {best} crossings",
            f"{ratio:.2f}x",
            f"0.9x, 0, 3%, 10%, {_MOST_SECONDS} s",
            ratio <= 0.9
            and not faults
            and struck <= 0.03
            and steep <= 0.1
            and seconds <= _MOST_SECONDS,
        )
    yield _week_two(networks[-1], folder, runs)


def _week_two(path, folder, runs):
    """One more node, with two edges, on the map that the earlier PDF carries."""
    game = yaml.safe_load(path.read_text(encoding="utf-8"))
    old = [game["nodes"][index]["name"] for index in (3, 20)]
    game["nodes"].append({"name": "The Newcomer"})
    game["edges"] += [{"from": "The Newcomer", "verb": "fears", "to": name} for name in old]
    (folder / "week2.yaml").write_text(yaml.safe_dump(game), encoding="utf-8")
    jobs = {
        "fresh": [path, "-o", "week1.pdf"],
        "kept": ["week2.yaml", "--like", "week1.pdf", "-o", "week2.pdf"],
    }
    costs = medians(
        {name: partial(cost, [*NEONPRESS, "poster", *job], folder) for name, job in jobs.items()},
        min(runs, 3),
    )
    ours, fresh = costs["kept"].seconds, costs["fresh"].seconds
    return at_most("Poster, six seats and a new node", ours, "a fresh layout", fresh, 0.3)
