"""The WSGI app."""

from functools import cache, partial
from typing import Any

import falcon

from neonpress.core.text import did_you_mean, quoted
from neonpress.games import Content, load_content
from neonpress_api import assets, problems
from neonpress_api.assets import Asset
from neonpress_api.cors import Cors
from neonpress_api.pool import Capacity, Pool
from neonpress_api.replies import HTML, Reply, json_bytes
from neonpress_api.route import Resource, Site
from neonpress_api.routes import ROUTES


def create_app(content: Content | None = None, pool: Pool | None = None) -> falcon.App[Any, Any]:
    """The API and its page, over the built-in content unless given `load_content(packs)`."""
    content = content or load_content()
    site = Site(content, pool or Pool(content, Capacity()))
    app = falcon.App(middleware=[Cors()])
    app.req_options.strip_url_path_trailing_slash = True
    app.add_error_handler((Exception, falcon.HTTPError), problems.handle)
    for route in ROUTES:
        app.add_route(route.path, Resource(route, site))

    @cache
    def description() -> dict[str, Any]:
        from neonpress_api.openapi import describe

        return describe(site)

    @cache
    def docs() -> Reply:
        from neonpress_api.reference import docs_page

        return Reply(docs_page(description()).encode(), HTML, assets.PAGE_HEADERS)

    pages = {
        "/": Asset(partial(assets.in_folder, assets.WEB, "index.html")),
        "/web/{name:path}": Asset(partial(assets.in_folder, assets.WEB)),
        "/fonts/{name}": Asset(assets.font),
        "/openapi.json": Asset(cache(lambda: Reply(json_bytes(description())))),
        "/docs": Asset(docs),
        "/docs/{name}": Asset(partial(assets.in_folder, assets.DOCS)),
    }
    for path, resource in pages.items():
        app.add_route(path, resource)
    app.add_sink(_no_such_route)
    return app


def _no_such_route(req: falcon.Request, resp: falcon.Response, **segments: Any) -> None:
    fix = did_you_mean(req.path[:100], [route.path for route in ROUTES]) or " See /docs."
    raise falcon.HTTPNotFound(description=f"There is no route {quoted(req.path)}.{fix}")
