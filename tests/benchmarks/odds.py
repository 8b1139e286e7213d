"""Exact odds of 100 dice against 90, beside icepool. A new process each time: nothing is cached."""

import subprocess
import sys
from statistics import median

from tests.benchmarks.measuring import faster

_TIMED = """
import time
{imports}
start = time.process_time()
chance = {work}
print(time.process_time() - start, chance)
"""
_OURS = _TIMED.format(
    imports="from neonpress.verge import conflict_odds",
    work="conflict_odds(100, 90).stronger",
)
_ICEPOOL = _TIMED.format(
    imports="from icepool import d6",
    work="(d6.pool(100).largest_count() > d6.pool(90).largest_count()).probability(True)",
)


def rows(folder, runs):
    ours, theirs = zip(*((_run(_OURS), _run(_ICEPOOL)) for _ in range(runs)), strict=True)
    assert len({chance for _, chance in ours + theirs}) == 1, "the two disagree"
    ours, theirs = (median(float(seconds) for seconds, _ in each) for each in (ours, theirs))
    yield faster("Odds, 100 dice against 90", ours, "icepool", theirs, 20)


def _run(program):
    return subprocess.check_output([sys.executable, "-c", program], text=True).split()
