from contextlib import ExitStack, closing
from functools import partial

import pytest

from neonpress.core.limits import TableLimits
from neonpress.tables.service import Tables
from tests.support.tables import SCENE, make


@pytest.fixture(scope="session", params=["sqlite", "postgresql"])
def new_database(request, tmp_path_factory):
    if request.param == "postgresql":
        return request.getfixturevalue("postgres").new_database
    return lambda: str(tmp_path_factory.mktemp("data") / "new" / "tables.sqlite")


@pytest.fixture(scope="session")
def tables(new_database):
    """Most tests share one database, each with tables of its own."""
    url = new_database()
    with closing(Tables(url, TableLimits(tables_an_hour=10_000))) as shared:
        shared.url = url
        yield shared


@pytest.fixture
def copy_on():
    """Starts another copy of the server on a database, with these limits."""
    with ExitStack() as stack:
        yield lambda url, **limits: stack.enter_context(closing(Tables(url, TableLimits(**limits))))


@pytest.fixture
def new(tables, content):
    return partial(make, tables, content)


@pytest.fixture
def gm(new):
    return new(game=SCENE)


@pytest.fixture
def ada(gm):
    return gm.invite("Ada")


@pytest.fixture
def bo(gm):
    return gm.invite("Bo")
