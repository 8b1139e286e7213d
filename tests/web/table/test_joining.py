"""Codes and links, from the GM's screen to a player's phone and a television."""

import re
from io import BytesIO

import pytest
import segno
from PIL import Image
from playwright.sync_api import expect

from tests.support.browser.board import TIDEWALL
from tests.support.browser.devices import before_each_load
from tests.support.browser.page import (
    MARKUP,
    axe,
    button,
    expect_in_view,
    reload,
    tab_to,
    view,
    visit,
)
from tests.support.browser.together import (
    act,
    follow_link,
    host,
    link_for,
    open_code,
    play_until,
    roll,
)

SECRET = "She is the mole"


def row(page, name):
    return page.locator("#table-seats li").filter(has=page.locator("b", has_text=name))


def reachable(page):
    """As if phones could reach the test's server, which listens only on this machine."""

    def without_advice(route):
        reply = route.fetch()
        route.fulfill(response=reply, json=reply.json() | {"advice": None})

    page.route("**/invitations", without_advice)
    return page


def test_one_scan_seats_a_player_and_leaves_no_key_in_her_address_or_history(page, phone):
    act(host(page), {"type": "start"})
    expect(row(page, "Ada")).to_contain_text("No phone yet")
    link = link_for(page, "Ada")
    before = phone.url
    follow_link(phone, link, "network")
    expect(phone).to_have_url("/#network/map")
    entries = phone.context.new_cdp_session(phone).send("Page.getNavigationHistory")["entries"]
    assert [each["url"] for each in entries] == [before, phone.url]
    expect(row(page, "Ada")).to_contain_text("Here")

    visit(phone, "table")
    expect(phone.locator("#badge")).to_have_text("Tidewall Ada · Your turn")
    expect(row(phone, "Ada")).to_contain_text("To act")
    expect(phone.locator("#table-guests").get_by_role("button")).to_have_count(0)
    expect(phone.get_by_role("link", name="Make your move")).to_be_visible()
    assert axe(phone) == []
    phone.context.set_offline(True)
    expect(phone.locator("#badge")).to_contain_text("Not connected")
    phone.context.set_offline(False)
    expect(phone.locator("#badge")).to_contain_text("Your turn")


def test_showing_a_code_again_ends_nothing_and_a_new_phone_ends_the_old(page, device):
    first = link_for(host(page), "Ada")
    old = follow_link(device(phone=True), first, "network")
    reload(page)
    assert link_for(page, "Ada") == first
    act(page, {"type": "rename", "player": "Ada", "name": "Adah"})
    assert link_for(page, "Adah") == first

    tablet = follow_link(device(), link_for(page, "Another device"), "table")
    open_code(tablet, "Adah")
    expect(tablet.get_by_role("dialog")).to_contain_text("made on another device")
    button(tablet, "Give the seat to a new phone…").click()
    expect(tablet.get_by_role("dialog")).to_contain_text("This ends Adah’s old code")
    button(tablet, "Keep it").click()
    roll(old, game="edgerunner")
    button(tablet, "Give the seat to a new phone…").click()
    button(tablet, "End it, and make a new code").click()
    second = tablet.get_by_label("Link", exact=True).input_value()
    expect(old.locator("#badge")).to_contain_text("Shut out")
    open_code(page, "Adah")
    expect(page.get_by_role("dialog")).to_contain_text("made on another device")

    follow_link(old, first, "join")
    expect(old.locator("#join-outcome")).to_contain_text("This link has ended")
    follow_link(old, second, "network")
    expect(tablet.locator("#invitation-status")).to_have_text("Adah is here.")


def test_a_link_that_is_mistyped_or_cut_short_says_what_to_do(page, phone):
    link = link_for(host(page), "Bo")
    site, table, key = re.fullmatch("(.*)/(.*)/(.*)", link).groups()
    for bad, reason in {
        f"{site}/{table}/{key[:-2]}": "was mistyped",
        f"{site}/{table[::-1]}/{key}": "no such table",
        f"{site}/{table}": "not whole",
        f"{site}/{table}/{key[:5]}…": "not whole",
    }.items():
        follow_link(phone, bad, "join")
        expect(phone.locator("#join-outcome")).to_contain_text(reason)
        expect(phone.locator("#join-outcome")).to_contain_text("Ask your GM")
        expect(phone).to_have_url("/#join")
    assert axe(phone) == []
    follow_link(phone, f"{link}).", "network")


def test_a_gm_who_opens_a_players_link_keeps_her_own_key(page):
    follow_link(page, link_for(host(page), "Ada"), "network")
    assert view(page)["role"] == "player"
    visit(page, "table")
    reload(page)
    page.locator("#table-list .task", has_text="GM").click()
    expect(page.locator("#table-you")).to_contain_text("You are the GM")
    assert view(page)["role"] == "gm"


