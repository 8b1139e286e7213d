"""The WSGI app."""

from collections.abc import Collection
from functools import cache
from threading import Event
from typing import Any

import falcon

from neonpress.core.text import did_you_mean, quoted
from neonpress.games import Content, load_content
from neonpress.tables.service import Tables
from neonpress_api import assets, problems
from neonpress_api.assets import Asset
from neonpress_api.cors import Cors
from neonpress_api.pool import Capacity, Pool
from neonpress_api.replies import HTML, Reply, json_bytes
from neonpress_api.route import Resource, Site
from neonpress_api.routes import ROUTES, STATELESS
from neonpress_api.tables.asking import Hall, TableResource
from neonpress_api.tables.routes import PATH, TABLES
from neonpress_api.tables.waiting import Waiting


def create_app(
    content: Content | None = None,
    pool: Pool | None = None,
    *,
    tables: Tables | None = None,
    origins: Collection[str] = (),
    waiting: int = 0,
    stopping: Event | None = None,
) -> falcon.App[Any, Any]:
    """The API and its page, over the built-in content unless given `load_content(packs)`.

    `waiting` is how many threads the server can spare for devices that wait at a table.
    """
    content, tables = content or load_content(), tables or Tables()
    hall = Hall(tables, Waiting(tables.marks, waiting, stopping or Event()), origins)
    site = Site(content, pool or Pool(content, Capacity()))
    app = falcon.App(middleware=[Cors()])
    app.req_options.strip_url_path_trailing_slash = True
    app.add_error_handler((Exception, falcon.HTTPError), problems.handle)
    for route in STATELESS:
        app.add_route(route.path, Resource(route, site))
    for path in {each.path for each in TABLES}:
        app.add_route(path, TableResource([r for r in TABLES if r.path == path], site, hall))

    @cache
    def description() -> dict[str, Any]:
        from neonpress_api.openapi import describe

        return describe(site)

    @cache
    def docs() -> Reply:
        from neonpress_api.reference import docs_page

        return Reply(docs_page(description()).encode(), HTML, assets.PAGE_HEADERS)

    pages = {
        "/": Asset(assets.page),
        "/web/{edition}/{name:path}": Asset(assets.page_file),
        "/fonts/{name}": Asset(assets.font),
        "/openapi.json": Asset(cache(lambda: Reply(json_bytes(description())))),
        "/docs": Asset(docs),
        "/docs/{name}": Asset(assets.docs_file),
    }
    for path, resource in pages.items():
        app.add_route(path, resource)
    app.add_sink(_no_such_route)
    return app


def _no_such_route(req: falcon.Request, resp: falcon.Response, **segments: Any) -> None:
    fix = did_you_mean(req.path[:100], [route.path for route in ROUTES]) or " See /docs."
    # A key may have been put in the path by mistake, and a bot posts its errors to the chat.
    named = "like that" if req.path.startswith(PATH) else quoted(req.path)
    raise falcon.HTTPNotFound(description=f"There is no route {named}.{fix}")
