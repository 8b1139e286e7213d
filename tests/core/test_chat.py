import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from neonpress.core.chat import safe
from neonpress.core.text import quoted

LIVE = re.compile(r"[@#<>&*_~`|\[\]\\\n\r\u2028\u202e]|://|\w\.[a-z]|:[a-z]+:|^[-+] |^/|^\d+\. ")


@pytest.mark.parametrize(
    "text",
    [
        *["@everyone", "@room", "<@123>", "<!channel>", "<#C1|x>", "#general", "@ada:chat.example"],
        *["**a**", "_a_", "~~a~~", "||a||", "`a`", "<b>a</b>", "&lt;", "> quote", "# big"],
        *["[a](https://a.example)", "www.a.example", "a.example/x", ":smile:", "- item", "1. item"],
        *["/kick", "a\nb", "a\u2028b", "a\u202eb", "a.\u200bexample"],
    ],
)
def test_nothing_live_is_left(text):
    assert LIVE.search(text) or "\u200b" in text
    assert not LIVE.search(safe(text))


@pytest.mark.parametrize(
    "text",
    ["Dr. Okonkwo-Hale", "Łucja's (old) eye", "+3 vs. Deception", "Dr: Who!?", "1:30", "2.5"],
)
def test_ordinary_names_are_unchanged(text):
    assert safe(text) == text


@given(st.text("@#<>*_`[]():/.-+ \n\u200bab1"))
def test_any_text_is_inert_and_stays_so(text):
    assert not LIVE.search(safe(text))
    assert safe(safe(text)) == safe(text)


@pytest.mark.parametrize("text", ["👩\u200d💻 Ada", "می\u200cخواهم", "🏳\ufe0f\u200d🌈"])
def test_joiners_are_kept(text):
    assert text in safe(quoted(text))
    assert safe(text) == text


def test_a_joiner_hides_no_link():
    assert safe("a.\u200dexample") == safe("a.example")


@pytest.mark.parametrize("text", ["a" * 2001, "💻" * 1500, "a " * 9000])
def test_a_line_fits_in_a_discord_message(text):
    assert len(safe(text).encode("utf-16-le")) <= 2 * 2000
    assert safe(text).endswith("…")
