"""Devices that wait for events, at real servers."""

import os
import signal
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

import pytest
import requests

from neonpress.cli.shared.servers import THREADS
from neonpress_api.tables.waiting import MOST_AT_A_TABLE
from tests.support.api import problem
from tests.support.devices import ROLL, done, new_table
from tests.support.server import AS_ON_WINDOWS, eventually, running, serving

# Longer than a test's patience, so a wait that is not woken fails.
LONG, PATIENCE = 50, 30


@pytest.fixture(scope="module", params=["gunicorn", "waitress"])
def server(request):
    waitress = [sys.executable, "-c", AS_ON_WINDOWS]
    with serving(workers=2) if request.param == "gunicorn" else running(waitress) as started:
        yield started
        assert started.errors() == ""


def present(gm):
    return [seat["name"] for seat in gm.get()["seats"] if seat["present"]]


@contextmanager
def waiting(gm, seat="Ada"):
    """Gives what ends that seat's wait."""
    device, revision = gm.invite(seat=seat), gm.get()["revision"]
    query = {"after": revision, "wait": LONG, "table": "true"}
    threads = ThreadPoolExecutor(1)
    reply = threads.submit(device.ask, "GET", "/events", params=query)
    eventually(lambda: seat in present(gm))
    assert not reply.done()
    yield lambda: reply.result(PATIENCE)
    threads.shutdown(wait=False)


@contextmanager
def held(server, device, count):
    """So many waits by one device, whose replies nobody reads."""
    path = f"/v1/tables/{device.id}/events?wait={LONG}&after={device.get()['revision']}"
    head = f"GET {path} HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {device.key}\r\n\r\n"
    with ExitStack() as stack:
        for _ in range(count):
            stack.enter_context(socket.create_connection(server.address)).sendall(head.encode())
        yield


def test_a_move_ends_the_wait_and_brings_the_table(server):
    gm = new_table(server)
    with waiting(gm) as reply:
        acted = gm.act(ROLL)
        heard = done(reply())
    assert heard["items"] == acted["events"] and heard["table"]["seat"] == "Ada"
    assert heard["revision"] == heard["table"]["revision"] == acted["revision"]


def test_with_no_news_the_wait_ends_empty(server):
    gm = new_table(server)
    revision = gm.get()["revision"]
    reply = gm.get("/events", after=revision, wait=1, table="true")
    assert (reply["revision"], reply["items"], "table" in reply) == (revision, [], False)


def test_an_ended_key_and_a_deleted_table_are_told_at_once(server):
    gm = new_table(server)
    with waiting(gm) as reply:
        gm.invite(seat="Ada")
        problem(reply(), 401)
    with waiting(gm, "Bo") as reply:
        gm.ask("DELETE")
        problem(reply(), 404)


def test_those_who_come_and_go_are_seen(server):
    gm = new_table(server)
    bo = gm.invite(seat="Bo")
    with waiting(gm) as reply, held(server, bo, 1):
        assert [seat["present"] for seat in done(reply())["seats"][:2]] == [True, True]
    eventually(lambda: "Bo" not in present(gm), PATIENCE)


def test_one_who_comes_between_two_waits_is_not_missed(server):
    gm = new_table(server)
    before = gm.get("/events")
    gm.invite(seat="Bo")
    after = gm.get("/events", after=before["revision"], company=before["company"], wait=50)
    assert after["seats"][1]["invited"] and after["company"] != before["company"]
    assert gm.get()["company"] == after["company"]


def test_a_crowd_starves_nobody_and_is_told_to_ask_again(server):
    gm, other = new_table(server), new_table(server)
    query = {"after": gm.get()["revision"], "wait": 1}
    with held(server, gm, 4 * max(MOST_AT_A_TABLE, THREADS)):
        eventually(lambda: gm.ask("GET", "/events", params=query).headers.get("Retry-After"))
        assert requests.post(f"{server.url}/v1/verge/rolls", json={"pool": 8}, timeout=PATIENCE).ok
        with waiting(other) as reply:
            other.act(ROLL)
            assert done(reply())["items"]


def test_a_server_with_no_thread_to_spare_answers_at_once(client):
    made = client.post("/v1/tables", json={}).json
    response = client.get(
        f"/v1/tables/{made['id']}/events",
        params={"after": made["revision"], "wait": LONG},
        headers={"Authorization": f"Bearer {made['key']}"},
    )
    assert (response.json["items"], response.headers["Retry-After"]) == ([], "1")


def test_sigterm_answers_those_who_wait_and_ctrl_c_does_not_wait_for_them():
    with serving() as server, waiting(new_table(server)) as reply:
        server.process.terminate()
        assert reply().ok and reply().headers["Retry-After"]
        assert (server.process.wait(PATIENCE), server.errors()) == (0, "")
    with serving() as server, waiting(new_table(server)):
        os.killpg(server.process.pid, signal.SIGINT)
        assert (server.process.wait(8), server.errors()) == (0, "")
