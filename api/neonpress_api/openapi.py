"""The OpenAPI 3.1 document, built from the routes and the schemas that they check with."""

from typing import Any

from neonpress.core.limits import HTTP
from neonpress.reading.checking.schemas import bundle
from neonpress.reading.formats.decoding import megabytes
from neonpress_api import problems
from neonpress_api.answers import VERSION
from neonpress_api.assets import DOCS
from neonpress_api.components import COMPONENT, Components
from neonpress_api.examples import example_query, example_reply
from neonpress_api.reading import FILE_TYPES, LANG, MULTIPART
from neonpress_api.replies import BYTES, JSON, PDF
from neonpress_api.route import Route, Site, TableRoute
from neonpress_api.routes import GROUPS

_FAILURES = {
    "400": "The request has faults. `errors` gives each one's place and fix.",
    "401": "The table's key is missing, is not one of this table's, or has ended.",
    "403": "This key may not do that; or a page at this address may not make tables.",
    "404": "There is nothing of that name.",
    "409": "What the action acts on has changed since its `revision`. Look again, and send anew.",
    "413": f"The body is larger than {megabytes(HTTP.file_bytes)}. A file to print or check may "
    f"come to {megabytes(HTTP.with_pictures_bytes)} with the pictures that it carries.",
    "415": "The body's media type is not one that this route reads.",
    "422": "The rules forbid it. `rule` is the id of the one that does.",
    "429": "Tables are being made too fast. Try again after `Retry-After`.",
    "503": "The print processes are busy, the job was stopped, or the tables' database is locked "
    "or away. Try again after `Retry-After`.",
    "507": "The table, the server or its disk is full. Nothing was changed.",
}
_HEADERS = {
    "ETag": "Send it back as If-None-Match, and get a 304 if nothing has changed.",
    "Link": "The next page, if there is one.",
    "Retry-After": "How many seconds to wait.",
    "Neonpress-Summary": "What was printed and how to print it, percent-encoded.",
    "Neonpress-Warnings": "How many pieces of advice POST /v1/files would give for this body.",
    "Neonpress-Pages": "How many pages it has: 0 for a web page.",
    "Neonpress-Cards": "With format=png, the highest number that `card` may be.",
    "Neonpress-Skipped": "With skip_bad, the rows that were left out, if any. Percent-encoded.",
}
_REQUEST_HEADERS = {
    "Idempotency-Key": "Any text of your own that is new for each request. A request sent again "
    "with the same one is answered as it was at first, and does nothing.",
}
_KEY = {"type": "http", "scheme": "bearer", "description": "A key of this table."}


def describe(site: Site) -> dict[str, Any]:
    schemas = Components()
    paths: dict[str, dict[str, Any]] = {}
    for group, routes in GROUPS.items():
        for route in routes:
            operation = {"tags": [group], **_operation(route, site, schemas)}
            paths.setdefault(route.path, {})[route.method.lower()] = operation
    problem = {problems.MEDIA_TYPE: {"schema": schemas.refer("api-replies.json#/$defs/problem")}}
    failures: dict[str, Any] = {
        status: {"description": text, "content": problem} for status, text in _FAILURES.items()
    }
    failures["429"]["headers"] = failures["503"]["headers"] = _headers("Retry-After")
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "Neonpress API",
            "version": VERSION,
            "description": (DOCS / "introduction.md").read_text("utf-8"),
        },
        "servers": [{"url": "/"}],
        "tags": [{"name": group} for group in GROUPS],
        "paths": paths,
        "components": {
            "schemas": dict(sorted(schemas.items())),
            "responses": failures,
            "securitySchemes": {"key": _KEY},
        },
    }


