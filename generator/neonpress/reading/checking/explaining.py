"""Why data fails its schema, in the game's words. Keyed on the keyword, never on its English."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any

from neonpress.core.text import nearest, quoted
from neonpress.reading.checking.complaints import instead_of_unknown, missing, subject_of, wrong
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
    # The field is missing, but one beside it looks like a slip for it.
    slip: bool = False


def explain(data: Any, reference: str, most: int = MOST_FAULTS) -> list[Fault]:
    """Every fault of the data, up to a number that nobody would read past."""
    if validator(reference).is_valid(data):
        return []
    if len(repr(data)) > _SMALL:
        from neonpress.reading.checking.clipping import Clipper

        # A fault is counted once for each level above it, hence the room to spare.
        clipper = Clipper(5 * most)
        examined, cut = clipper.clipped(data, shape_of(reference)), clipper.spent
    else:
        examined, cut = data, False
    # Messages speak of the whole data, so that a list's length is its real one.
    found: Iterator[Fault] = (
        fault
        for error in validator(reference).iter_errors(examined)
        for fault in _faults(error, data, reference)
    )
    found = _without_echoes(found)
    faults, more = list(islice(found, most)), []
    if (beyond := next(found, None)) or cut:
        more.append(Fault(beyond.path if beyond else (), too_many_faults(len(faults))))
    # One reason for each value: what is not text is not also an unknown choice.
    first: dict[tuple[Steps, bool], Fault] = {}
    for fault in faults:
        first.setdefault((fault.path, fault.in_key), fault)
    return [*first.values(), *more]


def _without_echoes(faults: Iterator[Fault]) -> Iterator[Fault]:
    """A misspelt field is reported as that, and as missing only if the slip went unremarked."""
    held: list[Fault] = []
    meant: set[Steps] = set()
    for fault in faults:
        if fault.meant:
            meant.add((*fault.path[:-1], fault.meant))
        if fault.slip:
            held.append(fault)
        else:
            yield fault
    yield from (fault for fault in held if fault.path not in meant)


def _faults(error: Any, data: Any, reference: str) -> Iterator[Fault]:
    path: Steps = ()
    value, shape, optional = data, shape_of(reference), False
    for step in _path_of(error, data):
        optional = step in shape.fields and step not in shape.required
        path, value, shape = (*path, step), value[step], shape.inside(step)
    keyword, details = error.kind.name, error.kind.as_dict()
    schema = _failed_schema(bundle(reference), error.evaluation_path)
    if keyword in ("additionalProperties", "unevaluatedProperties"):
        known = schema.get("properties", {}) if keyword == "additionalProperties" else shape.fields
        for key in details["unexpected"]:
            meant = nearest(key, known)
            message = f"There is no field {quoted(key)} here. " + (
                f"Did you mean {quoted(meant)}?"
                if meant
                else instead_of_unknown(value[key], known, shape)
            )
            yield Fault((*path, key), message, in_key=True, meant=meant)
    elif keyword == "required":
        key = details["property"]
        strays = islice((other for other in value if other not in shape.fields), 20)
        slip = any(nearest(other, shape.fields) == key for other in strays)
        yield Fault((*path, key), missing(key, path, shape), slip=slip)
    elif keyword == "propertyNames":
        key = details["error"].instance
        message = wrong(details["error"].kind.name, schema, "A name here", key, shape)
        yield Fault((*path, key), message, in_key=True)
    elif keyword in ("anyOf", "oneOf") and (branch := _meant_branch(details, error, schema)):
        for inner in branch:
            yield from _faults(inner, data, reference)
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


def _meant_branch(details: dict[str, Any], error: Any, schema: Schema) -> list[Any]:
    """The errors of the only alternative that is of the value's type."""
    fitting = [
        branch
        for branch in details.get("context", ())
        if not any(e.kind.name == "type" and e.instance_path == error.instance_path for e in branch)
    ]
    return fitting[0] if len(fitting) == 1 and "errorMessage" not in schema else []
