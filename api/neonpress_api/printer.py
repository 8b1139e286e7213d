"""The inside of one of the pool's processes."""

import faulthandler
import os
import signal
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path
from threading import Thread
from typing import Any

from neonpress.games import Content
from neonpress.reading.document import Document

_NICENESS = 10
_GRACE_SECONDS = 2
_content: Content


def start(packs: Sequence[Document], root: Path, lifeline: Connection) -> None:
    """Takes the packs as they were checked, whatever has become of their files since."""
    global _content
    _content = Content(packs, root)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if sys.platform != "win32":
        os.nice(_NICENESS)  # dice come first
    # Pebble's own handler would wait for Graphviz to return.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    Thread(target=_end_with_server, args=(lifeline,), daemon=True).start()


def _end_with_server(lifeline: Connection) -> None:
    with suppress(EOFError):
        lifeline.recv()
    os._exit(0)


def do(job: Callable[..., Any], arguments: tuple[Any, ...], seconds: float) -> Any:
    # The pool stops a late job. If the server has died while C code holds the interpreter,
    # only this watchdog can.
    faulthandler.dump_traceback_later(seconds + _GRACE_SECONDS, exit=True)
    try:
        return job(_content, *arguments)
    finally:
        faulthandler.cancel_dump_traceback_later()
