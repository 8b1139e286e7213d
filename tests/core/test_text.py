import pytest

from neonpress.core.text import counted, did_you_mean, fold, listed, quoted, slug


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("Hunter’s", "hunter's"),
        ("idéologie", "ideologie"),
        ("ide\u0301ologie", "ideologie"),
        ("  Łucja\u00a0 WREN ", "lucja wren"),
        ("−2", "-2"),
        ("Жанна", "жанна"),
    ],
)
def test_fold_ignores_what_a_reader_would(typed, plain):
    assert fold(typed) == plain


def test_slug():
    assert slug("Hunter’s Moon, Inc.") == "hunters-moon-inc"


def test_a_near_miss_is_suggested_and_a_far_one_is_not():
    assert did_you_mean("aspcet", ["effect", "aspect"]) == ' Did you mean "aspect"?'
    assert did_you_mean("zebra", ["effect", "aspect"]) == ""


def test_quoted_text_stays_short_and_on_one_line():
    assert quoted("a\nb\x1b") == '"a b "'
    assert quoted("x" * 500, 5) == '"xxxx…"'


def test_lists_and_counts_read_as_english():
    assert [listed("abc"[:n]) for n in range(4)] == ["", "a", "a and b", "a, b and c"]
    assert [counted(n, "die", "dice") for n in (1, 2000)] == ["1 die", "2,000 dice"]
