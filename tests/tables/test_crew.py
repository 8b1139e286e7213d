"""Edgerunner at a table: rolls, conflicts, fate points, time, and who may see and do what."""

import json
from dataclasses import fields

import pytest

from neonpress.core.problems import InputError, Refusal
from neonpress.edgerunner.rules.scene.state import Attempt, Member
from neonpress.reading.checking.shapes import shape_of
from neonpress.tables.errors import Forbidden, TooLarge
from tests.support.crew import GUARD, MARA, Table, asked
from tests.support.tables import Device, make, request


@pytest.fixture
def table(new):
    return Table(new)


def test_an_export_takes_every_field_of_the_scene():
    def listed(name):
        return shape_of(f"crew-requests.json#/$defs/{name}").note("properties").keys()

    assert listed("member") == {each.name for each in fields(Member)} - {"character"}
    assert listed("attempt") == {each.name for each in fields(Attempt)}


def test_a_roll_asks_only_what_her_upgrades_need(table):
    assert "using" not in asked(table.preview(table.bo, character="juno", skill="Charm"))
    sneaking = table.preview(table.ada, character="mara", skill="Stealth")
    assert "using" in asked(sneaking)
    assert "when standing still" in json.dumps(sneaking["questions"])
    assert [(e["aspect"], e["fires"]) for e in sneaking["upgrades"]] == [("Ghost skin", False)]
    still = table.preview(table.ada, character="mara", skill="Stealth", using=["Ghost skin"])
    assert (sneaking["bonus"], sneaking["risk"]["probability"]) == (2, 0)
    assert still["bonus"] == 4
    # Stress 2 passes a threshold of 4 on dice of +3 and +4.
    assert still["risk"]["probability"] == pytest.approx(5 / 81, abs=1e-4)


def test_a_boost_with_a_note_counts_only_when_the_note_holds(table):
    assert table.roll("mara", "Stealth", 1)["total"] == 3
    assert not table.marks("mara")
    assert table.roll("mara", "Stealth", 1, using=["Ghost skin"])["total"] == 5
    assert table.marks("mara") == {"humanity": [1, 2, 3]}


def test_an_invoke_costs_a_point_once_and_a_reroll_sets_the_hit(table):
    table.roll("mara", "Stealth", 2, keep=False, using=["Ghost skin"])
    table.ada.do("invoke", character="mara", aspect="Courier")
    assert table.sheet("mara")["roll"]["total"] == 8
    with pytest.raises(Refusal, match="already been invoked"):
        table.ada.do("invoke", character="mara", aspect="Courier")
    table.ada.do("invoke", character="mara", aspect="Never looks back", dice=-1)
    assert table.sheet("mara")["roll"]["total"] == 5
    table.ada.do("keep-roll", character="mara", mark=True)
    assert (table.points("mara"), table.marks("mara")) == ([3], {"humanity": [1]})


def test_a_point_spent_in_a_contest_goes_to_the_opponent(table):
    contest = {"action": "contest", "at": "juno", "opposing_skill": "Charm"}
    table.roll("mara", "Athletics", keep=False, **contest)
    table.ada.do("invoke", character="mara", aspect="Courier")
    assert table.points("mara", "juno") == [4, 6]
    told = table.ada.do("keep-roll", character="mara")["events"]
    assert told[-1]["text"] == "Mara succeeds, with 0 shifts."


def test_a_contest_asks_whether_the_opponents_note_holds(table):
    contest = {"action": "contest", "at": "mara", "opposing_skill": "Stealth"}
    assert "opposing_using" in asked(table.preview(table.bo, character="juno", **contest))
    assert "1 shift" in table.roll("juno", "Charm", **contest)["outcome"][0]
    assert "hit" not in table.sheet("mara")
    held = table.roll("juno", "Charm", opposing_using=["Ghost skin"], **contest)
    assert held["outcome"][0] == "Juno fails by 1."
    assert "Ghost skin" in table.sheet("mara")["hit"]["text"]


def test_an_attack_waits_for_its_target_who_chooses_how_to_absorb_it(table):
    table.roll("mara", "Firearms", -1, action="attack", at="juno", track="cool")
    assert table.marks("mara") == {}
    assert table.bo.view["sheets"]["juno"]["hit"]["ways"]
    with pytest.raises(Forbidden):
        table.ada.do("absorb", character="juno")
    with pytest.raises(Refusal, match="Juno still has a hit to absorb"):
        table.gm.do("pass-time", period="scene")
    table.bo.do("absorb", character="juno", consequences={"moderate": "Ringing ears"})
    juno = table.who("juno")
    assert table.marks("juno") == {"cool": [1, 2]}
    assert [each["aspect"] for each in juno["consequences"]] == ["Ringing ears"]


