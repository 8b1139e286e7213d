import re
from dataclasses import replace
from itertools import combinations, product

import pypdfium2
import pytest
from PIL import ImageChops

from neonpress.cards.decks.printing import CardOptions
from neonpress.edgerunner.documents.cards import blank_cards
from neonpress.edgerunner.documents.cards.card import CardDesign
from neonpress.edgerunner.reading.room import UPGRADES
from neonpress.games import load_content
from neonpress.press.pdf import Pdf
from neonpress.press.sheets.card_sheets import Imposition
from neonpress.press.sheets.card_sizes import BACK_INSET, CARD_SIZES, TEXT_INSET, card_size
from neonpress.reading.files import load
from neonpress.services.printing import print_setup
from tests.edgerunner.decks import cards_pdf
from tests.support.cards import EVERY_CONSTRAINT, clause, numbered_words, upgrade
from tests.support.pdf import audit, glyphs_by_page, raster, sizes, texts

SIZES = [*CARD_SIZES, "40x50mm", "3.5x2in", "4x6in"]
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
    return cards_pdf(content, setup, upgrades, CardOptions("single", size, bleed=False)).pdf


def unlike(one, other):
    """The share of their pixels that plainly differ."""
    shades = ImageChops.difference(one.convert("L"), other.convert("L")).histogram()
    return sum(shades[24:]) / sum(shades)


def test_a_card_says_everything(content, setup):
    card = upgrade(owner="Mara", category="Bionics", flavor="Lies smell of pennies.")
    front, back = texts(alone(content, setup, [card]))
    for words in (
        "Lie-sniffing cochlea",
        "Mara",
        "BIONICS",
        "+3 to Empathy",
        "Only against Deception",
        "Every time it boosts Empathy",
        "Lies smell of pennies.",
        "Humanity hit: 2 + your dice",
        "Opponent rolls: 2 − their dice. Never below 0.",
        "3 − 1 = 2",
        "81%",
    ):
        assert words in front
    assert "Lie-sniffing cochlea" in back
    assert "Mert Torun" in back and "Mert Torun" not in front


@pytest.mark.parametrize(
    ("stress", "shown", "chance"), [(-1, "−1", 19), (0, "0", 38), (4, "4", 99)]
)
def test_the_foot_gives_both_hits_and_their_chance(content, setup, stress, shown, chance):
    card = upgrade(effect=clause("custom", text="Glow", base_stress=stress + 1))
    front, _ = texts(alone(content, setup, [card]))
    assert f"{shown} + your dice" in front and f"{shown} − their dice" in front
    assert f"{chance}% chance of a hit" in front


def test_the_track_that_pays_is_named(content, setup):
    boost = clause("boost-skill", skill="Humanity", boost=2, pays="cool")
    assert "Cool hit: 1 + your dice" in texts(alone(content, setup, [upgrade(effect=boost)]))[0]


@pytest.mark.parametrize("size", SIZES)
def test_hard_texts_stay_inside_the_cut_and_off_each_other(content, setup, size):
    pdf = alone(content, setup, HARD if size in CARD_SIZES else HARD[1::3], size)
    assert audit(pdf, margin=0) == []
    width, height = card_size(size)
    for glyph in (glyph for page in glyphs_by_page(pdf) for glyph in page):
        wide, tall = (glyph.size, glyph.width) if glyph.angle else (glyph.width, glyph.size)
        across = min(glyph.x, width - glyph.x) - wide / 2
        assert min(across, min(glyph.y, height - glyph.y) - tall / 2) >= TEXT_INSET, glyph


@pytest.mark.parametrize("card", HARD[2:], ids=["aspect", "effect", "flavor"])
def test_a_long_text_runs_on_and_loses_no_word(content, setup, card):
    pdf = alone(content, setup, [card])
    fronts = texts(pdf)[::2]
    assert f"Card 1 of {len(fronts)}" in fronts[0]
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


