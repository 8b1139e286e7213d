"""Cards and characters as they are stored, and as they are shown.

What is stored is the same in every language, and holds no price: the packs may change.
"""

import json
from dataclasses import replace

from neonpress.core.caches import cached_in
from neonpress.core.data import Data
from neonpress.core.problems import Problem
from neonpress.edgerunner.phrase.effort import Effort
from neonpress.edgerunner.reading.catalog import catalog_of
from neonpress.edgerunner.reading.characters import read_character
from neonpress.edgerunner.reading.upgrades import read_upgrade
from neonpress.edgerunner.services.forms import character_data, upgrade_data
from neonpress.reading.document import Document
from neonpress.reading.packs.content import Content
from neonpress.tables.pictures import Album, Named
from neonpress.tables.state import Part, as_json, edited, in_order

PRICED = ("effect", "constraints")
FIELDS = ("aspect", *PRICED, "copies", "owner", "flavor", "category", "note", "picture")
_BESIDE = ("line", "seat")
_NOT_STORED = dict.fromkeys(("id", "problem", "thresholds", "summary"))


def read_card(
    entry: Document, content: Content, album: Album, effort: Effort
) -> tuple[Data, list[Problem]]:
    """The card to store, and its errors. One that has any is as it was given."""
    data, catalog = _with_name(entry, album), catalog_of(content)
    problems: list[Problem] = []
    upgrade = read_upgrade(replace(entry, data=data), catalog, problems, Named(), effort)
    card = upgrade_data(upgrade, catalog, computed=False) if upgrade else only(data, *FIELDS)
    return edited(card, only(data, *_BESIDE)), _errors(problems)


def read_cast_member(entry: Document, content: Content, album: Album) -> tuple[Data, list[Problem]]:
    """As `read_card`, for a character."""
    upgrades = [_with_name(each, album) for each in entry.parts("upgrades")]
    data = edited(_with_name(entry, album), _NOT_STORED) | {"upgrades": upgrades}
    return _character(replace(entry, data=data), content, computed=False)


def shown_cards(deck: Part, content: Content) -> list[Data]:
    def priced() -> list[Data]:
        cards = in_order(deck.data).items()
        return [{"id": id, **_priced(content, as_json(card))} for id, card in cards]

    return deck.kept(content, priced)


def shown_characters(cast: Part, content: Content) -> list[Data]:
    def shown(id: str, stored: Data) -> Data:
        data, errors = _character(Document("", stored), content, computed=True)
        return {"id": id, **data, **_problem(errors)}

    return cast.kept(content, lambda: [shown(*each) for each in in_order(cast.data).items()])


def only(data: Data, *keys: str) -> Data:
    return {key: data[key] for key in keys if key in data}


# An edit of one card should not price the whole deck again.
@cached_in("content", maxsize=20_000)
def _priced(content: Content, text: str) -> Data:
    card: Data = json.loads(text)
    problems: list[Problem] = []
    catalog = catalog_of(content)
    upgrade = read_upgrade(Document("", card), catalog, problems, Named())
    if upgrade is None:
        return card | _problem(_errors(problems))
    advice = {"warnings": [each.message for each in problems]} if problems else {}
    return upgrade_data(upgrade, catalog) | only(card, *_BESIDE) | advice


def _character(entry: Document, content: Content, computed: bool) -> tuple[Data, list[Problem]]:
    problems: list[Problem] = []
    character = read_character(entry, catalog_of(content), problems, Named())
    if errors := _errors(problems):
        return entry.data, errors
    data = character_data(character, catalog_of(content), computed)
    # The reader passes over an upgrade that is switched off, but it is still somebody's work.
    data["upgrades"] += (each for each in entry.data["upgrades"] if each.get("copies") == 0)
    return data, []


def _with_name(entry: Document, album: Album) -> Data:
    return edited(entry.data, {"picture": album.name(entry, "picture")})


def _errors(problems: list[Problem]) -> list[Problem]:
    return [each for each in problems if each.severity == "error"]


def _problem(errors: list[Problem]) -> Data:
    return {"problem": errors[0].message} if errors else {}
