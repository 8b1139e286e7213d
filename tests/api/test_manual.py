"""docs/api.md, run against a real server. In what a command prints, `...` stands for anything."""

import os
import re
import subprocess

import pytest

from neonpress_api.routes import ROUTES
from tests.support.programs import program
from tests.support.server import ROOT

PAGE = (ROOT / "docs" / "api.md").read_text("utf-8")
SESSIONS = re.findall(r"```console\n(.*?)```", PAGE, re.S)
STARTS = {"pdf": b"%PDF", "png": b"\x89PNG"}


def test_the_table_has_every_route():
    listed = re.findall(r"^\| `((?:GET|POST|DELETE) \S+)`", PAGE, re.M)
    assert listed == [f"{route.method} {route.path}" for route in ROUTES]


def test_no_curl_example_is_left_out():
    assert sum(session.count("$ curl ") for session in SESSIONS) == PAGE.count("curl ") > 0


@pytest.mark.parametrize("session", SESSIONS, ids=range(len(SESSIONS)))
def test_the_examples_do_as_shown(server, tmp_path, session):
    program("curl")
    for step in re.split(r"^\$ ", session, flags=re.M)[1:]:
        command, _, shown = step.partition("\n")
        printed = subprocess.check_output(
            command.replace("http://127.0.0.1:8000", server.url),
            shell=True,
            cwd=tmp_path,
            env=os.environ | {"no_proxy": "*"},
            text=True,
            timeout=120,
        )
        pattern = ".*".join(map(re.escape, shown.strip().split("...")))
        assert re.fullmatch(pattern, printed.strip(), re.S), f"{command}\n{printed}"
        if saved := re.search(r"-o (\w+\.(\w+))", command):
            assert (tmp_path / saved[1]).read_bytes().startswith(STARTS[saved[2]])
