"""The board leads a game, and the GM can set anything."""

import re

from playwright.sync_api import expect

from tests.support.browser.board import (
    TIDEWALL,
    add_edge,
    add_node,
    by_name,
    centre,
    due,
    game,
    node,
    open_game,
    press,
    start_conflict,
    tap,
    whole_sheet,
)
from tests.support.browser.page import (
    axe,
    button,
    double_tap,
    downloaded,
    expect_in_view,
    reload,
    settled,
    visit,
)
from tests.support.pdf import texts

LOADED = """\
{title: Loaded, phase: load, step: check, turn: Ada,
 players: [{name: Ada}, {name: Bo}, {name: Cy, gm: true}],
 nodes: [{name: Pim, kind: person, marks: "!!!!!!", by: Ada, position: {x: 0.2, y: 0.8}},
         {name: Juno, kind: person, marks: "!!!!", by: Bo, position: {x: 0.8, y: 0.8}},
         {name: Vex, kind: person, marks: "!!", by: Bo, position: {x: 0.8, y: 0.4}},
         {name: Wall, kind: place, marks: "!!!", by: Ada, position: {x: 0.3, y: 0.4}}]}
"""


def enter_dice(page, faces):
    page.get_by_label("Or enter dice from the table").fill(faces)
    page.keyboard.press("Enter")
    settled(page)


def test_load_is_led_from_a_blank_sheet_by_touch(phone):
    visit(phone, "network")
    phone.fill("#blank-players", "Ada, Bo")
    button(phone, "Play from the start").tap()
    due(phone, "Ada's turn in step 1")
    expect(phone.locator("#coach")).to_contain_text("Technologies")
    whole_sheet(phone)
    for name, then in (("Sleep", "Bo's turn"), ("Gills", "step 2"), ("Thrift", "step 2")):
        add_node(phone, name)
        due(phone, then)
    assert by_name(game(phone), "by") == {"Sleep": "Ada", "Gills": "Bo", "Thrift": "Bo"}
    add_edge(phone, "Thrift", "forbids", "Sleep")
    settled(phone)
    add_edge(phone, "Gills", "need", "Sleep")
    expect(phone.locator("#move-mark")).to_have_attribute("aria-pressed", "true")
    settled(phone)
    expect(node(phone, "Thrift")).to_have_class("barred")
    tap(phone, centre(node(phone, "Thrift")))
    press(phone, "GM allows it")
    for _ in range(2):
        tap(phone, centre(node(phone, "Sleep")))
    due(phone, "Ada's turn in step 2")
    assert by_name(game(phone), "marks") == {"Sleep": "!!!", "Gills": "!", "Thrift": "!!"}


def test_the_setting_is_there_to_read_out_until_play_starts(phone):
    open_game(phone, f"description: The wall is awake.\n{TIDEWALL}")
    expect_in_view(phone.locator("#coach").get_by_text("The wall is awake."))
    press(phone, "Start at Run")
    expect(phone.locator("#coach")).to_contain_text("Turns and scenes")


def test_the_gm_sets_the_step_of_load(page):
    open_game(page, LOADED, "loaded.yaml")
    press(page, "Game")
    step = page.get_by_label("Step of Load")
    expect(step).to_have_value("check")
    step.select_option(label="3. Organizations")
    due(page, "step 3, Organizations")
    step.select_option(label="The check")
    due(page, "Does everyone want to play here?")


def test_the_auction_and_complications_lead_into_run(page):
    open_game(page, LOADED, "loaded.yaml")
    press(page, "Keep this world, and cash out")
    due(page, "Ada chooses a character")
    tokens = game(page)["players"][0]["tokens"]
    expect(page.locator("#means")).to_have_text(f"{tokens} tokens")
    expect(page.locator("#latest:not(.unseen)")).to_contain_text(f"Ada collects {tokens} tokens")
    tap(page, centre(node(page, "Vex")))
    expect(page.get_by_label("Opening bid")).to_have_value("2")
    for name in ("Bid", "Bid", "Pass, for good"):
        press(page, name)
    page.get_by_label("Character", exact=True).first.select_option("Juno")
    assert axe(page) == []
    press(page, "Bid")
    assert [seat.get("character") for seat in game(page)["players"]] == ["Juno", "Vex", None]
    for _ in range(2):
        target = re.search(r"complicates (\w+)", page.inner_text("#due"))[1]
        add_edge(page, "Wall", "haunts", target)
        settled(page)
    due(page, "'s scene")
    assert [edge["complication"] for edge in game(page)["edges"]] == [True, True]


def test_a_conflict_is_quoted_played_with_table_dice_and_written_on_the_map(phone):
    open_game(phone)
    press(phone, "Start at Run")
    tap(phone, centre(node(phone, "Null")))
    expect(phone.locator("#goal-0")).to_contain_text(re.compile(r"2 v 2 dice .*% to win 1 token"))
    phone.locator("#goal-0").click()
    press(phone, "Juno: 6 dice if lent, willing")
    expect_in_view(phone.locator(".answer > .figures"), button(phone, "Declare it"))
    assert axe(phone) == []
    press(phone, "Declare it")
    double_tap(button(phone, "Buy none"))
    due(phone, "Cy may buy dice")
    press(phone, "Buy none")
    enter_dice(phone, "666667")
    expect(phone.locator("#move-roll-dice-problems")).to_contain_text("Type 6 faces")
    enter_dice(phone, "661234")

    reload(phone)
    due(phone, "Cy rolls")
    expect_in_view(phone.get_by_role("img", name="signal: 6 6"), button(phone, "Roll 2 dice"))
    enter_dice(phone, "1 2")
    while not button(phone, "Write the result and pay 1 token").count():
        phone.locator("#move-pass").click()
        settled(phone)
    expect_in_view(phone.locator(".conflict").get_by_text("Ada wins by 1"))
    assert axe(phone) == []
    press(phone, "Write the result and pay 1 token")
    expect(node(phone, "Null")).to_contain_text("Held by Ada")
    expect(node(phone, "Null")).to_have_class("changed")
    phone.locator("#log p", has_text="Ada wins").get_by_role("link").click()
    expect(phone.locator("#part-rules")).to_be_visible()
    phone.go_back()
    due(phone, "Ada's scene has had its goal")
    press(phone, "GM allows another goal")
    expect(phone.locator("#move-declare")).to_be_visible()


