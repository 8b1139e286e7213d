"""Covering a line with the vocabulary's patterns, in as few pieces as possible."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from neonpress.edgerunner.kinds import Wordings
from neonpress.edgerunner.lexicon import Symbol
from neonpress.edgerunner.patterns import Choice, Pattern, Setting, Term

# A word that nothing covers outweighs any number of clauses in a line of sensible length.
_COSTS = {"joiner": 1, "lead": 1}
_CLAUSE = 10
_UNPLACED = 1000
_MOST_COVERS = 16
_MOST_STATES = 20_000

# A blank that was filled: by the token this far into the match, or by a setting.
Capture = tuple[Term | Setting, int]
_Thread = tuple[int, Pattern, tuple[Capture, ...]]


class Match(NamedTuple):
    """The tokens from `start` to before `end`. With no `wordings`, nothing covers them."""

    wordings: Wordings | None
    start: int
    end: int
    captures: tuple[Capture, ...] = ()


Cover = tuple[Match, ...]


class _State:
    """Every pattern that is still alive after some tokens. States are made as lines need them."""

    __slots__ = ("finished", "following", "waiting")

    def __init__(self, threads: Iterable[_Thread]) -> None:
        self.waiting: list[tuple[Term, _Thread]] = []
        self.finished: list[tuple[int, tuple[Capture, ...]]] = []
        self.following: dict[Symbol, _State | None] = {}
        stack = list(threads)[::-1]
        seen = set()
        while stack:
            thread = stack.pop()
            if thread in seen:
                continue
            seen.add(thread)
            rule, pattern, captures = thread
            if not pattern:
                self.finished.append((rule, captures))
            elif isinstance(head := pattern[0], Choice):
                rest = pattern[1:]
                stack += [(rule, option + rest, captures) for option in reversed(head.options)]
            elif isinstance(head, Setting):
                stack.append((rule, pattern[1:], (*captures, (head, 0))))
            else:
                self.waiting.append((head, (rule, pattern[1:], captures)))

    def step(self, symbol: Symbol, offset: int) -> "_State | None":
        threads = [
            (rule, rest, (*captures, (term, offset)) if term.name else captures)
            for term, (rule, rest, captures) in self.waiting
            if not term.accepts.isdisjoint(symbol)
        ]
        return _State(threads) if threads else None


class Matcher:
    def __init__(self, rules: Sequence[tuple[Wordings, Pattern]]) -> None:
        self._wordings = [wordings for wordings, _ in rules]
        self._costs = [_COSTS.get(wordings.role, _CLAUSE) for wordings in self._wordings]
        self._root = _State((index, pattern, ()) for index, (_, pattern) in enumerate(rules))
        self._states = 0
        # Lines that differ only in their skills and numbers have the same symbols.
        self.covers = lru_cache(maxsize=2048)(self._covers)

    def _covers(self, symbols: tuple[Symbol, ...]) -> list[Cover]:
        """The cheapest ways to cover the tokens; there are several only if they tie."""
        if self._states > _MOST_STATES:
            self._root.following, self._states = {}, 0
        costs = [0] * (len(symbols) + 1)
        covers: list[list[Cover]] = [[()] for _ in costs]
        for start in reversed(range(len(symbols))):
            cheapest, best = costs[start + 1] + _UNPLACED, [Match(None, start, start + 1)]
            for rule, end, captures in self._matches(symbols, start):
                cost = costs[end] + self._costs[rule]
                if cost < cheapest:
                    cheapest, best = cost, []
                if cost == cheapest:
                    best.append(Match(self._wordings[rule], start, end, captures))
            costs[start] = cheapest
            covers[start] = [(first, *rest) for first in best for rest in covers[first.end]][
                :_MOST_COVERS
            ]
        return covers[0]

    def _matches(
        self, symbols: Sequence[Symbol], start: int
    ) -> list[tuple[int, int, tuple[Capture, ...]]]:
        """Each rule that matches from here, longest first."""
        found: list[tuple[int, int, tuple[Capture, ...]]] = []
        state = self._root
        for index in range(start, len(symbols)):
            symbol, following = symbols[index], state.following
            if symbol not in following:
                following[symbol] = state.step(symbol, index - start)
                self._states += 1
            if (after := following[symbol]) is None:
                break
            state = after
            if state.finished:
                found[:0] = [(rule, index + 1, captures) for rule, captures in state.finished]
        return found
