"""Finding the telling pieces anywhere in a line, and the words that may be passed over.

All this is done on a line's shape, in which names and numbers are blanks, because the lines of a
deck differ mostly in those.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from neonpress.edgerunner.phrase.grammar import grammar_of, kinds_meant
from neonpress.edgerunner.phrase.lexicon import BREAK, HARMLESS, Meaning, Symbol, Token
from neonpress.edgerunner.phrase.matcher import Match
from neonpress.edgerunner.phrase.patterns import Setting
from neonpress.edgerunner.rules.catalog import Catalog
from neonpress.edgerunner.rules.kinds import EffectKind, Value, Wordings

# A fact is a value for (part, name). A part is a constraint's id, or one of these two.
EFFECT, LINE = "", "#"
# Beside its parameters, a part has a TYPE, and is STATED by any piece that is more than a detail.
TYPE, STATED = "type", "#stated"


class Blank(NamedTuple):
    """Stands for the value of this `type` that some tokens have, or else for their text."""

    type: str
    start: int
    end: int


Facts = dict[tuple[str, str], Value | Blank]
_Look = tuple[Symbol, tuple[tuple[str, Value], ...]]


class Shape(NamedTuple):
    """For each token, how it looks, and the first token that names the same thing."""

    matches: tuple[Match, ...]
    looks: tuple[_Look, ...]
    firsts: tuple[int, ...]


@dataclass(frozen=True, slots=True, eq=False)
class Piece:
    """The tokens from `start` to before `end`, of which it passes over `gaps`."""

    entry: Wordings
    start: int
    end: int
    gaps: int
    facts: Facts


def shape_of(tokens: Sequence[Token], catalog: Catalog) -> Shape:
    looks, names = zip(*[_look(meaning) for meaning, _, _ in tokens], strict=True)
    firsts = [names.index(name) if name else index for index, name in enumerate(names)]
    matches = grammar_of(catalog).matcher.matches(tuple([each[0].symbol for each in tokens]))
    return Shape(matches, looks, tuple(firsts))


@lru_cache(maxsize=4096)
def _look(meaning: Meaning) -> tuple[_Look, object]:
    """Its classes, and the values that a wording may also set; then what it names.

    An everyday word repeats nothing, so `Athletics when climbing` is a limit.
    """
    values = meaning.values
    classes = frozenset(each for each in meaning.symbol if each[0] in "$,")
    terms = tuple((kind, values[kind]) for kind in ("slot", "entity") if kind in values)
    return (classes, terms), not values.keys() & {"everyday", "number"} and tuple(values.items())


class Line:
    """A shape's pieces. A refusal's words are `barred`; those `aside` say what the upgrade is."""

    def __init__(self, shape: Shape, catalog: Catalog) -> None:
        self.symbols = [symbol for symbol, _ in shape.looks]
        self.steps = len(shape.matches)
        found: dict[str, list[Piece]] = defaultdict(list)
        for match in shape.matches:
            # A pattern may look for a comma at either end, but it is there for the next one too.
            start = match.start + self.has(match.start, BREAK)
            end = match.end - self.has(match.end - 1, BREAK)
            if start < end:
                entry, facts = match.wordings, _facts(match, shape, catalog)
                found[entry.role].append(Piece(entry, start, end, match.gaps, facts))
        conditions, sources = found.pop("condition", []) + found.pop("lead", []), found["source"]
        self.conditions = covered(each for each in conditions if not each.gaps)
        self.aside, self.refusals = covered(sources), found["refusal"]
        pieces = [
            each
            for role, group in found.items()
            for each in (group if role not in ("source", "refusal") else ())
            if each.facts or each.end - each.start > 1 or not self.has(each.start, HARMLESS)
        ]
        self.pieces = _with_use(pieces)
        self.barred = self._bar()
        self.pieces = _with_use(self.pieces)
        self.limits = [
            each
            for each in self.pieces
            if each.entry.constraints and each.entry.role != "detail" and not each.entry.refusal
        ]

    def has(self, index: int, what: str) -> bool:
        return what in self.symbols[index]

    def clause_of(self, index: int) -> int:
        """Where the break before this token is."""
        return next(i for i in range(index, -1, -1) if self.has(i, BREAK))

    def word_before(self, index: int) -> int:
        """The last token before this one that tells something, or else the clause's break."""
        telling = (i for i in range(index - 1, 0, -1) if not self.is_harmless(i))
        return max(next(telling, 0), self.clause_of(index))

    def is_harmless(self, index: int) -> bool:
        """A condition is too, but no pattern passes over one, and it must lead to something."""
        small = self.has(index, HARMLESS) or index in self.conditions
        return self.has(index, BREAK) or (small and index not in self.barred)

    def loose_ends(self, used: Sequence[Piece]) -> Iterator[int]:
        """The telling words that these pieces would pass over as harmless, or as description."""
        taken = covered(used)
        telling = covered(e for e in used if e.facts and e.entry.role != "stated-stress")
        kept = {part for each in used for part, _ in each.facts}
        for limit in self.limits if self.aside else ():
            words = [i for i in range(limit.start, limit.end) if not self.is_harmless(i)]
            lost = not (limit.gaps or kept.issuperset(limit.entry.constraints))
            yield from words if lost and taken.isdisjoint(words) else ()
        # The small words after a condition that leads to nothing: "only when I can".
        idle: list[int] = []
        for index in range(len(self.symbols)):
            if self.has(index, BREAK):
                yield from idle if not taken.issuperset(idle[-1:]) else ()
            if self.has(index, BREAK) or index in telling:
                idle = []
            elif idle or index in self.conditions:
                idle.append(index)

    def _bar(self) -> set[int]:
        """Only a piece that takes in the whole of a refusal explains it, as "no stress" does "no".

        Failing that it bars the rest of its clause, since what follows "except" is no constraint.
        """
        barred: set[int] = set()
        effects = {e.start for e in self.pieces if (EFFECT, STATED) in e.facts}
        standing = []
        for refusal in self.refusals:
            start, end = refusal.start, refusal.end
            whole = [
                each
                for each in self.pieces
                if each.start <= start and end <= each.end
                # To pass over one of its words is not to take it in: "for each ally".
                if each.gaps <= refusal.gaps or (each.start, each.end) != (start, end)
            ]
            while not whole and end not in effects and not self.has(end, BREAK):
                end += 1
            standing.append((start, end, whole))
            barred.update(range(start, end))
        for start, end, whole in standing:
            self.pieces = [e for e in self.pieces if e.end <= start or end <= e.start or e in whole]
        return barred


