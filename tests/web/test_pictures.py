"""Pictures, a campaign and a card size of the table's own."""

import base64
import re
from io import BytesIO
from random import Random

import yaml
from PIL import Image
from playwright.sync_api import expect

from neonpress.core.limits import HTTP
from tests.support.browser.page import (
    add_upgrade,
    axe,
    button,
    deck_names,
    downloaded,
    image,
    reload,
    settled,
    upload,
    view,
    visit,
)
from tests.support.pdf import sizes, texts


def opened(uri):
    return Image.open(BytesIO(base64.b64decode(uri.partition(",")[2])))


def test_pictures_are_shrunk_kept_printed_and_travel_with_the_deck(page, device):
    visit(page, "upgrades")
    (sideways := Image.Exif())[0x0112] = 6
    page.set_input_files("#picture-file", image("eye.jpg", (4000, 3000), "red", exif=sideways))
    expect(button(page, "Remove picture")).to_be_visible()
    page.set_input_files("#back-file", image("back.png", (2000, 2000), (0, 0, 255, 128)))
    expect(page.get_by_role("combobox", name="Layout")).to_have_value("duplex")
    add_upgrade(page, "Glass eye", "+2 Research")
    expect(button(page, "Remove picture")).to_be_hidden()
    reload(page)
    assert downloaded(page, button(page, "Download PDF"))[1].count(b"/Subtype /Image") == 3
    _, saved = downloaded(page, button(page, "Download YAML"))
    deck = yaml.safe_load(saved)
    assert opened(deck["upgrades"][0]["picture"]).size == (900, 1200)
    assert opened(deck["back"]).getpixel((5, 5))[3] == 128

    visit(page := device(), "upgrades")
    upload(page, "deck.yaml", saved)
    expect(deck_names(page)).to_have_text(["Glass eye"])
    assert downloaded(page, button(page, "Download YAML"))[1] == saved
    button(page, "Edit Glass eye").click()
    expect(page.locator("#picture-field img")).to_be_visible()
    expect(page.locator("#card img")).to_have_attribute("alt", re.compile("Glass eye"))
    assert axe(page) == []


def test_a_photo_stays_with_the_card_that_it_was_chosen_for(page):
    visit(page, "upgrades")
    page.evaluate(
        """() => {
          const [decode, held] = [createImageBitmap, new Promise((go) => (window.letGo = go))];
          window.createImageBitmap = (blob) => held.then(() => decode(blob));
        }"""
    )
    page.fill("#aspect", "Eye")
    page.fill("#line", "+2 Research")
    page.set_input_files("#picture-file", image("eye.jpg", (800, 400), "red"))
    page.press("#line", "Enter")
    page.fill("#aspect", "Ear")
    page.evaluate("letGo()")
    expect(page.locator("#deck .stress")).to_have_text("Stress 2")
    add_upgrade(page, "Ear", "+1 Empathy")
    assert ["picture" in card for card in view(page)["upgrades"]] == [True, False]


def test_a_deck_with_more_pictures_than_a_request_holds_is_imported_saved_and_printed(page):
    def noise(seed):
        pixels = Image.frombytes("RGB", (420, 300), Random(seed).randbytes(420 * 300 * 3))
        pixels.save(data := BytesIO(), "JPEG", quality=95)
        return f"data:image/jpeg;base64,{base64.b64encode(data.getvalue()).decode()}"

    pictures = [noise(seed) for seed in range(75)]
    rows = (f"- aspect: N{n}\n  effect: +1 Charm\n  picture: {x}\n" for n, x in enumerate(pictures))
    deck = f"upgrades:\n{''.join(rows)}".encode()
    assert len(deck) > HTTP.with_pictures_bytes
    visit(page, "upgrades")
    upload(page, "deck.yaml", deck)
    expect(deck_names(page)).to_have_count(75)
    settled(page)
    saved = yaml.load(downloaded(page, button(page, "Download YAML"))[1], yaml.CSafeLoader)
    assert [each["picture"] for each in saved["upgrades"]] == pictures
    assert downloaded(page, button(page, "Download PDF"))[1].count(b"/Subtype /Image") == 75


def test_a_spreadsheets_pictures_are_chosen_with_it(page):
    visit(page, "upgrades")
    rows = b"name,effect,copies,picture\nEye,+2 Research,2,art/eye.jpg\nEar,+1 Empathy,1,ear.jpg\n"
    sheet = {"name": "deck.csv", "mimeType": "text/csv", "buffer": rows}
    page.set_input_files("#import-file", [image("Eye.jpg", (800, 400), "red"), sheet])
    expect(deck_names(page)).to_have_text(["Eye"])
    expect(page.locator("#drafts li")).to_contain_text("“ear.jpg” was not selected")
    button(page, "Mend “Ear”").click()
    expect(page.locator("#line")).to_have_value("+1 to Empathy")
    button(page, "Add to deck").click()
    expect(page.locator("#picture-problems")).to_contain_text("“ear.jpg”, has not been chosen")
    expect(button(page, "Choose picture")).to_be_focused()
    assert axe(page) == []
    button(page, "Remove picture").click()
    button(page, "Add to deck").click()
    expect(deck_names(page)).to_have_text(["Eye", "Ear"])
    eye, ear = yaml.safe_load(downloaded(page, button(page, "Download YAML"))[1])["upgrades"]
    assert (opened(eye["picture"]).size, eye["copies"], "picture" in ear) == ((800, 400), 2, False)
    page.set_input_files("#picture-file", sheet)
    expect(page.locator("#picture-problems")).to_contain_text("cannot be read as a picture")


