"""A file or a request as plain data that has passed its schema, and where each part came from."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from neonpress.core.limits import HTTP, LOCAL, Limits
from neonpress.core.problems import InputError, Location, Problem
from neonpress.reading.checking.explaining import Fault, explain
from neonpress.reading.checking.salvage import salvage
from neonpress.reading.checking.shapes import shape_of, typed
from neonpress.reading.formats.decoding import decode, read_bytes
from neonpress.reading.formats.yaml_quoting import with_quotes
from neonpress.reading.formats.yaml_reader import read_yaml
from neonpress.reading.requests import MOST_PROBLEMS, decode_json, plain, pointer_to
from neonpress.reading.tree import MOST_FAULTS, Node, Step, Steps, Tree, leaves


@dataclass(frozen=True, slots=True)
class Document:
    name: str
    data: Any
    kind: str | None = None
    warnings: tuple[Problem, ...] = ()
    # A file's parts are found in its tree; a request has none, and they are named by pointer.
    node: Node | None = field(default=None, repr=False, compare=False)
    path: Steps = ()
    # False once faulty parts have been taken out, so that what it lacks may be among those.
    whole: bool = True

    def at(self, *path: Step) -> Location:
        """Where the part is; in a file, a part that is not there is placed at its parent."""
        if self.node is None:
            return pointer_to(self.path + path)
        return self.node.find(path).place(self.name)

    def part(self, *path: Step) -> "Document":
        """A subtree that still knows its place."""
        data = self.data
        for step in path:
            data = data[step]
        node = self.node and self.node.find(path)
        return Document(self.name, data, self.kind, (), node, self.path + path)

    def parts(self, key: str) -> list["Document"]:
        """Each entry of the list under `key`; none if the key is left out."""
        return [self.part(key, index) for index in range(len(self.data.get(key, ())))]

    def texts(self) -> Iterator[tuple[str, Location]]:
        """Every text in reading order: values, and keys such as a skill's that are not ASCII."""
        for path, value in leaves(self.data):
            if path and isinstance(path[-1], str) and not path[-1].isascii():
                yield path[-1], self.at(*path)
            if isinstance(value, str):
                yield value, self.at(*path)


class FaultyDocument(InputError):
    """A file with faults. `rest` is what remains without them, for finding its other problems."""

    rest: Document | None = None
    gaps: frozenset[Location] = frozenset()

    def besides(self, problems: Iterable[Problem]) -> tuple[Problem, ...]:
        """Those problems of `rest` that do not just follow from a fault already reported."""
        known = self.gaps | {problem.location for problem in self.problems}
        # Advice is on the whole, such as a network's islands, and part of the whole is missing.
        return tuple(p for p in problems if p.location not in known and p.severity != "advice")


def read_document(path: Path, schema: str) -> Document:
    """One of our own files, checked against the schema of that name."""
    text = decode(read_bytes(path, LOCAL), str(path), "utf-8")
    return check_tree(read_yaml(text, str(path), LOCAL), schema)


def check_tree(tree: Tree, kind: str, whole: bool = True) -> Document:
    schema = f"{kind}.json"
    data = typed(tree.root, shape_of(schema), tree)
    faults = explain(data, schema)
    # A value that could not be read is not also reported as the wrong kind of value.
    unread = {problem.location for problem in tree.problems if problem.severity == "error"}
    located = (_located(fault, tree) for fault in faults)
    problems = in_order([*tree.problems, *(p for p in located if p.location not in unread)])
    if all(problem.severity != "error" for problem in problems):
        return Document(tree.name, data, kind, problems, tree.root, whole=whole)
    error = FaultyDocument(problems)
    if rest := salvage(tree.root, faults, schema):
        data, root, gaps = rest
        error.rest = Document(tree.name, data, kind, (), root, whole=False)
        error.gaps = frozenset(map(tree.place, gaps))
    raise error


def _located(fault: Fault, tree: Tree) -> Problem:
    node = tree.root.find(fault.path)
    if fault.in_key:
        node = node.key or node
    if fault.wants_text and tree.lines and node.line and node.column:
        line = tree.lines[node.line - 1]
        on_one_line = node.key.line == node.line if node.key else line.lstrip().startswith("-")
        if on_one_line and isinstance(node.value, dict | list) and len(node.value) <= 1:
            fix = with_quotes(line, node.column)
            return Problem(f"YAML does not read this as text. Write: {fix}", tree.place(node))
    return Problem(fault.message, tree.place(node))


def from_data(data: Any, schema: str, limits: Limits = LOCAL, most: int = MOST_FAULTS) -> Document:
    """Check plain data against `upgrades.json` or `api-requests.json#/$defs/rules`."""
    data = plain(data, shape_of(schema), limits)
    if faults := explain(data, schema, most):
        raise InputError(Problem(fault.message, pointer_to(fault.path)) for fault in faults)
    return Document("", data, None if "#" in schema else schema.removesuffix(".json"))


def parse_json(body: bytes, schema: str, limits: Limits = HTTP) -> Document:
    """Check a request's JSON bytes. Whatever they are, only InputError is raised."""
    return from_data(decode_json(body, limits), schema, limits, MOST_PROBLEMS)


def in_order(problems: Iterable[Problem]) -> tuple[Problem, ...]:
    """Each problem once: file by file as they first come, then by line."""
    distinct = dict.fromkeys(problems)
    files = {file: n for n, file in enumerate(dict.fromkeys(p.location.file for p in distinct))}

    def position(problem: Problem) -> tuple[int, int, int]:
        place = problem.location
        return files[place.file], place.line or 0, place.column or 0

    return tuple(sorted(distinct, key=position))
