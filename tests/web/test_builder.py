import re
import time

from playwright.sync_api import expect

from tests.support.browser.page import (
    MARKUP,
    add_upgrade,
    button,
    deck_names,
    double_tap,
    expect_in_view,
    is_drawn,
    no_server,
    reload,
    seat,
    settled,
    view,
    visit,
)
from tests.support.server import eventually

BUSY = {
    "status": 503,
    "content_type": "application/problem+json",
    "json": {"detail": "Every printer is busy."},
}


def test_a_typed_line_is_read_priced_drawn_and_shown_in_the_menus(page):
    visit(page, "upgrades")
    page.fill("#aspect", MARKUP)
    page.fill("#line", "+3 to Empathy vs. Deception")
    expect(page.locator("#reading")).to_contain_text("+3 to Empathy, only against Deception")
    expect(page.locator("#reading .stress")).to_have_text("Stress 2")
    assert is_drawn(page.get_by_alt_text(f"Card: {MARKUP}. +3 to Empathy"))
    page.get_by_text("Or pick from menus").click()
    expect(page.get_by_label("Boost", exact=True)).to_have_value("3")
    expect(page.get_by_label("Opposing skill", exact=True)).to_have_value("Deception")

    button(page, "Add to deck").click()
    expect(deck_names(page)).to_have_text([MARKUP])
    button(page, f"Remove {MARKUP}").click()
    expect(page.locator("#deck-undo-text")).to_have_text(f"Removed “{MARKUP}”.")
    expect(page.locator("img[src=x]")).to_have_count(0)


def test_the_menus_offer_a_packs_effect_and_write_the_line(page):
    visit(page, "upgrades")
    page.get_by_text("Or pick from menus").click()
    page.get_by_label("Effect", exact=True).select_option(label="Reroll <b>dice</b>")
    page.select_option("#effect-skill", "Diving")
    button(page, "Raise dice").click()
    button(page, "Add Single action").click()
    page.get_by_label("Action", exact=True).select_option("defend")
    expect(page.locator("#line")).to_have_value("Reroll 3 dice of Diving, only for defend actions")
    expect(page.locator("#reading .stress")).to_have_text("Stress 2")
    button(page, "Remove Single action").click()
    expect(page.locator("#reading .stress")).to_have_text("Stress 3")


def test_a_menu_asks_for_a_parameter_only_when_it_applies(page):
    visit(page, "upgrades")
    page.get_by_text("Or pick from menus").click()
    page.select_option("#effect", "boost-skill")
    expect(page.get_by_label("Track that pays")).to_be_hidden()
    page.select_option("#effect-skill", "Humanity")
    page.get_by_label("Track that pays").select_option("reputation")
    expect(page.locator("#reading")).to_contain_text("Stress on Reputation")

    page.select_option("#effect", "new-consequence")
    page.get_by_label("Or capacity", exact=True).fill("3")
    expect(page.locator("#effect-slot")).to_be_hidden()
    expect(page.locator("#reading .stress")).to_have_text("Stress 3")


def test_problems_appear_beside_their_cause_and_go_when_mended(page):
    visit(page, "upgrades")
    page.fill("#line", "+3 to Empathy zork")
    expect(page.locator("#line")).to_have_accessible_description(re.compile("zork"))
    expect(page.locator("#line")).to_have_attribute("aria-invalid", "true")
    page.fill("#line", "+3 to Empathy")
    expect(page.locator("#line-problems")).to_be_empty()

    button(page, "Add to deck").click()
    expect(page.locator("#aspect-problems")).to_contain_text("Give the upgrade a name")
    expect(page.locator("#aspect")).to_be_focused()

    page.fill("#aspect", "Ears")
    settled(page)
    page.get_by_text("Or pick from menus").click()
    page.fill("#effect-boost", "9")
    expect(page.locator("#effect-boost-problems")).to_contain_text("at most")
    expect(page.locator("#aspect-problems")).to_be_empty()
    button(page, "Add to deck").click()
    expect(page.locator("#effect-boost")).to_be_focused()
    expect(deck_names(page)).to_have_count(0)