def test_a_yaml_deck_waits_for_the_pictures_that_were_not_chosen(phone):
    visit(phone, "upgrades")
    deck = """back: art/back.png
upgrades:
  - {aspect: "Off", effect: +1 Charm, copies: 0}
  - {aspect: Ear, effect: +1 Empathy, picture: art/ear.jpg}
  - {aspect: Eye, effect: +2 Research, picture: art/eye.jpg}
  - {aspect: Fist \U0010fffd, effect: +2 Charm}
"""
    chosen = {"name": "deck.yaml", "mimeType": "text/yaml", "buffer": deck.encode()}
    phone.set_input_files("#import-file", [image("eye.jpg", (800, 400), "red"), chosen])
    expect(deck_names(phone)).to_have_text(["Eye"])
    expect(phone.locator("#drafts li")).to_contain_text(["ear.jpg", "Line 6 of deck.yaml"])
    button(phone, "Download PDF").tap()
    expect(phone.locator("#deck-outcome .error")).to_contain_text("“art/back.png”")
    reload(phone)
    expect(button(phone, "Import a file")).to_be_visible()
    late = [image("ear.jpg", (600, 400), "red"), image("back.png", (500, 700), "blue")]
    phone.set_input_files("#import-file", late)
    expect(deck_names(phone)).to_have_text(["Eye", "Ear"])
    saved = yaml.safe_load(downloaded(phone, button(phone, "Download YAML"))[1])
    pictures = [*(each["picture"] for each in saved["upgrades"]), saved["back"]]
    assert [opened(each).width for each in pictures] == [800, 600, 500]
    upload(phone, "deck.csv", "aspect,effect\nJaw,+1 Charm\nToe \U0010fffd,+1 Charm\n".encode())
    expect(phone.locator("#drafts li").last).to_contain_text("Row 3 of deck.csv")


def test_a_picture_that_is_damaged_or_could_be_another_holds_its_card_back(page):
    visit(page, "upgrades")
    rows = b"name,effect,picture\nA,+1 Charm,a/eye.png\nB,+1 Charm,b/eye.png\nC,+1 Charm,cut.png\n"
    sheet = {"name": "deck.csv", "mimeType": "text/csv", "buffer": rows}
    cut = {"name": "cut.png", "mimeType": "image/png", "buffer": b"\x89PNG"}
    page.set_input_files("#import-file", [sheet, image("eye.png", (80, 40), "red"), cut])
    faults = ["choose “a/eye.png”", "choose “b/eye.png”", "“cut.png” cannot be read"]
    expect(page.locator("#drafts li")).to_contain_text(faults)
    expect(deck_names(page)).to_have_count(0)


def test_a_coarse_picture_prints_with_advice_that_names_its_card(page):
    visit(page, "upgrades")
    add_upgrade(page, "Ear", "+1 Empathy")
    page.set_input_files("#picture-file", image("eye.png", (30, 30), "red"))
    page.fill("#line", "+2 Research")
    expect(page.locator("#card-problems .advice")).to_contain_text("advice: This picture prints")
    add_upgrade(page, "Eye", "+2 Research")
    downloaded(page, button(page, "Download PDF"))
    expect(page.locator("#deck-outcome .advice")).to_contain_text("“Eye”: This picture prints")
    expect(page.locator("#deck-outcome")).not_to_contain_text(re.compile("json|/"))


def test_the_campaign_and_any_size_reach_the_deck_and_the_handouts(phone):
    visit(phone, "upgrades")
    add_upgrade(phone, "Glass eye", "+2 Research")
    phone.locator("#deck-settings summary").click()
    phone.fill("#deck-settings-campaign", "Tidewall")
    phone.set_input_files("#deck-settings-logo-file", image("logo.png", (600, 600), "teal"))
    expect(phone.locator("#deck-settings summary")).to_have_text("Campaign: Tidewall, logo")
    phone.get_by_label("Card size").select_option("other")
    phone.get_by_label("Width x height").fill("3x4in")
    phone.get_by_role("combobox", name="Layout").select_option("single")
    reload(phone)
    _, pdf = downloaded(phone, button(phone, "Download PDF"))
    assert sizes(pdf)[0] == (3.25 * 72, 4.25 * 72)
    assert "Tidewall" in texts(pdf)[0]
    assert b"/Subtype /Image" in pdf

    visit(phone, "kit")
    phone.get_by_role("combobox", name="Seats").select_option("3")
    _, pdf = downloaded(phone, phone.get_by_role("button", name="verge-poster.pdf"))
    assert (texts(pdf)[0].count("PLAYS"), "Tidewall" in texts(pdf)[0]) == (3, True)
    assert b"/Subtype /Image" in pdf
    expect(phone.locator(".handout", has_text="Player aid")).to_contain_text(["2 pages."] * 2)
    expect(phone.locator("#handouts")).to_contain_text(re.compile(r"Essential: \d+ pages"))
    assert axe(phone) == []
