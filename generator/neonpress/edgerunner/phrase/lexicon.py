"""Cutting a line into words, and saying what each word could be."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache

from neonpress.core.text import fold
from neonpress.edgerunner.rules.kinds import Value

# Each swap keeps the text's length, so that a token can point back into the line as typed.
_PLAIN = str.maketrans(
    dict.fromkeys("‘’′", "'")
    | dict.fromkeys("“”„", '"')
    | dict.fromkeys("‐‑‒–—−", "-")
    | dict.fromkeys("\u200b\u00ad\u2060\ufeff", " ")
)
_WORD = r"""
      "[^"]*" | (?<!\w)'[^'+]+'(?!\w)       # quoted
    | -?\d+(?:[.,]\d+)?                     # a number; a fraction stays whole, to be refused whole
    | ->
    | [^\W\d_]+(?:'[^\W\d_]+)*              # a word
    | (?!(?<=\w)[-'](?!\d))[^\s_]           # a sign, but not a hyphen or apostrophe after a word
"""
_NUMBER = re.compile(r"-?[0-9]+")
_BREAKS = dict.fromkeys(";.!()[]{}|-•·", ",")
_TOO_BIG = 10**6

START, BREAK, HARMLESS = "^", ",", "$harmless"
# A symbol is all that the grammar can tell about a token: its word, if the vocabulary uses that
# word, and `$type` for each type of value that it can be.
Symbol = frozenset[str]


@dataclass(frozen=True, slots=True)
class Meaning:
    """With a `guess`, the word is only taken to mean that: it is a slip, or an everyday word."""

    symbol: Symbol
    values: Mapping[str, Value]
    guess: str = ""


# With where it starts and ends in the line. A plain tuple, as a deck makes thousands.
Token = tuple[Meaning, int, int]


_FREE = Meaning(frozenset({"$word"}), {})
_PROPER = Meaning(frozenset({"$word", "$proper"}), {})
_QUOTED = Meaning(frozenset({"$quoted"}), {})
_SIGN = Meaning(frozenset(), {})


class Lexicon:
    """`values` holds, by type, what each name stands for. `words` are those that patterns use.

    Those that are `spare` can also be the name of a skill that is not on the list. An abbreviation
    may say what it is short for, after `=`. One that starts with an apostrophe is an ending.
    """

    def __init__(
        self,
        values: Mapping[str, Mapping[str, Value]],
        words: Iterable[str],
        ignored: Iterable[str],
        abbreviations: Iterable[str],
        spare: Iterable[str] = (),
    ) -> None:
        self._ignored = frozenset(ignored)
        self._abbreviations = frozenset(abbreviations)
        pairs = [each.partition("=") for each in self._abbreviations]
        spelt = {short.strip(): full.strip() for short, sign, full in pairs if sign}
        self._endings = {each: spelt.pop(each) for each in list(spelt) if each.startswith("'")}
        self._spellings = _BREAKS | spelt
        signed = [
            rf"(?i:{re.escape(each)})" + r"\b" * each[-1].isalnum()
            for each in sorted(spelt, key=len, reverse=True)
            if each and not each.isalpha()
        ]
        self._word = re.compile("|".join([*signed, _WORD]), re.VERBOSE)
        self._words = frozenset(words)
        self._key = lru_cache(maxsize=4096)(self._fold)
        readings: dict[str, dict[str, Value]] = {word: {} for word in sorted(self._words)}
        for value_type, names in values.items():
            for name, value in names.items():
                readings.setdefault(" ".join(self._keys(name)), {})[value_type] = value
        self._meanings = {key: self._meaning(key, found) for key, found in readings.items() if key}
        self._meanings |= {word: Meaning(_PROPER.symbol | {word}, {}) for word in spare}
        self._longest: dict[str, int] = {}
        for key in self._meanings:
            first, *rest = key.split(" ")
            if rest:
                self._longest[first] = max(self._longest.get(first, 0), len(rest) + 1)

    @property
    def known_words(self) -> list[str]:
        return list(self._meanings)

    def meaning(self, key: str) -> Meaning:
        return self._meanings[key]

    def tokens(self, line: str) -> list[Token]:
        """A name of several words is one token. The first token marks the start of the line."""
        words = self._significant(line)
        tokens = [(self._meanings.get(START, _SIGN), 0, 0)]
        reached = 0
        for index, (key, start, end) in enumerate(words):
            if start >= reached:
                if key in self._longest:
                    key, end = self._longest_name(words[index : index + self._longest[key]])
                meaning = _SIGN if key == START else self._meanings.get(key)
                tokens.append((meaning or self._unlisted(key, line[start]), start, end))
                reached = end
        return tokens

    def is_free_word(self, text: str) -> bool:
        """Whether the text is one word with no other meaning, and so needs no quotes."""
        tokens = self.tokens(text)[1:]
        whole = [token[1:] for token in tokens] == [(0, len(text))]
        # A word that begins a longer name could run into the words after it.
        return whole and "$word" in tokens[0][0].symbol and fold(text) not in self._longest

    def phrase(self, text: str) -> list[str]:
        """The words that a pattern needs in order to match this text."""
        return [" ".join(self._keys(text[start:end])) for _, start, end in self.tokens(text)[1:]]

    def _longest_name(self, words: list[tuple[str, int, int]]) -> tuple[str, int]:
        """The longest name that these words begin with, or just the first; and where it ends."""
        while (name := " ".join([word[0] for word in words])) not in self._meanings and words[1:]:
            words = words[:-1]
        return name, words[-1][2]

    def _keys(self, text: str) -> list[str]:
        return [word for word, _, _ in self._significant(text)]

    def _significant(self, line: str) -> list[tuple[str, int, int]]:
        """Each word that counts, folded, with where it starts and ends."""
        kept = []
        word = ""
        for match in self._word.finditer(line if line.isascii() else line.translate(_PLAIN)):
            typed = match[0]
            word = "" if typed == "." and word in self._abbreviations else self._key(typed)
            if word:
                kept.append((word, match.start(), match.end()))
        return kept

    def _fold(self, typed: str) -> str:
        """The word as the vocabulary spells it; empty if it is ignored."""
        word = fold(typed)
        for ending, full in self._endings.items():
            if word.endswith(ending) and word not in self._words:
                word = word.removesuffix(ending) + full
        return "" if word in self._ignored else self._spellings.get(word, word)

    def _meaning(self, key: str, values: dict[str, Value]) -> Meaning:
        if _NUMBER.fullmatch(key):
            # The length is checked first because int() refuses thousands of digits.
            size = int(key.lstrip("-")) if len(key) < 7 else _TOO_BIG
            values = values | (
                dict.fromkeys(("number", "negative"), -size) if key[0] == "-" else {"number": size}
            )
        symbol = {f"${value_type}" for value_type in values} | ({key} & self._words)
        return Meaning(frozenset(symbol), values)

    def _unlisted(self, key: str, initial: str) -> Meaning:
        if _NUMBER.fullmatch(key):
            return self._meaning(key, {})
        if len(key) > 1 and key[0] in "\"'":
            return _QUOTED
        if initial.isalpha():
            return _PROPER if initial.isupper() else _FREE
        return _SIGN
