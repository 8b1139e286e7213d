"""A browser may keep the page's files for good, since their addresses change with them."""

import os
import re
import shutil

import pytest

from neonpress_api import assets


@pytest.fixture
def web(tmp_path, monkeypatch):
    monkeypatch.setattr(assets, "WEB", shutil.copytree(assets.WEB, tmp_path / "web"))
    return assets.WEB


def script(client):
    return re.search(r'src="(.*?main\.js)"', client.get("/").text)[1]


def test_the_page_is_asked_for_each_time_and_its_files_once(client):
    page = client.get("/")
    assert page.headers["Cache-Control"] == "no-cache"
    addresses = re.findall(r'"(/web/.*?)"', page.text)
    assert {each.rpartition(".")[2] for each in addresses} == {"svg", "css", "js"}
    for address in addresses:
        assert client.get(address).headers["Cache-Control"].endswith("immutable"), address


def test_every_copy_of_the_server_has_the_same_addresses(client, request):
    here = script(client)
    os.utime(request.getfixturevalue("web") / "js/main.js", (0, 0))
    assert script(client) == here


@pytest.mark.parametrize("name", ["js/dice/part.js", "parts/dice.html"])
def test_a_changed_file_changes_every_address_even_if_it_is_dated_earlier(client, web, name):
    before = script(client)
    (web / name).write_text("Changed", "utf-8")
    os.utime(web / name, (0, 0))
    after = script(client)
    assert after != before
    assert client.get(after.replace("js/main.js", name)).text == "Changed"
    assert ("Changed" in client.get("/").text) == name.startswith("parts/")


def test_a_tab_from_before_an_upgrade_gets_todays_file_and_may_not_keep_it(client):
    late = client.get("/web/0123456789ab/js/main.js")
    assert (late.text, late.headers["Cache-Control"]) == (
        client.get(script(client)).text,
        "no-cache",
    )


def test_a_file_deleted_under_a_running_server_does_not_take_the_page_with_it(client, web):
    before = script(client)
    (web / "css/tv.css").unlink()
    assert script(client) != before