def test_a_goals_new_node_keeps_its_typed_name_when_its_kind_is_chosen(page):
    open_game(page)
    press(page, "Start at Run")
    tap(page, centre(node(page, "Pim")))
    page.locator(".goal", has_text="Create").first.click()
    settled(page)
    page.fill("#effect-0-name", "The Ledger")
    page.click("#effect-0-kind")
    page.select_option("#effect-0-kind", "thing")
    settled(page)
    expect(page.locator("#effect-0-name")).to_have_value("The Ledger")
    press(page, "Declare it")
    effect = game(page)["pending"]["goal"]["effects"][0]
    assert (effect["node"], effect["kind"]) == ("The Ledger", "thing")


def test_the_tap_that_ends_a_new_name_acts_on_what_has_that_name(page):
    open_game(page)
    tap(page, centre(node(page, "Null")))
    page.fill("#edit-words", "Void")
    press(page, "Add a bang")
    press(page, "Game")
    page.click("#table-1-fold")
    page.fill("#table-1-name", "Bea")
    page.click("#table-1-away")
    state = game(page)
    assert by_name(state, "marks")["Void"] == "!!!"
    assert (state["players"][1]["name"], state["players"][1]["absent"]) == ("Bea", True)


def test_a_bribe_and_a_price_are_shown_before_they_are_taken(phone):
    open_game(phone)
    press(phone, "Start at Run")
    tap(phone, centre(node(phone, "Null")))
    settled(phone)
    expect(phone.locator("#goal-2")).to_contain_text("% to do it all 3–6 tokens")
    phone.locator("#goal-1").click()
    press(phone, "Juno: 6 dice if lent, willing")
    for name in ("Declare it", "Buy none", "Buy none"):
        press(phone, name)
    for faces in ("666612", "12"):
        enter_dice(phone, faces)
    while not button(phone, "Accept the result").count():
        phone.locator("#move-pass").click()
        settled(phone)
    phone.locator("#move-offer-bribe").click()
    terms = phone.locator("#in-hand").get_by_text("Cy offers 1 token to drop the effect: take")
    expect_in_view(terms, button(phone, "Take the bribe"), button(phone, "Refuse it"))
    press(phone, "Refuse it")
    expect_in_view(button(phone, "Write 3 drains and pay 4 tokens"))
    press(phone, "Write 2 drains and pay 3 tokens")
    state = game(phone)
    assert (by_name(state, "marks")["Null"], state["players"][0]["tokens"]) == ("!!??", 12)


def test_the_gms_controls_stay_open_while_the_goals_beside_them_are_quoted_again(page):
    open_game(page)
    press(page, "Start at Run")
    tap(page, centre(node(page, "Null")))
    settled(page)
    page.get_by_text("Change it, as the GM").click()
    for _ in range(2):
        press(page, "Add a bang")
    expect(page.locator("#goal-0")).to_contain_text("2 v 4 dice")


def test_redo_brings_back_the_same_dice_and_the_gm_may_call_a_conflict_off(page):
    open_game(page)
    start_conflict(page)
    press(page, "Roll 6 dice")
    rolled = game(page)
    press(page, "Undo")
    assert "dice" not in game(page)["pending"]["player"]
    press(page, "Redo")
    assert game(page) == rolled
    tap(page, centre(node(page, "Null")))
    press(page, "Erase")
    press(page, "GM allows it")
    assert "pending" not in game(page)
    expect(node(page, "Null")).to_have_count(0)


def test_the_gm_sets_the_table_and_an_evening_is_flagged_and_retold(page):
    open_game(page)
    press(page, "Game")
    page.get_by_label("New evening").fill("12 March")
    press(page, "Begin")
    page.get_by_label("Whose turn").select_option("Bo")
    settled(page)
    page.click("#table-0-fold")
    page.fill("#table-0-tokens", "4")
    page.get_by_label("New player").fill("Dev")
    press(page, "Seat")
    page.click("#table-options")
    button(page, "Raise starting marks").click()
    assert axe(page) == []
    add_node(page, "Vex")
    settled(page)
    press(page, "Bang")
    for _ in range(2):
        tap(page, centre(node(page, "Null")))
    state = game(page)
    assert (state["turn"], state["players"][0]["tokens"]) == ("Bo", 4)
    assert by_name(state, "marks")["Vex"] == "!!"
    changes = state["evenings"][0]["changes"]
    assert {"type": "join", "player": "Dev"} in changes
    assert changes[-1] == {"type": "marks", "node": "Null", "marks": "!!!!", "was": "!!"}
    expect(node(page, "Vex")).to_contain_text("NEW")

    press(page, "Print & save")
    assert "Null grew stronger" in " ".join(
        texts(downloaded(page, page.locator("#poster-handout"))[1])
    )
    text = downloaded(page, button(page, "Save as text"))[1].decode()
    assert "\nevening: 12 March\n" in text
