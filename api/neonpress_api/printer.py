"""The inside of one of the pool's processes: jobs come on stdin, and outcomes go on stdout."""

import faulthandler
import os
import pickle
import signal
import sys
import traceback
from queue import SimpleQueue
from threading import Thread
from typing import Any, BinaryIO

from neonpress.core.problems import InputError, Refusal
from neonpress.games import Content

_NICENESS = 10
_GRACE_SECONDS = 2


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(_NICENESS)  # dice come first
    # Whatever a library prints must not land among the outcomes.
    outcomes = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    # On Windows, importing numpy touches stdin, and hangs if a thread is waiting on it.
    source = os.fdopen(os.dup(0), "rb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    sys.path[:] = _receive(source)
    content = Content(*_receive(source))
    jobs: SimpleQueue[Any] = SimpleQueue()
    Thread(target=_listen, args=(source, jobs), daemon=True).start()
    while True:
        job, arguments, seconds = jobs.get()
        # The pool stops a late job. If the pool has died while C code holds the interpreter,
        # only this watchdog can.
        faulthandler.dump_traceback_later(seconds + _GRACE_SECONDS, exit=True)
        try:
            outcome = job(content, *arguments)
        except (InputError, Refusal) as error:
            outcome = error
        except Exception:
            outcome = RuntimeError(traceback.format_exc())
        faulthandler.cancel_dump_traceback_later()
        try:
            pickle.dump(outcome, outcomes)
            outcomes.flush()
        except OSError:
            os._exit(0)


def _listen(source: BinaryIO, jobs: "SimpleQueue[Any]") -> None:
    """Reads during a job too, so that the server's end is noticed at once."""
    while True:
        jobs.put(_receive(source))


def _receive(source: BinaryIO) -> Any:
    try:
        return pickle.load(source)
    except (EOFError, pickle.UnpicklingError):
        os._exit(0)
    except Exception:
        traceback.print_exc()
        os._exit(1)


if __name__ == "__main__":
    main()
