"""Cards as they are stored, and as they are shown.

What is stored is the same in every language, and holds no price: the packs may change.
"""

import json
from dataclasses import replace

from neonpress.core.caches import cached_in
from neonpress.core.data import Data
from neonpress.core.problems import Problem
from neonpress.edgerunner.phrase.effort import Effort
from neonpress.edgerunner.reading.catalog import catalog_of
from neonpress.edgerunner.reading.upgrades import read_upgrade
from neonpress.edgerunner.services.forms import upgrade_data
from neonpress.reading.document import Document
from neonpress.reading.packs.content import Content
from neonpress.tables.pictures import Album, Named
from neonpress.tables.state import Part, as_json, edited, in_order

PRICED = ("effect", "constraints")
FIELDS = ("aspect", *PRICED, "copies", "owner", "flavor", "category", "note", "picture")
_BESIDE = ("line", "seat")


def read_card(
    entry: Document, content: Content, album: Album, effort: Effort
) -> tuple[Data, list[Problem]]:
    """The card to store, and its errors. One that has any is as it was given."""
    data, catalog = album.named(entry), catalog_of(content)
    problems: list[Problem] = []
    upgrade = read_upgrade(replace(entry, data=data), catalog, problems, Named(), effort)
    card = upgrade_data(upgrade, catalog, computed=False) if upgrade else only(data, *FIELDS)
    return edited(card, only(data, *_BESIDE)), _errors(problems)


def shown_cards(deck: Part, content: Content) -> list[Data]:
    def priced() -> list[Data]:
        cards = in_order(deck.data).items()
        return [{"id": id, **_priced(content, as_json(card))} for id, card in cards]

    return deck.kept(content, priced)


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


def _errors(problems: list[Problem]) -> list[Problem]:
    return [each for each in problems if each.severity == "error"]


def _problem(errors: list[Problem]) -> Data:
    return {"problem": errors[0].message} if errors else {}
