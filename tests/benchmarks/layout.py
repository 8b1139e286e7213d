"""A1 posters of networks that are new at each run, so that no tuning can have seen them.

Their cost stands beside bare ReportLab's, and their crossings beside those of Graphviz's four
engines, given the same boxes. A row names its seeds, for `neonpress new network --random`.
"""

import json
import random
import sys
from collections import Counter
from statistics import mean

import yaml

from tests.benchmarks.measuring import NEONPRESS, Row, at_most, cost
from tests.benchmarks.printing import baseline
from tests.support.layout_score import graphviz_scores, score

_BARE = "bare ReportLab, 900 cards"
_MOST_MEGABYTES = 110
# For each number of seats.
_SCORED = 2


def rows(folder, runs):
    first = random.randrange(1000, 1_000_000)
    yield from _costs(folder, range(first, first + runs))
    for seats in (4, 5, 6):
        yield _quality(folder, seats, range(first, first + _SCORED))


def _costs(folder, seeds):
    """Means, not medians: a network that needs mending is part of the cost."""
    bare, rounds = baseline(folder, sys.executable, "floor", 900), []
    for seed in seeds:
        path = _network(folder, 6, seed)
        fresh = _poster(folder, path, "-o", "week1.pdf")
        theirs = bare()
        kept = _poster(folder, _grown(path, seed), "--like", "week1.pdf", "-o", "week2.pdf")
        rounds.append((fresh, kept, theirs))
    sides = list(zip(*rounds, strict=True))
    fresh, kept, theirs = (mean(each.seconds for each in side) for side in sides)
    peak, _, their_peak = (max(each.megabytes for each in side) for side in sides)

    yield at_most(f"A fresh poster, {_named(6, seeds)}", fresh, _BARE, theirs, 5)
    yield Row(
        "A fresh poster: memory",
        f"{peak:.0f} MB",
        f"{_BARE}: {their_peak:.0f} MB",
        f"{peak / their_peak:.2f}x",
        f"at most {_MOST_MEGABYTES} MB",
        peak <= _MOST_MEGABYTES,
    )
    yield at_most("One more node, with --like", kept, _BARE, theirs, 2)


def _quality(folder, seats, seeds):
    """Totals over the networks, each beside the engine that does best on it."""
    ours, theirs, labels = Counter(), 0, []
    for seed in seeds:
        _poster(folder, _network(folder, seats, seed), "-o", "layout.json")
        layout = json.loads((folder / "layout.json").read_text(encoding="utf-8"))
        ours.update(score(layout))
        theirs += min(each["crossings"] for each in graphviz_scores(layout).values())
        labels += [edge["label"] for edge in layout["edges"]]
    ratio = ours["crossings"] / theirs
    faults = ours["overlaps"] + ours["through_nodes"] + ours["stray_labels"]
    struck = ours["struck_labels"] / len(labels)
    steep = mean(abs(label["angle"]) > 30 for label in labels)
    return Row(
        f"Crossings, {_named(seats, seeds)}",
        f"{ours['crossings']}; {faults} faults, {struck:.0%} struck, {steep:.0%} steep",
        f"Graphviz's best: {theirs}",
        f"{ratio:.2f}x",
        "at most 0.9x; 0, 3%, 10%",
        ratio <= 0.9 and not faults and struck <= 0.03 and steep <= 0.1,
    )


def _named(seats, seeds):
    return f"{seats} seats, seeds {seeds[0]} to {seeds[-1]}"


def _poster(folder, *arguments):
    return cost([*NEONPRESS, "poster", *arguments], folder)


def _network(folder, seats, seed):
    path = folder / f"random-{seats}-{seed}.yaml"
    if not path.exists():
        choices = ["--random", "--seats", seats, "--seed", seed, "-o", path]
        cost([*NEONPRESS, "new", "network", *choices], folder)
    return path


def _grown(path, seed):
    """A copy of the network with one more node, which has two edges."""
    game = yaml.safe_load(path.read_text(encoding="utf-8"))
    old = random.Random(seed).sample(game["nodes"], 2)
    game["nodes"].append({"name": "The Newcomer"})
    game["edges"] += [{"from": "The Newcomer", "verb": "fears", "to": n["name"]} for n in old]
    copy = path.with_name("week2.yaml")
    copy.write_text(yaml.safe_dump(game, allow_unicode=True), encoding="utf-8")
    return copy
