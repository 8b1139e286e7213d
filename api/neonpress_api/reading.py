"""A request's query and body: bounded, and checked against the schemas."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from io import BytesIO
from selectors import EVENT_READ, DefaultSelector
from socket import MSG_PEEK
from typing import Any
from urllib.parse import parse_qsl

from falcon import HTTPBadRequest, HTTPContentTooLarge, HTTPUnsupportedMediaType, Request
from falcon.media import MultipartFormHandler

from neonpress.core.limits import HTTP, Limits
from neonpress.core.problems import InputError, Problem, raise_on_error
from neonpress.core.text import did_you_mean, listed, quoted
from neonpress.reading.checking.shapes import Shape, shape_of, switch
from neonpress.reading.document import Document, from_data, parse_json
from neonpress.reading.formats.decoding import megabytes, why_too_large
from neonpress_api.problems import in_query, parameter
from neonpress_api.replies import JSON, YAML

# The ending that tells the readers which format a body with no name is in.
FILE_TYPES = {
    JSON: ".json",
    YAML: ".yaml",
    "text/csv": ".csv",
    "text/tab-separated-values": ".tsv",
    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": ".xlsx",
    "application/vnd.oasis.opendocument.spreadsheet": ".ods",
    "text/plain": ".txt",
    "application/octet-stream": "",
}
_OTHER_NAMES = {
    "application/x-yaml": YAML,
    "text/yaml": YAML,
    "text/x-yaml": YAML,
    # What a browser on Windows calls a .csv, and what an .xls is.
    "application/vnd.ms-excel": "application/octet-stream",
    "": "application/octet-stream",
}
MULTIPART = "multipart/form-data"
NO_QUERY = "api-requests.json#/$defs/nothing"
LANG = "lang"
_EMPTY = Document("", {})
# The plus of `?stress=+2` arrives as a space.
_WHOLE = re.compile(r"[-+ ]?[0-9]{1,18}")
# What curl and urllib call any body, unless they are told its type.
_FORM = "application/x-www-form-urlencoded"
_JSON_OBJECT = re.compile(rb"(?:\xef\xbb\xbf)?\s*\{")
_MOST_PARAMETERS = 100


@dataclass(frozen=True, slots=True)
class Upload:
    """A file's bytes. `name` labels its problems and hints at its format; it is never opened."""

    data: bytes
    name: str
    media_type: str
    like: "Upload | None" = None  # a second file, from a form
    logo: bytes | None = None
    kinds: bytes | None = None
    pictures: Mapping[str, bytes] = field(default_factory=dict)


def read_query(req: Request, schema: str) -> Document:
    """Every route takes `lang`, besides what its schema names."""
    if not req.query_string and schema == NO_QUERY:
        return _EMPTY
    try:
        # WSGI hands over the query's bytes as Latin-1.
        text = req.query_string.encode("latin-1", "replace").decode()
        pairs = parse_qsl(text, True, errors="strict", max_num_fields=_MOST_PARAMETERS)
    except UnicodeDecodeError:
        raise InputError("The query is not in UTF-8. Encode it so: é is %C3%A9.") from None
    except ValueError:
        raise InputError(f"The limit is {_MOST_PARAMETERS} query parameters.") from None
    shape, problems = shape_of(schema), []
    data: dict[str, Any] = {}
    for name, value in pairs:
        if name == LANG and name not in data:
            data[name] = value
        elif name not in shape.fields and name != LANG:
            problems.append(Problem(_unknown(name, shape), parameter(name)))
        elif name != LANG and "array" in shape.inside(name).types:
            data.setdefault(name, []).append(value)
        elif name in data:
            problems.append(Problem(f"{quoted(name)} is given twice. Remove one.", parameter(name)))
        else:
            data[name] = _typed(value, shape.inside(name))
    lang = {LANG: data.pop(LANG)} if LANG in data else {}
    try:
        with in_query():
            query = from_data(data, schema, HTTP)
    except InputError as error:
        problems += error.problems
    raise_on_error(dict.fromkeys(problems))
    return replace(query, data=query.data | lang)


def _unknown(name: str, shape: Shape) -> str:
    known = [*shape.fields, LANG]
    fix = did_you_mean(name, known) or f" This route takes {listed(known)}."
    return f"There is no query parameter {quoted(name)}.{fix}"


def _typed(text: str, shape: Shape) -> str | int | bool:
    """What cannot be read as the schema asks stays text, for the check to explain."""
    if "integer" in shape.types and _WHOLE.fullmatch(text):
        return int(text)
    if "boolean" in shape.types:
        # A bare `?tile` is on, like a flag.
        meant = {"": True, "1": True, "0": False}.get(text, switch(text))
        return text if meant is None else meant
    return text.lower() if text.lower() in shape.choices else text


