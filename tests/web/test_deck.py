import io
import json
import re

import openpyxl
import pytest
import yaml
from playwright.sync_api import expect

from neonpress.core.limits import HTTP
from tests.support.browser.page import (
    add_upgrade,
    button,
    deck_names,
    double_tap,
    downloaded,
    expect_in_view,
    image,
    no_server,
    reload,
    seat,
    settled,
    upload,
    view,
    visit,
)
from tests.support.pdf import raster, sizes, texts

CSV = b"aspect,effect\nEars,+3 to Empathy\nKnees,+2 to Athletics\nSkin,+1 to Stealth\n"


def returning(page, version, value):
    """Visit with a deck that an earlier release stored in the browser."""
    page.goto("/health")
    stored = json.dumps({"version": version, "value": value})
    page.evaluate("text => localStorage.setItem('neonpress.deck', text)", stored)
    visit(page, "upgrades")


def test_copies_removals_and_undos_survive_a_reload(page):
    visit(page, "upgrades")
    upload(page, "deck.csv", CSV)
    page.locator(".entry", has_text="Skin").get_by_label("Raise copies").click()
    button(page, "Remove Knees").click()
    button(page, "Remove all").click()
    expect(page.locator("#deck-empty")).to_be_visible()
    button(page, "Undo").click()
    expect(deck_names(page)).to_have_text(["Ears", "Skin"])
    button(page, "Undo").press("Enter")
    page.get_by_label("Copies of Ears").fill("0")
    page.keyboard.press("Tab")
    expect(page.locator(".entry", has_text="Ears")).to_contain_text("1 or more")
    reload(page)
    expect(deck_names(page)).to_have_text(["Ears", "Knees", "Skin"])
    expect(page.locator("#deck-count")).to_have_text("4 cards")


def test_the_pdf_has_the_cards_and_the_chosen_paper_layout_and_theme(page):
    visit(page, "upgrades")
    button(page, "Download PDF").click()
    expect(page.locator("#deck-outcome")).to_contain_text("Add a card first.")
    add_upgrade(page, "Ears", "+3 to Empathy")
    button(page, "Raise copies").click()
    for label, value in {"Paper": "letter", "Layout": "duplex", "Theme": "mono"}.items():
        page.locator("#deck-settings").get_by_label(label).select_option(value)
    name, pdf = downloaded(page, button(page, "Download PDF"))
    assert name == "cards.pdf"
    assert texts(pdf)[0].count("+3 to Empathy") == 2
    assert [sorted(size) for size in sizes(pdf)] == [[612, 792]] * 2
    assert all(max(rgb) - min(rgb) < 8 for _, rgb in raster(pdf).getcolors(1 << 20))


def test_the_starter_deck_comes_back_whole_from_its_yaml(page):
    visit(page, "upgrades")
    button(page, "Add the starter deck").click()
    expect(deck_names(page).first).to_be_visible()
    name, data = downloaded(page, button(page, "Download YAML"))
    starters = page.request.get("/v1/edgerunner/upgrades").json()["items"]
    assert yaml.safe_load(data)["upgrades"] == starters
    button(page, "Undo").click()
    expect(deck_names(page)).to_have_count(0)
    upload(page, name, data)
    expect(deck_names(page)).to_have_text([upgrade["aspect"] for upgrade in starters])


def test_an_edit_that_changes_nothing_keeps_every_field(page):
    upgrade = {
        "aspect": "Ghost eye",
        "effect": {"type": "custom", "text": "See, and hear, the dead", "base_stress": 3},
        "constraints": [{"type": "range", "zones": 0}, {"type": "external", "who": "Bo"}],
        "copies": 2,
        "flavor": "It weeps.",
        "category": "Occult",
        "owner": "Mara",
        "note": "at night",
    }
    visit(page, "upgrades")
    upload(page, "deck.json", json.dumps({"upgrades": [upgrade]}).encode())
    button(page, "Edit Ghost eye").click()
    expect(page.locator("#reading")).to_contain_text("See, and hear, the dead")
    button(page, "Save changes").click()
    expect(page.locator("#kept")).to_contain_text("Saved")
    (kept,) = yaml.safe_load(downloaded(page, button(page, "Download YAML"))[1])["upgrades"]
    assert {key: kept[key] for key in upgrade} == upgrade


