import json
import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from neonpress.cli.main import main
from tests.support.devices import PLAYERS, Device, new_table
from tests.support.proxy import free_ports
from tests.support.server import serving


@pytest.fixture(autouse=True)
def database(tmp_path, monkeypatch):
    monkeypatch.setenv("NEONPRESS_DATABASE", str(tmp_path / "tables.db"))
    return tmp_path / "tables.db"


def opened(result, server):
    id, key = re.fullmatch(r"http://\S+/#join/(\S+)/(\S+)\n", result.stdout).groups()
    return Device(server.url, id, key)


def test_the_host_gets_a_table_back_while_the_server_runs(run, database):
    with serving("--database", database) as server:
        game = {"players": PLAYERS, "nodes": [{"name": "Pim", "secret": "Zoë’s twin"}]}
        gm = new_table(server, title="Tidewall", game=game)
        assert re.match(rf"{gm.id} .* Tidewall .*Ada, Bo, Cy; 1 card", run("tables").stdout)

        linked = run("tables", "link", gm.id, "--at", server.url + "/")
        assert linked.stdout.startswith(f"{server.url}/#join/")
        assert opened(linked, server).get()["role"] == gm.get()["role"] == "gm"

        assert run("tables", "export", gm.id, "-o", "night.json").exit_code == 0
        assert "already exists" in run("tables", "export", gm.id, "-o", "night.json").stderr
        assert gm.key not in Path("night.json").read_text("utf-8")
        copy = opened(run("tables", "import", "night.json"), server)
        assert copy.id != gm.id and copy.get()["game"] == gm.get()["game"]

        run("tables", "link", gm.id, "--end-others")
        assert gm.ask("GET").status_code == 401
        assert CliRunner().invoke(main, ["tables", "delete", copy.id], input="n\n").exit_code == 1
        assert copy.ask("GET").ok
        assert run("tables", "delete", copy.id, "--yes").exit_code == 0
        assert copy.ask("GET").status_code == 404


def test_the_database_may_be_named_before_or_after_the_subcommand(run):
    Path("night.json").write_text("{}", "utf-16")
    assert run("tables", "--database", "other.db", "import", "night.json").exit_code == 0
    named = [("--database", "other.db", "list"), ("list", "--database", "other.db"), ("list",)]
    assert [json.loads(run("tables", *n, "--json").stdout)["total"] for n in named] == [1, 1, 0]


@pytest.mark.parametrize("command", [("link",), ("delete",), ("export", "-o", "out.json")])
def test_a_missing_table_is_bad_input(run, command):
    result = run("tables", *command, "nothing")
    assert result.exit_code == 1 and "table" in result.stderr and not Path("out.json").exists()


@pytest.mark.parametrize("text", ["", "{", '{"titel": "Tidewall"}', '{"game": {"nodes": 3}}'])
def test_a_faulty_file_is_named_and_makes_no_table(run, text):
    Path("night.json").write_text(text)
    result = run("tables", "import", "night.json")
    assert result.exit_code == 1 and result.stderr.startswith("night.json: ")
    assert run("tables").stdout.startswith("0 tables")


@pytest.mark.parametrize("command", ["serve", "tables"])
@pytest.mark.parametrize(
    "url",
    [
        "postgresql://gm:hunter2@127.0.0.1:{port}/night",
        "postgresql://gm@127.0.0.1:{port}/night?password=hunter2",
        "postgresql://gm:hunter2@127.0.0.1:port/night",
        "mysql://gm:hunter2@127.0.0.1:{port}/night",
    ],
)
def test_a_database_that_will_not_open_stops_the_start_and_keeps_its_password(run, command, url):
    result = run(command, "--database", url.format(port=free_ports()[0]))
    assert result.exit_code == 1 and result.stderr and "hunter2" not in result.output


def test_an_origin_is_a_scheme_and_a_host(run):
    result = run("serve", "--origin", "bot.example/page")
    assert result.exit_code == 2 and "https://bot.example" in result.stderr
