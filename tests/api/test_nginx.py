"""docs/nginx.conf, run on loopback in front of two real copies."""

import socket
import subprocess
from contextlib import contextmanager

import requests

from neonpress.core.limits import HTTP
from tests.support.api import problem
from tests.support.programs import program
from tests.support.server import ROOT, eventually, serving

_MAIN = """
daemon off;
master_process off;
pid nginx.pid;
error_log error.log;
events {{}}
http {{
    log_format copy $upstream_addr;
    access_log copies.log copy;
    {temporary}
    {ours}
}}
"""
_TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


def free_ports():
    with socket.create_server(("127.0.0.1", 0)) as a, socket.create_server(("127.0.0.1", 0)) as b:
        return a.getsockname()[1], b.getsockname()[1]


@contextmanager
def proxy(nginx, folder, copies):
    secure, plain = free_ports()
    ours = (ROOT / "docs" / "nginx.conf").read_text()
    changes = {
        "listen 443": f"listen 127.0.0.1:{secure}",
        "listen 80": f"listen 127.0.0.1:{plain}",
        "127.0.0.1:8001": copies[0].url.removeprefix("http://"),
        "127.0.0.1:8002": copies[1].url.removeprefix("http://"),
        "/etc/ssl/neonpress": str(folder),
    }
    for old, new in changes.items():
        assert old in ours
        ours = ours.replace(old, new)
    temporary = " ".join(f"{name}_temp_path {name};" for name in _TEMPORARY)
    (folder / "nginx.conf").write_text(_MAIN.format(temporary=temporary, ours=ours))
    with subprocess.Popen([nginx, "-p", folder, "-e", "error.log", "-c", "nginx.conf"]) as process:
        try:
            eventually(lambda: socket.create_connection(("127.0.0.1", secure))).close()
            yield f"https://127.0.0.1:{secure}", f"http://127.0.0.1:{plain}"
        finally:
            process.terminate()


def test_two_copies_behind_nginx(tmp_path):
    nginx = program("nginx")
    certify = (
        "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 -subj /CN=test "
        "-addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
    )
    subprocess.run([program("openssl"), *certify.split()], cwd=tmp_path, check=True)
    with (
        serving() as first,
        serving() as second,
        proxy(nginx, tmp_path, (first, second)) as (url, plain),
        requests.Session() as client,
    ):
        client.trust_env, client.verify = False, str(tmp_path / "fullchain.pem")

        def roll():
            return client.post(f"{url}/v1/verge/rolls", json={"pool": 8, "seed": 7})

        assert len({tuple(roll().json()["dice"]) for _ in range(6)}) == 1
        assert len(set((tmp_path / "copies.log").read_text().split())) == 2
        moved = client.get(f"{plain}/docs", allow_redirects=False)
        assert (moved.status_code, moved.headers["Location"]) == (308, "https://127.0.0.1/docs")
        problem(client.post(f"{url}/v1/files", data=b" " * (HTTP.file_bytes + 1)), 413)

        rush = (client.get(f"{url}/v1/kit/none.pdf") for _ in range(200))
        limited = next(response for response in rush if response.status_code != 404)
        problem(limited, 429)
        assert limited.headers["Retry-After"]
        assert roll().ok

        first.process.terminate()
        first.process.wait(30)
        assert all(roll().ok for _ in range(4))
        second.process.terminate()
        second.process.wait(30)
        problem(roll(), 503)
