"""A schema's fields as HTML for /docs. A shape with a name is set out once, and linked to."""

import json
import re
from collections.abc import Iterator
from html import escape

from neonpress.reading.checking.schemas import Schema
from neonpress_api.openapi import COMPONENT


def inline(text: str) -> str:
    return re.sub(r"`([^`]+)`", r"<code>\1</code>", escape(text.strip()))


class Fields:
    def __init__(self, schemas: dict[str, Schema]) -> None:
        self._schemas = schemas
        self._linked: list[str] = []

    def of(self, schema: Schema) -> str:
        """The fields of a body or a reply."""
        if list(schema) == ["anyOf"]:
            return f"<p>As JSON, one of: {self._facts(schema)}</p>"
        return self._list(schema | self._target(schema))

    def linked_shapes(self) -> str:
        """Every shape linked to so far, and those that they link to in turn."""
        sections = {}
        for name in self._linked:  # grows as it is read
            schema = self._schemas[name]
            sections[name] = (
                f'<section class="shape" id="{name}"><h3>{name}</h3>'
                f"<p>{inline(schema.get('description', ''))}</p>{self._list(schema)}</section>"
            )
        return "\n".join(sections[name] for name in sorted(sections))

    def _target(self, schema: Schema) -> Schema:
        return self._schemas.get(schema.get("$ref", "").removeprefix(COMPONENT), {})

    def _list(self, schema: Schema) -> str:
        rows: dict[str, str] = {}
        variants = []
        for part in _branches(schema):
            for name, field in part.get("properties", {}).items():
                if name not in rows and isinstance(field, dict):
                    rows[name] = self._row(name, field, name in schema.get("required", ()))
            if kind := _variant(part):
                then = part["then"] | self._target(part["then"])
                variants.append(
                    f"<details><summary><code>{escape(kind)}</code> "
                    f"{inline(then.get('description', ''))}</summary>{self._list(then)}</details>"
                )
        listed = f'<dl class="fields">{"".join(rows.values())}</dl>' if rows else ""
        return listed + "".join(variants)

    def _row(self, name: str, field: Schema, required: bool) -> str:
        notes = ["required"] * required + ["computed"] * bool(field.get("readOnly"))
        flags = "".join(f' <b class="{note}">{note}</b>' for note in notes)
        text = inline(field.get("description") or self._target(field).get("description", ""))
        inner = self._list(field) or self._list(_items(field))
        return (
            f'<dt><code>{escape(name)}</code> <span class="facts">{self._facts(field)}</span>'
            f"{flags}</dt><dd>{text}{inner}</dd>"
        )

    def _facts(self, schema: Schema) -> str:
        """Its type and bounds, in a few words."""
        if target := self._target(schema):
            if not any("properties" in part for part in _branches(target)):
                return self._facts(target)
            name = schema["$ref"].removeprefix(COMPONENT)
            if name not in self._linked:
                self._linked.append(name)
            return f'<a href="#{name}">{name}</a>'
        if choices := [schema["const"]] if "const" in schema else schema.get("enum"):
            facts = [escape(" | ".join(map(str, choices)))]
        elif "type" not in schema:
            facts = [" or ".join(filter(None, map(self._facts, schema.get("anyOf", ()))))]
        else:
            types = [schema["type"]] if isinstance(schema["type"], str) else schema["type"]
            each = self._facts(_items(schema))
            facts = [" or ".join(f"list of {each}" if t == "array" and each else t for t in types)]
        if "minimum" in schema and "maximum" in schema:
            facts[0] += f" ({schema['minimum']:,} to {schema['maximum']:,})"
        if "default" in schema:
            facts.append(f"default {escape(json.dumps(schema['default']))}")
        return ", ".join(facts)


def _items(schema: Schema) -> Schema:
    items = schema.get("items")
    return items if isinstance(items, dict) else {}


def _variant(part: Schema) -> str | None:
    """The value of `type` that a branch is for, if it is for one."""
    kind = part.get("if", {}).get("properties", {}).get("type", {}).get("const")
    return str(kind) if kind and isinstance(part.get("then"), dict) else None


def _branches(schema: Schema) -> Iterator[Schema]:
    """The schema, and its parts that add fields to the same object."""
    yield schema
    sides = [] if _variant(schema) else [schema.get("then"), schema.get("else")]
    for part in (*sides, *schema.get("allOf", ())):
        if isinstance(part, dict):
            yield from _branches(part)
