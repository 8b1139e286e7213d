"""Each route, in this process."""

import json

import pytest

from neonpress.reading.checking.schemas import bundle, validator
from neonpress_api.examples import example_query
from neonpress_api.routes import ROUTES, STATELESS
from tests.support.api import places, problem

CALCULATIONS = [route for route in STATELESS if route.body]
LOOK_UPS = [route for route in STATELESS if route.method == "GET" and route.reply]
PAGED = [route.path for route in LOOK_UPS if "offset" in bundle(route.query)["properties"]]


def named(route):
    return route.name


@pytest.mark.parametrize("route", CALCULATIONS, ids=named)
def test_every_example_gets_the_reply_that_its_schema_promises(client, route):
    for example in bundle(route.body)["examples"]:
        response = client.post(route.path, json=example)
        assert response.status_code == 200, response.text
        validator(route.reply).validate(response.json)
        assert response.json["summary"] and "\n" not in response.json["summary"]


@pytest.mark.parametrize("route", [r for r in CALCULATIONS if not r.pooled], ids=named)
def test_an_unknown_field_or_option_is_pointed_at(client, route):
    example = bundle(route.body)["examples"][0]
    assert places(client.post(route.path, json=example | {"a/b": 1}), "pointer") == ["/a~1b"]
    (place,) = places(client.post(route.path, json=example | {"options": {"zz": 1}}), "pointer")
    assert place == "/options/zz"


@pytest.mark.parametrize("route", [r for r in CALCULATIONS if not r.pooled], ids=named)
def test_every_listed_option_can_be_sent_back(client, route):
    game, example = route.path.split("/")[2], bundle(route.body)["examples"][0]
    items = client.get("/v1/options", params={"game": game}).json["items"]
    assert {item["game"] for item in items} == {game}
    plain = client.post(route.path, json=example).json
    for key in ("id", "name"):
        options = {item[key]: item["value"] for item in items}
        seed = {"seed": plain["seed"]} if "seed" in plain else {}
        assert client.post(route.path, json=example | seed | {"options": options}).json == plain


@pytest.mark.parametrize("route", LOOK_UPS, ids=named)
def test_every_look_up_gets_the_reply_that_its_schema_promises(client, route):
    path = route.path.format(id=route.segment.example) if route.segment else route.path
    response = client.get(path, params=example_query(route))
    assert response.status_code == 200, response.text
    validator(route.reply).validate(response.json)


@pytest.mark.parametrize("route", ROUTES, ids=named)
def test_an_unknown_parameter_is_named(client, route):
    response = client.request(route.method, route.path, params=example_query(route) | {"zz": 1})
    assert places(response, "parameter") == ["zz"]


def test_thrown_dice_are_read(client):
    reply = client.post("/v1/verge/rolls", json={"dice": [1, 1, 2, 2, 2, 3, 4, 6]}).json
    assert (reply["signal"], reply["noise"]) == ([2, 2, 2], [1, 1, 3, 4, 6])


@pytest.mark.parametrize(("switch", "times"), [(True, 1), (False, 0)])
def test_amplify_may_be_a_switch(client, switch, times):
    def replies(amplify):
        side = {"pool": 8, "amplify": amplify}
        conflict = {"player": side, "opponent": side, "seed": 7}
        return [
            client.post("/v1/verge/rolls", json=side | {"seed": 7}).json["dice"],
            client.post("/v1/verge/conflicts", json=conflict).json["opponent"],
        ]

    assert replies(switch) == replies(times) != replies(1 - times)


def test_the_seed_replays_a_roll(client):
    first = client.post("/v1/verge/rolls", json={"pool": 30}).json
    assert client.post("/v1/verge/rolls", json={"pool": 30, "seed": first["seed"]}).json == first


def test_the_api_and_the_commands_agree(client, run):
    line = "+3 to Empathy vs. Deception"
    pairs = {
        ("price", line): client.post("/v1/edgerunner/prices", json={"effect": line}),
        ("roll", "edgerunner", "--skill", 3, "--stress", 2, "--seed", 7): client.post(
            "/v1/edgerunner/dice", json={"skill": 3, "stress": 2, "seed": 7}
        ),
        ("odds", 8, "--against", 6): client.get("/v1/verge/odds?pool=8&against=6"),
        ("rule", "signal", "--limit", 2): client.get("/v1/rules?q=signal&limit=2"),
    }
    for command, response in pairs.items():
        assert response.json == json.loads(run(*command, "--json").stdout)


@pytest.mark.parametrize("path", PAGED)
def test_following_the_links_gives_each_item_once(client, path):
    whole = client.get(path, params={"limit": 500}).json
    total, items = whole["total"], []
    address = f"{path}?limit={total // 3 + 1}"
    while address:
        page = client.get(address)
        items += page.json["items"]
        address = page.headers.get("Link", "<")[1:].partition(">")[0]
    assert len(items) == len({json.dumps(item) for item in items}) == total
    assert items[:500] == whole["items"]
    assert client.get(path, params={"offset": total}).json["items"] == []


def test_a_missing_rule_is_404_with_a_suggestion(client):
    assert "verge.signal" in problem(client.get("/v1/rules/verge.signl"), 404)["detail"]


def test_a_refusal_names_a_rule_that_can_be_looked_up(client):
    response = client.post("/v1/verge/rolls", json={"dice": "1122", "frequency": 6})
    assert client.get(f"/v1/rules/{problem(response, 422)['rule']}").status_code == 200


def test_the_game_that_comes_back_can_be_sent_again(client):
    players = [{"name": "Ada"}, {"name": "Bo"}, {"name": "Cy", "gm": True}]
    move = {"game": {"players": players}, "action": {"type": "add-node", "name": "Leasing"}}
    game = client.post("/v1/verge/actions", json=move).json["game"]
    report = client.post("/v1/verge/reports", json={"game": game}).json
    assert [node["name"] for node in report["nodes"]] == ["Leasing"]


def test_no_summary_can_ping_or_mark_up(client):
    name = "@everyone <@1> **x** [a](b)"
    players = [{"name": name}, {"name": "Bo"}, {"name": "Cy", "gm": True}]
    move = {"game": {"players": players}, "action": {"type": "add-node", "name": name}}
    responses = [
        client.post("/v1/verge/actions", json=move),
        client.post("/v1/edgerunner/prices", json={"aspect": name, "effect": name}),
        client.post("/v1/verge/rolls", json={"pool": 3, name: 1}),
    ]
    for response in responses:
        assert "everyone" in response.json["summary"]
        assert not set(response.json["summary"]) & set("@<*[")


def test_a_network_is_smaller_over_http(client):
    def report(count):
        nodes = [{"name": f"Node {n}"} for n in range(count)]
        return client.post("/v1/verge/reports", json={"game": {"nodes": nodes}})

    assert report(100).status_code == 200
    for count in (101, 5000):
        assert problem(report(count), 400)["detail"].endswith("the limit is 100.")
