"""Comparing text the way a person would."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

_PLAIN = str.maketrans(
    dict.fromkeys("‘’‚‛′", "'")
    | dict.fromkeys("“”„‟″", '"')
    | dict.fromkeys("‐‑‒–—−", "-")
    | dict.fromkeys("\u200b\u00ad\u2060\ufeff", "")
    # Letters with a stroke have no Unicode decomposition.
    | {"ł": "l", "ø": "o", "đ": "d", "ħ": "h", "ı": "i"}
)
_ACCENTS = re.compile("[\u0300-\u036f]+")
# No name is longer. Folding can make one sign eighteen, so longer texts are not remembered.
_NAME = 200
_COMPARED = 64


def fold(text: str) -> str:
    """The text without case, accents, curly quotes or extra spaces: a key to compare by."""
    return _folded_name(text) if len(text) <= _NAME else _folded(text)


def _folded(text: str) -> str:
    if not text.isascii():
        text = _ACCENTS.sub("", unicodedata.normalize("NFKD", text.casefold().translate(_PLAIN)))
    return " ".join(text.casefold().split())


_folded_name = lru_cache(maxsize=4096)(_folded)


def slug(text: str) -> str:
    """Folded words joined by hyphens, for ids and file names."""
    return "-".join(re.findall(r"[^\W_]+", fold(text).replace("'", "")))


def nearest(word: str, choices: Iterable[str]) -> str | None:
    """The choice that `word` is most likely a slip for, if any is close."""
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    match = process.extractOne(
        word,
        list(choices),
        scorer=OSA.normalized_similarity,
        processor=lambda text: _folded_name(text[:_COMPARED])[:_COMPARED],
        score_cutoff=0.6,
    )
    return match[0] if match else None


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """A sentence to append to a message, with its leading space; empty if nothing is close."""
    match = nearest(word, choices)
    return f" Did you mean {quoted(match)}?" if match else ""


def quoted(text: str, longest: int = 60) -> str:
    """A user's text as a message shows it: in quotes, on one line, cut if it is long."""
    shown = text if len(text) <= longest else text[: longest - 1] + "…"
    if shown.isprintable():
        return f'"{shown}"'
    # Emoji and some scripts need the two joiners, which count as unprintable.
    kept = (c if c.isprintable() or c in "\u200c\u200d" else " " for c in shown)
    return '"' + "".join(kept) + '"'


def listed(items: Sequence[str], last: str = "and") -> str:
    """`a, b and c`."""
    if len(items) < 2:
        return "".join(items)
    return f"{', '.join(items[:-1])} {last} {items[-1]}"


def counted(number: int, noun: str, plural: str | None = None) -> str:
    """`1 token`, `3 tokens`."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"
