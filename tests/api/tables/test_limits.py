"""Past each limit, the reply says so and nothing is changed."""

import sys

import pytest
import requests

from neonpress.core.limits import HTTP, TABLES
from tests.support.api import problem
from tests.support.devices import CARD, ROLL, new_table, png
from tests.support.server import running, serving

_SMALL = """
from neonpress.cli import serve
from neonpress.core.limits import TableLimits
serve.TABLES = TableLimits(state_bytes=4000, pictures_bytes=300, log_bytes=9000, keys=4, tables=4)
serve.command(["--port", "0", "--workers", "1"])
"""
GROWTH = {
    "cards": lambda gm, n: gm.send({"type": "put-upgrades", "upgrades": [CARD | {"id": f"{n}"}]}),
    "pictures": lambda gm, n: gm.ask("POST", "/pictures", data=png((n, 0, 0))),
    "log": lambda gm, n: gm.send(ROLL),
    "keys": lambda gm, n: gm.ask("POST", "/invitations", json={"watch": True}),
}


def make(server):
    return requests.post(f"{server.url}/v1/tables", json={}, timeout=60)


def test_a_table_and_a_server_grow_only_so_far():
    with running([sys.executable, "-c", _SMALL]) as server:
        for what, grow in GROWTH.items():
            gm = new_table(server)
            for number in range(100):
                before = gm.get("/export")
                if not (response := grow(gm, number)).ok:
                    break
            assert what in problem(response, 413)["detail"]
            assert number and gm.get("/export") == before
        assert "4 tables" in problem(make(server), 507)["detail"]
        assert gm.ask("DELETE").ok and make(server).ok


def test_tables_are_made_only_so_fast():
    with serving("--tables-an-hour", 2, workers=2) as server:
        assert make(server).ok and make(server).ok
        refused = make(server)
        assert "an hour" in problem(refused, 429)["detail"]
        assert 0 < int(refused.headers["Retry-After"]) <= 3600


@pytest.mark.parametrize(
    ("path", "most"),
    [
        ("", TABLES.export_bytes),
        ("/{id}/actions", TABLES.state_bytes),
        ("/{id}/pictures", HTTP.picture_bytes),
        ("/{id}/invitations", HTTP.file_bytes),
    ],
)
def test_a_body_that_is_too_large_is_refused_unread(client, path, most):
    made = client.post("/v1/tables", json={}).json
    headers = {"Authorization": f"Bearer {made['key']}", "Content-Length": str(most + 1)}
    response = client.post(f"/v1/tables{path}".format(**made), headers=headers)
    assert f"{most // 2**20} MB" in problem(response, 413)["detail"]
