"""Edgerunner's characters on the page, from making them to printing their wounds."""

import re
from contextlib import closing

import pytest
import yaml
from playwright.sync_api import expect

from tests.support.browser.page import (
    axe,
    button,
    double_tap,
    downloaded,
    expect_in_view,
    image,
    no_server,
    reload,
    seat,
    settled,
    tab_to,
    view,
    visit,
    with_store,
)
from tests.support.browser.together import act, follow_link, link_for
from tests.support.crew import GUARD, JUNO, MARA
from tests.support.pdf import texts
from tests.support.server import serving
from tests.support.tables import SEATS


def who(page, name):
    return next(each for each in view(page)["characters"] if each["name"] == name)


def open_sheet(page, name):
    visit(page, "crew")
    page.get_by_role("link", name=name, exact=True).click()
    expect(page.locator("#sheet-head h2")).to_have_text(name)


def skill(page, name):
    return page.locator("#sheet-skills").get_by_role("button", name=name)


def own_dice(page, total):
    settled(page)
    if not button(page, total).is_visible():
        page.click("#roll-more")
    button(page, total).click()


def make(page, name, aspect, skills, upgrade):
    visit(page, "crew")
    page.fill("#crew-name", name)
    button(page, "Make the character").click()
    page.fill("#make-aspect-0", aspect)
    for place, each in enumerate(skills):
        page.select_option(f"#make-skill-{place}", each)
    expect(page.locator("#make-left")).to_contain_text(f"{10 - len(skills)} places left")
    page.fill("#fit-name", upgrade[0])
    page.fill("#fit-line", upgrade[1])
    button(page, "Fit it").click()
    expect(page.locator("#fitted")).to_contain_text(f"Takes {name} out on")


@pytest.fixture
def gm(page):
    visit(page, "crew")
    with_store(page).evaluate("game => tables.create({ game })", SEATS)
    act(page, {"type": "put-characters", "characters": [MARA, JUNO, GUARD]})
    return page


@pytest.fixture
def ada(gm, phone):
    open_sheet(seat(phone, gm, "crew", seat="Ada"), "Mara")
    return phone


def test_a_group_makes_characters_fights_and_prints_its_wounds_after_a_restart(device, tmp_path):
    database = ("--database", tmp_path / "tables.sqlite")
    with serving(*database) as first:
        gm, ada, bo = (device(phone, first.url) for phone in (False, True, True))
        visit(gm, "table")
        for page, name in ((ada, "Ada"), (bo, "Bo")):
            gm.get_by_placeholder("A player’s name").fill(name)
            button(gm, "Add a seat").click()
            follow_link(page, link_for(gm, name), "table")
        make(ada, "Mara", "Courier", ["Humanity", "Firearms"], ("Smartlink", "+1 Firearms"))
        make(bo, "Juno", "Fixer", ["Charm", "Cool", "Humanity"], ("Silver voice", "+1 Charm"))
        ada.locator("#make-portrait [type=file]").set_input_files(
            image("mara.png", (300, 400), "teal")
        )
        assert axe(ada) == []
        visit(gm, "crew")
        gm.fill("#crew-name", "Bailiff")
        gm.select_option("#crew-kind", "goon")
        button(gm, "Make the character").click()
        gm.select_option("#make-skill-0", "Combat")
        for page in (ada, bo, gm):
            page.click("#make-done")
        assert "Bailiff" not in str(view(bo))

        skill(gm, "Combat").click()
        button(gm, "Attack").click()
        button(gm, "Juno").click()
        own_dice(gm, "+2")
        gm.click("#keep-roll")
        expect(bo.locator("#due-title")).to_have_text("A hit")
        bo.get_by_role("button", name=re.compile("moderate", re.I)).first.click()
        bo.fill("#wound-0", "Cracked ribs")
        assert axe(bo) == []
        bo.click("#absorb")
        expect(bo.locator("#box-cool-3")).to_have_attribute("aria-pressed", "true")

        skill(ada, "Firearms").click()
        button(ada, "Bailiff").click()
        assert axe(ada) == []
        own_dice(ada, "+1")
        ada.click("#invoking")
        button(ada, "+2: Courier").click()
        expect(ada.locator("#fate-points")).to_have_text("4")
        assert axe(ada) == []
        ada.click("#keep-roll")
        gm.click("#fall")
        visit(gm, "crew")
        expect(gm.locator("#crew-cast")).to_contain_text("Taken out")
        assert axe(gm) == []
        button(gm, "End the session").click()
        expect(gm.locator("#crew-told")).to_contain_text('"Cracked ribs" clears')
        for page in (gm, ada, bo):
            settled(page)
            page.goto("about:blank")
    with serving(*database, "--port", first.address[1]), closing(gm), closing(bo):
        open_sheet(bo, "Juno")
        _, own = downloaded(bo, button(bo, "Download the sheet"))
        assert ["Cracked ribs" in each for each in texts(own)] == [True]
        visit(gm, "crew")
        _, all = downloaded(gm, button(gm, "Download the sheets"))
        assert ["Cracked ribs" in each for each in texts(all)][:3] == [False, True, True]


def test_an_ordinary_roll_is_three_taps_with_no_scrolling(ada):
    skill(ada, "Athletics").tap()
    for id in ("#roll", "#keep-roll"):
        settled(ada)
        expect_in_view(ada.locator(id))
        double_tap(ada.locator(id))
    assert [each["type"] for each in view(ada)["log"]][-2:] == ["roll", "outcome"]
    expect(ada.locator(".notice")).to_have_count(0)


