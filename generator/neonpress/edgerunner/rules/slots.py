"""A character's consequence slots: the usual ones, and those that upgrades add."""

from collections.abc import Iterable
from dataclasses import dataclass

from neonpress.core.text import fold
from neonpress.edgerunner.rules.cast import profile_of
from neonpress.edgerunner.rules.catalog import Catalog
from neonpress.edgerunner.rules.character import Character
from neonpress.edgerunner.rules.terms import Recovery
from neonpress.edgerunner.rules.upgrade import Upgrade


@dataclass(frozen=True, slots=True)
class ConsequenceSlot:
    """`key` is a usual slot's id, or the aspect of the upgrade that adds it.

    `upgrades` are those that shape the slot, and so are in use when it is filled.
    """

    key: str
    name: str
    shifts: int
    recovery: Recovery
    upgrades: tuple[Upgrade, ...] = ()


def slots_of(character: Character, catalog: Catalog) -> tuple[ConsequenceSlot, ...]:
    """Every slot at its plain value, whether or not it is filled or in scope."""
    usual = [
        ConsequenceSlot(slot.id, slot.name, slot.shifts, slot.recovery)
        for slot in catalog.slots.values()
    ]
    if character.kind:
        profile = profile_of(character, catalog)
        usual = usual if profile.usual_slots else []
        if shifts := profile.consequence:
            name = catalog.words("cast.consequence")
            usual.append(ConsequenceSlot("consequence", name, shifts, _recovery(shifts, catalog)))
    added = [
        _added(each, catalog)
        for each in character.upgrades
        if each.effect.type == "new-consequence"
    ]
    return (*usual, *added)


def find_slot(name: str, slots: Iterable[ConsequenceSlot]) -> ConsequenceSlot | None:
    return next((slot for slot in slots if fold(slot.key) == fold(name)), None)


def sure_recovery(slot: ConsequenceSlot, character: Character, catalog: Catalog) -> Recovery:
    """For a consequence that is written in by hand: only an upgrade with no limits hastens it."""
    sure = (each.effect for each in character.upgrades if not (each.constraints or each.note))
    hastened = any(e.type == "accelerate-recovery" and e.get("slot") == slot.key for e in sure)
    return catalog.slots[slot.key].faster if hastened else slot.recovery


def _added(upgrade: Upgrade, catalog: Catalog) -> ConsequenceSlot:
    if named := catalog.slots.get(upgrade.effect.text("slot")):
        return ConsequenceSlot(upgrade.aspect, named.name, named.shifts, named.recovery, (upgrade,))
    shifts = upgrade.effect.number("capacity")
    name = catalog.words("wording.odd-slot", shifts=shifts)
    return ConsequenceSlot(upgrade.aspect, name, shifts, _recovery(shifts, catalog), (upgrade,))


def _recovery(shifts: int, catalog: Catalog) -> Recovery:
    """That of the smallest usual slot that could hold as much."""
    usual = list(catalog.slots.values())
    return next((slot for slot in usual if slot.shifts >= shifts), usual[-1]).recovery
