"""Matching patterns: everywhere that they occur in a line."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from neonpress.edgerunner.phrase.lexicon import BREAK, HARMLESS, Symbol
from neonpress.edgerunner.phrase.patterns import Choice, Joint, Pattern, Setting, Term
from neonpress.edgerunner.rules.kinds import Wordings

_MOST_STATES = 20_000
_MOST_GAPS = 6
# A number, or a word that means nothing in itself, fills a blank only straight after the words
# before it: "up 2" is not "up to 2". Nor is any word passed over on either side of a break.
_NO_GAP = frozenset({"$number", "+", "$unknown", "$proper", "$capital", "$describing", BREAK})

# A blank that was filled: by the token this far into the match, or by a setting.
Capture = tuple[Term | Setting, int]
# A rule's index, what is left of its pattern, its captures, and how many words it has passed over.
_Thread = tuple[int, Pattern, tuple[Capture, ...], int]


class Match(NamedTuple):
    """The tokens from `start` to before `end`."""

    wordings: Wordings
    start: int
    end: int
    captures: tuple[Capture, ...] = ()
    gaps: int = 0


class _State:
    """Every pattern that is still alive after some tokens. States are made as lines need them."""

    __slots__ = ("finished", "following", "waiting")

    def __init__(self, threads: Iterable[_Thread], tight: bool = True) -> None:
        """With `tight`, no word may be passed over here."""
        self.waiting: list[tuple[Term, _Thread, bool]] = []
        self.finished: list[tuple[int, tuple[Capture, ...], int]] = []
        self.following: dict[Symbol, _State | None] = {}
        stack = [(each, tight) for each in sorted(threads, key=lambda thread: thread[3])[::-1]]
        seen = set()
        while stack:
            (rule, pattern, captures, gaps), tight = stack.pop()
            if (thread := (rule, pattern, captures, tight)) in seen:
                continue
            seen.add(thread)
            head, rest = pattern[0] if pattern else None, pattern[1:]
            if head is None:
                self.finished.append((rule, captures, gaps))
            elif isinstance(head, Term):
                loose = not tight and gaps < _MOST_GAPS and head.accepts.isdisjoint(_NO_GAP)
                self.waiting.append((head, (rule, rest, captures, gaps), loose))
            elif isinstance(head, Choice):
                stack += [((rule, e + rest, captures, gaps), tight) for e in reversed(head.options)]
            elif isinstance(head, Joint):
                stack.append(((rule, rest, captures, gaps), True))
            else:
                stack.append(((rule, rest, (*captures, (head, 0)), gaps), tight))

    def step(self, symbol: Symbol, offset: int) -> "_State | None":
        threads = [
            (rule, rest, (*captures, (term, offset)) if term.name else captures, gaps)
            for term, (rule, rest, captures, gaps), _ in self.waiting
            if not term.accepts.isdisjoint(symbol)
        ]
        if HARMLESS in symbol:
            threads += [
                (rule, (term, *rest), captures, gaps + 1)
                for term, (rule, rest, captures, gaps), loose in self.waiting
                if loose
            ]
        return _State(threads, BREAK in symbol) if threads else None


class Matcher:
    def __init__(self, rules: Sequence[tuple[Wordings, Pattern]]) -> None:
        self._wordings = [wordings for wordings, _ in rules]
        self._root = _State((index, pattern, (), 0) for index, (_, pattern) in enumerate(rules))
        self._states = 0
        self.matches = lru_cache(maxsize=2048)(self._matches)

    def _matches(self, symbols: tuple[Symbol, ...]) -> tuple[Match, ...]:
        """Every match, wherever it starts."""
        if self._states > _MOST_STATES:
            self._root.following, self._states = {}, 0
        found = []
        for start in range(len(symbols)):
            state = self._root
            for index in range(start, len(symbols)):
                symbol, following = symbols[index], state.following
                if symbol not in following:
                    following[symbol] = state.step(symbol, index - start)
                    self._states += 1
                if (after := following[symbol]) is None:
                    break
                state = after
                for rule, captures, gaps in state.finished:
                    found.append(Match(self._wordings[rule], start, index + 1, captures, gaps))
        return tuple(found)
