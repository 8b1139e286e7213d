"""Tables and their logs in the database. A process keeps those that it has lately read."""

import json
import re
from collections import OrderedDict
from collections.abc import Iterable
from itertools import groupby
from math import ceil
from threading import Lock
from time import time
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, case, delete, func, insert, null, select, update

from neonpress.core.limits import MEGABYTE, TableLimits
from neonpress.reading.formats.decoding import megabytes
from neonpress.tables.errors import Full, Gone, TooFast
from neonpress.tables.models import Event
from neonpress.tables.patches import Patch
from neonpress.tables.state import Part, Table, as_json
from neonpress.tables.storage.schema import log, makings, parts, tables

ID = re.compile("[0-9a-f]{16}")
_GONE = "There is no such table here. It may have been deleted."
_HOUR = 3600
_KEPT_BYTES, _LEAST_BYTES = 32 * MEGABYTE, 64 * 1024

# Building a statement takes longer than running it, so those of every move are built once.
_ours = tables.c.id == bindparam("table")
_STAMP = select(tables.c.stamp).where(_ours)
_LOCK = _STAMP.with_for_update()
_known = parts.c.stamp.in_(bindparam("known", expanding=True))
_LOAD = (
    select(
        tables,
        parts.c.name,
        parts.c.stamp.label("part_stamp"),
        case((_known, null()), else_=parts.c.data).label("data"),
    )
    .join_from(tables, parts)
    .where(_ours)
)
_SAVE = update(tables).where(_ours)
_SAVE_PART = update(parts).where(
    parts.c.table_id == bindparam("table"), parts.c.name == bindparam("part")
)
_logged = log.c.table_id == bindparam("table"), log.c.revision <= bindparam("last")
_since = *_logged, log.c.revision > bindparam("after")
_EVENTS = select(log.c.revision, log.c.events).where(*_since).order_by(log.c.revision)
_SOME_EVENTS = _EVENTS.limit(bindparam("most"))
_TOPICS = select(log.c.device, log.c.topics).where(*_since)
_RESENT = select(log.c.revision, log.c.asked, log.c.events).where(
    *_logged, log.c.request == bindparam("request")
)


class Entry(NamedTuple):
    """A row of the log. Its events, topics and patch are JSON."""

    revision: int
    events: str
    topics: str = "[]"
    patch: str = "[]"
    device: str = ""
    request: str | None = None
    asked: str | None = None

    @property
    def size(self) -> int:
        return sum(len(each.encode()) for each in self if isinstance(each, str))


def entries_of(events: Iterable[Event]) -> list[Entry]:
    """The log of an imported table, whose steps cannot be taken back."""
    steps = groupby(events, lambda event: event["revision"])
    return [Entry(revision, as_json(list(each))) for revision, each in steps]


class Shelf:
    """A table is read again only if its stamp has changed, and then only the parts that have."""

    def __init__(self) -> None:
        self._tables: OrderedDict[str, tuple[Table, int]] = OrderedDict()
        self._lock = Lock()
        # So that a table's devices, which all ask at once, do not each read it.
        self._reading = [Lock() for _ in range(64)]

    def open(self, connection: Connection, id: str, to_change: bool = False) -> Table:
        """With `to_change`, nobody else can change it until the transaction ends."""
        query = _LOCK if to_change else _STAMP
        stamp = connection.scalar(query, {"table": id}) if ID.fullmatch(id) else None
        if stamp is None:
            self.forget(id)
            raise Gone(_GONE)
        with self._reading[hash(id) % len(self._reading)]:
            table, _ = self._tables.get(id, (None, 0))
            if table is None or table.stamp != stamp:
                table = load(connection, id, table)
                self.keep(table)
            return table

    def keep(self, table: Table) -> None:
        size = max(_LEAST_BYTES, sum(part.size for part in table.parts.values()))
        with self._lock:
            self._tables[table.id] = table, size
            self._tables.move_to_end(table.id)
            while sum(each for _, each in self._tables.values()) > max(size, _KEPT_BYTES):
                self._tables.popitem(last=False)

    def forget(self, id: str) -> None:
        with self._lock:
            self._tables.pop(id, None)


def load(connection: Connection, id: str, earlier: Table | None = None) -> Table:
    """In one statement, so that all of it is of one moment."""
    known = {part.stamp: part for part in earlier.parts.values()} if earlier else {}
    if not (rows := connection.execute(_LOAD, {"table": id, "known": list(known)}).all()):
        raise Gone(_GONE)
    found = {r.name: known.get(r.part_stamp) or Part.read(r.data, r.part_stamp) for r in rows}
    head = rows[0]
    return Table(id, found, head.stamp, head.revision, head.told, head.log_bytes)


