import atexit
import gc
import os
import shutil
import sys
import tempfile

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

from neonpress.cli.main import main
from neonpress.games import load_content
from neonpress.services.kit import build_kit
from neonpress.services.printing import print_setup

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
# Reading PDFs back makes millions of small objects, and the usual collector rescans them all.
gc.set_threshold(100_000)
# Containers often set this, and each of the many processes that tests start would compile us anew.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
# No test, and no process that one starts, may find the tables of whoever runs it.
_DATA = tempfile.mkdtemp(prefix="neonpress-tests-")
atexit.register(shutil.rmtree, _DATA, ignore_errors=True)
os.environ |= {"NEONPRESS_DATABASE": f"{_DATA}/tables.sqlite", "XDG_DATA_HOME": _DATA}


@pytest.fixture(scope="session")
def content():
    return load_content()


@pytest.fixture(scope="session")
def setup(content):
    return print_setup(content, "a4")


@pytest.fixture(scope="session")
def kit(content, setup):
    return build_kit(content, setup)


@pytest.fixture(scope="session")
def postgres():
    from tests.support.postgres import running_postgres

    with running_postgres() as server:
        yield server


@pytest.fixture
def run(tmp_path, monkeypatch):
    """The command line, in this process, in an empty folder, in a country that uses A4."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    return lambda *args: CliRunner().invoke(main, list(map(str, args)), catch_exceptions=False)
