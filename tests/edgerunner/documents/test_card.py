import re
from dataclasses import replace
from itertools import product

import pytest

from neonpress.edgerunner.documents.cards import blank_cards, deck
from neonpress.games import load_content
from neonpress.press.sheets.card_sheets import Imposition
from neonpress.press.sheets.card_sizes import BACK_INSET, CARD_SIZES, TEXT_INSET
from neonpress.services.printing import print_setup
from tests.support.cards import EVERY_CONSTRAINT, clause, numbered_words, upgrade
from tests.support.pdf import audit, glyphs_by_page, raster, sizes, texts

LONG = numbered_words(1200)
HARD = [
    upgrade("Ice", constraints=()),
    upgrade("W" * 60, owner="M" * 60, category="Bionics", flavor="m" * 60),
    upgrade(LONG),
    upgrade(effect=clause("custom", text=LONG, base_stress=10), constraints=()),
    upgrade(flavor=LONG, constraints=EVERY_CONSTRAINT),
]


def alone(content, setup, upgrades, size="poker"):
    """Each side of each card as a page of its own size: front, back, front, back."""
    return deck.render(content, setup, upgrades, Imposition("single", CARD_SIZES[size]))


def test_a_card_says_everything(content, setup):
    card = upgrade(owner="Mara", category="Bionics", flavor="Lies smell of pennies.")
    front, back = texts(alone(content, setup, [card]))
    for words in (
        "Lie-sniffing cochlea",
        "Mara / Bionics",
        "+3 to Empathy",
        "Only against Deception",
        "On each such Empathy roll",
        "Lies smell of pennies.",
        "HUMANITY STRESS",
        "3 − 1 = 2",
        "81%",
        "Mert Torun",
    ):
        assert words in front
    assert "Lie-sniffing cochlea" in back


def test_the_hits_stand_under_their_dice(content, setup):
    glyphs = glyphs_by_page(alone(content, setup, [upgrade()]))[0]
    rows = {}
    for glyph in sorted((g for g in glyphs if g.x > 50 and 20 < g.y < 52), key=lambda g: g.x):
        rows.setdefault(round((glyph.y - 25) / 11), []).append(glyph.text)
    assert ["".join(rows[row]) for row in (2, 1, 0)] == [
        "−4−3−2−10+1+2+3+4",
        "000123456",
        "654321000",
    ]


def test_the_track_that_pays_is_named(content, setup):
    boost = clause("boost-skill", skill="Humanity", boost=2, pays="cool")
    assert "COOL STRESS" in texts(alone(content, setup, [upgrade(effect=boost)]))[0]


@pytest.mark.parametrize("size", CARD_SIZES)
def test_hard_texts_stay_inside_the_cut_and_off_each_other(content, setup, size):
    pdf = alone(content, setup, HARD, size)
    assert audit(pdf, margin=0) == []
    width, height = CARD_SIZES[size]
    for glyph in (glyph for page in glyphs_by_page(pdf) for glyph in page):
        across = min(glyph.x, width - glyph.x) - glyph.width / 2
        assert min(across, min(glyph.y, height - glyph.y) - glyph.size / 2) >= TEXT_INSET, glyph


@pytest.mark.parametrize("card", HARD[2:], ids=["aspect", "effect", "flavor"])
def test_a_long_text_runs_on_and_loses_no_word(content, setup, card):
    pdf = alone(content, setup, [card])
    fronts = texts(pdf)[::2]
    assert f"CARD 1 OF {len(fronts)}" in fronts[0]
    assert re.findall(r"w\d{4}", " ".join(fronts)) == LONG.split()
    assert (
        min(g.size for page in glyphs_by_page(pdf) for g in page if g.text == "w" and g.y > 60)
        >= 7.5
    )


def test_a_sixty_letter_word_is_broken_not_clipped(content, setup):
    front, _ = texts(alone(content, setup, [upgrade("Q" * 60)]))
    assert front.count("Q") == 60


def test_all_eight_constraints_fit_one_card(content, setup):
    front, _ = texts(alone(content, setup, [upgrade(constraints=EVERY_CONSTRAINT)]))
    assert front.count("Only") == 8


@pytest.mark.parametrize("name", ["Łucja", "Жанна", "R&D <x>", "**Bold** (a\\b)"])
def test_names_print_as_typed(content, setup, name):
    pdf = alone(content, setup, [upgrade(name, owner=name, flavor=name)])
    assert texts(pdf)[0].count(name) == 3
    assert audit(pdf, margin=0) == []


@pytest.mark.parametrize("size", CARD_SIZES)
def test_backs_keep_their_ink_well_inside_the_cut(content, setup, size):
    pdf = alone(content, setup, HARD[:3], size)
    for page in range(1, len(sizes(pdf)), 2):
        image = raster(pdf, page, 2).convert("L")
        left, top, right, bottom = image.point(lambda shade: 255 * (shade < 250)).getbbox()
        assert min(left, top, image.width - right, image.height - bottom) / 2 >= BACK_INSET


def test_a_packs_effect_is_printed_and_marked_as_a_house_ruling(setup, tmp_path):
    pack = tmp_path / "pack.yaml"
    pack.write_text(
        "effects:\n"
        "  - {id: ghost, title: Ghost, text: Unseen., source: house, base_stress: 5,\n"
        "     sentence: Cameras forget you, in_use: Whenever you are filmed}\n"
    )
    card = upgrade(effect=clause("ghost"))
    front = texts(alone(load_content([pack]), setup, [card]))[0]
    for words in ("Cameras forget you", "5 − 1 = 4", "House ruling: Ghost"):
        assert words in front


def test_copies_are_dealt_together_and_the_bytes_repeat(content, setup):
    cards = [replace(upgrade("Twin"), copies=2), upgrade("Solo")]
    pdf = deck.render(content, setup, cards)
    assert re.findall("Twin|Solo", texts(pdf)[0]) == ["Twin", "Twin", "Solo"]
    assert pdf == deck.render(content, setup, cards)


@pytest.mark.parametrize(("paper", "margin"), [*product(("a4", "letter"), (6.35, 20))])
def test_blank_cards_fill_one_sheet(content, paper, margin):
    setup = print_setup(content, paper, "mono", f"{margin}mm")
    pdf = blank_cards.render(content, setup)
    (page,) = texts(pdf)
    assert page.count("ASPECT") == len(Imposition().grid(setup).fronts)
    assert audit(pdf, margin=margin - 0.3) == []


def test_short_and_full_cards_have_heads_of_one_height(content, setup):
    full = upgrade("Pawnshop eyes, one previous owner", flavor=numbered_words(60), owner="Mara")
    pdf = alone(content, setup, [HARD[0], upgrade(), full])
    edges = {raster(pdf, page).crop((0, 0, 4, 252)).tobytes() for page in (0, 2, 4)}
    assert len(edges) == 1
