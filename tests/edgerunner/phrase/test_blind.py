from pathlib import Path

import pytest

from neonpress import InputError
from neonpress.edgerunner import parse_upgrade, price


def stress_of(line, catalog):
    try:
        return str(price(parse_upgrade(line, catalog)[0], catalog).stress)
    except InputError:
        return None


@pytest.mark.parametrize(("lang", "size"), [("en", 120), ("de", 45)])
def test_lines_written_blind(content, lang, size):
    lines = Path(__file__).with_name(f"blind-{lang}.tsv").read_text("utf-8").splitlines()
    rows = [line.split("\t") for line in lines if not line.startswith("# ")]
    read = {row[0]: stress_of(row[0], content.speaking(lang).edgerunner) for row in rows}
    assert len(read) == size
    assert [line for line, _, stress, _ in rows if read[line] not in (None, stress)] == []
    clear = [read[line] is not None for line, kind, _, _ in rows if kind == "clear"]
    assert sum(clear) >= 0.85 * len(clear)
