"""Goals and actions, from plain data that has passed its schema."""

from dataclasses import fields

from neonpress.core.models import as_typed
from neonpress.core.problems import InputError, Problem
from neonpress.press.sheets.poster_sizes import parse_size
from neonpress.reading.document import Document
from neonpress.verge.rules.actions import ACTIONS, Action, Rename
from neonpress.verge.rules.dice import faces_of
from neonpress.verge.rules.goals import Goal, Strengthen, Weaken
from neonpress.verge.rules.network import Reference, Sentence


def read_goal(entry: Document) -> Goal:
    for effect in entry.parts("effects"):
        if effect.data["type"] in (Strengthen.type, Weaken.type):
            read_target(effect)
    return as_typed(Goal, entry.data)


def read_actions(request: Document, needed: bool) -> list[Action]:
    """A request's one `action`, or its `actions`."""
    given = [key for key in ("action", "actions") if key in request.data]
    if len(given) > 1 or (needed and not given):
        raise InputError(Problem('Give one "action", or a list of "actions".', request.at()))
    entries = [request.part("action")] if "action" in given else request.parts("actions")
    return list(map(read_action, entries))


def read_action(entry: Document) -> Action:
    data, kind = entry.data, ACTIONS[entry.data["type"]]
    given: dict[str, object] = {}
    targeted = kind is not Rename or "node" in data or "edge" in data
    if targeted and any(field.name == "target" for field in fields(kind)):
        given["target"] = read_target(entry)
    if "goal" in data:
        given["goal"] = read_goal(entry.part("goal"))
    if "dice" in data:
        given["dice"] = faces_of(data["dice"])
    if "size" in data:
        parse_size(data["size"], entry.at("size"))
    return as_typed(kind, data, **given)


def read_target(entry: Document) -> Reference:
    data = entry.data
    if ("node" in data) == ("edge" in data):
        raise InputError(Problem('Name one target: a "node" or an "edge".', entry.at()))
    return str(data["node"]) if "node" in data else as_typed(Sentence, data["edge"])
