"""Undo is an entry in the log: whose it is, what is in its way, and that it restores exactly."""

from contextlib import suppress
from random import Random

import pytest

from neonpress.core.problems import InputError, Refusal
from neonpress.tables.errors import Forbidden, Stale
from tests.support.tables import SCENE, TAKE_NULL, card

CORNER = {"x": 0.1, "y": 0.1}


def state(device):
    return {key: each for key, each in device.export().items() if key not in ("log", "revision")}


def up_to_the_roll(gm, ada):
    ada.do("declare", goal=TAKE_NULL)
    while ada.view["game"]["pending"]["stage"] != "roll":
        gm.do("pass")


def test_a_player_takes_back_her_own_step_and_the_log_keeps_both(gm, ada, bo):
    before = state(gm)
    step = ada.do("declare", goal=TAKE_NULL)
    assert "undo" not in bo.view
    with pytest.raises(Forbidden):
        bo.do("undo", step=step["revision"])
    [event] = ada.do("undo")["events"]
    assert (event["type"], event["seat"], event["step"]) == ("undo", "Ada", step["revision"])
    assert state(gm) == before
    assert bo.events()["items"] == [*step["events"], event]


def test_only_the_gm_takes_back_a_roll_and_redo_brings_the_same_dice(gm, ada):
    up_to_the_roll(gm, ada)
    ada.do("roll")
    rolled = state(gm)
    assert "undo" not in ada.view
    with pytest.raises(Forbidden, match="roll"):
        ada.do("undo")
    gm.do("undo")
    assert "dice" not in ada.view["game"]["pending"]["player"]
    with pytest.raises(Refusal, match="nothing to bring back"):
        ada.do("redo")
    gm.do("redo")
    assert state(gm) == rolled


def test_a_step_that_play_has_built_on_stays(ada, bo):
    ada.do("end-turn")
    bo.do("end-turn")
    with pytest.raises(Refusal, match="came after it"):
        ada.do("undo")


def test_undo_leaves_what_others_did_beside_it(gm, ada, bo):
    ada.do("end-turn")
    bo.do("place", positions={"Null": CORNER})
    bo.do("put-upgrades", upgrades=[card("b")])
    gm.do("set-secret", node="Null", secret="Broke.")
    ada.do("undo")
    assert gm.view["game"]["turn"] == "Ada"
    assert (gm.nodes["Null"]["position"], gm.nodes["Null"]["secret"]) == (CORNER, "Broke.")
    assert list(gm.cards) == ["b"]


def test_two_undos_at_once_take_back_one_step(gm):
    for name in ("Vex", "Gull"):
        revision = gm.do("write-node", name=name)["revision"]
    gm.send({"type": "undo"}, revision=revision)
    with pytest.raises(Stale):
        gm.invite(gm=True).send({"type": "undo"}, revision=revision)
    assert "Vex" in gm.nodes


def test_a_removed_seat_comes_back_with_its_key(gm, bo):
    gm.do("remove-player", player="Bo")
    gm.do("undo")
    assert bo.view["seat"] == "Bo"


def any_step(gm, rng, number):
    view, name = gm.view, f"N{number}"
    node = rng.choice(view["game"]["nodes"])["name"]
    return rng.choice(
        [
            *[rng.choice(view["next"]["moves"])["example"]] * 8,
            {"type": "write-node", "name": name},
            {"type": "rename", "node": node, "name": name},
            {"type": "erase", "node": node},
            {"type": "set-secret", "node": node, "secret": name},
            {"type": "place", "positions": {node: {"x": rng.random(), "y": 0.5}}},
            {"type": "begin-evening", "title": name},
            {"type": "put-upgrades", "upgrades": [card(name)]},
            {"type": "remove-upgrades", "ids": [rng.choice([*gm.cards, name])]},
            {"type": "set-settings", "campaign": name},
        ]
    )


@pytest.mark.parametrize("seed", range(3))
def test_any_evening_can_be_undone_to_its_start_and_redone_to_its_end(new, seed):
    gm, rng = new(game=SCENE), Random(seed)
    states = [state(gm)]
    for number in range(40):
        with suppress(Refusal, InputError):
            if gm.send(any_step(gm, rng, number))["events"]:
                states.append(state(gm))
    assert len(states) > 20
    for earlier in reversed(states[:-1]):
        gm.do("undo")
        assert state(gm) == earlier
    for later in states[1:]:
        gm.do("redo")
        assert state(gm) == later
    # What is exported makes the same table again, with the same log.
    assert new(**gm.export()).export() == gm.export()
