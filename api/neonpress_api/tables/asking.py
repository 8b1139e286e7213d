"""A request at a table: who is asking, and for what."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from functools import partial
from threading import Lock
from typing import Any

from falcon import Request, Response

from neonpress.core.limits import HTTP
from neonpress.reading.document import Document
from neonpress.tables.service import Tables
from neonpress_api.reading import hung_up, read_json, read_query
from neonpress_api.replies import NEVER_KEEP, Reply, json_bytes, send
from neonpress_api.route import Site, TableRoute, in_asked_language
from neonpress_api.tables.waiting import Waiting

_BEARER = re.compile(r"bearer +([!-~]+)", re.I)


@dataclass(frozen=True, slots=True)
class Hall:
    """A server's tables, those who wait at them, and the other sites whose pages may make one."""

    tables: Tables
    waiting: Waiting
    origins: Collection[str]
    unpacking: Lock = field(default_factory=Lock)


@dataclass(slots=True)
class Asking:
    route: TableRoute
    site: Site
    hall: Hall
    req: Request
    resp: Response
    query: dict[str, Any]
    id: str = ""
    digest: str = ""

    @property
    def tables(self) -> Tables:
        return self.hall.tables

    @property
    def key(self) -> str | None:
        found = _BEARER.fullmatch(self.req.auth or "")
        return found[1] if found else None

    def body(self, most: int = HTTP.file_bytes) -> Document:
        """Read only when asked for, so that a stranger's is not. It may choose the language."""
        limits = replace(HTTP, file_bytes=most, with_pictures_bytes=most)
        body = read_json(self.req, str(self.route.body), limits)
        self.site = in_asked_language(self.site, self.resp, Document("", {}), body)
        return body


class TableResource:
    """The routes of one path."""

    def __init__(self, routes: Iterable[TableRoute], site: Site, hall: Hall) -> None:
        self._site, self._hall = site, hall
        for route in routes:
            for method in ("GET", "HEAD") if route.method == "GET" else (route.method,):
                setattr(self, f"on_{method.lower()}", partial(self._answer, route))

    def _answer(self, route: TableRoute, req: Request, resp: Response, **segments: str) -> None:
        query = read_query(req, route.query)
        site = replace(in_asked_language(self._site, resp, query), gone=partial(hung_up, req))
        found = route.answer(Asking(route, site, self._hall, req, resp, query.data, **segments))
        if isinstance(found, Reply):
            send(replace(found, caching=NEVER_KEEP), req, resp)
        elif route.reply:
            send(Reply(json_bytes(found), caching=NEVER_KEEP), req, resp)
        resp.status = route.status
        resp.set_header("Cache-Control", NEVER_KEEP)
