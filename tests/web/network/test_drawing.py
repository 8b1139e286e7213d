"""The board: drawing on the map, typing, and printing."""

import re
from pathlib import Path

import pypdfium2
import pytest
from playwright.sync_api import expect

from tests.support.browser.board import (
    TIDEWALL,
    add_edge,
    add_node,
    by_name,
    centre,
    drag,
    game,
    held,
    label,
    node,
    open_game,
    open_spot,
    press,
    sentences,
    start_conflict,
    tap,
    touch,
    whole_sheet,
    write,
)
from tests.support.browser.page import axe, button, downloaded, reload, settled, tab_to, view, visit
from tests.support.pdf import sizes, texts

MM = 72 / 25.4


def change(page, name, text):
    page.locator("#in-hand").get_by_label(name, exact=True).fill(text)
    page.keyboard.press("Enter")


def type_text(page, edit):
    page.get_by_role("link", name="Text", exact=True).click()
    expect(page.locator("#edges")).to_be_visible()
    expect(page.locator("#edges")).not_to_have_value("")
    settled(page)
    page.fill("#edges", edit(page.input_value("#edges")))
    page.locator("#edges").blur()


@pytest.mark.parametrize("touch", [False, True])
def test_the_map_is_drawn_on_and_nothing_else_moves(device, touch):
    page = device(phone=touch)
    open_game(page)
    before = by_name(game(page), "position")
    spot = open_spot(page)
    tap(page, spot)
    page.locator(".ideas button:not(.more)").first.click()
    expect(page.locator("#new-words")).not_to_have_value("")
    write(page, "Vex")
    settled(page)
    assert centre(node(page, "Vex")) == pytest.approx(spot, abs=3)

    add_edge(page, "Vex", "fears", "Juno")
    press(page, "Drain")
    for thing in (node(page, "Vex"), node(page, "Vex"), label(page, "fears")):
        tap(page, centre(thing))
    press(page, "Drain")
    spot = open_spot(page)
    drag(page, centre(node(page, "Vex")), spot)
    settled(page)
    assert centre(node(page, "Vex")) == pytest.approx(spot, abs=3)

    tap(page, spot)
    change(page, "Name", "Vex Okoro")
    settled(page)
    page.get_by_label("Held by").select_option("Bo")
    state = game(page)
    assert sentences(state)[-1] == "Vex Okoro fears Juno"
    assert (state["nodes"][-1]["marks"], state["edges"][-1]["marks"]) == ("!??", "!?")
    expect(node(page, "Vex Okoro")).to_contain_text("Held by Bo")
    assert before.items() <= by_name(state, "position").items()

    press(page, "Erase")
    assert (by_name(game(page), "position"), len(game(page)["edges"])) == (before, 2)
    press(page, "Tidy")
    assert by_name(game(page), "position") != before
    reload(page)
    press(page, "Undo")
    press(page, "Undo")
    assert game(page) == state


def test_fingers_pan_and_pinch_and_the_wheel_zooms_without_changing_the_game(phone):
    open_game(phone)
    state, pim = game(phone), node(phone, "Pim")
    was, start = pim.bounding_box(), open_spot(phone)
    drag(phone, start, {"x": start["x"] + 30, "y": start["y"]})
    assert pim.bounding_box()["x"] == pytest.approx(was["x"] + 30, abs=1)
    x, y = centre(pim).values()
    touch(phone, *([{"x": x + side * far, "y": y} for far in (10, 20, 30)] for side in (0.1, 2)))
    assert pim.bounding_box()["width"] == pytest.approx(3 * was["width"], rel=0.1)
    phone.dispatch_event("#map", "wheel", {"deltaY": 100, "clientX": x, "clientY": y})
    assert pim.bounding_box()["width"] < 2.7 * was["width"]
    assert game(phone) == state


def test_a_refused_edit_is_explained_leaves_no_step_and_can_be_mended(page):
    open_game(page)
    revision = view(page)["revision"]
    add_edge(page, "Null", "controls", "Juno")
    expect(page.locator(".refusal")).to_contain_text("No edge may use a form of “control”")
    expect(button(page, "GM allows it")).to_have_count(0)
    assert view(page)["revision"] == revision
    expect(label(page, "controls")).to_have_count(0)
    press(page, "Change it")
    expect(page.locator("#new-words")).to_have_value("controls")
    write(page, "runs")
    assert sentences(game(page))[-1] == "Null runs Juno"


def test_the_keyboard_alone_draws_on_the_map_and_from_the_list(page):
    keys = page.keyboard
    visit(page, "network")
    tab_to(page, button(page, "Just draw"))
    keys.press("Enter")
    expect(page.locator("#map")).to_be_visible()
    tab_to(page, page.locator("#map"))
    for name in ("Pim", "Juno"):
        keys.press("n")
        keys.type(f"{name}\n")
    before = by_name(game(page), "position")
    for key in (".", "!", "Shift+ArrowLeft", "e"):
        keys.press(key)
    expect(page.locator("#new-to")).to_be_focused()
    keys.press("j")
    expect(page.locator("#new-to")).to_have_value("Juno")
    tab_to(page, page.locator("#new-words"))
    keys.type("owes\n")
    state = game(page)
    assert (sentences(state), by_name(state, "marks")["Pim"]) == (["Pim owes Juno"], "!!")
    assert by_name(state, "position")["Pim"]["x"] < before["Pim"]["x"]

    tab_to(page, page.get_by_role("link", name="List"))
    keys.press("Enter")
    tab_to(page, button(page, "Pim owes Juno !"))
    keys.press("Enter")
    expect(button(page, "Add a bang")).to_be_focused()
    keys.press("Enter")
    expect(button(page, "Pim owes Juno !!")).to_be_visible()
    assert axe(page) == []


