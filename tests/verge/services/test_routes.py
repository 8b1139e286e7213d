from copy import deepcopy

import jsonschema
import pytest

from neonpress.core.limits import HTTP
from neonpress.core.models import as_data
from neonpress.core.problems import InputError, Refusal
from neonpress.reading.checking.schemas import bundle, schema_file
from neonpress.reading.document import from_data
from neonpress.verge.services import dice as verge_dice
from neonpress.verge.services import games as verge_games
from neonpress.verge.services import lists as verge_lists
from neonpress.verge.services import play as verge_play

ROUTES = {
    route.__name__: route
    for route in (
        *(verge_dice.roll, verge_dice.conflict, verge_dice.odds),
        *(verge_lists.ideas, verge_lists.verbs, verge_lists.prompts),
        *(verge_play.report, verge_play.quote, verge_play.action, verge_play.goals),
        *(verge_games.games, verge_games.random_game),
    )
}
REQUESTS = schema_file("verge-requests.json")["$defs"]
GAME, GOAL = (REQUESTS["quote"]["examples"][0][key] for key in ("game", "goal"))


@pytest.fixture
def call(content):
    """A route's reply, which must fit the schema that documents it."""

    def call(route, **body):
        request = from_data(body, f"verge-requests.json#/$defs/{route}")
        reply = as_data(ROUTES[route](content, request, HTTP))
        schema = bundle(f"verge-replies.json#/$defs/{route}")
        jsonschema.Draft202012Validator(schema).validate(reply)
        return reply

    return call


@pytest.mark.parametrize("route", ROUTES)
def test_the_examples_work(call, route):
    assert all(call(route, **example)["summary"] for example in REQUESTS[route]["examples"])


def test_physical_dice_with_a_reroll(call):
    reply = call("roll", dice="11222346", rerolls=[[2, 2, 1, 5, 6]])
    assert (reply["signal"], reply["noise"]) == ([2] * 5, [1, 5, 6])
    assert reply["earlier"] == [[1, 1, 2, 2, 2, 3, 4, 6]]


def test_a_seed_replays_a_roll_and_amplifying_starts_from_it(call):
    first = call("roll", pool=30)
    assert call("roll", pool=30, seed=first["seed"]) == first
    assert call("roll", pool=30, seed=first["seed"], amplify=1)["earlier"] == [first["dice"]]
    assert call("roll", pool=30)["seed"] != first["seed"]


def test_a_conflict(call):
    reply = call("conflict", player={"dice": "11222346", "frequency": 6}, opponent={"dice": "1355"})
    assert (reply["winner"], reply["narrator"], reply["margin"]) == ("opponent", "player", 1)


def test_odds(call):
    reply = call("odds", pool=8, against=6)
    assert reply["stronger"]["fraction"] == "556407233/1088391168"
    assert call("odds", pool=3)["strengths"][0] == {
        "strength": 1,
        "fraction": "5/9",
        "probability": 5 / 9,
    }
    assert ">99.9%" in call("odds", pool=30, against=5)["summary"]


def test_options_apply_to_one_request(call):
    assert len(call("roll", pool=50, amplify=4, options={"max_amplifies": 4})["earlier"]) == 4
    with pytest.raises(Refusal, match="at most 3"):
        call("roll", pool=50, amplify=4)
    reply = call("action", game=GAME, action={"type": "end-turn"}, options={"verge.income": 7})
    assert reply["game"]["players"][1]["tokens"] == 19


def test_the_opponent_amplifies_no_more_often_than_the_player(call):
    with pytest.raises(Refusal, match="no more often"):
        call("conflict", player={"pool": 5}, opponent={"pool": 5, "amplify": 1})