def test_a_workbook_and_a_party_are_imported_and_a_bad_file_changes_nothing(page):
    workbook, data = openpyxl.Workbook(), io.BytesIO()
    workbook.active.append(["Aspect", "Effect", "Copies"])
    workbook.active.append(["Gills", "+2 to Diving", 3])
    workbook.save(data)
    party = b"characters:\n- name: Mara\n  upgrades:\n  - {aspect: Ears, effect: +1 to Charm}\n"
    problems = page.locator("#import-problems")

    visit(page, "upgrades")
    upload(page, "deck.xlsx", data.getvalue())
    expect(page.get_by_label("Copies of Gills")).to_have_value("3")
    upload(page, "party.yaml", party)
    expect(page.locator(".entry", has_text="Ears")).to_contain_text("Mara")
    upload(page, "plain.csv", b"colour,size\nred,3\n")
    expect(problems).to_contain_text("Nothing was added from plain.csv.")
    expect(problems).not_to_contain_text("neonpress")
    upload(page, "web.txt", b"Pim -owes-> Bo\n")
    expect(problems).to_contain_text("holds no upgrades")
    upload(page, "huge.csv", CSV * 20_000)
    expect(problems).to_contain_text("MB")
    expect(deck_names(page)).to_have_text(["Gills", "Ears"])


def test_a_player_changes_her_own_cards_and_a_watcher_looks_and_prints(page, phone, device):
    visit(page, "upgrades")
    add_upgrade(page, "Ears", "+3 to Empathy")
    watcher = seat(device(), page, "upgrades", watch=True)
    seat(phone, page, "upgrades", seat="Ada")
    add_upgrade(phone, "Knees", "+2 to Athletics")
    button(phone, "Edit Knees").tap()
    phone.fill("#line", "+1 to Athletics")
    button(phone, "Save changes").click()
    for each in (page, watcher):
        expect(each.locator("#deck .stress")).to_have_text(["Stress 3", "Stress 1"])
    for name in ("Edit Ears", "Remove Ears", "Remove all", "Choose picture for the backs"):
        expect(button(page, name)).to_be_visible()
        expect(button(phone, name)).to_be_hidden()
    offered = watcher.locator("#part-upgrades button:visible")
    expect(offered).to_have_text(["Download PDF", "Download YAML"])
    assert "Knees" in texts(downloaded(watcher, button(watcher, "Download PDF"))[1])[0]


def test_a_stored_deck_is_checked_against_todays_rules(page):
    def entry(aspect, effect):
        upgrade = {"aspect": aspect, "effect": effect, "constraints": [], "copies": 1}
        return {"id": aspect, "upgrade": upgrade, "sentence": "As it once was", "stress": 9}

    ears = entry("Ears", {"type": "boost-skill", "skill": "Charm", "boost": 2})
    returning(page, 1, [ears, entry("Wings", {"type": "fly"})])
    expect(page.locator(".entry", has_text="Wings")).to_contain_text('There is no effect "fly"')
    assert b"fly" in downloaded(page, button(page, "Download YAML"))[1]
    button(page, "Download PDF").click()
    expect(page.locator("#deck-outcome")).to_contain_text("“Wings”: There is no effect")
    expect(page.locator("main")).not_to_contain_text("--pack")
    button(page, "Remove Wings").click()
    reload(page)
    expect(page.locator("#deck .stress")).to_have_text("Stress 2")


