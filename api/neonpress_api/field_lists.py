"""A schema's fields as HTML for /docs. A shape with a name is set out once, and linked to."""

from html import escape

from markdown_it import MarkdownIt

from neonpress.reading.checking.schemas import Schema
from neonpress_api.components import COMPONENT

# Descriptions quote signs such as * and <, so only `code` and headings are markup.
MARKDOWN = MarkdownIt("zero").enable(["backticks", "heading"])


def inline(text: str) -> str:
    return str(MARKDOWN.renderInline(text.strip()))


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

    def _has_fields(self, schema: Schema) -> bool:
        parts = (each | self._target(each) for each in _alternatives(schema))
        return "properties" in schema or any(map(self._has_fields, parts))

    def _list(self, schema: Schema) -> str:
        if "discriminator" in schema:
            return "".join(self._variant(self._target(each)) for each in schema["oneOf"])
        # Alternatives that differ only in what they require are set out as one.
        parts = [each | self._target(each) for each in schema.get("anyOf", ())] or [schema]
        if any(part.get("properties") != parts[0].get("properties") for part in parts):
            return ""
        rows = "".join(
            self._row(name, field, all(name in part.get("required", ()) for part in parts))
            for name, field in parts[0].get("properties", {}).items()
        )
        listed = f'<dl class="fields">{rows}</dl>' if rows else ""
        return listed + "".join(
            self._list(_items(each) or each) for each in schema.get("oneOf", ())
        )

    def _variant(self, schema: Schema) -> str:
        return (
            f"<details><summary><code>{escape(schema['properties']['type']['const'])}</code> "
            f"{inline(schema.get('description', ''))}</summary>{self._list(schema)}</details>"
        )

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
            if not self._has_fields(target):
                return self._facts(target)
            name = schema["$ref"].removeprefix(COMPONENT)
            if name not in self._linked:
                self._linked.append(name)
            return f'<a href="#{name}">{name}</a>'
        if choices := [schema["const"]] if "const" in schema else schema.get("enum"):
            return escape(" | ".join(map(str, choices)))
        if "type" not in schema:
            return " or ".join(filter(None, map(self._facts, _alternatives(schema))))
        if each := self._facts(_items(schema)):
            return f"list of {each}"
        bounded = "minimum" in schema and "maximum" in schema
        span = f" ({schema['minimum']:,} to {schema['maximum']:,})" if bounded else ""
        return f"{schema['type']}{span}"


def _items(schema: Schema) -> Schema:
    items = schema.get("items")
    return items if isinstance(items, dict) else {}


def _alternatives(schema: Schema) -> list[Schema]:
    return [*schema.get("anyOf", ()), *schema.get("oneOf", ())]
