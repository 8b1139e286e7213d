"""What a file keeps of a text: look-alike characters made plain, and none that cannot print."""

import re
import unicodedata

from neonpress.core.limits import LONGEST_KEY
from neonpress.core.text import quoted

# Curly quotes and dashes are not here: they are text, and print as typed.
_STAND_INS = (
    dict.fromkeys("\u00a0\u2007\u2009\u202f", " ")
    | dict.fromkeys("\ufeff\u200b\u2060\u00ad", "")
    | dict.fromkeys("\r\x0b\x0c\x85\u2028\u2029", "\n")
    | {"\r\n": "\n", "\u2212": "-"}
)
_STAND_IN = re.compile("\r\n|[" + "".join(key for key in _STAND_INS if len(key) == 1) + "]")
# Composing a pile of accents takes time by the square of its height, so a tall one is cut up.
_PILE = re.compile(r"([^\w\s\x00-\x7f]{100})")
UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufdd0-\ufdef\ufffe\uffff]")


def tidy(text: str) -> str:
    """The text with look-alike spaces and minus signs made plain, and accents composed."""
    text = _STAND_IN.sub(lambda found: _STAND_INS[found[0]], text)
    if text.isascii():
        return text
    return "".join(unicodedata.normalize("NFC", piece) for piece in _PILE.split(text))


def unprintable(character: str) -> str:
    return f"There is an unprintable character here (U+{ord(character):04X}). Remove it."


def too_long_a_key(key: str) -> str:
    return f"The name {quoted(key)} has {len(key):,} characters, and the limit is {LONGEST_KEY:,}."
