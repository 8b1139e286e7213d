"""Upgrades and characters as plain data that is valid input again."""

from collections.abc import Mapping
from typing import Annotated

from neonpress.core.chat import safe
from neonpress.core.data import Data
from neonpress.core.models import as_data, fields_data
from neonpress.core.numbers import chance_data, percent
from neonpress.core.pictures import Picture
from neonpress.core.text import counted
from neonpress.edgerunner.reading.catalog import catalog_of
from neonpress.edgerunner.reading.room import CHARACTERS, UPGRADES
from neonpress.edgerunner.rules.cast import cast_tracks
from neonpress.edgerunner.rules.catalog import Catalog
from neonpress.edgerunner.rules.character import Character
from neonpress.edgerunner.rules.description import describe
from neonpress.edgerunner.rules.kinds import PartKind
from neonpress.edgerunner.rules.pricing import price
from neonpress.edgerunner.rules.upgrade import Clause, Upgrade
from neonpress.edgerunner.rules.wording import sentence, with_note
from neonpress.reading.checking.schemas import in_schema_order
from neonpress.reading.files import Loaded, holds
from neonpress.reading.packs.content import Content

UpgradeData = Annotated[Data, {"$ref": "upgrades.json#/$defs/upgrade"}]
CharacterData = Annotated[Data, {"$ref": "characters.json#/$defs/character"}]
_HARM = ("stress", "consequences", "fate_points", "defenses", "taken_out")


def upgrade_data(upgrade: Upgrade, catalog: Catalog, computed: bool = True) -> UpgradeData:
    """With `computed`, what the rules work out is added."""
    effect = _clause_data(upgrade.effect, catalog.effects, catalog)
    constraints = [_clause_data(each, catalog.constraints, catalog) for each in upgrade.constraints]
    data = fields_data(upgrade, effect=effect, constraints=constraints)
    if not computed:
        return data
    cost, line = price(upgrade, catalog), sentence(upgrade, catalog)
    noted = with_note(line, upgrade, catalog).rstrip(".")
    return data | {
        "base_stress": cost.base_stress,
        "stress": cost.stress,
        "track": cost.track.id,
        "sentence": line,
        "summary": safe(f"{noted}: stress {cost.working}, on {cost.track.name}."),
    }


def card_data(upgrade: Upgrade, catalog: Catalog) -> UpgradeData:
    """The full form, with all else that the card says."""
    card, data = describe(upgrade, catalog), upgrade_data(upgrade, catalog)
    discounts = zip(upgrade.constraints, card.constraints, card.price.discounts, strict=True)
    return data | {
        "in_use": card.in_use,
        "discounts": [
            {"type": constraint.type, "sentence": line, "discount": discount}
            for constraint, line, discount in discounts
        ],
        "hits": [
            {"dice": row.dice, "self": row.own, "opponent": row.opponent} for row in card.hits
        ],
        "chance": chance_data(card.chance),
        "summary": f"{data['summary']} Chance of a hit: {percent(card.chance)}.",
    }


def character_data(character: Character, catalog: Catalog, computed: bool = True) -> CharacterData:
    base = catalog.options.base_threshold
    limits: dict[str, int | None] = (
        {track.id: track.threshold for track in cast_tracks(character, catalog)}
        if character.kind
        else {track.id: base + character.rating(track.name) for track in catalog.tracks.values()}
    )
    data = fields_data(
        character,
        skills={catalog.saved(name): rating for name, rating in character.skills.items()},
        upgrades=[upgrade_data(each, catalog, computed) for each in character.upgrades],
        stress={track: list(character.marked(track)) for track in limits},
        consequences=[fields_data(e, aspect=e.aspect or None) for e in character.consequences],
    )
    if computed:
        data["thresholds"] = limits
    return in_schema_order(data, "characters.json#/$defs/character")


def with_harm(entry: Data, character: Character, catalog: Catalog) -> Data:
    """A character's entry with all that play can change of her, and the rest as it was written."""
    data = character_data(character, catalog, computed=False)
    harm = {key: data.get(key) for key in _HARM}
    return {key: each for key, each in (entry | harm).items() if each is not None}


@as_data.register
def _picture_data(picture: Picture) -> str:
    return picture.given


def _clause_data(clause: Clause, kinds: Mapping[str, PartKind], catalog: Catalog) -> Data:
    parameters = kinds[clause.type].parameters
    return {"type": clause.type} | {
        name: catalog.saved(str(value)) if parameters[name].type == "skill" else value
        for name, value in clause.values
    }


def counts(loaded: Loaded[object]) -> list[str]:
    name = loaded.kind.name
    assert isinstance(loaded.value, tuple)
    return [counted(len(loaded.value), name.removesuffix("s"))]


def full_form(loaded: Loaded[object], content: Content) -> Data:
    catalog = catalog_of(content)
    back = {"back": given} if (given := loaded.document.data.get("back")) else {}
    if holds(loaded, CHARACTERS):
        return {"characters": [character_data(each, catalog) for each in loaded.value], **back}
    assert holds(loaded, UPGRADES)
    return {"upgrades": [upgrade_data(each, catalog) for each in loaded.value], **back}


def computed(loaded: Loaded[object], content: Content) -> Data:
    catalog, form = catalog_of(content), full_form(loaded, content)
    if holds(loaded, CHARACTERS):
        for data, character in zip(form["characters"], loaded.value, strict=True):
            data["upgrades"] = [card_data(each, catalog) for each in character.upgrades]
    elif holds(loaded, UPGRADES):
        form["upgrades"] = [card_data(each, catalog) for each in loaded.value]
    return form
