"""A scene's rarer moves: loans, notes against a hit, defences, and the referee's own."""

import pytest

from neonpress.core.problems import InputError, Refusal
from tests.support.crew import Table, asked


@pytest.fixture
def table(new):
    return Table(new)


def fit(table, id, effect, **more):
    """That character's only upgrade."""
    upgrade = {"aspect": "Rig", "effect": effect, **more}
    table.gm.do("edit-character", character=id, upgrades=[upgrade])


def lend(table, effect):
    """Mara lends Juno an upgrade."""
    fit(table, "mara", f"{effect}, external")
    table.ada.do("lend", character="mara", aspect="Rig", at="juno")


def shoot_juno(table, dice):
    """For the dice and 4, on Cool, where her threshold is 2."""
    table.roll("guard", "Combat", dice, action="attack", at="juno", track="cool")
    return table.bo.view["sheets"]["juno"]["hit"]


def test_a_loan_helps_a_roll_only_if_accepted_and_its_lender_takes_the_hit(table):
    lend(table, "+3 Charm")
    assert "accepting" in asked(table.preview(table.bo, character="juno", skill="Charm"))
    assert table.roll("juno", "Charm")["total"] == 3
    assert "hit" not in table.sheet("mara")
    assert table.roll("juno", "Charm", 1, accepting=["Rig"])["total"] == 7
    assert table.marks("juno") == {}
    assert table.sheet("mara")["hit"]["text"].startswith("A hit of 3 to Humanity")


def test_a_loan_can_be_taken_back_and_only_an_external_upgrade_is_lent(table):
    with pytest.raises(Refusal, match="Only an external upgrade"):
        table.ada.do("lend", character="mara", aspect="Smartlink", at="juno")
    lend(table, "+3 Charm")
    table.ada.do("lend", character="mara", aspect="Rig")
    assert table.roll("juno", "Charm", accepting=["Rig"])["total"] == 3


def test_a_lent_slot_takes_a_hit_and_its_lender_pays_by_the_attackers_dice(table):
    lend(table, "new severe consequence")
    stress = table.sheet("mara")["upgrades"][0]["stress"]
    (offer,) = shoot_juno(table, -1)["upgrades"]
    assert offer["text"].endswith("Mara takes its hit.")
    table.bo.do("meet-hit", character="juno", using=["Rig"])
    table.bo.do("absorb", character="juno", consequences={"Rig": "Dented"})
    assert table.marks("juno") == {}
    assert [each["aspect"] for each in table.who("juno")["consequences"]] == ["Dented"]
    assert table.sheet("juno")["slots"][-1]["key"] == "Rig"
    assert table.sheet("mara")["hit"]["text"].startswith(f"A hit of {stress + 1} to Humanity")


def test_a_loan_that_is_chosen_but_not_used_costs_its_lender_nothing(table):
    lend(table, "new severe consequence")
    shoot_juno(table, -2)
    table.bo.do("meet-hit", character="juno", using=["Rig"])
    table.bo.do("absorb", character="juno")
    assert table.marks("juno") == {"cool": [1, 2]}
    assert "hit" not in table.sheet("mara")


def test_a_loan_is_offered_only_within_its_constraints(table):
    lend(table, "new severe consequence, vs. Firearms")
    assert shoot_juno(table, -1)["upgrades"] == []


@pytest.mark.parametrize(("using", "out"), [([], True), (["Rig"], False)])
def test_a_track_boost_with_a_note_counts_only_if_she_says_so(table, using, out):
    fit(table, "juno", "+2 Cool", note="when braced")
    assert [each["aspect"] for each in shoot_juno(table, 0)["upgrades"]] == ["Rig"]
    table.bo.do("meet-hit", character="juno", using=using)
    table.bo.do("absorb", character="juno")
    assert table.who("juno").get("taken_out", False) == out


@pytest.mark.parametrize(
    ("limit", "question", "answer"),
    [
        ("vs. Deception", "opposing_skill", "Deception"),
        ("at range 2", "range", 2),
        ("Reputation only", "track", "reputation"),
        ("only on myself", "target", "self"),
    ],
)
def test_a_constraint_is_asked_about_and_the_answer_sets_it_off(table, limit, question, answer):
    fit(table, "juno", f"+2 Charm, {limit}")
    roll = {"character": "juno", "skill": "Charm"}
    unsaid = table.preview(table.bo, **roll)
    assert question in asked(unsaid)
    said = table.preview(table.bo, **roll, **{question: answer})
    assert (unsaid["bonus"], said["bonus"]) == (3, 5)


def test_a_faction_is_asked_which_track_pays(table):
    spies = {"aspect": "Spies", "effect": "+2 Strategy"}
    tide = {"id": "tide", "name": "Tide", "kind": "faction", "upgrades": [spies]}
    table.gm.do("put-characters", characters=[tide])
    assert "pays" in asked(table.preview(table.gm, character="tide", skill="Strategy"))
    table.roll("tide", "Strategy", -1, pays="prestige")
    assert table.marks("tide") == {"prestige": [1]}


def test_a_defence_lasts_until_the_conflict_ends(table):
    table.roll("juno", "Charm", 1, action="defend", track="cool")
    assert table.who("juno")["defenses"] == {"cool": 4}
    table.gm.do("end-conflict")
    assert "defenses" not in table.who("juno")
    assert table.gm.view["scene"]["exchange"] == 0
    with pytest.raises(Refusal, match="no conflict"):
        table.gm.do("end-conflict")


@pytest.mark.parametrize(("dice", "left"), [(-3, [1, 2]), (-2, [2]), (0, [1])])
def test_recovering_clears_the_highest_box_that_its_shifts_reach(table, dice, left):
    table.gm.do("edit-character", character="juno", stress={"cool": [1, 2]})
    table.roll("juno", "Charm", dice, action="recover", track="cool")
    assert table.marks("juno") == {"cool": left}


def test_one_who_concedes_is_out_with_nothing_left_to_absorb(table):
    shoot_juno(table, 0)
    table.bo.do("concede", character="juno", text="She slips away")
    assert table.who("juno")["taken_out"]
    assert "hit" not in table.sheet("juno")
    assert table.ada.view["log"][-1]["text"] == "Juno concedes: She slips away"


def test_a_deliberate_kill_fills_humanity(table):
    table.bo.do("kill", character="juno")
    assert table.marks("juno") == {"humanity": [1, 2]}


@pytest.mark.parametrize("type", ["call-off", "remove-character"])
def test_a_point_on_offer_goes_back_when_its_compel_falls_away(table, type):
    table.ada.do("compel", character="mara", at="juno", aspect="Fixer")
    assert table.points("mara") == [4]
    table.gm.do(type, character="juno")
    assert table.points("mara") == [5]


def test_the_referee_places_and_removes_an_aspect(table):
    table.gm.do("set-aspect", text="Fog")
    assert [each["text"] for each in table.ada.view["scene"]["aspects"]] == ["Fog"]
    table.gm.do("set-aspect", text="fog", remove=True)
    assert table.ada.view["scene"]["aspects"] == []


def test_a_hidden_name_gives_way_to_a_players_and_a_seen_one_does_not(table):
    with pytest.raises(InputError, match="already a character"):
        table.bo.do("edit-character", character="juno", name="mara")
    table.bo.do("edit-character", character="juno", name="Quillon")
    assert table.who("guard")["name"] == "Quillon 1"
    assert "Quillon 1" not in str(table.bo.view)
