"""Prints a Markdown table. Exits 1 if a target is missed or a row could not be measured."""

import argparse
import os
import sys
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks.measuring import Unavailable

GROUPS = ("printing", "odds", "api", "costs", "tables", "layout", "scenes")

parser = argparse.ArgumentParser(prog="make bench ARGS=...", description=__doc__)
parser.add_argument("--only", choices=GROUPS, action="append")
parser.add_argument("--runs", type=int, default=5, help="how many runs each median is taken from")
arguments = parser.parse_args()
# An installed package has its bytecode, as the baselines' libraries do.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

print("| Work | Neonpress | Baseline | Ratio | Target | Met |\n|---|---|---|---|---|---|")
results = []
for group in arguments.only or GROUPS:
    with TemporaryDirectory() as folder:
        try:
            for row in import_module(f"tests.benchmarks.{group}").rows(
                Path(folder), arguments.runs
            ):
                print("|", " | ".join(row[:-1]), "|", "yes" if row.met else "NO", "|", flush=True)
                results.append(row.met)
        except Unavailable as reason:
            print(f"Not measured, {group}: {reason}", file=sys.stderr)
            results.append(False)
sys.exit(not all(results))
