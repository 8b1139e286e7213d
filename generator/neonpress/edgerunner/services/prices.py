"""Prices, single hits and their odds, for the command line and the API."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Annotated, NotRequired, TypedDict

from neonpress.core.chat import safe
from neonpress.core.data import Data
from neonpress.core.limits import LOCAL, Limits
from neonpress.core.numbers import Chance, chance_data, percent
from neonpress.core.problems import InputError, Problem, raise_on_error
from neonpress.core.replies import Seed, Summary
from neonpress.core.seeds import seeded
from neonpress.edgerunner.reading.requests import catalog_for, read_dice
from neonpress.edgerunner.reading.upgrades import read_upgrade
from neonpress.edgerunner.rules import dice, pricing
from neonpress.edgerunner.rules.catalog import Catalog, signed
from neonpress.edgerunner.rules.description import Description, describe
from neonpress.edgerunner.rules.upgrade import Upgrade
from neonpress.edgerunner.services.forms import card_data
from neonpress.reading.document import Document
from neonpress.reading.packs.content import Content

_ON_A_CARD = "base_stress stress track sentence in_use discounts hits chance warnings summary"
Priced = Annotated[
    Data,
    "The upgrade in full, which is valid input again.",
    {
        "allOf": [{"$ref": "upgrades.json#/$defs/upgrade"}],
        "required": ["aspect", "effect", "constraints", *_ON_A_CARD.split()],
    },
]
Faces = Sequence[Annotated[int, "One die: -1, 0 or 1.", {"minimum": -1, "maximum": 1}]]
Warnings = Annotated[
    list[str], "What looked wrong but did not stop the calculation.", "A piece of advice."
]


class Dice(TypedDict):
    dice: Annotated[NotRequired[Faces], "The four faces; left out if only a total was given."]
    dice_total: Annotated[int, "What the dice come to."]


class Dealt(TypedDict):
    stress: Annotated[int, "The upgrade's stress."]
    hit: Annotated[int, "The size of its hit; 0 for none."]
    track: Annotated[str, "The id of the track that takes it."]


class Used(Dealt, Dice):
    roller: Annotated[dice.Roller, "Who rolled."]
    warnings: Warnings
    seed: Seed
    summary: Summary


class HitChance(Chance):
    """One size of hit."""

    hit: Annotated[int, "Its size."]


class Odds(TypedDict):
    stress: Annotated[int, "The stress asked about."]
    hits: Annotated[
        list[HitChance],
        "The exact chance of each size of hit, 0 included. It is the same whoever rolls.",
    ]
    chance: Annotated[Fraction, "The chance of any hit."]
    summary: Summary


def price(content: Content, request: Document, limits: Limits = LOCAL) -> Priced:
    """POST /v1/edgerunner/prices."""
    catalog = catalog_for(content, request)
    return price_data(*_read(request, catalog), catalog)


def price_data(upgrade: Upgrade, warnings: tuple[Problem, ...], catalog: Catalog) -> Priced:
    """The upgrade in its full form, with all else that its card says."""
    return card_data(upgrade, catalog) | {"warnings": [warning.message for warning in warnings]}


def price_text(upgrade: Upgrade, catalog: Catalog) -> str:
    """How the upgrade was read, its working and its odds, for a person at a terminal."""
    card = describe(upgrade, catalog)
    cost = card.price
    titles = [catalog.constraints[each.type].title for each in upgrade.constraints]
    rows = [(card.title, card.effect, f"{cost.base_stress} base stress")]
    rows += zip(titles, card.constraints, (str(-each) for each in cost.discounts), strict=True)
    if upgrade.note:
        rows.append(("Note", upgrade.note, "0"))
    left = max(len(row[0]) for row in (*rows, ("Chance of a hit",))) + 2
    middle = min(max(len(row[1]) for row in rows), 60)
    lines = [
        f"{title:{left}}{words:{middle}}  {'' if number[0] == '-' else ' '}{number}"
        for title, words, number in rows
    ]
    lines += [
        "",
        f"{'Stress':{left}}{cost.working}, on {cost.track.name}",
        f"{'In use':{left}}{card.in_use}",
        f"{'Chance of a hit':{left}}{percent(card.chance)} "
        f"({card.chance * dice.OUTCOMES} in {dice.OUTCOMES})",
        "",
    ]
    lines += [
        f"{name:{left}}" + " ".join(f"{cell:>3}" for cell in row) for name, row in _hit_rows(card)
    ]
    return "\n".join(lines)


def hit(content: Content, request: Document, limits: Limits = LOCAL) -> Used:
    """POST /v1/edgerunner/hits."""
    catalog = catalog_for(content, request)
    upgrade, warnings = _read(request.part("upgrade"), catalog)
    seed, random = seeded(request.data.get("seed"))
    total, faces = read_dice(request.data, random)
    roller, cost = request.data.get("roller", "self"), pricing.price(upgrade, catalog)
    size = dice.hit(cost.stress, total, roller)
    whose = "own" if roller == "self" else "the opponent's"
    told = f"Stress {cost.stress} with {whose} dice at {signed(total)}"
    return {
        "hit": size,
        "track": cost.track.id,
        "stress": cost.stress,
        "roller": roller,
        **dice_data(total, faces),
        "warnings": [warning.message for warning in warnings],
        "seed": seed,
        "summary": safe(f"{told}: {hit_text(size, cost.track.name)}."),
    }


def odds(content: Content, request: Document, limits: Limits = LOCAL) -> Odds:
    """GET /v1/edgerunner/odds."""
    stress = request.data["stress"]
    chance = dice.hit_chance(stress)
    return {
        "stress": stress,
        "hits": [
            {"hit": size, **chance_data(each)} for size, each in dice.hit_odds(stress).items()
        ],
        "chance": chance,
        "summary": f"Stress {stress}: the chance of a hit is {percent(chance)} "
        f"({chance * dice.OUTCOMES} in {dice.OUTCOMES}).",
    }


def dice_data(total: int, faces: tuple[int, ...]) -> Dice:
    return {"dice": faces, "dice_total": total} if faces else {"dice_total": total}


def hit_text(size: int, track: str) -> str:
    return f"a hit of {size} to {track}" if size else "no hit"


def _hit_rows(card: Description) -> list[tuple[str, list[object]]]:
    return [
        ("Dice", [signed(row.dice) for row in card.hits]),
        ("Hit, your roll", [row.own for row in card.hits]),
        ("Hit, their roll", [row.opponent for row in card.hits]),
    ]


def _read(entry: Document, catalog: Catalog) -> tuple[Upgrade, tuple[Problem, ...]]:
    """An upgrade, or just its one-line form."""
    problems: list[Problem] = []
    if isinstance(entry.data, str):
        upgrade = read_upgrade(Document("", {"effect": entry.data}), catalog, problems)
        problems = [replace(problem, location=entry.at()) for problem in problems]
    else:
        upgrade = read_upgrade(entry, catalog, problems)
    if upgrade is None:
        raise InputError(problems)
    return upgrade, raise_on_error(problems)
