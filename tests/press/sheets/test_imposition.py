from itertools import combinations, product

import pytest

from neonpress.press.geometry import Rect
from neonpress.press.paper import A4, LETTER
from neonpress.press.setup import DEFAULT_MARGIN
from neonpress.press.sheets.card_sizes import BLEED, CARD_SIZES
from neonpress.press.sheets.imposition import (
    behind,
    cut_marks,
    duplex_mirror,
    plan_grid,
    ruler_place,
)
from neonpress.press.symbols import RULER_HEIGHT
from neonpress.press.units import MM, Size

RULER_WITH_CAPTION = 430


def every_grid():
    margins = [0, DEFAULT_MARGIN, *(mm * MM for mm in range(3, 21))]
    for paper, margin, card, bleed, folded in product(
        (A4, LETTER), margins, CARD_SIZES.values(), (0, BLEED), (False, True)
    ):
        yield plan_grid(paper.size, margin, card, bleed, folded)


def overlap(a, b):
    return min(a.right - b.x, b.right - a.x, a.top - b.y, b.top - a.y) > 0.02


def inside(a, b):
    return min(a.x - b.x, a.y - b.y, b.right - a.right, b.top - a.top) > -0.02


def ruler_box(grid):
    x, y, turn = ruler_place(grid)
    if turn:
        return Rect(x - RULER_HEIGHT, y, RULER_HEIGHT, RULER_WITH_CAPTION)
    return Rect(x, y, RULER_WITH_CAPTION, RULER_HEIGHT)


@pytest.mark.parametrize(
    ("size", "bleed", "on_letter", "on_a4"),
    [
        ("poker", 0, 9, 9),
        ("poker", BLEED, 6, 8),
        ("euro", 0, 9, 9),
        ("bridge", 0, 9, 9),
        ("tarot", 0, 4, 4),
        ("tarot", BLEED, 4, 4),
        ("index", 0, 4, 4),
        ("index", BLEED, 4, 4),
    ],
)
def test_cards_on_a_sheet(size, bleed, on_letter, on_a4):
    grids = [plan_grid(p.size, DEFAULT_MARGIN, CARD_SIZES[size], bleed) for p in (LETTER, A4)]
    assert [len(grid.fronts) for grid in grids] == [on_letter, on_a4]


def test_a_wider_margin_means_fewer_cards_not_smaller_ones():
    grid = plan_grid(LETTER.size, 15 * MM, CARD_SIZES["poker"])
    assert len(grid.fronts) == 6
    assert {(round(card.width, 6), round(card.height, 6)) for card in grid.fronts} == {(180, 252)}


def test_nine_poker_cards_on_letter_have_the_ruler_up_the_side():
    assert ruler_place(plan_grid(LETTER.size, DEFAULT_MARGIN, CARD_SIZES["poker"])).turn == 90


def test_cards_and_ruler_keep_apart_and_out_of_the_margin():
    for grid in every_grid():
        assert grid.fronts, grid
        boxes = [ruler_box(grid), *(card.inset(-grid.bleed) for card in grid.fronts)]
        assert all(inside(box, grid.printable) for box in boxes), grid
        assert not any(overlap(a, b) for a, b in combinations(boxes, 2)), grid
        assert not overlap(ruler_box(grid), grid.block), grid


def test_marks_keep_off_the_cards_the_ruler_and_the_margin():
    for grid in every_grid():
        marks = [Rect(x, y, a - x, b - y) for (x, y), (a, b) in cut_marks(grid, grid.fronts)]
        kept_clear = [ruler_box(grid), *(card.inset(-1) for card in grid.fronts)]
        assert all(inside(mark, grid.printable) for mark in marks), grid
        assert not any(overlap(mark, box) for mark in marks for box in kept_clear), grid


def test_with_bleed_every_cut_has_a_mark():
    for grid in (grid for grid in every_grid() if grid.bleed):
        marks = cut_marks(grid, grid.fronts)
        xs = {round(a[0], 1) for a, b in marks if a[0] == b[0]}
        ys = {round(a[1], 1) for a, b in marks if a[1] == b[1]}
        assert len(xs) == 2 * len({card.x for card in grid.fronts}), grid
        assert len(ys) == 2 * len({card.y for card in grid.fronts}), grid


@pytest.mark.parametrize(
    ("bleed", "landscape", "flip", "mirror"),
    [
        (0, False, "long", "columns"),
        (0, False, "short", "rows"),
        (BLEED, True, "short", "columns"),
        (BLEED, True, "long", "rows"),
    ],
)
def test_what_a_flip_reverses(bleed, landscape, flip, mirror):
    grid = plan_grid(A4.size, DEFAULT_MARGIN, CARD_SIZES["poker"], bleed)
    assert (grid.landscape, duplex_mirror(grid, flip)) == (landscape, mirror)


def test_the_offset_turns_with_the_back():
    front, page = Rect(10, 20, 100, 200), Size(600, 800)
    assert behind(front, page, "columns", (3, 5)) == (493, 25, 0)
    assert behind(front, page, "rows", (3, 5)) == (107, 775, 180)


def test_a_folded_sheet_keeps_its_fronts_on_one_half():
    for grid in (grid for grid in every_grid() if grid.fold):
        width, height = grid.page
        half = Rect(0, 0, width / 2, height)
        if grid.fold == "rows":
            half = Rect(0, height / 2, width, height / 2)
        assert all(inside(card, half) for card in grid.fronts), grid
