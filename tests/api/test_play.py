"""Whole games through the routes, by a bot that knows only what the replies tell it."""

from itertools import count, permutations

import pytest
from falcon.testing import TestClient

from neonpress.reading.checking.schemas import validator
from neonpress_api.app import create_app
from neonpress_api.pool import Capacity, Pool
from neonpress_api.routes import ROUTES

REPLIES = {route.path: route.reply for route in ROUTES}
SEATS = [{"name": "Ada"}, {"name": "Bo"}, {"name": "Cy"}, {"name": "Di", "gm": True}]


@pytest.fixture
def ask(client):
    def post(path, **body):
        """The reply, or None if the rules forbid it."""
        response = client.post(path, json=body)
        if response.status_code == 422:
            assert client.get(f"/v1/rules/{response.json['rule']}").status_code == 200
            return None
        assert response.status_code == 200, response.text
        validator(REPLIES[path]).validate(response.json)
        return response.json

    return post


def attempts(move, game, actor, number):
    """Ways to fill in one of `next.moves`."""
    nodes = [node["name"] for node in game.get("nodes", ())]
    newest = nodes[::-1]
    choices, own = move.get("choices", ()), {p["name"]: p.get("character") for p in game["players"]}
    match move["type"]:
        case "add-node":
            return [{"name": f"Node {number}", "kind": choices[0] if choices else "thing"}]
        case "add-edge" | "complicate":
            ends = newest if move["type"] == "add-edge" else filter(None, own.values())
            pairs = permutations(ends, 2)
            return ({"edge": {"from": a, "verb": f"owes {number} to", "to": b}} for a, b in pairs)
        case "mark":
            others = [node["name"] for node in game["nodes"] if node["by"] != actor]
            return ({"node": name, "mark": choices[0]} for name in others)
        case "nominate":
            return [{"character": choices[0]}]
        case "declare":
            goal = {} if own[actor] else {"through": nodes[0]}
            return ({"goal": goal | {"effects": [{"type": "control", "node": n}]}} for n in newest)
        case "buy-dice":
            return [{"count": move["maximum"]}]
        case "choose-signal":
            return [{"frequency": int(choices[-1])}]
        case "bid" | "offer-bribe" | "extra-round" | "reload" | "withdraw":
            return []
    return [{}]


def test_verge_is_played_from_a_blank_sheet_until_a_player_takes_a_node(ask):
    game = {"players": SEATS}
    due, played = ask("/v1/verge/reports", game=game)["next"], set()
    for number in count():
        assert number < 500, due
        actor = due["actors"][0]
        replies = (
            (action, ask("/v1/verge/actions", game=game, action=action, seed=number))
            for move in due["moves"]
            for fields in attempts(move, game, actor, number)
            for action in [{"type": move["type"], "by": actor, **fields}]
        )
        action, reply = next((each for each in replies if each[1]), (None, None))
        assert reply, due
        if action["type"] == "declare":
            assert ask("/v1/verge/quotes", game=game, goal=action["goal"])["legal"]
        if game.get("phase") == "load" and reply["game"]["phase"] == "link":
            shares = ask("/v1/verge/reports", game=reply["game"])["cash_out"]
            assert sum(share["tokens"] for share in shares) == 31 * len(SEATS)
        game, due = reply["game"], reply["next"]
        played.add(action["type"])
        characters = {player.get("character") for player in game["players"]}
        held = [node for node in game["nodes"] if node.get("controller") not in (None, "Di")]
        if any(node["name"] not in characters for node in held):
            break
    assert played >= {"start", "add-edge", "mark", "nominate", "complicate", "roll", "apply"}


def test_an_edgerunner_scene(ask):
    upgrades = [
        {"aspect": "Library", "effect": "+2 to Research"},
        {"aspect": "Cochlea", "effect": "+3 to Empathy vs. Deception"},
    ]
    mara = {"name": "Mara", "skills": {"Research": 3, "Humanity": 1}, "upgrades": upgrades}
    roll = ask("/v1/edgerunner/rolls", character=mara, situation={"skill": "Research"}, dice=1)
    assert (roll["total"], roll["ladder"], roll["hits"][0]["hit"]) == (6, "Fantastic", 3)
    assert [each["aspect"] for each in roll["fired"] + roll["skipped"]] == ["Library", "Cochlea"]

    def act(character, **action):
        return ask("/v1/edgerunner/actions", character=character, action=action)

    absorb = {"type": "absorb", "pending": roll["pending"]}
    assert act(roll["character"], **absorb)["taken_out"]
    assert ["moderate"] in [way["consequences"] for way in roll["ways"]]
    hurt = act(roll["character"], **absorb, consequences=["moderate"])
    assert (hurt["taken_out"], hurt["character"]["stress"]["humanity"]) == (False, [1])
    later = act(hurt["character"], type="pass-time", period="scene")["character"]
    assert (later["stress"]["humanity"], len(later["consequences"])) == ([], 1)
    assert act(later, type="pass-time", period="refresh")["character"]["consequences"] == []


def test_each_of_edgerunners_ways_is_taken_by_its_action(ask):
    mara = {
        "name": "Mara",
        "aspects": ["Stubborn", "Owes the clinic"],
        "skills": {"Research": 3, "Humanity": 1},
        "upgrades": [{"aspect": "Library", "effect": "+3 to Research"}],
    }
    roll = ask("/v1/edgerunner/rolls", character=mara, situation={"skill": "Research"}, dice=1)
    assert (roll["next"]["due"], roll["thrown_by"]) == ("absorb", "table")
    assert any(way["invokes"] for way in roll["ways"])
    for way in roll["ways"]:
        after = ask("/v1/edgerunner/actions", character=roll["character"], action=way["action"])
        assert (after["taken_out"], after["next"]["due"]) == (False, "nothing")
        spent = roll["character"]["fate_points"] - after["character"]["fate_points"]
        assert spent == way["invokes"]
    rest = after["next"]["moves"][0]["example"]
    assert ask("/v1/edgerunner/actions", character=after["character"], action=rest)


def test_a_ready_or_random_game_can_be_played_at_once(client, ask):
    listed = client.get("/v1/verge/games").json["items"]
    for path in (*(f"games/{item['id']}" for item in listed), "random-game?seats=3&seed=1"):
        reply = client.get(f"/v1/verge/{path}").json
        assert ask(
            "/v1/verge/actions", game=reply["game"], action=reply["next"]["moves"][0]["example"]
        )
    assert len(listed) == 2
    assert client.get("/v1/verge/games/dead-hnd").status_code == 404


def test_a_long_search_goes_to_the_pool_and_a_full_pool_costs_only_that_figure(client, content):
    effects = ["+4 Firearms", "new mild slot", "+3 Firearms", "new severe slot", "+2 Cool"]
    effects += ["new moderate slot", "+1 Firearms", "+3 Humanity, stress goes to Cool"]
    upgrades = [{"aspect": f"U{n}", "effect": effects[n % 8]} for n in range(9)]
    mara = {"name": "Mara", "skills": {"Humanity": 4, "Cool": 4}, "upgrades": upgrades}
    body = {"character": mara, "situation": {"skill": "Firearms"}, "seed": 1}
    full = TestClient(create_app(content, Pool(content, Capacity(processes=0, waiting=0))))
    whole, brief = (each.post("/v1/edgerunner/rolls", json=body).json for each in (client, full))
    assert (set(whole["risk"]), set(brief["risk"])) == ({"unaided", "at_best"}, {"unaided"})
    assert whole["hits"] == brief["hits"] and "left out" in brief["warnings"][-1]
