"""Many tables in play at once on a default `serve`, and the time to open one with a long log.

The devices are coroutines of this process. They read only the revision from a reply, so that
nearly all of the machine is left to the server.
"""

import asyncio
import json
import re
import time
from collections import defaultdict
from contextlib import closing
from itertools import cycle
from statistics import median, quantiles

from neonpress.games import load_content
from neonpress.reading.document import from_data
from neonpress.tables.access import HOST
from neonpress.tables.service import Tables
from neonpress.verge.services.games import ready_game
from tests.benchmarks.api import PATH, roll_rate
from tests.benchmarks.measuring import Row, at_most
from tests.support.devices import ROLL, Device
from tests.support.server import SERVE, running

_TABLES, _DEVICES, _MOVES_A_SECOND = 100, 6, 20
_SECONDS = 10
_SLOWEST_MS, _LEAST_RATE = 500, 0.5
_REVISION = re.compile(rb'"revision":(\d+)')


def rows(folder, runs):
    database, content = str(folder / "tables.db"), load_content()
    with closing(Tables(database)) as tables:
        games = cycle(ready_game(content, id)["game"] for id in ("dead-hand", "dead-tired"))
        seated = [_seated(tables, content, next(games)) for _ in range(_TABLES)]
        logs = [_with_log(tables, content, next(games), count) for count in (100, 10_000)]
    with running([*SERVE, "--database", database]) as server:
        yield from asyncio.run(_play(server, seated, folder))
        yield _opening([Device(server.url, made["id"], made["key"]) for made in logs], runs)


def _request(name, **fields):
    return from_data(json.loads(json.dumps(fields)), f"table-requests.json#/$defs/{name}")


def _seated(tables, content, game):
    """A table's id and its devices' keys: the GM's, each player's, and watchers' for the rest."""
    made = tables.create(content, _request("table", game=game), by_host=True)
    guests = [{"seat": each["name"]} for each in game["players"] if not each.get("gm")]
    guests = (guests + [{"watch": True}] * _DEVICES)[: _DEVICES - 1]
    invited = (tables.invite(made["id"], made["key"], _request("invitation", **g)) for g in guests)
    return made["id"], [made["key"], *(each["key"] for each in invited)]


def _with_log(tables, content, game, count):
    made = tables.create(content, _request("table", game=game), by_host=True)
    tables.act(content, made["id"], made["key"], _request("action", revision=0, action=ROLL))
    export = tables.export(made["id"], HOST)
    log = [export["log"][-1] | {"revision": number + 1} for number in range(count)]
    request = _request("table", **export | {"log": log, "revision": count})
    return tables.create(content, request, by_host=True)


def _opening(devices, runs):
    def milliseconds(device):
        start = time.perf_counter()
        device.get()
        return 1000 * (time.perf_counter() - start)

    rounds = []
    for _ in range(4 * runs):
        # A step each time, so that no view is ready made.
        for device in devices:
            device.act(ROLL)
        rounds.append([milliseconds(device) for device in devices])
    short, long = map(median, zip(*rounds, strict=True))
    return at_most("Opening a table of 10,000 events", long, "one of 100", short, 2, "ms")


class _Connection:
    def __init__(self, server, id, key):
        self._address, self._streams = server.address, None
        self._path, self._head = f"/v1/tables/{id}", f"Host: x\r\nAuthorization: Bearer {key}"

    async def ask(self, method, tail, body=""):
        """The reply's body. It is a fault if that failed, or was not held."""
        if not self._streams or self._streams[0].at_eof():
            self._streams = await asyncio.open_connection(*self._address)
        reader, writer = self._streams
        head = (
            f"{method} {self._path}{tail} HTTP/1.1\r\n{self._head}\r\nContent-Length: {len(body)}"
        )
        writer.write(f"{head}\r\n\r\n{body}".encode())
        head = (await reader.readuntil(b"\r\n\r\n")).lower()
        reply = await reader.readexactly(int(re.search(rb"content-length: (\d+)", head)[1]))
        assert head.startswith(b"http/1.1 200") and b"\nretry-after" not in head, (head, reply)
        return reply


async def _follow(connection, device, revision, heard):
    """Notes when it first learns of each revision."""
    while True:
        tail = f"/events?after={revision}&wait=25&table=true&device={device}"
        latest = int(_REVISION.search(await connection.ask("GET", tail))[1])
        for each in range(revision + 1, latest + 1):
            heard[each].append(time.perf_counter())
        revision = latest


class _Table:
    def __init__(self, server, id, keys):
        self.connections = [_Connection(server, id, key) for key in keys]
        self._gm = lambda: _Connection(server, id, keys[0])
        self.heard = defaultdict(list)

    async def open(self):
        self.view = json.loads(await self._gm().ask("GET", ""))
        devices = enumerate(self.connections)
        return [_follow(each, n, self.view["revision"], self.heard) for n, each in devices]

    async def move(self):
        """The GM plays for whoever is due. Gives the milliseconds until every device has it."""
        due = self.view["next"]
        body = {"revision": self.view["revision"], "action": due["moves"][0]["example"]}
        body |= {"for": due["actors"][0]} if due["actors"][0] else {}
        start = time.perf_counter()
        self.view = json.loads(await self._gm().ask("POST", "/actions", json.dumps(body)))["table"]
        heard = self.heard[self.view["revision"]]
        while len(heard) < _DEVICES:
            await asyncio.sleep(0.1)
        return 1000 * (max(heard) - start)


async def _moves(turns, seconds):
    """They keep to their timetable, however slow the server is."""
    start, moves = time.perf_counter(), []
    for number in range(seconds * _MOVES_A_SECOND):
        await asyncio.sleep(start + number / _MOVES_A_SECOND - time.perf_counter())
        moves.append(asyncio.create_task(next(turns).move()))
    return await asyncio.wait_for(asyncio.gather(*moves), 30)


def _rolls(server, folder):
    """The median of short turns: one whose connections all go to one worker has half the rate."""
    rates, errors = zip(*(roll_rate(server.url, folder) for _ in range(_SECONDS)), strict=True)
    return median(rates), sum(errors)


async def _play(server, seated, folder):
    idle = _rolls(server, folder)[0]
    tables = [_Table(server, *each) for each in seated]
    devices = [asyncio.create_task(each) for table in tables for each in await table.open()]
    turns = cycle(tables)
    await _moves(turns, 2)  # while the last devices sit down
    calm = await _moves(turns, _SECONDS)
    rolling = asyncio.to_thread(_rolls, server, folder)
    rush, (rate, errors) = await asyncio.gather(_moves(turns, _SECONDS), rolling)
    for device in devices:
        assert device.cancel(), device.exception()
    work = f"{_TABLES} tables of {_DEVICES} devices, {_MOVES_A_SECOND} moves a second"
    return [
        _reach(work, calm),
        _reach("The same, while dice take all the time that is left", rush),
        Row(
            f"POST {PATH} meanwhile",
            f"{rate:,.0f} a second",
            f"idle: {idle:,.0f} a second",
            f"{rate / idle:.2f} of it, {errors} errors",
            f"{_LEAST_RATE} of it, no errors",
            rate / idle >= _LEAST_RATE and not errors,
        ),
    ]


def _reach(work, times):
    most = quantiles(times, n=20)[-1]
    ours, usual = f"95% reach all in {most:.0f} ms", f"median {median(times):.0f} ms"
    return Row(work, ours, "", usual, f"{_SLOWEST_MS} ms", most <= _SLOWEST_MS)
