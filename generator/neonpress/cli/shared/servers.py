"""Running a WSGI app: under gunicorn, or on Windows under waitress."""

import errno
import gc
import logging
import os
import signal
import socket
import struct
import sys
from collections.abc import Callable
from contextlib import suppress
from pkgutil import resolve_name
from threading import Event
from typing import Any

import click

from neonpress.core.limits import HTTP, TABLES
from neonpress.core.problems import InputError
from neonpress.core.text import quoted
from neonpress.services import addresses

# A browser opens connections that it may never use, and each can hold a thread for a while.
THREADS = 32
# More threads, for devices that wait for a table's next event. Windows can watch 512 sockets.
WAITING = 400 if sys.platform == "win32" else 1000
# Set once this process is to stop, so that those devices are answered and do not hold it up.
STOPPING = Event()
# How long a client may fall silent in the middle of a request or a reply.
PATIENCE_SECONDS = 30
_GRACE_SECONDS = 10


def serve(factory: str, arguments: dict[str, Any], host: str, port: int, workers: int) -> None:
    """Serve what `factory(**arguments)` makes until told to stop. `factory` is an import string."""
    gc.set_threshold(50_000, 4, 4)  # it runs for weeks, and a long pause would hold up requests
    # Made once, before any fork: workers share its memory, and a new one reads no pack again.
    app = resolve_name(factory)(**arguments)
    listener = _listen(host, port)
    # For the print processes: a stray .py file in this folder is no module, and it is no news
    # that Ctrl-C left their locks for Python's own tracker to clear.
    os.environ.setdefault("PYTHONSAFEPATH", "1")
    os.environ.setdefault("PYTHONWARNINGS", "ignore:resource_tracker")
    greeting = _greeting(listener)
    if sys.platform == "win32":
        run_waitress(app, listener, lambda: click.echo(greeting))
    else:
        run_gunicorn(app, listener, lambda: click.echo(greeting), workers)


def _listen(host: str, port: int) -> socket.socket:
    """Done here, since gunicorn would try a busy port for five seconds and not say what to do."""
    try:
        found = socket.getaddrinfo(host.strip("[]"), port, type=socket.SOCK_STREAM)
        # A name such as localhost has both kinds of address, and every client can reach IPv4.
        family, *_, address = min(found, key=lambda each: each[0] != socket.AF_INET)
        return socket.create_server(address, family=family, backlog=2048)
    except (OSError, UnicodeError) as error:
        raise InputError(_why_not(error, host, port)) from None


def _why_not(error: Exception, host: str, port: int) -> str:
    code, other = getattr(error, "errno", None), 8001 if port == 8000 else 8000
    if code == errno.EADDRINUSE:
        return (
            f"Port {port} is in use, perhaps by another Neonpress. "
            f"Stop that program, or choose another port: --port {other}"
        )
    if code == errno.EACCES:
        return f"You may not listen on port {port}. Choose another: --port {other}"
    return (
        f"Cannot listen on {quoted(host)}: it is not an address of this machine. "
        "Use 127.0.0.1 for this machine alone, or 0.0.0.0 for your whole network."
    )


def _greeting(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    here = addresses.url(addresses.for_this_machine(host), port)
    lines = [f"Neonpress is at {here}/ and its API is explained at {here}/docs"]
    if near := addresses.for_phones(host):
        lines.append(f"Phones on your network can reach it at {addresses.url(near, port)}/")
    elif not addresses.is_everywhere(host):
        lines.append("Only this machine can reach it. To let phones in, add: --host 0.0.0.0")
    else:
        lines.append("This machine is on no network, so no phone can reach it yet.")
    return "\n".join([*lines, "Press Ctrl-C to stop."])


def run_gunicorn(
    app: Any, listener: socket.socket, announce: Callable[[], None], workers: int
) -> None:
    import resource

    from gunicorn.app.base import BaseApplication

    connections = 2 * (THREADS + WAITING)
    # Each connection is an open file, and a Mac allows a program 256 until it asks for more.
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 2 * connections), hard))
    # Gunicorn's threads wait for ever on a phone that has left the room. Connections inherit these.
    for direction in (socket.SO_RCVTIMEO, socket.SO_SNDTIMEO):
        listener.setsockopt(socket.SOL_SOCKET, direction, struct.pack("ll", PATIENCE_SECONDS, 0))
    # Where the kernel can, it keeps a connection that has sent nothing away from the threads.
    if hasattr(socket, "TCP_DEFER_ACCEPT"):
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_DEFER_ACCEPT, PATIENCE_SECONDS)
    logging.getLogger("gunicorn.error").addFilter(_is_our_fault)
    settings = {
        "bind": f"fd://{listener.detach()}",
        "workers": workers,
        "worker_class": "gthread",
        "threads": THREADS + WAITING,  # each is started when first needed
        "worker_connections": connections,
        "graceful_timeout": _GRACE_SECONDS,
        "limit_request_line": 8190,
        "loglevel": "warning",
        # Otherwise a SCRIPT_NAME header from this machine can cause a 500.
        "forwarder_headers": "",
        "control_socket_disable": True,
        "when_ready": lambda arbiter: announce(),
        "post_worker_init": _heed_signals,
    }

    class Server(BaseApplication):  # type: ignore[misc]
        def load_config(self) -> None:
            for name, value in settings.items():
                if name in self.cfg.settings:  # older versions have no control socket
                    self.cfg.set(name, value)

        def load(self) -> Any:
            return app

    Server().run()


def _is_our_fault(record: logging.LogRecord) -> bool:
    """Not a client that fell silent, nor a malformed request, whose quoted line may hold a key."""
    silent = record.exc_info and isinstance(record.exc_info[1], BlockingIOError)
    return not (silent or str(record.msg).startswith("Invalid request"))


def _heed_signals(worker: Any) -> None:
    def stop(*given: Any) -> None:
        worker.handle_exit(*given)
        STOPPING.set()

    signal.signal(signal.SIGTERM, stop)
    # Gunicorn's own handler takes its pool's lock, which the interrupted code may be holding.
    for each in (signal.SIGINT, signal.SIGQUIT):
        signal.signal(each, _quit)


def _quit(*_: object) -> None:
    """Ctrl-C means now. An ordinary exit would wait for every thread."""
    os._exit(0)


def run_waitress(app: Any, listener: socket.socket, announce: Callable[[], None]) -> None:
    from waitress import create_server

    server = create_server(
        app,
        sockets=[listener],
        server_name=listener.getsockname()[0],  # as gunicorn has it, for invitations
        threads=THREADS + WAITING,
        channel_timeout=PATIENCE_SECONDS,
        channel_request_lookahead=1,  # or it never sees a client hang up
        connection_limit=WAITING + 100,
        # Waitress saves a whole body before the app may refuse it, and would take a gigabyte.
        max_request_body_size=TABLES.export_bytes + HTTP.file_bytes,
    )
    # It warns whenever a request waits for a thread, even for one that is still starting.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    signal.signal(signal.SIGINT, _quit)
    announce()
    server.run()
