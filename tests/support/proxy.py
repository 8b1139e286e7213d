"""docs/nginx.conf, run on loopback, and a relay to put behind it that can be slow or down."""

import select
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Event, Thread

from tests.support.programs import program
from tests.support.server import ROOT, eventually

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
def proxy(folder, copies):
    """Gives its https and http addresses. Its certificate is `folder`/fullchain.pem."""
    nginx = program("nginx")
    certify = (
        "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 -subj /CN=test "
        "-addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
    )
    subprocess.run([program("openssl"), *certify.split()], cwd=folder, check=True)
    secure, plain = free_ports()
    ours = (ROOT / "docs" / "nginx.conf").read_text()
    changes = {
        "listen 443": f"listen 127.0.0.1:{secure}",
        "listen 80": f"listen 127.0.0.1:{plain}",
        "127.0.0.1:8001": copies[0].url.removeprefix("http://"),
        "127.0.0.1:8002": copies[1].url.removeprefix("http://"),
        "/etc/ssl/neonpress": str(folder),
        "Retry-After 5": "Retry-After 1",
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


class Relay(ThreadingTCPServer):
    """Passes requests to a server, each after `delay` seconds and once `open` is set.

    While `down`, it hangs up.
    """

    daemon_threads = True
    request_queue_size = 64
    delay = 0
    down = False

    def __init__(self, server):
        super().__init__(("127.0.0.1", 0), _Pipe)
        self.behind = server.address
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self.open = Event()
        self.open.set()
        Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def __exit__(self, *error):
        self.shutdown()
        super().__exit__(*error)


class _Pipe(BaseRequestHandler):
    def handle(self):
        near, relay = self.request, self.server
        with suppress(OSError), socket.create_connection(relay.behind) as far:
            while True:
                source = select.select([near, far], [], [])[0][0]
                data = source.recv(1 << 16)
                if not data or relay.down:
                    return
                if source is near and data.startswith((b"GET ", b"POST ")):
                    time.sleep(relay.delay)
                    relay.open.wait()
                (far if source is near else near).sendall(data)
