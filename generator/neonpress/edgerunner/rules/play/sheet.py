"""What a character sheet and the referee's page say, worked out from the characters."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from fractions import Fraction

from neonpress.edgerunner.rules.catalog import Catalog
from neonpress.edgerunner.rules.character import Character, Consequence
from neonpress.edgerunner.rules.play.scope import threshold
from neonpress.edgerunner.rules.play.situation import Situation
from neonpress.edgerunner.rules.play.survival import chance_of_one_use
from neonpress.edgerunner.rules.slots import slots_of
from neonpress.edgerunner.rules.terms import Track
from neonpress.edgerunner.rules.upgrade import Upgrade
from neonpress.edgerunner.rules.wording import conditions, in_use


@dataclass(frozen=True, slots=True)
class Conditional:
    """A threshold that one upgrade gives while `condition` holds."""

    upgrade: Upgrade
    value: int
    condition: str


@dataclass(frozen=True, slots=True)
class TrackLine:
    """`plain` is the threshold with no upgrade, and `value` adds the `always` ones."""

    track: Track
    plain: int
    value: int
    always: tuple[Upgrade, ...]
    conditional: tuple[Conditional, ...]
    marked: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class SlotChange:
    """What an upgrade does to a usual slot, and when; `condition` is empty for always."""

    upgrade: Upgrade
    text: str
    condition: str


@dataclass(frozen=True, slots=True)
class SlotLine:
    """A slot at its plain value. One that is `added_by` an upgrade works only on `condition`."""

    name: str
    shifts: int
    recovery: str
    changes: tuple[SlotChange, ...]
    added_by: Upgrade | None
    condition: str
    filled: Consequence | None


@dataclass(frozen=True, slots=True)
class Trigger:
    """Something that happens at the table, and the upgrades that it can set off."""

    title: str
    entries: tuple[tuple[Character, Upgrade], ...]


def thresholds(character: Character, catalog: Catalog) -> tuple[TrackLine, ...]:
    return tuple(_track_line(character, track, catalog) for track in catalog.tracks.values())


def slots(character: Character, catalog: Catalog) -> tuple[SlotLine, ...]:
    lines = []
    for slot in slots_of(character, catalog):
        added_by = slot.upgrades[0] if slot.upgrades else None
        if added_by and added_by.constraint("external"):
            continue
        changes = [
            SlotChange(upgrade, text, conditions(upgrade, catalog))
            for upgrade in _own(character)
            if upgrade.effect.get("slot") == slot.key and (text := _slot_change(upgrade, catalog))
        ]
        condition = conditions(added_by, catalog) if added_by else ""
        filled = character.consequence(slot.key)
        lines.append(
            SlotLine(
                slot.name,
                slot.shifts,
                slot.recovery.text,
                tuple(changes),
                added_by,
                condition,
                filled,
            )
        )
    return tuple(lines)


def triggers(party: Iterable[Character], catalog: Catalog) -> tuple[Trigger, ...]:
    """The party's upgrades by what sets them off, in the order of the effects, then by title."""
    groups: dict[str, list[tuple[Character, Upgrade]]] = {}
    places: dict[str, int] = {}
    order = list(catalog.effects)
    for character in party:
        for upgrade in character.upgrades:
            title = _trigger(upgrade, catalog)
            groups.setdefault(title, []).append((character, upgrade))
            places.setdefault(title, order.index(upgrade.effect.type))
    titles = sorted(groups, key=lambda title: (places[title], title))
    return tuple(Trigger(title, tuple(groups[title])) for title in titles)


def risk(character: Character, upgrade: Upgrade, catalog: Catalog) -> Fraction:
    """The chance that one use takes out a fresh character who spends nothing."""
    fresh = replace(character, stress={}, defenses={}, taken_out=False)
    return chance_of_one_use(fresh, upgrade, catalog)


def _own(character: Character) -> list[Upgrade]:
    return [upgrade for upgrade in character.upgrades if not upgrade.constraint("external")]


def _track_line(character: Character, track: Track, catalog: Catalog) -> TrackLine:
    def value_with(upgrades: Iterable[Upgrade], *chosen: str) -> int:
        holder = replace(character, upgrades=tuple(upgrades), defenses={})
        return threshold(holder, track.id, Situation(using=chosen), catalog).value

    free = [upgrade for upgrade in _own(character) if not upgrade.constraints]
    always, conditional = [], []
    for upgrade in _own(character):
        effect, condition = upgrade.effect, conditions(upgrade, catalog)
        if effect.type == "replace-skill" and effect.get("replaces") == track.name:
            condition = ", ".join(filter(None, (f"using {effect.text('skill')}", condition)))
        elif effect.type != "boost-skill" or effect.get("skill") != track.name:
            continue
        if condition:
            value = value_with([*free, replace(upgrade, constraints=())], upgrade.aspect)
            conditional.append(Conditional(upgrade, value, condition))
        else:
            always.append(upgrade)
    marked = character.marked(track.id)
    return TrackLine(
        track, value_with(()), value_with(free), tuple(always), tuple(conditional), marked
    )


def _slot_change(upgrade: Upgrade, catalog: Catalog) -> str:
    effect = upgrade.effect
    if effect.type == "boost-consequence":
        return f"absorbs {effect.number('boost')} more"
    if effect.type == "accelerate-recovery":
        return f"clears {catalog.slots[effect.text('slot')].faster.text}"
    return ""


def _trigger(upgrade: Upgrade, catalog: Catalog) -> str:
    """A card's words lean on its effect; here they must stand alone."""
    effect = upgrade.effect
    if effect.type in ("boost-consequence", "accelerate-recovery", "new-consequence"):
        return "Whenever a consequence slot is filled"
    if effect.type == "control-entity":
        return "Whenever a controlled entity takes a scene action, or joins a conflict"
    if effect.type == "extra-action":
        return "Whenever an extra action is taken"
    if effect.type == "replace-skill":
        return "Whenever one skill stands in for another"
    return in_use(effect, catalog)
