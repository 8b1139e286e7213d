from collections import Counter
from pathlib import Path

from neonpress import InputError
from neonpress.edgerunner import parse_upgrade, price


def outcome(line, stress, catalog):
    try:
        upgrade, _ = parse_upgrade(line, catalog)
    except InputError as error:
        offered = [each.stress for problem in error.problems for each in problem.suggestions]
        return "suggested" if stress in offered else "missed"
    return "read" if price(upgrade, catalog).stress == stress else "wrong"


def test_lines_written_blind(content):
    lines = Path(__file__).with_name("blind.tsv").read_text("utf-8").splitlines()
    rows = [line.split("\t") for line in lines if not line.startswith("# ")]
    counts = Counter(outcome(row[0], int(row[3]), content.edgerunner) for row in rows)
    assert (len(rows), counts["wrong"]) == (120, 0)
    assert counts["read"] >= 0.8 * len(rows) and counts["missed"] <= 0.05 * len(rows)
