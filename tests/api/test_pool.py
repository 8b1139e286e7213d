import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from falcon.testing import TestClient

from neonpress.core.problems import InputError, Location
from neonpress_api.app import create_app
from neonpress_api.pool import Capacity, Pool, Unavailable
from tests.support import api as jobs
from tests.support.server import ROOT, alive, eventually


@pytest.fixture
def pool(content):
    with closing(Pool(content, Capacity())) as made:
        yield made


def test_one_process_does_job_after_job_whatever_they_raise(pool):
    first = pool.run(jobs.pid)
    with pytest.raises(InputError) as refused:
        pool.run(jobs.refuse)
    assert refused.value.problems[0].location == Location("a.yaml", 2, 3)
    with pytest.raises(ZeroDivisionError):
        pool.run(jobs.divide)
    assert pool.run(jobs.chatter) == "clean"
    assert pool.run(jobs.pid) == first != os.getpid()
    pool.close()
    assert not alive(first)


def test_a_death_costs_only_the_job_in_hand(pool):
    with pytest.raises(Unavailable, match="ended"):
        pool.run(jobs.crash)
    idle = pool.run(jobs.pid)
    os.kill(idle, signal.SIGKILL)
    eventually(lambda: subprocess.run(["ps", "-p", str(idle)], capture_output=True).returncode)
    assert pool.run(jobs.pid) != idle


def test_a_late_job_is_killed(pool, tmp_path):
    # On a busy machine, even starting can take longer than a short limit.
    late = pool.run(jobs.pid)
    pool.job_seconds = 0.5
    with pytest.raises(Unavailable, match=r"limit of 0\.5 seconds"):
        pool.run(jobs.hold_the_interpreter, tmp_path / "started")
    assert not alive(late)
    pool.job_seconds = 60
    assert pool.run(jobs.pid) != late


@pytest.mark.parametrize("waiting", [0, 1], ids=["no room to wait", "waited too long"])
def test_a_full_pool_is_503_and_dice_still_roll(content, tmp_path, waiting):
    capacity = Capacity(processes=1, waiting=waiting, wait_seconds=0.1 if waiting else 600)
    started, go = tmp_path / "started", tmp_path / "go"
    with closing(Pool(content, capacity)) as pool, ThreadPoolExecutor() as threads:
        client = TestClient(create_app(content, pool))
        slow = threads.submit(pool.run, jobs.wait_for, started, go)
        try:
            eventually(started.exists)
            response = client.post("/v1/print/poster")
            jobs.problem(response, 503)
            assert int(response.headers["Retry-After"]) > 0
            assert client.post("/v1/verge/rolls", json={"pool": 8}).status_code == 200
        finally:
            go.touch()
        assert slow.result() == "done"
        assert pool.run(jobs.chatter) == "clean"


def test_jobs_wait_their_turn(pool):
    with ThreadPoolExecutor(6) as threads:
        processes = set(threads.map(lambda _: pool.run(jobs.pid), range(30)))
    assert len(processes) <= Capacity().processes


_OWNER = """
import sys
from pathlib import Path
from neonpress.games import Content
from neonpress_api.pool import Capacity, Pool
from tests.support import api
job, seconds, *paths = sys.argv[1:]
pool = Pool(Content(), Capacity())
pool.run(api.pid)  # so that starting is not timed
pool.job_seconds = int(seconds)
pool.run(getattr(api, job), *map(Path, paths))
"""


@pytest.mark.parametrize(
    ("job", "seconds", "files"),
    [("wait_for", 600, ["started", "never"]), ("hold_the_interpreter", 3, ["started"])],
)
def test_a_busy_process_does_not_outlive_a_killed_owner(tmp_path, job, seconds, files):
    command = [sys.executable, "-c", _OWNER, job, str(seconds), *(tmp_path / f for f in files)]
    with subprocess.Popen(command, cwd=ROOT, stderr=subprocess.DEVNULL) as owner:
        try:
            orphan = int(eventually((tmp_path / "started").read_text))
        finally:
            owner.kill()
    eventually(lambda: not alive(orphan))


def test_a_job_is_killed_once_nobody_waits_for_it(pool, tmp_path):
    started = tmp_path / "started"
    with pytest.raises(Unavailable, match="dropped"):
        pool.run(jobs.wait_for, started, tmp_path / "never", gone=started.exists)
    assert pool.run(jobs.pid) != int(started.read_text())
    assert not alive(int(started.read_text()))


def test_a_job_that_nobody_waits_for_is_never_started(pool):
    with pytest.raises(Unavailable, match="dropped"):
        pool.run(jobs.crash, gone=lambda: True)