def test_a_stored_card_whose_discount_was_in_doubt_is_edited_and_printed_as_it_was(page):
    upgrade = {
        "aspect": "Coat",
        "effect": {"type": "boost-skill", "skill": "Charm", "boost": 2},
        "constraints": [{"type": "opposing-skill", "skill": "rain"}],
        "copies": 1,
    }
    card = {
        "id": "1",
        "upgrade": upgrade,
        "typed": {"line": "+2 Charm against rain"},
        "sentence": "+2 to Charm, only against “rain”",
        "stress": 1,
        "doubt": '"rain" is not a skill on the list, so the discount for it may not hold.',
    }
    returning(page, 2, {"cards": [card], "drafts": []})
    settled(page)
    expect(page.locator("#deck .about")).to_have_text(f"Stress 1Coat{card['sentence']}")
    button(page, "Edit Coat").click()
    page.fill("#owner", "Bo")
    button(page, "Save changes").click()
    expect(page.locator("#deck .about")).to_have_text(f"Stress 1Coat Bo{card['sentence']}")
    expect(page.locator("#part-upgrades .error")).to_have_count(0)
    assert "Only against “rain”" in texts(downloaded(page, button(page, "Download PDF"))[1])[0]


def test_mend_holds_back_a_row_until_all_of_its_text_has_a_place(phone):
    visit(phone, "upgrades")
    upload(phone, "deck.yaml", b"upgrades:\n- {aspect: Eye, effect: +1 Charm, colour: It weeps.}")
    button(phone, "Mend “Eye”").tap()
    expect(phone.locator("#mending")).to_contain_text("Eye · +1 Charm · It weeps.")
    reload(phone)
    button(phone, "Add to deck").click()
    expect(phone.get_by_label("Left over")).to_have_value("colour: It weeps.")
    expect_in_view(phone.locator("#rest-problems .error"))
    settled(phone)
    expect(deck_names(phone)).to_have_count(0)
    phone.get_by_label("Left over").fill("")
    button(phone, "Add to deck").tap()
    expect(deck_names(phone)).to_have_text(["Eye"])
    expect(phone.locator("#mending, #rest-field").locator("visible=true")).to_have_count(0)


def test_mend_keeps_the_whole_of_a_row_with_a_stray_comma(phone):
    visit(phone, "upgrades")
    rows = b"name,effect,owner\nEars,+3 Empathy, only against Deception,Bo\nEye,+1 Charm,Bo,spare\n"
    upload(phone, "deck.csv", rows)
    button(phone, "Mend “Eye”").tap()
    expect(phone.locator("#mending")).to_contain_text(re.compile(r"Eye · \+1 Charm.*Bo.*spare"))
    button(phone, "Mend “Ears”").click()
    expect(phone.locator("#line")).to_have_value("+3 Empathy, only against Deception")
    button(phone, "Add to deck").tap()
    expect(phone.locator("#deck .about")).to_have_text(
        "Stress 2Ears Bo+3 to Empathy, only against Deception"
    )


def test_a_bad_row_becomes_a_draft_that_is_mended_into_the_deck(phone):
    visit(phone, "upgrades")
    upload(phone, "deck.csv", CSV + b"Glass eye,+9 to Firearms\nJaw,+1 to Charm\n")
    expect(deck_names(phone)).to_have_text(["Ears", "Knees", "Skin", "Jaw"])
    expect(phone.locator("#deck-undo-text")).to_contain_text(
        "Added 4 upgrades from deck.csv. Kept 1"
    )
    draft = phone.locator("#drafts li")
    expect(draft).to_contain_text("Glass eyeRow 5 of deck.csv")
    expect_in_view(draft)
    reload(phone)
    button(phone, "Mend “Glass eye”").tap()
    expect(phone.locator("#line")).to_have_value("+9 to Firearms")
    expect_in_view(phone.locator("#line-problems .error"))
    phone.fill("#line", "+2 to Firearms")
    button(phone, "Add to deck").tap()
    expect(deck_names(phone).last).to_have_text("Glass eye")
    expect(draft).to_have_count(0)


