"""A table as it stands: a few parts of plain data, each stored whole and never changed in place."""

import json
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import cached_property
from secrets import token_hex
from threading import RLock
from typing import Any, TypeVar

from neonpress.core.data import Data

_Kept = TypeVar("_Kept")

# The parts that actions change, and undo changes back.
STATE = ("about", "game", "characters", "play", "upgrades", "settings")
PARTS = (*STATE, "keys", "history", "recent")
_ORDER = "_n"


def new_id() -> str:
    return token_hex(8)


def as_json(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def iso(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


class Part:
    """A part outlives the steps that leave it alone, and so does what is worked out from it.

    Its `stamp` is random, so it is never that of other data, even after a backup is restored.
    """

    def __init__(self, data: Data) -> None:
        self.data, self.stamp = data, new_id()
        self._kept: dict[object, tuple[str, Any]] = {}
        self._lock = RLock()

    @classmethod
    def read(cls, text: str, stamp: str) -> "Part":
        part = cls(json.loads(text))
        part.text, part.stamp = text, stamp
        return part

    @cached_property
    def text(self) -> str:
        return as_json(self.data)

    @cached_property
    def size(self) -> int:
        return len(self.text.encode())

    def kept(self, key: object, work_out: Callable[[], _Kept], beside: str = "") -> _Kept:
        """`beside` is the stamp of another part that it follows from. Only the latest is kept."""
        # All of a table's devices ask at the same moment.
        with self._lock:
            if key not in self._kept or self._kept[key][0] != beside:
                self._kept[key] = beside, work_out()
            found: _Kept = self._kept[key][1]
            return found


Parts = Mapping[str, Part]


@dataclass(frozen=True, repr=False)
class Table:
    """`told` is the last revision that anyone but the GM knows of."""

    id: str
    parts: Parts
    stamp: str
    revision: int = 0
    told: int = 0
    log_bytes: int = 0

    @property
    def state_bytes(self) -> int:
        return sum(self.parts[name].size for name in STATE)

    @property
    def title(self) -> str:
        return str(self.parts["about"].data.get("title", self.parts["game"].data.get("title", "")))

    def with_parts(self, parts: Parts) -> "Table":
        return replace(self, parts={**self.parts, **parts}, stamp=new_id())


def blank_table(id: str) -> Table:
    play = Part({"members": {}, "aspects": {}, "printed": {}})
    return Table(id, {name: Part({}) for name in PARTS} | {"play": play}, new_id())


def keyed(items: Iterable[tuple[str, Data]], earlier: Data) -> Data:
    """A list as a dict by id, so that a change to one entry is no change to those after it."""
    found, last = {}, 0
    for id, item in items:
        last = max(last + 1, earlier.get(id, {}).get(_ORDER, 0))
        found[id] = item | {_ORDER: last}
    return found


def in_order(entries: Data) -> dict[str, Data]:
    """The entries of `keyed` by id, as they were given."""
    ids = sorted(entries, key=lambda id: (entries[id][_ORDER], id))
    return {id: {key: each for key, each in entries[id].items() if key != _ORDER} for id in ids}


def edited(data: Data, fields: Data) -> Data:
    """A field that is given as null, or as no text, is removed."""
    return {key: each for key, each in (data | fields).items() if each not in (None, "")}
