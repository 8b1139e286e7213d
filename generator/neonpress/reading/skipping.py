"""A file without its faulty entries, so that one bad row does not hold up the rest."""

import sys
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from neonpress.core.limits import LOCAL, Limits
from neonpress.core.problems import InputError, Location, Problem, raise_on_error
from neonpress.reading.document import Document, check_tree, in_order
from neonpress.reading.files import Loaded, file_kinds, load_parsed, tried
from neonpress.reading.formats.choosing import read_tree
from neonpress.reading.kinds import Separable, kind_of
from neonpress.reading.packs.content import Content, FileKind
from neonpress.reading.tree import Node, Tree

# The schema's faults can hide the game's, and those a missing letter's.
_ROUNDS = 4
_LAST = (sys.maxsize, 0)

_Spot = tuple[int, int]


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


@dataclass(frozen=True, slots=True)
class _Entry:
    node: Node
    number: int
    title_key: str
    siblings: list[Node]
    end: _Spot
    # The entry that it lies in, such as an upgrade's character.
    outer: "_Entry | None"


def sift(
    data: bytes,
    name: str,
    content: Content,
    wanted: FileKind[object] | None = None,
    limits: Limits = LOCAL,
    more_faults: Callable[[Document], Iterable[Problem]] = lambda document: (),
) -> Sifted:
    """A fault that lies in no entry, such as a missing heading, is still an InputError."""
    kinds, asked = file_kinds(content), wanted.name if wanted else None
    tree = read_tree(data, name, asked, limits, list(kinds.values()))
    kind = kinds[kind_of(tree, asked, list(kinds.values()))]
    finder = _Finder(tree, kind.separable)
    skipped: dict[int, Skipped] = {}
    for remaining in reversed(range(_ROUNDS)):
        try:
            parsed = tried(lambda: check_tree(replace(tree, problems=[*tree.problems]), kind.name))
            loaded = load_parsed(parsed, content, kind, limits)
            raise_on_error([*loaded.warnings, *more_faults(loaded.document)])
            return Sifted(kind, loaded, _in_order(skipped))
        except InputError as error:
            found = [(problem, finder.entry_at(problem.location)) for problem in error.problems]
        faulty = [entry for problem, entry in found if problem.severity == "error"]
        bad = {id(entry.node): entry for entry in faulty if entry}
        if not (remaining and all(faulty) and bad.keys().isdisjoint(skipped)):
            break
        problems: dict[int, list[Problem]] = {key: [] for key in bad}
        for problem, entry in found:
            problems.get(id(entry and entry.node), []).append(problem)
        skipped |= {key: _skipped(entry, problems[key], tree) for key, entry in bad.items()}
        for siblings in {id(entry.siblings): entry.siblings for entry in bad.values()}.values():
            siblings[:] = [node for node in siblings if id(node) not in bad]
        tree.problems = [each for each in tree.problems if not finder.lies_in(each, bad)]
        if not tree.root.fields[kind.separable[0][0]].value:
            return Sifted(kind, None, _in_order(skipped))
    earlier = (problem for each in skipped.values() for problem in each.problems)
    raise InputError(in_order([*earlier, *(problem for problem, _ in found)]))


class _Finder:
    """Finds the entry that a place lies in: each runs from its start to whatever comes next."""

    def __init__(self, tree: Tree, keys: Separable) -> None:
        self.by_file: dict[str | None, list[_Entry]] = {}
        for entry in _entries(tree.root, keys, _LAST, None):
            self.by_file.setdefault(tree.place(entry.node).file, []).append(entry)

    def entry_at(self, place: Location) -> _Entry | None:
        entries, spot = self.by_file.get(place.file, []), (place.line or 0, place.column or 0)
        index = bisect_right(entries, spot, key=lambda entry: _spot(entry.node))
        entry = entries[index - 1] if index else None
        while entry and spot >= entry.end:
            entry = entry.outer
        return entry

    def lies_in(self, problem: Problem, entries: dict[int, _Entry]) -> bool:
        entry = self.entry_at(problem.location)
        while entry and id(entry.node) not in entries:
            entry = entry.outer
        return entry is not None


def _spot(node: Node) -> _Spot:
    return node.line or 0, node.column or 0


def _entries(holder: Node, keys: Separable, end: _Spot, outer: _Entry | None) -> Iterator[_Entry]:
    found = holder.fields.get(keys[0][0]) if keys else None
    if found is None or not isinstance(found.value, list):
        return
    later = (_spot(each.key) for each in holder.fields.values() if each.key)
    end = min([end, *(spot for spot in later if spot > _spot(found))])
    for number, node in enumerate(found.value, 1):
        entry = _Entry(node, number, keys[0][1], found.value, end, outer)
        yield entry
        yield from _entries(node, keys[1:], end, entry)


def _skipped(entry: _Entry, problems: list[Problem], tree: Tree) -> Skipped:
    node, typed = entry.node, _as_typed(entry.node)
    fields = typed if isinstance(typed, dict) else {entry.title_key: typed}
    row, holder = node.row or entry.number, _title(entry.outer) if entry.outer else ""
    return Skipped(row, _title(entry), tree.place(node), fields, (*problems,), holder)


def _title(entry: _Entry) -> str:
    named = entry.node.fields.get(entry.title_key)
    return named.value if named and isinstance(named.value, str) else ""


def _as_typed(node: Node) -> Any:
    if isinstance(node.value, list):
        return [_as_typed(each) for each in node.value]
    if isinstance(node.value, dict):
        return {key: _as_typed(each) for key, each in node.value.items()}
    return node.value or ""


def _in_order(skipped: dict[int, Skipped]) -> tuple[Skipped, ...]:
    def place(each: Skipped) -> tuple[str, int]:
        return each.location.file or "", each.location.line or 0

    return tuple(sorted(skipped.values(), key=place))
