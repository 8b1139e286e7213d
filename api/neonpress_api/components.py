"""Our schemas in the form that client generators read.

They are written with `if` and `then`, so that a fault is explained against the one branch that was
meant. Generators pass over those, so here each choice becomes a list of whole alternatives.
"""

import json
from typing import Any

from neonpress.reading.checking.schemas import Schema, bundle

COMPONENT = "#/components/schemas/"
# A title is a noun for our messages, such as "a roll", and generators would name classes by it.
# A default makes one generator demand the field, and another send it.
_UNPUBLISHED = ("$schema", "$defs", "$comment", "errorMessage", "title", "default")
_IN_PLACE = "#/$defs/fields."
_ABOUT = ("description", "examples", "readOnly")
_KEYWORDS = {
    "integer": ("minimum", "maximum"),
    "number": ("minimum", "maximum"),
    "string": ("minLength", "maxLength", "pattern"),
    "array": ("items", "minItems", "maxItems", "uniqueItems"),
    "object": ("properties", "required", "additionalProperties", "maxProperties", "propertyNames"),
}


class Components(dict[str, Schema]):
    """Each schema once, under the name that `bundle` gives it."""

    def __init__(self) -> None:
        self._written: dict[str, Schema] = {}

    def refer(self, reference: str) -> Schema:
        name = reference.replace(".json", "").replace("#/$defs/", ".")
        self._written |= {name: bundle(reference), **bundle(reference)["$defs"]}
        return self._named(name, self._written[name])

    def inline(self, reference: str) -> Schema:
        self._written |= bundle(reference)["$defs"]
        return self._published(bundle(reference), "")

    def _named(self, name: str, schema: Schema) -> Schema:
        if name not in self:
            self[name] = {}  # a schema may refer to itself
            self[name] = self._published(schema, name)
        return {"$ref": COMPONENT + name}

    def _published(self, written: Schema, name: str) -> Schema:
        if written.get("$ref", "").startswith(_IN_PLACE):
            own = {key: item for key, item in written.items() if key != "$ref"}
            return self._published(self._whole(written) | own, name)
        schema = {key: item for key, item in written.items() if key not in _UNPUBLISHED}
        if "default" in written:
            default = f"Left out, it is `{json.dumps(written['default'])}`."
            schema["description"] = f"{schema.get('description', '')} {default}".strip()
        about = {key: schema[key] for key in _ABOUT if key in schema}
        if "$ref" in schema:
            return about | self._named(schema["$ref"].removeprefix("#/$defs/"), self._whole(schema))
        if isinstance(schema.get("type"), list):
            each = (self._published(_of_type(schema, one), name) for one in schema["type"])
            return about | {"oneOf": list(each)}
        if any("if" in part for part in schema.get("allOf", ())):
            return about | self._tagged(schema, name)
        if "allOf" in schema:
            parts = map(self._whole, schema.pop("allOf"))
            return self._published(_merged(*parts, schema), name)
        if "anyOf" in schema and all(list(part) == ["required"] for part in schema["anyOf"]):
            bare = {key: item for key, item in schema.items() if key not in ("anyOf", "examples")}
            needs = {"-".join(need["required"]): _merged(bare, need) for need in schema["anyOf"]}
            return about | {"anyOf": [self._named(f"{name}.with-{n}", needs[n]) for n in needs]}
        return {key: self._inside(key, item, name) for key, item in schema.items()}

    def _inside(self, keyword: str, item: Any, name: str) -> Any:
        if keyword == "properties":
            # A saved file may hold a deprecated field, but no reply does, and no client sends it.
            live = {key: each for key, each in item.items() if not each.get("deprecated")}
            return {key: self._published(each, f"{name}.{key}") for key, each in live.items()}
        if keyword in ("anyOf", "oneOf"):
            return [self._published(each, name) for each in item]
        nested = keyword in ("items", "additionalProperties", "propertyNames")
        return self._published(item, name) if nested and isinstance(item, dict) else item

    def _tagged(self, schema: Schema, name: str) -> Schema:
        variants: dict[str, Schema] = {}
        for part in schema["allOf"]:
            if (tag := part["if"]["properties"]["type"].get("const")) is None:
                # A choice within the choice: its alternatives are these too.
                inner = part["then"]["$ref"].removeprefix("#/$defs/")
                mapping = self._tagged(self._whole(part["then"]), inner)["discriminator"]["mapping"]
                variants |= {tag: {"$ref": reference} for tag, reference in mapping.items()}
                continue
            variant = _merged({"required": ["type"]}, self._whole(part["then"]))
            variants[tag] = self._named(f"{name}.{tag}", variant)
        mapping = {tag: variant["$ref"] for tag, variant in variants.items()}
        tagging = {"propertyName": "type", "mapping": mapping}
        return {"oneOf": list(variants.values()), "discriminator": tagging}

    def _whole(self, schema: Schema) -> Schema:
        name = schema.get("$ref", "").removeprefix("#/$defs/")
        return self._written.get(name, schema)


def _of_type(schema: Schema, one: str) -> Schema:
    """What a schema of several types asks of a value of this one."""
    branch = schema.get("then" if schema.get("if") == {"type": one} else "else", {})
    return {"type": one, **{k: schema[k] for k in _KEYWORDS.get(one, ()) if k in schema}, **branch}


def _merged(*parts: Schema) -> Schema:
    whole = {key: item for part in parts for key, item in part.items()}
    whole["properties"] = {k: v for part in parts for k, v in part.get("properties", {}).items()}
    whole["required"] = list(dict.fromkeys(k for part in parts for k in part.get("required", ())))
    return whole
