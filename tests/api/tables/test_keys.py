"""Every route of a table, with every kind of key."""

import json
import socket
from dataclasses import replace

import pytest
import requests

from neonpress.reading.checking.schemas import validator
from neonpress_api.routes import ROUTES
from tests.support.api import problem
from tests.support.crew import GUARD, MARA
from tests.support.devices import CARD, PLAYERS, ROLL, done, new_table, png
from tests.support.pdf import texts

KEYED = [route for route in ROUTES if route.path.startswith("/v1/tables/")]
STRANGERS = ("none", "empty", "malformed", "altered", "another table's", "ended")
RANKS = ("watcher", "player", "gm")
# The least key that each route lets by, and a request that it would grant. A new route fails here.
RULES = {
    "view_table": ("watcher", {}),
    "invite": ("gm", {"json": {"watch": True}}),
    "act": ("player", {"json": {"revision": 0, "action": ROLL}}),
    "follow": ("watcher", {"params": {"after": 0, "table": "true"}}),
    "keep_picture": ("player", {"data": png("red")}),
    "table_picture": ("watcher", {}),
    "print_table_cards": ("watcher", {}),
    "preview_roll": ("player", {"json": {"character": "mara", "skill": "Stealth"}}),
    "print_table_sheets": ("watcher", {"params": {"gm": "true"}}),
    "print_crew_cards": ("watcher", {}),
    "table_crew": ("watcher", {}),
    "export_table": ("gm", {}),
    "delete_table": ("gm", {}),
}
SECRET = "xyzzy"


def devices(server, gm):
    ended = gm.invite(seat="Ada")
    return {
        "none": replace(gm, key=None),
        "empty": replace(gm, key=""),
        "malformed": replace(gm, key="é %00 ' or 1=1"),
        "altered": replace(gm, key=gm.key[:-1]),
        "another table's": replace(gm, key=new_table(server).key),
        "ended": ended,
        "watcher": gm.invite(watch=True),
        "player": gm.invite(seat="Ada"),
        "gm": gm,
    }


def kept_picture(gm):
    name = done(gm.ask("POST", "/pictures", data=png()))["name"]
    gm.act({"type": "edit-upgrade", "id": CARD["id"], "picture": name})
    return name.removeprefix("picture:")


def call(device, route, digest):
    tail = route.path.removeprefix("/v1/tables/{id}").format(digest=digest)
    return device.ask(route.method, tail, **RULES[route.name][1])


@pytest.mark.parametrize("route", KEYED, ids=lambda route: route.name)
def test_each_key_gets_as_far_as_it_should_and_no_further(server, openapi, route):
    gm = new_table(server, characters=[MARA])
    digest, everyone = kept_picture(gm), devices(server, gm)
    allowed = RANKS[RANKS.index(RULES[route.name][0]) :]
    keys = [each.key for each in everyone.values() if each.key]
    operation = openapi["paths"][route.path][route.method.lower()]
    assert operation["security"]
    for kind, device in everyone.items():
        before = gm.get("/export")
        response = call(device, route, digest)
        assert str(response.status_code) in operation["responses"], kind
        assert response.headers["Cache-Control"] == "no-store"
        assert not any(key in response.text + str(response.headers) for key in keys), kind
        if kind in allowed:
            assert response.status_code == route.status, (kind, response.text)
            if route.reply:
                validator(route.reply).validate(response.json())
            continue
        detail = problem(response, 401 if kind in STRANGERS else 403)["detail"]
        assert ("WWW-Authenticate" in response.headers) == (kind in STRANGERS)
        assert kind != "ended" or "ended" in detail
        assert gm.get("/export") == before
    assert not any(key in server.errors() for key in keys)


def test_a_deleted_table_is_gone_from_every_route(server):
    gm = new_table(server)
    digest = kept_picture(gm)
    assert gm.ask("DELETE").status_code == 204
    for route in KEYED:
        problem(call(gm, route, digest), 404)


