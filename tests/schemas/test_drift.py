"""What a user may send has a hand-written schema, which must agree with its dataclass."""

from collections.abc import Mapping
from dataclasses import MISSING, dataclass, is_dataclass
from types import UnionType
from typing import Literal, get_args, get_origin

import pytest

from neonpress.core.models import slots
from neonpress.core.pictures import Picture
from neonpress.core.problems import Suggestion
from neonpress.edgerunner.rules.character import Character, Consequence
from neonpress.edgerunner.rules.play.hits import Pending
from neonpress.edgerunner.rules.upgrade import Clause, Upgrade
from neonpress.reading.checking.shapes import Shape, shape_of
from neonpress.verge.rules.actions import ACTIONS, Action
from neonpress.verge.rules.evenings import LABELS, Evening
from neonpress.verge.rules.game import Game
from neonpress.verge.rules.marks import Marks
from neonpress.verge.rules.network import Position
from neonpress.verge.rules.pending import Hand
from neonpress.verge.rules.play.draft import Field
from tests.schemas.replies import JSON_TYPES

# Types that have a form of their own, and the keys in which a few others differ from their fields.
WRITTEN_AS = {Marks: str, Picture: str, Clause: str}
ONLY_IN_DATA = {
    Game: {"format"},
    Evening: set(LABELS),
    Hand: {"dice", "frequency"},
    Upgrade: {"stress"},
    Field: {"minLength", "maxLength", "minItems", "maxItems"},
}
UNCHECKED = {Hand: {"roll"}, Field: {"enum", "items", "fields"}}
FILLED_IN = {Consequence: {"aspect", "waits"}}


def drift(hint, shape, path):
    origin, args = get_origin(hint), get_args(hint)
    if hint in WRITTEN_AS:
        yield from drift(WRITTEN_AS[hint], shape, path)
    elif hint is Action or (origin is UnionType and all(map(is_dataclass, args))):
        yield from drift_of_kinds({each.type: each for each in args} or ACTIONS, shape, path)
    elif is_dataclass(hint):
        yield from drift_of_fields(hint, shape, path)
    elif origin is Literal:
        if set(args) != set(shape.choices):
            yield f"{path}: the choices differ"
    elif origin is tuple:
        yield from drift(args[0], shape.inside(0), path)
    elif origin is Mapping:
        yield from drift(args[1], shape.inside("any key"), path)
    elif not {JSON_TYPES[each] for each in args or [hint]} <= shape.types:
        yield f"{path}: the types differ"


def drift_of_kinds(kinds, shape, path):
    tagged = {p["if"]["properties"]["type"]["const"]: p["then"] for p in shape.note("allOf")}
    listed = Shape(shape.root, [shape.note("properties")["type"]]).choices
    if not set(kinds) == set(tagged) == set(listed):
        yield f"{path}: the kinds differ"
    for tag in kinds.keys() & tagged.keys():
        yield from drift_of_fields(kinds[tag], Shape(shape.root, [tagged[tag]]), f"{path}.{tag}")


def drift_of_fields(model, shape, path):
    own, unchecked = {slot.key: slot for slot in slots(model)}, UNCHECKED.get(model, set())
    stated = {key for key in shape.fields if not shape.inside(key).computed}
    tag = {"type"} if isinstance(getattr(model, "type", None), str) else set()
    for key in (stated ^ (own.keys() | tag | ONLY_IN_DATA.get(model, set()))) - unchecked:
        yield f"{path}.{key}: only in the {'schema' if key in stated else 'dataclass'}"
    for key in (own.keys() & stated) - unchecked:
        field = model.__dataclass_fields__[own[key].name]
        needed = own[key].omitted is field.default is field.default_factory is MISSING
        if key in shape.required and own[key].omitted is not MISSING:
            yield f"{path}.{key}: needed by the schema, but not always written"
        if needed and key not in shape.required | FILLED_IN.get(model, set()):
            yield f"{path}.{key}: needed by the dataclass alone"
        yield from drift(own[key].hint, shape.inside(key), f"{path}.{key}")


@pytest.mark.parametrize(
    ("model", "reference"),
    [
        (Game, "network.json"),
        (Action, "verge-requests.json#/$defs/move"),
        (Field, "common.json#/$defs/field"),
        (Character, "characters.json#/$defs/character"),
        (Pending, "edgerunner-requests.json#/$defs/pending"),
        (tuple[Suggestion, ...], "upgrades.json#/$defs/suggestions"),
    ],
)
def test_a_dataclass_and_its_schema_agree(model, reference):
    assert list(drift(model, shape_of(reference), reference)) == []


def test_drift_is_found():
    @dataclass
    class Drifted:
        name: int
        rumour: str
        position: Position
        kind: Literal["person"] | None = None

    found = set(drift(Drifted, shape_of("network.json#/$defs/node"), "node"))
    assert found > {
        "node.name: the types differ",
        "node.rumour: only in the dataclass",
        "node.note: only in the schema",
        "node.position: needed by the dataclass alone",
        "node.kind: the choices differ",
    }
