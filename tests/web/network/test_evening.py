"""Three browsers and a bot play from a blank sheet into Run, despite a restart and no signal."""

import json
from urllib.request import ProxyHandler, Request, build_opener

from playwright.sync_api import expect

from tests.support.browser.board import (
    by_name,
    centre,
    due,
    game,
    node,
    press,
    tap,
    whole_sheet,
    write,
)
from tests.support.browser.page import button, seat, settled, view, visit
from tests.support.server import serving

SHORT_LOAD = {"extra_edges": 0, "marks_per_turn": 1, "people_rounds": 1, "extra_people_rounds": 0}


class Bot:
    """A key, and plain HTTP."""

    def __init__(self, url, gm, /, **invited):
        key = gm.evaluate("json => table.ask('/invitations', { json })", invited)["key"]
        self.url = f"{url}/v1/tables/{view(gm)['id']}"
        self.headers = {"Authorization": f"Bearer {key}", "Content-Type": "application/json"}

    def ask(self, path="", body=None):
        request = Request(self.url + path, body and json.dumps(body).encode(), self.headers)
        with build_opener(ProxyHandler({})).open(request) as reply:
            return json.load(reply)

    def play(self, until):
        """The first move on offer, again and again. With the GM's key, for whoever is due."""
        table = self.ask()
        while not until(table):
            offer = table["next"]
            body = {"revision": table["revision"], "action": offer["moves"][0]["example"]}
            if table["role"] == "gm":
                body["for"] = offer["actors"][0]
            table = self.ask("/actions", body)["table"]
        return table


def turn_of(name):
    return lambda table: table["game"]["turn"] == name


def add(page, name):
    page.click("#move-add-node")
    write(page, name)


def test_three_browsers_and_a_bot_play_from_a_blank_sheet_into_run(device, tmp_path):
    database = ("--database", tmp_path / "tables.db")
    with serving(*database) as server:
        gm, ada, bo = (device(phone=small, url=server.url) for small in (False, True, False))
        visit(gm, "network")
        gm.fill("#blank-players", "Ada, Bo, Dev")
        gm.fill("#blank-gm", "Cy")
        press(gm, "Just draw")
        gm.evaluate("options => table.act('Set.', { type: 'edit-game', options }).done", SHORT_LOAD)
        for name, page in (("Ada", ada), ("Bo", bo)):
            seat(page, gm, "network/map", seat=name)
        dev, deputy = Bot(server.url, gm, seat="Dev"), Bot(server.url, gm, gm=True)
        press(gm, "Start at Load")

        expect(ada.locator("#standing")).to_have_text("Your turn")
        add(ada, "Sleep")
        add(bo, "Gills")
        due(gm, "Dev's turn")
        dev.play(until=turn_of("Cy"))
        add(gm, "Rain")
        assert list(by_name(game(gm), "by").values()) == ["Ada", "Bo", "Dev", "Cy"]
        deputy.play(until=turn_of("Ada"))
        due(ada, "Ada's turn in step 2")
        authors = by_name(game(ada), "by")

    # The server is down. Ada writes her node, and then her phone loses its signal for a turn.
    add(ada, "Thrift")
    expect(node(ada, "Thrift")).to_be_visible()
    expect(ada.locator("#map-status")).to_contain_text("1 change kept here")
    ada.context.set_offline(True)
    with serving(*database, "--port", server.address[1]):
        expect(gm.locator("#seats .offline").first).to_be_visible()
        assert by_name(game(gm), "by") == authors
        deputy.play(until=lambda table: table["game"]["step"] == "organizations")
        deputy.play(until=turn_of("Ada"))
        ada.context.set_offline(False)
        expect(ada.locator(".refusal")).to_contain_text("added “Thrift”")
        due(ada, "Ada's turn in step 3")
        press(ada, "Change it")
        expect(ada.locator("#new-words")).to_have_value("Thrift")
        press(ada, "Add")
        expect(node(bo, "Thrift")).to_be_visible()

        deputy.play(until=lambda table: table["game"]["step"] == "check")
        button(bo, "Keep this world, and cash out").click()
        due(gm, "chooses a character")
        deputy.play(until=lambda table: table["game"]["phase"] == "run")
        due(ada, "Ada's scene")
        whole_sheet(ada)
        tap(ada, centre(node(ada, game(ada)["players"][0]["character"])))
        ada.locator("#goal-0").click()
        settled(ada)
        press(ada, "Declare it")
        for page in (gm, bo):
            expect(page.locator(".conflict .stakes")).to_have_text(ada.inner_text(".stakes"))
        assert view(gm)["game"] == view(ada)["game"] == view(bo)["game"] == dev.ask()["game"]
        assert by_name(game(bo), "by")["Thrift"] == "Ada"
        for page in (gm, ada, bo):
            expect(page.locator("#notices")).to_be_empty()
            page.close()
