"""Ways to account for every word of a line with its pieces, the likeliest first."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from operator import attrgetter
from typing import NamedTuple

from neonpress.edgerunner.phrase.drafts import Draft, Reading, judge
from neonpress.edgerunner.phrase.effort import Effort
from neonpress.edgerunner.phrase.pieces import EFFECT, LINE, STATED, TYPE, Facts, Line, Piece
from neonpress.edgerunner.rules.catalog import Catalog
from neonpress.edgerunner.rules.kinds import PartKind, Value

# What it costs to pass over a word, and to use a piece. A piece that brings in an effect or a
# constraint costs as much as a word of description, so a word that could be either is a tie.
_HARMLESS, _DESCRIBING, _UNEXPLAINED = 3, 4, 60
_PIECE, _GAP, _NEW_PART, _REFUSAL = 3, 4, 1, 2
# Only so many accounts are followed from each word, which keeps the time linear.
_WIDTH = 32


class _Path(NamedTuple):
    cost: int
    facts: Facts
    known: frozenset[object]
    pieces: tuple[Piece, ...] = ()
    unexplained: tuple[int, ...] = ()
    doubted: bool = False


@dataclass(frozen=True, slots=True, eq=False)
class Account:
    cost: int
    effect: Draft | None
    constraints: list[Draft]
    pieces: tuple[Piece, ...]
    unexplained: tuple[int, ...]
    reading: Reading

    @property
    def doubts(self) -> list[Piece]:
        return [each for each in self.pieces if each.entry.refusal]


def accounts(line: Line, catalog: Catalog, effort: Effort) -> Iterator[Account]:
    starting: dict[int, list[Piece]] = defaultdict(list)
    for piece in line.pieces:
        starting[piece.start].append(piece)
    reached: list[dict[object, _Path]] = [{} for _ in range(len(line.tokens) + 1)]
    reached[0][None] = _Path(0, {}, frozenset())

    def arrive(index: int, path: _Path) -> None:
        key = path.known, bool(path.unexplained), path.doubted
        if (other := reached[index].get(key)) is None or path.cost < other.cost:
            reached[index][key] = path

    for index in range(len(line.tokens)):
        paths, (more, left) = _likeliest(reached[index]), _passing(index, line)
        effort.spend(len(paths) * (1 + len(starting[index])))
        for path in paths:
            for piece in starting[index]:
                if longer := _using(piece, path):
                    arrive(piece.end, longer)
            cost, facts, known, pieces, unexplained, doubted = path
            arrive(index + 1, _Path(cost + more, facts, known, pieces, unexplained + left, doubted))
    for path in _likeliest(reached[-1]):
        if account := _account(path, line, catalog):
            effort.spend(len(line.tokens))
            yield account


def _likeliest(paths: dict[object, _Path]) -> list[_Path]:
    return sorted(paths.values(), key=attrgetter("cost"))[:_WIDTH]


def _passing(index: int, line: Line) -> tuple[int, tuple[int, ...]]:
    """What it costs to pass over this word, and the word if that leaves it unexplained."""
    if line.is_harmless(index):
        return _HARMLESS, ()
    if index in line.aside:
        return _DESCRIBING, ()
    # Of two effects, the one that is spelt out with its skill is the last to be given up.
    weight = 3 if index in line.firm and line.has(index, "$untracked") else 1
    return weight * _UNEXPLAINED, (index,)


def _using(piece: Piece, path: _Path) -> _Path | None:
    """None if the piece gainsays what is known."""
    cost = path.cost + _PIECE + _GAP * piece.gaps + _REFUSAL * (piece.entry.role == "refusal")
    for key, value in piece.facts.items():
        if key not in path.facts:
            cost += _NEW_PART * (key[1] == TYPE)
        elif str(path.facts[key]) != str(value) or _is_more_than_a_repeat(piece, *key):
            return None
    doubted = path.doubted or bool(piece.entry.refusal)
    facts = path.facts | piece.facts
    known = frozenset(facts.items())
    return _Path(cost, facts, known, (*path.pieces, piece), path.unexplained, doubted)


def _is_more_than_a_repeat(piece: Piece, part: str, name: str) -> bool:
    """A second amount may be meant to add up, and `Athletics when climbing` is a limit."""
    amount = isinstance(piece.facts[part, name], int)
    return part == EFFECT and (amount or (piece.guessed and name == "skill"))


def _account(path: _Path, line: Line, catalog: Catalog) -> Account | None:
    """None if it has a detail of something that the line does not state."""
    parts: dict[str, dict[str, Value]] = defaultdict(dict)
    for (part, name), value in path.facts.items():
        parts[part][name] = value
    extras = parts.pop(LINE, {})
    drafts: dict[str, Draft] = {}
    for part, values in parts.items():
        if values.pop(STATED, None) is None:
            return None
        name = str(values.pop(TYPE))
        kind = catalog.effects[name] if part == EFFECT else catalog.constraints[name]
        if not values.keys() <= kind.parameters.keys():
            return None
        drafts[part] = kind, _without_repeats(kind, values, catalog)
    effect = drafts.pop(EFFECT, None)
    constraints = list(drafts.values())
    reading = judge(effect, constraints, catalog)
    stress, reading.note = extras.get("stress"), str(extras.get("text", ""))
    reading.stated_stress = stress if isinstance(stress, int) else None
    unexplained = tuple(sorted({*path.unexplained, *line.loose_ends(path.pieces)}))
    return Account(path.cost, effect, constraints, path.pieces, unexplained, reading)


def _without_repeats(
    kind: PartKind, values: dict[str, Value], catalog: Catalog
) -> dict[str, Value]:
    """`a new severe slot that absorbs 4 shifts` says one thing twice."""

    def repeats(name: str) -> bool:
        slot = catalog.slots.get(str(values.get(kind.parameters[name].instead_of or "")))
        return slot is not None and slot.shifts == values[name]

    return {name: values[name] for name in kind.parameters if name in values and not repeats(name)}
