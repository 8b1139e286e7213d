"""The examples in docs/packs.md and the figures in docs/limits.md."""

import re
import shlex
from pathlib import Path

import pytest

from neonpress.core.limits import HTTP, LOCAL
from neonpress.games import Content
from neonpress.reading.formats.books.sheets import MOST_CELLS
from neonpress.reading.formats.decoding import megabytes
from neonpress.reading.tree import MOST_ENTRIES, MOST_FAULTS

DOCS = Path(__file__).parents[2] / "docs"
PACKS = (DOCS / "packs.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```yaml\n([^`]*)```\n\n```console\n\$ neonpress (.*)\n([^`]*)```", PACKS)


def test_every_pack_shown_is_run_and_every_section_listed():
    assert len(EXAMPLES) == PACKS.count("```yaml") > 0
    assert [section for section in Content().sections if f"`{section}`" not in PACKS] == []


@pytest.mark.parametrize(("pack", "command", "shown"), EXAMPLES, ids=[e[1] for e in EXAMPLES])
def test_each_pack_gives_what_is_shown(run, pack, command, shown):
    Path("table.yaml").write_text(pack, encoding="utf-8")
    output = " ".join(run(*shlex.split(command)).output.split())
    for line in shown.splitlines():
        assert line in output


def test_the_limits_are_the_codes():
    page = (DOCS / "limits.md").read_text(encoding="utf-8")
    rows = {
        "A file": "file_bytes",
        "The same, with": "with_pictures_bytes",
        "One of your pictures": "picture_bytes",
        "Its pixels": "picture_pixels",
        "All the pixels": "pictures_pixels",
        "A workbook": "workbook_bytes",
        "Levels of nesting": "nesting",
        "Values": "values",
        "Cards": "cards",
        "Characters and": "cards",
        "Seats": "seats",
        "Nodes": "nodes",
        "Edges": "edges",
        "Dice": "dice",
        "Pixels": "pixels",
    }
    for label, field in rows.items():
        show = megabytes if field.endswith("bytes") else "{:,}".format
        local, http = (show(getattr(limits, field)) for limits in (LOCAL, HTTP))
        assert re.search(rf"^\| {label}[^|]*\| {local} \| {http} ", page, re.M), label
    assert f"{MOST_CELLS:,} cells" in page
    assert f"{MOST_FAULTS:,} errors" in page
    assert f"cells in a row | {MOST_ENTRIES:,} | {MOST_ENTRIES:,} |" in page
