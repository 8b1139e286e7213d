"""Pages are rasterised, then turned over or folded as paper is, to see what lies behind what."""

from itertools import product

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageStat

from neonpress.cards.decks.printing import CardOptions
from neonpress.press.sheets.card_sizes import BLEED, CARD_SIZES
from neonpress.press.units import MM
from neonpress.services.printing import print_setup
from tests.edgerunner.decks import cards_pdf
from tests.support.cards import upgrade
from tests.support.pdf import audit, glyphs_by_page, raster, sizes, texts

NAMES = "Ant Barracuda Cormorant Dingo Elephant Ferret Gnu Hummingbird Ibis Jackdaw"
DECK = [upgrade(name) for name in NAMES.split()]
SCALE = 2
SIDEWAYS, HEAD_OVER_HEELS = Image.Transpose.FLIP_LEFT_RIGHT, Image.Transpose.FLIP_TOP_BOTTOM


@pytest.fixture(scope="module")
def sides(content, setup):
    """Each card's front and back, printed alone."""
    pdf = cards_pdf(content, setup, DECK, CardOptions("single", bleed=False)).pdf
    pages = [raster(pdf, page, SCALE).convert("L") for page in range(2 * len(DECK))]
    return pages[::2], pages[1::2]


def cut_out(image, card):
    left, top = round(card.x * SCALE), round(image.height - card.top * SCALE)
    return image.crop(
        (left, top, left + round(card.width * SCALE), top + round(card.height * SCALE))
    )


def ink(image):
    return image.point(lambda shade: 255 * (shade < 128)).getbbox()


def likeliest(piece, pictures):
    differences = [ImageChops.difference(piece.reduce(4), p.reduce(4)) for p in pictures]
    return min(range(len(pictures)), key=lambda i: ImageStat.Stat(differences[i]).sum2[0])


def check_sheet(front, through, places, first, sides):
    """`through` is what is behind the front, as it would be seen against the light."""
    fronts, backs = sides
    for number, place in enumerate(places, first):
        back = cut_out(through, place).transpose(SIDEWAYS)
        if number >= len(DECK):
            assert ink(back.crop((8, 8, back.width - 8, back.height - 8))) is None
            continue
        inner = (8, 8, back.width - 8, back.height - 8)
        assert likeliest(cut_out(front, place), fronts) == number
        assert likeliest(back, backs) == number
        assert ink(back.crop(inner)) == pytest.approx(ink(backs[number].crop(inner)), abs=2)


@pytest.mark.parametrize(
    ("paper", "flip", "bleed"), [*product(("a4", "letter"), ("long", "short"), (False, True))]
)
def test_every_back_is_behind_its_own_front(content, sides, paper, flip, bleed):
    setup, options = print_setup(content, paper), CardOptions("duplex", bleed=bleed, flip=flip)
    pdf, places = (
        cards_pdf(content, setup, DECK, options).pdf,
        options.imposition.grid(setup).fronts,
    )
    assert len(sizes(pdf)) == 4
    for sheet in range(2):
        front, back = (raster(pdf, 2 * sheet + side, SCALE).convert("L") for side in range(2))
        hinge_is_upright = (front.height > front.width) == (flip == "long")
        through = back.transpose(SIDEWAYS if hinge_is_upright else HEAD_OVER_HEELS)
        check_sheet(front, through, places, sheet * len(places), sides)


@pytest.mark.parametrize(("bleed", "fold"), [(False, SIDEWAYS), (True, HEAD_OVER_HEELS)])
def test_folding_puts_every_back_behind_its_own_front(content, sides, bleed, fold):
    setup, options = print_setup(content, "letter"), CardOptions("fold", bleed=bleed)
    pdf, places = (
        cards_pdf(content, setup, DECK, options).pdf,
        options.imposition.grid(setup).fronts,
    )
    assert len(places) == (3 if bleed else 4)
    for sheet in range(len(sizes(pdf))):
        page = raster(pdf, sheet, SCALE).convert("L")
        check_sheet(page, page.transpose(fold), places, sheet * len(places), sides)


@pytest.mark.parametrize(("flip", "way"), [("long", 1), ("short", -1)])
def test_the_offset_moves_only_the_backs(content, setup, flip, way):
    plain, moved = (
        glyphs_by_page(cards_pdf(content, setup, DECK[:2], CardOptions(flip=flip, offset=o)).pdf)
        for o in (None, "3,-1.5")
    )
    assert moved[0] == plain[0]
    for before, after in zip(plain[1], moved[1], strict=True):
        shift = (after.x - before.x, after.y - before.y)
        assert shift == pytest.approx((way * 3 * MM, way * -1.5 * MM), abs=0.01)


@pytest.mark.parametrize("flip", ["long", "short"])
def test_the_calibration_ring_moves_as_the_backs_do(content, setup, flip):
    pdf = cards_pdf(content, setup, [], CardOptions(flip=flip, offset="3,-2", calibration=True)).pdf
    assert f"{flip} edge" in texts(pdf)[0]
    back = raster(pdf, 1, 4).rotate(180 * (flip == "short"))
    middle = back.crop(
        (back.width // 2 - 80, back.height // 2 - 80, back.width // 2 + 80, back.height // 2 + 80)
    )
    red, green, _ = middle.split()
    left, top, right, bottom = (
        ImageChops.subtract(red, green).point(lambda v: 255 * (v > 90)).getbbox()
    )
    ring = ((left + right) / 2 - 80, 80 - (top + bottom) / 2)
    assert ring == pytest.approx((3 * MM * 4, -2 * MM * 4), abs=1.5)


def test_a_print_shop_gets_trim_and_bleed_boxes(content, setup):
    pdf = cards_pdf(content, setup, DECK[:2], CardOptions("single", "tarot")).pdf
    width, height = CARD_SIZES["tarot"]
    pages = list(pypdfium2.PdfDocument(pdf))
    assert len(pages) == 4
    for page in pages:
        assert page.get_trimbox() == (BLEED, BLEED, BLEED + width, BLEED + height)
        assert page.get_bleedbox() == page.get_mediabox() == (0, 0, width + 18, height + 18)
    assert raster(pdf).getpixel((0, 0)) != (255, 255, 255)  # the head's tint runs off the page
    assert audit(pdf, margin=0) == []


@pytest.mark.parametrize(
    ("paper", "margin", "options"),
    [
        ("letter", 6.35, CardOptions("duplex", offset="-4,4")),
        ("a4", 6.35, CardOptions("duplex", bleed=True, flip="short", calibration=True)),
        ("letter", 6.35, CardOptions("grid", "index", bleed=True)),
        ("a4", 20, CardOptions("fold", "euro")),
        ("letter", 20, CardOptions("duplex", "bridge", offset="4,-4", calibration=True)),
    ],
)
def test_sheets_are_fit_to_print_and_carry_a_ruler(content, paper, margin, options):
    setup = print_setup(content, paper, margin=f"{margin}mm")
    pdf = cards_pdf(content, setup, DECK[:9], options).pdf
    assert audit(pdf, margin=margin - 0.2) == []
    assert "100 mm" in texts(pdf)[0]
    assert all(sorted(size) == pytest.approx(sorted(setup.paper.size)) for size in sizes(pdf))