def test_a_burst_of_typing_is_one_request_and_a_stale_reply_is_dropped(page):
    visit(page, "upgrades")
    held = []
    page.route("**/prices*", lambda route: held.append(route))

    def wait_for(count):
        # Playwright calls a route's handler only while it is itself being waited on.
        eventually(lambda: page.wait_for_timeout(10) or len(held) >= count)

    page.fill("#line", "+1 to Charm")
    wait_for(1)
    page.locator("#line").evaluate(
        """line => ["+2", "+2 to", "+2 to Stealth"].forEach(text => {
          line.value = text;
          line.dispatchEvent(new Event("input"));
        })"""
    )
    held[0].continue_()
    wait_for(2)
    expect(page.locator("#reading")).to_be_empty()
    held[1].continue_()
    expect(page.locator("#reading")).to_contain_text("+2 to Stealth")
    sent = [route.request.post_data_json["effect"] for route in held]
    assert sent == ["+1 to Charm", "+2 to Stealth"]


def test_a_busy_server_is_asked_again_when_it_says(page):
    times = []

    def busy_once(route):
        times.append(time.monotonic())
        if len(times) == 1:
            route.fulfill(**BUSY, headers={"Retry-After": "1"})
        else:
            route.continue_()

    page.route("**/print/cards*", busy_once)
    visit(page, "upgrades")
    expect(page.locator("#card img")).to_be_visible()
    expect(page.locator("#card-problems")).to_be_empty()
    assert len(times) == 2
    assert times[1] - times[0] >= 1


def test_an_unreachable_server_loses_no_typing(page):
    visit(page, "upgrades")
    page.route("**/prices*", lambda route: route.abort("connectionrefused"))
    page.fill("#aspect", "Ears")
    page.fill("#line", "+1 to Charm")
    button(page, "Add to deck").click()
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    page.unroute("**/prices*")
    expect(page.locator("#deck .about")).to_have_text("Stress 1Ears+1 to Charm")


def test_an_edit_replaces_its_card_and_gives_back_the_draft(page):
    visit(page, "upgrades")
    add_upgrade(page, "Ears", "+3 to Empathy vs. Deception")
    add_upgrade(page, "Knees", "+2 to Athletics")
    page.get_by_label("Copies of Ears").fill("2")
    page.fill("#aspect", "Half an idea")
    button(page, "Edit Ears").click()
    expect(page.locator("#line")).to_have_value("+3 to Empathy vs. Deception")
    page.fill("#aspect", "Better ears")
    page.fill("#line", "+4 to Empathy")
    button(page, "Save changes").click()
    expect(deck_names(page)).to_have_text(["Better ears", "Knees"])
    expect(page.locator("#deck .stress").first).to_have_text("Stress 4")
    expect(page.get_by_label("Copies of Better ears")).to_have_value("2")
    expect(page.locator("#aspect")).to_have_value("Half an idea")


def test_half_typed_text_outlives_a_reload_other_edits_and_a_closed_tab(context, page):
    visit(page, "upgrades")
    add_upgrade(page, "Ears", "+3 to Empathy")
    add_upgrade(page, "Knees", "+2 to Athletics")
    page.fill("#line", "+1 to Ste")
    reload(page)
    expect(page.locator("#line")).to_have_value("+1 to Ste")
    button(page, "Edit Ears").click()
    page.fill("#aspect", "Better ea")
    button(page, "Edit Knees").click()
    reload(page)
    expect(page.locator("#aspect")).to_have_value("Knees")
    button(page, "Cancel").click()
    expect(page.locator("#aspect")).to_have_value("Better ea")
    button(page, "Save changes").click()
    expect(page.locator("#line")).to_have_value("+1 to Ste")
    page.close()

    later = context.new_page()
    visit(later, "upgrades")
    expect(deck_names(later)).to_have_text(["Better ea", "Knees"])
    button(later, "Continue an unnamed draft").click()
    expect(later.locator("#line")).to_have_value("+1 to Ste")


