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


@lru_cache(maxsize=8192)
def fold(text: str) -> str:
    """The text without case, accents, curly quotes or extra spaces: a key to compare by."""
    if not text.isascii():
        decomposed = unicodedata.normalize("NFKD", text.casefold().translate(_PLAIN))
        text = "".join(c for c in decomposed if not "\u0300" <= c <= "\u036f")
    return " ".join(text.casefold().split())


def slug(text: str) -> str:
    """Folded words joined by hyphens, for ids and file names."""
    return "-".join(re.findall(r"[^\W_]+", fold(text).replace("'", "")))


def nearest(word: str, choices: Iterable[str]) -> str | None:
    """The choice that `word` is most likely a slip for, if any is close."""
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    match = process.extractOne(
        word[:200],
        list(choices),
        scorer=OSA.normalized_similarity,
        processor=fold,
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
    return '"' + "".join(c if c.isprintable() else " " for c in shown) + '"'


def listed(items: Sequence[str], last: str = "and") -> str:
    """`a, b and c`."""
    if len(items) < 2:
        return "".join(items)
    return f"{', '.join(items[:-1])} {last} {items[-1]}"


def counted(number: int, noun: str, plural: str | None = None) -> str:
    """`1 token`, `3 tokens`."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"
