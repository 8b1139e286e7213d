"""The board on several devices: what each role is offered, and what another's move leaves alone."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser.board import (
    TIDEWALL,
    add_node,
    by_name,
    centre,
    drag,
    due,
    game,
    held,
    node,
    open_game,
    open_spot,
    press,
    sentences,
    start_conflict,
    tap,
    whole_sheet,
)
from tests.support.browser.page import axe, button, expect_in_view, reload, seat, settled, view

JARGON = re.compile(r"overrid|/(?:action|game|nodes)\b|add-node|add-edge|node-\d", re.IGNORECASE)


def joined(other, gm, /, **invited):
    seat(other, gm, "network/map", **invited)
    whole_sheet(other)
    return other


def act(page, **action):
    """As the GM, with no form touched."""
    assert "problem" not in page.evaluate("action => table.act('Done.', action).done", action)


def offered(page):
    return page.locator("#board :is(button, a, input, select, textarea):visible").all_inner_texts()


@pytest.fixture
def gm(page):
    open_game(page, f"{TIDEWALL}secret about Null: a mole\n")
    return page


def test_a_player_is_told_whose_turn_it_is_and_offered_only_her_own_moves(gm, device):
    ada, bo = (joined(device(phone=True), gm, seat=name) for name in ("Ada", "Bo"))
    press(gm, "Start at Run")
    expect(ada.locator("#standing")).to_have_text("Your turn")
    expect_in_view(ada.locator("#standing"), ada.locator("#move-declare"))
    expect(bo.locator("#standing")).to_have_text("Waiting for Ada")
    expect(bo.locator("#seats .presence")).to_have_text(["here", "you", "here"])
    expect(bo.locator("#in-hand button")).to_have_count(0)
    assert (axe(ada), axe(bo)) == ([], [])

    before = game(bo)
    tap(bo, open_spot(bo))
    tap(bo, centre(node(bo, "Null")))
    expect(bo.locator("#in-hand h3")).to_contain_text("Null")
    for key in ("!", "Delete", "n", "e"):
        bo.press("#map", key)
    assert game(bo) == before
    expect(bo.locator("#in-hand :is(button, input, summary)")).to_have_text(["×"])
    assert not {"Text", "Game", "Node", "Edge", "Tidy"} & set(offered(bo))
    assert "mole" not in bo.content()

    drag(bo, centre(node(bo, "Juno")), open_spot(bo))
    moved = by_name(game(bo), "position")["Juno"]
    assert moved != by_name(before, "position")["Juno"]
    drag(ada, centre(node(ada, "Pim")), centre(node(ada, "Null")))
    ada.fill("#new-words", "robs")
    press(ada, "Make it my goal")
    expect(ada.locator("#in-hand")).to_contain_text("Ada does not control")
    expect(ada.locator("#declare")).to_be_disabled()
    ada.press("#map", "Escape")
    tap(ada, centre(node(ada, "Null")))
    ada.locator("#goal-0").click()
    settled(ada)
    press(ada, "Declare it")
    expect(gm.locator(".stakes")).to_contain_text("Null")
    assert by_name(game(gm), "position")["Juno"] == moved


def test_a_watcher_only_looks(gm, phone):
    joined(phone, gm, watch=True)
    start_conflict(gm)
    due(phone, "Ada rolls")
    expect(phone.locator("#standing")).to_have_text("Watching")
    expect(phone.locator("#in-hand :is(button, input)")).to_have_count(0)
    assert not {"Undo", "Text", "Game", "Node", "Edge", "Tidy"} & set(offered(phone))
    drag(phone, centre(node(phone, "Null")), centre(node(phone, "Pim")))
    expect(gm.locator("#seats")).to_contain_text("1 watching")
    assert (view(phone)["revision"], axe(phone)) == (view(gm)["revision"], [])
    expect(phone.locator(".refusal")).to_have_count(0)


def test_the_gm_acts_for_a_seat_that_has_a_device_only_when_she_asks_to(gm, phone):
    joined(phone, gm, seat="Ada")
    expect(gm.locator("#seats .here")).to_have_count(1)
    press(gm, "Start at Run")
    expect(gm.locator("#in-hand button")).to_have_text(["Act for Ada", "End the scene"])
    press(gm, "Act for Ada")
    gm.click("#move-end-turn")
    expect(phone.locator("#standing")).to_have_text("Waiting for Bo")
    expect(gm.locator("#move-declare")).to_be_visible()


def test_typed_dice_outlast_anything_but_the_roll_until_the_gm_forbids_them(gm, phone):
    start_conflict(gm)
    dice = joined(phone, gm, seat="Ada").get_by_label("Or enter dice from the table")
    dice.fill("661")
    act(gm, type="set-marks", node="Pim", marks="!!!!!!!!")
    expect(node(phone, "Pim")).to_have_class("changed")
    expect(dice).to_be_focused()
    tap(phone, centre(node(phone, "Null")))
    press(phone, "Close")
    reload(phone)
    expect(dice).to_have_value("661")
    press(gm, "Game")
    gm.get_by_role("switch", name="may be typed in").click()
    expect(dice).to_have_count(0)
    press(phone, "Roll 6 dice")
    expect(gm.locator("#log .die")).to_have_count(6)


def test_a_tap_and_a_half_typed_note_outlast_another_devices_move(gm, device):
    other = joined(device(), gm, gm=True)
    tap(gm, centre(node(gm, "Null")))
    gm.fill("#edit-note", "Owns the")
    act(other, type="set-marks", node="Null", marks="!!!")
    expect(node(gm, "Null")).to_have_class("chosen changed")
    gm.keyboard.type(" wall\n")
    settled(gm)

    button(gm, "Add a drain").hover()
    gm.mouse.down()
    act(other, type="set-marks", node="Null", marks="!!!!")
    gm.wait_for_function(
        "revision => table.view.revision === revision", arg=view(other)["revision"]
    )
    settled(gm)
    gm.mouse.up()
    null = game(gm)["nodes"][2]
    assert (null["marks"], null["note"]) == ("!!!!?", "Owns the wall")


def test_text_is_merged_again_if_the_game_has_changed_meanwhile(gm, device):
    other = joined(device(), gm, gm=True)
    gm.get_by_role("link", name="Text", exact=True).click()
    expect(gm.locator("#edges")).to_have_value(re.compile("Pim"))
    with held(gm, "**/v1/tables/*/actions*"):
        gm.fill("#edges", f"{gm.input_value('#edges')}Null -funds-> Juno\n")
        gm.wait_for_function("() => table.waiting.length")
        add_node(other, "Vex")
        settled(other)
    expect(gm.locator("#edges")).to_have_value(re.compile("Vex"))
    state = game(gm)
    assert (sentences(state)[2:], "Vex" in by_name(state, "name")) == (["Null funds Juno"], True)
    expect(gm.locator(".refusal")).to_have_count(0)


def test_only_a_changed_drawing_is_laid_out_and_a_busy_printer_stops_no_play(gm):
    start_conflict(gm)
    asked = []

    def busy(route):
        asked.append(route.request.url)
        route.fulfill(status=503, headers={"Retry-After": "60"})

    gm.route("**/v1/print/poster*", busy)
    press(gm, "Roll 6 dice")
    act(gm, type="set-secret", node="Pim", secret="broke")
    act(gm, type="edit-node", node="Pim", note="A courier")
    settled(gm)
    assert asked == []
    with gm.expect_response("**/v1/print/poster*"):
        act(gm, type="write-node", name="Vex")
    expect(node(gm, "Vex")).to_be_visible()
    button(gm, "Roll 2 dice").click()
    expect(gm.locator(".conflict .signal")).to_have_count(2)
    expect(gm.locator("#notices")).to_be_empty()


def test_refusals_and_the_gms_rulings_reach_a_player_in_the_games_words(gm, phone):
    start_conflict(gm)
    joined(phone, gm, seat="Ada")
    tap(gm, centre(node(gm, "Null")))
    press(gm, "Erase")
    said = [gm.inner_text(".refusal")]
    press(gm, "GM allows it")
    due(phone, "Ada's scene")
    for action in ({"type": "add-node", "name": "Vex"}, {"type": "roll"}, {"type": "cancel"}):
        outcome = phone.evaluate("action => table.act('Tried.', action).done", action)
        said.append(outcome["problem"]["message"])
    assert not JARGON.search(" ".join([*said, phone.inner_text("#board")]))