def test_a_picture_is_not_to_be_had_through_another_table(server):
    digest = kept_picture(new_table(server))
    problem(new_table(server).ask("GET", f"/pictures/{digest}"), 404)


def test_no_route_lists_tables(server):
    problem(requests.get(f"{server.url}/v1/tables", timeout=60), 405)


def test_a_key_in_the_wrong_place_reaches_no_error_and_no_log(server):
    gm = new_table(server)
    nobody = replace(gm, key=None)
    responses = [
        replace(nobody, id=gm.key).ask("GET"),
        nobody.ask("GET", f"/{gm.key}"),
        nobody.ask("GET", params={"key": gm.key}),
        nobody.ask("GET", headers={"Authorization": gm.key}),
        gm.ask("GET", f"/pictures/{gm.key}"),
        gm.ask("POST", "/invitations", json={"key": gm.key}),
    ]
    for response in responses:
        assert not response.ok and gm.key not in response.text
    with socket.create_connection(server.address, timeout=60) as connection:
        no_colon = f"GET /v1/tables/{gm.id} HTTP/1.1\r\nAuthorization Bearer {gm.key}\r\n\r\n"
        connection.sendall(no_colon.encode())
        assert connection.recv(12) == b"HTTP/1.1 400"
    assert gm.key not in server.errors()


def readable(response):
    printed = texts(response.content) if response.content.startswith(b"%PDF") else []
    return " ".join([response.text, str(response.headers), *printed]).lower()


def test_no_secret_reaches_a_player_or_a_watcher(server):
    nodes = [{"name": "Pim", "secret": f"{SECRET} at first"}, {"name": "Null"}]
    characters = [MARA | {"secret": f"{SECRET} too"}, GUARD | {"name": f"{SECRET} in hiding"}]
    gm = new_table(server, game={"players": PLAYERS, "nodes": nodes}, characters=characters)
    digest, everyone = kept_picture(gm), devices(server, gm)
    gm.act({"type": "set-secret", "node": "Null", "secret": f"{SECRET} by decree"})
    gm.act({"type": "edit-node", "node": "Pim", "secret": f"{SECRET} by edit", "note": "Owes."})
    gm.act({"type": "undo"})
    gm.act({"type": "redo"})
    game = gm.get()["game"]
    game["nodes"].append({"name": "Vex", "secret": f"{SECRET} by file"})
    gm.act({"type": "set-game", "game": game}, once="the GM's")
    assert json.dumps(gm.get()).count(SECRET) >= 4 <= json.dumps(gm.get("/export")).count(SECRET)

    tried = [
        {"type": "undo"},
        {"type": "redo"},
        {"type": "add-node", "name": "Pim"},
        {"type": "add-node", "name": "Docks"},
        {"type": "set-secret", "node": "Pim", "secret": "mine"},
        {"type": "edit-node", "node": "Pimm", "note": "A slip."},
        {"type": "place", "positions": {"Pim": {"x": 0.5, "y": 0.5}}},
        ROLL,
        {"type": "edit-character", "character": "mara", "role": "Courier"},
        {"type": "roll-skill", "character": "mara", "action": "attack", "at": "guard"},
    ]
    for device in (everyone["watcher"], everyone["player"]):
        responses = [call(device, route, digest) for route in KEYED]
        responses += [device.send(action, at) for action in tried for at in (0, None)]
        responses.append(device.send({"type": "set-game", "game": game}, 0, "the GM's"))
        responses += [device.ask("GET", "/events", params={"after": n}) for n in range(12)]
        responses.append(device.ask("GET", params={"lang": "de"}))
        handout = {"handout": "true", "gm": "true"}
        poster = f"{server.url}/v1/print/poster"
        responses.append(requests.post(poster, params=handout, json=device.get()["game"]))
        assert responses[-1].ok and "pim" in readable(responses[-1])
        assert [each.url for each in responses if SECRET in readable(each)] == []
