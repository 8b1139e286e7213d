"""Timing whole processes, and the rows that the results make."""

import subprocess
import sys
from statistics import median
from typing import NamedTuple

# A child's peak memory starts at its parent's, so a bare interpreter starts and measures it.
_LAUNCHER = """
import resource, subprocess, sys
code = subprocess.call(sys.argv[1:], stdout=subprocess.DEVNULL)
usage = resource.getrusage(resource.RUSAGE_CHILDREN)
print(usage.ru_utime + usage.ru_stime, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024))
sys.exit(code)
"""

NEONPRESS = (sys.executable, "-m", "neonpress")


class Unavailable(Exception):
    """Something that a row needs is not on this machine."""


class Cost(NamedTuple):
    seconds: float
    megabytes: float


class Row(NamedTuple):
    work: str
    ours: str
    baseline: str
    result: str
    target: str
    met: bool


def cost(command, folder, environment=None):
    launch = [sys.executable, "-S", "-c", _LAUNCHER, *map(str, command)]
    done = subprocess.run(launch, cwd=folder, env=environment, capture_output=True, text=True)
    if done.returncode:
        raise RuntimeError(f"{command} failed:\n{done.stderr}")
    seconds, peak = map(float, done.stdout.split())
    return Cost(seconds, peak / 1e6)


def medians(jobs, runs):
    """Each job's median cost. The jobs take turns, so that a busy spell falls on all alike."""
    rounds = [{name: job() for name, job in jobs.items()} for _ in range(runs)]
    return {
        name: Cost(*map(median, zip(*(each[name] for each in rounds), strict=True)))
        for name in jobs
    }


def at_most(work, ours, name, theirs, limit, unit="s"):
    """A row for our cost as a multiple of the baseline's."""
    ratio = ours / theirs
    baseline, target = f"{name}: {theirs:.3g} {unit}", f"at most {limit}x"
    return Row(work, f"{ours:.3g} {unit}", baseline, f"{ratio:.2f}x", target, ratio <= limit)


def faster(work, ours, name, theirs, least):
    ratio = theirs / ours
    baseline, target = f"{name}: {theirs:.3g} s", f"{least}x faster"
    return Row(work, f"{ours:.3g} s", baseline, f"{ratio:.0f}x faster", target, ratio >= least)
