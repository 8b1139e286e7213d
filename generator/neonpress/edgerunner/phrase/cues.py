"""The cues: short patterns to find anywhere in a line, and a forgiving view of its words."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from neonpress.core.text import fold
from neonpress.edgerunner.phrase.lexicon import BREAK, HARMLESS, START, Lexicon, Meaning, Token
from neonpress.edgerunner.phrase.matcher import Matcher

# Shorter words are a slip away from too many others. Longer ones may have two slips.
_SHORTEST_SLIP, _LONG_WORD = 5, 9
_EDGE = Meaning(frozenset({BREAK}), {})
_SENTENCE_ENDS = ".!?:"


class Cues:
    """`plain` words are never taken for slips. `forms` say how to write what no card prints."""

    def __init__(
        self,
        lexicon: Lexicon,
        matcher: Matcher,
        harmless: Iterable[str],
        plain: Iterable[str],
        forms: Mapping[str, str],
    ) -> None:
        self.matcher = matcher
        self.forms = forms
        self._lexicon = lexicon
        self._harmless = frozenset(harmless)
        self._plain = frozenset(plain)
        # A word with another first letter is seldom a slip: "night" is not "fight".
        self._spelt_right: dict[str, list[str]] = {}
        for word in lexicon.known_words:
            if len(word) >= _SHORTEST_SLIP + (not self._is_name(word)) + (word in self._harmless):
                self._spelt_right.setdefault(word[0], []).append(word)
        self._meaning = lru_cache(maxsize=4096)(self._forgiving)

    def tokens(self, line: str) -> list[Token]:
        """The first and the last are breaks, as a comma is."""
        tokens: list[Token] = [(Meaning(frozenset({START, BREAK}), {}), 0, 0)]
        for _, start, end in self._lexicon.tokens(line)[1:]:
            before, at, after = tokens[-1]
            opens = line[after:start].strip() == "" and line[at:after] in _SENTENCE_ENDS
            # In "level-3" the sign is a hyphen. After a skill or a slot, it is a minus.
            hyphen = line[start] == "-" and start == after and line[at:after].isalpha()
            hyphen = hyphen and line[end - 1].isdigit() and not before.values
            typed = " / " if line[start - 1 : end + 1] == " / " else line[start + hyphen : end]
            tokens.append((self._meaning(typed, opens), start, end))
        return [*tokens, (_EDGE, len(line), len(line))]

    def skill_meant(self, word: str) -> str:
        """The listed skill that this is a slip or an everyday word for; empty if none."""
        tokens = self.tokens(word)[1:-1]
        return str(tokens[0][0].values.get("skill", "")) if len(tokens) == 1 else ""

    def _is_name(self, word: str) -> bool:
        return not self._lexicon.meaning(word).values.keys() <= {"everyday", "number"}

    def _forgiving(self, typed: str, opens_sentence: bool) -> Meaning:
        if typed in (":", "?", " / "):
            return _EDGE
        meaning, guess = self._lexicon.tokens(typed)[1][0], ""
        if "$word" in meaning.symbol and (word := self._slip_for(fold(typed))):
            meaning, guess = self._lexicon.meaning(word), word
        symbol, values = set(meaning.symbol), dict(meaning.values)
        if "$word" in symbol:
            symbol = {"$unknown"} | (set() if opens_sentence else symbol & {"$proper"})
        if "everyday" in values and "skill" not in values:
            values["skill"] = guess = str(values["everyday"])
            symbol.add("$skill")
        if "skill" in values and "track" not in values:
            values["untracked"] = values["skill"]
            symbol.add("$untracked")
        if symbol & self._harmless:
            symbol.add(HARMLESS)
        if typed[0].isupper() and "entity" not in values:
            symbol.add("$capital")
            if not (opens_sentence or values or HARMLESS in symbol):
                symbol.add("$unknown")
        return Meaning(frozenset(symbol), values, guess and str(values.get("skill", guess)))

    def _slip_for(self, word: str) -> str:
        if len(word) < _SHORTEST_SLIP or word in self._plain:
            return ""
        from rapidfuzz import process
        from rapidfuzz.distance import OSA

        known = self._spelt_right.get(word[0], [])
        most = 1 + (len(word) >= _LONG_WORD)
        match = process.extractOne(word, known, scorer=OSA.distance, score_cutoff=most)
        return match[0] if match else ""
