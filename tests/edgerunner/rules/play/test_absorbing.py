from dataclasses import replace
from fractions import Fraction
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from neonpress import Refusal
from neonpress.edgerunner import (
    Hit,
    Pending,
    Situation,
    absorb,
    chance_taken_out,
    resolve_roll,
    track_threshold,
    ways_to_survive,
)
from neonpress.edgerunner.rules.dice import WAYS
from neonpress.edgerunner.rules.play.hits import invokable
from neonpress.edgerunner.rules.slots import slots_of
from tests.support.edgerunner import CATALOG, character, upgrade


def struck(size, track="cool", dice=0, **situation):
    return Pending((Hit(track, size),), dice, Situation(**situation))


def take(who, pending, *slots, invokes=()):
    return absorb(who, pending, CATALOG, invokes=invokes, consequences=dict.fromkeys(slots, "Ow"))


def left(outcome):
    return [(hit.track, hit.size) for hit in outcome.pending.hits]


def test_the_worked_example():
    mara = character("+2 Research", Research=3, Humanity=1)
    pending = resolve_roll(mara, Situation(skill="Research"), 1, CATALOG).pending
    assert take(mara, pending).character.taken_out
    after = take(mara, pending, "moderate").character
    assert (after.taken_out, after.stress) == (False, {"humanity": (1,)})
    assert mara.stress == {}


@pytest.mark.parametrize(
    ("before", "size", "after"),
    [((), 3, (1, 2, 3)), ((1, 2), 1, (1, 2, 3)), ((3,), 2, (1, 2, 3)), ((1, 3), 3, (1, 2, 3, 4))],
)
def test_marking(before, size, after):
    mara = replace(character(Cool=4), stress={"cool": before})
    assert take(mara, struck(size)).character.marked("cool") == after


def test_a_hit_that_climbs_past_the_threshold_takes_you_out():
    mara = replace(character(Cool=2), stress={"cool": (1, 2)})
    assert take(mara, struck(1)).character.taken_out
    roomier = CATALOG.with_options(base_threshold=2)
    assert absorb(mara, struck(1), roomier).character.marked("cool") == (1, 2, 3)


def test_invokes_and_consequences_together():
    outcome = take(character(), struck(7), "mild", "severe", invokes=["owes the wrong people"])
    assert (outcome.character.taken_out, outcome.character.fate_points) == (False, 4)
    assert [event.type for event in outcome.events] == [
        "hit",
        "invoke",
        "consequence",
        "consequence",
        "absorbed",
    ]
    with pytest.raises(Refusal, match="already filled"):
        take(outcome.character, struck(1), "Mild")


def test_an_aspect_invoked_on_the_roll_cannot_also_soften_its_hit():
    mara = character("+2 Research")
    roll = resolve_roll(mara, Situation(skill="Research"), 0, CATALOG, invokes=["+2 Research"])
    with pytest.raises(Refusal, match="already been invoked"):
        take(roll.character, roll.pending, invokes=["+2 Research"])


def test_a_track_boost_fires_when_its_track_is_hit_in_scope():
    mara = character("+3 Cool vs Firearms", Cool=1)
    outcome = take(mara, struck(4, dice=-1, roller="opponent", opposing_skill="Firearms"))
    assert (outcome.character.marked("cool"), left(outcome)) == ((1, 2, 3, 4), [("humanity", 3)])
    outcome = take(mara, struck(1, opposing_skill="Charm"))
    assert (outcome.character.marked("cool"), left(outcome)) == ((1,), [])


def test_cool_and_humanity_boosts_set_each_other_off_once():
    mara, pending = character("+2 Cool", "+3 Humanity, stress to Cool", Cool=2), struck(1)
    seen = []
    while pending.hits:
        seen.append((pending.hits[0].track, pending.hits[0].size))
        outcome = take(mara, pending)
        mara, pending = outcome.character, outcome.pending
    assert seen == [("cool", 1), ("humanity", 2), ("cool", 3)]
    assert mara.stress == {"cool": (1, 2, 3), "humanity": (1, 2)}


