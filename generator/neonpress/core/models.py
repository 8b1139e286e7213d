"""Models as plain data, and back. A model is a dataclass of the rules, or a reply's TypedDict.

`Annotated` says the rest of a field. A text describes it, and a second text each of its entries.
A dict holds other keywords of its schema. `Key` and `ALWAYS` are for a dataclass, whose fields are
otherwise written under their own names, and left out at their defaults.
"""

from collections.abc import Callable, Mapping
from dataclasses import MISSING, fields, is_dataclass
from functools import cache, reduce, singledispatch
from operator import or_
from types import NoneType
from typing import Annotated, Any, NamedTuple, TypeVar, cast, get_args, get_origin, get_type_hints

from neonpress.core.data import Data

_Model = TypeVar("_Model")

ALWAYS = object()
# The reader of each model that is written as one text.
PARSERS: dict[type, Callable[[str], object]] = {}


class Key:
    """A field's name in data, if it has one. With several, each type of its union has its own."""

    def __init__(self, *names: str) -> None:
        self.names = names


class Slot(NamedTuple):
    """One key of a dataclass's data. `hint` is without None, which is never written.

    The key is left out if the field is `omitted`, or is not of the type `only`.
    """

    key: str
    name: str
    hint: Any
    notes: list[Any]
    omitted: object
    only: type = object


@cache
def slots(model: type) -> list[Slot]:
    hints, found = get_type_hints(model, include_extras=True), []
    for field in fields(model):
        hint = hints[field.name]
        hint, *notes = get_args(hint) if get_origin(hint) is Annotated else [hint]
        default = field.default if field.default_factory is MISSING else field.default_factory()
        if NoneType in get_args(hint):
            hint, default = reduce(or_, (t for t in get_args(hint) if t is not NoneType)), None
        omitted = MISSING if ALWAYS in notes else default
        keys = next((note.names for note in notes if isinstance(note, Key)), (field.name,))
        if len(keys) == 1:
            found.append(Slot(keys[0], field.name, hint, notes, omitted))
        elif keys:
            each = zip(keys, get_args(hint), strict=True)
            found += (Slot(key, field.name, only, notes, None, only) for key, only in each)
    return found


@singledispatch
def as_data(value: object) -> Any:
    """Anything that a reply holds, as JSON's own types. A type with an odd form registers it."""
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, list | tuple):
        return list(map(as_data, value))
    if isinstance(value, Mapping):
        return {key: as_data(each) for key, each in value.items()}
    return fields_data(value)


def fields_data(value: Any, /, **given: object) -> Data:
    """A dataclass, led by its class's `type` if it has one. Fields in `given` are data already."""
    tag = getattr(type(value), "type", None)
    data: Data = {"type": tag} if isinstance(tag, str) else {}
    for key, name, _, _, omitted, only in slots(value.__class__):
        own = given[name] if name in given else getattr(value, name)
        if own is None or not isinstance(own, only):
            continue
        if name in given:
            data[key] = own
        elif omitted is MISSING or own != omitted:
            # Most fields are text, and asking each for its writer would double the work.
            data[key] = own if type(own) is str else as_data(own)
    return data


def as_typed(model: type[_Model], data: Data, /, **given: object) -> _Model:
    """A dataclass, from data that has passed its schema. Fields in `given` are typed already."""
    for key, name, hint, _, _, _ in slots(cast(type, model)):
        if key in data and name not in given:
            given[name] = data[key] if hint is str else _typed(hint, data[key])
    return model(**given)


def _typed(hint: Any, data: Any) -> Any:
    if isinstance(data, list):
        return tuple(_typed(get_args(hint)[0], each) for each in data)
    if not isinstance(data, dict):
        return PARSERS[hint](data) if isinstance(hint, type) and hint in PARSERS else data
    if get_origin(hint) is Mapping:
        return {key: _typed(get_args(hint)[1], each) for key, each in data.items()}
    if not is_dataclass(hint):
        hint = next(each for each in get_args(hint) if each.type == data["type"])
    return as_typed(hint, data)
