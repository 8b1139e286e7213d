"""`neonpress serve`, under a real gunicorn, and under waitress as on Windows."""

import os
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

import pytest
import requests

from neonpress.cli.shared.servers import THREADS
from neonpress.core.limits import HTTP
from tests.support.api import problem
from tests.support.pdf import texts
from tests.support.server import AS_ON_WINDOWS, SERVE, alive, children, eventually, running, serving

DECK = {"upgrades": [{"aspect": "Soft soles", "effect": "+2 to Stealth"}]}
JSON = {"Content-Type": "application/json"}
HEAD = b"POST /v1/verge/rolls HTTP/1.1\r\nHost: x\r\n"


def post(server, path, timeout=120, **request):
    return requests.post(server.url + path, timeout=timeout, **request)


def roll(server, timeout=120):
    return post(server, "/v1/verge/rolls", timeout, json={"pool": 8}).json()["dice"]


def family(server):
    workers = children(server.process.pid)
    return [*workers, *(child for worker in workers for child in children(worker))]


def printers(server, state=""):
    """Its print processes, or those in a state such as R. The rest only track their locks."""
    ids = ",".join(map(str, [server.process.pid, *family(server)]))
    table = subprocess.check_output(["ps", "-ww", "-o", "pid=,stat=,args=", "-p", ids], text=True)
    rows = (row.split(None, 2) for row in table.splitlines())
    return [int(pid) for pid, stat, args in rows if "popen_loky" in args and state in stat]


@contextmanager
def idle_connections(server, count, sent=b""):
    with ExitStack() as stack:
        for _ in range(count):
            stack.enter_context(socket.create_connection(server.address)).sendall(sent)
        yield


def test_a_chunked_body_is_read_and_bounded(server):
    def chunked(*chunks):
        return post(server, "/v1/verge/rolls", data=iter(chunks), headers=JSON)

    assert len(chunked(b'{"po', b'ol": 5}').json()["dice"]) == 5
    problem(chunked(b'{"pool": 5}', b" " * HTTP.file_bytes), 413)


def test_a_far_too_large_body_still_gets_its_answer(server):
    problem(post(server, "/v1/files", data=b" " * (8 * HTTP.file_bytes)), 413)


@pytest.mark.parametrize(
    "rest",
    [
        b"Transfer-Encoding: chunked\r\n\r\nzz\r\n",
        b"Transfer-Encoding: chunked\r\n\r\n5\r\n{",
        b'Content-Length: 99\r\n\r\n{"pool": 3}',
        b"SCRIPT_NAME: /elsewhere\r\nContent-Length: 0\r\n\r\n",
    ],
)
def test_a_broken_request_is_400(server, rest):
    with socket.create_connection(server.address, timeout=30) as connection:
        connection.sendall(HEAD + rest)
        connection.shutdown(socket.SHUT_WR)
        assert connection.recv(12) == b"HTTP/1.1 400"


@pytest.mark.parametrize("sent", [b"", HEAD, HEAD + b"Content-Length: 9\r\n\r\n{"])
def test_two_dozen_idle_connections_stall_nobody(server, sent):
    with idle_connections(server, 24, sent):
        # Sooner than gunicorn would give up on any of them.
        assert len(roll(server, timeout=4)) == 8


@pytest.mark.skipif(not hasattr(socket, "TCP_DEFER_ACCEPT"), reason="This needs Linux")
def test_more_unused_connections_than_threads_stall_nobody(server):
    with idle_connections(server, 4 * THREADS):
        assert len(roll(server, timeout=4)) == 8


def test_a_rush_of_printing_is_done_or_turned_away_and_dice_still_roll(server):
    deck = {"upgrades": [DECK["upgrades"][0] | {"aspect": f"Card {n}"} for n in range(200)]}
    with ThreadPoolExecutor(16) as threads:
        rush = [threads.submit(post, server, "/v1/print/cards", json=deck) for _ in range(16)]
        eventually(lambda: any(job.done() for job in rush))
        assert len(roll(server, timeout=4)) == 8
        assert {job.result().status_code for job in rush} == {200, 503}
    assert len(printers(server)) <= 2


def test_a_killed_worker_is_replaced_with_its_pack_and_leaves_no_orphan(tmp_path):
    pack = tmp_path / "house.yaml"
    pack.write_text("skills:\n  - {name: Juggling}\n")
    deck = {"upgrades": [{"aspect": "Third arm", "effect": "+2 to Juggling"}]}
    with serving("--pack", pack) as server:
        pack.write_text("spoiled: [")
        assert post(server, "/v1/files", json=deck).json()["warnings"] == []
        [worker], [printer] = children(server.process.pid), printers(server)
        os.kill(worker, signal.SIGKILL)
        eventually(lambda: not alive(printer))
        assert "Juggling" in requests.get(f"{server.url}/v1/edgerunner/skills", timeout=60).text
        assert "Juggling" in texts(post(server, "/v1/print/cards", json=deck).content)[0]


