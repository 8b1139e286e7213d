"""Why data fails its schema, in the game's words. Keyed on the keyword, never on its English."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any

from neonpress.core.text import nearest, quoted
from neonpress.reading.checking.complaints import instead, missing, subject_of, wrong
from neonpress.reading.checking.schemas import Schema, bundle, referred, validator
from neonpress.reading.checking.shapes import shape_of
from neonpress.reading.tree import MOST_FAULTS, Step, Steps, too_many_faults

_SMALL = 10_000
_MOST_READINGS = 10


@dataclass(frozen=True, slots=True)
class Fault:
    path: Steps
    message: str
    # The fault is in the field's name, not its value.
    in_key: bool = False
    # Text was wanted, and YAML may have taken it for a list or for fields.
    wants_text: bool = False
    # The field that a misspelt one was meant to be.
    meant: str | None = None
    # The field is not there.
    lacking: bool = False


def explain(data: Any, reference: str, most: int = MOST_FAULTS) -> list[Fault]:
    """Every fault of the data, up to a number that nobody would read past."""
    if validator(reference).is_valid(data):
        return []
    examined, cut = data, False
    if len(repr(data)) > _SMALL:
        from neonpress.reading.checking.clipping import Clipper

        # A fault is counted once for each level above it, hence the room to spare.
        clipper = Clipper(5 * most)
        examined, cut = clipper.clipped(data, shape_of(reference)), clipper.spent
    # Messages speak of the whole data, so that a list's length is its real one.
    errors = validator(reference).iter_errors(examined)
    every = (fault for error in errors for fault in _faults(error, data, reference))
    found = list(islice(every, 2 * most + 1))
    # A misspelt field is reported as that, and not also as missing.
    meant = {(*fault.path[:-1], fault.meant) for fault in found if fault.meant}
    found = [fault for fault in found if not (fault.lacking and fault.path in meant)]
    faults, more = found[:most], []
    if found[most:] or cut:
        more.append(Fault(found[most].path if found[most:] else (), too_many_faults(len(faults))))
    # One reason for each value: what is not text is not also an unknown choice.
    first: dict[tuple[Steps, bool], Fault] = {}
    for fault in faults:
        first.setdefault((fault.path, fault.in_key), fault)
    return [*first.values(), *more]


def _faults(error: Any, data: Any, reference: str) -> Iterator[Fault]:
    path: Steps = ()
    value, shape, optional = data, shape_of(reference), False
    for step in _path_of(error, data):
        optional = step in shape.fields and step not in shape.required
        path, value, shape = (*path, step), value[step], shape.inside(step)
    keyword, details = error.kind.name, error.kind.as_dict()
    schema = _failed_schema(bundle(reference), error.evaluation_path)
    if keyword == "additionalProperties":
        known = schema.get("properties", {})
        for key in details["unexpected"]:
            meant = nearest(key, known)
            fix = f"Did you mean {quoted(meant)}?" if meant else instead(value[key], known, shape)
            message = f"There is no field {quoted(key)} here. {fix}"
            yield Fault((*path, key), message, in_key=True, meant=meant)
    elif keyword == "required":
        key = details["property"]
        yield Fault((*path, key), missing(key, path, shape), lacking=True)
    elif keyword == "propertyNames":
        key = details["error"].instance
        message = wrong(details["error"].kind.name, schema, "A name here", key, shape)
        yield Fault((*path, key), message, in_key=True)
    elif value is None and optional:
        yield Fault(path, f"{subject_of(path)} is null. Give it a value, or leave it out.")
    else:
        message = wrong(keyword, schema, subject_of(path), value, shape)
        nested = isinstance(value, dict | list) and keyword == "type"
        yield Fault(path, message, wants_text=nested and "string" in shape.types)


def _path_of(error: Any, data: Any) -> Steps:
    found = list(islice(_paths(data, error.instance_path), _MOST_READINGS))
    if len(found) > 1:
        found = [each for each in found if each[1] == error.instance] or found
    return found[0][0]


def _paths(value: Any, reported: list[str | int]) -> Iterator[tuple[Steps, Any]]:
    """What a path may mean: the validator reports the field "007" as 7, and leaves "" out."""
    if not reported:
        yield (), value
    for step, rest in _steps(value, reported):
        yield from (((step, *path), end) for path, end in _paths(value[step], rest))


def _steps(value: Any, reported: list[str | int]) -> Iterator[tuple[Step, list[str | int]]]:
    first, rest = next(iter(reported), None), reported[1:]
    if isinstance(value, list) and isinstance(first, int) and first < len(value):
        yield first, rest
    elif isinstance(value, dict):
        if first is not None and str(first) in value:
            yield str(first), rest
        elif isinstance(first, int):
            digits = str(first).lstrip("0")
            yield from ((key, rest) for key in value if key and key.lstrip("+0") == digits)
        if "" in value:
            yield "", reported


def _failed_schema(root: Schema, evaluation_path: list[str | int]) -> Schema:
    part: Any = root
    for step in evaluation_path[:-1]:
        part = referred(root, part[step]) if step == "$ref" else part[step]
    return part if isinstance(part, dict) else {}
