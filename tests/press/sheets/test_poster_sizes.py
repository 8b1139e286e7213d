import pytest
from hypothesis import given
from hypothesis import strategies as st

from neonpress.core.problems import InputError, Location
from neonpress.press.sheets.poster_sizes import (
    LARGER_SIZES,
    LONGEST_SIDE,
    SHORTEST_SIDE,
    measure,
    parse_sheets,
    parse_size,
)
from neonpress.press.units import MM


@pytest.mark.parametrize(
    ("text", "millimetres"),
    [
        ("a1", (841, 594)),
        (" A3 ", (420, 297)),
        ("a0 portrait", (841, 1189)),
        ("a2-portrait", (420, 594)),
        ("Poster Board", (711.2, 558.8)),
        ("25x30in", (635, 762)),
        ("24x36in-landscape", (914.4, 609.6)),
        ('36" × 48"', (914.4, 1219.2)),
        ("70,5 by 50 cm", (705, 500)),
        ("100cmx20in", (1000, 508)),
        ("200X200in", (5080, 5080)),
    ],
)
def test_a_size_is_read_as_a_person_means_it(text, millimetres):
    assert [side / MM for side in parse_size(text).size] == pytest.approx(millimetres)


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("24x36", "needs a unit"),
        ("24x36ft", "needs a unit"),
        ("201x30in", "limit is 200 in"),
        ("0x30in", "at least 150 mm"),
        ("24x36mm", "at least 150 mm"),
        ("easle", 'Did you mean "easel"'),
        ("", "no poster size"),
        ("infxnanin", "no poster size"),
        ("9" * 5000 + "x2in", "no poster size"),
    ],
)
def test_a_bad_size_is_refused_with_its_place_and_the_fix(text, advice):
    with pytest.raises(InputError, match=advice) as refused:
        parse_size(text, Location("--size"))
    assert str(refused.value).startswith("--size: ")


def test_sheets_are_across_then_down():
    assert parse_sheets("4 X 2") == (4, 2)
    for text in ("3", "0x3", "3x3x3", "1.5x2", "-1x2"):
        with pytest.raises(InputError, match="as in 3x3"):
            parse_sheets(text)


SIZE_LIKE = st.text() | st.from_regex(
    r"[0-9.,]{1,5} ?(mm|in)?[x×][0-9.,]{1,5}(cm|in|pt|\")?", fullmatch=True
)


@given(SIZE_LIKE)
def test_any_text_gives_a_printable_size_or_a_message(text):
    try:
        size = parse_size(text).size
    except InputError as error:
        assert len(str(error)) < 300
    else:
        assert SHORTEST_SIDE - 0.1 <= min(size) <= max(size) <= LONGEST_SIDE + 0.1


@given(SIZE_LIKE)
def test_any_text_gives_sheets_or_a_message(text):
    try:
        assert min(parse_sheets(text)) >= 1
    except InputError as error:
        assert "3x3" in str(error)


def test_the_sizes_on_offer_grow_and_read_back_from_their_measure():
    sizes = [parse_size(name).size for name in LARGER_SIZES]
    assert sizes == sorted(sizes)
    assert [parse_size(measure(size)).size for size in sizes] == sizes
