"""Goals and actions, from plain data that has passed its schema."""

from dataclasses import fields
from typing import Any

from neonpress.core.problems import InputError, Problem
from neonpress.reading.document import Document
from neonpress.verge.rules.actions import ACTIONS, Action, Rename
from neonpress.verge.rules.dice import faces_of
from neonpress.verge.rules.goals import (
    Control,
    CreateEdge,
    CreateNode,
    Destroy,
    Effect,
    Goal,
    Helper,
    Strengthen,
    Weaken,
)
from neonpress.verge.rules.marks import parse_marks
from neonpress.verge.rules.network import Reference, Sentence


def read_goal(entry: Document) -> Goal:
    data, helper = entry.data, None
    if given := data.get("helper"):
        helper = Helper(**given | {"edge": _sentence(given["edge"]) if "edge" in given else None})
    effects = map(_effect, entry.parts("effects"))
    return Goal(tuple(effects), helper, data.get("through"))


def read_actions(request: Document, needed: bool) -> list[Action]:
    """A request's one `action`, or its `actions`."""
    given = [key for key in ("action", "actions") if key in request.data]
    if len(given) > 1 or (needed and not given):
        raise InputError(Problem('Give one "action", or a list of "actions".', request.at()))
    entries = [request.part("action")] if "action" in given else request.parts("actions")
    return list(map(read_action, entries))


def read_action(entry: Document) -> Action:
    """An action's fields have the same names in data, but a `target` is a `node` or an `edge`."""
    values = dict(entry.data)
    kind = ACTIONS[values.pop("type")]
    targeted = kind is not Rename or "node" in values or "edge" in values
    if targeted and any(field.name == "target" for field in fields(kind)):
        values = {key: value for key, value in values.items() if key not in ("node", "edge")}
        values["target"] = read_target(entry)
    if "edge" in values:
        values["edge"] = _sentence(values["edge"])
    if "goal" in values:
        values["goal"] = read_goal(entry.part("goal"))
    if "marks" in values:
        values["marks"] = parse_marks(values["marks"])
    if "dice" in values:
        values["dice"] = faces_of(values["dice"])
    if "shares" in values:
        values["shares"] = tuple(values["shares"])
    return kind(**values)


def _sentence(data: dict[str, Any]) -> Sentence:
    return Sentence(data["from"], data["verb"], data["to"])


def read_target(entry: Document) -> Reference:
    data = entry.data
    if ("node" in data) == ("edge" in data):
        raise InputError(Problem('Name one target: a "node" or an "edge".', entry.at()))
    return str(data["node"]) if "node" in data else _sentence(data["edge"])


def _effect(entry: Document) -> Effect:
    data = entry.data
    match data["type"]:
        case "control":
            return Control(data["node"])
        case "strengthen":
            return Strengthen(read_target(entry))
        case "weaken":
            return Weaken(read_target(entry))
        case "create-node":
            return CreateNode(data["node"], _sentence(data["edge"]), data.get("kind"))
        case "create-edge":
            return CreateEdge(_sentence(data["edge"]))
    return Destroy(data["node"], data.get("consent", False))
