"""The CPU time of each route's costliest request, at 100 kB and at the limit of 1 MB."""

import json
import time
from bisect import bisect_right

from falcon.testing import TestClient

from neonpress.core.limits import HTTP
from neonpress.verge.rules import odds
from neonpress_api.app import create_app
from neonpress_api.routes import ROUTES
from tests.benchmarks.costly import BODIES, addresses
from tests.benchmarks.measuring import Row

_SMALL = 100_000
_MOST_MS = 100


def _body(make, size):
    """The largest that `make` gives within that many bytes."""

    def encoded(count):
        return json.dumps(make(count), ensure_ascii=False, separators=(",", ":")).encode()

    return encoded(bisect_right(range(1, 40_000), size, key=lambda count: len(encoded(count))))


def _milliseconds(client, runs, method, address, body=None):
    """The first run, which reads content and imports modules, is left out."""
    times = []
    for run in range(runs + 1):
        # No run may gain from what an earlier one left in a cache.
        odds._signals.cache_clear()
        fresh = body and body.replace(b"zq", b"z%c" % (97 + run))
        start = time.process_time()
        reply = client.request(method, address, body=fresh, content_type="application/json")
        times.append(1000 * (time.process_time() - start))
        assert reply.status_code < 500, (address, reply.text)
    return sorted(times[1:])[runs // 2]


def tries(client, route, runs):
    """Each request's name, and its time when it is small and when it is as large as it can be."""
    if route.method == "GET":
        for address in addresses(route):
            cost = _milliseconds(client, runs, "GET", address)
            yield address.removeprefix(route.path)[:30].partition("%")[0], cost, cost
        return
    for make in BODIES[route.name]:
        bodies = (_body(make, size) for size in (_SMALL, HTTP.file_bytes))
        costs = (_milliseconds(client, runs, "POST", route.path, body) for body in bodies)
        yield make.__name__.replace("_", " ").strip(), *costs


def rows(folder, runs):
    client = TestClient(create_app())
    for route in (each for each in ROUTES if not each.pooled):
        found = list(tries(client, route, min(runs, 3)))
        name, small, _ = max(found, key=lambda each: each[1])
        large = max(each[2] for each in found)
        yield Row(
            f"{route.method} {route.path}, {name or 'plain'}",
            f"{small:.0f} ms",
            "",
            f"{large:.0f} ms at 1 MB" if route.method == "POST" else "",
            f"{_MOST_MS} ms for 100 kB, then linear",
            small <= _MOST_MS and large <= _MOST_MS * HTTP.file_bytes / _SMALL,
        )