def read_json(req: Request, schema: str, limits: Limits = HTTP) -> Document:
    data = read_bytes(req, limits.file_bytes)
    if (sent := _media_type(req, data)) not in (JSON, ""):
        raise _unsupported(sent, [JSON])
    return parse_json(data, schema, limits)


def read_upload(req: Request, name: str | None, parts: Sequence[str] = ()) -> Upload:
    """With `parts`, the body may be a form of those files, the first being the main one."""
    data = read_bytes(req, HTTP.with_pictures_bytes)
    sent = _media_type(req, data)
    if parts and sent == MULTIPART:
        return _form(req, data, name, parts)
    _check_size(data, "The body")
    media_type = _OTHER_NAMES.get(sent, sent)
    if data and media_type not in FILE_TYPES:
        raise _unsupported(sent, list(FILE_TYPES))
    return Upload(data, name or f"body{FILE_TYPES.get(media_type, '')}", media_type)


def _form(req: Request, data: bytes, name: str | None, parts: Sequence[str]) -> Upload:
    found: dict[str, Upload] = {}
    pictures: dict[str, bytes] = {}
    stream, handler = BytesIO(data), MultipartFormHandler()
    handler.parse_options.max_body_part_count = HTTP.cards + len(parts)
    for part in handler.deserialize(stream, req.content_type, len(data)):
        try:
            key, file, media_type = part.name or "", part.filename, part.content_type
        except UnicodeDecodeError:
            raise InputError(
                "A file name or parameter in the form is not in UTF-8. "
                "Rename the file in plain letters, as in deck.csv."
            ) from None
        if key == "picture" and key in parts:
            picture = part.stream.read()
            if pictures.setdefault(file or key, picture) != picture:
                raise InputError(f"Two pictures are called {quoted(file or key)}. Rename one.")
            continue
        if key not in parts or key in found:
            raise InputError(
                f"The form has at most one of each of {listed(list(map(quoted, parts)))}."
            )
        found[key] = Upload(part.stream.read(), (file or key)[-200:], media_type.partition(";")[0])
    first = found.get(parts[0], Upload(b"", parts[0], ""))
    logo = found.pop("logo").data if "logo" in found else None
    for key, upload in found.items():
        _check_size(upload.data, f"The form's {quoted(key)}")
    kinds = found["kinds"].data if "kinds" in found else None
    whole = replace(first, name=name or first.name, like=found.get("like"), logo=logo)
    return replace(whole, kinds=kinds, pictures=pictures)


def _check_size(data: bytes, what: str) -> None:
    if why := why_too_large(data, HTTP):
        raise HTTPContentTooLarge(description=f"{what} is {why}.")


def _media_type(req: Request, data: bytes) -> str:
    """Only JSON is let by as a form: `curl -d @file` drops line ends, which other formats need."""
    sent = (req.content_type or "").partition(";")[0].strip().lower()
    return JSON if sent == _FORM and _JSON_OBJECT.match(data) else sent


def _unsupported(sent: str, known: list[str]) -> HTTPUnsupportedMediaType:
    return HTTPUnsupportedMediaType(
        description=f"This route cannot read {quoted(sent)}. "
        f"Send the body as it is, with a Content-Type of {listed(known, 'or')}."
    )


def read_bytes(req: Request, most: int) -> bytes:
    if req.env.get("HTTP_CONTENT_ENCODING", "identity").lower() != "identity":
        raise HTTPUnsupportedMediaType(description="Send the body without a Content-Encoding.")
    length = req.content_length
    if length is not None and length > most:
        raise _too_large(most)
    # A chunked body has no length, and Falcon's bounded stream would take it for empty.
    unknown = most + 1 if req.env.get("wsgi.input_terminated") else 0
    try:
        data = req.stream.read(unknown if length is None else length)
    except Exception:  # each server has errors of its own for a bad chunk or a lost client
        raise _cut_short() from None
    if len(data) > most:
        raise _too_large(most)
    if len(data) < (length or 0):
        raise _cut_short()
    return data


def _too_large(most: int) -> HTTPContentTooLarge:
    limit = megabytes(most)
    if most == HTTP.with_pictures_bytes:
        limit = f"{megabytes(HTTP.file_bytes)}, or {limit} with pictures"
    return HTTPContentTooLarge(description=f"The body is larger than the limit of {limit}.")


def _cut_short() -> HTTPBadRequest:
    return HTTPBadRequest(description="The body did not arrive whole. Send it again.")


def hung_up(req: Request) -> bool:
    """Whether the client has closed its connection, as far as waitress or gunicorn can tell."""
    if check := req.env.get("waitress.client_disconnected"):
        return bool(check())
    if (connection := req.env.get("gunicorn.socket")) is None:
        return False
    try:
        with DefaultSelector() as selector:
            selector.register(connection, EVENT_READ)
            return bool(selector.select(0)) and not connection.recv(1, MSG_PEEK)
    except (OSError, ValueError):
        return True
