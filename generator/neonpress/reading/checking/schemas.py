"""The JSON Schemas in schemas/: each made whole, so that nothing is ever fetched."""

import json
from functools import cache
from typing import TYPE_CHECKING, Any

from neonpress.core.data import SCHEMAS, Data

if TYPE_CHECKING:
    from jsonschema_rs import Draft202012Validator

Schema = dict[str, Any]
_DIALECT = "https://json-schema.org/draft/2020-12/schema"


@cache
def schema_file(name: str) -> Schema:
    schema: Schema = json.loads((SCHEMAS / name).read_bytes())
    return schema


@cache
def bundle(reference: str) -> Schema:
    """`upgrades.json` or `api-requests.json#/$defs/rules`, with all it refers to in its $defs."""
    names: dict[tuple[str, str], str] = {}
    definitions: Schema = {}

    def define(file: str, pointer: str) -> str:
        if (file, pointer) not in names:
            steps = [step for step in pointer.split("/") if step not in ("", "$defs")]
            name = names[file, pointer] = ".".join([file.removesuffix(".json"), *steps])
            definitions[name] = whole(file, pointer)
        return f"#/$defs/{names[file, pointer]}"

    def whole(file: str, pointer: str) -> Any:
        part: Any = schema_file(file)
        for step in pointer.split("/")[1:]:
            part = part[int(step) if isinstance(part, list) else step]
        return copy({k: v for k, v in part.items() if k not in ("$schema", "$id", "$defs")}, file)

    def copy(part: Any, file: str) -> Any:
        if isinstance(part, list):
            return [copy(item, file) for item in part]
        if not isinstance(part, dict):
            return part
        copied = {key: copy(item, file) for key, item in part.items()}
        if "$ref" in part:
            other, _, pointer = part["$ref"].partition("#")
            copied["$ref"] = define(other or file, pointer)
        return copied

    file, _, pointer = reference.partition("#")
    return {"$schema": _DIALECT, **whole(file, pointer), "$defs": definitions}


def referred(root: Schema, reference: str) -> Schema:
    """What a `$ref` inside a bundle points to."""
    found: Schema = root["$defs"][reference.removeprefix("#/$defs/")]
    return found


def in_schema_order(data: Data, reference: str) -> Data:
    """For a file that people will read."""
    order = list(bundle(reference)["properties"])
    return {key: data[key] for key in sorted(data, key=order.index)}


@cache
def validator(reference: str) -> "Draft202012Validator":
    import jsonschema_rs

    return jsonschema_rs.Draft202012Validator(bundle(reference))
