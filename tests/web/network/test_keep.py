"""The board keeps games through reloads, tabs, files, and a server that is slow or gone."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.board import (
    add_edge,
    add_node,
    by_name,
    centre,
    game,
    label,
    node,
    open_file,
    open_game,
    press,
    sentences,
    start_conflict,
    tap,
    write,
)
from tests.support.browser.page import (
    add_upgrade,
    axe,
    button,
    double_tap,
    downloaded,
    no_server,
    reload,
    view,
    visit,
)

ACTIONS = "**/v1/tables/*/actions*"
DROP = """text => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "dropped.txt"));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def test_a_game_goes_on_the_open_table_if_that_has_none_and_else_on_a_new_one(page):
    visit(page, "network")
    expect(page.locator("#games h2:visible").first).to_have_text("A blank sheet")
    visit(page, "upgrades")
    add_upgrade(page, "Optics", "+1 Alertness")
    first = view(page)["id"]
    visit(page, "network")
    page.get_by_role("button", name="Dead Tired").click()
    expect(page.locator("#game-title")).to_have_text("Dead Tired")
    assert (view(page)["id"], len(view(page)["upgrades"])) == (first, 1)
    page.go_back()
    page.fill("#random-seats", "2")
    press(page, "Make one up")
    expect(page.locator("#seats li")).to_have_count(2)
    assert all(by_name(game(page), "position").values())
    assert view(page)["id"] != first
    page.evaluate(DROP, "Pim -owes-> Bo")
    expect(page.locator("#game-title")).to_have_text("dropped")
    page.click("#to-games")
    assert axe(page) == []
    page.locator("#kept-games").get_by_text("Dead Tired").first.click()
    expect(node(page, "Inspector Ng")).to_be_visible()


def test_a_blank_sheet_is_drawn_on_with_no_server_and_can_be_rubbed_clean(page):
    visit(page, "network")
    page.fill("#blank-title", "Scraps")
    with no_server(page):
        button(page, "Just draw").click()
        for name in ("Pim", "Juno"):
            button(page, "Node").click()
            write(page, name)
        expect(node(page, "Juno")).to_be_visible()
    assert (game(page)["title"], len(view(page)["game"]["nodes"])) == ("Scraps", 2)
    for key in (".", "Delete") * 2:
        page.press("#map", key)
    assert (game(page)["nodes"], page.locator(".refusal").count()) == ([], 0)


@pytest.mark.parametrize(("form", "ending"), [("YAML", "yaml"), ("text", "txt")])
def test_a_saved_file_has_the_games_title_and_opens_with_its_places(page, form, ending):
    open_game(page)
    add_node(page, "Vex")
    before = game(page)
    press(page, "Print & save")
    name, data = downloaded(page, button(page, f"Save as {form}"))
    assert name == f"Tidewall.{ending}"
    open_game(page, data.decode(), name)
    assert game(page) == {**before, "title": "Tidewall 2"}


def test_a_bad_file_is_refused_at_its_line(page):
    open_file(page, "Pim -owes-> Bo\nBo -> Pim")
    expect(page.locator("#games-problems")).to_contain_text("tidewall.txt, line 2:")
    assert "id" not in view(page)


def test_a_second_tab_shares_the_conflict_and_its_history(page):
    open_game(page)
    start_conflict(page)
    other = page.context.new_page()
    visit(other, "network")
    press(other, "Roll 6 dice")
    expect(page.locator("#due")).to_contain_text("Cy rolls")
    assert game(page) == game(other)
    press(page, "Undo")
    expect(other.locator("#due")).to_contain_text("Ada rolls")


def test_edits_show_with_no_server_and_outlast_a_reload_before_it_answers(phone):
    open_game(phone)
    phone.route(ACTIONS, lambda route: route.abort("connectionrefused"))
    phone.context.set_offline(True)
    add_node(phone, "Vex")
    add_edge(phone, "Vex", "controls", "Pim")
    add_edge(phone, "Vex", "fears", "Juno")
    button(phone, "Bang").tap()
    tap(phone, centre(node(phone, "Null")))
    expect(node(phone, "Null").locator(".news")).to_have_text("!!!")
    expect(phone.locator(".notice")).to_contain_text("You are offline")
    expect(phone.locator("#map-status")).to_contain_text("4 changes kept here")

    phone.context.set_offline(False)
    reload(phone)
    expect(label(phone, "fears")).to_be_visible()
    phone.unroute(ACTIONS)
    state = game(phone)
    assert (sentences(state)[2:], by_name(state, "marks")["Null"]) == (["Vex fears Juno"], "!!!")
    expect(phone.locator(".refusal")).to_contain_text("Vex controls Pim")
    expect(phone.locator("#notices")).to_be_empty()


def test_behind_nginx_nothing_is_lost_or_done_twice_through_slow_and_503_replies(proxied):
    page, relay = proxied
    open_game(page)
    start_conflict(page)
    relay.down = True
    for _ in range(2):
        double_tap(button(page, "Roll 6 dice"))
    expect(page.locator(".notice")).to_contain_text("busy or restarting")
    page.click("#fold")
    page.press("#map", "0")
    add_node(page, "Vex")
    expect(node(page, "Vex")).to_be_visible()
    relay.delay, relay.down = 0.3, False
    add_edge(page, "Vex", "fears", "Null")
    state = game(page)
    assert ("dice" in state["pending"]["player"], "dice" in state["pending"]["opponent"]) == (
        True,
        False,
    )
    assert (by_name(state, "marks")["Vex"], sentences(state)[-1]) == ("!", "Vex fears Null")