def test_stress_levels_are_judged_before_the_rolls_first_hit():
    mara = character("+3 Cool if no Cool stress")
    first = take(mara, Pending((Hit("cool", 2), Hit("cool", 2)), -4))
    assert take(first.character, first.pending).character.marked("cool") == (1, 2, 3)
    assert take(first.character, struck(2)).character.taken_out


def test_a_replaced_track_skill():
    swap = "use Leadership as Cool"
    mara = character(swap, Leadership=3)
    assert take(mara, struck(3)).character.taken_out
    outcome = take(mara, struck(3, dice=2, using=(swap,)))
    assert (outcome.character.taken_out, left(outcome)) == (False, [("humanity", 2)])


def test_a_boosted_slot_in_and_out_of_scope():
    mara = character("+3 mild vs Firearms", Cool=4)
    inside = take(mara, struck(4, opposing_skill="Firearms"), "mild")
    assert (inside.character.marked("cool"), left(inside)) == ((), [("humanity", 2)])
    outside = take(mara, struck(4), "mild")
    assert (outside.character.marked("cool"), left(outside)) == ((1, 2, 3), [])
    assert left(take(mara, struck(4, opposing_skill="Firearms"), "severe")) == []


def test_a_new_slot_works_only_in_scope():
    weave = "new severe slot vs Firearms"
    mara = character(weave)
    outcome = take(mara, struck(8, opposing_skill="Firearms"), weave, "severe")
    assert (outcome.character.taken_out, left(outcome)) == (False, [("humanity", 3)])
    with pytest.raises(Refusal) as refusal:
        take(mara, struck(4), weave)
    assert refusal.value.rule == "edgerunner.consequence-scope"


def test_borrowed_protection():
    shield = (upgrade("+3 Cool for allies"),)
    assert track_threshold(character(Cool=1), "cool", CATALOG, Situation(borrowed=shield)) == 4
    assert left(take(character(Cool=1), struck(4, dice=4, borrowed=shield))) == []


def test_a_track_boost_is_in_use_for_a_hit_wholly_absorbed_but_not_behind_a_defense():
    mara = character("+3 Cool")
    assert left(take(mara, struck(2), "moderate")) == [("humanity", 3)]
    assert left(take(replace(mara, defenses={"cool": 2}), struck(2))) == []


def test_a_stand_in_for_a_track_brings_its_own_boosts():
    swap = "use Leadership as Cool"
    mara = character(swap, "+1 Leadership", "+4 Cool", Leadership=2)
    assert track_threshold(mara, "cool", CATALOG, Situation(using=(swap,))) == 3


def test_an_upgrades_hit_shares_the_circumstances_of_its_roll():
    slot = "new severe slot vs Firearms"
    mara = character("+2 Athletics", slot)
    roll = resolve_roll(mara, Situation(skill="Athletics", opposing_skill="Firearms"), 0, CATALOG)
    assert left(take(mara, roll.pending, slot)) == [("humanity", 3)]


def test_ways_to_survive():
    mara = character("+2 Research", Humanity=1)
    ways = ways_to_survive(mara, struck(4, "humanity"), CATALOG)
    assert [(way.invokes, way.slots, way.box) for way in ways] == [
        (2, (), 0),
        (1, ("mild",), 1),
        (1, ("moderate",), 0),
        (0, ("moderate", "mild"), 1),
        (0, ("severe",), 0),
    ]
    assert ways_to_survive(mara, struck(13, "humanity"), CATALOG) == ()
    assert [way.box for way in ways_to_survive(mara, struck(1, "humanity"), CATALOG)] == [1]


def test_the_chance_of_being_taken_out():
    mara = character("+2 Research", Research=3, Humanity=1)
    risk = chance_taken_out(mara, Situation(skill="Research"), CATALOG)
    assert (risk.unaided, risk.at_best) == (Fraction(50, 81), 0)
    assert chance_taken_out(mara, Situation(skill="Charm"), CATALOG).unaided == 0


