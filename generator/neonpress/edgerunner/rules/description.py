"""Everything that a card says about an upgrade."""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from neonpress.edgerunner.rules.catalog import Catalog
from neonpress.edgerunner.rules.dice import WAYS, hit, hit_chance
from neonpress.edgerunner.rules.pricing import Price, price
from neonpress.edgerunner.rules.upgrade import Upgrade
from neonpress.edgerunner.rules.wording import (
    constraint_sentence,
    effect_sentence,
    in_use,
    placeholder,
)


@dataclass(frozen=True, slots=True)
class HitRow:
    """The hit for one dice total, on your own roll and on an opponent's."""

    dice: int
    ways: int
    own: int
    opponent: int


@dataclass(frozen=True, slots=True)
class Description:
    """`title` names the kind of effect. `constraints` line up with `price.discounts`."""

    title: str
    effect: str
    constraints: tuple[str, ...]
    in_use: str
    price: Price
    hits: tuple[HitRow, ...]
    chance: Fraction


def describe(upgrade: Upgrade, catalog: Catalog) -> Description:
    cost = price(upgrade, catalog)
    return Description(
        title=catalog.effects[upgrade.effect.type].title,
        effect=effect_sentence(upgrade.effect, catalog),
        constraints=tuple([constraint_sentence(each, catalog) for each in upgrade.constraints]),
        in_use=in_use(upgrade, catalog),
        price=cost,
        hits=hit_table(cost.stress),
        chance=hit_chance(cost.stress),
    )


def house_rulings(upgrade: Upgrade, catalog: Catalog) -> list[str]:
    """Whatever its card says that is not the author's, each in a few words."""
    effect = catalog.effects[upgrade.effect.type]
    ours = [
        ruling.about
        for ruling in effect.rulings
        if ruling.when is None or placeholder(ruling.when, upgrade.effect, effect, catalog)
    ]
    limits = [(each, catalog.constraints[each.type]) for each in upgrade.constraints]
    for clause, kind in [(upgrade.effect, effect), *limits]:
        if kind.source == "house":
            ours.append(kind.title)
        for name, value in clause.values:
            value_type = kind.parameters[name].type
            term = catalog.terms(value_type).get(str(value))
            if term and term.source == "house":
                ours.append(catalog.words(f"wording.the-{value_type}", name=term.name))
    return list(dict.fromkeys(ours))


@lru_cache(maxsize=128)
def hit_table(stress: int) -> tuple[HitRow, ...]:
    """A row for each dice total, lowest first."""
    return tuple(
        HitRow(dice, ways, hit(stress, dice), hit(stress, dice, "opponent"))
        for dice, ways in WAYS.items()
    )