@pytest.mark.parametrize("size", SIZES)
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
    pdf = cards_pdf(content, setup, cards).pdf
    assert re.findall("Twin|Solo", texts(pdf)[0]) == ["Twin", "Twin", "Solo"]
    assert pdf == cards_pdf(content, setup, cards).pdf


@pytest.mark.parametrize(("paper", "margin"), [*product(("a4", "letter"), (6.35, 20))])
def test_blank_cards_fill_one_sheet(content, paper, margin):
    setup = print_setup(content, paper, "mono", f"{margin}mm")
    pdf = blank_cards.render(content, setup)
    (page,) = texts(pdf)
    assert page.count("ASPECT") == len(Imposition().grid(setup).fronts)
    assert audit(pdf, margin=margin - 0.3) == []


def test_the_starter_decks_rows_stand_at_one_height(content, setup):
    starters = load(content.samples(UPGRADES)[0], content, UPGRADES).value
    design, pdf = CardDesign(content, setup, CARD_SIZES["poker"]), Pdf(setup, "Fronts")
    for card in (card for each in starters for card in design.cards(each)):
        pdf.page(size=CARD_SIZES["poker"])
        card.front(pdf)
    pages = [page.get_textpage() for page in pypdfium2.PdfDocument(pdf.finish())]
    assert len(pages) == len(starters)
    for word in ("IN USE", "chance of a hit"):
        heights = [
            round(page.get_charbox(page.search(word, True).get_next()[0])[1]) for page in pages
        ]
        assert len(set(heights)) == 1, (word, heights)


def test_each_category_looks_its_own_even_in_grey(content):
    names = [entry.data["name"] for entry in content.entries("categories")]
    assert len(names) == 8
    cards = [upgrade(category=name) for name in (*names, "Heirloom")]
    grey = alone(content, print_setup(content, "a4", "mono"), cards)
    arts = [raster(grey, 2 * n, 2).crop((0, 0, 360, 135)) for n in range(9)]
    assert min(unlike(*pair) for pair in combinations(arts, 2)) > 0.04
    neon = alone(content, print_setup(content, "a4"), cards)
    assert len({raster(neon, 2 * n).getpixel((10, 3)) for n in range(9)}) == 9


def test_no_two_starter_cards_have_like_art(content):
    starters = load(content.samples(UPGRADES)[0], content, UPGRADES).value
    grey = alone(content, print_setup(content, "a4", "mono"), starters)
    arts = [raster(grey, 2 * n).crop((42, 0, 148, 68)) for n in range(len(starters))]
    assert min(unlike(*pair) for pair in combinations(arts, 2)) > 0.15


def test_a_cards_art_does_not_depend_on_its_deck_or_language(content, tmp_path):
    card, arts = "{aspect: Zzz, effect: +2 to Stealth, category: Bionics}", []
    other = "{aspect: Yyy, effect: +1 to Charm}"
    for speaking, cards in ((content, card), (load_content(lang="de"), f"{other}, {card}")):
        (path := tmp_path / "deck.yaml").write_text(f"upgrades: [{cards}]")
        upgrades = load(path, speaking, UPGRADES).value
        pdf = alone(speaking, print_setup(speaking, "a4"), upgrades)
        arts.append(raster(pdf, 2 * len(upgrades) - 2).crop((42, 0, 180, 60)))
    assert unlike(*arts) == 0


@pytest.mark.parametrize("size", ["40x60mm", "3.5x2in"])
def test_a_small_card_says_its_cost_briefly(content, setup, size):
    front, _ = texts(alone(content, setup, [upgrade()], size))
    assert "Humanity 3 − 1 = 2, hit chance 81%" in front.replace("\u00a0", " ")


def test_a_note_a_name_and_an_unlisted_skill_are_printed(content, setup):
    card = upgrade(
        effect=clause("control-entity", entity="faction", name="Kessler"),
        constraints=(clause("opposing-skill", skill="women"),),
        note="at night",
    )
    front, _ = texts(alone(content, setup, [card]))
    for words in ("Kessler", "women", "NOTE", "at night", "holds"):
        assert words in front
