"""A table to test with, reached as the API reaches it."""

import json
from base64 import b64encode
from io import BytesIO

from PIL import Image

from neonpress.reading.document import from_data

SEATS = {"players": [{"name": "Ada"}, {"name": "Bo"}, {"name": "Gil", "gm": True}]}
SCENE = {
    "title": "Tidewall",
    "players": [
        {"name": "Ada", "character": "Pim", "tokens": 20},
        {"name": "Bo", "character": "Juno", "tokens": 20},
        {"name": "Gil", "gm": True, "tokens": 20},
    ],
    "nodes": [
        {"name": "Pim", "kind": "person", "marks": "!!!"},
        {"name": "Juno", "kind": "person", "marks": "!!"},
        {"name": "Null", "kind": "organization", "marks": "!!"},
    ],
    "edges": [
        {"from": "Pim", "verb": "owes", "to": "Null"},
        {"from": "Juno", "verb": "hunts", "to": "Pim"},
    ],
    "phase": "run",
    "turn": "Ada",
}
TAKE_NULL = {"effects": [{"type": "control", "node": "Null"}]}


def card(id, **fields):
    return {"id": id, "aspect": f"Card {id}", "effect": "+2 Stealth"} | fields


def png(shade=0, size=8):
    Image.new("RGB", (size, size), (shade % 256, shade // 256, 0)).save(file := BytesIO(), "PNG")
    return file.getvalue()


def uri(data):
    return f"data:image/png;base64,{b64encode(data).decode()}"


def request(name, data):
    return from_data(json.loads(json.dumps(data)), f"table-requests.json#/$defs/{name}")


def make(tables, content, **fields):
    """The GM's device at a new table."""
    made = tables.create(content, request("table", fields))
    return Device(tables, content, made["id"], made["key"])


class Device:
    def __init__(self, tables, content, id, key):
        self.tables, self.content, self.id, self.key = tables, content, id, key

    def through(self, tables):
        return Device(tables, self.content, self.id, self.key)

    @property
    def view(self):
        return self.tables.view(self.content, self.id, self.key)

    @property
    def nodes(self):
        return {node["name"]: node for node in self.view["game"]["nodes"]}

    @property
    def cards(self):
        return {each["id"]: each for each in self.view["upgrades"]}

    def invite(self, seat=None, **fields):
        asked = request("invitation", {"seat": seat} if seat else fields)
        key = self.tables.invite(self.id, self.key, asked)["key"]
        return Device(self.tables, self.content, self.id, key)

    def send(self, action, once=None, lay_out=None, **beside):
        beside = {key.rstrip("_"): value for key, value in beside.items()}
        if "revision" not in beside:
            beside["revision"] = self.view["revision"]
        asked = request("action", {"action": action, **beside})
        return self.tables.act(self.content, self.id, self.key, asked, once, lay_out)

    def do(self, type, /, **fields):
        return self.send({"type": type, **fields})

    def events(self, after=0, **query):
        return self.tables.events(self.content, self.id, self.key, after, **query)[0]

    def export(self):
        return self.tables.export(self.id, self.key)
