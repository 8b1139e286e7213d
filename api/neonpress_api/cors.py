"""Any page may call the API: there are no cookies, so a table opens only to a page with its key.

Making a table needs no key, and tables/origins.py guards that.
"""

from falcon import Request, Response

from neonpress_api.replies import HEADER_ROOM

_PREFLIGHT = {
    "Access-Control-Allow-Methods": "GET, HEAD, POST, DELETE, OPTIONS",
    "Access-Control-Max-Age": "86400",
}


class Cors:
    """Unlike Falcon's own, this does not depend on `Origin`, so a cache may keep any reply."""

    def process_response(self, req: Request, resp: Response, resource: object, ok: bool) -> None:
        resp.set_header("Access-Control-Allow-Origin", "*")
        resp.set_header("X-Content-Type-Options", "nosniff")
        if req.method == "OPTIONS" and req.get_header("Access-Control-Request-Method"):
            # Even for a wrong path or method, so that the page can read the problem that follows.
            resp.status, resp.data = 204, None
            resp.delete_header("Content-Type")
            resp.delete_header("Content-Length")
            resp.set_headers(_PREFLIGHT)
            asked = req.get_header("Access-Control-Request-Headers", default="")
            sound = 0 < len(asked) <= HEADER_ROOM and asked.isascii() and asked.isprintable()
            resp.set_header("Access-Control-Allow-Headers", asked if sound else "Content-Type")