def test_the_code_on_show_is_the_links_and_the_link_is_copied_without_the_clipboard_api(phone):
    before_each_load(phone, "delete Navigator.prototype.clipboard")
    open_code(host(phone), "Ada")
    expect(phone.locator("#invitation code")).to_have_text("neonpress serve --host 0.0.0.0")
    expect(phone.locator("img.qr")).to_have_count(0)
    button(reachable(phone), "Next: Bo").tap()
    code = phone.get_by_alt_text("QR code: Bo’s seat")
    expect_in_view(code, button(phone, "Copy link"), button(phone, "Done"))
    assert axe(phone) == []

    link = phone.get_by_label("Link", exact=True).input_value()
    modules = [bool(each) for line in segno.make_qr(link, error="m").matrix_iter() for each in line]
    side = round(len(modules) ** 0.5)
    seen = Image.open(BytesIO(code.screenshot())).convert("L").resize((side, side), Image.NEAREST)
    assert [shade < 128 for shade in seen.tobytes()] == modules

    button(phone, "Copy link").tap()
    button(phone, "Done").tap()
    phone.press("#table-newcomer", "ControlOrMeta+v")
    expect(phone.locator("#table-newcomer")).to_have_value(link)


@pytest.mark.parametrize("with_game", [False, True])
def test_the_keyboard_alone_names_a_table_and_seats_players(page, device, with_game):
    host(page) if with_game else visit(page, "table")
    keys = page.keyboard
    tab_to(page, button(page, "Rename the table"))
    keys.press("Enter")
    keys.type("Friday\n")
    tab_to(page, page.locator("#table-newcomer"))
    keys.type("Dee\nEm\n")
    expect(row(page, "Em")).to_be_visible()
    keys.type("dee\n")
    expect(page.locator("#table-newcomer-problems")).to_contain_text("has a seat already")
    invite = page.get_by_role("button", name=": Dee")
    tab_to(page, invite)
    keys.press("Enter")
    link = page.get_by_label("Link", exact=True).input_value()
    keys.press("Escape")
    expect(invite).to_be_focused()
    dee = follow_link(device(), link, "network" if with_game else "table")
    expect(dee.locator("#badge")).to_have_text("Friday Dee")
    expect(row(page, "Dee")).to_contain_text("Here")
    expect(invite).to_be_focused()


@pytest.mark.parametrize("key", ["watcher", "gm"])
def test_the_television_follows_the_game_and_shows_no_secret(page, device, key):
    host(page, f"{TIDEWALL}secret about Pim: {SECRET}\n")
    screen = reachable(device())
    screen.set_viewport_size({"width": 1920, "height": 1080})
    if key == "gm":
        follow_link(screen, link_for(page, "Another device"), "table")
        screen.get_by_role("link", name="Television").click()
    else:
        follow_link(screen, link_for(page, "Watchers"), "tv")
    expect(screen.locator("#tv-map")).to_contain_text("Juno")
    act(page, {"type": "start"})
    expect(screen.locator("#tv-turn")).to_have_text(view(page)["next"]["text"])
    outcome = play_until(page, "outcome")
    expect(screen.locator("#tv-rolls .cast")).to_have_count(2)
    expect(screen.locator("#tv-rolls")).to_contain_text(outcome["text"])
    act(page, {"type": "write-node", "name": MARKUP[:25]})
    act(page, {"type": "edit-node", "node": "Juno", "secret": f"{SECRET} too"})
    roll(page, game="verge", pool=100)
    expect(screen.locator("#tv-rolls .die")).to_have_count(100)
    expect(screen.locator("#tv-map")).to_contain_text("onerror")
    expect(screen.locator("#tv-seats .here")).to_contain_text(["Cy"])
    expect_in_view(
        screen.get_by_alt_text("QR code for watchers"), screen.locator("#tv-rolls .cast")
    )
    assert "mole" not in screen.locator("#part-tv").inner_html() + screen.inner_text("body")
    assert axe(screen) == []


def test_a_players_own_code_is_never_on_the_television(page, phone):
    follow_link(reachable(phone), link_for(host(page), "Ada"), "network")
    asked = []
    phone.on("request", lambda request: asked.append(request.url))
    visit(phone, "tv")
    roll(page, game="edgerunner")
    expect(phone.locator("#tv-rolls .die")).to_have_count(4)
    assert not [each for each in asked if "invitations" in each]
    expect(phone.locator("#tv-code")).to_be_empty()
