"""Telling a new name from words that were not understood."""

import re
from dataclasses import replace

from neonpress.core.problems import InputError
from neonpress.core.text import fold
from neonpress.verge.reading.text.lines import Label, read_label
from neonpress.verge.reading.text.slips import LINKS, without_markup
from neonpress.verge.reading.text.words import LEMMAS
from neonpress.verge.rules.marks import BANG

_QUOTED = re.compile(r"""["“'‘](.+)["”'’]([!?Xx]*\s*(?:\[.*\])?)""")
_EDGES = re.compile(r"^(?:[\s:=,*@]|(?:now|just|finally|also)\b)+|(?:[\s:,*]|\b(?:now|tonight))+$")
_PLACES = re.compile(r"to|in|at|by|with|from")
_NOT_NAMES = re.compile(
    r"no|not|never|nobody|none|nothing|someone|somebody|everyone|maybe|perhaps|if|would|might|"
    r"almost|nearly|after|because|when|but|then|now|again|too|it|he|she|they|we|who|what|or|is|was"
)
_SMALL_TALK = re.compile(rf"{_NOT_NAMES.pattern}|{_PLACES.pattern}|as|back|will|may|\w+n't|\w+ly")
_MORE_THAN_A_NAME = re.compile(
    r'[;:()\[\]>!?+|]|\s[-–—]|\w{5}\.\s|\d\s+[a-z]|^[^"“”]*["“”][^"“”]*$'
)
_LIST = re.compile(r",|[&/]| and ")
# As in "new: Borrowed faces".
_TWO_WORDS = re.compile(rf": *[A-Z][a-z]+ (?!(?:{_SMALL_TALK.pattern}|\w+ed)$)([a-z]+)")
_WORDS = re.compile(r"[^\W\d_]+(?:['’]t)?")


def new_label(text: str, is_one: bool = False) -> Label | None:
    """The name with its marks and tags, if it is in quotes or looks like a name and no more.

    Where there can be only one name, it may have an "and" or a comma.
    """
    after_colon = _TWO_WORDS.fullmatch(text)
    text = _EDGES.sub("", text)
    in_quotes = _QUOTED.fullmatch(text)
    try:
        label = read_label("".join(in_quotes.groups()) if in_quotes else text)
    except InputError:
        return None
    if in_quotes or (after_colon and after_colon[1] not in LEMMAS):
        return label
    shape = replace(label, text=_LIST.sub(" ", label.text)) if is_one else label
    return label if is_name(shape) else None


def is_name(label: Label) -> bool:
    """Capitalised but for small links; or a few plain words, from someone who types no capitals.

    A tag or a row of marks shows where a name ends, so that one may be a capital and plain words.
    """
    text, words = label.text, _WORDS.findall(label.text)
    if not words or _MORE_THAN_A_NAME.search(text) or without_markup(text) != text:
        return False
    tagged = bool(label.facts.keys() - {"marks"})
    closed = tagged or label.facts.get("marks", BANG) != BANG
    small = [word for word in words if word.islower() and not LINKS.fullmatch(word)]
    small = [word for word in small if not (closed and _PLACES.fullmatch(word))]
    if any(_SMALL_TALK.fullmatch(word) or (word in LEMMAS and not tagged) for word in small):
        return False
    if not tagged and _NOT_NAMES.fullmatch(fold(words[0])):
        return False
    if not closed:
        return not _LIST.search(text) and (len(words) <= 3 if text.islower() else not small)
    # "Knight Carson, hacker" is the book's own way with a name.
    return len(small) <= 3 and not (small and words[-1][0].isupper())
