"""The whole page on a phone, by keyboard, and as a screen reader meets it."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.browser.board import open_game
from tests.support.browser.page import (
    add_upgrade,
    axe,
    button,
    deck_names,
    settled,
    tab_to,
    upload,
    visit,
)
from tests.support.browser.together import host, roll

AUDIT = Path(__file__).with_name("audit.js").read_text(encoding="utf-8")
LONG = "Unbroken" * 9


def use_upgrades(page):
    add_upgrade(page, LONG, "+1 to Charm")
    add_upgrade(page, f"{LONG}!", "+1 to Charm")
    button(page, f"Remove {LONG}!").click()
    rows = f"aspect,effect,owner\n{LONG},+9 to Charm,\nSmile,+2 Charm against Deception,{LONG}\n"
    upload(page, f"{LONG}.csv", rows.encode())
    expect(page.locator("#drafts li")).to_have_count(1)
    page.fill("#line", f'+3 to "{LONG}" at range 1, if no Cool stress')
    expect(page.locator("#line-problems .advice")).to_be_visible()
    for summary in page.locator("#builder summary").all():
        summary.click()


def use_network(page):
    open_game(page, f"title: {LONG}\n@{LONG} plays {LONG}\n{LONG} -will owe-> Bo")
    page.press("#map", ".")
    settled(page)


def use_verge(page):
    page.fill("#pool", "100")
    page.fill("#against", "3")
    button(page, "Roll the pool").click()


def use_edgerunner(page):
    page.fill("#skill", "2")
    button(page, "Roll the Fate dice").click()


def use_table(page):
    host(page, f"title: {LONG}\n@{LONG[:40]} plays Pim\n@Bo is the GM\nPim -owes-> Null")
    roll(page, game="verge", dice=[1, 2, 2, 6] * 6)
    page.evaluate("tables.create({ title: 'Old' }).then(tables.setAside)")
    page.get_by_text("Set aside (1)").click()


USES = {
    "upgrades": use_upgrades,
    "network": use_network,
    "dice/verge": use_verge,
    "dice/edgerunner": use_edgerunner,
    "rules": lambda page: page.fill("#query", "amplify"),
    "kit": lambda page: None,
    "table": use_table,
}


@pytest.mark.parametrize("part", USES)
def test_a_part_in_use_fits_a_phone_with_large_named_legible_controls(page, part):
    page.set_viewport_size({"width": 360, "height": 640})
    visit(page, part)
    USES[part](page)
    settled(page)
    assert page.evaluate(AUDIT) == []
    assert axe(page) == []
    roles = "button|link|textbox|searchbox|spinbutton|combobox|heading"
    unnamed = re.findall(rf"- (?:{roles})(?! \")\b.*", page.locator("body").aria_snapshot())
    assert unnamed == []
    for width in (640, 896, 1056):  # the narrowest screen of each wider layout
        page.set_viewport_size({"width": width, "height": 640})
        assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert axe(page) == []


def test_the_audit_finds_what_it_looks_for(page):
    visit(page, "rules")
    page.locator("main").evaluate(
        """main => {
          const bad = main.appendChild(document.createElement("button"));
          Object.assign(bad, { id: "main", textContent: "Bad" });
          bad.setAttribute("aria-describedby", "nothing");
          bad.style.cssText = "min-height: 0; padding: 0; width: 200vw; color: #aaa";
        }"""
    )
    kinds = {fault.partition(":")[0] for fault in page.evaluate(AUDIT)}
    assert kinds == {"too wide", "small target", "low contrast", "repeated id", "missing id"}
    assert "color-contrast" in {fault.partition(":")[0] for fault in axe(page)}


def test_the_keyboard_alone_builds_a_card_and_rolls_dice(page):
    keys = page.keyboard
    visit(page, "upgrades")
    keys.press("Tab")
    expect(page.get_by_role("link", name="Skip to the content")).to_be_in_viewport()
    keys.press("Enter")
    keys.press("Tab")
    keys.type("Ears")
    tab_to(page, page.get_by_text("Or pick from menus"))
    keys.press("Enter")
    keys.press("Tab")
    keys.press("ArrowDown")
    expect(page.locator("#effect")).to_be_focused()
    tab_to(page, page.locator("#effect-boost"))
    keys.press("ArrowUp")
    keys.press("Enter")
    expect(page.locator("#deck .stress")).to_have_text("Stress 2")
    expect(page.locator("#aspect")).to_be_focused()

    tab_to(page, button(page, "Remove Ears"))
    keys.press("Enter")
    expect(button(page, "Undo")).to_be_focused()
    keys.press("Enter")
    expect(deck_names(page)).to_have_text(["Ears"])

    dice = page.get_by_role("link", name="Dice")
    tab_to(page, dice)
    keys.press("Enter")
    expect(page.get_by_role("heading", level=1, name="Dice and odds")).to_be_focused()
    expect(dice).to_have_attribute("aria-current", "page")
    keys.press("Tab")
    keys.type("40")
    keys.press("Enter")
    settled(page)
    noise = page.locator(f"#{page.locator('.set[aria-pressed=false]').first.get_attribute('id')}")
    tab_to(page, noise)
    keys.press("Space")
    expect(noise).to_have_attribute("aria-pressed", "true")
    expect(noise).to_be_focused()


def test_a_part_that_cannot_start_says_so_and_starts_when_it_can(page):
    page.route("**/v1/kit", lambda route: route.abort("connectionrefused"))
    page.goto("/#kit")
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    page.unroute("**/v1/kit")
    expect(page.get_by_role("heading", level=1)).to_have_text("Handouts")
    expect(page.locator("footer")).to_contain_text("Adam Dray")
    expect(page.locator("#notices")).to_be_empty()
