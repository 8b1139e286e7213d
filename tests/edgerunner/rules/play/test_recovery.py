from dataclasses import replace

import pytest

from neonpress import Refusal
from neonpress.edgerunner import (
    Hit,
    Pending,
    absorb,
    defend,
    end_defense,
    kill,
    pass_time,
    recover,
    take_out,
)
from tests.support.edgerunner import CATALOG, character

PLAY = ["scene", "scene", "session", "refresh", "scene", "session"]


def hurt(who, slot):
    return absorb(who, Pending((Hit("cool", 1),), -4), CATALOG, consequences={slot: "Ow"}).character


def steps_to_clear(who, periods):
    for step, period in enumerate(periods, 1):
        who = pass_time(who, period, CATALOG).character
        if not who.consequences:
            return step
    return None


@pytest.mark.parametrize(
    ("lines", "slot", "steps"),
    [
        ((), "mild", 2),
        ((), "moderate", 4),
        ((), "severe", 6),
        (("mild heals faster",), "mild", 1),
        (("moderate heals faster",), "moderate", 2),
        (("severe heals faster",), "severe", 4),
        (("severe heals faster", "accelerate severe"), "severe", 4),
        (("severe heals faster, rep only",), "severe", 6),
        (("+4 mild",), "mild", 2),
        (("new 3-shift slot",), "new 3-shift slot", 6),
        (("new moderate slot",), "new moderate slot", 4),
    ],
)
def test_when_consequences_clear(lines, slot, steps):
    assert steps_to_clear(hurt(character(*lines), slot), PLAY) == steps


@pytest.mark.parametrize("period", ["session", "refresh"])
def test_periods_that_nobody_announced_still_pass(period):
    assert steps_to_clear(hurt(character(), "severe"), [period] * 3) == 2
    assert steps_to_clear(hurt(character(), "mild"), ["refresh"]) == 1


def test_an_accelerated_slot_is_in_use_when_filled():
    pending = Pending((Hit("cool", 4),), 0)
    outcome = absorb(
        character("severe heals faster"), pending, CATALOG, consequences={"severe": ""}
    )
    assert outcome.pending.hits == (Hit("humanity", 4, "severe heals faster"),)


def test_a_scene_clears_stress_and_only_a_refresh_brings_fate_points():
    fresh = character()
    worn = take_out(
        replace(fresh, stress={"cool": (1,)}, defenses={"cool": 2}, fate_points=1)
    ).character
    assert pass_time(worn, "scene", CATALOG).character == replace(fresh, fate_points=1)
    assert pass_time(worn, "refresh", CATALOG).character == fresh


def test_a_defense_that_ends_can_leave_a_track_overstressed():
    mara = defend(character(Cool=1), "Cool", 4, CATALOG).character
    mara = absorb(mara, Pending((Hit("cool", 3),), 0), CATALOG).character
    outcome = end_defense(mara, "cool", CATALOG)
    assert (outcome.character.marked("cool"), outcome.character.taken_out) == ((1, 2, 3), False)
    assert outcome.events[-1].type == "overstressed"
    with pytest.raises(Refusal, match="not being defended"):
        end_defense(outcome.character, "cool", CATALOG)


def test_a_poor_defense_lowers_the_threshold():
    mara = defend(character(Cool=3), "cool", 1, CATALOG).character
    assert absorb(mara, Pending((Hit("cool", 2),), 0), CATALOG).character.taken_out


def test_recovering():
    mara = replace(character(), stress={"cool": (1, 2, 4)})
    assert recover(mara, "cool", 3, CATALOG).character.marked("cool") == (1, 4)
    assert recover(mara, "cool", 3, CATALOG, boxes=[1, 2]).character.marked("cool") == (4,)
    for shifts, boxes in ((3, [4]), (3, [3]), (0, [])):
        with pytest.raises(Refusal) as refusal:
            recover(mara, "cool", shifts, CATALOG, boxes=boxes)
        assert refusal.value.rule == "edgerunner.recover"


def test_a_kill_fills_humanity():
    mara = kill(character(Humanity=3), CATALOG).character
    assert (mara.stress, mara.taken_out) == ({"humanity": (1, 2, 3)}, False)
