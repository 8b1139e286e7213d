"""The ways to stay in after a hit, and the exact chance that a roll takes a character out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice
from typing import Annotated

from neonpress.core.limits import LOCAL
from neonpress.edgerunner.rules.catalog import Catalog
from neonpress.edgerunner.rules.character import Character
from neonpress.edgerunner.rules.dice import OUTCOMES, WAYS
from neonpress.edgerunner.rules.play.absorbing import begin, box_for
from neonpress.edgerunner.rules.play.hits import Hit, Pending, fire
from neonpress.edgerunner.rules.play.planning import Planner, TooManyPlans
from neonpress.edgerunner.rules.play.rolls import resolve_roll
from neonpress.edgerunner.rules.play.situation import Situation, settle
from neonpress.edgerunner.rules.slots import ConsequenceSlot
from neonpress.edgerunner.rules.upgrade import Clause, Upgrade

MOST_WAYS = 24


@dataclass(frozen=True, slots=True)
class Way:
    """What to spend on a hit, the box that is then marked (0 for none), and the hits left."""

    invokes: int
    slots: tuple[str, ...]
    box: int
    hits: tuple[Hit, ...]


@dataclass(frozen=True, slots=True)
class Risk:
    """The chance of being taken out."""

    unaided: Annotated[Fraction, "If nothing is spent on the hits."]
    at_best: Annotated[
        Fraction | None,
        "If invokes and consequences are spent in the best way. Exact, or else left out with "
        "advice: the search has a limit, which only a character with many added slots can pass.",
    ]


def ways_to_survive(character: Character, pending: Pending, catalog: Catalog) -> tuple[Way, ...]:
    """Ways to stay in after the first pending hit that spend nothing needlessly, cheapest first.

    There are none if it must take the character out, and at most MOST_WAYS.
    """
    pending = begin(character, pending, catalog)
    if not pending.hits:
        return ()
    planner = Planner(character, pending, catalog)
    state, hit = planner.start(pending), pending.hits[0]
    defence = planner.guard(hit.track)
    marked, bonus = character.marked(hit.track), catalog.options.invoke_bonus
    open_boxes = (box for box in range(1, defence.threshold.value + 1) if box not in marked)
    needed = hit.size - max(open_boxes, default=0)
    largest_first = sorted(defence.slots, key=lambda slot: -slot.shifts)
    found = []
    for invokes in range(state.invokes + 1):
        short = needed - invokes * bonus
        for slots in islice(_just_enough(largest_first, short), MOST_WAYS):
            absorbed = sum(slot.shifts for slot in slots)
            if invokes and absorbed - short >= bonus:
                continue
            box = box_for(hit.size - invokes * bonus - absorbed, marked)
            hits = planner.spend(state, invokes, slots, box).pending.hits
            way = Way(invokes, tuple(slot.key for slot in slots), box, hits)
            found.append(((absorbed, invokes), way))
    return tuple(way for _, way in sorted(found, key=lambda each: each[0])[:MOST_WAYS])


def chance_taken_out(
    character: Character,
    situation: Situation,
    catalog: Catalog,
    *,
    invokes: Sequence[str] = (),
    dice: int | None = None,
    most_steps: int = LOCAL.steps,
) -> Risk:
    """Over every fall of the dice, or for given `dice`. Hits that set off hits are counted.

    `invokes` are those spent on the roll itself. Rerolls are not counted as a way out.
    """
    falls = WAYS if dice is None else {dice: OUTCOMES}
    rolls = [resolve_roll(character, situation, each, catalog, invokes=invokes) for each in falls]
    planner = Planner(rolls[0].character, rolls[0].pending, catalog, most_steps)
    lost = [roll.pending for roll in rolls if not planner.survives_unaided(roll.pending)]
    unaided = Fraction(sum(falls[each.dice] for each in lost), OUTCOMES)
    try:
        hopeless = [each for each in lost if not planner.survives_at_best(each)]
    except TooManyPlans:
        return Risk(unaided, None)
    return Risk(unaided, Fraction(sum(falls[each.dice] for each in hopeless), OUTCOMES))


def chance_of_one_use(character: Character, upgrade: Upgrade, catalog: Catalog) -> Fraction:
    """The chance that this upgrade's hit, and any that it sets off, take the character out."""
    situation = settle(character, _implied_by(upgrade), catalog)[1]
    falls = [fire([upgrade], Pending((), dice, situation), catalog) for dice in WAYS]
    planner = Planner(character, falls[0], catalog)
    lost = sum(WAYS[each.dice] for each in falls if not planner.survives_unaided(each))
    return Fraction(lost, OUTCOMES)


def _implied_by(upgrade: Upgrade) -> Situation:
    """What must be so whenever it is used, and so brings other upgrades into scope."""

    def limit(kind: str) -> Clause:
        return upgrade.constraint(kind) or Clause(kind)

    return Situation(
        action=limit("action").text("action"),
        opposing_skill=limit("opposing-skill").text("skill"),
        range=limit("range").number("zones") if upgrade.constraint("range") else None,
        holds=tuple(each.type for each in upgrade.constraints),
    )


def _just_enough(
    slots: Sequence[ConsequenceSlot], needed: int
) -> Iterator[tuple[ConsequenceSlot, ...]]:
    """Sets of slots, given largest first, that absorb enough and would not without any one."""
    if needed <= 0:
        yield ()
    elif sum(slot.shifts for slot in slots) >= needed:
        for index, slot in enumerate(slots):
            for rest in _just_enough(slots[index + 1 :], needed - slot.shifts):
                yield (slot, *rest)
