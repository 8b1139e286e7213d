"""Opening SQLite or PostgreSQL, bringing its schema up to date, and saying why it failed."""

import logging
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib.util import find_spec
from pathlib import Path
from threading import Lock
from time import monotonic, sleep
from typing import Any

from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, create_engine, event, exc, inspect, make_url

from neonpress.core.problems import InputError
from neonpress.tables.errors import Away, Full, Locked, TableError
from neonpress.tables.storage import schema

MIGRATIONS = Path(__file__).with_name("migrations")
PATIENCE_SECONDS = 5.0
# Any number will do, so long as every copy of Neonpress asks PostgreSQL for the same lock.
_SERVER_LOCK = 0x6E656F6E
_FULL = ("SQLITE_FULL", "53100")
_LOCKED = ("SQLITE_BUSY", "SQLITE_LOCKED", "55P03", "40P01")
_NEWER = (
    "This database was written by a newer Neonpress, and is left as it is. "
    "Upgrade Neonpress, or name another database."
)
_log = logging.getLogger("neonpress")


def url_of(given: str | Path | None) -> URL:
    """With none given, NEONPRESS_DATABASE, or else a file in the user's data folder."""
    text = str(given or os.environ.get("NEONPRESS_DATABASE") or default_file())
    try:
        url = make_url(text) if "://" in text else URL.create("sqlite", database=text)
    except (exc.ArgumentError, ValueError):
        url = URL.create("")
    if url.drivername == "sqlite" and url.database not in (None, "", ":memory:"):
        return url.set(database=str(Path(str(url.database)).expanduser().absolute()))
    if url.drivername not in ("postgres", "postgresql", "postgresql+psycopg"):
        raise InputError("A database is a file's path, or postgresql://USER:PASSWORD@HOST/NAME.")
    if not find_spec("psycopg"):
        raise InputError('PostgreSQL needs its driver: pip install "psycopg[binary]"')
    return url.set(drivername="postgresql+psycopg")


def default_file() -> Path:
    return user_data_path("neonpress", appauthor=False) / "tables.sqlite"


class Database:
    """It opens when first used, so it may be made before a server forks."""

    def __init__(self, given: str | Path | None) -> None:
        self._url = url = url_of(given)
        self.file = Path(str(url.database)) if url.drivername == "sqlite" else None
        self.where = str(self.file or url.set(drivername="postgresql", query={}))
        self._engine: Engine | None = None
        self._opening = Lock()

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """No transaction is open: each statement sees the database as it is at that moment."""
        with self._explained(), self._opened().connect() as connection:
            yield connection

    @contextmanager
    def writing(self, alone: bool = False) -> Iterator[Connection]:
        """One transaction. Those that are `alone` wait for each other, as all do on SQLite."""
        with self._explained(), self._transaction(self._opened(), alone) as connection:
            # A newer copy may have upgraded the database under us.
            if _version(connection) != schema.VERSION:
                raise Away(_NEWER)
            yield connection

    def close(self) -> None:
        if self._engine:
            self._engine.dispose()

    @contextmanager
    def _transaction(self, engine: Engine, alone: bool) -> Iterator[Connection]:
        with engine.begin() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE" if self.file else "BEGIN")
            if alone and not self.file:
                connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_SERVER_LOCK})")
            yield connection

    def _opened(self) -> Engine:
        if self._engine:
            return self._engine
        # Each thread tries for itself, so that none queues behind a database that is away.
        engine = self._new_engine()
        try:
            self._bring_up_to_date(engine)
            with self._opening:
                self._engine = self._engine or engine
                return self._engine
        finally:
            if self._engine is not engine:
                engine.dispose()

    def _new_engine(self) -> Engine:
        if self.file:
            # Secrets are in it, so it is its owner's alone.
            self.file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            with self._opening:
                # Closing any handle of a file drops the locks that SQLite holds on it.
                if not self.file.exists():
                    self.file.touch(mode=0o600)
            options: dict[str, Any] = {"timeout": PATIENCE_SECONDS}
            settings = ["PRAGMA synchronous = FULL", "PRAGMA foreign_keys = ON"]
        else:
            options = {"connect_timeout": round(PATIENCE_SECONDS), "tcp_user_timeout": 15_000}
            settings = [f"SET lock_timeout = {round(PATIENCE_SECONDS * 1000)}"]
        engine = create_engine(
            self._url,
            connect_args=options,
            isolation_level="AUTOCOMMIT",
            hide_parameters=True,
            pool_pre_ping=not self.file,
            pool_timeout=PATIENCE_SECONDS,
            max_overflow=-1 if self.file else 10,
        )

        @event.listens_for(engine, "connect")
        def set_up(connection: Any, _: object) -> None:
            for setting in settings:
                connection.execute(setting)

        return engine

    def _bring_up_to_date(self, engine: Engine) -> None:
        with engine.connect() as connection:
            current = _version_if_any(connection) == schema.VERSION
        if not current:
            with self._transaction(engine, alone=True) as connection:
                self._migrate(connection)
        if self.file:
            _write_ahead(engine)

    def _migrate(self, connection: Connection) -> None:
        from alembic import command
        from alembic.config import Config
        from alembic.script import ScriptDirectory

        # Another copy may have done it while this one waited for the lock.
        if (version := _version_if_any(connection)) == schema.VERSION:
            return
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        known = [each.revision for each in ScriptDirectory.from_config(config).walk_revisions()]
        if version and version not in known:
            raise Away(_NEWER)
        if version and self.file:
            _back_up(self.file, self.file.with_name(f"{self.file.name}.version-{version}.backup"))
        command.upgrade(config, schema.VERSION)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except exc.IntegrityError:
            raise
        except (exc.DBAPIError, exc.TimeoutError, sqlite3.Error, OSError) as error:
            cause = getattr(error, "orig", error)
            # The cause may name a host or a path, which is no business of whoever asked.
            _log.warning("The database %s failed: %s", self.where, str(cause).partition("\n")[0])
            raise _failure(cause) from None


def _failure(cause: BaseException) -> TableError:
    code = str(getattr(cause, "sqlite_errorname", None) or getattr(cause, "sqlstate", None))
    if code.startswith(_FULL):
        return Full("The server's disk is full, so nothing was changed. Tell the host.")
    if code.startswith(_LOCKED) or isinstance(cause, exc.TimeoutError):
        return Locked("The database is busy or locked, so nothing was changed. Try again.")
    return Away("The database cannot be reached or used. Try again, or tell the host.")


def _version(connection: Connection) -> str | None:
    found = connection.exec_driver_sql(f"SELECT version_num FROM {schema.VERSION_TABLE}")
    return found.scalar()


def _version_if_any(connection: Connection) -> str | None:
    return _version(connection) if inspect(connection).has_table(schema.VERSION_TABLE) else None


def _write_ahead(engine: Engine) -> None:
    """Then readers and the writer never wait for each other. SQLite does not wait to switch."""
    deadline = monotonic() + PATIENCE_SECONDS
    while True:
        try:
            with engine.connect() as connection:
                connection.exec_driver_sql("PRAGMA journal_mode = WAL").close()
            return
        except exc.OperationalError as error:
            if monotonic() > deadline or not isinstance(_failure(error.orig or error), Locked):
                raise
            sleep(0.02)


def _back_up(file: Path, backup: Path) -> None:
    backup.touch(mode=0o600)
    with closing(sqlite3.connect(file)) as source, closing(sqlite3.connect(backup)) as copy:
        source.backup(copy)
