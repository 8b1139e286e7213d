"""A real `neonpress serve` on a free port of this machine.

For a fixture, import `server` into a test module or a conftest.py.
"""

import os
import re
import select
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO
from urllib.request import ProxyHandler, build_opener

import pytest

ROOT = Path(__file__).parents[2]
SERVE = (sys.executable, "-m", "neonpress", "serve", "--port", "0")
# A script that serves under waitress.
AS_ON_WINDOWS = """
from neonpress.cli import serve
from neonpress.cli.shared import servers
servers.run_gunicorn = lambda app, listener, announce, _: servers.run_waitress(
    app, listener, announce
)
servers.WAITING = 400
serve.command(["--port", "0"])
"""
_PATIENCE = 120


@dataclass
class Server:
    process: subprocess.Popen
    url: str
    log: IO[bytes]

    @property
    def address(self):
        return "127.0.0.1", int(self.url.rpartition(":")[2])

    def errors(self):
        """All that it has written to stderr."""
        return os.pread(self.log.fileno(), 1 << 20, 0).decode()


@contextmanager
def running(command):
    """Any command that prints its address and then serves, in a process group of its own.

    Unless the command names a database, it has an empty one to itself.
    """
    with tempfile.TemporaryFile() as log, tempfile.TemporaryDirectory() as folder:
        env = os.environ | {"NEONPRESS_DATABASE": f"sqlite:///{folder}/tables.db"}
        process = subprocess.Popen(
            list(map(str, command)),
            stdout=subprocess.PIPE,
            stderr=log,
            cwd=ROOT,
            env=env,
            process_group=0,
        )
        try:
            ready, _, _ = select.select([process.stdout], [], [], _PATIENCE)
            found = ready and re.search(rb"http://127\.0\.0\.1:\d+", process.stdout.readline())
            started = Server(process, found[0].decode() if found else "", log)
            assert found, f"The server did not start:\n{started.errors()}"
            build_opener(ProxyHandler({})).open(f"{started.url}/health", timeout=_PATIENCE).close()
            yield started
        finally:
            if process.poll() is None:
                process.send_signal(signal.SIGINT)
                try:
                    process.wait(10)
                except subprocess.TimeoutExpired:
                    os.killpg(process.pid, signal.SIGKILL)
                    process.wait()
            process.stdout.close()


def serving(*options, workers=1):
    return running([*SERVE, "--workers", workers, *options])


@pytest.fixture(scope="session")
def server():
    """`server.url` is like http://127.0.0.1:40123."""
    with serving() as started:
        yield started


def children(pid):
    """The ids of a process's living children."""
    return [child for child, parent in _living().items() if parent == pid]


def alive(pid):
    return pid in _living()


def _living():
    table = subprocess.check_output(["ps", "-A", "-o", "pid=,ppid=,stat="], text=True)
    rows = map(str.split, table.splitlines())
    return {int(pid): int(parent) for pid, parent, state in rows if not state.startswith("Z")}


def eventually(check, seconds=30):
    """What `check` gives once that is true."""
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        with suppress(OSError):
            if found := check():
                return found
        time.sleep(0.05)
    pytest.fail(f"Still not so after {seconds} seconds")
