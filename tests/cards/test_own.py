import re
from dataclasses import replace
from hashlib import sha256
from io import BytesIO

import pytest
from PIL import Image, ImageChops

from neonpress.cards.decks.own import OwnDeck
from neonpress.cards.frame import tinted
from neonpress.cards.icons import ICONS
from neonpress.cards.model import Badge, Line, OwnCard, Side
from neonpress.core.pictures import Picture
from neonpress.press.sheets.card_sheets import Imposition
from neonpress.press.sheets.card_sizes import BACK_INSET, BLEED, CARD_SIZES, TEXT_INSET, card_size
from neonpress.services.printing import print_setup
from tests.support.cards import numbered_words
from tests.support.pdf import audit, glyphs_by_page, raster, texts
from tests.support.structure import read, ua_faults

LONG = numbered_words(1800)
Image.new("RGB", (900, 900), "#00ff00").save(_png := BytesIO(), "PNG")
GREEN = Picture("green.png", 900, 900, sha256(_png.getvalue()).hexdigest(), read=_png.getvalue)
FULL = Side(
    "R&D <b> {kit}",
    "pH meter",
    (Badge("3", "Cost"), Badge("2 kg", "Weight"), Badge("Rare")),
    "mAh",
    body=(
        Line("property", "Touch", "Range"),
        Line("rule"),
        Line("text", "**Tastes** it.", "In use"),
        Line("list", label="Holds", items=("Probe", "Strips")),
        Line("boxes", label="Uses", count=4),
        Line("flavor", "Sour."),
    ),
    footer="No. 7",
)
LONG_SIDES = {
    "title": Side(LONG),
    "subtitle": Side("T", LONG),
    "band": Side("T", band=LONG),
    "badge": Side("T", badges=(Badge(LONG, "Cost"),)),
    "footer": Side("T", footer=LONG),
    "label": Side("T", body=(Line("property", "x", LONG),)),
    "text": Side(picture=GREEN, body=(Line("text", LONG),)),
    "list": Side("T", body=(Line("list", items=tuple(LONG.split())),)),
}


def card(face, back=None, **more):
    return OwnCard("Name", "Things", face, back, **more)


def alone(content, setup, cards, size="poker", bleed=0):
    """Each side of each card as a page of its own size: front, back, front, back."""
    deck = OwnDeck(content, cards)
    deck.add_to(pdf := deck.new_pdf(setup), Imposition("single", card_size(size), bleed))
    return pdf.finish()


def inked(image):
    return ImageChops.invert(image.convert("L")).getbbox()


def test_either_side_says_everything_as_typed(content, setup):
    said = "R&D <b> {kit}|pH meter|3|Cost|2 kg|Weight|Rare|mAh|Range|Touch|In use|**Tastes** it."
    pdf = alone(content, setup, [card(FULL, FULL, owner="Mara")], "tarot")
    front, back = texts(pdf)
    for words in (*said.split("|"), "Holds", "Probe", "Strips", "Uses", "Sour.", "No. 7"):
        assert words in front and words in back
    assert "Owner: Mara" in front
    document, _ = read(pdf)
    assert [each.text for each in document.all("H1")] == [FULL.title] * 2
    assert "Uses 4 boxes to tick." in document.text and "Cost 3" in document.text


@pytest.mark.parametrize("slot", LONG_SIDES)
@pytest.mark.parametrize("side", [0, 1], ids=["face", "back"])
def test_a_long_text_in_any_slot_runs_on_and_loses_no_word(content, setup, slot, side):
    sides = (Side("Short"), LONG_SIDES[slot]) if side else (LONG_SIDES[slot], None)
    pages = texts(alone(content, setup, [card(*sides)]))
    words = re.findall(r"w\d{4}", " ".join(pages[side::2]))
    assert (list(dict.fromkeys(words)) if slot == "title" else words) == LONG.split()
    for number, front in enumerate(pages[::2], 1):
        assert f"Card {number} of {len(pages) // 2}" in front
        assert not side or "Short" in front


@pytest.mark.parametrize("size", [*CARD_SIZES, "40x50mm", "3.5x2in"])
def test_hard_texts_stay_inside_the_cut_and_off_each_other(content, size):
    wide = Side(
        "W" * 60, "m" * 60, (Badge("W" * 9, "M" * 9),) * 4, "W" * 12, GREEN, footer="m" * 60
    )
    boxes = Side(body=(Line("boxes", label="Charges", count=100), Line("text", LONG[:600])))
    cards = [card(side, side, icon="eye", game="verge") for side in (FULL, wide, boxes)]
    cards.append(OwnCard("Name", "W" * 20 + " wide" * 8, Side()))
    pdf = alone(content, print_setup(content, "a4", campaign="Tidewall"), cards, size)
    assert audit(pdf, margin=0) == []
    width, height = card_size(size)
    for number, page in enumerate(glyphs_by_page(pdf)):
        for glyph in page:
            across = min(glyph.x, width - glyph.x) - glyph.width / 2
            assert min(across, min(glyph.y, height - glyph.y) - glyph.size / 2) >= TEXT_INSET, glyph
        if number % 2:
            left, top, right, foot = inked(raster(pdf, number, 2))
            assert min(left, top, 2 * width - right, 2 * height - foot) / 2 >= BACK_INSET - 0.5