def type_card(page, name, line):
    page.fill("#aspect", name)
    page.fill("#line", line)
    page.press("#line", "Enter")


def test_the_next_cards_are_typed_while_the_last_waits_and_a_reload_loses_none(page):
    visit(page, "upgrades")
    page.route("**/prices*", lambda route: route.abort("connectionrefused"))
    type_card(page, "Ears", "+1 to Charm")
    page.keyboard.press("Enter")
    expect(page.locator("#aspect")).to_have_value("")
    type_card(page, "Knees", "+2 to Athletics")
    page.fill("#aspect", "Ski")
    expect(deck_names(page)).to_have_text(["Ears", "Knees"])
    reload(page)
    page.unroute("**/prices*")
    expect(page.locator("#deck .stress")).to_have_text(["Stress 1", "Stress 2"])
    assert [card["aspect"] for card in view(page)["upgrades"]] == ["Ears", "Knees"]
    expect(page.locator("#aspect")).to_have_value("Ski")


def test_a_card_with_a_fault_comes_back_to_the_form_only_if_that_is_unused(page):
    visit(page, "upgrades")
    with no_server(page):
        type_card(page, "Ears", "+9 to Charm")
    expect(page.locator("#line")).to_have_accessible_description(re.compile("at most"))
    expect(page.locator("#aspect")).to_have_value("Ears")
    with no_server(page):
        type_card(page, "Ears", "+8 to Charm")
        page.keyboard.type("Kne")
    expect(page.locator("#drafts li")).to_contain_text(re.compile("Ears.*at most"))
    page.keyboard.type("es")
    expect(page.locator("#aspect")).to_have_value("Knees")
    expect(deck_names(page)).to_have_count(0)


def test_going_back_to_an_edit_carries_it_on_and_a_discarded_one_is_brought_back(page):
    visit(page, "upgrades")
    add_upgrade(page, "Ears", "+1 to Charm")
    add_upgrade(page, "Knees", "+2 to Athletics")
    for name in ("Ears", "Knees"):
        button(page, f"Edit {name}").click()
        page.fill("#line", "+3 to Stealth")
    button(page, "Edit Ears").click()
    expect(page.locator("#line")).to_have_value("+3 to Stealth")
    page.fill("#line", "+4 to Stealth")
    button(page, "Save changes").click()
    expect(page.locator("#aspect")).to_have_value("Knees")
    button(page, "Cancel").click()
    expect(page.locator("#deck .stress")).to_have_text(["Stress 4", "Stress 2"])
    expect(page.locator("#drafts-box")).to_be_hidden()
    button(page, "Bring back “Knees”").click()
    button(page, "Continue “Knees”").click()
    button(page, "Save changes").click()
    expect(page.locator("#deck .stress")).to_have_text(["Stress 4", "Stress 3"])


def test_another_devices_changes_disturb_no_field_and_take_no_tap(page, device):
    visit(page, "upgrades")
    add_upgrade(page, "Ears", "+1 to Charm")
    add_upgrade(page, "Knees", "+2 to Athletics")
    other = seat(device(), page, "upgrades", gm=True)
    button(page, "Edit Knees").click()
    page.fill("#aspect", "Better ")
    other.get_by_label("Copies of Knees").fill("3")
    expect(page.get_by_label("Copies of Knees")).to_have_value("3")
    page.keyboard.type("knees")
    page.keyboard.press("Enter")
    expect(other.get_by_label("Copies of Better knees")).to_have_value("3")

    page.get_by_label("Copies of Ears").fill("")
    other.get_by_label("Copies of Ears").fill("5")
    expect(page.locator("#deck-count")).to_have_text("8 cards")
    page.keyboard.type("2")
    other.get_by_label("Copies of Ears").blur()
    expect(other.get_by_label("Copies of Ears")).to_have_value("2")

    settled(page)
    button(page, "Edit Better knees").hover()
    page.mouse.down()
    button(other, "Remove Ears").click()
    page.wait_for_function("() => table.view.upgrades.length === 1")
    page.mouse.up()
    expect(page.locator("#aspect")).to_have_value("Better knees")
    expect(deck_names(page)).to_have_text(["Better knees"])


