"""A lost connection, and slow and 503 replies through the real proxy."""

from playwright.sync_api import expect

from tests.support.browser.page import (
    button,
    deck_names,
    double_tap,
    expect_in_view,
    seat,
    settled,
    view,
    visit,
)
from tests.support.proxy import free_ports
from tests.support.server import serving

RENAME = "title => table.act('Renamed.', { type: 'set-title', title }).id"
HIDE = """hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def named(page, title):
    visit(page, "rules")
    settled(page)
    page.evaluate(RENAME, title)
    return page


def sees(page, title):
    page.wait_for_function("title => table.view.title === title", arg=title)


def test_a_server_that_dies_shows_at_once_and_play_goes_on_when_it_is_back(device, tmp_path):
    same = "--port", free_ports()[0], "--database", tmp_path / "tables.sqlite3"
    with serving(*same) as server:
        gm = named(device(url=server.url), "Before")
        watcher = seat(device(phone=True, url=server.url), gm, "rules", watch=True)
    # It has touched nothing.
    expect(watcher.get_by_role("alert")).to_contain_text("cannot be reached")
    assert watcher.evaluate("table.online") is False
    gm.evaluate(RENAME, "Meanwhile")
    with serving(*same):
        sees(watcher, "Meanwhile")
        for page in (gm, watcher):
            expect(page.locator("#notices")).to_be_empty()
            page.close()


def test_a_hidden_tab_holds_no_connection_and_catches_up_when_shown(page, device):
    other = device()
    with other.expect_request("**/events?*"):
        seat(other, named(page, "Before"), "rules", watch=True)
    page.wait_for_function("() => table.view.watchers === 1")
    with other.expect_event("requestfailed", lambda asked: "/events?" in asked.url):
        other.evaluate(HIDE, True)
    page.evaluate(RENAME, "After")
    assert (view(page)["title"], view(other)["title"]) == ("After", "Before")
    other.evaluate(HIDE, False)
    sees(other, "After")
    expect(other.locator("#notices")).to_be_empty()


def test_offline_is_said_and_a_roll_and_an_unvisited_part_arrive_by_themselves(device):
    phone = device(phone=True, new=True)
    visit(phone, "dice/edgerunner")
    phone.context.set_offline(True)
    button(phone, "Roll the Fate dice").tap()
    expect(phone.locator(".notice")).to_contain_text("You are offline")
    expect_in_view(phone.locator(".notice"))
    phone.context.set_offline(False)
    expect(phone.locator(".fate .die")).to_have_count(4)
    expect(phone.locator("#notices")).to_be_empty()

    phone.context.set_offline(True)
    expect(phone.locator(".notice")).to_be_visible()
    with phone.expect_event("requestfailed", lambda asked: asked.url.endswith("part.js")):
        phone.get_by_role("link", name="Handouts").tap()
    phone.context.set_offline(False)
    expect(phone.get_by_role("heading", level=1)).to_have_text("Handouts")
    phone.go_back()
    expect(phone.locator(".fate .die")).to_have_count(4)


def test_behind_nginx_a_slow_roll_hides_the_old_dice_and_a_503_is_waited_out(proxied):
    page, relay = proxied
    visit(page, "dice")
    button(page, "Roll the pool").tap()
    expect(page.locator(".tray .mark").first).to_be_visible()
    relay.open.clear()
    rolls = []
    page.on("request", lambda asked: asked.url.endswith("/actions") and rolls.append(asked))
    double_tap(button(page, "Roll the pool"))
    expect(page.locator("#verge-result")).to_have_text("Rolling…")
    expect(page.locator(".tray .mark:visible")).to_have_count(0)
    double_tap(button(page, "Roll the pool"))
    relay.open.set()
    settled(page)
    assert len(rolls) == 1

    visit(page, "upgrades")
    settled(page)
    relay.down = True
    page.fill("#aspect", "Ears")
    page.fill("#line", "+1 to Charm")
    with page.expect_response(lambda reply: reply.status == 503):
        button(page, "Add to deck").tap()
    expect(page.get_by_role("alert")).to_contain_text("busy or restarting")
    relay.down = False
    expect(deck_names(page)).to_have_text(["Ears"])
    expect(page.locator("#notices")).to_be_empty()
