"""Devices at a table, as programs that speak HTTP to a real server."""

from dataclasses import dataclass, replace
from io import BytesIO

import requests
from PIL import Image

PLAYERS = [{"name": "Ada"}, {"name": "Bo"}, {"name": "Cy", "gm": True}]
CARD = {"id": "soles", "aspect": "Soft soles", "effect": "+2 to Stealth"}
ROLL = {"type": "roll-dice", "game": "verge", "pool": 5}


def png(colour="teal", size=(40, 30)):
    Image.new("RGB", size, colour).save(made := BytesIO(), "PNG")
    return made.getvalue()


@dataclass(frozen=True)
class Device:
    url: str
    id: str
    key: str | None

    def ask(self, method, tail="", headers=None, **more):
        key = {} if self.key is None else {"Authorization": f"Bearer {self.key}"}
        address = f"{self.url}/v1/tables/{self.id}{tail}"
        return requests.request(method, address, headers=key | (headers or {}), timeout=90, **more)

    def get(self, tail="", **query):
        return done(self.ask("GET", tail, params=query))

    def send(self, action, revision=None, once=None, **beside):
        revision = self.get()["revision"] if revision is None else revision
        body = {"revision": revision, "action": action, **beside}
        return self.ask("POST", "/actions", once and {"Idempotency-Key": once}, json=body)

    def act(self, action, **more):
        return done(self.send(action, **more))

    def invite(self, **whom):
        return replace(self, key=done(self.ask("POST", "/invitations", json=whom))["key"])

    def at(self, server):
        return replace(self, url=server.url)


def done(response):
    assert response.ok, response.text
    return response.json()


def new_table(server, **fields):
    """Its GM. Unless told otherwise, a game of three is about to begin."""
    body = {"game": {"players": PLAYERS}, "upgrades": [CARD]} | fields
    made = done(requests.post(f"{server.url}/v1/tables", json=body, timeout=90))
    return Device(server.url, made["id"], made["key"])
