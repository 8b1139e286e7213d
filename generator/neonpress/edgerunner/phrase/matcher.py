"""Matching patterns: everywhere that they occur, or to cover a line in as few as possible."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from neonpress.edgerunner.phrase.lexicon import BREAK, HARMLESS, Symbol
from neonpress.edgerunner.phrase.patterns import Choice, Pattern, Setting, Term
from neonpress.edgerunner.rules.kinds import Wordings

# A word that nothing covers outweighs any number of clauses in a line of sensible length.
_COSTS = {"joiner": 1, "lead": 1}
_CLAUSE = 10
_UNPLACED = 1000
_MOST_COVERS = 16
_MOST_STATES = 20_000
_MOST_GAPS = 6
# A word that means nothing in itself fills a blank only straight after the words before it. Nor
# is any word passed over on either side of a break.
_NO_GAP = frozenset({"$unknown", "$proper", "$capital", BREAK})

# A blank that was filled: by the token this far into the match, or by a setting.
Capture = tuple[Term | Setting, int]
# A rule's index and its captures, with what is left of its pattern, or with where it ended; and
# how many harmless words it has passed over.
_Thread = tuple[int, Pattern, tuple[Capture, ...], int]
_Found = tuple[int, int, tuple[Capture, ...], int]


class Match(NamedTuple):
    """The tokens from `start` to before `end`. With no `wordings`, nothing covers them."""

    wordings: Wordings | None
    start: int
    end: int
    captures: tuple[Capture, ...] = ()
    gaps: int = 0


Cover = tuple[Match, ...]


class _State:
    """Every pattern that is still alive after some tokens. States are made as lines need them."""

    __slots__ = ("finished", "following", "tight", "waiting")

    def __init__(self, threads: Iterable[_Thread], tight: bool = True) -> None:
        self.tight = tight
        self.waiting: list[tuple[Term, _Thread]] = []
        self.finished: list[tuple[int, tuple[Capture, ...], int]] = []
        self.following: dict[Symbol, _State | None] = {}
        stack = sorted(threads, key=lambda thread: thread[3])[::-1]
        seen = set()
        while stack:
            rule, pattern, captures, gaps = stack.pop()
            if (thread := (rule, pattern, captures)) in seen:
                continue
            seen.add(thread)
            if not pattern:
                self.finished.append((rule, captures, gaps))
            elif isinstance(head := pattern[0], Choice):
                rest = pattern[1:]
                stack += [(rule, each + rest, captures, gaps) for each in reversed(head.options)]
            elif isinstance(head, Setting):
                stack.append((rule, pattern[1:], (*captures, (head, 0)), gaps))
            else:
                self.waiting.append((head, (rule, pattern[1:], captures, gaps)))

    def step(self, symbol: Symbol, offset: int) -> "_State | None":
        threads = [
            (rule, rest, (*captures, (term, offset)) if term.name else captures, gaps)
            for term, (rule, rest, captures, gaps) in self.waiting
            if not term.accepts.isdisjoint(symbol)
        ]
        if not self.tight and HARMLESS in symbol:
            threads += [
                (rule, (term, *rest), captures, gaps + 1)
                for term, (rule, rest, captures, gaps) in self.waiting
                if gaps < _MOST_GAPS and term.accepts.isdisjoint(_NO_GAP)
            ]
        return _State(threads, BREAK in symbol) if threads else None


class Matcher:
    def __init__(self, rules: Sequence[tuple[Wordings, Pattern]]) -> None:
        self._wordings = [wordings for wordings, _ in rules]
        self._costs = [_COSTS.get(wordings.role, _CLAUSE) for wordings in self._wordings]
        self._root = _State((index, pattern, (), 0) for index, (_, pattern) in enumerate(rules))
        self._states = 0
        # Lines that differ only in their skills and numbers have the same symbols.
        self.covers = lru_cache(maxsize=2048)(self._covers)

    def matches(self, symbols: Sequence[Symbol]) -> list[Match]:
        """Every match, wherever it starts."""
        return [
            Match(self._wordings[rule], start, end, captures, gaps)
            for start in range(len(symbols))
            for rule, end, captures, gaps in self._matches(symbols, start)
        ]

    def reaches_end(self, symbols: Sequence[Symbol]) -> bool:
        """Whether matches can place every token. It stops at the first that none can place."""
        reached = {0}
        for start in range(len(symbols)):
            if start in reached:
                reached.update([found[1] for found in self._matches(symbols, start)])
        return len(symbols) in reached

    def _covers(self, symbols: tuple[Symbol, ...]) -> list[Cover]:
        """The cheapest ways to cover the tokens; there are several only if they tie."""
        costs = [0] * (len(symbols) + 1)
        best: list[list[_Found]] = [[] for _ in symbols]
        for start in reversed(range(len(symbols))):
            cheapest = costs[start + 1] + _UNPLACED
            for found in self._matches(symbols, start):
                cost = self._costs[found[0]] + costs[found[1]]
                if cost < cheapest:
                    cheapest, best[start] = cost, [found]
                elif cost == cheapest:
                    best[start].append(found)
            costs[start] = cheapest
        return self._follow(best)

    def _follow(self, best: Sequence[list[_Found]]) -> list[Cover]:
        """The covers that take a cheapest match at every step."""
        covers: list[Cover] = []
        unfinished: list[tuple[int, Cover]] = [(0, ())]
        while unfinished and len(covers) < _MOST_COVERS:
            start, cover = unfinished.pop()
            if start == len(best):
                covers.append(cover)
            elif not best[start]:
                unfinished.append((start + 1, (*cover, Match(None, start, start + 1))))
            else:
                for rule, end, captures, _ in reversed(best[start]):
                    match = Match(self._wordings[rule], start, end, captures)
                    unfinished.append((end, (*cover, match)))
        return covers

    def _step(self, state: _State, symbol: Symbol, offset: int) -> _State | None:
        after = state.step(symbol, offset)
        if after and len(after.finished) > 1:
            # A card's sentence and a wording often say the same thing. That is not a tie.
            distinct = {self._meaning(*each[:2]): each for each in reversed(after.finished)}
            after.finished = list(reversed(distinct.values()))
        return after

    def _meaning(self, rule: int, captures: tuple[Capture, ...]) -> object:
        entry = self._wordings[rule]
        blanks = frozenset(
            (blank.name, blank.value)
            if isinstance(blank, Setting)
            else (blank.name, blank.type, offset)
            for blank, offset in captures
        )
        return entry.role, entry.effect, entry.constraints, entry.refusal, entry.caution, blanks

    def _matches(self, symbols: Sequence[Symbol], start: int) -> list[_Found]:
        """Each rule that matches from here, longest first."""
        if self._states > _MOST_STATES:
            self._root.following, self._states = {}, 0
        found: list[_Found] = []
        state = self._root
        for index in range(start, len(symbols)):
            symbol, following = symbols[index], state.following
            if symbol not in following:
                following[symbol] = self._step(state, symbol, index - start)
                self._states += 1
            if (after := following[symbol]) is None:
                break
            state = after
            if state.finished:
                found[:0] = [(each[0], index + 1, each[1], each[2]) for each in state.finished]
        return found
