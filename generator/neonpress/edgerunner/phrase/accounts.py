"""Ways to account for every word of a line with its pieces, the likeliest first."""

from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from neonpress.edgerunner.phrase.drafts import Draft, Reading, judge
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


def accounts(line: Line, catalog: Catalog) -> list[Account]:
    starting: dict[int, list[Piece]] = defaultdict(list)
    for piece in line.pieces:
        starting[piece.start].append(piece)
    reached: list[dict[object, _Path]] = [{} for _ in range(len(line.tokens) + 1)]
    reached[0][None] = _Path(0, {})

    def arrive(index: int, path: _Path) -> None:
        key = frozenset(path.facts.items()), bool(path.unexplained), path.doubted
        if key not in reached[index] or path.cost < reached[index][key].cost:
            reached[index][key] = path

    for index in range(len(line.tokens)):
        for path in _likeliest(reached[index]):
            for piece in starting[index]:
                if longer := _using(piece, path):
                    arrive(piece.end, longer)
            arrive(index + 1, _passing(index, line, path))
    return list(filter(None, (_account(each, line, catalog) for each in _likeliest(reached[-1]))))


def _likeliest(paths: dict[object, _Path]) -> list[_Path]:
    return sorted(paths.values(), key=lambda each: each.cost)[:_WIDTH]


def _passing(index: int, line: Line, path: _Path) -> _Path:
    if line.is_harmless(index):
        return path._replace(cost=path.cost + _HARMLESS)
    if index in line.aside:
        return path._replace(cost=path.cost + _DESCRIBING)
    return path._replace(cost=path.cost + _UNEXPLAINED, unexplained=(*path.unexplained, index))


def _using(piece: Piece, path: _Path) -> _Path | None:
    """None if the piece gainsays what is known."""
    cost = path.cost + _PIECE + _GAP * piece.gaps + _REFUSAL * (piece.entry.role == "refusal")
    for key, value in piece.facts.items():
        if key not in path.facts:
            cost += _NEW_PART * (key[1] == TYPE)
        elif str(path.facts[key]) != str(value) or _is_more_than_a_repeat(piece, *key):
            return None
    doubted = path.doubted or bool(piece.entry.refusal)
    return _Path(cost, path.facts | piece.facts, (*path.pieces, piece), path.unexplained, doubted)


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
