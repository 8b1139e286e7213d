"""Verge at a table: who acts, conflicts, places, dice and the Text view."""

import pytest

from neonpress.core.problems import InputError, Refusal
from neonpress.reading.checking.shapes import shape_of
from neonpress.tables.errors import Forbidden, Stale
from neonpress.tables.models import Event
from neonpress.tables.places import laid_out
from neonpress.tables.steps import HANDLERS
from neonpress.verge.rules.network import Position
from tests.support.tables import SCENE, SEATS, TAKE_NULL, card, request

MIDDLE = {"x": 0.5, "y": 0.5}


def test_the_schema_lists_every_action():
    listed = shape_of("table-requests.json#/$defs/deed").note("properties")["type"]["enum"]
    assert set(listed) == {*HANDLERS, "undo", "redo", "batch"}


def test_an_import_takes_every_field_of_an_event():
    assert shape_of("table-requests.json#/$defs/event").note("properties").keys() == {
        *Event.__annotations__
    }


def test_players_follow_their_own_examples_from_a_blank_sheet_into_run(new):
    gm = new(game=SEATS)
    devices = [gm.invite("Ada"), gm.invite("Bo"), gm]
    for _ in range(400):
        if gm.view["game"].get("phase") == "run":
            break
        device = next(each for each in devices if each.view["next"]["moves"])
        assert device.send(device.view["next"]["moves"][0]["example"])["events"]
    game = gm.view["game"]
    assert game["phase"] == "run"
    assert (
        len({tuple(node["position"].values()) for node in game["nodes"]}) == len(game["nodes"]) > 5
    )


def test_the_key_says_who_acts(gm, ada, bo):
    assert bo.view["next"]["moves"] == [] != ada.view["next"]["moves"]
    with pytest.raises(Refusal, match="for Ada to act"):
        bo.do("end-turn")
    with pytest.raises(InputError, match="key says who acts"):
        bo.do("end-turn", by="Ada")
    with pytest.raises(Refusal, match="for Ada to act"):
        gm.send({"type": "end-turn"}, for_="Bo")
    events = gm.send({"type": "end-turn"}, for_="Ada")["events"]
    assert {(each["seat"], each["role"]) for each in events} == {("Gil", "gm")}
    assert bo.do("end-turn")["table"]["game"]["turn"] == "Gil"


def test_a_request_takes_no_seed():
    with pytest.raises(InputError, match='no field "seed"'):
        request("action", {"revision": 0, "action": {"type": "roll"}, "seed": 1})


def test_a_gm_with_no_seat_rolls_for_the_world(new):
    gm = new(game=SCENE | {"players": SCENE["players"][:2]})
    assert (gm.view["role"], gm.view["seat"]) == ("gm", None)
    ada = gm.invite("Ada")
    ada.do("declare", goal=TAKE_NULL)
    ada.do("pass")
    assert gm.view["next"]["actors"] == [None]
    assert gm.do("pass")["events"][0]["seat"] is None


def test_typed_dice_are_marked_and_can_be_forbidden(gm, ada):
    ada.do("declare", goal=TAKE_NULL)
    gm.send({"type": "pass"}, pass_at=["buy"], stop_at=["roll"])
    pool = ada.view["game"]["pending"]["player"]["pool"]
    assert ada.do("roll", dice=[6] * pool)["events"][0]["thrown_by"] == "table"
    gm.do("set-settings", typed_dice=False)
    assert gm.view["next"]["moves"][0]["fields"] == {}
    with pytest.raises(Forbidden, match="server throws"):
        gm.do("roll", dice=[6, 6])
    with pytest.raises(Forbidden, match="server throws"):
        ada.do("roll-dice", game="verge", pool=2, rerolls=[[6]])
    assert gm.do("roll")["events"][0]["thrown_by"] == "server"


def test_a_move_conflicts_only_with_play(gm, ada, bo):
    gm.do("begin-evening", title="One")
    seen = ada.view["revision"]
    bo.do("place", positions={"Pim": MIDDLE})
    bo.do("put-upgrades", upgrades=[card("a")])
    bo.do("roll-dice", game="edgerunner")
    gm.do("set-secret", node="Pim", secret="A clone")
    gm.do("edit-node", node="Pim", note="A courier")
    gm.do("set-story", label="recap", lines=["Rain."])
    ada.send({"type": "end-turn"}, revision=seen)
    with pytest.raises(Stale, match="Play has gone on"):
        gm.send({"type": "end-turn"}, revision=seen)
    with pytest.raises(Stale):
        gm.send({"type": "end-turn"}, revision=999)


