import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from neonpress.core.chat import safe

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
