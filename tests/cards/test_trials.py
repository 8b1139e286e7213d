"""Three unlike decks, from a spreadsheet to a two-sided PDF."""

import csv
import shutil
from pathlib import Path

import pytest
from PIL import Image

from tests.support.pdf import audit, texts

TRIALS = Path(__file__).with_name("trials")


@pytest.mark.parametrize(
    ("name", "kind", "count", "on_the_back"),
    [
        ("spells", "spell", 9, ()),
        ("places", "place", 6, ()),
        ("quiz", "question", 9, ("Answer", "Why")),
    ],
)
def test_a_short_kind_prints_every_word_of_its_sheet(run, tmp_path, name, kind, count, on_the_back):
    shutil.copytree(TRIALS, tmp_path, dirs_exist_ok=True)
    for picture in ("coast", "desert", "peaks"):
        Image.new("RGB", (750, 900), "teal").save(f"{picture}.jpg")
    assert len(Path(f"{name}.yaml").read_text("utf-8").splitlines()) < 25
    options = ("--pack", f"{name}.yaml", "--kind", kind, "--layout", "duplex", "-o", "deck.pdf")
    assert f"{count} poker cards on 2 A4 pages" in run("cards", f"{name}.csv", *options).output
    pdf = Path("deck.pdf").read_bytes()
    assert audit(pdf) == []
    pages = texts(pdf)
    for row in csv.DictReader(Path(f"{name}.csv").read_text("utf-8").splitlines(keepends=True)):
        row.pop("Picture", None)
        for column, value in row.items():
            page = pages[column in on_the_back]
            assert [word for word in value.replace(";", "").split() if word not in page] == []
