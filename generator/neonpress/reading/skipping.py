"""A file without its faulty entries, so that one bad row does not hold up the rest."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from operator import itemgetter
from typing import Any

from neonpress.core.limits import LOCAL, Limits
from neonpress.core.problems import InputError, Location, Problem, raise_on_error
from neonpress.reading.document import Document, check_tree, in_order
from neonpress.reading.files import Loaded, load_parsed, tree_of, tried
from neonpress.reading.kinds import Separable
from neonpress.reading.packs.content import Content, FileKind
from neonpress.reading.tree import Node, Tree

# The schema's faults can hide the game's, and those a missing letter's.
_ROUNDS = 4


@dataclass(frozen=True, slots=True)
class Skipped:
    """`row` is the spreadsheet's, or else the entry's number in its list.

    `holder` is the title of the entry that it lies in, such as an upgrade's character.
    """

    row: int
    title: str
    location: Location
    typed: dict[str, Any]
    problems: tuple[Problem, ...]
    holder: str


@dataclass(frozen=True, slots=True)
class Sifted:
    kind: FileKind[object]
    # None if no entry is sound.
    loaded: Loaded[object] | None
    skipped: tuple[Skipped, ...]


@dataclass(frozen=True, slots=True, eq=False)
class _Entry:
    node: Node
    number: int
    title_key: str
    siblings: list[Node]


# An entry, after those that it lies in, such as an upgrade's character.
_Chain = tuple[_Entry, ...]
_Spot = tuple[str, int, int]


def sift(
    data: bytes,
    name: str,
    content: Content,
    wanted: FileKind[object] | None = None,
    limits: Limits = LOCAL,
    more_faults: Callable[[Document], Iterable[Problem]] = lambda document: (),
) -> Sifted:
    """A fault that lies in no entry, such as a missing heading, is still an InputError."""
    tree, kind = tree_of(data, name, content, wanted, limits)
    starts = sorted(_starts(tree, tree.root, kind.separable, ()), key=itemgetter(0))
    skipped: dict[_Chain, Skipped] = {}

    def chain_of(problem: Problem) -> _Chain:
        spot = _spot(problem.location)
        index = bisect_right(starts, spot, key=itemgetter(0)) - 1
        return starts[index][1] if index >= 0 and starts[index][0][0] == spot[0] else ()

    def sifted(loaded: Loaded[object] | None) -> Sifted:
        in_turn = sorted(skipped.values(), key=lambda each: _spot(each.location))
        return Sifted(kind, loaded, tuple(in_turn))

    for _ in range(_ROUNDS):
        left = replace(tree, problems=[*tree.problems])
        try:
            parsed = tried(partial(check_tree, left, kind.name, whole=not skipped))
            loaded = load_parsed(parsed, content, kind, limits)
            raise_on_error([*loaded.warnings, *more_faults(loaded.document)])
            return sifted(loaded)
        except InputError as error:
            problems = error.problems
        found: dict[_Chain, list[Problem]] = defaultdict(list)
        for problem in problems:
            found[chain_of(problem)].append(problem)
        bad = {chain_of(problem) for problem in problems if problem.severity == "error"}
        if () in bad or not bad.isdisjoint(skipped):
            break
        skipped |= {chain: _skipped(chain, found[chain], tree) for chain in bad}
        gone = {chain[-1].node for chain in bad}
        for siblings in {id(chain[-1].siblings): chain[-1].siblings for chain in bad}.values():
            siblings[:] = [node for node in siblings if node not in gone]
        tree.problems = [p for p in tree.problems if gone.isdisjoint(e.node for e in chain_of(p))]
        if not tree.root.fields[kind.separable[0][0]].value:
            return sifted(None)
    earlier = (problem for each in skipped.values() for problem in each.problems)
    raise InputError(in_order([*earlier, *problems]))


def _spot(place: Location) -> _Spot:
    return place.file or "", place.line or 0, place.column or 0


def _starts(
    tree: Tree, holder: Node, keys: Separable, outer: _Chain
) -> Iterator[tuple[_Spot, _Chain]]:
    """An entry runs from its start to the next one's, or to the field that follows their list."""
    found = holder.fields.get(keys[0][0]) if keys else None
    if found is None or not isinstance(found.value, list):
        return
    fields = (_spot(tree.place(each.key)) for each in holder.fields.values() if each.key)
    yield from ((spot, outer) for spot in fields if spot > _spot(tree.place(found)))
    for number, node in enumerate(found.value, 1):
        chain = (*outer, _Entry(node, number, keys[0][1], found.value))
        yield _spot(tree.place(node)), chain
        yield from _starts(tree, node, keys[1:], chain)


def _skipped(chain: _Chain, problems: list[Problem], tree: Tree) -> Skipped:
    *outer, entry = chain
    node, typed = entry.node, _as_typed(entry.node)
    fields = typed if isinstance(typed, dict) else {entry.title_key: typed}
    row, holder = node.row or entry.number, _title(outer[-1]) if outer else ""
    return Skipped(row, _title(entry), tree.place(node), fields, (*problems,), holder)


def _title(entry: _Entry) -> str:
    fields = entry.node.fields
    named = fields.get(entry.title_key or next(iter(fields), ""))
    return named.value if named and isinstance(named.value, str) else ""


def _as_typed(node: Node) -> Any:
    if isinstance(node.value, list):
        return [_as_typed(each) for each in node.value]
    if isinstance(node.value, dict):
        return {key: _as_typed(each) for key, each in node.value.items()}
    return node.value or ""
