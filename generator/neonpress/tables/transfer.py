"""A new table from a request or an export, and a table as an export or a deck to print."""

from collections.abc import Callable
from dataclasses import replace
from typing import cast

from neonpress.core.data import Data
from neonpress.core.problems import InputError, Problem
from neonpress.core.text import fold, quoted
from neonpress.reading.document import Document
from neonpress.tables.actions import deck, network
from neonpress.tables.actions.draft import Draft
from neonpress.tables.cards import FIELDS, only, read_cast_member
from neonpress.tables.models import Event, Export
from neonpress.tables.pictures import NAME, Image
from neonpress.tables.sheet import file_form
from neonpress.tables.state import STATE, Part, Table, edited, in_order, keyed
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
    deck.put_upgrades(draft, replace(request, data=data | {"keep_faulty": keep_faulty}))
    _check_names(request.parts("characters"))
    characters = deck.read_all(
        request.parts("characters"),
        lambda entry: read_cast_member(entry, draft.content, draft.album),
        keep_faulty,
    )
    draft.parts["characters"] = Part(keyed(characters.items(), {}))
    if "game" in data:
        network.set_game(draft, request)
    log: list[Event] = sorted(data.get("log", ()), key=lambda event: event["revision"])
    draft.parts["recent"] = with_events(draft.parts["recent"], log)
    revision = max([data.get("revision", 0), *(event["revision"] for event in log)])
    return replace(blank.with_parts(draft.parts), revision=revision, told=revision), log


def _check_names(characters: list[Document]) -> None:
    first: dict[str, Document] = {}
    for entry in characters:
        if first.setdefault(fold(name := entry.data["name"]), entry) is not entry:
            message = f"There is already a character called {quoted(name)}. Rename one."
            raise InputError(Problem(message, entry.at("name")))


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
        "settings": parts["settings"].data,
        "pictures": {f"picture:{digest}": image.uri for digest, image in images if image},
        "log": log,
    }
    return cast(Export, export)


def deck_file(table: Table, uri: Callable[[str], str]) -> Data:
    """`uri` gives a picture's data, by its name."""

    def inlined(data: Data, key: str) -> Data:
        return edited(data, {key: data.get(key) and uri(data[key])})

    cards = in_order(table.parts["upgrades"].data).values()
    file = {"upgrades": [inlined(only(card, *FIELDS), "picture") for card in cards]}
    return file | inlined(only(table.parts["settings"].data, "back"), "back")
