"""Cutting a line into words, and saying what each word could be."""

import re
from collections.abc import Iterable, Iterator, Mapping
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
    | (?:(?<![^\W\d])-)?\d+(?:[.,]\d+)?     # a number; a fraction stays whole, to be refused whole
    | -> | \ /\                             # a slash between spaces is a break
    | [^\W\d_]+(?:'[^\W\d_]+)*              # a word
    | (?<=\w)-(?=\d)                        # in "level-3" or "Stealth-2"
    | (?!(?<=\w)[-'])[^\s_]                 # a sign, but not a hyphen or apostrophe after a word
"""
_NUMBER = re.compile(r"-?[0-9]+")
_BREAKS = dict.fromkeys(";.!?:()[]{}|-•·", ",")
_SENTENCE_ENDS = ".!?:"
_TOO_BIG = 10**6
# Shorter names, and shorter words of any other kind, are a slip away from too many real words.
_SHORTEST_SLIP, _SHORTEST_OTHER = 5, 8

START, BREAK, HYPHEN, HARMLESS = "^", ",", "~", "$harmless"
# A symbol is all that patterns can tell about a token: its word, if the vocabulary uses that word,
# and `$type` for each type of value that it can be and each class of words that it is in.
Symbol = frozenset[str]


@dataclass(frozen=True, slots=True, eq=False)
class Meaning:
    symbol: Symbol
    values: Mapping[str, Value]


# With where it starts and ends in the line. A plain tuple, as a deck makes thousands.
Token = tuple[Meaning, int, int]
_Word = tuple[str, int, int]

_FIRST, _LAST = Meaning(frozenset({START, BREAK}), {}), Meaning(frozenset({BREAK}), {})


class Spelling:
    """How typed words become the vocabulary's.

    An abbreviation may say what it is short for, after `=`. One that starts with an apostrophe is
    an ending, and one that starts with a hyphen may be joined to a name, as in `Rufleiste`.
    """

    def __init__(self, ignored: Iterable[str], abbreviations: Iterable[str], whole: Iterable[str]):
        self._ignored, self._whole = frozenset(ignored), frozenset(whole)
        self._abbreviations = frozenset(abbreviations)
        self.tails = sorted(each[1:] for each in self._abbreviations if each.startswith("-"))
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
        self.word = lru_cache(maxsize=4096)(self._fold)

    def words(self, line: str) -> list[_Word]:
        """Each word that counts, folded, with where it starts and ends."""
        kept = []
        word = ""
        for match in self._word.finditer(line if line.isascii() else line.translate(_PLAIN)):
            typed, (start, end) = match[0], match.span()
            word = "" if typed == "." and word in self._abbreviations else self.word(typed)
            if typed == "-" and line[start - 1 : start].isalpha():
                word = HYPHEN
            if word:
                kept.append((word, start, end))
        return kept

    def key(self, text: str) -> str:
        return " ".join([word for word, _, _ in self.words(text)])

    def _fold(self, typed: str) -> str:
        """Empty if the word is ignored."""
        word = BREAK if typed == " / " else fold(typed)
        for ending, full in self._endings.items():
            if word.endswith(ending) and word not in self._whole:
                word = word.removesuffix(ending) + full
        return "" if word in self._ignored else self._spellings.get(word, word)


class Lexicon:
    """`names` holds the values that each stands for, by type. `words` are those that patterns use,
    and `classes` the words that each `$class` has. Names and words are spelt as keys."""

    def __init__(
        self,
        spelling: Spelling,
        names: Mapping[str, Mapping[str, Value]],
        words: Iterable[str] = (),
        classes: Mapping[str, frozenset[str]] | None = None,
    ) -> None:
        self._spelling, self._names, self._classes = spelling, names, classes or {}
        self._words = frozenset(words).union(*self._classes.values())
        self.known_words = sorted({*names, *self._words})
        self._longest = _longest(names)
        self._meaning = lru_cache(maxsize=4096)(self._mean)
        self._parts = lru_cache(maxsize=4096)(self._split)

    def phrase(self, text: str) -> list[str]:
        """The words that a pattern needs in order to match this text."""
        if text.isalpha():
            return self._spelling.word(text).split()
        return [
            key for key, _, _ in _joined(self._spelling.words(text), self._names, self._longest)
        ]

    def tokens(self, line: str, skills: Iterable[str] = ()) -> list[Token]:
        """A name of several words is one token. The first and the last are breaks.

        `skills` are a character's own, which win over any other meaning of their names.
        """
        words, tokens = self._spelling.words(line), [(_FIRST, 0, 0)]
        own = {self._spelling.key(name): name for name in skills}
        words = _joined(words, own, _longest(own)) if own else words
        words, opens = _joined(words, self._names, self._longest), True
        keys = [key for key, _, _ in words]
        antecedent = not self._classes["$antecedent"].isdisjoint(keys)
        for whole, start, end in words:
            for key in (whole,) if whole in own else self._parts(whole):
                if key == HYPHEN and not tokens[-1][0].values:
                    continue  # Only after a skill or a slot could it be a minus.
                case = line[start].isupper() * (2 - opens)
                meaning = self._meaning(key, case, antecedent, own.get(key, ""))
                tokens.append((meaning, start, end))
            opens = line[start:end] in _SENTENCE_ENDS
        return [*tokens, (_LAST, len(line), len(line))]

    def _split(self, word: str) -> tuple[str, ...]:
        """The known words that this one is made of, or is a slip for."""
        if word in self._names or word in self._words or not word.isalpha():
            return (word,)
        for tail in self._spelling.tails:
            head = word.removesuffix(tail)
            for name in (head, head[:-1]) if head != word else ():
                if name in self._names:
                    return name, self._spelling.word(tail)
        meant = {self._names.get(each, {}).get("skill", each): each for each in self._slips(word)}
        return tuple(meant.values()) if len(meant) == 1 else (word,)

    def _slips(self, word: str) -> Iterator[str]:
        """Another first or last letter makes another word: `night`, `fight`; `chart`, `charm`."""
        if len(word) < _SHORTEST_SLIP:
            return
        from rapidfuzz import process
        from rapidfuzz.distance import OSA

        near = process.extract(word, self.known_words, scorer=OSA.distance, score_cutoff=1)
        for known, _, _ in near:
            symbol = self._meaning(known, 0, False, "").symbol
            shortest = _SHORTEST_SLIP if known in self._names else _SHORTEST_OTHER
            long = len(known) >= shortest or sorted(known) == sorted(word)
            alike = known[0] == word[0] and word[:-1] not in (known, known[:-1])
            if long and alike and symbol.isdisjoint(("$everyday", "$plain", HARMLESS)):
                yield known

    def _mean(self, key: str, case: int, antecedent: bool, own: str) -> Meaning:
        """`case` is 1 for a capital that opens a sentence, and 2 for any other."""
        values: dict[str, Value] = {"skill": own} if own else dict(self._names.get(key, {}))
        if _NUMBER.fullmatch(key):
            # The length is checked first because int() refuses thousands of digits.
            values["number"] = int(key) if len(key) < 7 else _TOO_BIG * (-1) ** (key[0] == "-")
        symbol = {f"${each}" for each in values}
        if key in self._words and key != START and not own:
            symbol |= {key, *(name for name, words in self._classes.items() if key in words)}
        if key[0] in "\"'" and len(key) > 1:
            symbol = {"$quoted"}
        elif key[0].isalpha() and symbol <= {key, "$plain"} and (not symbol or "$plain" in symbol):
            symbol |= {"$unknown", "$proper"} if case == 2 else {"$unknown"}
        flags = {
            "$negative": "$number" in symbol and key[0] == "-",
            "$untracked": "skill" in values and "track" not in values,
            "$capital": case and not symbol & {"$entity", "$weighty"},
            "$describing": key[0].isalpha() and not symbol & {"$weighty", "$number"},
            HARMLESS: antecedent and "$pronoun" in symbol,
        }
        return Meaning(frozenset(symbol | {name for name in flags if flags[name]}), values)


def _longest(names: Iterable[str]) -> dict[str, int]:
    """For each word that begins a name of several, how many words the longest has."""
    several = sorted((name.split() for name in names if " " in name), key=len)
    return {words[0]: len(words) for words in several}


def _joined(
    words: list[_Word], names: Mapping[str, object], longest: dict[str, int]
) -> list[_Word]:
    """With the longest name at each place as one word."""
    if longest.keys().isdisjoint([key for key, _, _ in words]):
        return words
    joined: list[_Word] = []
    for index, (key, start, end) in enumerate(words):
        if not joined or start >= joined[-1][2]:
            for size in range(longest.get(key, 0), 1, -1):
                run = words[index : index + size]
                if (name := " ".join([word[0] for word in run])) in names:
                    key, end = name, run[-1][2]
                    break
            joined.append((key, start, end))
    return joined
