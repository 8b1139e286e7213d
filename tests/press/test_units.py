import pytest
from hypothesis import given
from hypothesis import strategies as st

from neonpress.core.problems import InputError
from neonpress.press.geometry import Rect
from neonpress.press.paper import local_paper
from neonpress.press.units import parse_length


@pytest.mark.parametrize("text", ["25.4", "25.4mm", "2,54 CM", "1in", "1”", "72pt", "+1 inch"])
def test_lengths_as_people_write_them(text):
    assert parse_length(text) == pytest.approx(72)


@given(st.text("0123456789.,-+ mincpt²e", max_size=12) | st.text())
def test_any_text_gives_a_length_or_a_message(text):
    try:
        assert abs(parse_length(text)) < 1e8
    except InputError as error:
        assert "such as 10mm" in str(error)


@pytest.mark.parametrize(
    ("environment", "paper"),
    [
        ({"LANG": "en_US.UTF-8"}, "letter"),
        ({"LANG": "fr_CA"}, "letter"),
        ({"LANG": "en_US.UTF-8", "LC_PAPER": "de_DE.UTF-8"}, "a4"),
        ({"LANG": "C.UTF-8"}, "a4"),
    ],
)
def test_paper_follows_the_locale(environment, paper):
    assert local_paper(environment).id == paper


def test_a_box_divides_without_loss():
    box = Rect(10, 20, 100, 50)
    assert box.columns([1, 2], 10) == [Rect(10, 20, 30, 50), Rect(50, 20, 60, 50)]
    assert box.rows(2, 10) == [Rect(10, 50, 100, 20), Rect(10, 20, 100, 20)]
    assert box.cut_bottom(5, 5) == (Rect(10, 20, 100, 5), Rect(10, 30, 100, 40))
    assert box.cut_right(5, 5) == (Rect(105, 20, 5, 50), Rect(10, 20, 90, 50))
