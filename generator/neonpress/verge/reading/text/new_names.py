"""Telling a new name from words that were not understood."""

import re

from neonpress.core.problems import InputError
from neonpress.core.text import fold
from neonpress.verge.reading.text.lines import Label, read_label
from neonpress.verge.reading.text.words import LEMMAS

_QUOTED = re.compile(r"""["“'‘](.+)["”'’]([!?Xx]*\s*(?:\[.*\])?)""")
_EDGES = re.compile(r"^(?:[\s:=,*@]|(?:now|just|finally|also)\b)+|(?:[\s:,*]|\b(?:now|tonight))+$")
_LINKS = re.compile(r"of|the|and|an?|de[lr]?|van|von|da|di|du|la|le|bin|al|for|on|o|s")
_NOT_NAMES = re.compile(
    r"no|not|never|nobody|none|nothing|someone|somebody|everyone|maybe|if|will|would|might|may|"
    r"almost|nearly|to|in|at|by|with|as|from|after|because|when|but|then|it|he|she|they|we|who|"
    r"\w+n't|\w+ly"
)
_MORE_THAN_A_NAME = re.compile(r"[;:()>!?+|]|\s[-–—]|\w{5}\.\s|\d\s+[a-z]")
_WORDS = re.compile(r"[^\W\d_]+(?:['’]t)?")


def new_label(text: str, loosely: bool = False) -> Label | None:
    """The name with its marks and tags, if it is in quotes or looks like a name and no more."""
    text = _EDGES.sub("", text)
    in_quotes = _QUOTED.fullmatch(text)
    try:
        label = read_label("".join(in_quotes.groups()) if in_quotes else text)
    except InputError:
        return None
    return label if in_quotes or is_name(label.text, loosely) else None


def is_name(text: str, loosely: bool = False) -> bool:
    """Capitalised but for small links; or a few plain words, from someone who types no capitals.

    Where a name is sure to be meant, it may `loosely` be a capital and then plain words.
    """
    words = _WORDS.findall(text)
    if not words or _MORE_THAN_A_NAME.search(text):
        return False
    small = [word for word in words if word.islower() and not _LINKS.fullmatch(word)]
    if len(words) == 1 and fold(text) in ("nobody", "someone", "somebody", "everyone", "nothing"):
        return False
    if any((word in LEMMAS and not loosely) or _NOT_NAMES.fullmatch(word) for word in small):
        return False
    if loosely:
        return len(small) <= 3
    if not text.islower():
        # "Knight Carson, hacker" is the book's own way with a name.
        return not small or (len(small) == 1 and text.endswith(f", {small[0]}"))
    return len(words) <= 3 and "," not in text
