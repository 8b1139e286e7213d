import pytest
from hypothesis import given
from hypothesis import strategies as st

from neonpress.core.problems import InputError
from neonpress.verge.rules.marks import parse_marks, split_marks


@pytest.mark.parametrize(
    ("text", "power", "value"),
    [("!!!", 3, 3), ("!!!??", 1, 5), ("!!!??!??", 0, 8), ("???", -3, 3), ("!! Xx", 0, 4)],
)
def test_power_and_value(text, power, value):
    marks = parse_marks(text)
    assert (marks.power, marks.value) == (power, value)


@pytest.mark.parametrize("text", ["", "X", "X!", "3", "!a", "!" * 201])
def test_what_is_not_marks_is_refused(text):
    with pytest.raises(InputError, match="marks"):
        parse_marks(text)


@pytest.mark.parametrize(
    ("label", "name", "marks"),
    [
        ("Pim!!?", "Pim", "!!?"),
        ("Malcolm X", "Malcolm X", None),
        ("Malcolm X!X", "Malcolm X", "!?"),
        ("Max ! ?", "Max", "!?"),
        ("Panic! at Dock 9", "Panic! at Dock 9", None),
    ],
)
def test_an_x_is_a_drain_only_after_another_mark(label, name, marks):
    assert split_marks(label) == (name, marks and parse_marks(marks))


@given(st.text("!?Xx a\n", max_size=12) | st.text(max_size=12))
def test_any_text_is_read_without_loss_or_refused(text):
    written = "".join(text.split())
    try:
        marks = parse_marks(text)
    except InputError:
        assert set(written) - set("!?Xx") or written[:1] not in ("!", "?")
    else:
        assert (marks.value, marks.bangs) == (len(written), written.count("!"))
    name, tail = split_marks(text)
    assert len("".join(name.split())) + (tail.value if tail else 0) == len(written)