def add(connection: Connection, table: Table, entries: list[Entry]) -> None:
    row = {"id": table.id, "made": time(), "pictures_bytes": 0, **_head(table)}
    connection.execute(insert(tables), row)
    rows = [{"table_id": table.id, "name": name, **_row(p)} for name, p in table.parts.items()]
    connection.execute(insert(parts), rows)
    append(connection, table.id, entries)


def save(connection: Connection, before: Table, table: Table) -> None:
    connection.execute(_SAVE, {"table": table.id, **_head(table)})
    changed = [(name, part) for name, part in table.parts.items() if part is not before.parts[name]]
    if rows := [{"table": table.id, "part": name, **_row(part)} for name, part in changed]:
        connection.execute(_SAVE_PART, rows)


def _head(table: Table) -> dict[str, Any]:
    names = ("stamp", "revision", "told", "state_bytes", "log_bytes")
    return {name: getattr(table, name) for name in names} | {"changed": time()}


def _row(part: Part) -> dict[str, str]:
    return {"stamp": part.stamp, "data": part.text}


def remove(connection: Connection, id: str) -> None:
    connection.execute(delete(tables).where(tables.c.id == id))


def every_table(connection: Connection) -> list[tuple[str, float, float]]:
    """Each id, with when it was made and last changed, the latest first."""
    query = select(tables.c.id, tables.c.made, tables.c.changed).order_by(tables.c.changed.desc())
    return [(row.id, row.made, row.changed) for row in connection.execute(query)]


def append(connection: Connection, id: str, entries: list[Entry]) -> None:
    if entries:
        connection.execute(insert(log), [{"table_id": id, **each._asdict()} for each in entries])


def steps_since(
    connection: Connection, table: Table, after: int, most: int | None = None
) -> dict[int, list[Event]]:
    """The events of each revision."""
    query = _SOME_EVENTS if most else _EVENTS
    rows = connection.execute(query, _span(table) | {"after": after, "most": most})
    return {row.revision: json.loads(row.events) for row in rows}


def topics_since(connection: Connection, table: Table, after: int, device: str) -> set[str]:
    """What any other device has touched."""
    if after >= table.revision:
        return set()
    rows = connection.execute(_TOPICS, _span(table) | {"after": after})
    others = (row.topics for row in rows if not device or row.device != device)
    return {topic for topics in others for topic in json.loads(topics)}


def resent(connection: Connection, table: Table, request: str) -> Entry | None:
    row = connection.execute(_RESENT, _span(table) | {"request": request}).first()
    return Entry(row.revision, row.events, asked=row.asked) if row else None


def patches(connection: Connection, id: str, revisions: Iterable[int]) -> list[str]:
    query = select(log.c.patch).where(log.c.table_id == id, log.c.revision.in_(revisions))
    return list(connection.scalars(query))


def patch_at(connection: Connection, id: str, revision: int) -> Patch:
    if not (found := patches(connection, id, [revision])):
        raise Gone(_GONE)
    patch: Patch = json.loads(found[0])
    return patch


def _span(table: Table) -> dict[str, Any]:
    # The log only grows, so up to this revision it fits the table, whatever has happened since.
    return {"table": table.id, "last": table.revision}


def check_room(connection: Connection, limits: TableLimits, new_tables: int = 0) -> None:
    size = tables.c.state_bytes + tables.c.log_bytes + tables.c.pictures_bytes
    count, held = connection.execute(select(func.count(), func.sum(size))).one()
    if new_tables and count + new_tables > limits.tables:
        raise Full(f"This server has its limit of {limits.tables:,} tables. Delete one first.")
    if (held or 0) > limits.server_bytes:
        raise Full(f"This server's tables are at its limit of {megabytes(limits.server_bytes)}.")


def check_rate(connection: Connection, limits: TableLimits) -> None:
    lately = makings.c.made > time() - _HOUR
    query = select(func.count(), func.min(makings.c.made)).where(lately)
    count, first = connection.execute(query).one()
    if count >= limits.tables_an_hour:
        message = f"This server makes at most {limits.tables_an_hour:,} tables an hour. Try later."
        raise TooFast(message, max(1, ceil((first or time()) + _HOUR - time())))


def count_making(connection: Connection, id: str) -> None:
    connection.execute(delete(makings).where(makings.c.made <= time() - _HOUR))
    connection.execute(insert(makings), {"table_id": id, "made": time()})