def can_stay_in(who, pending, spending):
    """By trying every plan through `absorb` itself."""
    if who.taken_out or not pending.hits:
        return not who.taken_out
    keys = [
        slot.key for slot in slots_of(who, CATALOG) if spending and not who.consequence(slot.key)
    ]
    aspects = invokable(who, pending)[: who.fate_points if spending else 0]
    for slots in (each for size in range(len(keys) + 1) for each in combinations(keys, size)):
        for count in range(len(aspects) + 1):
            outcome = take(who, pending, *slots, invokes=aspects[:count])
            if can_stay_in(outcome.character, outcome.pending, spending):
                return True
    return False


LINES = ["+4 Charm", "+2 Charm", "+1 Cool", "+3 Humanity, cool pays", "+2 mild", "new mild slot"]


@settings(max_examples=25)
@given(
    st.lists(st.sampled_from(LINES), unique=True, min_size=2, max_size=4),
    st.integers(0, 2),
    st.integers(0, 1),
)
def test_the_exact_chance_matches_brute_force(lines, rating, fate_points):
    mara = replace(character(*lines, Humanity=rating, Cool=1), fate_points=fate_points)
    mara = take(mara, struck(4, dice=-4), "severe").character
    situation = Situation(skill="Charm")
    falls = {dice: resolve_roll(mara, situation, dice, CATALOG).pending for dice in WAYS}
    expected = [
        Fraction(
            sum(
                WAYS[dice]
                for dice, pending in falls.items()
                if not can_stay_in(mara, pending, spending)
            ),
            81,
        )
        for spending in (False, True)
    ]
    risk = chance_taken_out(mara, situation, CATALOG)
    assert [risk.unaided, risk.at_best] == expected


def laden(lines, **skills):
    upgrades = tuple(upgrade(line, f"No. {n}") for n, line in enumerate(lines))
    return replace(character(**skills), upgrades=upgrades)


@pytest.mark.parametrize(
    "lines",
    [
        ["+4 Charm", "+3 Charm", "new mild slot", "new mild slot"],
        ["+4 Charm", "+2 Charm", "new moderate slot", "+2 Humanity, cool pays"],
        ["+3 Charm", "+3 Charm", "new mild slot", "+1 Humanity, rep pays", "+2 Reputation"],
    ],
)
@pytest.mark.parametrize("dice", [-2, -1, 0, 1])
@pytest.mark.parametrize("rating", [0, 2])
def test_the_searchs_short_cuts_lose_no_plan(lines, dice, rating):
    mara = replace(laden(lines, Humanity=rating, Cool=1), fate_points=0)
    mara = take(mara, struck(4, dice=-4), "severe").character
    situation = Situation(skill="Charm")
    pending = resolve_roll(mara, situation, dice, CATALOG).pending
    risk = chance_taken_out(mara, situation, CATALOG, dice=dice)
    assert risk.at_best == (not can_stay_in(mara, pending, spending=True))


def test_fifty_slots_alike_get_an_exact_answer():
    """Dice of -4 deal nothing. At -3 the 50 hits of 1 each find a slot; at -2, 100 shifts are
    more than the slots and 5 invokes hold."""
    mara = laden(["+4 Charm"] * 50 + ["new mild slot"] * 50)
    risk = chance_taken_out(mara, Situation(skill="Charm"), CATALOG)
    assert (risk.unaided, risk.at_best) == (Fraction(80, 81), Fraction(76, 81))
    assert len(ways_to_survive(mara, struck(30), CATALOG)) == 24


def test_past_the_searchs_limit_nothing_is_guessed():
    risk = chance_taken_out(laden(["+4 Charm"]), Situation(skill="Charm"), CATALOG, most_steps=5)
    assert (risk.unaided, risk.at_best) == (Fraction(80, 81), None)
