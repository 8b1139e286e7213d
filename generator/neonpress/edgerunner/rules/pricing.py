"""What an upgrade costs: its effect's base stress, less a discount for each constraint."""

from dataclasses import dataclass, replace

from neonpress.edgerunner.rules.catalog import Catalog
from neonpress.edgerunner.rules.terms import Track
from neonpress.edgerunner.rules.upgrade import Clause, Upgrade


@dataclass(frozen=True, slots=True)
class Price:
    """`discounts` are in the order of the upgrade's constraints. `track` takes the hits."""

    base_stress: int
    discounts: tuple[int, ...]
    stress: int
    track: Track

    @property
    def working(self) -> str:
        """`3 - 1 = 2`, or just `3` if nothing is taken off."""
        if not self.discounts:
            return str(self.stress)
        return f"{' - '.join(map(str, (self.base_stress, *self.discounts)))} = {self.stress}"


def price(upgrade: Upgrade, catalog: Catalog) -> Price:
    base = base_stress(upgrade.effect, catalog)
    discounts = tuple([discount(each.type, catalog) for each in upgrade.constraints])
    track = catalog.tracks.get(upgrade.effect.text("pays"), catalog.paying_track)
    if own := upgrade.borne_on:
        names = catalog.words.listed([catalog.track_names[id] for id in own], "or")
        track = replace(track, id=own[0], name=names)
    return Price(base, discounts, base - sum(discounts), track)


def discount(constraint: str, catalog: Catalog) -> int:
    """What the kind of constraint with this id takes off."""
    own = catalog.constraints[constraint].discount
    return catalog.options.constraint_discount if own is None else own


def base_stress(effect: Clause, catalog: Catalog) -> int:
    kind = catalog.effects[effect.type]
    if isinstance(kind.base_stress, int):
        return kind.base_stress
    for name in kind.base_stress:
        value = effect.get(name)
        if isinstance(value, int):
            return value
        if value is not None and kind.parameters[name].type == "slot":
            return catalog.slots[value].shifts
        if value is not None:
            return catalog.entities[value].base_stress or 0
    return 0
