"""Everything that can be asked of a server's tables. Each call blocks, and is safe in threads."""

import json
from collections.abc import Hashable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from secrets import token_hex

from sqlalchemy import Connection

from neonpress.core.data import Data
from neonpress.core.limits import TABLES, TableLimits
from neonpress.core.problems import InputError, Problem
from neonpress.edgerunner.services.prospects import Prospect
from neonpress.reading.document import Document
from neonpress.reading.formats.decoding import megabytes
from neonpress.reading.packs.content import Content
from neonpress.tables import access, history, keys, steps, transfer
from neonpress.tables.access import HOST, Holder, Key, Need
from neonpress.tables.actions import scene
from neonpress.tables.actions.draft import Draft
from neonpress.tables.errors import Gone, Stale, TooLarge
from neonpress.tables.models import Acted, Events, Export, Invited, Kept, Listed, Made, Role, View
from neonpress.tables.pictures import NAME, PREFIX, Album, Image
from neonpress.tables.places import LayOut
from neonpress.tables.state import Part, Table, as_json, blank_table, iso
from neonpress.tables.storage import images, presence, store
from neonpress.tables.storage.database import Database
from neonpress.tables.storage.store import Entry
from neonpress.tables.views import company, view_of
from neonpress.verge.rules.game import Game
from neonpress.verge.rules.network import Position

MOST_STEPS = 500


