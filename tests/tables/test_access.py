"""What each key may do, action by action, and how keys follow their seats."""

import json

import pytest

from neonpress.core.problems import InputError, Refusal
from neonpress.tables.errors import Forbidden, NoKey
from neonpress.verge.rules.actions import ACTIONS, Decree
from tests.support.tables import SCENE, card, png, request, uri

SECRET = "xyzzy"
THE_GMS = [
    {"type": "set-tokens", "player": "Ada", "tokens": 99},
    {"type": "erase", "node": "Null"},
    {"type": "set-game", "game": None},
    {"type": "edit-game", "description": "Mine."},
    {"type": "edit-node", "node": "Pim", "note": "Mine."},
    {"type": "edit-seat", "player": "Ada", "pen": "red"},
    {"type": "set-settings", "typed_dice": True},
    {"type": "set-title", "title": "Mine"},
    {"type": "end-turn", "override": True},
]


@pytest.mark.parametrize("action", THE_GMS, ids=lambda action: action["type"])
def test_a_player_cannot_do_the_gms_work_even_in_a_batch(gm, ada, action):
    before = gm.export()
    for sent in (action, {"type": "batch", "actions": [action]}):
        with pytest.raises(Forbidden):
            ada.send(sent)
    assert gm.export() == before
    assert gm.send(action)["revision"] == before["revision"] + 1


def test_no_decree_is_a_players(ada):
    asked = request("action", {"revision": 0, "action": {"type": "cancel"}})
    for type in (type for type, action in ACTIONS.items() if issubclass(action, Decree)):
        asked.data["action"]["type"] = type
        with pytest.raises(Forbidden):
            ada.tables.act(ada.content, ada.id, ada.key, asked)


def test_a_player_acts_for_nobody_else(bo):
    with pytest.raises(Forbidden):
        bo.send({"type": "end-turn"}, for_="Ada")


def test_a_player_changes_only_her_own_cards(gm, ada, bo):
    gm.do("put-upgrades", upgrades=[card("gms"), card("pims", owner="Pim")])
    ada.do("put-upgrades", upgrades=[card("adas", seat="Bo")])
    assert (sorted(ada.view["own"]), bo.view["own"]) == (["adas", "pims"], [])
    for id in gm.cards:
        for action in (
            {"type": "put-upgrades", "upgrades": [card(id)]},
            {"type": "edit-upgrade", "id": id, "flavor": "Mine."},
            {"type": "remove-upgrades", "ids": [id]},
        ):
            with pytest.raises(Forbidden):
                bo.send(action)
    ada.do("edit-upgrade", id="pims", flavor="Mine.")
    assert bo.cards["pims"]["flavor"] == "Mine."


def test_a_key_follows_a_new_name_and_ends_with_its_seat(gm, ada, bo):
    ada.do("put-upgrades", upgrades=[card("a")])
    gm.do("rename", player="Ada", name="Adah")
    assert (ada.view["seat"], ada.view["own"]) == ("Adah", ["a"])
    gm.do("remove-player", player="Bo")
    gm.do("add-player", name="Bo")
    with pytest.raises(NoKey, match="left the table"):
        bo.events()


def test_a_players_key_gains_nothing_when_her_seat_becomes_the_gms(gm, ada):
    seats = [{"name": "Ada", "gm": True}, {"name": "Bo"}, {"name": "Gil"}]
    gm.do("set-game", game={"players": seats})
    assert ada.view["role"] == "player"


def test_a_secret_of_a_destroyed_node_stays_the_gms(gm, ada):
    gm.do("set-secret", node="Null", secret=SECRET)
    gm.do("begin-evening", title="First")
    gm.do("erase", node="Null")
    assert SECRET in json.dumps(gm.view["game"]["evenings"])
    assert SECRET not in json.dumps([ada.view, ada.events(table=True)])


def test_that_a_secret_has_changed_is_one_too(gm, ada):
    before = ada.view
    gm.do("set-secret", node="Null", secret=SECRET)
    gm.do("undo")
    assert ada.view == before
    with pytest.raises(Refusal, match="nothing to take back"):
        ada.do("undo", step=1)


def test_a_table_is_made_once_for_an_idempotency_key(tables, content, copy_on):
    def make(token, server=tables):
        return server.create(content, request("table", {"game": SCENE}), idempotency_key=token)

    token = "8d3c9a52-7f1e-4b6a-9c0d-2e5f7a1b3c4d"
    assert make(token) == make(token, copy_on(tables.url, tables_an_hour=0))
    other = make(token + "0")
    assert other["id"] != make(token)["id"] and other["key"] != make(token)["key"]
    with pytest.raises(InputError, match="at least 32"):
        make("1")


def test_a_picture_is_kept_once_and_comes_back_in_an_export(new):
    gm = new(upgrades=[card(id, picture=uri(png())) for id in "ab"], settings={"back": uri(png(1))})
    assert len(gm.export()["pictures"]) == 2
    again = new(**gm.export())
    digest = again.cards["b"]["picture"].removeprefix("picture:")
    assert again.tables.picture(again.id, again.key, digest) == (png(), "image/png")
