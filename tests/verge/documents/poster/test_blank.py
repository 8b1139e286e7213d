import json
import math
from collections import Counter

import pytest

from neonpress.core.problems import InputError
from neonpress.games import load_content
from neonpress.press.geometry import Rect
from neonpress.press.sheets.poster_sizes import parse_size
from neonpress.verge.documents.poster.blank import seat_places
from neonpress.verge.services.posters import make_handout, make_poster
from tests.support.pdf import audit, glyphs_by_page, raster, sizes, texts
from tests.support.posters import BARE, poster_of


def test_six_sit_clockwise_two_to_a_long_side():
    places = seat_places(6, Rect(0, 0, 841, 594))
    assert places == [(0, 0.25), (0, -0.25), (-90, 0), (180, 0.25), (180, -0.25), (90, 0)]


@pytest.mark.parametrize(
    ("size", "seats", "margin"),
    [
        ("a3", 8, "20"),
        ("a3-portrait", 8, "20"),
        ("a2", 1, "0"),
        ("18x24in", 5, "6.35"),
        ("a0", 6, "15"),
        ("200x12in", 7, "6.35"),
    ],
)
def test_every_size_prints_cleanly_with_a_key_for_each_seat(size, seats, margin):
    pdf = poster_of(None, size, margin=margin, seats=seats).pdf()
    assert audit(pdf, margin=float(margin) - 0.7) == []
    assert sizes(pdf) == [pytest.approx(parse_size(size).size, abs=0.01)]
    assert texts(pdf)[0].count("TOKENS") == seats


def test_each_key_reads_upright_from_its_own_edge():
    pdf = poster_of(None).pdf()
    (width, height), (glyphs,) = sizes(pdf)[0], glyphs_by_page(pdf)
    text, facing = "".join(glyph.text for glyph in glyphs), Counter()
    for g in (glyphs[at] for at in range(len(text)) if text.startswith("NAME", at)):
        distances = {0: g.y, 90: width - g.x, 180: height - g.y, 270: g.x}
        assert round(math.degrees(g.angle)) % 360 == min(distances, key=distances.get)
        facing[min(distances, key=distances.get)] += 1
    assert facing == {0: 2, 90: 1, 180: 2, 270: 1}


def test_the_middle_is_open_but_for_faint_dots():
    image = raster(poster_of(None).pdf()).convert("L")
    middle = image.crop((150, 400, image.width - 150, image.height - 400))
    assert 150 < middle.getextrema()[0] < 240


def test_the_tracker_follows_the_content(setup, tmp_path):
    assert "People a node, 2 edges, 3 bangs" in texts(poster_of(None).pdf())[0]
    pack = tmp_path / "pack.yaml"
    pack.write_text(
        "options:\n- {id: verge.marks-per-turn, value: 5}\n- {id: verge.extra-edges, value: 3}\n"
    )
    (text,) = texts(make_poster(load_content([pack]), setup).pdf())
    assert "People a node, 4 edges, 5 bangs" in text


def test_a_sheet_with_no_room_to_draw_names_one_that_has():
    with pytest.raises(InputError, match="It fits a3"):
        poster_of(None, "16x16cm")


def test_a_replaced_rule_changes_on_every_poster_and_ledger_that_states_it(setup, tmp_path):
    everywhere, posters, blank = ("power", "value"), ("marks", "drain"), ("own-work", "new-nodes")
    rules = [
        {"id": f"verge.{id}", "chapter": "verge.chapter.load", "title": id, "text": f"Our {id}."}
        for id in (*everywhere, *posters, *blank)
    ]
    (pack := tmp_path / "pack.json").write_text(json.dumps({"rules": rules}))
    content = load_content([pack])
    for pdf, stated in (
        (make_handout(content, setup, BARE), everywhere),
        (make_poster(content, setup, BARE).pdf(), everywhere + posters),
        (make_poster(content, setup).pdf(), everywhere + posters + blank),
    ):
        assert all(f"Our {id}." in " ".join(texts(pdf)) for id in stated)