class Tables:
    """`content` is in the request's language, and a `request` has passed its schema."""

    def __init__(self, url: str | Path | None = None, limits: TableLimits = TABLES) -> None:
        self.limits = limits
        self._database, self._shelf = Database(url), store.Shelf()
        self._register = presence.Register(self._database)
        self.where = self._database.where

    def check(self) -> None:
        """Open the database now, and bring it up to date."""
        with self._database.reading():
            pass

    def close(self) -> None:
        self._database.close()

    def create(
        self,
        content: Content,
        request: Document,
        lay_out: LayOut | None = None,
        by_host: bool = False,
        idempotency_key: str | None = None,
    ) -> Made:
        id, key = keys.made_by(idempotency_key or token_hex())

        def made_before(connection: Connection) -> Made | None:
            """If it was not, there must be room for it."""
            with suppress(Gone):
                return {"id": id, "key": key, "revision": store.load(connection, id).told}
            store.check_room(connection, self.limits, new_tables=1)
            if not by_host:
                store.check_rate(connection, self.limits)
            return None

        with self._database.reading() as connection:
            if made := made_before(connection):
                return made
        blank, album = blank_table(id), Album(self.limits, lambda _: False)
        gm = access.admitted(blank, HOST, "run")
        parts = {**blank.parts, "keys": Part({keys.digest_of(key): {"role": "gm"}})}
        draft = Draft(content, gm, request, parts, album, self.limits, lay_out or (lambda _: {}))
        table, log = transfer.filled(blank, draft)
        entries = store.entries_of(log)
        table = self._within_limits(blank, table, entries)
        with self._database.writing(alone=True) as connection:
            if made := made_before(connection):
                return made
            store.add(connection, table, entries)
            self._add_pictures(connection, table, album)
            if not by_host:
                store.count_making(connection, table.id)
        self._shelf.keep(table)
        return {"id": table.id, "key": key, "revision": table.revision}

    def allow(self, id: str, key: Key, need: Need) -> None:
        with self._opened(id, key, need):
            pass

    def view(self, content: Content, id: str, key: Key) -> View:
        with self._opened(id, key, "look") as (connection, table, holder):
            here = presence.here(connection, id)
        return view_of(table, holder, content, _digests(here))

    def events(
        self,
        content: Content,
        id: str,
        key: Key,
        after: int = 0,
        table: bool = False,
        device: str = "",
        wait: float = 0,
    ) -> tuple[Events, Hashable]:
        """It never waits: the device counts as present for the `wait` that the caller will make.

        With the reply comes the mark, as in `marks`, of the table that it was made from.
        """
        with self._opened(id, key, "look") as (connection, found, holder):
            here = presence.here(connection, id)
            revision = max(access.revision_for(holder, found), min(after, found.revision))
            since = (
                store.steps_since(connection, found, after, MOST_STEPS) if after < revision else {}
            )
        mark = found.stamp, len(here)
        self._register.attend(id, holder.digest, device, wait, here)
        present = company(found, _digests(here))
        reply: Events = {
            "revision": min(revision, max(since)) if len(since) == MOST_STEPS else revision,
            "items": access.events_for(holder, (e for step in since.values() for e in step)),
            "seats": present["seats"],
            "watchers": present["watchers"],
            "company": present["company"],
        }
        if table and revision != after:
            reply["table"] = view_of(found, holder, content, _digests(here))
        return reply, mark

    def marks(self, ids: Iterable[str]) -> dict[str, Hashable]:
        """For each table that is there, a value that changes with its steps, keys and presence."""
        with self._database.reading() as connection:
            return presence.marks(connection, ids)

    def leave(self, id: str, key: Key, device: str = "") -> None:
        if isinstance(key, str) and store.ID.fullmatch(id):
            self._register.leave(id, keys.digest_of(key), device)

    def act(
        self,
        content: Content,
        id: str,
        key: Key,
        request: Document,
        idempotency_key: str | None = None,
        lay_out: LayOut | None = None,
    ) -> Acted:
        """The step is worked out before the table is locked, so that a slow one holds nobody up.

        Only if the table has moved by then is it worked out again, inside the transaction.
        """
        places: dict[str, Position] = {}

        def lay_out_once(game: Game) -> dict[str, Position]:
            places.update(lay_out(game) if lay_out else {})
            return places

        attempt = partial(self._attempt, content, request, idempotency_key)
        with self._opened(id, key, "play") as (connection, before, holder):
            table, entry, album = attempt(connection, before, holder, lay_out_once)
            here = presence.here(connection, id)
        if table is not before:
            with self._changing(id, key, "play") as (connection, latest, holder):
                if latest.stamp != before.stamp:
                    table, entry, album = attempt(connection, latest, holder, lambda _: places)
                if table is not latest:
                    store.save(connection, latest, table)
                    store.append(connection, id, [entry])
                    self._add_pictures(connection, table, album)
            self._shelf.keep(table)
        # The step may have renamed her seat, or made it a player's.
        holder = access.holder_of(table.parts, holder.digest) if holder.digest else holder
        return {
            "revision": entry.revision,
            "events": access.events_for(holder, json.loads(entry.events)),
            "table": view_of(table, holder, content, _digests(here)),
        }

    def _attempt(
        self,
        content: Content,
        request: Document,
        idempotency_key: str | None,
        connection: Connection,
        table: Table,
        holder: Holder,
        lay_out: LayOut,
    ) -> tuple[Table, Entry, Album]:
        """It writes nothing. For a request that was sent before, it gives the very same table."""

        def hers(name: str | None) -> str | None:
            return keys.digest_of(f"{holder.digest} {name}")[:32] if name else None

        stored = cache(partial(images.digests, connection, table.id))
        album = Album(self.limits, lambda digest: digest in stored())
        sent, device = hers(idempotency_key), hers(request.data.get("device")) or ""
        asked = sent and hers(json.dumps(request.data["action"], sort_keys=True))
        if sent and (first := store.resent(connection, table, sent)):
            if first.asked != asked:
                raise InputError(
                    "This Idempotency-Key came before with another action. Make a new one."
                )
            return table, first, album
        since = store.topics_since(connection, table, request.data["revision"], device)
        unseen = access.topics_for(holder, since)
        draft = Draft(
            content, holder, request, dict(table.parts), album, self.limits, lay_out, unseen
        )
        taken = steps.take(table, draft, device, partial(store.patch_at, connection, table.id))
        texts = as_json(taken.events), as_json(taken.topics), as_json(taken.patch)
        entry = Entry(taken.table.revision, *texts, device, sent, asked)
        return self._within_limits(table, taken.table, [entry]), entry, album

    def _within_limits(self, before: Table, table: Table, entries: list[Entry]) -> Table:
        """The table, with the entries counted."""
        limits = self.limits
        table = replace(table, log_bytes=before.log_bytes + sum(each.size for each in entries))
        if table.state_bytes > max(limits.state_bytes, before.state_bytes):
            raise TooLarge(
                "A table's game, characters and cards may come to "
                f"{megabytes(limits.state_bytes)}. Remove some, or start another table."
            )
        if table.log_bytes > limits.log_bytes:
            raise TooLarge(
                f"A table's log may come to {megabytes(limits.log_bytes)}. "
                'Export the table, remove "log" from the file, and import that.'
            )
        return table

    def preview(self, content: Content, id: str, key: Key, request: Document) -> Prospect:
        """A roll that is not yet made. Nothing is changed."""
        with self._opened(id, key, "play") as (_, table, holder):
            album = Album(self.limits, lambda _: False)
        parts = dict(table.parts)
        return scene.preview(
            Draft(content, holder, request, parts, album, self.limits, lambda _: {})
        )

    def invite(self, id: str, key: Key, request: Document) -> Invited:
        data = request.data
        if sum(bool(data.get(each)) for each in ("seat", "watch", "gm", "again")) != 1:
            message = 'Invite one of these: a "seat", or "watch": true, or "gm": true.'
            raise InputError(Problem(message, request.at()))
        if "again" in data:
            with self._opened(id, key, "look") as (_, table, _):
                if keys.digest_of(data["again"]) not in keys.live(table.parts):
                    raise Stale("That key has ended, or is not this table's. Make a new one.")
                return _invited(table, data["again"])
        with self._changing(id, key, "run") as (connection, table, _):
            seat: str | None = None
            role: Role = "gm" if data.get("gm") else "watcher"
            if "seat" in data:
                seat = keys.seat_to_invite(table.parts, data["seat"], request.at("seat"))
                role = access.role_of_seat(table.parts, seat)
            end_others = data.get("end_others", False) and not seat
            return self._issue(connection, table, role, seat, end_others)

    def new_gm_key(self, id: str, end_others: bool = False) -> str:
        """For the host, when the GM's is lost."""
        with self._changing(id, HOST, "run") as (connection, table, _):
            return self._issue(connection, table, "gm", None, end_others)["key"]

    def _issue(
        self, connection: Connection, table: Table, role: Role, seat: str | None, end_others: bool
    ) -> Invited:
        key, part = keys.issued(table.parts, role, seat, end_others, self.limits)
        after = table.with_parts({"keys": part})
        store.save(connection, table, after)
        return _invited(after, key)

    def keep_picture(self, id: str, key: Key, data: bytes) -> Kept:
        self.allow(id, key, "play")
        album = Album(self.limits, lambda _: False)
        name = album.add(data)
        with self._changing(id, key, "play") as (connection, table, _):
            self._add_pictures(connection, table, album)
        return {"name": name}

    def _add_pictures(self, connection: Connection, table: Table, album: Album) -> None:
        """If there is no room, those go that nothing shows and that no undo could bring back."""
        if not album.new:
            return
        if images.add(connection, table.id, album.new) > (most := self.limits.pictures_bytes):
            turns = (*history.done(table.parts["history"]), *history.undone(table.parts["history"]))
            patches = store.patches(connection, table.id, [step["revision"] for step in turns])
            wanted = transfer.pictures_in(table).union(*map(NAME.findall, patches))
            if images.clear_out(connection, table.id, wanted) > most:
                raise TooLarge(
                    f"A table's pictures may come to {megabytes(most)}. "
                    "Use smaller ones, or start another table."
                )
            # A step that is being worked out may count on one that has just gone.
            store.save(connection, table, table.with_parts({}))
        store.check_room(connection, self.limits)

    def picture(self, id: str, key: Key, digest: str) -> tuple[bytes, str]:
        """Its bytes and its media type."""
        with self._opened(id, key, "look") as (connection, _, _):
            image = _image(connection, id, PREFIX + digest)
        return image.data, image.media_type

    def deck(self, id: str, key: Key) -> Data:
        """The deck as a file of upgrades, with its pictures as data: URIs."""
        with self._opened(id, key, "look") as (connection, table, _):
            return transfer.deck_file(table, cache(lambda name: _image(connection, id, name).uri))

    def crew(self, id: str, key: Key, only: str = "") -> tuple[Data, dict[str, int]]:
        """A file of the characters that this key sees, and the faces of their printed cards."""
        with self._opened(id, key, "look") as (connection, table, holder):
            uri = cache(lambda name: _image(connection, id, name).uri)
            return transfer.crew_file(table, holder, uri, only)

    def export(self, id: str, key: Key) -> Export:
        with self._opened(id, key, "run") as (connection, table, _):
            log = [e for step in store.steps_since(connection, table, -1).values() for e in step]
            return transfer.exported(table, log, partial(images.fetch, connection, id))

    def delete(self, id: str, key: Key) -> None:
        with self._changing(id, key, "run") as (connection, _, _):
            store.remove(connection, id)
        self._shelf.forget(id)

    def listed(self) -> list[Listed]:
        """For the host: every table, the last changed first."""
        found: list[Listed] = []
        with self._database.reading() as connection:
            for id, made, changed in store.every_table(connection):
                with suppress(Gone):
                    table = store.load(connection, id)
                    found.append(
                        {
                            "id": id,
                            "title": table.title,
                            "revision": table.revision,
                            "made": iso(made),
                            "changed": iso(changed),
                            "seats": list(keys.seats(table.parts).values()),
                            "upgrades": len(table.parts["upgrades"].data),
                        }
                    )
        return found

    # A table is reached only through these two, so no call can forget to ask for a key.

    @contextmanager
    def _opened(self, id: str, key: Key, need: Need) -> Iterator[tuple[Connection, Table, Holder]]:
        with self._database.reading() as connection:
            table = self._shelf.open(connection, id)
            yield connection, table, access.admitted(table, key, need)

    @contextmanager
    def _changing(
        self, id: str, key: Key, need: Need
    ) -> Iterator[tuple[Connection, Table, Holder]]:
        with self._database.writing() as connection:
            table = self._shelf.open(connection, id, to_change=True)
            yield connection, table, access.admitted(table, key, need)


def _digests(here: presence.Here) -> list[str]:
    return [digest for digest, _ in here]


def _invited(table: Table, key: str) -> Invited:
    holder = access.admitted(table, key, "look")
    return {"key": key, "role": holder.role, "seat": holder.seat}


def _image(connection: Connection, id: str, name: str) -> Image:
    if (found := NAME.fullmatch(name)) and (image := images.fetch(connection, id, found[1])):
        return image
    raise Gone("This table has no such picture.")
