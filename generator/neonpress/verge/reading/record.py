"""The record of evenings, as a file's full form holds it."""

from collections.abc import Iterator

from neonpress.core.data import Data
from neonpress.core.models import as_typed
from neonpress.core.problems import InputError, Problem
from neonpress.core.text import listed, quoted
from neonpress.reading.document import Document
from neonpress.reading.requests import MOST_PROBLEMS
from neonpress.reading.tree import too_many_faults
from neonpress.verge.rules.evenings import LABELS, MOST_STORY, Change, Evening, Story
from neonpress.verge.rules.marks import parse_marks

# What each type of change needs, with a bar between fields of which one will do.
_NEEDS = {
    "new-node": "node",
    "new-edge": "edge",
    "marks": "node|edge marks was",
    "control": "node",
    "destroy": "node|edge",
    "rename": "node was",
    "tokens": "player tokens",
    "character": "player node|was",
}


def read_evenings(document: Document, problems: list[Problem]) -> tuple[Evening, ...]:
    """The record is not applied, and may name what is long gone."""
    return tuple(_evening(entry, problems) for entry in document.parts("evenings"))


def _evening(entry: Document, problems: list[Problem]) -> Evening:
    changes = (_change(entry, n, problems) for n in range(len(entry.data.get("changes", ()))))
    story = tuple(_story(entry.data))
    if len(story) > MOST_STORY:
        problems.append(Problem(f"An evening's story has at most {MOST_STORY} lines.", entry.at()))
    return as_typed(Evening, entry.data, changes=tuple(changes), story=story)


def _story(evening: Data) -> Iterator[Story]:
    """By hand, each label is a key with a line or a list of them. The full form has `story`."""
    yield from (as_typed(Story, line) for line in evening.get("story", ()))
    for label in LABELS:
        lines = evening.get(label, ())
        for line in [lines] if isinstance(lines, str) else lines:
            if line.strip():
                yield Story(label, line.strip())


def _change(evening: Document, index: int, problems: list[Problem]) -> Change:
    data = evening.data["changes"][index]
    for need in _NEEDS.get(data["type"], "player").split():
        if data.keys().isdisjoint(need.split("|")):
            place = evening.at("changes", index)
            if len(problems) >= MOST_PROBLEMS:
                raise InputError([*problems, Problem(too_many_faults(len(problems)), place)])
            keys = listed([quoted(key) for key in need.split("|")], "or")
            problems.append(Problem(f"A {quoted(data['type'])} change needs {keys}.", place))
    return change_of(data)


def change_of(data: Data) -> Change:
    marks = parse_marks(data["marks"]).text if "marks" in data else None
    return as_typed(Change, data, marks=marks)
