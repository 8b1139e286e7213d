"""The sentence for each way of failing a schema."""

import json
import re
from collections.abc import Iterable
from typing import Any

from neonpress.core.text import counted, did_you_mean, listed, quoted
from neonpress.reading.checking.schemas import Schema
from neonpress.reading.checking.shapes import Shape
from neonpress.reading.tree import Steps

_TYPE_WORDS = {
    "string": "text",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "true or false",
    "array": "a list",
    "object": "a set of fields",
    "null": "nothing",
}


def subject_of(path: Steps) -> str:
    if not path:
        return "The whole of this"
    if isinstance(path[-1], str):
        return quoted(path[-1]) if path[-1] else "The field with no name"
    names = [step for step in path if isinstance(step, str)]
    return f"Entry {path[-1] + 1}" + (f" of {quoted(names[-1])}" if names else "")


def instead(value: Any, known: Iterable[str], shape: Shape) -> str:
    """What to do about a field that is not known, nor close to one that is."""
    if value is None:
        return "If it ends a text that has a comma, put that whole text in quotes."
    return f"Use {listed(fields, 'or')}." if (fields := _written(known, shape)) else "Remove it."


def _written(fields: Iterable[str], shape: Shape) -> list[str]:
    return [key for key in fields if not shape.inside(key).computed]


def missing(key: str, path: Steps, shape: Shape) -> str:
    field = shape.inside(key)
    noun = re.fullmatch("an? (.+)", shape.note("title") or "")
    subject = f"This {noun[1]}" if noun else subject_of(path) if path else "This"
    about = re.split("[.:](?: |$)", field.note("description") or "")[0]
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


def wrong(keyword: str, schema: Schema, subject: str, value: Any, shape: Shape) -> str:
    limit: Any = schema.get(keyword)
    match keyword:
        case "type" if value is None:
            return f"{subject} is empty. Fill it in.{_example(shape)}"
        case "pattern" | "anyOf" if "errorMessage" in schema:
            found = f"{subject} cannot be {_shown(value)}. " if isinstance(value, str) else ""
            return f"{found}{schema['errorMessage']}"
        case "type":
            return _wrong_type(subject, value, shape, limit)
        case "enum" | "const":
            choices = limit if keyword == "enum" else [limit]
            words = [c if isinstance(c, str) else json.dumps(c) for c in choices]
            near = did_you_mean(value, words) if isinstance(value, str) else ""
            fix = near or f" Use {listed(words, 'or')}."
            return f"{subject} cannot be {_shown(value)}.{fix}"
        case "minimum" | "maximum" if "minimum" in schema and "maximum" in schema:
            span = f"from {schema['minimum']:,} to {schema['maximum']:,}"
            return f"{subject} must be {span}, not {value:,}."
        case "minimum" | "maximum":
            bound = "at least" if keyword == "minimum" else "at most"
            return f"{subject} must be {bound} {limit:,}, not {value:,}."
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


def _wrong_type(subject: str, value: Any, shape: Shape, stated: str | list[str]) -> str:
    kinds = {dict: "object", list: "array", str: "string", bool: "boolean", int: "integer"}
    types = shape.types
    # Another branch may take this type, though not the branch that applies.
    if not types or kinds.get(type(value), "number") in types:
        types = {stated} if isinstance(stated, str) else {*stated}
    wanted = listed([word for name, word in _TYPE_WORDS.items() if name in types], "or")
    low, high = shape.note("minimum"), shape.note("maximum")
    if types == {"integer"} and low is not None and high is not None:
        wanted += f" from {low:,} to {high:,}"
    fix = _example(shape)
    if not fix and "array" in types:
        fix = " Put its entries in [square brackets], or in YAML start each with a dash."
    elif not fix and "object" in types and shape.fields:
        fix = f" It takes {listed(_written(shape.fields, shape))}."
    return f"{subject} must be {wanted}, not {_shown(value)}.{fix}"


def _size(value: Any) -> str:
    if isinstance(value, str):
        return counted(len(value), "character")
    return counted(len(value), "entry", "entries")
