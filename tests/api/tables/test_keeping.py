"""Nothing acknowledged is lost and nothing is done twice, whatever befalls a real server."""

import os
import signal
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import replace
from itertools import count

import pytest
import requests

from tests.support.api import problem
from tests.support.devices import CARD, ROLL, done, new_table
from tests.support.proxy import proxy
from tests.support.server import AS_ON_WINDOWS, eventually, running, serving


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    if request.param == "postgresql":
        return request.getfixturevalue("postgres").new_database()
    return tmp_path / "tables.db"


def due(gm):
    """The next move of play, as the GM would send it for whoever is due."""
    view = gm.get()
    move = {"action": view["next"]["moves"][0]["example"], "revision": view["revision"]}
    return move | {"for": view["next"]["actors"][0]}


def at_once(*calls):
    with ThreadPoolExecutor(len(calls)) as threads:
        return list(threads.map(lambda call: call(), calls))


def test_kill_9_in_mid_play_loses_no_acknowledged_move(database):
    acknowledged, unanswered = [], []

    def play(gm, name):
        with suppress(requests.RequestException):
            for number in count():
                unanswered.append(once := f"{name} {number}")
                acknowledged.append((once, gm.act(ROLL, revision=0, once=once)))
                unanswered.remove(once)

    with serving("--database", database, workers=2) as server, ThreadPoolExecutor() as threads:
        gm = new_table(server)
        began = gm.act(**due(gm))
        players = [threads.submit(play, gm, name) for name in "abc"]
        try:
            eventually(lambda: len(acknowledged) > 20)
        finally:
            os.killpg(server.process.pid, signal.SIGKILL)
    assert [each.exception() for each in players] == [None] * 3
    with serving("--database", database) as server:
        gm = gm.at(server)
        assert gm.get()["game"] == began["table"]["game"]
        log = gm.get("/events", after=0)["items"]
        assert all(event in log for _, reply in acknowledged for event in reply["events"])
        # Whether or not those in flight were kept, sending everything again does each just once.
        for once, reply in acknowledged:
            assert gm.act(ROLL, revision=0, once=once)["events"] == reply["events"]
        for once in unanswered:
            gm.act(ROLL, revision=0, once=once)
        assert gm.get()["revision"] == began["revision"] + len(acknowledged) + len(unanswered)


def check_races(gms):
    for _ in range(3):
        move = due(gms[0])
        raced = at_once(*(lambda gm=gm, move=move: gm.send(**move) for gm in gms * 3))
        assert sorted(each.status_code for each in raced) == [200] + [409] * (len(raced) - 1)
        move = due(gms[0]) | {"once": f"resent {move['revision']}"}
        resent = at_once(*(lambda gm=gm, move=move: gm.act(**move) for gm in gms * 3))
        assert all(each["events"] == resent[0]["events"] for each in resent)
        assert gms[-1].get()["revision"] == move["revision"] + 1


def test_racing_and_resent_moves_apply_once_across_two_copies(database):
    with serving("--database", database) as one, serving("--database", database) as other:
        gm = new_table(one)
        check_races([gm, gm.at(other)])
        ada, revision = gm.invite(seat="Ada").at(other), gm.get()["revision"]
        with ThreadPoolExecutor() as threads:
            heard = threads.submit(ada.get, "/events", after=revision, wait=50)
            eventually(lambda: gm.get()["seats"][0]["present"])
            assert gm.act(ROLL)["events"] == heard.result(30)["items"]
        assert one.errors() + other.errors() == ""


def test_and_under_waitress():
    with running([sys.executable, "-c", AS_ON_WINDOWS]) as server:
        check_races([gm := new_table(server), gm])
        assert "--host" in done(gm.ask("POST", "/invitations", json={"watch": True}))["advice"]


def test_six_phones_at_one_address_play_behind_nginx(tmp_path, monkeypatch):
    shared = ("--database", tmp_path / "tables.db")
    with (
        serving(*shared) as one,
        serving(*shared) as other,
        proxy(tmp_path, (one, other)) as (url, _),
    ):
        monkeypatch.setenv("REQUESTS_CA_BUNDLE", str(tmp_path / "fullchain.pem"))
        for origin, status in {url: 201, "https://other.example": 403}.items():
            made = requests.post(f"{url}/v1/tables", json={}, headers={"Origin": origin})
            assert made.status_code == status
        gm = replace(new_table(one), url=url)
        link = done(gm.ask("POST", "/invitations", json={"watch": True}))["link"]
        assert link.startswith(f"{url}/#join/")

        def follow(phone, revision):
            while revision < last:
                revision = phone.get("/events", after=revision, wait=25)["revision"]

        first = gm.get()["revision"]
        last, phones = first + 30, [gm.invite(watch=True) for _ in range(6)]
        at_once(
            *(lambda phone=phone: follow(phone, first) for phone in phones),
            lambda: [gm.act(ROLL, revision=first) for _ in range(30)],
        )
        assert "picture" in problem(gm.ask("POST", "/pictures", data=b"x" * 2**22), 400)["detail"]
        problem(gm.ask("POST", "/pictures", data=b"x" * (10 * 2**20 + 1)), 413)


def test_a_locked_database_says_so_and_the_move_can_be_sent_again(tmp_path):
    file = tmp_path / "tables.db"
    with serving("--database", file) as server, closing(sqlite3.connect(file)) as other:
        gm = new_table(server)
        move = due(gm) | {"once": "1"}
        other.execute("BEGIN IMMEDIATE")
        refused = gm.send(**move)
        assert "locked" in problem(refused, 503)["detail"] and refused.headers["Retry-After"]
        assert gm.get()["revision"] == move["revision"]
        other.rollback()
        assert gm.act(**move)["revision"] == move["revision"] + 1


def test_a_database_that_is_away_says_so_stops_no_dice_and_is_found_again(postgres):
    with serving("--database", postgres.new_database()) as server, ThreadPoolExecutor() as threads:
        gm = new_table(server)
        move, ada = due(gm) | {"once": "1"}, gm.invite(seat="Ada")
        heard = threads.submit(ada.ask, "GET", "/events", params={"wait": 50})
        eventually(lambda: gm.get()["seats"][0]["present"])
        postgres.stop()
        try:
            for refused in (heard.result(30), gm.ask("GET"), gm.send(**move)):
                assert "127.0.0.1" not in problem(refused, 503)["detail"]
                assert refused.headers["Retry-After"]
            assert requests.post(f"{server.url}/v1/verge/rolls", json={"pool": 8}).ok
        finally:
            postgres.start()
        assert gm.act(**move)["revision"] == move["revision"] + 1
        assert gm.key not in server.errors()


# SQLite then answers as it does on a full disk.
_SMALL_DISK = """
from sqlalchemy import Engine, event
from neonpress.cli import serve
event.listen(Engine, "connect", lambda sqlite, _: sqlite.execute("PRAGMA max_page_count = 60"))
serve.command(["--port", "0", "--workers", "1"])
"""


def test_a_full_database_says_so_and_writes_nothing_by_half():
    with running([sys.executable, "-c", _SMALL_DISK]) as server:
        gm = new_table(server)
        for step in range(100):
            before = gm.get("/export")
            cards = [
                CARD | {"id": f"{step}-{n}", "flavor": os.urandom(90).hex()} for n in range(20)
            ]
            if not (response := gm.send({"type": "put-upgrades", "upgrades": cards})).ok:
                break
        assert "full" in problem(response, 507)["detail"]
        assert gm.get("/export") == before
