"""Making, upgrading and refusing a database, and that what a release stored in one still opens."""

import json
import shutil
import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.migration import MigrationContext
from falcon.testing import TestClient
from sqlalchemy import MetaData, NullPool, create_engine, insert, select

from neonpress.tables.errors import Away
from neonpress.tables.service import Tables
from neonpress.tables.storage import database, schema
from neonpress_api.app import create_app
from tests.frozen.promises import HERE, broken
from tests.support.tables import SCENE, Device, make

NOW = schema.VERSION
NEXT_VERSION = """
from alembic import op
revision, down_revision = "next", {now!r}
def upgrade():
    op.execute("CREATE TABLE added (id TEXT)")
    op.execute({last!r})
"""


def connected(url):
    return closing(create_engine(database.url_of(url), poolclass=NullPool).connect())


def test_the_stateless_routes_make_no_database(content, tmp_path):
    file = tmp_path / "data" / "tables.sqlite"
    with closing(Tables(file)) as tables:
        client = TestClient(create_app(content, tables=tables))
        assert client.post("/v1/verge/rolls", json={"pool": 8}).status_code == 200
        assert not file.parent.exists()
        assert client.post("/v1/tables", json={}).status_code == 201
    assert stat.S_IMODE(file.stat().st_mode) == 0o600


def test_copies_that_start_at_once_make_the_schema_once(new_database, copy_on, content):
    url = new_database()
    with ThreadPoolExecutor() as threads:
        made = list(threads.map(lambda copy: make(copy, content), [copy_on(url) for _ in "abcd"]))
    assert {each["id"] for each in copy_on(url).listed()} == {each.id for each in made}
    with connected(url) as connection:
        context = MigrationContext.configure(
            connection, opts={"version_table": schema.VERSION_TABLE}
        )
        assert compare_metadata(context, schema.metadata) == []


def test_no_key_is_stored(tables, gm, ada):
    ada.send({"type": "end-turn"}, once=ada.key)
    with connected(tables.url) as connection:
        rows = [connection.execute(select(each)).all() for each in schema.metadata.sorted_tables]
    stored = " ".join(str(cell) for table in rows for row in table for cell in row)
    assert gm.id in stored and gm.key not in stored and ada.key not in stored


@pytest.fixture
def next_version(tmp_path, monkeypatch):
    """Makes this a Neonpress whose last migration ends with that statement."""

    def become(last):
        folder = shutil.copytree(database.MIGRATIONS, tmp_path / "migrations")
        (folder / "versions" / "next.py").write_text(NEXT_VERSION.format(now=NOW, last=last))
        monkeypatch.setattr(database, "MIGRATIONS", folder)
        monkeypatch.setattr(schema, "VERSION", "next")

    return become


def test_an_upgrade_keeps_the_tables_and_an_older_copy_then_refuses(
    new_database, copy_on, content, next_version, monkeypatch
):
    url = new_database()
    gm = make(copy_on(url), content, game=SCENE)
    before = gm.export()
    next_version("DELETE FROM makings")
    assert gm.through(copy_on(url)).export() == before
    monkeypatch.undo()
    with pytest.raises(Away, match="newer Neonpress"):
        gm.do("set-title", title="Too late")
    with pytest.raises(Away, match="newer Neonpress"):
        copy_on(url).check()
    if "://" not in url:
        assert gm.through(copy_on(f"{url}.version-{NOW}.backup")).export() == before


def test_an_upgrade_that_fails_changes_nothing(
    new_database, copy_on, content, next_version, monkeypatch
):
    url = new_database()
    gm = make(copy_on(url), content, game=SCENE)
    next_version("DELETE FROM no_such_table")
    with pytest.raises(Away):
        copy_on(url).check()
    monkeypatch.undo()
    assert gm.through(copy_on(url)).do("end-turn")["revision"] == 1
    with connected(url) as connection:
        assert not connection.dialect.has_table(connection, "added")


@pytest.mark.parametrize("version", ["1", "2"])
def test_each_version_opens_whole_with_its_keys_and_its_undo(
    new_database, copy_on, content, tmp_path, version
):
    then = json.loads((HERE / f"database-{version}.json").read_text("utf-8"))
    url = shutil.copy(HERE / f"database-{version}.sqlite", tmp_path / "tables.sqlite")
    if "://" in (server := new_database()):
        with connected(url) as source, connected(server) as target:
            config = Config(attributes={"connection": target})
            config.set_main_option("script_location", str(database.MIGRATIONS))
            command.upgrade(config, version)
            (shape := MetaData()).reflect(source, only=lambda name, _: name != schema.VERSION_TABLE)
            for table in shape.sorted_tables:
                for row in source.execute(select(table)).mappings():
                    target.execute(insert(table), row)
            target.commit()
        url = server
    tables = copy_on(url)
    gm, ada = (Device(tables, content, then["id"], then["keys"][who]) for who in ("gm", "Ada"))
    assert broken(then["export"], gm.export()) == []
    assert ada.view["seat"] == "Ada"
    gm.do("undo")
    gm.do("redo")
    assert broken(then["export"]["game"], gm.export()["game"]) == []
    kept = {"type": "keep-roll", "character": "mara"}
    assert gm.send(gm.view["next"]["moves"][0]["example"] if version == "1" else kept)["events"]
    assert broken(then["export"], make(tables, content, **then["export"]).export()) == []
