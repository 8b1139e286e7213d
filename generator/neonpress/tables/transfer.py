"""A new table from a request or an export, and a table as an export or a deck to print."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from typing import cast

from neonpress.core.data import Data
from neonpress.core.problems import InputError, Problem
from neonpress.tables import access
from neonpress.tables.access import Holder
from neonpress.tables.actions import characters, deck, network
from neonpress.tables.actions.draft import Draft
from neonpress.tables.cards import FIELDS, only
from neonpress.tables.models import Event, Export
from neonpress.tables.pictures import NAME, Image
from neonpress.tables.sheet import file_form
from neonpress.tables.state import STATE, Part, Table, edited, in_order
from neonpress.tables.views import with_events

FORMAT = 1


def filled(blank: Table, draft: Draft) -> tuple[Table, list[Event]]:
    """The table that the draft's request describes, and its log."""
    request, data = draft.request, draft.request.data
    # An export may come from a server with other packs, and none of it is to be lost.
    keep_faulty = data.get("keep_faulty", "format" in data)
    for name in data.get("pictures", ()):
        if draft.album.name(request.part("pictures"), name) != name:
            message = "This picture's data is not what its name says. Export the table again."
            raise InputError(Problem(message, request.at("pictures", name)))
    if "title" in data:
        deck.set_title(draft, request)
    if "settings" in data:
        deck.set_settings(draft, request.part("settings"))
    kept = replace(request, data=data | {"keep_faulty": keep_faulty})
    deck.put_upgrades(draft, kept)
    characters.put_characters(draft, kept)
    if "play" in data:
        draft.parts["play"] = Part(draft.parts["play"].data | data["play"])
    if "game" in data:
        network.set_game(draft, request)
    log: list[Event] = sorted(data.get("log", ()), key=lambda event: event["revision"])
    draft.parts["recent"] = with_events(draft.parts["recent"], log)
    revision = max([data.get("revision", 0), *(event["revision"] for event in log)])
    return replace(blank.with_parts(draft.parts), revision=revision, told=revision), log


def pictures_in(table: Table) -> set[str]:
    """Their digests. A card's text may look like a name, so the table need not have them all."""
    return {digest for name in STATE for digest in NAME.findall(table.parts[name].text)}


def exported(table: Table, log: list[Event], picture: Callable[[str], Image | None]) -> Export:
    parts = table.parts
    lists = {
        name: [{"id": id, **each} for id, each in in_order(parts[name].data).items()]
        for name in ("characters", "upgrades")
    }
    images = ((digest, picture(digest)) for digest in sorted(pictures_in(table)))
    export = {
        "format": FORMAT,
        "revision": table.revision,
        **parts["about"].data,
        **({"game": file_form(parts["game"])} if parts["game"].data else {}),
        **lists,
        "play": parts["play"].data,
        "settings": parts["settings"].data,
        "pictures": {f"picture:{digest}": image.uri for digest, image in images if image},
        "log": log,
    }
    return cast(Export, export)


def deck_file(table: Table, uri: Callable[[str], str]) -> Data:
    """`uri` gives a picture's data, by its name."""
    cards = in_order(table.parts["upgrades"].data).values()
    return {"upgrades": [_inlined(only(card, *FIELDS), uri) for card in cards], **_back(table, uri)}


def crew_file(
    table: Table, holder: Holder, uri: Callable[[str], str], wanted: str
) -> tuple[Data, dict[str, int]]:
    unseen, printed = access.unseen(holder, table.parts), Counter[str]()
    people = []
    for id, each in in_order(table.parts["characters"].data).items():
        if id not in unseen and wanted in ("", id):
            upgrades = [_inlined(upgrade, uri) for upgrade in each["upgrades"]]
            people.append(_inlined(each, uri) | {"upgrades": upgrades})
            printed.update(table.parts["play"].data["printed"].get(id, {}))
    return {"characters": access.characters_for(holder, people), **_back(table, uri)}, printed


def _back(table: Table, uri: Callable[[str], str]) -> Data:
    return _inlined(only(table.parts["settings"].data, "back"), uri, "back")


def _inlined(data: Data, uri: Callable[[str], str], key: str = "picture") -> Data:
    return edited(data, {key: data.get(key) and uri(data[key])})
