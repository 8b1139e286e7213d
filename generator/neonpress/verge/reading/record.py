"""The record of evenings, as a file's full form holds it."""

from neonpress.core.data import Data
from neonpress.core.problems import InputError, Problem
from neonpress.core.text import listed, quoted
from neonpress.reading.document import Document
from neonpress.reading.requests import MOST_PROBLEMS
from neonpress.reading.tree import too_many_faults
from neonpress.verge.rules.evenings import Change, Evening, Story
from neonpress.verge.rules.marks import parse_marks
from neonpress.verge.rules.network import Sentence

# What each type of change needs, with a bar between fields of which one will do.
_NEEDS = {
    "new-node": "node",
    "new-edge": "edge",
    "marks": "node|edge marks was",
    "control": "node",
    "destroy": "node|edge",
    "rename": "node was",
    "tokens": "player tokens",
    "character": "player node",
}


def read_evenings(document: Document, problems: list[Problem]) -> tuple[Evening, ...]:
    """The record is not applied, and may name what is long gone."""
    return tuple(
        Evening(
            entry.data["title"],
            tuple(_change(entry, n, problems) for n in range(len(entry.data.get("changes", ())))),
            tuple(Story(**each) for each in entry.data.get("story", ())),
        )
        for entry in document.parts("evenings")
    )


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


def change_of(fields: Data) -> Change:
    data = dict(fields)
    if edge := data.get("edge"):
        data["edge"] = Sentence(edge["from"], edge["verb"], edge["to"])
    if "marks" in data:
        data["marks"] = parse_marks(data["marks"]).text
    return Change(**data)
