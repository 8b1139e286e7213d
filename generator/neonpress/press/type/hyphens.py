"""Where a word may be divided at the end of a line."""

import re
from functools import cache, lru_cache
from typing import Any

_LONG_WORD = re.compile(r"[^\W\d_]{8,}")
_JOINT = re.compile(r"(?<=[^\W\d_]{2}[-/])(?=[^\W\d_]{3})")
_FEWEST_LETTERS = 3


@lru_cache(maxsize=4096)
def divisions(word: str, language: str) -> tuple[tuple[int, bool], ...]:
    """How many characters may stay on the line, the most first, and whether they need a hyphen."""
    found = [(joint.start(), False) for joint in _JOINT.finditer(word)]
    for run in _LONG_WORD.finditer(word[:200]):
        if patterns := _patterns(language):
            # A place with data would respell the word.
            places = (place for place in patterns.positions(run[0]) if not place.data)
            found += [(run.start() + place, True) for place in places]
    return tuple(sorted(found, reverse=True))


@cache
def _patterns(language: str) -> Any:
    import pyphen

    known = pyphen.language_fallback(language)
    return known and pyphen.Pyphen(lang=known, left=_FEWEST_LETTERS, right=_FEWEST_LETTERS)
