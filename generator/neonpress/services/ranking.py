"""Ranking rules against a question: BM25 over weighted fields, forgiving endings and slips.

A text's terms are its stems and its pairs of neighbouring stems. Fillers count only in pairs, which
is how "how many" and "go away" come to mean something.
"""

import re
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from math import log

from neonpress.core.rulebook import Rule
from neonpress.core.text import fold

_TITLE, _ID, _KEYWORD, _QUESTION = 4.0, 2.0, 2.0, 1.0
_SATURATION = 1.6
_PAIR, _SYNONYM = 0.4, 0.8
# How much a title, keyword or question that says what was asked, and little else, lifts its rule.
_LIFT = 1.5
# A term says in a line what a rule says in full, so the rule goes first when both match.
_TERM = 0.75
# Matches this far behind the best are noise.
_WEAKEST = 0.15
_MOST_WORDS = 24
_WORD = re.compile(r"[^\W_]+|(?<![\w!?])[!?]")

# The terms that a typed word may stand for, each with how likely it is.
_Reading = dict[str, float]


def _words(text: str) -> list[str]:
    return _WORD.findall(re.sub(r"'s\b|'", "", fold(text)))


class Index:
    def __init__(
        self,
        rules: Sequence[Rule],
        synonyms: Mapping[str, Sequence[str]],
        fillers: Collection[str],
        stem: Callable[[str], str],
    ) -> None:
        self.rules = rules
        self._fillers, self._stem = frozenset(map(fold, fillers)), lru_cache(maxsize=8192)(stem)
        self._weights: dict[str, dict[int, float]] = defaultdict(dict)
        self._titled = {stem for rule in rules for stem in self._stems(rule.title)}
        self._exactly = [{*map(self._phrase, (rule.title, *rule.questions))} for rule in rules]
        usual = sum(len(rule.text) for rule in rules) / max(len(rules), 1) or 1
        for n, rule in enumerate(rules):
            dilution = 0.4 + 0.6 * len(rule.text) / usual
            counts: dict[str, float] = defaultdict(float)
            for weight, texts in (
                (1 / dilution, [rule.text]),
                (_TITLE, [rule.title]),
                (_ID, [rule.id.rpartition(".")[2]]),
                (_KEYWORD, rule.keywords),
                (_QUESTION, rule.questions),
            ):
                for term, count in Counter(self._terms(texts)).items():
                    counts[term] += weight * count**0.5
            for term, total in counts.items():
                self._weights[term][n] = total / (total + _SATURATION)
        self._rarity = {
            term: log(1 + (len(rules) - len(holders) + 0.5) / (len(holders) + 0.5))
            for term, holders in self._weights.items()
        }
        self._sayings = [
            [self._stems(each) for each in (rule.title, *rule.keywords, *rule.questions)]
            for rule in rules
        ]
        self._meanings: dict[str, _Reading] = defaultdict(dict)
        for term, others in synonyms.items():
            for other in others:
                self._meanings[self._phrase(other)][self._phrase(term)] = _SYNONYM
        texts = [text for r in rules for text in (r.title, r.text, *r.keywords, *r.questions)]
        texts += [other for others in synonyms.values() for other in others]
        self._vocabulary = sorted({word for text in texts for word in _words(text)})

    def _stems(self, text: str) -> tuple[str, ...]:
        return tuple(map(self._stem, self._telling(_words(text))))

    def _telling(self, words: list[str]) -> list[str]:
        """All of them, if the text has no others."""
        return [word for word in words if word not in self._fillers] or words

    def _phrase(self, text: str) -> str:
        return " ".join(map(self._stem, _words(text)))

    def _terms(self, texts: Iterable[str]) -> Iterable[str]:
        for text in texts:
            yield from self._stems(text)
            yield from map(" ".join, pairwise(map(self._stem, _words(text))))

    def ranked(self, query: str) -> list[Rule]:
        words = _words(query[:500])[:_MOST_WORDS]
        named = {rule.game for rule in self.rules}.intersection(words)
        words = [word for word in words if word not in named] or words
        readings = {word: self._readings(word) for word in self._telling(words)}
        readings = {word: reading for word, reading in readings.items() if reading}
        stems = [self._likeliest(readings[w]) if w in readings else self._stem(w) for w in words]
        scores: dict[int, float] = defaultdict(float)
        matched: Counter[int] = Counter()
        for reading in readings.values():
            for n, score in self._scores(reading).items():
                scores[n] += score
                matched[n] += 1
        for pair in dict.fromkeys(map(" ".join, pairwise(stems))):
            for n, score in self._scores(self._known({pair: _PAIR})).items():
                scores[n] += score
        meant: dict[str, list[tuple[str, float]]] = defaultdict(list)
        asked = 0.0
        for word, reading in readings.items():
            asked += (rarity := self._rarity[self._likeliest(reading)])
            for term, chance in reading.items():
                meant[term].append((word, rarity * chance**0.5))
        phrases = {" ".join(stems), self._phrase(query[:500])}
        for n in (n for n, said in enumerate(self._exactly) if said & phrases):
            scores[n] = 2 * scores[n] + 1
        for n in scores:
            rule = self.rules[n]
            scores[n] *= ((matched[n] + 1) / (len(readings) + 1)) ** 0.5
            scores[n] *= (1 if rule.chapter else _TERM) * (3 if rule.game in named else 1)
        best = sorted(scores, key=lambda n: (-scores[n], n))
        for n in best[:40]:
            fit = max(self._likeness(meant, asked, saying) for saying in self._sayings[n])
            scores[n] *= 1 + _LIFT * fit**2
        floor = _WEAKEST * max(scores.values(), default=0)
        return [self.rules[n] for n in sorted(best, key=lambda n: -scores[n]) if scores[n] >= floor]

    def _readings(self, word: str) -> _Reading:
        stem, readings = self._stem(word), {}
        if len(word) >= 3:
            start, end = (bisect_left(self._vocabulary, each) for each in (word, word + "\uffff"))
            longer = map(self._stem, self._vocabulary[start:end])
            readings = {each: 0.5 if each in self._titled else 0.3 for each in longer}
        if stem in self._weights or stem in self._meanings:
            readings[stem] = 1.0
        # The start of a word in a title is a short form, such as freq, sooner than a slip.
        elif len(word) >= 4 and self._titled.isdisjoint(readings):
            from rapidfuzz import fuzz, process
            from rapidfuzz.distance import OSA

            slips = 1 if len(word) < 8 else 2
            near = process.extract(word, self._vocabulary, scorer=OSA.distance, score_cutoff=slips)
            # A letter left out is likelier than a wrong one: aution is auction before action.
            readings |= {self._stem(each): (fuzz.ratio(word, each) / 100) ** 2 for each, *_ in near}
        return self._known(readings)

    def _known(self, readings: _Reading) -> _Reading:
        """With the terms that everyday words stand for, and without what no rule says."""
        meant = {
            term: chance * max(readings[word], 1 if " " in word else 0)
            for word in readings
            for term, chance in self._meanings.get(word, {}).items()
        }
        found = {term: max(meant.get(term, 0), readings.get(term, 0)) for term in meant | readings}
        return {term: chance for term, chance in found.items() if term in self._weights}

    def _likeliest(self, reading: _Reading) -> str:
        return max(reading, key=lambda term: (reading[term], len(self._weights[term])))

    def _scores(self, reading: _Reading) -> dict[int, float]:
        scores: dict[int, float] = {}
        # No rarer than the likeliest reading, or a rare longer word would beat the one typed.
        most = self._rarity[self._likeliest(reading)] if reading else 0
        for term, chance in reading.items():
            rarity = min(self._rarity[term], most)
            for n, weight in self._weights[term].items():
                scores[n] = max(scores.get(n, 0), rarity * chance * weight)
        return scores

    def _likeness(
        self, meant: Mapping[str, Sequence[tuple[str, float]]], asked: float, saying: Sequence[str]
    ) -> float:
        """The share of both that they have in common, with rare words counting for more."""
        shared: dict[str, float] = {}
        whole = asked
        for stem in saying:
            if stem not in meant:
                whole += self._rarity[stem] / 2
            for word, worth in meant.get(stem, ()):
                shared[word] = max(shared.get(word, 0), worth)
        return sum(shared.values()) / whole if whole else 0