def test_a_small_card_is_filled_before_the_next_is_begun(content, setup):
    fronts = texts(alone(content, setup, [card(Side("T", body=FULL.body * 3))], "40x50mm"))[::2]
    assert 1 < len(fronts) <= 6
    fronts = texts(alone(content, setup, [card(Side("T", LONG[:420]))], "40x50mm"))[::2]
    assert all(len(re.findall(r"w\d{4}", front)) >= 16 for front in fronts[:-1])


def test_like_lines_that_run_on_are_each_printed(content, setup):
    body = (Line("text", "Once."),) * 20 + (Line("text", "Twice. " * 15),) * 8
    fronts = " ".join(texts(alone(content, setup, [card(Side("T", body=body))]))[::2])
    assert (fronts.count("Once."), fronts.count("Twice.")) == (20, 120)


def test_large_type_shrinks_before_it_breaks_a_word(content, setup):
    face = Side(body=(Line("text", "Spell antidisestablishmentarianism."),))
    assert "antidisestablishmentarianism." in texts(alone(content, setup, [card(face)]))[0]


def test_a_picture_takes_all_spare_room_and_reaches_the_bleed(content, setup):
    faces = [Side("Title", picture=GREEN), replace(FULL, picture=GREEN)]
    pdf = alone(content, setup, list(map(card, faces)), bleed=BLEED)
    fronts = [raster(pdf, page).convert("RGB") for page in (0, 2)]
    depths = [sum(e.getpixel((e.width - 2, y)) == (0, 255, 0) for y in range(270)) for e in fronts]
    assert depths[0] > 220 and 60 < depths[1] < 130


def test_a_short_question_is_set_large_and_a_long_text_at_the_floor(content, setup):
    faces = [Side(body=(Line("text", text),)) for text in ("why now?", LONG)]
    short, _, long, *_ = glyphs_by_page(alone(content, setup, list(map(card, faces))))
    assert min(glyph.size for glyph in short) > 16
    assert 7.5 <= min(glyph.size for glyph in long) < 9


def test_a_shared_back_gives_nothing_away(content, setup):
    cards = [card(Side("Ace"), accent="#c2202a", icon="heart"), card(Side("Two"), icon="skull")]
    pdf = alone(content, setup, [replace(each, game="verge") for each in cards])
    assert raster(pdf, 1) == raster(pdf, 3)
    assert "Adam Dray" in texts(pdf)[1] and "Adam Dray" not in texts(pdf)[0]


def test_a_face_that_runs_on_does_not_show_a_name_that_it_hides(content, setup):
    riddle = OwnCard("Sphinx", "Riddles", Side(body=(Line("text", LONG),)), Side("Sphinx"))
    pages = texts(alone(content, setup, [riddle]))
    assert "Sphinx" in pages[1] and "Riddles" in pages[2]
    assert not any("Sphinx" in front for front in pages[::2])


@pytest.mark.parametrize("accent", ["#ffffff", "#ffff00", "#00ffff", "#ff8080", "#000000"])
def test_type_is_readable_in_any_colour(setup, accent):
    shades = [shade / 255 for shade in bytes.fromhex(tinted(setup.theme, accent).accent[1:])]
    linear = [e / 12.92 if e <= 0.04045 else ((e + 0.055) / 1.055) ** 2.4 for e in shades]
    luminance = sum(w * e for w, e in zip((0.2126, 0.7152, 0.0722), linear, strict=True))
    assert 1.05 / (luminance + 0.05) >= 4.5


def test_mono_has_no_colour_and_every_icon_is_its_own(content):
    cards = [card(Side("Title"), accent="#c2202a", icon=icon) for icon in ICONS]
    pdf = alone(content, print_setup(content, "a4", "mono"), cards)
    fronts = [raster(pdf, 2 * number).convert("RGB") for number in range(len(cards))]
    assert len({front.tobytes() for front in fronts}) == len(ICONS)
    assert all(front.getchannel("R") == front.getchannel("B") for front in fronts)


def test_every_slot_is_tagged_to_the_standard(content, tmp_path):
    sides = [FULL, replace(FULL, picture=GREEN), LONG_SIDES["text"], Side(picture=GREEN)]
    cards = [card(side, back, copies=2, game="verge") for side in sides for back in (side, None)]
    pdf = alone(content, print_setup(content, "a4", campaign="Tidewall"), cards)
    assert ua_faults(tmp_path, {"own.pdf": pdf}) == {"own.pdf": []}


def place_of(letter, content, setup, *cards):
    """On each front."""
    pages = glyphs_by_page(alone(content, setup, cards))[::2]
    return [next(each for each in page if each.text == letter) for page in pages]


def test_a_pair_of_badges_takes_both_corners_unless_one_is_in_use(content, setup):
    pair = Side("T", badges=(Badge("1", "Hit"), Badge("7", "Life")))
    three = replace(pair, badges=(*pair.badges, Badge("3")))
    cards = card(pair), card(three), card(replace(pair, picture=GREEN), icon="eye")
    firsts, seconds = (place_of(each, content, setup, *cards) for each in "17")
    assert [a.y == b.y for a, b in zip(firsts, seconds, strict=True)] == [True, False, False]
    assert firsts[0].x + seconds[0].x == pytest.approx(card_size("poker").width, abs=1)


def test_a_row_with_an_empty_body_lines_up_with_its_neighbours(content, setup):
    full = Side("AQ", body=(Line("text", "Words."),), has_body=True)
    cards = card(full), card(replace(full, body=())), card(Side("AQ"))
    usual, empty, bare = place_of("Q", content, setup, *cards)
    assert usual.x == empty.x < bare.x - 50
