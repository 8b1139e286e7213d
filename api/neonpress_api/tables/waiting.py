"""Requests that wait for a table to change, each asleep in a thread of its own.

A change made in this process wakes them at once. One watcher looks for other processes' changes,
with one query for all the tables that are waited on, and runs only while some are.
"""

import time
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from threading import Event, Lock, Thread

# For each of these tables that still exists, a value that changes whenever the table does.
Marks = Callable[[Collection[str]], Mapping[str, object]]

# So that one table cannot take every thread from the others.
MOST_AT_A_TABLE = 64
_GLANCE_SECONDS = 0.04
_HANG_UP_SECONDS = 4


class Crowded(Exception):
    """This request may not wait: too many do, or the server is stopping."""


class Waiting:
    """At most `threads` wait at once, and none once `stopping` is set."""

    def __init__(self, marks: Marks, threads: int, stopping: Event) -> None:
        self._marks, self._threads, self._stopping = marks, threads, stopping
        self._lock = Lock()
        # By table: each sleeper's alarm, and the mark that it last saw.
        self._sleepers: dict[str, dict[Event, object]] = {}
        self._count = 0
        self._watched = False

    def wait(self, table: str, mark: object, deadline: float, gone: Callable[[], bool]) -> bool:
        """True once the table may have changed; False at the deadline, or if the asker is gone."""
        with self._place(table, mark) as alarm:
            while (left := deadline - time.monotonic()) > 0:
                if alarm.wait(min(left, _HANG_UP_SECONDS)):
                    return True
                if gone():
                    break
        return False

    def wake(self, table: str) -> None:
        with self._lock:
            for alarm in self._sleepers.get(table, ()):
                alarm.set()

    @contextmanager
    def _place(self, table: str, mark: object) -> Iterator[Event]:
        alarm = Event()
        with self._lock:
            here = len(self._sleepers.get(table, ()))
            full = self._count >= self._threads or here >= MOST_AT_A_TABLE
            if full or self._stopping.is_set():
                raise Crowded
            if not self._watched:
                Thread(target=self._watch, daemon=True).start()
                self._watched = True
            self._sleepers.setdefault(table, {})[alarm] = mark
            self._count += 1
        try:
            yield alarm
        finally:
            with self._lock:
                self._count -= 1
                del self._sleepers[table][alarm]
                if not self._sleepers[table]:
                    del self._sleepers[table]

    def _watch(self) -> None:
        while True:
            time.sleep(_GLANCE_SECONDS)
            with self._lock:
                if not self._sleepers:
                    self._watched = False
                    return
                seen = {table: dict(each) for table, each in self._sleepers.items()}
            marks = self._glance(seen)
            for table, sleepers in seen.items():
                for alarm, mark in sleepers.items():
                    if marks.get(table) != mark:
                        alarm.set()

    def _glance(self, tables: Collection[str]) -> Mapping[str, object]:
        """No marks wake every sleeper, and each then finds out for itself what is wrong."""
        try:
            return {} if self._stopping.is_set() else self._marks(tables)
        except Exception:
            return {}
