"""Reading the API's refusals, and jobs that try the pool."""

import ctypes
import os
import time

from neonpress.core.problems import InputError, Location, Problem
from neonpress.reading.checking.schemas import validator


def problem(response, status):
    """The problem document, once it is seen to be one that a page on any site could read."""
    assert response.status_code == status, response.text
    assert response.headers["Content-Type"] == "application/problem+json"
    assert response.headers["Access-Control-Allow-Origin"] == "*"
    document = response.json() if callable(response.json) else response.json
    validator("api-replies.json#/$defs/problem").validate(document)
    assert document["status"] == status
    return document


def places(response, key):
    return [each.get(key) for each in problem(response, 400)["errors"]]


def pid(content):
    return os.getpid()


def wait_for(content, started, go):
    """Says that it has started, with its process id, and ends when the file `go` appears."""
    started.with_suffix(".part").write_text(str(os.getpid()))
    started.with_suffix(".part").rename(started)
    while not go.exists():
        time.sleep(0.02)
    return "done"


def hold_the_interpreter(content, started):
    """As Graphviz does: no other thread of the process can run."""
    started.write_text(str(os.getpid()))
    ctypes.PyDLL(None).sleep(60)


def crash(content):
    os._exit(3)


def refuse(content):
    raise InputError(Problem("No.", Location("a.yaml", 2, 3)))


def chatter(content):
    os.write(1, b"a library's warning\n")
    return "clean"


def divide(content):
    return 1 / 0
