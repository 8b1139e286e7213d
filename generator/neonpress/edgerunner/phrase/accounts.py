"""Ways to account for every word of a line with its pieces, the likeliest first."""

from collections import defaultdict
from dataclasses import dataclass
from operator import attrgetter
from typing import NamedTuple

from neonpress.core.caches import cached_in
from neonpress.edgerunner.phrase.pieces import (
    EFFECT,
    LINE,
    STATED,
    TYPE,
    Blank,
    Facts,
    Line,
    Piece,
    Shape,
)
from neonpress.edgerunner.rules.catalog import Catalog
from neonpress.edgerunner.rules.kinds import Value

# What it costs to pass over a word, and to use a piece. A piece that brings in an effect or a
# constraint costs as much as a word of description, so a word that could be either is a tie.
_HARMLESS, _DESCRIBING, _UNEXPLAINED = 3, 4, 60
_PIECE, _GAP, _NEW_PART = 3, 4, 1
# An account that costs this much more than the likeliest is not even suggested.
_NEARLY = 8
# Only so many accounts are followed from each word, which keeps the time linear.
_WIDTH = 32


class _Path(NamedTuple):
    cost: int
    facts: Facts
    pieces: tuple[Piece, ...] = ()
    unexplained: tuple[int, ...] = ()
    unsure: bool = False


@dataclass(frozen=True, slots=True, eq=False)
class Account:
    """`parts` holds the values of the effect, of each constraint, and of the line itself."""

    cost: int
    parts: dict[str, dict[str, Value | Blank]]
    pieces: tuple[Piece, ...]
    unexplained: tuple[int, ...]
    unsure: list[Piece]


@cached_in("catalog", maxsize=2048)
def search(shape: Shape, catalog: Catalog) -> tuple[Line, list[Account]]:
    """Words are left unexplained only if nothing explains them all."""
    line = Line(shape, catalog)
    found = _accounts(line, catalog, strict=True) or _accounts(line, catalog, strict=False)
    return line, found


def _accounts(line: Line, catalog: Catalog, *, strict: bool) -> list[Account]:
    starting: dict[int, list[Piece]] = defaultdict(list)
    for piece in line.pieces:
        starting[piece.start].append(piece)
    reached: list[dict[object, _Path]] = [{} for _ in range(len(line.symbols) + 1)]
    reached[0][None] = _Path(0, {})

    def arrive(index: int, path: _Path) -> None:
        key = frozenset(path.facts.items()), bool(path.unexplained), path.unsure
        if (other := reached[index].get(key)) is None or path.cost < other.cost:
            reached[index][key] = path

    for index in range(len(line.symbols)):
        paths, more = _likeliest(reached[index]), _passing(index, line)
        left = (index,) if more >= _UNEXPLAINED else ()
        line.steps += len(paths) * (1 + len(starting[index]))
        for path in paths:
            for piece in starting[index]:
                if longer := _using(piece, path):
                    arrive(piece.end, longer)
            if not (strict and left):
                cost, facts, pieces, unexplained, unsure = path
                arrive(index + 1, _Path(cost + more, facts, pieces, unexplained + left, unsure))
    found: list[Account] = []
    for path in _likeliest(reached[-1]):
        if found and path.cost > found[0].cost + _NEARLY:
            break
        found += filter(None, [_account(path, line, catalog)])
    return found


def _likeliest(paths: dict[object, _Path]) -> list[_Path]:
    return sorted(paths.values(), key=attrgetter("cost"))[:_WIDTH]


def _passing(index: int, line: Line) -> int:
    if line.is_harmless(index):
        return _HARMLESS
    if index in line.aside and index not in line.barred:
        return _DESCRIBING
    # Of two effects, the one that is spelt out with its skill is the last to be given up.
    named = line.has(index, "$untracked") and not line.has(index, "$everyday")
    return _UNEXPLAINED * (1 + 3 * named)


def _using(piece: Piece, path: _Path) -> _Path | None:
    """None if the piece gainsays what is known."""
    cost = path.cost + _PIECE + _GAP * piece.gaps
    for key, value in piece.facts.items():
        if key not in path.facts:
            cost += _NEW_PART * (key[1] == TYPE)
        elif path.facts[key] != value or key == (EFFECT, "boost"):
            return None
    unsure = path.unsure or bool(piece.entry.refusal)
    return _Path(cost, path.facts | piece.facts, (*path.pieces, piece), path.unexplained, unsure)


def _account(path: _Path, line: Line, catalog: Catalog) -> Account | None:
    """None if it has a detail of something that the line does not state."""
    parts: dict[str, dict[str, Value | Blank]] = defaultdict(dict)
    for (part, name), value in path.facts.items():
        parts[part][name] = value
    for part, values in parts.items():
        if part != LINE:
            kinds = catalog.effects if part == EFFECT else catalog.constraints
            if values.pop(STATED, None) is None:
                return None
            if not values.keys() <= {TYPE, *kinds[str(values[TYPE])].parameters}:
                return None
    effect = path.facts.get((EFFECT, TYPE))
    if any(each.entry.beside and effect not in each.entry.beside for each in path.pieces):
        return None
    unexplained = tuple(sorted({*path.unexplained, *line.loose_ends(path.pieces)}))
    unsure = [each for each in path.pieces if each.entry.refusal]
    return Account(path.cost, dict(parts), path.pieces, unexplained, unsure)
