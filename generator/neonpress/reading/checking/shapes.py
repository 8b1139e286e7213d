"""The schema, not YAML 1.1 or Excel, decides what a scalar is: `No` in a name is the word No."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from neonpress.core.limits import LONGEST_KEY
from neonpress.core.text import fold
from neonpress.core.tidying import UNPRINTABLE, tidy, too_long_a_key, unprintable
from neonpress.reading.checking.schemas import Schema, bundle, referred
from neonpress.reading.tree import Node, Tree

_JSON_TYPES = {str: "string", bool: "boolean", int: "integer", float: "number"}
_LONGEST_CHOICE = 200
_WIDE_DIGITS = str.maketrans("０１２３４５６７８９", "0123456789")
_TRUTH = {"true": True, "false": False}
_SWITCHES = _TRUTH | {"yes": True, "no": False, "on": True, "off": False}
# `1.000` is not here: it may be one or a thousand.
_WHOLE = re.compile(r"([+-]?[0-9]{1,18})(?:[.,]00?)?(?:e\+00?)?")
_PLAINLY_WHOLE = re.compile(r"([+-]?(?:0|[1-9][0-9]{0,17}))(?:\.0)?")
_DECIMAL = re.compile(r"[+-]?(?:[0-9]{1,18}\.?[0-9]*|\.[0-9]+)(?:[eE][+-]?[0-9]{1,2}|[eE]-[0-9]+)?")


class Shape:
    """All that a schema allows at one place, whichever of its branches turns out to apply."""

    def __init__(self, root: Schema, schemas: Iterable[Any]) -> None:
        self.root = root
        self.schemas = [schema for schema in schemas if schema is not None]
        self.parts = [part for schema in self.schemas for part in _branches(root, schema)]
        self.choices = [
            choice
            for part in self.parts
            for choice in ([part["const"]] if "const" in part else part.get("enum", ()))
        ]
        self.types = {_JSON_TYPES.get(type(choice), "null") for choice in self.choices}
        for part in self.parts:
            stated = part.get("type", ())
            self.types.update([stated] if isinstance(stated, str) else stated)
        self.fields = dict.fromkeys(key for p in self.parts for key in p.get("properties", ()))
        self.required = {key for part in self.parts for key in part.get("required", ())}
        self.only_text = self.types == {"string"} and not self.choices
        self.computed = bool(self.note("readOnly"))
        self._inside: dict[str | int | None, Shape] = {}

    def inside(self, step: str | int) -> "Shape":
        """The shape of a field, or of any item of a list."""
        key = 0 if isinstance(step, int) else step if step in self.fields else None
        if key not in self._inside:
            self._inside[key] = Shape(self.root, self._schemas_of(key))
        return self._inside[key]

    def _schemas_of(self, key: str | int | None) -> Iterator[Any]:
        for part in self.parts:
            if key == 0:
                yield part.get("items")
            elif key in part.get("properties", ()):
                yield part["properties"][key]
            else:
                yield part.get("additionalProperties")

    def note(self, keyword: str) -> Any:
        """An annotation, such as `title` or `examples`."""
        return next((part[keyword] for part in self.parts if keyword in part), None)


def _branches(root: Schema, schema: Any) -> Iterator[Schema]:
    if not isinstance(schema, dict):
        return
    yield schema
    if "$ref" in schema:
        yield from _branches(root, referred(root, schema["$ref"]))
    condition = schema.get("if", {})
    if "type" in condition and "else" in schema:
        yield {"type": condition["type"]}
    for branch in (schema.get("then"), schema.get("else")):
        yield from _branches(root, branch)
    for keyword in ("allOf", "anyOf", "oneOf"):
        for branch in schema.get(keyword, ()):
            yield from _branches(root, branch)


@cache
def shape_of(reference: str) -> Shape:
    root = bundle(reference)
    return Shape(root, [root])


def typed(node: Node, shape: Shape, tree: Tree) -> Any:
    """Plain data. What cannot be read as the schema asks stays text, for the check to explain."""
    value = node.value
    if isinstance(value, str):
        if not node.bare:
            value = _unescaped(value, node, tree)
        return value if shape.only_text else _scalar(value, node.bare, shape)
    if isinstance(value, list):
        each = shape.inside(0)
        return [typed(item, each, tree) for item in value]
    if value is None:
        return None
    fields = {}
    for key, item in value.items():
        inner = shape.inside(key)
        if len(key) > LONGEST_KEY:
            tree.say(item.key or item, too_long_a_key(key))
            continue
        if key not in shape.fields:
            key = _unescaped(key, item.key or item, tree)
        elif item.bare and item.value in (None, "null", "~") and key not in shape.required:
            continue  # a field left blank is a field not given
        fields[key] = typed(item, inner, tree)
    return fields


def _unescaped(text: str, node: Node, tree: Tree) -> str:
    """Escapes such as `\\u0000` bring in what decoding the file could not see."""
    if text.isascii() and text.isprintable():
        return text
    text = tidy(text)
    if found := UNPRINTABLE.search(text):
        advice = " To keep a backslash as typed, use single quotes." if tree.lines else ""
        tree.say(node, unprintable(found[0]) + advice)
        return UNPRINTABLE.sub("\ufffd", text)
    return text


def _scalar(text: str, bare: bool, shape: Shape) -> str | int | float | bool:
    types = shape.types
    may_be_text = "string" in types or not types
    if bare or not may_be_text:
        word = text.strip().lower()
        word = word if may_be_text else word.translate(_WIDE_DIGITS)
        if "integer" in types or "number" in types or not types:
            if whole := (_PLAINLY_WHOLE if may_be_text else _WHOLE).fullmatch(word):
                return int(whole[1])
            if word == "none" and not may_be_text and shape.note("minimum") == 0:
                return 0
            if "number" in types and _DECIMAL.fullmatch(word):
                return float(word)
        switches = _TRUTH if may_be_text else _SWITCHES
        if word in switches and ("boolean" in types or not types):
            return switches[word]
    if shape.choices and text not in shape.choices and len(text) <= _LONGEST_CHOICE:
        key = fold(text)
        return next((c for c in shape.choices if isinstance(c, str) and fold(c) == key), text)
    return text


def switch(text: str) -> bool | None:
    """What `yes`, `off` and the like mean, where only a switch will do."""
    return _SWITCHES.get(text.strip().lower())
