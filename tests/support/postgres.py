"""A PostgreSQL server of the tests' own, in a temporary folder and on a free port."""

import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import psycopg

from tests.support.programs import require

# PostgreSQL refuses to run as root.
_USER = "nobody" if os.name == "posix" and os.geteuid() == 0 else None


class Postgres:
    def __init__(self, folder):
        found = [*Path("/usr/lib/postgresql").glob("*/bin/pg_ctl"), shutil.which("pg_ctl")]
        self._program, self._folder = require(found[0], "PostgreSQL"), folder
        self._numbers = count()
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self._port = probe.getsockname()[1]
        if _USER:
            shutil.chown(folder, _USER)
        self._control("init", "-o", "-A trust -U tests -E UTF8 --no-locale --no-sync")

    def _control(self, *arguments):
        command = [self._program, "-D", f"{self._folder}/data", *arguments]
        subprocess.run(command, user=_USER, cwd=self._folder, check=True, capture_output=True)

    def start(self):
        options = f"-h 127.0.0.1 -p {self._port} -k {self._folder} -F"
        self._control("start", "-l", f"{self._folder}/log", "-o", options)

    def stop(self):
        self._control("stop", "-m", "fast")

    def new_database(self):
        """The URL of an empty one."""
        server, name = f"postgresql://tests@127.0.0.1:{self._port}", f"t{next(self._numbers)}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{server}/{name}"


@contextmanager
def running_postgres():
    # Not under pytest's own folder, which another user cannot enter.
    with tempfile.TemporaryDirectory(prefix="neonpress-postgres-") as folder:
        server = Postgres(folder)
        server.start()
        try:
            yield server
        finally:
            server.stop()
