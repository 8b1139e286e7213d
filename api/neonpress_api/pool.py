"""A few processes for slow jobs, each of which can be killed on its own.

Graphviz is not safe across threads, forking a threaded worker can deadlock, and
ProcessPoolExecutor cannot end one job. So each is spawned, by Pebble.
"""

from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, wait
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from multiprocessing.connection import Connection, Pipe
from queue import Empty, LifoQueue
from threading import BoundedSemaphore
from typing import Any, TypeVar

from loky.backend import get_context
from pebble import ProcessExpired, ProcessPool

from neonpress.games import Content
from neonpress_api import printer

_Result = TypeVar("_Result")
# Fonts and text widths are cached for as long as a process lives.
_JOBS_A_LIFE = 1000
# A job shorter than this is cheaper to finish than its process is to replace.
_GLANCE_SECONDS = 0.5
_BUSY = "The server is busy printing. Try again in a moment."
_DIED = "The print process ended before the job did. Try again."
_LATE = "This job was stopped at the limit of {:g} seconds. Try again, or send less at a time."
_ABANDONED = "This job was dropped, because the connection had closed."

Gone = Callable[[], bool]


class Unavailable(Exception):
    """The job was not done, and may be tried again."""


@dataclass(frozen=True, slots=True)
class Capacity:
    """A waiting job holds one of the server's threads, so few may wait."""

    processes: int = 2
    waiting: int = 4
    wait_seconds: float = 10
    job_seconds: float = 60


class Pool:
    """Processes start when first needed, so a pool may be made before the server forks."""

    def __init__(self, content: Content, capacity: Capacity) -> None:
        self._content = content
        self.wait_seconds, self.job_seconds = capacity.wait_seconds, capacity.job_seconds
        self._admitted = BoundedSemaphore(capacity.processes + capacity.waiting)
        # A Pebble pool starts all its processes at once, and breaks if one dies between jobs.
        # So each process has its own.
        self._free: LifoQueue[ProcessPool | None] = LifoQueue()
        for _ in range(capacity.processes):
            self._free.put(None)

    def run(self, job: Callable[..., _Result], *arguments: Any, gone: Gone = bool) -> _Result:
        """What `job(content, *arguments)` returns or raises in another process.

        The job is dropped if `gone` says that nobody waits for it any longer.
        """
        seconds = self.job_seconds
        try:
            with self._admission(), self._turn() as process:
                if gone():
                    raise Unavailable(_ABANDONED)
                future = process.schedule(printer.do, (job, arguments, seconds), timeout=seconds)
                while wait([future], _GLANCE_SECONDS).not_done:
                    if gone() and future.cancel():
                        raise Unavailable(_ABANDONED)
                result: _Result = future.result()
                return result
        except TimeoutError:
            raise Unavailable(_LATE.format(seconds)) from None
        except (ProcessExpired, BrokenExecutor):
            raise Unavailable(_DIED) from None

    def close(self) -> None:
        """End the idle processes. They also end by themselves when this one does."""
        while not self._free.empty():
            if process := self._free.get():
                process.stop()
                process.join()

    @contextmanager
    def _admission(self) -> Iterator[None]:
        if not self._admitted.acquire(blocking=False):
            raise Unavailable(_BUSY)
        try:
            yield
        finally:
            self._admitted.release()

    @contextmanager
    def _turn(self) -> Iterator[ProcessPool]:
        try:
            process = self._free.get(timeout=self.wait_seconds)
        except Empty:
            raise Unavailable(_BUSY) from None
        try:
            if process and not process.active:
                process.join()
                process = None
            process = process or self._new_process()
            yield process
        finally:
            self._free.put(process)

    def _new_process(self) -> ProcessPool:
        # Python's own way to spawn would run a user's main script again in each process.
        spawning = get_context("loky")
        given = self._content.packs, self._content.root, self._lifeline[0]
        return ProcessPool(1, _JOBS_A_LIFE, printer.start, given, spawning)

    @cached_property
    def _lifeline(self) -> tuple[Connection, Connection]:
        """A pipe that closes when this process ends, however it ends."""
        return Pipe(duplex=False)