def test_each_acts_once_in_an_exchange(table):
    table.fight()
    assert table.gm.view["scene"]["yet_to_act"] == ["juno"]
    with pytest.raises(Refusal, match="Mara has acted in this exchange, and Juno has not"):
        table.fight()
    table.roll("juno", "Charm", action="move")
    table.fight()
    assert table.gm.view["scene"]["exchange"] == 2


def test_an_extra_action_comes_once_in_an_exchange(table):
    table.fight()
    again = {"action": "move", "using": ["Wired reflexes"]}
    table.roll("mara", "Athletics", -4, **again)
    with pytest.raises(Refusal, match="has had the extra action"):
        table.roll("mara", "Athletics", -4, **again)
    table.roll("juno", "Charm", action="move")
    table.roll("mara", "Athletics", -4, **again)
    scene = table.gm.view["scene"]
    assert (scene["exchange"], scene["yet_to_act"]) == (2, ["mara", "juno"])


def test_a_bid_comes_off_the_roll_and_a_continue_brings_no_new_stress(table):
    table.gm.do("edit-character", character="guard", hidden=False)
    table.roll("mara", "Firearms", 0, action="attack", at="guard", bid=4)
    table.gm.do("absorb", character="guard")
    table.gm.do("next-exchange")
    table.roll("mara", "Firearms", 4, action="continue", bid=4)
    table.gm.do("absorb", character="guard")
    assert list(table.marks("guard").values()) == [[1, 2]]
    assert table.marks("mara") == {"humanity": [1]}


@pytest.mark.parametrize(("dice", "free"), [(-3, 0), (-2, 1), (0, 2), (3, 3)])
def test_a_maneuver_buys_free_invokes_for_its_own_side(table, dice, free):
    table.roll("juno", "Charm", dice, action="maneuver", aspect="Distracted")
    assert table.gm.view["scene"]["aspects"][0].get("free", 0) == free
    table.roll("mara", "Athletics", keep=False)
    table.ada.do("invoke", character="mara", aspect="Distracted")
    table.roll("guard", "Mental", keep=False)
    table.gm.do("invoke", character="guard", aspect="Distracted")
    assert table.points("mara", "guard") == [5 if free else 4, 4]


@pytest.mark.parametrize(("accept", "points"), [(True, [6, 4]), (False, [4, 5])])
def test_a_compel_moves_fate_points(table, accept, points):
    table.bo.do("compel", character="juno", at="mara", aspect="courier")
    assert table.ada.view["sheets"]["mara"]["compels"][0]["by"] == "Juno"
    table.ada.do("answer-compel", character="mara", accept=accept)
    assert table.points("mara", "juno") == points


def test_with_no_point_left_a_compel_is_accepted_and_costs_the_action(table):
    table.fight()
    table.bo.do("edit-character", character="juno", fate_points=0)
    with pytest.raises(Refusal, match="Mara has acted"):
        table.gm.do("compel", at="mara", aspect="Courier")
    table.gm.do("compel", at="juno", aspect="Fixer")
    with pytest.raises(Refusal, match="must accept"):
        table.bo.do("answer-compel", character="juno", accept=False)
    table.bo.do("answer-compel", character="juno", accept=True)
    assert (table.points("juno"), table.gm.view["scene"]["yet_to_act"]) == ([1], [])


def test_time_says_what_cleared_and_when_the_rest_will(table):
    wounds = {"mild": "Winded", "severe": "Shot"}
    table.ada.do("edit-character", character="mara", stress={"cool": 2}, consequences=wounds)
    table.ada.do("edit-character", character="mara", fate_points=1)
    told = " ".join(e["text"] for e in table.gm.do("pass-time", period="refresh")["events"])
    mara = table.who("mara")
    assert [each["aspect"] for each in mara["consequences"]] == ["Shot"]
    assert (table.marks("mara"), mara["fate_points"]) == ({}, 5)
    assert "Winded" in told
    assert '"Shot" clears' in told


