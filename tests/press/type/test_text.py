import pytest
from hypothesis import given
from hypothesis import strategies as st

from neonpress.press.geometry import Rect
from neonpress.press.pen import Style
from neonpress.press.type.fonts import Fonts
from neonpress.press.type.text import Span, fit, markup, wrap

FONTS = Fonts(installed=())
BODY = Style("regular", 10)


def lines(block):
    return ["".join(span.text for span in line.spans) for line in block.lines]


@given(st.text("aW iŁЖ<&*\n", max_size=200), st.floats(15, 200))
def test_wrapping_loses_no_letter_and_overruns_no_line(text, width):
    wrapped = lines(wrap(text, width, BODY, FONTS))
    assert "".join("".join(wrapped).split()) == "".join(text.split())
    assert all(BODY.width(line, FONTS) <= width + 0.02 for line in wrapped)


def test_lines_break_at_spaces_and_new_lines():
    assert lines(wrap("one two three\n\nfour", 45, BODY, FONTS)) == ["one two", "three", "", "four"]


@pytest.mark.parametrize("space", "\u00a0\u202f")
def test_a_no_break_space_holds_unless_what_it_ties_is_longer_than_a_line(space):
    tied = f"one two{space}three"
    assert lines(wrap(tied, 45, BODY, FONTS)) == ["one", f"two{space}three"]
    assert lines(wrap(tied, 30, BODY, FONTS)) == ["one", "two", "three"]


def test_punctuation_stays_with_a_stressed_word():
    block = wrap(markup("your **signal**, then", BODY), 35, BODY, FONTS)
    assert lines(block) == ["your", "signal,", "then"]
    assert [span.style.face for span in block.lines[1].spans] == ["bold", "regular"]


def test_text_shrinks_only_as_far_as_it_must():
    box = Rect(0, 0, 100, 30)
    assert fit("Short", box, BODY, 7, FONTS).style.size == 10
    block = fit("A sentence that takes three lines at the full size", box, BODY, 7, FONTS)
    assert 7 < block.style.size < 10
    assert block.height <= 30


def test_a_long_word_shrinks_before_it_breaks():
    assert lines(fit("Hyperintelligence", Rect(0, 0, 70, 99), BODY, 7, FONTS)) == [
        "Hyperintelligence"
    ]


def test_at_the_floor_text_continues():
    block = fit("word " * 100, Rect(0, 0, 100, 30), BODY, 7, FONTS)
    here, later = block.split(30)
    assert block.style.size == pytest.approx(7)
    assert 0 < here.height <= 30
    assert " ".join(lines(here) + lines(later)).split() == ["word"] * 100


@given(st.text("aiWé -", max_size=80), st.integers(20, 120))
def test_a_plain_string_breaks_just_as_its_span_does(text, width):
    style = Style(tracking=0.5)
    plain, spanned = (wrap(t, width, style, FONTS) for t in (text, [Span(text, style)]))
    assert [line.spans for line in plain.lines] == [line.spans for line in spanned.lines]
    assert plain.width == pytest.approx(spanned.width)
