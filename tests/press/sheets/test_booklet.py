import pytest

from neonpress.press.paper import A4, LETTER
from neonpress.press.sheets import booklet
from neonpress.press.units import INCH, MM


def test_two_sheets():
    assert booklet.sides(8) == [(8, 1), (2, 7), (6, 3), (4, 5)]


@pytest.mark.parametrize("count", range(4, 44, 4))
def test_the_folded_stack_reads_in_order(count):
    sides = booklet.sides(count)
    sheets = list(zip(sides[::2], sides[1::2], strict=True))
    inwards = [page for front, back in sheets for page in (front[1], back[0])]
    outwards = [page for front, back in reversed(sheets) for page in (back[1], front[0])]
    assert inwards + outwards == list(range(1, count + 1))


def test_padding():
    assert [booklet.padded(n) for n in (1, 4, 5, 23)] == [4, 4, 8, 24]
    with pytest.raises(ValueError, match="whole sheets"):
        booklet.sides(6)


def test_page_sizes():
    assert booklet.page_size(A4) == pytest.approx((148.5 * MM, 210 * MM))
    assert booklet.page_size(LETTER) == (5.5 * INCH, 8.5 * INCH)
