"""The Text view loses nothing that was drawn or typed, and makes no node of a slip."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser.board import (
    TIDEWALL,
    add_edge,
    add_node,
    by_name,
    game,
    open_game,
    press,
    sentences,
    start_conflict,
    whole_sheet,
)
from tests.support.browser.page import (
    axe,
    button,
    double_tap,
    expect_in_view,
    no_server,
    reload,
    settled,
    visit,
)

EVENING = f"{TIDEWALL}evening: 12 March\nloose end: who pays?\nNull gains ?\n"


def view(page, name):
    page.get_by_role("link", name=name, exact=True).click()
    expect(page.locator("#part-network")).to_have_attribute("data-view", name.lower())


def written(page):
    view(page, "Text")
    settled(page)
    return page.input_value("#edges")


def typed(page, text):
    """The game once that has been typed, left and read."""
    page.fill("#edges", text)
    page.locator("#edges").blur()
    return game(page)


def without(name, text):
    return re.sub(rf".*{name}.*\n", "", text)


def on_the_map(page, edits):
    page.evaluate(
        f"""async () => {{
          const {{ board }} = await pageModule("network/game/board.js");
          const {{ addMark, erase, rename }} = await pageModule("network/game/edits.js");
          const node = (name) => board.game.nodes.find((each) => each.name === name);
          {edits};
        }}"""
    )
    settled(page)


def draw_vex(page):
    view(page, "Map")
    whole_sheet(page)
    add_node(page, "Vex")
    settled(page)
    add_edge(page, "Vex", "hunts", "Juno")
    return game(page)


def outdated(page):
    """Text that a bad line has kept from being written afresh, and the game as drawn since."""
    text = written(page)
    typed(page, f"Null -> Juno\n{text}")
    drawn = draw_vex(page)
    view(page, "Text")
    return text, drawn


def test_a_line_typed_before_the_game_is_written_out_is_added_to_it(phone):
    open_game(phone)
    start_conflict(phone)
    before = game(phone)
    with no_server(phone):
        view(phone, "Text")
        phone.fill("#edges", "Pim -fears-> Vex")
    settled(phone)
    phone.keyboard.type("a\n")
    after = game(phone)
    assert after["nodes"][:3] == before["nodes"]
    assert (after["players"], after["pending"]) == (before["players"], before["pending"])
    assert sentences(after) == [*sentences(before), "Pim fears Vexa"]
    assert re.fullmatch(r"title.*\nPim -fears-> Vexa\n", phone.input_value("#edges"), re.S)


def test_a_name_mended_in_older_text_keeps_what_was_drawn_since(page):
    open_game(page)
    text, drawn = outdated(page)
    after = typed(page, f"Null -funds-> Juno\n{text}".replace("Juno", "Hera"))
    assert set(sentences(after)) == {
        "Null funds Hera",
        "Pim owes Null",
        "Hera loves Pim",
        "Vex hunts Hera",
    }
    places = by_name(drawn, "position")
    places["Hera"] = places.pop("Juno")
    assert by_name(after, "position") == places


def test_text_that_is_cut_and_pasted_back_keeps_the_map_and_the_conflict(phone):
    open_game(phone)
    start_conflict(phone)
    before, text = game(phone), written(phone)
    assert typed(phone, "") == before
    reload(phone)
    expect(phone.locator("#network-problems")).to_contain_text("The game is as it was")
    assert typed(phone, text) == before

    assert list(by_name(typed(phone, without("Juno", text)), "name")) == ["Pim", "Null"]
    assert typed(phone, text) == before
    assert typed(phone, without("Null", text)) == before
    assert typed(phone, text) == before


def test_one_line_typed_over_the_whole_text_replaces_nothing_unasked(phone):
    open_game(phone)
    before, text = game(phone), written(phone)
    assert typed(phone, "Vex -robs-> Null") == before
    expect(phone.locator("#network-problems")).to_contain_text("remove 2 of the 3 nodes")
    press(phone, "Make the change")
    assert sentences(game(phone)) == ["Vex robs Null"]
    assert typed(phone, text) == before


def test_a_change_that_ends_a_conflict_waits_to_be_confirmed(phone):
    open_game(phone)
    start_conflict(phone)
    before = game(phone)
    phone.fill("#edges", without("Null", written(phone)))
    double_tap(button(phone, "Make the change"))
    after = game(phone)
    assert ("pending" in after, after["turn"], len(after["nodes"])) == (False, "Ada", 2)
    press(phone, "Undo")
    assert game(phone) == before


def test_older_text_neither_removes_nor_flattens_what_the_map_has_changed(page):
    open_game(page, f"{TIDEWALL}Wall [place]\nRust")
    text, _ = outdated(page)
    on_the_map(page, 'addMark(node("Vex"), "?"); rename(node("Pim"), "Okoro"); erase(node("Wall"))')
    on_the_map(page, 'erase(node("Rust"))')
    after = typed(page, f"Vex [person] -robs-> Pim\nPim -climbs-> Wall\n{without('Juno', text)}")
    assert set(sentences(after)) == {
        "Vex robs Okoro",
        "Okoro climbs Wall",
        "Okoro owes Null",
        "Vex hunts Juno",
    }
    marks = {"Okoro": "!!!?", "Null": "!!", "Vex": "!?", "Juno": "!!", "Wall": "!"}
    assert (by_name(after, "marks"), by_name(after, "kind")["Vex"]) == (marks, "person")


def test_a_pause_in_a_name_makes_no_node_of_its_first_half(phone):
    open_game(phone)
    before = game(phone)
    phone.fill("#edges", f"{written(phone)}Pim -fears-> Ve")
    assert game(phone) == before
    expect(phone.locator("#network-problems")).to_contain_text("when you leave this line")
    phone.keyboard.type("x")
    reload(phone)
    expect(phone.locator("#edges")).to_be_visible()
    assert sentences(game(phone)) == [*sentences(before), "Pim fears Vex"]


def test_a_held_line_outlasts_a_second_tabs_drawing_and_undo_and_can_be_set_aside(phone):
    open_game(phone)
    typed(phone, f"{written(phone)}Null -> Juno")
    other = phone.context.new_page()
    visit(other, "network")
    expect(other.locator("#remarks")).to_contain_text("cannot be read yet")
    draw_vex(other)
    press(other, "Undo")
    other.close()
    settled(phone)
    text = phone.input_value("#edges")
    assert ("\nVex!" in text, "hunts" in text, text[-13:]) == (True, False, "\nNull -> Juno")
    double_tap(phone.locator("#text-revert"))
    assert len(game(phone)["nodes"]) == 4
    assert phone.input_value("#edges") == text.replace("Null -> Juno", "// Null -> Juno\n")


def test_an_evening_tells_what_was_typed_and_what_was_drawn(page):
    open_game(page, EVENING)
    text, _ = outdated(page)
    after = typed(page, text.replace("Null gains ?", "Ada takes Null\nNull gains ?"))
    told = [change["type"] for change in after["evenings"][0]["changes"]]
    assert told == ["control", "marks", "new-node", "new-edge"]

    view(page, "Map")
    press(page, "Start at Run")
    on_the_map(page, 'rename(node("Null"), "Void"); addMark(node("Pim"), "!")')
    reload(page)
    typed(page, f"{written(page)}recap: It rained.\n")
    assert game(page)["evenings"][0]["story"] == [
        {"label": "loose end", "text": "who pays?"},
        {"label": "recap", "text": "It rained."},
    ]


@pytest.mark.parametrize(
    ("start", "line", "name"),
    [
        (TIDEWALL, "Pimm -fears-> Juno", "Pimm"),
        (TIDEWALL, "Pim fears Juno", "Pim fears Juno"),
        (EVENING, "Pimm -fears-> Juno", "Pimm"),
    ],
    ids=["close name", "sentence", "in an evening"],
)
def test_a_slip_makes_no_node_until_it_is_confirmed(phone, start, line, name):
    open_game(phone, start)
    before = game(phone)
    assert typed(phone, f"{written(phone)}{line}") == before
    confirm = button(phone, f"Add “{name}”")
    expect_in_view(confirm)
    assert axe(phone) == []
    double_tap(confirm)
    after = game(phone)
    assert set(by_name(after, "name")) == {*by_name(before, "name"), name}
    press(phone, "Undo")
    assert game(phone) == before
    press(phone, "Redo")
    assert game(phone) == after


def test_a_slip_for_a_name_drawn_since_is_held_and_mended_with_a_tap(phone):
    open_game(phone)
    text, drawn = outdated(phone)
    assert typed(phone, f"Null -hires-> Vexx\n{text}") == drawn
    expect(phone.locator("#text-lines > :first-child")).to_have_class("error")
    press(phone, "Use “Vex”")
    after = game(phone)
    assert by_name(after, "position") == by_name(drawn, "position")
    assert set(sentences(after)) == {*sentences(drawn), "Null hires Vex"}


def test_a_name_that_text_respells_is_still_the_same_node(page):
    open_game(page, 'nodes: [{name: "Who Watches?", marks: "!!"}, {name: Pim}]', "odd.yaml")
    after = typed(page, f"{written(page)}Pim -asks-> Who Watches\n")
    assert by_name(after, "marks") == {"Who Watches?": "!!", "Pim": "!"}
    assert sentences(after) == ["Pim asks Who Watches?"]


def test_typing_through_slow_replies_and_a_restart_loses_no_key(proxied):
    page, relay = proxied
    open_game(page)
    before = game(page)
    relay.delay = 0.3
    view(page, "Text")
    page.locator("#edges").press("Control+End")
    lines = ["Pim -fears-> Vex", "Vex -robs-> Null", "Juno -hides-> Vex"]
    for number, line in enumerate(lines):
        relay.down = number == 1
        for part in (line[:-1], line[-1], "\n"):
            page.keyboard.type(part)
            page.wait_for_timeout(500)
    after = game(page)
    assert after["nodes"][:3] == before["nodes"]
    assert sentences(after) == [*sentences(before), *(re.sub("[->]", "", each) for each in lines)]
