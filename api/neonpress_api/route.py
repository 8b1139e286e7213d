"""What a route is. The same record drives its Falcon resource and its part of the document."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from falcon import Request, Response

from neonpress.core.problems import InputError
from neonpress.games import Content
from neonpress.reading.document import Document
from neonpress_api.jobs.prints import in_language
from neonpress_api.pool import Gone, Pool
from neonpress_api.problems import in_query, parameter
from neonpress_api.reading import LANG, NO_QUERY, hung_up, read_json, read_query, read_upload
from neonpress_api.replies import JSON, PDF, Reply, json_bytes, listing, send


@dataclass(frozen=True, slots=True)
class Site:
    """What lasts between requests. None of it is a game's state."""

    content: Content
    pool: Pool
    kit_files: dict[tuple[str, ...], Reply] = field(default_factory=dict)
    gone: Gone = bool

    def in_pool(self, job: Callable[..., Reply], *arguments: Any) -> Reply:
        return self.pool.run(in_language, self.content.language, job, *arguments, gone=self.gone)


@dataclass(frozen=True, slots=True)
class Segment:
    """The part of a path that stands in braces."""

    name: str
    text: str
    example: str


@dataclass(frozen=True, slots=True)
class Files:
    """A body that is a file: as JSON it follows one of `schemas`."""

    schemas: tuple[str, ...]
    example: dict[str, Any]
    required: bool = True
    any_format: bool = True  # or else only JSON
    # As a form instead: the name of each of its files, and what that is.
    parts: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Route:
    """`answer` takes the site and the checked body of a POST or query of a GET.

    The value of a `segment` follows those, and so does the upload of a route that takes `files`.
    `reply` is where the schema of its `model` is published. `fails` has any statuses of its own.
    """

    path: str
    name: str
    title: str
    text: str
    answer: Callable[..., Mapping[str, object] | Reply]
    query: str = NO_QUERY
    body: str | None = None
    files: Files | None = None
    segment: Segment | None = None
    reply: str | None = None
    gives: Any = None
    downloads: tuple[str, ...] = ()
    refuses: bool = False
    fails: tuple[int, ...] = ()
    status: int = 200

    @property
    def model(self) -> Any:
        """What `answer` returns, unless `gives` says what lies inside a `Reply`."""
        return self.gives or self.answer.__annotations__["return"]

    @property
    def method(self) -> str:
        return "POST" if self.body or self.files else "GET"

    @property
    def segments(self) -> tuple[Segment, ...]:
        return (self.segment,) if self.segment else ()

    @property
    def pooled(self) -> bool:
        return bool(self.files) or PDF in self.downloads or self.path.startswith("/v1/print/")


@dataclass(frozen=True, slots=True)
class TableRoute(Route):
    """`answer` takes an `Asking`. `raw` has the media types of a body that is plain bytes."""

    answer: Callable[..., Any]
    verb: str = "GET"
    raw: tuple[str, ...] = ()
    headers: tuple[str, ...] = ()

    @property
    def method(self) -> str:
        return self.verb

    @property
    def keyed(self) -> bool:
        return "{id}" in self.path

    @property
    def segments(self) -> tuple[Segment, ...]:
        table = [Segment("id", "The table's id.", "ID")] * self.keyed
        return (*table, *filter(None, [self.segment]))


def in_asked_language(site: Site, resp: Response, *asked: Document) -> Site:
    """The site in the language that the query or the body asks for. The last one wins."""
    speaking = site
    for each in asked:
        if LANG not in each.data:
            continue
        try:
            speaking = replace(site, content=site.content.speaking(each.data.pop(LANG)))
        except InputError as error:
            at = parameter(LANG) if each is asked[0] else each.at(LANG)
            raise InputError(replace(p, location=at) for p in error.problems) from None
    resp.set_header("Content-Language", speaking.content.language)
    return speaking


class Resource:
    def __init__(self, route: Route, site: Site) -> None:
        self._route, self._site, self._pooled = route, site, route.pooled
        if route.method == "GET":
            self.on_get = self.on_head = self._look_up
        else:
            self.on_post = self._read_file if route.files else self._calculate

    def _site_for(self, req: Request, resp: Response, *asked: Document) -> Site:
        site = in_asked_language(self._site, resp, *asked)
        return replace(site, gone=partial(hung_up, req)) if self._pooled else site

    def _look_up(self, req: Request, resp: Response, **segment: str) -> None:
        query = read_query(req, self._route.query)
        asked = dict(query.data)
        site = self._site_for(req, resp, query)
        with in_query():
            found = self._route.answer(site, query, *segment.values())
        send(found if isinstance(found, Reply) else listing(found, req.path, asked), req, resp)

    def _calculate(self, req: Request, resp: Response) -> None:
        route = self._route
        query, body = read_query(req, route.query), read_json(req, str(route.body))
        found = route.answer(self._site_for(req, resp, query, body), body)
        resp.data = found.data if isinstance(found, Reply) else json_bytes(found)
        resp.content_type = JSON

    def _read_file(self, req: Request, resp: Response) -> None:
        query = read_query(req, self._route.query)
        parts = list(self._route.files.parts) if self._route.files else []
        upload = read_upload(req, query.data.get("name"), parts)
        reply = self._route.answer(self._site_for(req, resp, query), query, upload)
        assert isinstance(reply, Reply)
        send(reply, req, resp)