def test_what_prints_is_what_is_on_the_map_and_takes_the_sheets_that_were_told(page):
    open_game(page)
    add_node(page, "Vex")
    press(page, "Print & save")
    page.fill("#poster-size", "huge")
    page.press("#poster-size", "Enter")
    expect(page.locator("#poster-size-problems")).to_contain_text('no poster size "huge"')
    press(page, "A2")
    expect(page.locator("#poster-whole")).to_contain_text("One sheet of 594 × 420 mm")
    name, whole = downloaded(page, page.locator("#poster-whole"))
    assert (name, sizes(whole)) == (
        "Tidewall poster.pdf",
        [pytest.approx((594 * MM, 420 * MM), abs=1)],
    )
    whole_sheet(page)
    sheet = page.locator("#map .stock").bounding_box()
    printed = pypdfium2.PdfDocument(whole)[0].get_textpage()
    for words in ("Vex", "Null", "owes", "loves"):
        seen = centre(page.locator("#map text", has_text=words).first)
        across, up = seen["x"] - sheet["x"], sheet["y"] + sheet["height"] - seen["y"]
        printed.count_rects(*printed.search(words).get_next())
        left, bottom, right, top = printed.get_rect(0)
        on_map = [each * 594 * MM / sheet["width"] for each in (across, up)]
        assert on_map == pytest.approx([(left + right) / 2, (bottom + top) / 2], abs=10)

    sheets = int(page.inner_text("#poster-tiled-takes").split()[0])
    assert len(sizes(downloaded(page, page.locator("#poster-tiled"))[1])) == sheets + 1
    told = page.inner_text("#poster-handout-takes")
    handout = texts(downloaded(page, page.locator("#poster-handout"))[1])
    assert f"on {len(handout)} page" in told
    assert axe(page) == []
    page.click("#to-games")
    page.click("#blank-draw")
    press(page, "Print & save")
    expect(page.locator("#poster-size")).to_have_value("a2")


def test_a_download_waits_for_the_edit_that_the_map_shows(page):
    open_game(page)
    with held(page, "**/v1/tables/*/actions*"):
        add_node(page, "Vex")
        button(page, "Print & save").click()
        button(page, "Save as text").click()
        expect(page.locator("#poster-outcome")).to_contain_text("Making it")
    assert "\nVex! [by Cy" in Path(page.wait_for_event("download").path()).read_text("utf-8")


def test_a_bad_line_is_marked_kept_and_mended_without_losing_what_was_drawn_since(page):
    open_game(page)
    type_text(page, lambda text: f"# Mine\nNull -> Juno\n{text}")
    expect(page.locator("#text-lines > :nth-child(2)")).to_have_class("error")
    button(page, "Line 2").click()
    selected = "box => box.value.slice(box.selectionStart, box.selectionEnd)"
    assert page.locator("#edges").evaluate(selected) == "Null -> Juno"
    assert axe(page) == []
    page.go_back()
    reload(page)
    expect(page.locator("#remarks")).to_contain_text("cannot be read yet")
    add_node(page, "Vex")
    places = by_name(game(page), "position")
    type_text(page, lambda text: text.replace("Null -> Juno", "Null -funds-> Juno"))
    expect(label(page, "funds")).to_be_visible()
    assert by_name(game(page), "position") == places
    expect(page.locator("#edges")).to_have_value(re.compile(r"^# Mine\n[\s\S]*Vex"))


def test_comments_stay_by_their_lines_when_the_map_changes(page):
    open_game(page)
    type_text(
        page,
        lambda text: (
            f"{text}#why\nNull -funds-> Juno # in secret\n// odd\nJuno -funds-> Null\n"
            "Vex # doomed\n# The end\n"
        ),
    )
    expect(node(page, "Vex")).to_be_visible()
    page.go_back()
    whole_sheet(page)
    tap(page, centre(node(page, "Vex")))
    press(page, "Erase")
    add_node(page, "Wall")
    page.get_by_role("link", name="Text", exact=True).click()
    expect(page.locator("#edges")).to_have_value(re.compile("Wall"))
    text = page.input_value("#edges")
    assert "#why\nNull -funds!-> Juno # in secret\n// odd\nJuno -funds!-> Null\n" in text
    assert text.endswith("\n# doomed\n# The end\n")


def test_typing_leaves_an_open_conflict_alone(page):
    open_game(page)
    start_conflict(page)
    before = game(page)
    type_text(page, lambda text: text.replace("Juno", "June"))
    expect(node(page, "June")).to_be_visible()
    after = game(page)
    assert after["pending"] == before["pending"]
    assert by_name(after, "position")["June"] == by_name(before, "position")["Juno"]


def test_the_helps_examples_make_a_network_and_advice_links_to_its_rule(page):
    visit(page, "network")
    button(page, "Type it in").click()
    page.fill("#edges", "\n".join(page.locator(".syntax code").all_text_contents()))
    expect(node(page, "Pim Okoro")).to_be_visible()
    assert by_name(game(page), "controller")["The Sea Wall"] == "Ada"
    expect(page.locator("#network-problems .error")).to_have_count(0)

    page.fill("#edges", f"{TIDEWALL}<img src=x> -will betray-> R&D\n")
    press(page, "Make the change")
    expect(node(page, "<img src=x>")).to_contain_text("src=x>")
    page.locator("#network-problems .advice", has_text="in the future").get_by_role("link").click()
    expect(page.locator("#part-rules")).to_be_visible()
    assert page.url.endswith("#rules/verge.tense")


def test_a_packs_list_is_drawn_from_beside_the_ideas(page):
    open_game(page)
    tap(page, open_spot(page))
    page.get_by_role("button", name="<b>Rumours</b>").click()
    expect(page.locator(".own-lists .hint")).to_contain_text("The docks")
