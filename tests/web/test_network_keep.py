"""The board keeps games: through reloads, tabs, files, and a server that is slow or gone."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.board import (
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
)
from tests.support.page import axe, button, double_tap, downloaded, reload, visit

RELEASE = json.loads((Path(__file__).parents[1] / "frozen" / "storage.json").read_text("utf-8"))
DROP = """text => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "dropped.txt"));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def test_games_are_named_listed_deleted_and_brought_back(page):
    visit(page, "network")
    page.get_by_role("button", name="Dead Tired").click()
    expect(page.locator("#game-title")).to_have_text("Dead Tired")
    page.go_back()
    page.fill("#random-seats", "2")
    press(page, "Make one up")
    expect(page.locator("#seats li")).to_have_count(2)
    assert all(by_name(game(page), "position").values())
    page.evaluate(DROP, "Pim -owes-> Bo")
    expect(page.locator("#game-title")).to_have_text("dropped")
    page.click("#to-games")
    press(page, "Delete Dead Tired")
    reload(page)
    expect(page.locator("#kept-games .task")).to_have_count(2)
    assert axe(page) == []
    press(page, "Undo")
    page.locator("#kept-games .task", has_text="Dead Tired").click()
    expect(node(page, "Inspector Ng")).to_be_visible()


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
    expect(page.locator("#kept-games li")).to_have_count(0)


def test_the_first_releases_network_becomes_one_game(page):
    visit(page, "rules")
    page.evaluate("stored => Object.assign(localStorage, stored)", RELEASE)
    visit(page, "network")
    expect(node(page, "Juno-9")).to_be_visible()
    reload(page)
    expect(node(page, "The Wall")).to_be_visible()
    state = game(page)
    assert (len(state["players"]), len(state["nodes"]), len(state["edges"])) == (3, 5, 6)
    page.click("#to-games")
    expect(page.locator("#kept-games b")).to_have_text(["Tidewall"])


def test_a_long_journal_is_folded_and_loses_nothing(page):
    open_game(page)
    press(page, "Start at Run")
    page.evaluate(
        """async () => {
          const { board } = await import("/web/js/network/game/board.js");
          const { move } = await import("/web/js/network/game/edits.js");
          for (let step = 1; step <= 250; step++) {
            move(board.game.nodes[0], { x: step / 1000, y: 0.5 });
            await new Promise((done) => setTimeout(done));
          }
          if (board.kept.value.journal.length > 240) throw new Error("Nothing was folded.");
        }"""
    )
    reload(page)
    press(page, "Undo")
    assert by_name(game(page), "position")["Pim"] == {"x": 0.249, "y": 0.5}
    expect(page.locator("#due")).to_contain_text("Ada's scene")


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
    phone.route("**/v1/verge/actions", lambda route: route.abort("connectionrefused"))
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
    phone.unroute("**/v1/verge/actions")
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
