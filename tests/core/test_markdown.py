import pytest

from neonpress.core.markdown import Chunk, chunks, stressed, unstressed


def test_asterisks_stress_words():
    assert stressed("A **!** is *one* mark, ***really***.") == (
        ("A ", ""),
        ("!", "strong"),
        (" is ", ""),
        ("one", "em"),
        (" mark, ", ""),
        ("really", "strong"),
        (".", ""),
    )


@pytest.mark.parametrize(
    ("before", "bold", "after"),
    [("", "Cost:", "3"), ("这是", "「注意」", "的"), ("Juno", "!!", "")],
)
def test_stress_needs_no_space_round_it(before, bold, after):
    stretches = ((before, ""), (bold, "strong"), (after, ""))
    assert stressed(f"{before}**{bold}**{after}") == tuple(each for each in stretches if each[0])


@pytest.mark.parametrize(
    "typed",
    [
        *["R&D <x> &amp; &#65;", "_a_ __b__", "`a`", r"a\b \_ \\", "[a](b) ![c](d) <http://e>"],
        *["2 * 3 * 4", "*open", "+ 2 to Stealth", "* a", "1) a", "2077. Neon", "-4", "# a", "> a"],
        *["---", "~~a~~", "a | b", "(c) -- 'a'..."],
    ],
)
def test_any_other_sign_is_text(typed):
    assert unstressed(f"*Say* {typed}") == f"Say {typed}"
    assert chunks(f"1. One\n\n{typed}") == [Chunk("1.", "One"), Chunk("", typed)]
    assert chunks(f"One\n{typed}") == [Chunk("", f"One {typed}")]


def test_an_indent_changes_nothing_and_any_number_starts_a_list():
    assert chunks("     Steps:\n3. a\n    - b\n      goes on\n\n   End.\n- 1. c") == [
        Chunk("", "Steps:"),
        Chunk("3.", "a"),
        Chunk("-", "b goes on"),
        Chunk("", "End."),
        Chunk("-", "1. c"),
    ]
