"""Which devices are following a table, as every process sees it.

A device's row says until when it counts as present. It is written when the device comes, and
renewed only when it would lapse, along with those of all the devices that have asked since.
"""

from collections.abc import Hashable, Iterable
from contextlib import suppress
from threading import Lock
from time import time

from sqlalchemy import Connection, bindparam, delete, func, select
from sqlalchemy.dialects import postgresql, sqlite

from neonpress.tables.errors import TableError
from neonpress.tables.storage.database import Database
from neonpress.tables.storage.schema import presence, tables
from neonpress.tables.storage.store import ID

LINGER_SECONDS = 30
# Time for a device to ask again after its answer.
_GAP_SECONDS = 3
_MOST_DEVICES = 500
_NAMES = ("table_id", "digest", "device")

_lasting = presence.c.until > bindparam("now")
_HERE = select(presence.c.digest, presence.c.device, presence.c.until).where(
    presence.c.table_id == bindparam("table"), _lasting
)
_count = select(func.count()).where(presence.c.table_id == tables.c.id, _lasting).scalar_subquery()
_MARKS = select(tables.c.id, tables.c.stamp, _count).where(
    tables.c.id.in_(bindparam("ids", expanding=True))
)

# Until when each device is present, by its key's digest and its own id.
Here = dict[tuple[str, str], float]


def here(connection: Connection, id: str) -> Here:
    rows = connection.execute(_HERE, {"table": id, "now": time()})
    return {(digest, device): until for digest, device, until in rows}


def marks(connection: Connection, ids: Iterable[str]) -> dict[str, Hashable]:
    rows = connection.execute(_MARKS, {"ids": list(filter(ID.fullmatch, ids)), "now": time()})
    return {id: (stamp, count) for id, stamp, count in rows}


class Register:
    """A database that takes no writes costs a table its presence, and nothing else."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._unwritten: dict[tuple[str, str, str], float] = {}
        self._lock = Lock()

    def attend(self, id: str, digest: str, device: str, seconds: float, known: Here) -> None:
        """The device stays for so many seconds. It is added to those `known` to be here."""
        if (digest, device) not in known and len(known) >= _MOST_DEVICES:
            return
        leaving = time() + seconds
        with self._lock:
            self._unwritten[id, digest, device] = leaving + LINGER_SECONDS
            if known.setdefault((digest, device), 0) > leaving + _GAP_SECONDS:
                return
            due, self._unwritten = self._unwritten, {}
        insert = (sqlite if self._database.file else postgresql).insert(presence)
        renew = insert.on_conflict_do_update(
            index_elements=_NAMES, set_={"until": insert.excluded.until}
        )
        # In order, so that two processes cannot each hold a row that the other wants.
        rows = [dict(zip(_NAMES, who, strict=True), until=due[who]) for who in sorted(due)]
        with suppress(TableError), self._database.writing() as connection:
            connection.execute(renew, rows)
            connection.execute(delete(presence).where(presence.c.until < time() - LINGER_SECONDS))

    def leave(self, id: str, digest: str, device: str) -> None:
        with self._lock:
            self._unwritten.pop((id, digest, device), None)
        who = zip(_NAMES, (id, digest, device), strict=True)
        with suppress(TableError), self._database.writing() as connection:
            connection.execute(delete(presence).where(*(presence.c[n] == each for n, each in who)))