def test_what_is_set_by_hand_is_logged_and_can_be_undone(table):
    (event,) = table.ada.do("edit-character", character="mara", fate_points=2)["events"]
    assert "fate points" in event["text"]
    assert event in table.bo.view["log"]
    table.ada.do("undo")
    assert table.points("mara") == [5]


def test_only_changed_cards_need_printing_again(table):
    assert len(table.sheet("mara")["to_print"]) == 3
    table.ada.do("mark-printed")
    assert table.sheet("mara")["to_print"] == []
    better = [{"aspect": "Smartlink", "effect": "+3 Firearms"}, *MARA["upgrades"][1:]]
    table.ada.do("edit-character", character="mara", upgrades=better)
    assert table.sheet("mara")["to_print"] == ["Smartlink"]


def test_a_goons_upgrade_hits_its_one_track(table):
    assert table.sheet("guard")["upgrades"][0]["track"] == table.sheet("guard")["tracks"][0]["name"]
    table.roll("guard", "Combat", 1)
    assert list(table.marks("guard").values()) == [[1, 2]]


def test_a_player_learns_nothing_of_one_who_is_hidden(table):
    table.roll("guard", "Combat", 1)
    table.gm.do("edit-character", character="guard", role="Doorman")
    table.gm.do("pass-time", period="session")
    ada, tables = table.ada, table.ada.tables
    seen = [ada.view, ada.events(), tables.crew(ada.id, ada.key)]
    seen.append(table.preview(ada, character="mara", skill="Firearms", action="attack"))
    for word in ("Quillon", "Halcyon", "Doorman", "Shock glove", '"guard"'):
        assert word not in json.dumps(seen, default=str)
    errors = []
    for at in ("guard", "nobody"):
        with pytest.raises(InputError) as caught:
            ada.do("roll-skill", character="mara", action="attack", at=at)
        errors.append(str(caught.value))
    assert errors[0] == errors[1]


def test_one_who_attacks_comes_into_sight_without_the_secret(table):
    table.roll("guard", "Combat", -2, action="attack", at="juno")
    assert "Quillon" in json.dumps(table.bo.view)
    assert "Halcyon" not in json.dumps([table.bo.view, table.bo.events()])
    assert table.who("guard")["secret"] == GUARD["secret"]


@pytest.mark.parametrize(
    "action",
    [
        {"type": "roll-skill", "character": "juno"},
        {"type": "edit-character", "character": "juno", "fate_points": 0},
        {"type": "edit-character", "character": "mara", "player": "Bo"},
        {"type": "edit-character", "character": "mara", "secret": "Mine"},
        {"type": "remove-character", "character": "juno"},
        {"type": "put-characters", "characters": [{"id": "juno", "name": "Juno"}]},
        {"type": "pass-time", "period": "scene"},
        {"type": "next-exchange"},
        {"type": "set-aspect", "text": "Fog"},
        {"type": "call-off", "character": "mara"},
    ],
    ids=json.dumps,
)
def test_a_player_plays_only_her_own(table, action):
    with pytest.raises(Forbidden):
        table.ada.send(action)


def test_copies_are_dealt_out_to_take_their_own_hits(table):
    table.gm.do("edit-character", character="guard", copies=3)
    table.gm.do("deal-copies", character="guard")
    names = [each["name"] for each in table.gm.view["characters"]]
    assert names == ["Mara", "Juno", "Quillon 1", "Quillon 2", "Quillon 3"]


def test_a_table_holds_only_so_many(tables, copy_on, content):
    gm = make(copy_on(tables.url, characters=1, tables_an_hour=10_000), content)
    with pytest.raises(TooLarge, match="at most 1 character"):
        gm.do("put-characters", characters=[MARA, GUARD])
    assert gm.view["characters"] == []


def test_a_conflict_is_exported_and_imported_in_the_middle_of_a_roll(table, tables, content):
    table.roll("mara", "Athletics", -4, action="move", using=["Wired reflexes"])
    table.roll("mara", "Firearms", 1, action="attack", at="juno")
    table.gm.do("compel", at="guard", aspect="Bored")
    table.gm.do("next-exchange")
    table.roll("mara", "Stealth", keep=False, action="maneuver", aspect="Unseen")
    made = tables.create(content, request("table", table.gm.export()))
    copy = Device(tables, content, made["id"], made["key"])
    for part in ("characters", "sheets", "scene"):
        assert copy.view[part] == table.gm.view[part]
