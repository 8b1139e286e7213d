import pytest
from falcon.testing import TestClient

from neonpress.tables.service import Tables
from neonpress_api.app import create_app
from neonpress_api.pool import Capacity, Pool
from tests.support.server import server  # noqa: F401


@pytest.fixture(scope="session")
def app(content, tmp_path_factory):
    # Generous, since the tests may share a slow machine.
    pool = Pool(content, Capacity(job_seconds=300))
    tables = Tables(str(tmp_path_factory.mktemp("tables") / "tables.db"))
    yield create_app(content, pool, tables=tables)
    tables.close()
    pool.close()


@pytest.fixture(scope="session")
def client(app):
    return TestClient(app)


@pytest.fixture(scope="session")
def openapi(client):
    return client.get("/openapi.json").json
