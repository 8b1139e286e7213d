import re
from dataclasses import replace
from pathlib import Path

import pytest

import neonpress.edgerunner as rules
from neonpress import Refusal
from neonpress.edgerunner import Reroll, Situation, judge_upgrades, resolve_roll
from tests.support.edgerunner import CATALOG, character, upgrade


def roll(who, dice=0, catalog=CATALOG, invokes=(), reroll=None, **situation):
    return resolve_roll(who, Situation(**situation), dice, catalog, invokes=invokes, reroll=reroll)


def hits(result):
    return [(hit.track, hit.size) for hit in result.hits]


def refused(*args, **kwargs):
    with pytest.raises(Refusal) as refusal:
        roll(*args, **kwargs)
    return refusal.value.rule.removeprefix("edgerunner.")


def test_research_with_an_upgrade():
    result = roll(character("+2 Research", Research=3), 1, skill="research", opposition=2)
    assert (result.total, result.ladder, result.shifts) == (6, "Fantastic", 4)
    assert hits(result) == [("humanity", 3)]


def test_the_opponent_rolls():
    mara = character("+3 Empathy", Empathy=1)
    result = roll(mara, 4, skill="Empathy", roller="opponent", opposition=2)
    assert (result.total, result.shifts, hits(result)) == (4, -2, [])
    assert hits(roll(mara, -1, skill="Empathy", roller="opponent")) == [("humanity", 4)]


@pytest.mark.parametrize(
    ("constraint", "inside", "outside", "reason"),
    [
        ("attack", {"action": "attacking"}, {"action": "defend"}, "the action is defend"),
        ("vs Charm", {"opposing_skill": "charm"}, {}, "the opposing skill is not given"),
        ("rep only", {"track": "Reputation"}, {"track": "cool"}, "the track affected is cool"),
        ("range 2", {"range": 2}, {"range": 1}, "the range is 1"),
        ("range 0", {"range": 0}, {"range": 3}, "the range is 3"),
        ("on self", {"target": "self"}, {"target": "another"}, "the target is another"),
        ("delayed", {"roller": "opponent"}, {"roller": "opponent", "hurried": True}, "sooner"),
    ],
)
def test_constraints(constraint, inside, outside, reason):
    mara = character(f"+3 Firearms, {constraint}", Firearms=1)
    applied, skipped = (roll(mara, skill="Firearms", **each) for each in (inside, outside))
    assert (applied.total, hits(applied)) == (4, [("humanity", 2)])
    assert (skipped.total, hits(skipped)) == (1, [])
    assert reason in skipped.verdicts[0].reason


def test_stress_levels():
    mara = character("+2 Charm if no cool stress", "+3 Charm if cool overstressed", Cool=2)

    def boost(who, *marked):
        return roll(replace(who, stress={"cool": marked}), skill="Charm").boost

    assert [boost(mara), boost(mara, 1, 2), boost(mara, 3)] == [2, 0, 3]
    assert boost(replace(mara, defenses={"cool": 4}), 3) == 0
    assert boost(replace(mara, upgrades=(*mara.upgrades, upgrade("+1 Cool"))), 3) == 0


def test_a_track_boost_that_needs_its_own_track_overstressed():
    mara = replace(character("+3 Cool if cool overstressed", Cool=1), stress={"cool": (2,)})
    assert rules.track_threshold(mara, "Cool", CATALOG) == 4


def test_boosts_add_and_hit_largest_first():
    mara = character("+1 Stealth", "+3 Stealth", "+2 Charm")
    result = roll(mara, 1, skill="Stealth")
    assert (result.total, hits(result)) == (5, [("humanity", 4), ("humanity", 2)])
    assert result.verdicts[2].reason == "It boosts Charm, and the skill used is Stealth."
    result = roll(mara, 1, CATALOG.with_options(largest_boost_only=True), skill="Stealth")
    assert (result.total, hits(result)) == (4, [("humanity", 4)])
    assert result.verdicts[0].rule == "edgerunner.stacking"


def test_a_bonus_leaves_the_hit_and_a_reroll_replaces_it():
    mara = character("+2 Research", Research=3)
    result = roll(mara, 1, invokes=["+2 research"], skill="Research")
    assert (result.total, hits(result), result.character.fate_points) == (8, [("humanity", 3)], 4)
    result = roll(mara, 1, reroll=Reroll("Owes the wrong people", -1), skill="Research")
    assert (result.total, hits(result), result.character.fate_points) == (4, [("humanity", 1)], 4)


def test_invokes_are_checked():
    mara = character("+2 Research")
    assert refused(mara, invokes=["+2 Research"], reroll=Reroll("+2 Research", 0)) == "invokes"
    assert refused(mara, invokes=["Dark alley"]) == "invokes"
    assert refused(replace(mara, fate_points=0), invokes=["+2 Research"]) == "invokes"
    assert roll(mara, invokes=["Dark alley"], aspects=("Dark alley",)).total == 2


def test_replacing_a_skill():
    swap = "use Charm for Composition"
    mara = character(swap, "+1 Charm", "+4 Composition", Charm=3)
    result = roll(mara, 1, skill="Composition", using=(swap,))
    assert (result.skill, result.total) == ("Charm", 5)
    assert hits(result) == [("humanity", 2), ("humanity", 1)]
    assert roll(mara, skill="Composition").skill == "Composition"
    assert hits(roll(mara, 1, skill="Charm", using=(swap,))) == [("humanity", 2)]
    skilled = replace(mara, skills={"Charm": 3, "Composition": 1})
    assert roll(skilled, skill="Composition", using=(swap,)).skill == "Composition"


