import json

import pytest

from neonpress.games import load_content
from neonpress.services.printing import print_setup
from neonpress.verge.documents import table_pack
from tests.support.pdf import audit, bookmarks, sizes, texts

SHEETS = [
    "Compile",
    "Load",
    "Cash-out and auction",
    "End of evening",
    "Signal and noise",
    "Tokens",
    "Control markers",
]


def pages(pdf):
    return dict(zip(bookmarks(pdf), texts(pdf), strict=True))


def with_pack(tmp_path, **sections):
    (tmp_path / "pack.json").write_text(json.dumps(sections))
    content = load_content([tmp_path / "pack.json"])
    return table_pack.render(content, print_setup(content, "letter", margin="20mm"))


@pytest.mark.parametrize(
    ("paper", "theme", "margin"),
    [("a4", "neon", 6.35), ("a4", "mono", 20), ("letter", "mono", 6.35), ("letter", "neon", 20)],
)
def test_each_sheet_is_one_clean_page(content, paper, theme, margin):
    setup = print_setup(content, paper, theme, f"{margin}mm")
    pdf = table_pack.render(content, setup)
    assert audit(pdf, margin=margin - 0.5) == []
    assert bookmarks(pdf) == SHEETS
    assert sizes(pdf) == [pytest.approx(setup.paper.size, abs=0.01)] * len(SHEETS)
    assert table_pack.render(content, setup) == pdf


def test_it_credits_the_author_keys_house_rulings_and_rules_the_cut_sheets(content, setup):
    sheets = pages(table_pack.render(content, setup))
    assert all("Adam Dray" in text for text in sheets.values())
    keyed = [title for title, text in sheets.items() if "House ruling" in text]
    assert keyed == ["Load", "Cash-out and auction", "Signal and noise"]
    assert [title for title, text in sheets.items() if "100 mm" in text] == SHEETS[-2:]


def test_the_tables_numbers_reach_the_page(content, tmp_path):
    values = {
        "marks-per-turn": 7,
        "people-rounds": 3,
        "extra-people-rounds": 0,
        "cash-out-rate": 4,
        "cash-out-counts": "bangs",
        "amplify-price": 55,
        "max-amplifies": 10,
        "max-bought-dice": 17,
        "die-price": 66,
    }
    options = [
        entry.data | {"value": values[name]}
        for entry in content.entries("options")
        if (name := entry.data["id"].removeprefix("verge.")) in values
    ]
    pdf = with_pack(tmp_path, options=options)
    sheets = pages(pdf)
    assert audit(pdf, margin=19.5) == []
    assert "Place 7 bangs" in sheets["Load"]
    assert "ROUND 3" in sheets["Load"]
    assert "OPTIONAL" not in sheets["Load"]
    assert "4 tokens for each bang" in sheets["Cash-out and auction"]
    for words in ("55 tokens", "10 times", "17 dice", "66 tokens"):
        assert words in sheets["Signal and noise"]


def test_a_packs_steps_continue_on_a_second_page(content, tmp_path):
    first = content.entries("steps")[1].data
    steps = [first | {"id": f"more-{n}", "title": f"Landmarks {n}", "kind": "place"} for n in "ab"]
    pdf = with_pack(tmp_path, steps=steps)
    sheets = pages(pdf)
    assert audit(pdf, margin=19.5) == []
    assert "7 LANDMARKS B" in sheets["Load, continued"]
    assert sheets["Load, continued"].count("OPENER") >= 3
    assert ["LOAD CHECK" in sheets[title] for title in ("Load", "Load, continued")] == [False, True]
