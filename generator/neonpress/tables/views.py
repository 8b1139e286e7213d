"""A table as one key sees it. Whatever is slow to work out is kept with its part."""

from collections.abc import Sequence
from typing import cast

from neonpress.core.data import Data
from neonpress.core.limits import HTTP
from neonpress.core.models import as_data
from neonpress.reading.packs.content import Content
from neonpress.tables import access, history, keys
from neonpress.tables.access import Holder
from neonpress.tables.cards import shown_cards
from neonpress.tables.crew.shown import crew_for
from neonpress.tables.models import Company, Event, Seat, View
from neonpress.tables.sheet import full_form, game_of, hindrance
from neonpress.tables.state import Part, Parts, Table, as_json, edited
from neonpress.verge.reading.catalog import catalog_of
from neonpress.verge.rules.hints.examples import next_in_full
from neonpress.verge.services import replies  # noqa: F401 (it says how a move's fields are written)

LOG_SHOWN = 50


def view_of(table: Table, holder: Holder, content: Content, present: Sequence[str]) -> View:
    """`present` has the digest of each device's key."""
    parts, steps = table.parts, table.parts["history"]
    own = {"own": list(access.own_cards(holder, parts))} if holder.role == "player" else {}
    view = {
        "id": table.id,
        "revision": access.revision_for(holder, table),
        "title": table.title,
        "role": holder.role,
        "seat": holder.seat,
        **_game(parts, holder, content),
        **crew_for(holder, parts, content),
        "plays": access.own_characters(holder, parts),
        "upgrades": shown_cards(parts["upgrades"], content),
        **own,
        "settings": parts["settings"].data | {"typed_dice": access.takes_typed_dice(parts)},
        **company(table, present),
        **steps.kept(holder.hand, lambda: history.offered(steps, holder)),
        "log": access.events_for(holder, recent(parts["recent"]))[-LOG_SHOWN:],
    }
    return cast(View, view)


def company(table: Table, present: Sequence[str]) -> Company:
    holders = {digest: access.holder_of(table.parts, digest) for digest in keys.live(table.parts)}
    here = [holders[digest] for digest in present if digest in holders]
    gm = keys.gm_seat(table.parts)
    seats: list[Seat] = [
        {
            "name": name,
            "gm": name == gm,
            "invited": any(each.seat == name for each in holders.values()),
            "present": any(each.seat == name for each in here),
        }
        for name in keys.seats(table.parts).values()
    ]
    watchers = sum(each.role == "watcher" for each in here)
    mark = keys.digest_of(as_json([seats, watchers]))[:8]
    return {"seats": seats, "watchers": watchers, "company": mark}


def recent(part: Part) -> list[Event]:
    return list(part.data.get("events", ()))


def with_events(part: Part, events: Sequence[Event]) -> Part:
    """The last events for everyone, and as many for the GM alone, which push no others out."""
    if not (new := [event for event in events if event["type"] != "place"]):
        return part
    every = recent(part) + new
    public = [event for event in every if not event.get("gm_only")][-LOG_SHOWN:]
    hers = [event for event in every if event.get("gm_only")][-LOG_SHOWN:]
    return Part({"events": sorted(public + hers, key=lambda event: event["revision"])})


def _game(parts: Parts, holder: Holder, content: Content) -> Data:
    if not (part := parts["game"]).data:
        return {}
    game = part.kept(("seen", holder.gm), lambda: access.game_for(holder, full_form(part)))
    if problem := hindrance(part, content):
        return {"game": game, "problem": problem}
    due = part.kept(
        (next_in_full, content),
        lambda: as_data(next_in_full(game_of(part), catalog_of(content), HTTP)),
    )
    barred = dict.fromkeys(["by"] if access.takes_typed_dice(parts) else ["by", "dice"])
    moves = [
        move | {key: edited(move[key], barred) for key in ("example", "fields")}
        for move in access.moves_for(holder, due)
    ]
    return {"game": game, "next": due | {"moves": moves}}