def test_double_taps_count_once_and_every_step_can_be_redone_after_a_reload(phone):
    visit(phone, "upgrades")
    upload(phone, "deck.csv", CSV)
    double_tap(phone.locator(".entry", has_text="Skin").get_by_label("Raise copies"))
    double_tap(button(phone, "Remove Ears"))
    expect(deck_names(phone)).to_have_text(["Knees", "Skin"])
    double_tap(button(phone, "Undo"))
    expect(phone.locator("#deck-count")).to_have_text("5 cards")
    for _ in range(4):
        phone.keyboard.press("Control+z")
    expect(deck_names(phone)).to_have_count(0)
    reload(phone)
    expect(button(phone, "Undo")).to_be_disabled()
    for _ in range(4):
        phone.keyboard.press("Control+Shift+z")
    expect(deck_names(phone)).to_have_text(["Knees", "Skin"])
    expect(phone.get_by_label("Copies of Skin")).to_have_value("3")


@pytest.fixture
def rivals(page, device):
    visit(page, "upgrades")
    add_upgrade(page, "Ears", "+3 to Empathy")
    other = seat(device(), page, "upgrades", gm=True)
    for each in (page, other):
        button(each, "Edit Ears").click()
    page.fill("#line", "+4 to Empathy")
    return page, other


def test_two_devices_that_change_different_fields_of_a_card_keep_both(rivals):
    page, other = rivals
    other.fill("#owner", "Bo")
    button(page, "Save changes").click()
    expect(other.locator("#deck .stress")).to_have_text("Stress 4")
    button(other, "Save changes").click()
    expect(page.locator("#deck .about p")).to_have_text(["Ears Bo+4 to Empathy"])


def test_the_second_to_change_a_field_is_asked_before_it_is_replaced(rivals):
    page, other = rivals
    other.fill("#line", "+2 to Empathy")
    page.fill("#owner", "Bo")
    button(page, "Save changes").click()
    expect(other.locator("#deck .stress")).to_have_text("Stress 4")
    button(other, "Save changes").click()
    expect(other.locator("#mending")).to_contain_text("Someone changed")
    expect(other.locator("#line")).to_have_value("+2 to Empathy")
    assert view(other)["upgrades"][0]["stress"] == 4
    button(other, "Save changes").click()
    expect(page.locator("#deck .about p")).to_have_text(["Ears Bo+2 to Empathy"])


@pytest.mark.parametrize("meanwhile", ["Save changes", "Remove Ears"])
def test_an_edit_that_the_table_refuses_comes_back_as_a_draft(rivals, meanwhile):
    page, other = rivals
    other.fill("#line", "+2 to Empathy")
    other.context.route("**/events*", lambda route: route.abort("connectionrefused"))
    held = []
    other.route("**/actions*", lambda route: held.append(route), times=1)
    button(other, "Save changes").click()
    expect(other.locator("#deck .stress")).to_have_text("Stress 2")
    button(page, meanwhile).click()
    settled(page)
    held[0].continue_()
    other.context.unroute("**/events*")
    expect(other.locator("#drafts li")).to_contain_text("Not saved.")
    reload(other)
    button(other, "Continue “Ears”").click()
    other.click("#keep")
    expect(page.locator("#deck .about p")).to_have_text(["Ears+2 to Empathy"])


def test_a_download_has_what_the_preview_shows_or_says_that_it_lacks_it(page):
    visit(page, "upgrades")
    add_upgrade(page, "Ears", "+3 to Empathy")
    button(page, "Edit Ears").click()
    page.fill("#line", "+4 to Empathy")
    assert "+4 to Empathy" in texts(downloaded(page, button(page, "Download PDF"))[1])[0]
    page.fill("#aspect", "Knees")
    downloaded(page, button(page, "Download PDF"))
    expect(page.locator("#deck-outcome .advice")).to_contain_text("not finished")
    page.fill("#line", "+2 to Athletics")
    assert b"Knees" in downloaded(page, button(page, "Download YAML"))[1]
    expect(page.locator("#deck-outcome .advice")).to_have_count(0)
    with no_server(page):
        page.get_by_label("Copies of Knees").fill("7")
        expect(page.locator(".notice")).to_be_visible()
        assert b"copies: 7" in downloaded(page, button(page, "Download YAML"))[1]


