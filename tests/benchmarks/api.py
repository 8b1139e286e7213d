"""Requests a second for a Verge roll, by wrk on loopback, beside Falcon returning fixed JSON."""

import re
import shutil
import subprocess
import sys
from statistics import median

import falcon

from tests.benchmarks.measuring import Row, Unavailable
from tests.support.server import running, serving

PATH = "/v1/verge/rolls"
_SCRIPT = """
wrk.method = "POST"
wrk.body = '{"pool": 8}'
wrk.headers["Content-Type"] = "application/json"
"""
# The function that `neonpress serve` calls, so the server's settings are the same.
_BARE = """
from neonpress.cli.shared.servers import serve
serve("tests.benchmarks.api:bare_app", {}, "127.0.0.1", 0, 1)
"""
_LEAST = 0.8


class _Fixed:
    def on_post(self, req, resp):
        resp.data = b'{"dice":[1,1,2,2,2,3,4,6],"signal":[2,2,2],"strength":3,"frequency":2}'

    on_get = on_post


def bare_app():
    app = falcon.App()
    for path in (PATH, "/health"):
        app.add_route(path, _Fixed())
    return app


def rows(folder, runs):
    """One worker each. The two take many short turns, so that a busy spell falls on both alike."""
    with serving() as server, running([sys.executable, "-c", _BARE]) as floor:
        rounds = [[roll_rate(s.url, folder) for s in (server, floor)] for _ in range(2 * runs)]
    ours, bare = (median(rate for rate, _ in side) for side in zip(*rounds, strict=True))
    errors = sum(errors for pair in rounds for _, errors in pair)
    yield Row(
        f"POST {PATH}",
        f"{ours:,.0f} a second",
        f"bare Falcon: {bare:,.0f} a second",
        f"{ours / bare:.2f} of it, {errors} errors",
        f"{_LEAST} of it, no errors",
        ours / bare >= _LEAST and not errors,
    )


def roll_rate(url, folder):
    """Requests in one second, and how many failed."""
    if not shutil.which("wrk"):
        raise Unavailable("wrk is not installed")
    script = folder / "roll.lua"
    script.write_text(_SCRIPT)
    command = ["wrk", "-t1", "-c16", "-d1s", "-s", script, url + PATH]
    report = subprocess.check_output(command, text=True, timeout=30)
    failures = " ".join(re.findall(r"(?:Socket errors|3xx responses):(.*)", report))
    rate = float(re.search(r"Requests/sec:\s*([\d.]+)", report)[1])
    return rate, sum(map(int, re.findall(r"\d+", failures)))
