import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from neonpress.press.artwork import ink_area
from neonpress.press.paper import A4, LETTER
from neonpress.press.setup import PrintSetup
from neonpress.press.sheets.poster_sizes import Sheets, parse_size
from neonpress.press.sheets.tiling import OVERLAP, letters, plan_tiles, size_of_sheets
from neonpress.press.units import MM, Size

PAPERS = st.sampled_from([A4, LETTER])
MARGINS = st.floats(0, 20 * MM)
SIDES = st.floats(150 * MM, 2000 * MM)


@pytest.mark.parametrize(
    ("name", "sheets", "landscape"), [("a2", (4, 2), False), ("a1", (3, 4), True)]
)
def test_the_paper_is_turned_whichever_way_takes_fewer_sheets(setup, name, sheets, landscape):
    tiling = plan_tiles(parse_size(name).size, setup)
    assert tiling.sheets == sheets
    assert (tiling.page.width > tiling.page.height) == landscape


@given(SIDES, SIDES, PAPERS, MARGINS)
def test_cells_cover_the_poster_and_each_prints_with_its_overlap(
    setup, width, height, paper, margin
):
    setup = PrintSetup(paper, setup.theme, setup.words, margin, setup.fonts)
    tiling, whole = plan_tiles(Size(width, height), setup), ink_area(Size(width, height), setup)
    assert sorted(tiling.page) == sorted(paper.size)
    first, last = tiling.tiles[0].cell, tiling.tiles[-1].cell
    corners = (first.x, first.top, last.right, last.y)
    assert corners == pytest.approx((whole.x, whole.top, whole.right, whole.y))
    for tile in tiling.tiles:
        window = tiling.cell_on_page(tile).inset(-OVERLAP / 2)
        assert min(window.x, window.y) >= margin - 0.01
        if right := tiling.beside(tile, 1, 0):
            assert right.cell.x == pytest.approx(tile.cell.right)
        if below := tiling.beside(tile, 0, 1):
            assert below.cell.top == pytest.approx(tile.cell.y)


@given(st.integers(1, 9), st.integers(1, 9), PAPERS, MARGINS)
def test_a_poster_sized_to_the_paper_fills_just_those_sheets(setup, across, down, paper, margin):
    setup, sheets = (
        PrintSetup(paper, setup.theme, setup.words, margin, setup.fonts),
        Sheets(across, down),
    )
    tiling = plan_tiles(size_of_sheets(sheets, setup), setup, sheets)
    assert tiling.sheets == sheets
    assert len(tiling.tiles) == math.prod(sheets)
    window = tiling.cell_on_page(tiling.tiles[0]).inset(-OVERLAP / 2)
    assert window == pytest.approx(setup.printable(tiling.page), abs=0.01)


def test_rows_are_lettered_past_z():
    assert [letters(n) for n in (0, 25, 26, 27, 299)] == ["A", "Z", "AA", "AB", "KN"]
