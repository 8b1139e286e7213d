"""Taking a hit: invokes and consequences shrink it, and the rest marks a track."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from neonpress.core.problems import Refusal
from neonpress.core.text import quoted
from neonpress.edgerunner.rules.catalog import Catalog
from neonpress.edgerunner.rules.character import Character, Consequence
from neonpress.edgerunner.rules.play.events import Event, Outcome
from neonpress.edgerunner.rules.play.hits import (
    Pending,
    check_dice,
    check_standing,
    fire,
    invoke,
)
from neonpress.edgerunner.rules.play.scope import (
    Threshold,
    judge,
    on_own_track,
    stack,
    threshold,
    total_boost,
)
from neonpress.edgerunner.rules.play.situation import Situation, settle, track_hit, unknown
from neonpress.edgerunner.rules.slots import ConsequenceSlot, find_slot, slots_of
from neonpress.edgerunner.rules.upgrade import Upgrade


@dataclass(frozen=True, slots=True)
class Guard:
    """What stands between one track and a hit: its threshold, and the empty slots in scope."""

    threshold: Threshold
    slots: tuple[ConsequenceSlot, ...]


def guard(character: Character, track: str, pending: Pending, catalog: Catalog) -> Guard:
    if pending.stress is not None:
        character = replace(character, stress=pending.stress)
    holder, settled = settle(character, pending.situation, catalog)
    situation = on_own_track(settled, track)
    slots = [
        _upgraded(slot, holder, situation, catalog)
        for slot in slots_of(holder, catalog)
        if not holder.consequence(slot.key)
        and all(judge(each, holder, situation, catalog).applies for each in slot.upgrades)
    ]
    return Guard(threshold(holder, track, situation, catalog), tuple(slots))


def box_for(size: int, marked: Sequence[int]) -> int:
    """The box that a hit lands on: its own, or the next open one above. 0 is no box."""
    box = max(size, 0)
    while box in marked:
        box += 1
    return box


def marked_up_to(box: int, marked: Sequence[int]) -> tuple[int, ...]:
    return tuple(sorted({*marked, *range(1, box + 1)}))


def begin(character: Character, pending: Pending, catalog: Catalog) -> Pending:
    """Check hits that may not have come from `resolve_roll`, and note the tracks before them."""
    check_standing(character)
    check_dice(pending.dice)
    hits = [replace(hit, track=track_hit(character, hit.track, catalog)) for hit in pending.hits]
    return replace(
        pending,
        hits=tuple(sorted((hit for hit in hits if hit.size > 0), key=lambda hit: -hit.size)),
        situation=settle(character, pending.situation, catalog)[1],
        stress=character.stress if pending.stress is None else pending.stress,
    )


def absorb(
    character: Character,
    pending: Pending,
    catalog: Catalog,
    *,
    invokes: Sequence[str] = (),
    consequences: Mapping[str, str] | None = None,
) -> Outcome:
    """Absorb the first pending hit. `consequences` says what goes into each slot that is filled.

    Upgrades that this puts to use deal hits of their own, which join those still pending.
    """
    pending = begin(character, pending, catalog)
    if not pending.hits:
        if invokes or consequences:
            raise Refusal("There is no hit to absorb, so nothing is spent.", "edgerunner.absorb")
        return Outcome(character, (), pending)
    hit, rest = pending.hits[0], replace(pending, hits=pending.hits[1:])
    defence = guard(character, hit.track, pending, catalog)
    taken = _slots_taken(consequences or {}, defence, character, catalog)
    character, rest = invoke(character, invokes, rest)

    bonus = catalog.options.invoke_bonus
    events = [
        Event(
            "hit",
            f"{catalog.track_names[hit.track]} takes a hit of {hit.size}.",
            "edgerunner.absorb",
        )
    ]
    events += [
        Event("invoke", f"Invoking {quoted(aspect)} takes off {bonus}.", "edgerunner.invokes")
        for aspect in rest.invoked[len(pending.invoked) :]
    ]
    for slot, aspect in taken:
        text = (
            f"A {slot.name} consequence takes off {slot.shifts}, and clears {slot.recovery.text}."
        )
        events.append(Event("consequence", text, "edgerunner.consequences"))
        filled = Consequence(slot.key, aspect, slot.recovery.waits)
        character = replace(character, consequences=(*character.consequences, filled))

    left = hit.size - bonus * len(invokes) - sum(slot.shifts for slot, _ in taken)
    character, event = _mark(character, hit.track, left, defence.threshold.value, catalog)
    events.append(event)
    if character.taken_out:
        return Outcome(character, tuple(events), replace(rest, hits=()))
    in_use = [*defence.threshold.upgrades, *(each for slot, _ in taken for each in slot.upgrades)]
    after = fire(in_use, rest, catalog)
    events += [_fired(aspect, after, catalog) for aspect in after.fired[len(rest.fired) :]]
    return Outcome(character, tuple(events), after)


def _upgraded(
    slot: ConsequenceSlot, character: Character, situation: Situation, catalog: Catalog
) -> ConsequenceSlot:
    """A usual slot with the boosts and the acceleration that are in scope."""

    def on_slot(effect: str) -> list[Upgrade]:
        return [
            upgrade
            for upgrade in character.upgrades
            if upgrade.effect.type == effect and upgrade.effect.get("slot") == slot.key
        ]

    if slot.upgrades:
        return slot
    boosts = stack(on_slot("boost-consequence"), character, situation, catalog)
    # A slot recovers one step sooner however many upgrades say so: the first is the one in use.
    quickening = [
        upgrade
        for upgrade in on_slot("accelerate-recovery")
        if judge(upgrade, character, situation, catalog).applies
    ][:1]
    return replace(
        slot,
        shifts=slot.shifts + total_boost(boosts),
        recovery=catalog.slots[slot.key].faster if quickening else slot.recovery,
        upgrades=(*(verdict.upgrade for verdict in boosts if verdict.applies), *quickening),
    )


def _slots_taken(
    consequences: Mapping[str, str], defence: Guard, character: Character, catalog: Catalog
) -> list[tuple[ConsequenceSlot, str]]:
    taken: dict[str, tuple[ConsequenceSlot, str]] = {}
    owned = slots_of(character, catalog)
    for name, aspect in consequences.items():
        usable, own = find_slot(name, defence.slots), find_slot(name, owned)
        if usable and usable.key not in taken:
            taken[usable.key] = usable, aspect
        elif usable or (own and character.consequence(own.key)):
            raise Refusal(f"The slot {quoted(name)} is already filled.", "edgerunner.consequences")
        elif own:
            reason = f"The slot {quoted(name)} does not work outside its upgrade's constraints."
            raise Refusal(reason, "edgerunner.consequence-scope")
        else:
            keys = [slot.key for slot in defence.slots]
            raise unknown(name, "a slot that can take this hit", keys, "edgerunner.consequences")
    return list(taken.values())


def _mark(
    character: Character, track: str, size: int, limit: int, catalog: Catalog
) -> tuple[Character, Event]:
    name, box = catalog.track_names[track], box_for(size, character.marked(track))
    if not box:
        return character, Event("absorbed", "Nothing is left to mark.", "edgerunner.absorb")
    if box > limit:
        text = f"{name} box {box} is above the threshold of {limit}: taken out."
        return replace(character, taken_out=True), Event("taken-out", text, "edgerunner.taken-out")
    stress = {**character.stress, track: marked_up_to(box, character.marked(track))}
    text = f"{name} is marked up to box {box}, with a threshold of {limit}."
    return replace(character, stress=stress), Event("marked", text, "edgerunner.marking")


def _fired(aspect: str, pending: Pending, catalog: Catalog) -> Event:
    if pending.situation.borrows(aspect):
        text = f"{quoted(aspect)} is in use, and any hit is its lender's."
        return Event("upgrade", text, "edgerunner.external")
    hits = (each for each in pending.hits if each.upgrade == aspect)
    dealt = next((f"a hit of {h.size} to {catalog.track_names[h.track]}" for h in hits), "no hit")
    return Event(
        "upgrade", f"{quoted(aspect)} is in use, and deals {dealt}.", "edgerunner.stacking"
    )
