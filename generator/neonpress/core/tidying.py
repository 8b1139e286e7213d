"""What a file keeps of a text: look-alike characters made plain, and none that cannot print."""

import re
import unicodedata

from neonpress.core.limits import LONGEST_KEY
from neonpress.core.text import quoted

# Curly quotes and dashes are not here: they are text, and print as typed.
_STAND_INS = (
    {"\u2009": " "}
    | dict.fromkeys("\ufeff\u200b\u2060\u00ad", "")
    | dict.fromkeys("\r\x0b\x0c\x85\u2028\u2029", "\n")
    | {"\r\n": "\n", "\u2212": "-"}
)
_STAND_IN = re.compile("\r\n|[" + "".join(key for key in _STAND_INS if len(key) == 1) + "]")
NO_BREAK = "\u00a0\u2007\u202f"
# Text pasted from a web page has them as indents and round a file's own signs, tying nothing.
_IDLE_TIE = re.compile(
    rf"""[{NO_BREAK}](?:(?<!\S.)|(?!\S)|(?<=[-:,#\[{{"'].)(?!»)|(?=[\]}}]|#\s))"""
)
# Composing a pile of accents takes time by the square of its height, so a tall one is cut up.
_PILE = re.compile(r"([^\w\s\x00-\x7f]{100})")
UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufdd0-\ufdef\ufffe\uffff]")


def tidy(text: str) -> str:
    """The text with idle no-break spaces and minus signs made plain, and accents composed."""
    text = _STAND_IN.sub(lambda found: _STAND_INS[found[0]], text)
    if text.isascii():
        return text
    pieces = _PILE.split(_IDLE_TIE.sub(" ", text))
    return "".join(unicodedata.normalize("NFC", piece) for piece in pieces)


def untied(text: str) -> str:
    """With plain spaces for no-break ones: for words that are to be read, rather than printed."""
    return re.sub(f"[{NO_BREAK}]", " ", text)


def squeezed(text: str) -> str:
    """On one line, with single spaces. No-break ones stay."""
    return re.sub(rf"[^\S{NO_BREAK}]+", " ", text).strip()


def unprintable(character: str) -> str:
    return f"There is an unprintable character here (U+{ord(character):04X}). Remove it."


def too_long_a_key(key: str) -> str:
    return f"The name {quoted(key)} has {len(key):,} characters, and the limit is {LONGEST_KEY:,}."