def test_a_decree_conflicts_only_with_a_change_to_the_same_thing(gm):
    gm.do("begin-evening", title="One")
    gm.do("set-marks", node="Pim", marks="!")
    gm.send({"type": "set-marks", "node": "Juno", "marks": "?"}, revision=1)
    gm.send({"type": "write-node", "name": "Rain"}, revision=1)
    with pytest.raises(Stale):
        gm.send({"type": "set-marks", "node": "Pim", "marks": "?"}, revision=1)


def test_an_outbox_of_one_device_goes_through(gm):
    for _ in range(2):
        gm.send({"type": "end-turn"}, revision=0, device="tab")
    with pytest.raises(Stale):
        gm.send({"type": "end-turn"}, revision=0, device="another tab")
    assert gm.view["game"]["turn"] == "Gil"


def test_a_resent_action_applies_once(gm):
    first = gm.send({"type": "end-turn"}, "once", revision=0)
    gm.do("set-title", title="Later")
    again = gm.send({"type": "end-turn"}, "once", revision=0)
    assert (again["revision"], again["events"]) == (1, first["events"])
    assert (again["table"]["revision"], again["table"]["game"]["turn"]) == (2, "Bo")
    with pytest.raises(InputError, match="another action"):
        gm.send({"type": "undo"}, "once")


def test_a_batch_is_one_step_or_none(gm):
    actions = [{"type": "write-node", "name": "Rain"}, {"type": "erase", "node": "Snow"}]
    with pytest.raises(Refusal):
        gm.do("batch", actions=actions)
    assert (gm.view["revision"], len(gm.nodes)) == (0, 3)
    gm.do("batch", actions=[actions[0], {"type": "place", "positions": {"rain": MIDDLE}}])
    assert (gm.view["revision"], gm.nodes["Rain"]["position"]) == (1, MIDDLE)
    with pytest.raises(InputError, match="by itself"):
        gm.do("batch", actions=[{"type": "undo"}])


def test_drawing_begins_a_game(new):
    gm = new()
    assert "game" not in gm.view
    gm.send({"type": "write-node", "name": "Rain"}, position={"x": 0.1, "y": 1})
    assert gm.nodes["Rain"]["position"] == {"x": 0.1, "y": 1}
    assert "game" not in gm.do("set-game", game=None)["table"]
    assert gm.do("set-game", game={"title": "Blank"})["table"]["title"] == "Blank"


def test_edits_that_no_rule_governs(gm):
    gm.do("edit-node", node="null", note="TV", kind=None, by="bo", brief={"aim": "Ratings"})
    gm.do("edit-node", edge=SCENE["edges"][0], by="Ada")
    gm.do("edit-seat", player="Ada", pen="red")
    game = gm.do("edit-game", description="Wet.", options={"income": 4})["table"]["game"]
    assert "kind" not in game["nodes"][2]
    assert (
        game["nodes"][2].items() >= {"note": "TV", "by": "Bo", "brief": {"aim": "Ratings"}}.items()
    )
    assert (game["edges"][0]["by"], game["players"][0]["pen"]) == ("Ada", "red")
    assert (game["description"], game["options"]) == ("Wet.", {"income": 4})
    with pytest.raises(InputError, match=r"/action/note: .*text"):
        gm.do("edit-node", node="Null", note=3)


def test_a_rewritten_game_keeps_its_map_and_tells_its_evening(gm, ada):
    gm.do("begin-evening", title="One")
    seen = gm.view
    game = seen["game"] | {"edges": []}
    game["nodes"] = [{k: v for k, v in each.items() if k != "position"} for each in game["nodes"]]
    game["nodes"][2] |= {"name": "Void", "formerly": ["Null"], "marks": "!!?"}
    ada.do("place", positions={"Null": MIDDLE})
    after = gm.send({"type": "set-game", "game": game}, revision=seen["revision"])["table"]["game"]
    assert after["nodes"][2]["position"] == MIDDLE
    told = [each["type"] for each in after["evenings"][0]["changes"]]
    assert told == ["rename", "destroy", "destroy", "marks"]
    with pytest.raises(Stale, match="game has changed"):
        gm.send({"type": "set-game", "game": game}, revision=seen["revision"])


def test_a_game_that_tells_its_own_evening_gains_only_what_differs_from_that(gm):
    gm.do("begin-evening", title="One")
    game = gm.view["game"]
    told = {"players": game["players"], "nodes": game["nodes"]}
    game = game | {"edges": [], "nodes": [*game["nodes"], {"name": "Vex"}]}
    assert gm.do("set-game", game=game, since=None)["table"]["game"]["evenings"][0]["changes"] == []
    (change,) = gm.do("set-game", game=game, since=told)["table"]["game"]["evenings"][0]["changes"]
    assert (change["type"], change["node"]) == ("new-node", "Vex")


