"""Ranking rules against a question: BM25 over weighted fields, forgiving endings and slips."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import lru_cache
from math import log

from neonpress.core.rulebook import Rule
from neonpress.core.text import fold
from neonpress.games import GAMES

_TITLE, _ID, _KEYWORD = 4.0, 2.0, 2.5
_SATURATION = 1.6
# A term says in a line what a rule says in full, so the rule goes first when both match.
_TERM = 0.75
# Matches this far behind the best are noise.
_WEAKEST = 0.2
_MOST_WORDS = 24

_FILLER_WORDS = """
    a about am an and any are as at be by can could did do does for from get happen happens has
    have how i if in is it its many me mean means much my of on or rule rules should so that the
    their them there they this to we what whats when where which who why will with work works
    would you your
"""
_FILLERS = frozenset(_FILLER_WORDS.split())
_IRREGULAR = {"dice": "die", "won": "win", "lost": "lose", "paid": "pay", "bought": "buy"}
_ENDING = re.compile(r"(?<=...)(?:ing|ed|es|(?<![su])s|ly)$")
_WORD = re.compile(r"[^\W_]+|(?<![\w!?])[!?]")


@lru_cache(maxsize=8192)
def _stem(word: str) -> str:
    word = re.sub(r"(?<=..)ie[sd]$", "y", _IRREGULAR.get(word, word))
    word = re.sub(r"(?<=...)e$", "", _ENDING.sub("", word))
    return re.sub(r"(?<=..)([^\d])\1$", r"\1", word)


def _words(text: str) -> list[str]:
    """The telling words; all of them, if the text has no others."""
    words = _WORD.findall(re.sub(r"'s\b|'", "", fold(text)))
    return [word for word in words if word not in _FILLERS] or words


def _stems(text: str) -> tuple[str, ...]:
    return tuple(map(_stem, _words(text)))


def _spaced(text: str) -> str:
    return f" {' '.join(_WORD.findall(fold(text)))} "


class Index:
    def __init__(self, rules: Sequence[Rule]) -> None:
        self.rules = rules
        self._weights: dict[str, dict[int, float]] = defaultdict(dict)
        self._titles = [_stems(rule.title) for rule in rules]
        self._titled = {stem for title in self._titles for stem in title}
        self._keywords = [[_stems(keyword) for keyword in rule.keywords] for rule in rules]
        self._sayings = [
            [_spaced(words) for words in (rule.title, *rule.keywords) if words.count(" ") > 1]
            for rule in rules
        ]
        texts = [_stems(rule.text) for rule in rules]
        usual = sum(map(len, texts)) / max(len(texts), 1) or 1
        for n, rule in enumerate(rules):
            dilution = 0.4 + 0.6 * len(texts[n]) / usual
            counts = {stem: count / dilution for stem, count in Counter(texts[n]).items()}
            for weight, stems in (
                (_TITLE, self._titles[n]),
                (_ID, _stems(rule.id.rpartition(".")[2])),
                (_KEYWORD, sum(self._keywords[n], ())),
            ):
                for stem in dict.fromkeys(stems):
                    counts[stem] = counts.get(stem, 0) + weight
            for stem, count in counts.items():
                self._weights[stem][n] = count / (count + _SATURATION)
        spellings = (_words(" ".join([r.title, r.text, *r.keywords])) for r in rules)
        self._vocabulary = sorted({word for words in spellings for word in words})

    def ranked(self, query: str) -> list[Rule]:
        query = fold(query[:500]).replace("how many", "how many number")
        words = list(dict.fromkeys(_words(query)))[:_MOST_WORDS]
        named = [game for game in GAMES if game in words]
        words = [word for word in words if word not in (*named, "term")] or words
        readings = [reading for word in words if (reading := self._readings(word))]
        phrase = tuple(map(self._likeliest, readings))
        scores: dict[int, float] = defaultdict(float)
        matched: Counter[int] = Counter()
        for reading in readings:
            for n, score in self._scores(reading).items():
                scores[n] += score
                matched[n] += 1
        asked = _spaced(query.replace("many number", "many"))
        for n in scores:
            rule = self.rules[n]
            scores[n] *= (matched[n] / len(readings)) ** 0.5 * self._fit(n, phrase)
            scores[n] *= (1 if rule.chapter else _TERM) * (2 if rule.game in named else 1)
            # Fillers count here: "how many players" is a keyword that "player" alone would miss.
            scores[n] *= 1.6 if any(saying in asked for saying in self._sayings[n]) else 1
        floor = _WEAKEST * max(scores.values(), default=0)
        best = sorted(scores, key=lambda n: (-scores[n], n))
        return [self.rules[n] for n in best if scores[n] >= floor]

    def _readings(self, word: str) -> dict[str, float]:
        """The stems that a typed word may stand for, each with how likely it is."""
        stem = _stem(word)
        readings = {}
        if len(word) >= 3:
            longer = (other for other in self._vocabulary if other.startswith(word))
            readings = {each: 0.5 if each in self._titled else 0.3 for each in map(_stem, longer)}
        if stem in self._weights:
            return readings | {stem: 1.0}
        # The start of a word in a title is a short form, such as freq, sooner than a slip.
        if len(word) >= 4 and self._titled.isdisjoint(readings):
            from rapidfuzz import process
            from rapidfuzz.distance import OSA

            slips = 1 if len(word) < 8 else 2
            near = process.extract(word, self._vocabulary, scorer=OSA.distance, score_cutoff=slips)
            readings |= {_stem(other): 0.9 - 0.2 * distance for other, distance, _ in near[::-1]}
        return {stem: chance for stem, chance in readings.items() if stem in self._weights}

    def _likeliest(self, reading: dict[str, float]) -> str:
        return max(reading, key=lambda stem: (reading[stem], len(self._weights[stem])))

    def _scores(self, reading: dict[str, float]) -> dict[int, float]:
        # The likeliest reading sets the rarity, or a rare longer word would beat the one typed.
        holders = len(self._weights[self._likeliest(reading)])
        rarity = log(1 + (len(self.rules) - holders + 0.5) / (holders + 0.5))
        scores: dict[int, float] = {}
        for stem, chance in reading.items():
            for n, weight in self._weights[stem].items():
                scores[n] = max(scores.get(n, 0), rarity * chance * weight)
        return scores

    def _fit(self, n: int, phrase: tuple[str, ...]) -> float:
        """A lift for a title or keyword that says what was asked and little else."""
        asked = set(phrase)

        def likeness(stems: tuple[str, ...]) -> float:
            return len(asked.intersection(stems)) / len(asked.union(stems))

        by_keyword = max(map(likeness, self._keywords[n]), default=0)
        if self._titles[n] == phrase:
            return 2.2
        return 1 + max(0.7 * likeness(self._titles[n]) ** 2, 0.5 * by_keyword**2)
