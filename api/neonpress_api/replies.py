"""What a route hands back, and how it goes out: validators, compression and paging links."""

import gzip
import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import blake2b
from typing import Any
from urllib.parse import quote, urlencode

from falcon import Request, Response

from neonpress.core.models import as_data

JSON = "application/json"
YAML = "application/yaml"
TEXT = "text/plain; charset=utf-8"
PDF = "application/pdf"
HTML = "text/html; charset=utf-8"
PNG = "image/png"
WEBP = "image/webp"
BYTES = "application/octet-stream"

REVALIDATE = "no-cache"
NEVER_KEEP = "no-store"

_ENCODER = json.JSONEncoder(
    ensure_ascii=False, separators=(",", ":"), check_circular=False, default=as_data
)
_GZIP = re.compile(r"\bgzip\b(?!\s*;\s*q=0(?:\.0*)?\s*(?:,|$))", re.I)
_WORTH_PACKING = 2048
# Of users' text in a reply's headers, all together. nginx has 4 kB for the whole head, and takes
# a server that sends more for a broken one.
HEADER_ROOM = 2600
# What a page on another site may read. A calculation has none of these, and is spared the header.
EXPOSED = {
    "Access-Control-Expose-Headers": "ETag, Link, Retry-After, Content-Disposition, "
    "Neonpress-Summary, Neonpress-Warnings, Neonpress-Skipped, Neonpress-Pages, Neonpress-Cards"
}


@dataclass(frozen=True)
class Reply:
    data: bytes
    media_type: str = JSON
    headers: dict[str, str] = field(default_factory=dict)
    caching: str = REVALIDATE

    @cached_property
    def tag(self) -> str:
        """From the bytes alone, so that every copy of the server agrees."""
        return blake2b(self.data, digest_size=12).hexdigest()

    @cached_property
    def packed(self) -> bytes:
        return gzip.compress(self.data, 6, mtime=0)


def json_bytes(value: Any) -> bytes:
    return _ENCODER.encode(value).encode(errors="replace")


def header_text(wordings: Iterable[str]) -> str:
    """The first of these that fits half the room, percent-encoded."""
    encoded = (quote(text, safe=" ,:;/()", errors="replace") for text in wordings)
    return next(text for text in encoded if len(text) <= HEADER_ROOM // 2)


def listing(data: Mapping[str, Any], path: str, query: dict[str, Any]) -> Reply:
    """A GET's JSON. A fresh draw is never kept, and a page names the one after it."""
    if "seed" in data:
        return Reply(json_bytes(data), caching=REVALIDATE if "seed" in query else NEVER_KEEP)
    headers = {}
    following = query.get("offset", 0) + len(data.get("items", ()))
    if data.get("items") and following < data.get("total", 0):
        link = f'<{path}?{urlencode(query | {"offset": following})}>; rel="next"'
        headers = {"Link": link} if len(link) <= HEADER_ROOM else {}
    return Reply(json_bytes(data), headers=headers)


def send(reply: Reply, req: Request, resp: Response) -> None:
    resp.set_headers(reply.headers | EXPOSED)
    resp.content_type, resp.data = reply.media_type, reply.data
    if "Content-Disposition" in reply.headers:
        resp.append_header("Vary", "Accept")
        if req.accept == BYTES:
            resp.content_type = BYTES
    if req.method == "POST":
        return
    resp.set_header("Cache-Control", reply.caching)
    if reply.caching == NEVER_KEEP:
        return
    packed = False
    if len(reply.data) >= _WORTH_PACKING and reply.media_type not in (PDF, PNG, WEBP):
        resp.append_header("Vary", "Accept-Encoding")
        packed = bool(_GZIP.search(req.get_header("Accept-Encoding", default="")))
    tag = reply.tag + "-gzip" * packed
    resp.etag = tag
    if any(known in ("*", tag) for known in req.if_none_match or ()):
        resp.status, resp.data = 304, None
        resp.delete_header("Content-Type")
    elif packed:
        resp.set_header("Content-Encoding", "gzip")
        resp.data = reply.packed