def test_a_game_is_laid_out_once_and_outside_the_transaction(new):
    gm, calls = new(), []

    def lay_out(game):
        calls.append(gm.do("set-title", title="Meanwhile"))
        return {node.name: Position(0.25, n / 4) for n, node in enumerate(game.nodes)}

    reply = gm.send({"type": "set-game", "game": SCENE}, lay_out=lay_out)
    assert (len(calls), reply["revision"], reply["table"]["title"]) == (1, 2, "Meanwhile")
    assert gm.nodes["Null"]["position"] == {"x": 0.25, "y": 0.5}


def test_the_posters_layout_places_every_node(gm, content):
    def lay_out(game):
        places.update(laid_out(content, game))
        return places

    places = {}
    gm.do("set-game", game=None)
    gm.send({"type": "set-game", "game": SCENE}, lay_out=lay_out)
    assert {name: Position(**node["position"]) for name, node in gm.nodes.items()} == places


def test_a_free_roll_goes_on_once_and_only_for_its_roller(ada, bo):
    first = ada.do("roll-dice", game="verge", dice="1122346")
    chosen = ada.do("roll-dice", game="verge", roll=first["revision"], frequency=1)
    with pytest.raises(Stale):
        ada.do("roll-dice", game="verge", roll=first["revision"], amplify=True)
    with pytest.raises(Forbidden):
        bo.do("roll-dice", game="verge", roll=chosen["revision"], amplify=True)
    once = ada.do("roll-dice", game="verge", roll=chosen["revision"], rerolls=[[1, 5, 5, 5, 5]])
    with pytest.raises(Refusal, match="cannot change"):
        ada.do("roll-dice", game="verge", roll=once["revision"], frequency=5)
    ada.do("roll-dice", game="verge", roll=once["revision"], amplify=True)
    last = bo.view["log"][-1]
    assert last["result"]["earlier"] == [[1, 1, 2, 2, 3, 4, 6], [1, 1, 1, 5, 5, 5, 5]]
    assert (last["roll"]["signal"][:3], last["thrown_by"]) == ([1, 1, 1], "table")
    assert "seed" not in last["result"]


def test_one_side_of_a_free_conflict_goes_on_and_the_other_lies_still(ada):
    def go_on(reply, **more):
        return ada.do("roll-dice", game="verge", roll=reply["revision"], **more)

    first = ada.do("roll-dice", game="verge", dice="1122346", against=30)
    with pytest.raises(Refusal, match="no more often"):
        go_on(first, side="opponent", amplify=True)
    second = go_on(first, amplify=True)
    (one,), (two,), (three,) = (
        each["events"] for each in (first, second, go_on(second, side="opponent", amplify=True))
    )
    assert one["text"].startswith("Ada rolls 7 dice against 30. Signal 22 against")
    assert (two["against"], three["roll"]) == (one["against"], two["roll"])
    assert three["result"]["opponent"]["earlier"] == [one["against"]["dice"]]
    with pytest.raises(InputError, match="no opponent"):
        go_on(ada.do("roll-dice", game="verge", pool=3), side="opponent", amplify=True)


def test_edgerunners_free_dice(ada):
    (event,) = ada.do("roll-dice", game="edgerunner", skill=3)["events"]
    assert event["result"]["total"] == sum(event["dice"]) + 3
    assert (event["text"][:10], event["thrown_by"]) == ("Ada rolls ", "server")
    with pytest.raises(InputError, match='no "pool"'):
        ada.do("roll-dice", game="edgerunner", pool=3)


def test_events_come_in_order_with_the_view_if_asked(gm, ada, monkeypatch):
    monkeypatch.setattr("neonpress.tables.service.MOST_STEPS", 2)
    for title in "abc":
        gm.do("set-title", title=title)
    first, rest = ada.events(0), ada.events(2, table=True)
    assert (first["revision"], [each["revision"] for each in first["items"]]) == (2, [1, 2])
    assert (rest["revision"], len(rest["items"]), rest["table"]["title"]) == (3, 1, "c")
    assert ada.events(3, table=True).keys() == {"revision", "items", "seats", "watchers", "company"}


def test_a_replys_mark_holds_until_a_step_a_key_or_a_device_comes(tables, content, gm, ada):
    gm.events(wait=20)
    for change in (lambda: gm.do("set-title", title="a"), lambda: gm.invite("Bo"), ada.events):
        _, mark = tables.events(content, gm.id, gm.key)
        assert tables.marks([gm.id]) == {gm.id: mark}
        change()
        assert tables.marks([gm.id]) != {gm.id: mark}
