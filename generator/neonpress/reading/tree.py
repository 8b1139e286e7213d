"""What every reader makes of a file: values still as typed, each with its line and column."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from neonpress.core.limits import LOCAL, Limits
from neonpress.core.problems import InputError, Location, Problem, Severity

Step = str | int
Steps = tuple[Step, ...]

MOST_FAULTS = 1000
# No list is longer than the largest deck, so reading can stop there, whatever the file's size.
MOST_ENTRIES = LOCAL.cards


@dataclass(slots=True, eq=False)
class Node:
    """A scalar is the text as typed, or None if nothing was; `bare` if it had no quotes."""

    value: "str | list[Node] | dict[str, Node] | None"
    line: int | None = None
    column: int | None = None
    bare: bool = True
    key: "Node | None" = None
    # In a spreadsheet: the file with the sheet's name, if it has several; the row and its name.
    file: str | None = None
    row: int | None = None
    title: str | None = None

    def place(self, file: str) -> Location:
        return Location(self.file or file, self.line, self.column, None, self.row, self.title)

    @property
    def fields(self) -> "dict[str, Node]":
        return self.value if isinstance(self.value, dict) else {}

    def find(self, path: Iterable[Step]) -> "Node":
        """The node at the path, or the nearest one above it."""
        node = self
        for step in path:
            inside: Any = node.value
            if step not in (range(len(inside)) if isinstance(inside, list) else node.fields):
                break
            node = inside[step]
        return node


@dataclass(slots=True)
class Tree:
    """A file as read, with what was wrong in it that did not stop the reading."""

    name: str
    root: Node = field(default_factory=lambda: Node(None, 1, 1))
    problems: list[Problem] = field(default_factory=list)
    # Only YAML has its lines kept, to show one of them with the quotes that it needs.
    lines: list[str] = field(default_factory=list)
    errors: int = 0

    def place(self, node: Node) -> Location:
        return node.place(self.name)

    def say(self, node: Node, message: str, severity: Severity = "error") -> None:
        """Note a problem and read on, unless there are more errors than anyone would read."""
        self.errors += severity == "error"
        if self.errors > MOST_FAULTS:
            raise self.fault(node, too_many_faults(MOST_FAULTS))
        self.problems.append(Problem(message, self.place(node), severity))

    def fault(self, node: Node, message: str) -> InputError:
        """An error that ends the reading, with the problems before it."""
        return InputError([*self.problems, Problem(message, self.place(node))])


def leaves(data: Any, path: Steps = ()) -> Iterator[tuple[Steps, Any]]:
    """Each value of plain data that holds no others, in reading order, with its path."""
    if isinstance(data, dict | list):
        for step, item in data.items() if isinstance(data, dict) else enumerate(data):
            yield from leaves(item, (*path, step))
    else:
        yield path, data


def most_entries(key: str, limits: Limits) -> tuple[int, str]:
    """How long the list of this name may be, and of what."""
    return {
        "upgrades": (limits.cards, "cards in a job"),
        "cards": (limits.cards, "cards in a job"),
        "players": (limits.seats, "seats"),
        "nodes": (limits.nodes, "nodes"),
        "edges": (limits.edges, "edges"),
    }.get(key, (MOST_ENTRIES, "entries in one list"))


def too_many_values(limits: Limits) -> str:
    return f"This file holds more than the limit of {limits.values:,} values. Split it up."


def too_many_faults(told: int) -> str:
    return f"There are more than {told:,} problems. Mend these and check again."


def too_deep(limits: Limits) -> str:
    return f"This is nested deeper than the limit of {limits.nesting} levels."
