"""The hits of one roll, from when upgrades deal them until the last is absorbed."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated

from neonpress.core.models import ALWAYS, Key
from neonpress.core.problems import Refusal
from neonpress.core.text import counted, fold, quoted
from neonpress.edgerunner.rules.catalog import Catalog
from neonpress.edgerunner.rules.character import Character
from neonpress.edgerunner.rules.dice import WAYS, hit
from neonpress.edgerunner.rules.play.situation import Situation, unknown
from neonpress.edgerunner.rules.pricing import Price, price
from neonpress.edgerunner.rules.upgrade import Upgrade


@dataclass(frozen=True, slots=True)
class Hit:
    """`upgrade` is the aspect of the upgrade that dealt it, if one did."""

    track: str
    size: Annotated[int, Key("hit")]
    upgrade: str = ""


@dataclass(frozen=True, slots=True)
class Pending:
    """Hits still to absorb, largest first, and what they share because one roll caused them.

    `fired` and `invoked` are the aspects already spent on this roll. `stress` is the tracks as
    they stood before it, for stress-level constraints; None means as they are now.
    """

    hits: tuple[Hit, ...]
    dice: int
    situation: Situation = field(default_factory=Situation)
    fired: Annotated[tuple[str, ...], ALWAYS] = ()
    invoked: Annotated[tuple[str, ...], ALWAYS] = ()
    stress: Mapping[str, tuple[int, ...]] | None = None


def fire(upgrades: Iterable[Upgrade], pending: Pending, catalog: Catalog) -> Pending:
    """Each upgrade deals its own hit from the same dice, and at most once a roll.

    The hit of one that is borrowed is its lender's, and so is not among these.
    """
    hits, fired, situation = list(pending.hits), dict.fromkeys(pending.fired), pending.situation
    for upgrade in upgrades:
        if upgrade.aspect not in fired and _is_charged(upgrade, situation):
            fired[upgrade.aspect] = None
            cost = price(upgrade, catalog)
            size = hit(cost.stress, pending.dice, situation.side)
            if size and not situation.borrows(upgrade.aspect):
                hits.append(Hit(paying_track(upgrade, cost, situation), size, upgrade.aspect))
    hits.sort(key=lambda each: -each.size)
    return replace(pending, hits=tuple(hits), fired=tuple(fired))


def paying_track(upgrade: Upgrade, cost: Price, situation: Situation) -> str:
    chosen = situation.pays if upgrade.borne_on else ""
    return chosen or cost.track.id


def _is_charged(upgrade: Upgrade, situation: Situation) -> bool:
    """Continuing is free, but for a delayed upgrade's first continue."""
    if situation.continuing:
        return situation.continuing == 1 and upgrade.constraint("delayed") is not None
    return True


def check_dice(dice: int) -> None:
    if dice not in WAYS:
        reason = f"The dice come to between {min(WAYS)} and +{max(WAYS)}."
        raise Refusal(reason, "edgerunner.dice")


def check_standing(character: Character) -> None:
    if character.taken_out:
        reason = f"{quoted(character.name)} has been taken out, and is back when the scene ends."
        raise Refusal(reason, "edgerunner.taken-out")


def invokable(character: Character, pending: Pending) -> list[str]:
    """The aspects that have not yet been invoked on this roll."""
    aspects = {fold(each): each for each in (*character.invokable, *pending.situation.aspects)}
    spent = set(map(fold, pending.invoked))
    return [aspect for key, aspect in aspects.items() if key not in spent]


def invoke(
    character: Character, aspects: Iterable[str], pending: Pending
) -> tuple[Character, Pending]:
    """Pay a fate point for each aspect."""
    before = len(pending.invoked)
    for name in aspects:
        if fold(name) in map(fold, pending.invoked):
            reason = f"{quoted(name)} has already been invoked on this roll."
            raise Refusal(reason, "edgerunner.invokes")
        left = invokable(character, pending)
        found = next((each for each in left if fold(each) == fold(name)), None)
        if found is None:
            raise unknown(name, "an aspect that can be invoked", left, "edgerunner.invokes")
        pending = replace(pending, invoked=(*pending.invoked, found))
    cost = len(pending.invoked) - before
    if cost > character.fate_points:
        reason = f"That takes {counted(cost, 'fate point')}, with {character.fate_points} in hand."
        raise Refusal(reason, "edgerunner.invokes")
    return replace(character, fate_points=character.fate_points - cost), pending
