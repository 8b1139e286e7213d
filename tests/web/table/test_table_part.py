"""The log, this browser's tables, and the bar."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.browser.page import (
    MARKUP,
    axe,
    button,
    downloaded,
    expect_in_view,
    no_server,
    reload,
    seat,
    view,
    visit,
    with_store,
)
from tests.support.browser.together import act, host, play_until, roll


def titles(page):
    return page.locator("#table-list > .tables b")


def test_all_see_one_log_in_which_dice_are_dice_and_typed_ones_are_marked(page, phone):
    seat(phone, host(page), "table", seat="Ada")
    latest = page.locator("#table-log li").first
    roll(phone, game="verge", dice=[5, 1, 5, 3, 5])
    expect(latest.get_by_role("img", name="Signal: 5, 5, 5").locator(".die")).to_have_count(3)
    expect(latest.get_by_role("img", name="Noise: 1, 3").locator("circle")).to_have_count(4)
    expect(latest).to_contain_text("Typed in")
    expect(latest.locator("small")).to_contain_text("Ada")
    expect(latest).not_to_contain_text("555")
    roll(phone, game="edgerunner", skill=2)
    expect(latest.locator(".die")).to_have_count(4)
    expect(latest).not_to_contain_text("Typed in")

    act(page, {"type": "start"})
    thrown = play_until(page, "roll")
    line = phone.locator("#table-log [data-type=roll]").filter(has_text="strength").first
    expect(line.locator(".die")).to_have_count(len(thrown["roll"]["dice"]))
    expect(line).not_to_contain_text("".join(map(str, thrown["roll"]["dice"])) + ":")
    line.get_by_role("link", name="Rule").tap()
    expect(phone.locator("#one-rule h2")).to_contain_text("Signal")


def test_the_log_goes_back_to_the_start_and_shows_what_waits_or_was_taken_back(page):
    host(page)
    for number in range(70):
        act(page, {"type": "set-title", "title": f"Title {number}"})
    reload(page)
    rows = page.locator("#table-log li", has_text="Title")
    expect(rows).to_have_count(8)
    for count in (38, 68, 70):
        button(page, "Show earlier").click()
        expect(rows).to_have_count(count)
    expect(button(page, "Show earlier")).to_be_hidden()

    with no_server(page):
        button(page, "Rename the table").click()
        page.keyboard.type(f"{MARKUP}\n")
        expect(page.locator("#table-log .unsent")).to_contain_text(MARKUP)
        expect(page.locator("#table-name")).to_have_text(MARKUP)
    assert view(page)["title"] == MARKUP
    page.evaluate("table.undo()")
    expect(page.locator("#table-log .undone")).to_contain_text(MARKUP)
    page.evaluate("table.redo()")
    expect(page.locator("#table-log .undone")).to_have_count(0)


def test_any_number_of_tables_are_set_aside_and_only_a_confirmed_delete_is_for_good(page, phone):
    visit(page, "table")
    for title in "ABC":
        button(page, "New table").click()
        expect(page.locator("#table-new-name")).to_be_focused()
        page.keyboard.type(f"{title}\n")
        assert view(page)["title"] == title
    seat(phone, page, "table", watch=True)
    for title in "ABC":
        button(page, f"Set aside: {title}").click()
    button(page, "Undo").click()
    expect(titles(page)).to_contain_text(["C"])
    button(page, "Set aside: C").click()
    reload(page)
    page.get_by_text("Set aside (3)").click()
    button(page, "Bring back: A").click()
    page.keyboard.press("Enter")
    assert view(page)["title"] == "A"

    button(page, "Delete for good: C").click()
    expect(button(page, "Keep it")).to_be_focused()
    assert axe(page) == []
    page.keyboard.press("Enter")
    reload(phone)
    expect(phone.locator("#badge")).to_have_text("C Watching")
    button(page, "Delete for good: C").click()
    button(page, "Delete for good").click()
    expect(page.get_by_text("Set aside (1)")).to_be_visible()
    expect(phone.locator("#badge")).to_contain_text("Shut out")


def test_an_export_opens_whole_in_another_browser_and_another_file_says_where_it_goes(page, phone):
    def choose(data):
        file = {"name": "t.json", "mimeType": "application/json", "buffer": data}
        phone.set_input_files("#table-file", file)

    roll(host(page), game="verge", pool=5)
    name, saved = downloaded(page, button(page, "Export this one"))
    assert name == "Tidewall.table.json"
    visit(phone, "table")
    for other in (saved[:-9], b"", json.dumps(view(page)["game"]).encode()):
        choose(other)
        expect(phone.locator("#table-outcome .error")).to_contain_text("t.json: This is not")
    choose(b"\xef\xbb\xbf" + saved.replace(b"\n", b"\r\n"))
    expect(phone.locator("#table-outcome .done")).to_contain_text("Tidewall")
    assert view(phone)["game"] == view(page)["game"]
    expect(phone.locator("#table-log .die")).to_have_count(5)


@pytest.mark.parametrize("width", [360, 390, 896, 1280])
def test_the_bar_has_room_for_a_long_title(page, width):
    page.set_viewport_size({"width": width, "height": 640})
    visit(page, "table")
    with_store(page).evaluate("tables.create({ title: 'The long dark night of the soul of Oslo' })")
    page.evaluate("document.fonts.ready")
    expect_in_view(*page.locator(".bar a").all())
    assert page.evaluate("document.documentElement.scrollWidth") == width
    assert page.locator("#badge").bounding_box()["width"] >= 100