@pytest.mark.parametrize("ending", ["ctrl-c", "sigterm"])
def test_it_ends_cleanly(ending):
    with serving(workers=2) as server:
        assert post(server, "/v1/files", json=DECK).ok
        eventually(lambda: len(children(server.process.pid)) == 2)
        processes = family(server)
        if ending == "ctrl-c":
            with socket.create_connection(server.address) as stalled:
                stalled.sendall(HEAD)
                os.killpg(server.process.pid, signal.SIGINT)
                assert server.process.wait(8) == 0
        else:
            server.process.terminate()
            assert server.process.wait(30) == 0
        eventually(lambda: not any(map(alive, processes)))
        assert server.errors() == ""


# A poster that takes many seconds, so that it cannot be done before it is stopped.
_SLOW = "".join(
    f"N{n} -owes-> N{(n + step) % 100}\n" for n in range(100) for step in (1, 37)
).encode()


@pytest.mark.parametrize(
    "start",
    [(*SERVE, "--workers", 1), (sys.executable, "-c", AS_ON_WINDOWS)],
    ids=["gunicorn", "waitress"],
)
def test_ctrl_c_does_not_wait_for_a_print_and_leaves_no_process(start):
    with running(start) as server, ThreadPoolExecutor() as threads:
        assert post(server, "/v1/files", json=DECK).ok
        job = threads.submit(post, server, "/v1/print/poster", data=_SLOW)
        eventually(lambda: printers(server, "R"))
        processes = family(server)
        os.killpg(server.process.pid, signal.SIGINT)
        assert server.process.wait(30) == 0
        assert isinstance(job.exception(), requests.ConnectionError)
        eventually(lambda: not any(map(alive, processes)))
        assert server.errors() == ""


@pytest.mark.parametrize(
    "start",
    [(*SERVE, "--workers", 1), (sys.executable, "-c", AS_ON_WINDOWS)],
    ids=["gunicorn", "waitress"],
)
def test_a_print_whose_client_has_gone_is_stopped(start):
    head = f"POST /v1/print/poster HTTP/1.1\r\nHost: x\r\nContent-Length: {len(_SLOW)}\r\n\r\n"
    with running(start) as server:
        with socket.create_connection(server.address) as connection:
            connection.sendall(head.encode() + _SLOW)
            [printer] = eventually(lambda: printers(server))
        # A process that finished its job would stay, for the next one.
        eventually(lambda: not alive(printer))
        assert post(server, "/v1/files", json=DECK).ok
        assert server.errors() == ""


def test_a_script_that_serves_the_app_is_not_run_again_for_a_print(tmp_path):
    script = tmp_path / "serve.py"
    script.write_text(AS_ON_WINDOWS)
    with running([sys.executable, script]) as server:
        assert post(server, "/v1/files", json=DECK).ok


def test_waitress_serves_as_gunicorn_does():
    with running([sys.executable, "-c", AS_ON_WINDOWS]) as server:
        assert requests.head(f"{server.url}/", timeout=60).headers["Server"] == "waitress"
        test_a_chunked_body_is_read_and_bounded(server)
        test_a_far_too_large_body_still_gets_its_answer(server)
        with idle_connections(server, 4 * THREADS):
            assert post(server, "/v1/files", 60, json=DECK).json()["kind"] == "upgrades"


_IMPATIENT = """
from neonpress.cli.shared import servers
servers.PATIENCE_SECONDS = 1
servers.serve("tests.benchmarks.api:bare_app", {}, "127.0.0.1", 0, 1)
"""


def test_a_silent_client_is_dropped_quietly():
    with (
        running([sys.executable, "-c", _IMPATIENT]) as server,
        socket.create_connection(server.address, timeout=20) as connection,
    ):
        connection.sendall(HEAD)
        assert connection.recv(1) == b""
        assert server.errors() == ""


def test_a_busy_port_is_explained(run):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        result = run("serve", "--port", port)
    assert result.exit_code == 1
    assert f"Port {port} is in use" in result.stderr and "--port" in result.stderr


def test_a_bad_pack_is_reported_before_the_port_is_tried(run, tmp_path):
    (tmp_path / "house.yaml").write_text("skills:\n  - {nam: Juggling}\n")
    with socket.create_server(("127.0.0.1", 0)) as other:
        result = run("serve", "--port", other.getsockname()[1], "--pack", "house.yaml")
    assert result.exit_code == 1
    assert result.stderr.startswith("house.yaml:2:") and "Port" not in result.stderr