def test_a_name_that_cannot_be_printed_is_told_at_once_and_not_added(page):
    visit(page, "upgrades")
    page.fill("#aspect", "Zoë’s Ж arm 🦾")
    expect(page.locator("#aspect")).to_have_accessible_description(
        re.compile("^error: “🦾” cannot")
    )
    page.fill("#line", "+1 to Charm")
    button(page, "Add to deck").click()
    expect(page.locator("#aspect")).to_be_focused()
    add_upgrade(page, "Zoë’s Ж arm", "+1 to Charm")
    expect(deck_names(page)).to_have_text(["Zoë’s Ж arm"])


def test_a_row_shows_its_note_which_an_edit_does_not_double(page):
    visit(page, "upgrades")
    add_upgrade(page, "Smile", '+2 Charm, note "at night"')
    button(page, "Edit Smile").click()
    button(page, "Save changes").click()
    expect(page.locator("#kept")).to_have_text("Saved “Smile”.")
    reload(page)
    expect(page.locator("#deck .hint").last).to_have_text("Note: at night")


def test_on_a_phone_the_card_errors_and_the_confirmation_are_in_view(phone):
    visit(phone, "upgrades")
    phone.fill("#line", "+3 to Empathy vs. Deception")
    settled(phone)
    expect_in_view(
        phone.locator("#card img"), phone.locator(".reading"), button(phone, "Add to deck")
    )
    phone.get_by_text("Note, flavour and more").tap()
    phone.fill("#copies", "two")
    expect(phone.locator("#copies-problems")).to_contain_text("Copies must be")
    expect_in_view(phone.locator("#copies-problems .error"))
    phone.fill("#copies", "2")
    button(phone, "Add to deck").tap()
    expect_in_view(phone.locator("#aspect-problems .error"))
    phone.fill("#aspect", "Ears")
    double_tap(button(phone, "Add to deck"))
    expect_in_view(phone.locator("#kept"), phone.locator("#card img"))
    expect(phone.locator("#deck-count")).to_have_text("2 cards")
    expect(phone.locator("#builder .error")).to_have_count(0)


def test_a_suggestion_is_a_button_that_gives_its_line_and_price(phone):
    visit(phone, "upgrades")
    phone.fill("#line", "+2 to Stealth at night")
    first = phone.locator(".suggestion").first
    expect_in_view(phone.locator("#line-problems .error"), first)
    line, stress = first.locator("b").inner_text(), first.locator(".stress").text_content()
    first.tap()
    expect(phone.locator("#line")).to_have_value(line)
    expect(phone.locator("#reading .stress")).to_have_text(stress)
    expect(phone.locator(".suggestion, #builder .error")).to_have_count(0)


def test_two_tabs_that_type_in_one_draft_each_keep_their_own(context, page):
    visit(page, "upgrades")
    page.fill("#aspect", "Twin")
    other = context.new_page()
    visit(other, "upgrades")
    button(other, "Continue “Twin”").click()
    other.fill("#aspect", "Other twin")
    page.wait_for_function("() => JSON.stringify(localStorage).includes('Other twin')")
    page.fill("#aspect", "First twin")
    expect(page.locator("#drafts b")).to_have_text(["Other twin"])
    expect(other.locator("#drafts b")).to_have_text(["First twin"])
    reload(page)
    expect(page.locator("#aspect")).to_have_value("First twin")