def _operation(route: Route, site: Site, schemas: Components) -> dict[str, Any]:
    operation: dict[str, Any] = {
        "operationId": route.name,
        "summary": route.title,
        "description": route.text,
        "parameters": _parameters(route, schemas),
        "responses": _responses(route, site, schemas),
    }
    if route.body:
        examples = enumerate(bundle(route.body)["examples"], 1)
        media = {
            "schema": schemas.refer(route.body),
            "examples": {f"example-{n}": {"value": value} for n, value in examples},
        }
        operation["requestBody"] = {"required": True, "content": {JSON: media}}
    elif files := route.files:
        first, *others = map(schemas.refer, files.schemas)
        media = {
            "schema": {"anyOf": [first, *others]} if others else first,
            "examples": {"example-1": {"value": files.example}},
        }
        content = {each: _raw() for each in FILE_TYPES if files.any_format} | {JSON: media}
        if files.parts:
            fields = {k: _raw()["schema"] | {"description": v} for k, v in files.parts.items()}
            content[MULTIPART] = {"schema": {"type": "object", "properties": fields}}
        operation["requestBody"] = {"required": files.required, "content": content}
    return operation | _at_a_table(route, operation) if isinstance(route, TableRoute) else operation


def _at_a_table(route: TableRoute, operation: dict[str, Any]) -> dict[str, Any]:
    optional = {"in": "header", "required": False, "schema": {"type": "string"}}
    headers = [{"name": h, "description": _REQUEST_HEADERS[h], **optional} for h in route.headers]
    more: dict[str, Any] = {"parameters": operation["parameters"] + headers}
    if route.keyed:
        more["security"] = [{"key": []}]
    if route.raw:
        more["requestBody"] = {"required": True, "content": {each: _raw() for each in route.raw}}
    return more


def _parameters(route: Route, schemas: Components) -> list[dict[str, Any]]:
    found: list[dict[str, Any]] = []
    for segment in route.segments:
        about = {"description": segment.text, "example": segment.example}
        schema = {"type": "string", "minLength": 1}
        found += [{"name": segment.name, "in": "path", "required": True, "schema": schema, **about}]
    query, example = schemas.inline(route.query), example_query(route)
    lang = {LANG: schemas.inline("common.json#/$defs/lang")} if "/v1/" in route.path else {}
    for name, field in (query["properties"] | lang).items():
        shared = schemas.get(field.pop("$ref", "").removeprefix(COMPONENT), {})
        schema = shared | field
        found.append(
            {
                "name": name,
                "in": "query",
                "required": name in query.get("required", ()),
                "description": schema.pop("description"),
                "schema": schema,
                **({"example": example[name]} if name in example else {}),
            }
        )
    return found


def _responses(route: Route, site: Site, schemas: Components) -> dict[str, Any]:
    # A generated client reads a reply as the first type that it knows, and few know a file's.
    unknown = PDF in route.downloads or (route.downloads and not route.reply)
    content = {BYTES: _raw()} if unknown else {}
    if route.reply:
        content[JSON] = {"schema": schemas.refer(route.reply)}
        if example := example_reply(route, site):
            content[JSON]["example"] = example
    content |= {each: _raw(each) for each in route.downloads}
    kept = route.method == "GET" and not isinstance(route, TableRoute)
    headers = ["ETag"] * kept + ["Link"] * ("offset" in bundle(route.query)["properties"])
    headers += ["Neonpress-Summary", "Neonpress-Warnings"] * ("/print/" in route.path)
    headers += ["Neonpress-Pages"] * (route.name in ("kit_file", "print_kit"))
    headers += ["Neonpress-Skipped", "Neonpress-Cards"] * route.path.endswith("/print/cards")
    headers += ["Retry-After"] * ("wait" in bundle(route.query)["properties"])
    done = {"description": "Done.", "headers": _headers(*headers)}
    responses = {str(route.status): done | {"content": content} if content else done}
    if kept:
        responses["304"] = {"description": "Nothing has changed since that ETag."}
    due = {
        "400": True,
        "404": bool(route.segments),
        "413": route.method == "POST",
        "415": route.method == "POST",
        "422": route.refuses,
        "503": route.pooled or route.name == "kit",
    } | {str(status): True for status in route.fails}
    return responses | {
        status: {"$ref": f"#/components/responses/{status}"}
        for status in sorted(due)
        if due[status]
    }


def _raw(media_type: str = "") -> dict[str, Any]:
    """A file's bytes, unless they are JSON."""
    binary = {"type": "string", "format": "binary"}
    return {"schema": {"type": "object"} if media_type.endswith("+json") else binary}


def _headers(*names: str) -> dict[str, Any]:
    return {name: {"description": _HEADERS[name], "schema": {"type": "string"}} for name in names}