def _with_use(pieces: list[Piece]) -> list[Piece]:
    """Without the details of what nothing states."""
    stated = {
        (part, each.facts[part, TYPE])
        for each in pieces
        for part, name in each.facts
        if name == STATED
    }
    return [
        each
        for each in pieces
        if all((part, kind) in stated for (part, name), kind in each.facts.items() if name == TYPE)
        and (not each.entry.beside or any((EFFECT, e) in stated for e in each.entry.beside))
    ]


def _facts(match: Match, shape: Shape, catalog: Catalog) -> Facts:
    entry, values = match.wordings, _values(match, shape)
    if entry.role in ("stated-stress", "note"):
        return {(LINE, name): value for name, value in values.items()}
    if not (kinds := kinds_meant(entry, catalog)):
        return {(EFFECT, k): v for k, v in values.items()} if entry.role == "detail" else {}
    facts: Facts = {}
    for kind in kinds:
        part = EFFECT if isinstance(kind, EffectKind) else kind.id
        facts[part, TYPE] = kind.id
        if entry.role != "detail":
            facts[part, STATED] = ""
        facts |= {(part, name): values[name] for name in values if name in kind.parameters}
    return facts


def _values(match: Match, shape: Shape) -> dict[str, Value | Blank]:
    """What fills the match's blanks. A blank that is filled again takes in all the words."""
    values: dict[str, Value | Blank] = {}
    begun: dict[str, int] = {}
    for blank, offset in match.captures:
        if isinstance(blank, Setting):
            values[blank.name] = blank.value
        elif blank.name != "_":
            index = match.start + offset
            terms = shape.looks[index][1]
            index = shape.firsts[index] if blank.type in ("skill", "track", "action") else index
            unfilled = Blank(blank.type, begun.setdefault(blank.name, index), index + 1)
            values[blank.name] = dict(terms).get(blank.type, unfilled)
    return values


def covered(pieces: Iterable[Piece]) -> set[int]:
    return {index for each in pieces for index in range(each.start, each.end)}
