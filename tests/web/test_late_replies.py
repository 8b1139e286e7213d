"""A reply that redraws a form takes nothing from under the user's hands."""

from playwright.sync_api import expect

from tests.support.browser.board import (
    add_node,
    game,
    node,
    open_game,
    open_spot,
    press,
    tap,
    whole_sheet,
)
from tests.support.browser.page import button, no_server, settled, visit


def test_the_caret_keeps_its_place_in_a_name_when_the_turn_passes(page):
    visit(page, "network")
    page.fill("#blank-players", "Ada, Bo")
    press(page, "Play from the start")
    expect(page.locator("#due")).to_contain_text("Ada's turn")
    whole_sheet(page)
    with no_server(page):
        add_node(page, "Sleep")
        expect(node(page, "Sleep")).to_be_visible()
        tap(page, open_spot(page))
        page.keyboard.type("Gis")
        page.keyboard.press("ArrowLeft")
    expect(page.locator("#in-hand")).to_contain_text("Bo’s turn")
    page.keyboard.type("ll")
    expect(page.locator("#new-words")).to_have_value("Gills")


def test_a_new_players_name_outlasts_the_reply_to_an_earlier_change(page):
    open_game(page)
    press(page, "Game")
    with no_server(page):
        page.get_by_label("Whose turn").select_option("Bo")
        page.get_by_label("New player").fill("Dev")
        page.keyboard.press("Tab")
    settled(page)
    page.keyboard.press("Enter")
    assert [seat["name"] for seat in game(page)["players"]] == ["Ada", "Bo", "Cy", "Dev"]


def test_the_builders_menus_keep_the_focus_when_the_line_has_been_read(page):
    visit(page, "upgrades")
    page.get_by_text("Or pick from menus").click()
    with no_server(page):
        page.fill("#line", "+3 to Empathy")
        button(page, "Add Single action").focus()
    expect(page.locator("#effect-boost")).to_have_value("3")
    expect(button(page, "Add Single action")).to_be_focused()
