"""Writes schemas/*-replies.json from the routes' models: python -m tests.schemas.replies"""

import json
from collections.abc import Mapping, Sequence
from dataclasses import MISSING, is_dataclass
from functools import reduce
from operator import and_
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    Required,
    TypeVar,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from neonpress.core.data import SCHEMAS
from neonpress.core.models import as_data, slots
from neonpress.core.numbers import Chance
from neonpress.edgerunner.rules.play.hits import Hit
from neonpress.edgerunner.services import lists, moves
from neonpress.press.recording import Stroke
from neonpress.publishing.shown import Shown, ShownFigure, ShownTable
from neonpress.reading.checking.schemas import schema_file
from neonpress.services.books import ListedChapter
from neonpress.services.checking import Fault
from neonpress.tables import models as tables
from neonpress.verge.rules.actions import Action
from neonpress.verge.rules.goals import Goal
from neonpress.verge.rules.network import Sentence
from neonpress.verge.rules.play.draft import Event, Next
from neonpress.verge.services.dice import SideRoll
from neonpress.verge.services.replies import Pool
from neonpress_api.models import Failure
from neonpress_api.routes import ROUTES

# Each file's title, and its parts that have a name. Generated clients call their classes by these.
FILES = {
    "verge-replies.json": (
        "Verge replies",
        {"chance": Chance, "side": SideRoll, "pool": Pool, "next": Next, "event": Event},
    ),
    "edgerunner-replies.json": (
        "Edgerunner replies",
        {"parameter": lists.Blank, "way": moves.Way, "next": moves.Next},
    ),
    "rule-replies.json": (
        "Rule look-up replies",
        {"table": ShownTable, "figure": ShownFigure, "chapter": ListedChapter, "part": Shown},
    ),
    "api-replies.json": ("API replies", {"fault": Fault, "problem": Failure, "stroke": Stroke}),
    "table-replies.json": ("Table replies", {"event": tables.Event, "seat": tables.Seat}),
}
# What a user may send too has a hand-written schema.
_SENT_TOO = {
    Sentence: "network.json#/$defs/sentence",
    Goal: "network.json#/$defs/goal",
    Action: "verge-requests.json#/$defs/move",
    Hit: "edgerunner-requests.json#/$defs/one-hit",
    Chance: "upgrades.json#/$defs/chance",
}
_KEYWORDS = {Shown: {"minProperties": 1, "maxProperties": 1}}
_COMMON = schema_file("common.json")["$defs"]
JSON_TYPES = {str: "string", int: "integer", float: "number", bool: "boolean", NoneType: "null"}


def text_of(file):
    title, parts = FILES[file]
    prefix = f"{file}#/$defs/"
    routes = {r.reply.removeprefix(prefix): r for r in ROUTES if str(r.reply).startswith(prefix)}
    models = parts | {name: route.model for name, route in routes.items()}
    names = {model: f"#/$defs/{name}" for name, model in models.items() if is_model(model)}
    definitions = {name: _defined(model, _SENT_TOO | names) for name, model in models.items()}
    for name, route in routes.items():
        schema = definitions[name]
        about = f"The reply of {route.method} {route.path}. {schema.get('description', '')}"
        definitions[name] = _noted(schema, [about.strip()])
        if route.segment and route.segment.name in schema["properties"]:
            schema["properties"][route.segment.name]["examples"] = [route.segment.example]
    whole = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "$id": file,
        "title": title,
        "description": "Generated from the typed models by: python -m tests.schemas.replies",
        "$defs": definitions,
    }
    return json.dumps(whole, indent=2, ensure_ascii=False) + "\n"


def is_model(hint):
    return is_typeddict(hint) or is_dataclass(hint)


def _schema(hint, known):
    """`known` has the reference of each model that is not set out in place, and what a generic
    model's type variable stands for."""
    if isinstance(hint, TypeVar):
        return _schema(known[hint], known)
    if isinstance(hint, type) and hint in known:
        return {"$ref": known[hint]}
    if isinstance(hint, type) and hint in as_data.registry:
        return _schema(as_data.registry[hint].__annotations__["return"], known)
    return _defined(hint, known)


def _defined(hint, known):
    origin, args = get_origin(hint), get_args(hint)
    if origin in (Required, NotRequired):
        return _schema(args[0], known)
    if origin is Annotated:
        return _noted(_schema(args[0], known), args[1:])
    if origin is Literal:
        return _choice(list(args))
    if origin in (Union, UnionType):
        if all(map(is_typeddict, args)):
            return _object(args, known)
        return {"type": [JSON_TYPES[each] for each in args]}
    if origin in (list, tuple, Sequence):
        return {"type": "array", "items": _schema(args[0], known)}
    if origin in (dict, Mapping):
        values = {} if args[1] is Any else {"additionalProperties": _schema(args[1], known)}
        return {"type": "object", **values}
    if is_typeddict(origin):
        return _object([origin], known | dict(zip(origin.__parameters__, args, strict=True)))
    return _object([hint], known) if is_model(hint) else {"type": JSON_TYPES[hint]}


def _choice(values):
    for name, schema in _COMMON.items():
        if schema.get("enum") == values:
            return {"$ref": f"common.json#/$defs/{name}"}
    return {"type": "string", **({"enum": values} if values[1:] else {"const": values[0]})}


def _object(models, known):
    """One of several models has the fields of any, and needs those that they all need."""
    fields = {key: hint for model in models for key, hint in _hints(model).items()}
    needed = reduce(and_, map(_needed, models))
    about = " ".join((models[0].__doc__ or "").split("\n\n")[0].split())
    # A dataclass with no docstring is given its signature.
    described = about and not about.startswith(f"{models[0].__name__}(")
    return {
        **({"description": about} if described else {}),
        "type": "object",
        **({"required": [key for key in fields if key in needed]} if needed else {}),
        "additionalProperties": False,
        **_KEYWORDS.get(models[0], {}),
        "properties": {key: _schema(hint, known) for key, hint in fields.items()},
    }


def _hints(model):
    if is_typeddict(model):
        return get_type_hints(model, include_extras=True)
    return {s.key: Annotated[s.hint, *s.notes] if s.notes else s.hint for s in slots(model)}


def _needed(model):
    if is_typeddict(model):
        return model.__required_keys__
    return {slot.key for slot in slots(model) if slot.omitted is MISSING}


def _noted(schema, notes):
    for keywords in (note for note in notes if isinstance(note, dict)):
        schema = keywords if keywords.keys() & {"$ref", "anyOf"} else schema | keywords
    own, each, *_ = *(note for note in notes if isinstance(note, str)), None, None
    if each:
        inside = "items" if "items" in schema else "additionalProperties"
        schema = schema | {inside: _noted(schema[inside], [each])}
    return {"description": own, **schema} | {"description": own} if own else schema


if __name__ == "__main__":
    for file in FILES:
        (SCHEMAS / file).write_text(text_of(file), encoding="utf-8", newline="\n")
