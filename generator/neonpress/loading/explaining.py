"""Why data fails its schema, in the game's words. Keyed on the keyword, never on its English."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any

from neonpress.core.text import counted, did_you_mean, listed, nearest, quoted
from neonpress.loading.schemas import Schema, bundle, referred, validator
from neonpress.loading.shapes import Shape, shape_of
from neonpress.loading.tree import Steps

MOST_FAULTS = 1000
_TYPE_WORDS = {
    "string": "text",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "true or false",
    "array": "a list",
    "object": "a set of fields",
    "null": "nothing",
}
_BOUNDS = {
    "minimum": "at least",
    "maximum": "at most",
    "exclusiveMinimum": "more than",
    "exclusiveMaximum": "less than",
    "multipleOf": "a multiple of",
}


@dataclass(frozen=True, slots=True)
class Fault:
    path: Steps
    message: str
    # The fault is in the field's name, not its value.
    in_key: bool = False
    # Text was wanted, and YAML may have taken it for a list or for fields.
    wants_text: bool = False


def explain(data: Any, reference: str) -> list[Fault]:
    """Every fault of the data, up to a number that nobody would read past."""
    if validator(reference).is_valid(data):
        return []
    found = (
        fault
        for error in validator(reference).iter_errors(data)
        for fault in _faults(error, data, reference)
    )
    faults = list(dict.fromkeys(islice(found, MOST_FAULTS + 1)))
    if len(faults) > MOST_FAULTS:
        message = f"There are more than {MOST_FAULTS:,} problems. Mend these and check again."
        faults[-1] = Fault(faults[-1].path, message)
    # One reason for each value: what is not a number is not also too small.
    return list({(fault.path, fault.in_key): fault for fault in reversed(faults)}.values())[::-1]


def _faults(error: Any, data: Any, reference: str) -> Iterator[Fault]:
    path: Steps = ()
    value, shape = data, shape_of(reference)
    for reported in error.instance_path:
        step = _key(value, reported) if isinstance(value, dict) else reported
        path, value, shape = (*path, step), value[step], shape.inside(step)
    keyword, details = error.kind.name, error.kind.as_dict()
    schema = _failed_schema(bundle(reference), error.evaluation_path)
    if keyword in ("additionalProperties", "unevaluatedProperties"):
        known = schema.get("properties") if keyword == "additionalProperties" else shape.fields
        for key in details["unexpected"]:
            yield Fault((*path, key), _unknown(key, value, list(known or ())), in_key=True)
    elif keyword == "required":
        key = details["property"]
        strays = islice((other for other in value if other not in shape.fields), 20)
        if not any(nearest(other, [key]) for other in strays):
            yield Fault((*path, key), _missing(key, path, shape))
    elif keyword == "propertyNames":
        key = details["error"].instance
        message = _wrong(details["error"].kind.name, schema, "A name here", key, shape)
        yield Fault((*path, key), message, in_key=True)
    elif keyword in ("anyOf", "oneOf") and (branch := _meant_branch(details, error, schema)):
        for inner in branch:
            yield from _faults(inner, data, reference)
    else:
        message = _wrong(keyword, schema, _subject(path), value, shape)
        nested = isinstance(value, dict | list) and keyword == "type"
        yield Fault(path, message, wants_text=nested and "string" in shape.types)


def _key(fields: dict[str, Any], reported: str | int) -> str:
    """The validator reports the field "007" as the number 7."""
    if isinstance(reported, str) or str(reported) in fields:
        return str(reported)
    return next(key for key in fields if key.lstrip("+0") == str(reported).lstrip("0"))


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


def _subject(path: Steps) -> str:
    if not path:
        return "The whole of this"
    if isinstance(path[-1], str):
        return quoted(path[-1])
    names = [step for step in path if isinstance(step, str)]
    return f"Entry {path[-1] + 1}" + (f" of {quoted(names[-1])}" if names else "")


def _unknown(key: str, fields: dict[str, Any], known: list[str]) -> str:
    start = f"There is no field {quoted(key)} here."
    if suggestion := did_you_mean(key, known):
        return start + suggestion
    if fields[key] is None:
        return f"{start} If it ends a text that has a comma, put that whole text in quotes."
    return f"{start} Use {listed(known, 'or')}." if known else f"{start} Remove it."


def _missing(key: str, path: Steps, shape: Shape) -> str:
    field = shape.inside(key)
    subject = _subject(path) if path else "This"
    about = str(field.note("description") or "").split(". ")[0].rstrip(".")
    hint = f": {about[0].lower()}{about[1:]}" if about else ""
    return f"{subject} needs {quoted(key)}{hint}.{_example(field)}"


def _example(shape: Shape) -> str:
    examples = shape.note("examples")
    shown = json.dumps(examples[0], ensure_ascii=False) if examples else ""
    return f" For example: {shown}" if 0 < len(shown) <= 80 else ""


def _shown(value: Any) -> str:
    if isinstance(value, str):
        return quoted(value)
    if isinstance(value, dict | list):
        return _TYPE_WORDS["object" if isinstance(value, dict) else "array"]
    return "nothing" if value is None else json.dumps(value)


def _wrong(keyword: str, schema: Schema, subject: str, value: Any, shape: Shape) -> str:
    limit: Any = schema.get(keyword)
    match keyword:
        case "pattern" | "anyOf" | "oneOf" | "not" if "errorMessage" in schema:
            found = f"{subject} cannot be {_shown(value)}. " if isinstance(value, str) else ""
            return f"{found}{schema['errorMessage']}"
        case "type" | "anyOf" | "oneOf" if keyword == "type" or not _fits(value, shape):
            return _wrong_type(subject, value, shape, limit if keyword == "type" else None)
        case "enum" | "const":
            choices = limit if keyword == "enum" else [limit]
            words = [c if isinstance(c, str) else json.dumps(c) for c in choices]
            near = did_you_mean(value, words) if isinstance(value, str) else ""
            fix = near or f" Use {listed(words, 'or')}."
            return f"{subject} cannot be {_shown(value)}.{fix}"
        case _ if keyword in _BOUNDS:
            return f"{subject} must be {_BOUNDS[keyword]} {limit:,}, not {value:,}."
        case "minLength" | "minItems" | "minProperties" if not value:
            return f"{subject} is empty. Fill it in.{_example(shape)}"
        case "minLength" | "minItems" | "minProperties":
            return f"{subject} has {_size(value)}, and needs at least {limit:,}."
        case "maxLength" | "maxItems" | "maxProperties":
            return f"{subject} has {_size(value)}, and the limit is {limit:,}."
        case "uniqueItems":
            return f"{subject} lists the same thing twice. Remove one."
        case "falseSchema":
            return f"{subject} does not belong here. Remove it."
    about = shape.note("description") or ""
    return f"{subject} cannot be {_shown(value)}. {about}{_example(shape)}".rstrip()


def _fits(value: Any, shape: Shape) -> bool:
    kinds = {dict: "object", list: "array", str: "string", bool: "boolean", int: "integer"}
    return not shape.types or kinds.get(type(value), "number") in shape.types


def _wrong_type(subject: str, value: Any, shape: Shape, stated: str | list[str] | None) -> str:
    # Another branch may take this type, though not the branch that applies.
    narrow = stated and _fits(value, shape)
    types = ([stated] if isinstance(stated, str) else stated or ()) if narrow else shape.types
    wanted = listed([word for name, word in _TYPE_WORDS.items() if name in types], "or")
    if "integer" in types:
        low, high = shape.note("minimum"), shape.note("maximum")
        if low is not None and high is not None and len(types) == 1:
            wanted += f" from {low:,} to {high:,}"
    fix = _example(shape)
    if not fix and "array" in types:
        fix = " Put its entries in [square brackets]."
    elif not fix and "object" in types and shape.fields:
        fix = f" It takes {listed(list(shape.fields))}."
    return f"{subject} must be {wanted}, not {_shown(value)}.{fix}"


def _size(value: Any) -> str:
    if isinstance(value, str):
        return counted(len(value), "character")
    return counted(len(value), "entry", "entries")