def test_an_extra_action():
    extra = "extra Firearms action"
    mara = character(extra)
    assert hits(roll(mara, skill="Firearms", action="attack")) == []
    assert hits(roll(mara, skill="Firearms", action="attack", using=(extra,))) == [("humanity", 4)]
    assert hits(roll(mara, skill="Firearms", action="attack", using=(extra,), continuing=1)) == []
    assert refused(mara, skill="Firearms", action="contest", using=(extra,)) == "extra-action"
    assert refused(mara, skill="Driving", action="move", using=(extra,)) == "extra-action"


def test_a_controlled_entity():
    mara = character("control an extra", "+2 Stealth", Stealth=4)
    acting = {"skill": "Stealth", "roller": "entity", "rating": 1, "using": ("control an extra",)}
    result = roll(mara, 1, action="challenge", **acting)
    assert (result.total, hits(result)) == (2, [("humanity", 3)])
    assert hits(roll(mara, 1, action="attack", **acting)) == []
    joining = roll(mara, -1, roller="nobody", joining=True, using=("control an extra",))
    assert hits(joining) == [("humanity", 1)]


def test_an_external_effect():
    line = "+2 Driving helps Bo"
    mara = character(line, Driving=4)
    helping = {"skill": "Driving", "roller": "ally", "rating": 1, "using": (line,)}
    result = roll(mara, 1, consent=True, ally="bo", **helping)
    assert (result.total, hits(result)) == (4, [("humanity", 2)])
    assert "not accepted" in roll(mara, **helping).verdicts[0].reason
    assert roll(mara, consent=True, ally="Cy", **helping).boost == 0
    assert roll(mara, consent=True, **helping | {"using": ()}).boost == 0
    assert roll(mara, skill="Driving", using=(line,)).boost == 0


def test_a_borrowed_upgrade_helps_and_costs_the_borrower_nothing():
    bo = character(Driving=1)
    result = roll(bo, 1, skill="Driving", borrowed=(upgrade("+2 Driving for allies"),))
    assert (result.total, hits(result), result.character) == (4, [], bo)
    assert refused(bo, skill="Driving", borrowed=(upgrade("+2 Driving"),)) == "external"


def test_a_delayed_effect_in_a_conflict_is_charged_on_the_first_continue():
    mara = character("+3 Firearms, delayed", "+1 Firearms")
    results = [roll(mara, 1, skill="Firearms", action="attack", continuing=n) for n in range(3)]
    assert [each.total for each in results] == [2, 5, 5]
    assert [hits(each) for each in results] == [[("humanity", 2)], [("humanity", 3)], []]
    assert hits(roll(mara, 1, skill="Firearms", action="continue")) == [("humanity", 3)]


def test_a_delayed_scene_action_takes_a_step_longer():
    mara = character("+3 Research, delayed")
    result = roll(mara, skill="Research", action="assessment", time="an hour")
    assert (result.boost, result.delayed, result.time) == (3, True, "a few hours")
    assert roll(mara, skill="Research", time="a lifetime").time == "a lifetime"
    assert roll(mara, skill="Charm", time="an hour").time == "an hour"


def test_with_no_roll_the_dice_set_only_the_stress():
    result = roll(character("+2 Athletics", Athletics=1), 3, skill="Athletics", action="resist")
    assert (result.total, hits(result)) == (3, [("humanity", 5)])


def test_rolls_in_a_conflict_are_unopposed_and_an_attacks_shifts_are_a_hit():
    mara = character(Firearms=2)
    assert roll(mara, 1, skill="Firearms", action="attack", opposition=3).shifts == 3
    attacked = roll(mara, 1, roller="opponent", action="attack", opposition=3, track="cool")
    assert hits(attacked) == [("cool", 4)]


def test_a_custom_effect_is_the_players_choice():
    line = 'custom "Fly" base 2'
    assert hits(roll(character(line))) == []
    assert hits(roll(character(line), roller="nobody", using=(line,))) == [("humanity", 2)]


def test_every_upgrade_gets_a_verdict():
    mara = character("+2 Cool", "+1 mild", "control a goon", "use Charm for Driving")
    verdicts = judge_upgrades(mara, Situation(skill="Stealth"), CATALOG)
    assert [(each.applies, each.rule.split(".")[1]) for each in verdicts] == [
        (False, "boost-track"),
        (False, "consequence-scope"),
        (False, "control-entity"),
        (False, "replace-skill"),
    ]


def test_situations_that_cannot_be():
    mara = character()
    assert refused(mara, 5) == "dice"
    assert refused(mara, action="dance") == "action"
    assert refused(mara, action="contest", conflict=True) == "conflict-actions"
    assert refused(mara, track="health") == "tracks"
    assert refused(mara, using=("Wings",)) == "automatic"
    assert refused(replace(mara, taken_out=True)) == "taken-out"


def test_every_rule_that_the_code_cites_exists(content):
    sources = "".join(path.read_text("utf-8") for path in Path(rules.__file__).parent.rglob("*.py"))
    cited = set(re.findall(r'(?<!under\()"(edgerunner\.[a-z-]+)"', sources))
    assert len(cited) > 20
    assert cited <= {rule.id for rule in content.rulebook("edgerunner").rules}


def test_every_exported_name_is_there():
    assert [getattr(rules, name).__name__ for name in rules.__all__] == rules.__all__


@pytest.mark.parametrize(
    ("roller", "name", "boost"),
    [("entity", "goon", 2), ("entity", "Knuckles", 2), ("entity", "faction", 0), ("ally", "Bo", 0)],
)
def test_help_for_a_type_of_entity_reaches_one_with_a_name(roller, name, boost):
    line = "+2 Combat for goons"
    situation = Situation(skill="Combat", roller=roller, ally=name, consent=True, using=(line,))
    assert resolve_roll(character(line), situation, 0, CATALOG).boost == boost
