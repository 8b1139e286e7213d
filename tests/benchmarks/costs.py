"""The CPU time of each route's costliest request, at 100 kB and at the limit of 1 MB.

The baseline is bare Falcon, which reads a game of that size as JSON and sends it back.
"""

import json
import time
from bisect import bisect_right
from functools import cache, partial
from itertools import cycle, product
from statistics import median

import falcon
from falcon.testing import TestClient

from neonpress.core.limits import HTTP
from neonpress.verge.rules import odds
from neonpress_api.app import create_app
from neonpress_api.routes import STATELESS
from tests.benchmarks.costly import BODIES, addresses, long_history
from tests.benchmarks.measuring import at_most

_SIZES = {"100 kB": 100_000, "1 MB": HTTP.file_bytes}
_MOST = 20
# Steps of 2% are fine enough, and save making many large requests only to measure them.
_COUNTS = sorted({round(1.02**step) for step in range(536)})
_STRANGE = cycle(map(bytes, product(b"jqvxz", b"bcdfghjkqvwxz")))


class _Echo:
    def on_post(self, req, resp):
        resp.media = req.get_media()


def rows(folder, runs):
    app = falcon.App()
    app.add_route("/", _Echo())
    client, bare = TestClient(create_app()), TestClient(app)
    for route in (each for each in STATELESS if not each.pooled):
        yield from _rows(partial(_milliseconds, client, route.method), bare, route, min(runs, 3))


def _rows(ask, bare, route, runs):
    """Every request is tried, and the dearest of each size then takes turns with the baseline."""
    small, large = (_requests(route, size) for size in _SIZES.values())
    # A first run reads content and imports modules.
    for request in small:
        ask(*request)
    # Some requests reach the route's own limits while they are still small.
    grown = {request: name for request, name in large.items() if request not in small}
    for (label, size), requests in zip(_SIZES.items(), (small, grown), strict=True):
        if requests:
            dearest = max(requests, key=lambda request: ask(*request))
            echo = partial(_milliseconds, bare, "POST", "/", _body(long_history, size))
            rounds = [(ask(*dearest), echo()) for _ in range(runs)]
            ours, theirs = map(median, zip(*rounds, strict=True))
            yield at_most(requests[dearest], ours, f"bare Falcon, {label}", theirs, _MOST, "ms")


def _requests(route, size):
    """The name of each request, by its address and its body."""
    if route.method == "GET":
        return {(each, None): f"GET {each:.45}" for each in addresses(route)}
    return {
        (route.path, _body(make, size)): f"POST {route.path}, {make.__name__.strip('_')}"
        for make in BODIES[route.name]
    }


@cache
def _body(make, size):
    """The largest that `make` gives within that many bytes."""

    def encoded(count):
        return json.dumps(make(count), ensure_ascii=False, separators=(",", ":")).encode()

    fitting = bisect_right(_COUNTS, size, key=lambda count: len(encoded(count)))
    return encoded(_COUNTS[max(fitting - 1, 0)])


def _milliseconds(client, method, address, body):
    # No run may gain from what an earlier one left in a cache.
    odds._signals.cache_clear()
    fresh = body and body.replace(b"zq", next(_STRANGE))
    start = time.process_time()
    reply = client.request(method, address, body=fresh, content_type="application/json")
    spent = time.process_time() - start
    assert reply.status_code < 500, (address, reply.text)
    return 1000 * spent
