from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from neonpress.press.flow import Band, Strip, paginate
from neonpress.press.geometry import Rect

AREA = Rect(10, 20, 210, 300)


def strip(name, height=20, **more):
    return Strip(height, print, anchor=name, **more)


def many(count, **more):
    return [strip(str(n), **more) for n in range(count)]


def names(bands):
    return [[placed.strip.anchor for placed in page] for page in paginate(bands, AREA, 10)]


strips = st.builds(
    lambda height, before, keep: Strip(height, print, before, keep),
    st.integers(1, 300),
    st.integers(0, 20),
    st.booleans(),
)
bands = st.builds(
    Band,
    st.lists(strips, max_size=25),
    st.integers(1, 3),
    st.integers(0, 30),
    st.booleans(),
    st.integers(0, 200),
)


@given(st.lists(bands, max_size=5))
def test_everything_is_placed_once_in_order_inside_the_area_and_apart(bands):
    pages = paginate(bands, AREA, 10)
    placed = [id(each.strip) for page in pages for each in page]
    assert placed == [id(each) for band in bands for each in band.strips]
    assert all(pages) or not placed
    for page in pages:
        boxes = [box.inset(0.02) for _, box in page]
        assert all(box.y >= AREA.y and box.top <= AREA.top for box in boxes)
        for a, b in combinations(boxes, 2):
            assert a.right < b.x or b.right < a.x or a.top < b.y or b.top < a.y


def test_columns_end_level():
    (page,) = paginate([Band(many(8), columns=2)], AREA, 10)
    assert [box.x for _, box in page] == [10] * 4 + [120] * 4


def test_a_kept_strip_turns_the_page_with_the_next():
    band = Band([*many(14), strip("heading", keep=True), strip("text", 100)])
    assert names([band])[1] == ["heading", "text"]


def test_a_heading_band_is_not_stranded_even_before_an_empty_band():
    heading = Band([strip("heading")], keep=True)
    pages = names([Band(many(8)), heading, Band([]), Band([strip("figure", 200)])])
    assert pages[1] == ["heading", "figure"]


def test_a_table_repeats_its_head():
    head = strip("head", keep=True)
    first, second = names([Band([head, *many(24, resume=head)])])
    assert first[:2] == ["head", "0"]
    assert second[:2] == ["head", "14"]


def test_one_line_does_not_spill_alone():
    assert names([Band(many(16))])[1] == ["12", "13", "14", "15"]


def test_a_spill_has_something_for_each_column():
    assert names([Band(many(7, height=100), columns=2)])[1] == ["5", "6"]


def test_a_band_that_asks_for_room_opens_a_page():
    assert names([Band(many(6)), Band([strip("late")], room=200)])[1] == ["late"]
    assert len(names([Band(many(4)), Band([strip("early")], room=200)])) == 1
