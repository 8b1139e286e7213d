"""Who may make a table, and where an invitation leads."""

import socket
from types import SimpleNamespace
from xml.etree import ElementTree

import ifaddr
import pytest
import segno
from falcon.testing import TestClient

from neonpress.cli.shared.servers import _greeting
from neonpress.services.addresses import for_phones
from neonpress.tables.service import Tables
from neonpress_api.app import create_app
from tests.support.api import problem

BOT = "https://bot.example"


@pytest.fixture
def tables(tmp_path):
    yield (made := Tables(str(tmp_path / "tables.db")))
    made.close()


@pytest.fixture
def client(content, tables):
    return TestClient(create_app(content, tables=tables, origins=[BOT]))


def on_networks(monkeypatch, **addresses):
    adapters = [
        ifaddr.Adapter(name, name, [ifaddr.IP((ip, 0, 0) if ":" in ip else ip, 24, name)])
        for name, ip in {"lo": "127.0.0.1", **addresses}.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)


@pytest.mark.parametrize(
    ("host", "origin"),
    [
        ("127.0.0.1:8000", None),
        ("neonpress.example.org", None),
        *(
            (host, f"http://{host}")
            for host in (
                "127.0.0.1:8000",
                "localhost:8000",
                "192.168.1.20:8000",
                "[fd00::2]:8000",
                "attic",
                "attic.local:8000",
                "attic.fritz.box:8000",
            )
        ),
        ("neonpress.example.org", "https://neonpress.example.org"),
        ("127.0.0.1:8000", BOT),
    ],
)
def test_our_own_page_a_named_page_and_a_program_may_make_a_table(client, host, origin):
    headers = {"Host": host} | ({"Origin": origin} if origin else {})
    assert client.post("/v1/tables", json={}, headers=headers).status_code == 201


@pytest.mark.parametrize(
    ("host", "origin"),
    [
        ("127.0.0.1:8000", "https://other.example"),
        ("127.0.0.1:8000", "http://127.0.0.1:9000"),
        ("127.0.0.1:8000", "null"),
        ("127.0.0.1:8000", ""),
        ("127.0.0.1:8000", f"{BOT}.other.example"),
        # Names that their owner has pointed at a private address.
        ("other.example:8000", "http://other.example:8000"),
        ("other.example.:8000", "http://other.example.:8000"),
        ("127.0.0.1.other.example", "http://127.0.0.1.other.example"),
        ("attic.local.other.example", "http://attic.local.other.example"),
    ],
)
@pytest.mark.parametrize("sent", ["application/json", "application/x-www-form-urlencoded", ""])
def test_no_other_page_may(client, tables, host, origin, sent):
    proxied = {"X-Forwarded-Proto": "https", "X-Forwarded-Host": origin.partition("//")[2]}
    headers = {"Host": host, "Origin": origin, "Content-Type": sent, **proxied}
    problem(client.post("/v1/tables", body="{}", headers=headers), 403)
    assert tables.listed() == []


def test_any_page_with_a_key_may_use_its_table(client):
    made = client.post("/v1/tables", json={}).json
    path, page = f"/v1/tables/{made['id']}", {"Origin": "https://other.example"}
    asked = {
        "Access-Control-Request-Method": "DELETE",
        "Access-Control-Request-Headers": "authorization,idempotency-key",
    }
    allowed = client.options(path, headers=page | asked).headers
    assert "DELETE" in allowed["Access-Control-Allow-Methods"]
    assert allowed["Access-Control-Allow-Headers"] == "authorization,idempotency-key"
    response = client.delete(path, headers=page | {"Authorization": f"bearer {made['key']}"})
    assert (response.status_code, response.headers["Access-Control-Allow-Origin"]) == (204, "*")


def inviter(client):
    made = client.post("/v1/tables", json={}).json

    def invite(body, host="127.0.0.1:8000", listening="127.0.0.1", **headers):
        return client.post(
            f"/v1/tables/{made['id']}/invitations",
            json=body,
            headers={"Authorization": f"Bearer {made['key']}", "Host": host, **headers},
            extras={"SERVER_NAME": listening, "SERVER_PORT": "8000"},
        )

    return made["id"], invite


@pytest.mark.parametrize(
    ("host", "listening", "site", "advice"),
    [
        ("attic.local:8000", "0.0.0.0", "attic.local:8000", ""),
        ("127.0.0.1:8000", "0.0.0.0", "192.168.1.20:8000", ""),
        ("localhost:8000", "0.0.0.0", "192.168.1.20:8000", ""),
        ("0.0.0.0:8000", "0.0.0.0", "192.168.1.20:8000", ""),
        ("[::1]:8000", "::", "[::1]:8000", "no network"),
        ("localhost:8000", "127.0.0.1", "localhost:8000", "--host 0.0.0.0"),
    ],
)
def test_a_link_has_an_address_that_phones_can_reach(
    client, monkeypatch, host, listening, site, advice
):
    on_networks(monkeypatch, docker0="172.17.0.1", eth0="169.254.3.4", wlan0="192.168.1.20")
    id, invite = inviter(client)
    made = invite({"seat": "Ada"}, host, listening).json
    assert made["link"] == f"http://{site}/#join/{id}/{made['key']}"
    assert advice in made.get("advice", "") and bool(advice) == ("advice" in made)


def test_a_code_is_of_its_link_and_can_be_shown_again_until_it_ends(client):
    _, invite = inviter(client)
    first = invite({"seat": "Ada"}).json
    again = invite({"again": first["key"]}, "play.example", **{"X-Forwarded-Proto": "https"}).json
    assert again["link"] == first["link"].replace("http://127.0.0.1:8000", "https://play.example")
    drawn = ElementTree.fromstring(again["qr"])[0][-1].get("d")
    assert drawn in segno.make_qr(again["link"], error="m").svg_inline()
    invite({"seat": "Ada"})
    assert first["key"] not in problem(invite({"again": first["key"]}), 409)["detail"]


def test_the_greeting_gives_the_address_for_phones(monkeypatch):
    def greeting(host):
        return _greeting(SimpleNamespace(getsockname=lambda: (host, 8000)))

    monkeypatch.setattr(socket, "socket", None)  # no other host is asked
    on_networks(monkeypatch, tun0="10.8.0.2", en0="10.0.0.7", en1="fd00::2")
    assert "http://10.0.0.7:8000/" in greeting("0.0.0.0") and for_phones("::") == "fd00::2"
    assert "--host 0.0.0.0" in greeting("127.0.0.1")
    on_networks(monkeypatch)
    assert "no network" in greeting("0.0.0.0")