def test_a_note_is_asked_about_and_a_roll_is_made_by_keyboard(gm):
    open_sheet(gm, "Mara")
    for control, then in (
        (skill(gm, "Stealth"), "Idle: Ghost skin"),
        (gm.get_by_role("switch", name="when standing still"), "Fires: Ghost skin"),
        (gm.locator("#roll"), "Stealth"),
    ):
        tab_to(gm, control)
        gm.keyboard.press("Enter")
        settled(gm)
        expect(gm.locator("#sheet-now")).to_contain_text(then)
    tab_to(gm, gm.locator("#keep-roll"), most=2)
    gm.keyboard.press("Enter")
    assert any('with "Ghost skin"' in each["text"] for each in view(gm)["log"])
    assert "roll" not in view(gm)["sheets"]["mara"]


def test_a_character_is_made_by_keyboard(gm):
    def type_in(control, text, then=None):
        tab_to(gm, gm.locator(control))
        gm.keyboard.type(text)
        if then:
            gm.keyboard.press(then)
        settled(gm)

    type_in("#crew-name", "Kit", "Enter")
    for control, text in (("#make-aspect-0", "Never runs"), ("#make-skill-0", "Stealth")):
        type_in(control, text)
    type_in("#make-skill-1", "", "ArrowDown")
    gm.keyboard.press("ArrowDown")
    gm.keyboard.press("ArrowDown")
    third = gm.locator("#make-skill-1 option").nth(3).get_attribute("value")
    type_in("#fit-name", "Soft soles")
    type_in("#fit-line", "+1 to Stealth", "Enter")
    expect(gm.locator("#fitted")).to_contain_text("Takes Kit out on")
    type_in("#make-done", "", "Enter")
    expect(gm.locator("#sheet-head h2")).to_have_text("Kit")
    assert gm.evaluate("document.querySelector('#part-crew').contains(document.activeElement)")
    kit = who(gm, "Kit")
    assert (kit["aspects"], kit["skills"]) == (["Never runs"], {"Stealth": 4, third: 3})
    # One for her, her aspect, each skill and the upgrade, and none for the skills stepped over.
    assert sum("Kit" in each["text"] for each in view(gm)["log"]) == 5
    assert [each["aspect"] for each in kit["upgrades"]] == ["Soft soles"]


def test_a_contest_asks_about_the_opponents_note(gm):
    open_sheet(gm, "Juno")
    skill(gm, "Charm").click()
    for name in ("Contest", "Mara", "Stealth 2"):
        button(gm, name).click()
        settled(gm)
    gm.get_by_role("switch", name="when standing still").click()
    own_dice(gm, "+2")
    expect(gm.locator("#sheet-now")).to_contain_text("succeeds, with 1 shift")


def test_a_compel_reaches_a_phone_that_shows_something_else(gm, ada):
    visit(ada, "rules")
    open_sheet(gm, "Mara")
    gm.click("#compelling")
    gm.fill("#compel-text", "The parcel is ticking")
    gm.click("#compel-offer")
    ada.get_by_role("link", name="Open the sheet").tap()
    expect(ada.locator("#sheet-now")).to_contain_text("The parcel is ticking")
    double_tap(ada.locator("#compel-accept"))
    assert who(ada, "Mara")["fate_points"] == 6


def test_what_is_typed_outlasts_the_referees_edit_a_lost_connection_and_a_reload(gm, ada):
    ada.locator("#slot-0").press_sequentially("Spra")
    act(gm, {"type": "edit-character", "character": "mara", "fate_points": 2})
    expect(ada.locator("#fate-points")).to_have_text("2")
    with no_server(ada):
        ada.keyboard.type("ined wrist\n")
        ada.tap("#box-cool-2")
    settled(ada)
    reload(ada)
    mara = who(ada, "Mara")
    assert (mara["consequences"][0]["aspect"], mara["stress"]["cool"]) == ("Sprained wrist", [2])


def test_the_ready_crew_goes_out_and_comes_back_whole(page, device):
    visit(page, "crew")
    page.get_by_text("A ready crew, with a job").click()
    page.click("#crew-take")
    expect(page.locator("#crew-members > li")).to_have_count(4)
    first = view(page)["characters"][0]["id"]
    act(
        page,
        {
            "type": "edit-character",
            "character": first,
            "consequences": [{"slot": "mild", "aspect": "Winded"}],
        },
    )
    name, saved = downloaded(page, button(page, "Export as YAML"))
    other = device()
    visit(other, "crew")
    other.set_input_files("#crew-file", {"name": name, "mimeType": "text/yaml", "buffer": saved})
    expect(other.locator("#crew-members")).to_contain_text("Winded")
    assert downloaded(other, button(other, "Export as YAML"))[1] == saved
    assert any(each.get("secret") for each in yaml.safe_load(saved)["characters"])


def test_changed_cards_are_offered_until_they_are_downloaded(gm):
    open_sheet(gm, "Mara")
    downloaded(gm, button(gm, "Download 3 changed cards"))
    expect(gm.locator("#sheet-print-changed")).to_have_count(0)
    better = [{"aspect": "Smartlink", "effect": "+3 Firearms"}, *MARA["upgrades"][1:]]
    act(gm, {"type": "edit-character", "character": "mara", "upgrades": better})
    (printed,) = texts(downloaded(gm, button(gm, "Download 1 changed card"))[1])
    assert ("Smartlink" in printed, "Ghost skin" in printed) == (True, False)