@pytest.mark.parametrize(
    ("route", "body", "pointer", "words"),
    [
        ("roll", {}, "", '"pool"'),
        *[("roll", {"pool": pool}, "/pool", "100") for pool in (True, 9_999_999, 10**400)],
        ("roll", {"pool": 0}, "/pool", " 1"),
        ("roll", {"pool": 3, "dice": "12"}, "/dice", "pool is 3"),
        ("roll", {"dice": "127"}, "/dice", "1 to 6"),
        ("roll", {"pool": 3, "options": {"incom": 1}}, "/options/incom", '"income"'),
        ("roll", {"pool": 3, "options": {"min_pool": 0}}, "/options/min_pool", "from 1"),
        ("roll", {"pool": 3, "options": {"income": True}}, "/options/income", "whole number"),
        ("report", {"game": GAME | {"turn": "Adda"}}, "/game/turn", '"Ada"'),
        ("action", {"game": GAME, "action": {"type": "erase"}}, "/action", "one target"),
        ("action", {"game": GAME, "action": {"type": "pass", "x": 1}}, "/action/x", '"x"'),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_field_is_pointed_to(call, route, body, pointer, words):
    with pytest.raises(InputError) as error:
        call(route, **body)
    (problem,) = error.value.problems
    assert problem.location.pointer == pointer
    assert words in problem.message


def test_lists_are_filtered_paged_and_drawn(call, content):
    whole = call("ideas", kind="place")
    assert (
        whole["total"] == len(whole["items"]) == sum(i.kind == "place" for i in content.verge.ideas)
    )
    assert call("ideas", kind="place", offset=3, limit=2)["items"] == whole["items"][3:5]
    drawn = call("verbs", count=5, **{"from": "place"})
    assert [("place" in verb["subjects"]) for verb in drawn["items"]] == [True] * 5
    assert call("verbs", count=5, seed=drawn["seed"], **{"from": "place"}) == drawn


def test_a_report(call):
    reply = call("report", game=GAME | {"nodes": [*GAME["nodes"], {"name": "Moon"}]})
    assert [(share["player"], share["tokens"]) for share in reply["cash_out"]] == [
        ("Ada", 5),
        ("Bo", 5),
    ]
    assert (reply["nodes"][2]["power"], reply["nodes"][2]["value"]) == (2, 4)
    assert [advice["node"] for advice in reply["advice"]] == ["Moon"]


def test_quotes_legal_and_not(call):
    reply = call("quote", game=GAME, goal=GOAL)
    assert (reply["pool"]["dice"], reply["opposition"]["dice"], reply["price"]) == (7, 4, 2)
    assert reply["odds"]["win"] == call("odds", pool=7, against=4)["win"]
    reply = call("quote", game=GAME, goal={"effects": [{"type": "control", "node": "Chanel Null"}]})
    assert (reply["legal"], reply["refusals"][0]["rule"]) == (False, "verge.nodes")


def test_a_client_plays_a_conflict_by_sending_back_what_it_gets(call):
    reply = call("action", game=GAME, action={"type": "declare", "goal": GOAL})
    throws = ["6666123", [1, 1, 2, 3]]
    while "pending" in reply["game"]:
        open_now = [move["type"] for move in reply["next"]["moves"]]
        action = {"type": "pass" if "pass" in open_now else open_now[0]}
        if open_now == ["roll"]:
            action["dice"] = throws.pop(0)
        reply = call("action", game=reply["game"], action=action)
    assert {"marks": "!!!???", "controller": "Ada"}.items() <= reply["game"]["nodes"][2].items()


def test_a_summary_cannot_ping(call):
    action = {"type": "add-node", "name": "@everyone <b>", "override": True}
    reply = call("action", game=GAME, action=action)
    assert reply["game"]["nodes"][-1]["name"] == "@everyone <b>"
    assert not set("@<") & set(reply["summary"])


def test_a_game_never_comes_back_too_large_to_send_again(call):
    game = deepcopy(GAME)
    game["nodes"] += [{"name": f"N{n}"} for n in range(HTTP.nodes - len(game["nodes"]))]
    with pytest.raises(Refusal, match="100 nodes"):
        call("action", game=game, action={"type": "add-node", "name": "More", "override": True})