def test_no_pointer_and_no_layouts_id_is_shown(page):
    outcome, ids = page.locator("#deck-outcome"), re.compile(r"grid|duplex|single|/upgrades|--")
    visit(page, "upgrades")
    upload(page, "deck.json", b'{"upgrades": [{"aspect": "A", "effect": {"type": "fly"}}]}')
    add_upgrade(page, "Ears", "+3 to Empathy")
    page.set_input_files("#back-file", image("back.png", (800, 1100), "blue"))
    expect(page.get_by_role("combobox", name="Layout")).to_have_value("duplex")
    page.get_by_role("combobox", name="Layout").select_option("grid")
    downloaded(page, button(page, "Download PDF"))
    expect(outcome).to_contain_text("no backs")
    reload(page)
    page.get_by_label("Card size").select_option("other")
    page.get_by_label("Width x height").fill("12x16in")
    button(page, "Download PDF").click()
    expect(outcome).to_contain_text("does not fit")
    expect(page.locator("#part-upgrades")).not_to_contain_text(ids)
    assert not ids.search(" ".join(event["text"] for event in view(page)["log"]))


def test_the_owner_stays_between_cards_and_chooses_what_is_printed(page):
    visit(page, "upgrades")
    page.fill("#owner", "Mara")
    add_upgrade(page, "Ears", "+3 to Empathy")
    reload(page)
    add_upgrade(page, "Skin", "+1 to Stealth")
    page.fill("#owner", "Bo")
    add_upgrade(page, "Knees", "+2 to Athletics")
    page.get_by_label("Whose cards").select_option(label="Mara: 2 cards")
    (printed,) = texts(downloaded(page, button(page, "Download PDF"))[1])
    assert [name in printed for name in ("Ears", "Skin", "Knees")] == [True, True, False]
    page.fill("#owner", "")
    add_upgrade(page, "Jaw", "+1 to Charm")
    page.get_by_label("Whose cards").select_option(label="No owner: 1 card")
    (printed,) = texts(downloaded(page, button(page, "Download PDF"))[1])
    assert [name in printed for name in ("Ears", "Knees", "Jaw")] == [False, False, True]


def test_a_deck_too_big_to_print_or_to_send_at_once_is_saved_and_imported(page, device):
    visit(page, "upgrades")
    for part in range(2):
        rows = (f"N{n},+1 Charm,{'’ ' * 200}\n" for n in range(part * 600, part * 600 + 600))
        upload(page, "big.csv", f"aspect,effect,flavor\n{''.join(rows)}".encode())
        expect(page.locator("#deck-count")).to_contain_text(("600", "200")[part])
    page.click("#deck-pdf")
    expect(page.locator("#deck-outcome")).to_contain_text("500")
    name, saved = downloaded(page, page.locator("#deck-yaml"))
    assert len(saved) > HTTP.file_bytes

    visit(other := device(), "upgrades")
    upload(other, name, saved + b"- {aspect: Last, effect: +9 Charm}\n")
    expect(other.locator("#drafts li")).to_contain_text("Entry 1201 of upgrades.yaml")
    assert downloaded(other, other.locator("#deck-yaml"))[1] == saved


def test_text_that_means_something_in_yaml_comes_back_from_the_download(page):
    texts = ["No", "1:30", "Fix: it #1", '"Ace" \\ {x}', "“Quoted”", "- &a *b !c", "Ж 007"]
    upgrades = [
        {"aspect": each, "effect": "+1 Charm", "flavor": f"{each}\n- next"} for each in texts
    ]
    visit(page, "upgrades")
    upload(page, "deck.json", json.dumps({"upgrades": upgrades}).encode())
    expect(deck_names(page)).to_have_text(texts)
    upload(page, *downloaded(page, button(page, "Download YAML")))
    expect(deck_names(page)).to_have_text(texts * 2)
    flavors = [card["flavor"] for card in view(page)["upgrades"]]
    assert flavors == [each["flavor"] for each in upgrades] * 2
