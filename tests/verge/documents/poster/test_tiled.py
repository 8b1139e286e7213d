from io import BytesIO

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageFilter

from neonpress.press.units import MM
from tests.support.pdf import audit, bookmarks, glyphs_by_page, raster, sizes, texts
from tests.support.posters import SMALL, poster_of, table_game

SCALE = 1.5


def ink(image):
    return image.convert("L").point(lambda shade: 255 * (shade < 150))


def strays(one, other):
    """How many inked pixels of one picture are more than a pixel from any in the other."""
    return ImageChops.subtract(ink(one), other_reach(other)).histogram()[255]


def other_reach(image):
    faint = image.convert("L").point(lambda shade: 255 * (shade < 235))
    return faint.filter(ImageFilter.BoxBlur(1)).point(lambda shade: 255 * bool(shade))


def assembled(poster, pdf):
    """Do as the map says: cut each sheet at its top and left, and lay it over its neighbours."""
    tiling, (width, height) = poster.tiling, poster.artwork.size
    table = Image.new("RGB", (round(width * SCALE + 0.5), round(height * SCALE + 0.5)), "white")
    for page, tile in enumerate(tiling.tiles, 1):
        sheet, cell = raster(pdf, page, SCALE), tiling.cell_on_page(tile)
        left, top = round(cell.x * SCALE), round((tiling.page.height - cell.top) * SCALE)
        # The flaps stay on, but for the poster's outer edge.
        right = sheet.width if tiling.beside(tile, 1, 0) else round(cell.right * SCALE)
        foot = sheet.height if tiling.beside(tile, 0, 1) else top + round(cell.height * SCALE)
        corner = round(tile.cell.x * SCALE), round((height - tile.cell.top) * SCALE)
        table.paste(sheet.crop((left, top, right, foot)), corner)
    area = (tiling.tiles[0].cell.x, height - tiling.tiles[0].cell.top)
    area += (tiling.tiles[-1].cell.right, height - tiling.tiles[-1].cell.y)
    return table, tuple(round(number * SCALE) for number in area)


@pytest.mark.parametrize(
    ("game", "options"),
    [(lambda: table_game(6), {}), (lambda: SMALL, {"sheets": "3x1", "paper": "letter"})],
    ids=["a1", "sized to the paper"],
)
def test_the_tiles_reassemble_into_the_whole_poster(game, options):
    poster = poster_of(game(), **options)
    table, area = assembled(poster, poster.tiled_pdf())
    joined, whole = table.crop(area), raster(poster.pdf(), 0, SCALE).crop(area)
    inked = ink(whole).histogram()[255]
    assert strays(whole, joined) < 0.001 * inked
    assert strays(joined, whole) < 0.01 * inked  # the targets on the seams
    assert strays(whole, ImageChops.offset(joined, round(2 * MM * SCALE), 0)) > 0.1 * inked


@pytest.mark.parametrize(
    ("paper", "margin", "size"), [("a4", "6.35", "a2"), ("letter", "20", "a3"), ("a4", "0", "a3")]
)
def test_every_sheet_is_the_paper_and_keeps_its_margin(paper, margin, size):
    poster = poster_of(None, size, paper=paper, margin=margin)
    pdf = poster.tiled_pdf()
    assert audit(pdf, tiled=True, margin=float(margin) - 0.3) == []
    expected = pytest.approx(sorted(poster.setup.paper.size), abs=0.01)
    assert [sorted(size) for size in sizes(pdf)] == [expected] * (1 + len(poster.tiling.tiles))


def test_the_map_comes_first_without_the_posters_words():
    pdf = poster_of(SMALL, sheets="3x3").tiled_pdf()
    first = texts(pdf)[0]
    assert "9 sheets of A4, 3 across and 3 down" in first
    assert "A1 A2 A3 B1 B2 B3 C1 C2 C3" in first
    assert not any(word in first for word in ("Tidewall", "Pim", "owes"))
    assert bookmarks(pdf)[:3] == ["Assembly map", "Sheet A1", "Sheet A2"]


def test_a_sheet_names_its_neighbours_and_carries_a_ruler():
    pages = glyphs_by_page(poster_of(SMALL, sheets="3x3").tiled_pdf())
    middle, corner = ("".join(glyph.text for glyph in pages[number]) for number in (5, 9))
    for words in ("SheetB2", "layoverB1", "layoverA2", "B3lies", "C2lies", "100mm"):
        assert words in middle
    assert "liesover" not in corner


def test_the_poster_is_stored_once_however_many_sheets_show_it():
    poster = poster_of(table_game(6))
    pdf = poster.tiled_pdf()
    assert pdf.count(b"/Subtype /Form") == 1
    assert pdf == poster.tiled_pdf()


def test_the_map_of_the_largest_poster_can_still_be_read():
    document = pypdfium2.PdfDocument(poster_of(None, "200x200in", margin="20").tiled_pdf())
    alone = pypdfium2.PdfDocument.new()
    alone.import_pages(document, [0])
    alone.save(file := BytesIO())
    assert audit(file.getvalue()) == []
