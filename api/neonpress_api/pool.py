"""A few processes for slow jobs, each of which can be killed on its own.

Graphviz is not safe across threads, forking a threaded worker can deadlock, and
ProcessPoolExecutor cannot end one job. So each is a fresh interpreter on a pair of pipes.
"""

import os
import pickle
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from threading import BoundedSemaphore, Event, Thread
from typing import Any, TypeVar

from neonpress.games import Content

_Result = TypeVar("_Result")
# Fonts and text widths are cached for as long as a process lives.
_JOBS_A_LIFE = 1000
# A job shorter than this is cheaper to finish than its process is to replace.
_GLANCE_SECONDS = 0.5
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
        self._running = BoundedSemaphore(capacity.processes)
        self._idle: list[_Process] = []

    def run(self, job: Callable[..., _Result], *arguments: Any, gone: Gone = bool) -> _Result:
        """What `job(content, *arguments)` returns or raises in another process.

        The job is dropped if `gone` says that nobody waits for it any longer.
        """
        full = Unavailable("The server is busy printing. Try again in a moment.")
        if not self._admitted.acquire(blocking=False):
            raise full
        try:
            if not self._running.acquire(timeout=self.wait_seconds):
                raise full
            try:
                outcome: _Result | Exception = self._ask(job, arguments, gone)
            finally:
                self._running.release()
        finally:
            self._admitted.release()
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    def close(self) -> None:
        """End the idle processes. They also end by themselves when this one does."""
        while process := self._take_idle():
            process.end()

    def _ask(self, job: Callable[..., Any], arguments: tuple[Any, ...], gone: Gone) -> Any:
        if gone():
            raise Unavailable(_ABANDONED)
        process = self._take_idle() or _Process(self._content)
        try:
            outcome = process.ask(job, arguments, self.job_seconds, gone)
        except BaseException:
            process.end()
            raise
        if process.jobs < _JOBS_A_LIFE:
            self._idle.append(process)
        else:
            process.end()
        return outcome

    def _take_idle(self) -> "_Process | None":
        with suppress(IndexError):
            while not (process := self._idle.pop()).alive:
                process.end()
            return process
        return None


class _Process:
    def __init__(self, content: Content) -> None:
        self.jobs = 0
        # The packs as they were checked, whatever has become of their files since.
        self._greeting = pickle.dumps(sys.path) + pickle.dumps((content.packs, content.root))
        try:
            self._child = subprocess.Popen(
                [sys.executable, "-P", "-m", "neonpress_api.printer"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env={"OPENBLAS_NUM_THREADS": "1", **os.environ},
                process_group=0,  # out of Ctrl-C's reach: it ends when its pipe closes
            )
        except OSError as error:
            raise Unavailable("The server cannot start a print process just now.") from error
        assert self._child.stdin and self._child.stdout
        self._to, self._from = self._child.stdin, self._child.stdout

    @property
    def alive(self) -> bool:
        return self._child.poll() is None

    def ask(
        self, job: Callable[..., Any], arguments: tuple[Any, ...], seconds: float, gone: Gone
    ) -> Any:
        done, deadline = Event(), time.monotonic() + seconds
        why = "The print process ended before the job did. Try again."

        def watch() -> None:
            nonlocal why
            while not done.wait(_GLANCE_SECONDS):
                if (late := time.monotonic() > deadline) or gone():
                    why = _LATE.format(seconds) if late else _ABANDONED
                    self._child.kill()
                    return

        Thread(target=watch, daemon=True).start()
        try:
            self._to.write(self._greeting + pickle.dumps((job, arguments, seconds)))
            self._to.flush()
            self._greeting, self.jobs = b"", self.jobs + 1
            return pickle.load(self._from)
        except (OSError, EOFError, pickle.UnpicklingError):
            raise Unavailable(why) from None
        finally:
            done.set()

    def end(self) -> None:
        self._child.kill()
        self._child.wait()
        for pipe in (self._to, self._from):
            with suppress(OSError):
                pipe.close()
