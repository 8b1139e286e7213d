"""What a character sheet and the referee's page say, worked out from the characters."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from neonpress.core.text import fold
from neonpress.edgerunner.rules.cast import tracks_of
from neonpress.edgerunner.rules.catalog import Catalog
from neonpress.edgerunner.rules.character import Character
from neonpress.edgerunner.rules.play.recovery import clears
from neonpress.edgerunner.rules.play.scope import threshold
from neonpress.edgerunner.rules.play.situation import Situation
from neonpress.edgerunner.rules.play.survival import chance_of_one_use
from neonpress.edgerunner.rules.slots import ConsequenceSlot, slots_of
from neonpress.edgerunner.rules.terms import Track
from neonpress.edgerunner.rules.upgrade import Upgrade
from neonpress.edgerunner.rules.wording import fill, with_limits, with_note


class Conditional(NamedTuple):
    """A threshold that one upgrade gives at times. `text` gives the value, and says when."""

    upgrade: Upgrade
    value: int
    text: str


@dataclass(frozen=True, slots=True)
class TrackLine:
    """`plain` is the threshold with no upgrade, and `value` adds the `always` ones."""

    track: Track
    plain: int
    value: int
    always: tuple[Upgrade, ...]
    conditional: tuple[Conditional, ...]
    marked: tuple[int, ...]


class Wound(NamedTuple):
    """A consequence in words. `clears` follows the word "clears"."""

    slot: str
    aspect: str
    clears: str


def wounds(character: Character, catalog: Catalog) -> dict[str, Wound]:
    """By their slots' keys. A slot that is on loan goes by the aspect of the lender's upgrade."""
    names = {s.key: catalog.words.capitalised(s.name) for s in slots_of(character, catalog)}
    return {
        each.slot: Wound(
            names.get(each.slot, each.slot),
            each.aspect or catalog.words("sheet.filled"),
            clears(each, catalog),
        )
        for each in character.consequences
    }


def thresholds(character: Character, catalog: Catalog) -> tuple[TrackLine, ...]:
    others = {id: Track(id, name, "author") for id, name in catalog.track_names.items()}
    own = (catalog.tracks.get(id, others[id]) for id in tracks_of(character, catalog))
    return tuple(_track_line(character, track, catalog) for track in own)


def slot_changes(
    character: Character, slot: ConsequenceSlot, catalog: Catalog
) -> list[tuple[Upgrade, str]]:
    """What each upgrade does to a usual slot, and when."""
    say, changes = catalog.words.under("sheet"), []
    for upgrade in (each for each in _own(character) if each.effect.get("slot") == slot.key):
        if upgrade.effect.type == "boost-consequence":
            changes.append((upgrade, say("absorbs-more", boost=upgrade.effect.number("boost"))))
        elif upgrade.effect.type == "accelerate-recovery":
            changes.append((upgrade, say("clears", when=catalog.slots[slot.key].faster.text)))
    return [(e, with_note(with_limits(text, e, catalog), e, catalog)) for e, text in changes]


def triggers(
    party: Iterable[Character], catalog: Catalog
) -> dict[str, list[tuple[Character, Upgrade]]]:
    """The party's upgrades by what sets them off, in the order of the effects, then by title."""
    groups: dict[str, list[tuple[Character, Upgrade]]] = {}
    for character in party:
        for upgrade in character.upgrades:
            kind = catalog.effects[upgrade.effect.type]
            title = fill(kind.trigger, upgrade.effect, kind, catalog)
            groups.setdefault(title, []).append((character, upgrade))
    order = list(catalog.effects)
    titles = sorted(groups, key=lambda title: (order.index(groups[title][0][1].effect.type), title))
    return {title: groups[title] for title in titles}


def risk(character: Character, upgrade: Upgrade, catalog: Catalog) -> Fraction:
    """The chance that one use takes out a fresh character who spends nothing."""
    # While it is in use its note holds, for every upgrade that has the same one.
    held = (
        replace(e, note="") if fold(e.note) == fold(upgrade.note) else e for e in character.upgrades
    )
    fresh = replace(character, upgrades=tuple(held), stress={}, defenses={}, taken_out=False)
    return chance_of_one_use(fresh, upgrade, catalog)


def _own(character: Character) -> list[Upgrade]:
    return [upgrade for upgrade in character.upgrades if not upgrade.constraint("external")]


def _track_line(character: Character, track: Track, catalog: Catalog) -> TrackLine:
    def value_with(upgrades: Iterable[Upgrade], *chosen: str) -> int:
        holder = replace(character, upgrades=tuple(upgrades), defenses={})
        return threshold(holder, track.id, Situation(using=chosen), catalog).value

    free = [upgrade for upgrade in _own(character) if not (upgrade.constraints or upgrade.note)]
    always, conditional = [], []
    for upgrade in _own(character):
        effect = upgrade.effect
        stands_in = effect.type == "replace-skill" and effect.get("replaces") == track.name
        if not (stands_in or (effect.type == "boost-skill" and effect.get("skill") == track.name)):
            continue
        if not (stands_in or upgrade.constraints or upgrade.note):
            always.append(upgrade)
            continue
        value = value_with([*free, replace(upgrade, constraints=())], upgrade.aspect)
        using = catalog.words("sheet.using", value=value, skill=effect.text("skill"))
        text = with_limits(
            using if stands_in else str(value), upgrade, catalog, "" if stands_in else " "
        )
        conditional.append(Conditional(upgrade, value, with_note(text, upgrade, catalog)))
    marked = character.marked(track.id)
    return TrackLine(
        track, value_with(()), value_with(free), tuple(always), tuple(conditional), marked
    )
