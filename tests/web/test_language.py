import yaml
from playwright.sync_api import expect

from tests.support.browser.page import (
    add_upgrade,
    button,
    choose_language,
    deck_names,
    downloaded,
    read_lines,
    reload,
    seat,
    upload,
    visit,
)


def test_the_language_holds_for_the_rules_and_for_what_is_printed(page):
    visit(page, "rules")
    page.locator("#rules-lang").select_option(label="Deutsch")
    expect(page.locator("#rules-credit")).to_contain_text("Modellübersetzung")
    page.get_by_label("Search for").fill("Rauschen")
    expect(page.locator("#rule-list [lang=de]").first).to_contain_text("Signal und Rauschen")
    page.locator("#rules-lang").select_option(label="English")
    expect(page.locator("#found")).to_contain_text("Nothing matches “Rauschen”")
    page.locator("#rules-lang").select_option(label="Deutsch")

    with page.expect_request(lambda request: "/v1/print/cards" in request.url) as printing:
        page.evaluate("location.hash = 'upgrades'")
    assert "lang=de" in printing.value.url
    expect(page.locator("#deck-settings-lang")).to_have_value("de")


def test_a_link_to_a_german_rule_opens_in_german_and_changes_no_setting(page, phone):
    visit(page, "rules/verge.signal")
    english = page.locator("#one-rule h2").text_content()
    page.get_by_role("link", name="Contents and search").click()
    page.locator("#rules-lang").select_option(label="Deutsch")
    expect(page).to_have_url("/#rules/?lang=de")
    page.get_by_label("Search for").fill("Rauschen")
    found = page.get_by_role("link", name="Signal und Rauschen").first
    expect(found).to_have_attribute("href", "#rules/verge.signal?lang=de")
    expect(page).to_have_url("/#rules/?q=Rauschen&lang=de")
    found.click()

    phone.goto(page.url)
    expect(phone.locator("#one-rule h2")).to_have_text("Signal und Rauschen")
    visit(phone, "kit")
    expect(phone.locator("#kit-settings-lang")).to_have_value("en")
    visit(phone, "rules")
    phone.locator("#rules-lang").select_option(label="English")
    expect(phone).to_have_url("/#rules")
    visit(phone, "rules/verge.signal?lang=xx")
    expect(phone.locator("#one-rule h2")).to_have_text(english)
    visit(phone, "rules/verge.signal?lang=de")
    expect(phone.locator("#one-rule h2")).to_have_text("Signal und Rauschen")


def test_the_builder_reads_prices_and_suggests_in_the_chosen_language(phone):
    lines = ["+3 auf Empathie, nur gegen Täuschung", "+1 to Stealth", "+9 auf Empathie"]
    german, english, refused = read_lines(phone, lines, "Deutsch")
    assert (german["sentence"], german["stress"], german["errors"]) == (lines[0], 2, [])
    assert english["sentence"] == "+1 auf Heimlichkeit"
    assert (refused["stress"], len(refused["errors"])) == (None, 1)
    assert "+4 auf Empathie" in refused["suggestions"]

    phone.fill("#line", "")
    phone.locator("#examples button").first.tap()
    expect(phone.locator("#line")).to_have_value("+3 auf Empathie gegen Täuschung")
    expect(phone.locator("#reading")).to_contain_text("Menschlichkeit")
    expect(phone.locator("#effect-skill :checked")).to_have_text("Empathie")


def test_a_change_of_language_rewords_a_deck_and_changes_no_card(phone):
    def saved():
        return yaml.safe_load(downloaded(phone, button(phone, "Download YAML"))[1])["upgrades"]

    sentences = phone.locator("#deck .hint")
    visit(phone, "upgrades")
    phone.fill("#line", "+2 auf Heimlichkeit")
    choose_language(phone, "Deutsch")
    expect(phone.locator("#reading .about b")).to_have_text("+2 auf Heimlichkeit")
    add_upgrade(phone, "Haut", "+2 Heimlichkeit")
    upload(phone, "deck.csv", b"name,effect\nOhr,+3 auf Empathie\n")
    expect(sentences).to_have_text(["+2 auf Heimlichkeit", "+3 auf Empathie"])
    before = saved()
    button(phone, "Remove Ohr").tap()
    button(phone, "Edit Haut").tap()

    choose_language(phone, "English")
    expect(phone.locator("#reading .about b")).to_have_text("+2 to Stealth")
    button(phone, "Undo").tap()
    expect(sentences).to_have_text(["+2 auf Heimlichkeit"])
    button(phone, "Undo").click()
    choose_language(phone, "English")
    expect(sentences).to_have_text(["+2 to Stealth", "+3 to Empathy"])
    reload(phone)
    phone.fill("#aspect", "Skin")
    button(phone, "Save changes").click()
    expect(deck_names(phone)).to_have_text(["Skin", "Ohr"])
    choose_language(phone, "Deutsch")
    assert saved() == [before[0] | {"aspect": "Skin"}, before[1]]


def test_a_player_reads_the_shared_deck_in_her_own_language(page, phone):
    visit(page, "upgrades")
    add_upgrade(page, "Skin", "+2 Stealth")
    seat(phone, page, "upgrades", seat="Ada")
    choose_language(phone, "Deutsch")
    add_upgrade(phone, "Ohr", "+3 auf Empathie")
    expect(phone.locator("#deck .hint")).to_have_text(["+2 auf Heimlichkeit", "+3 auf Empathie"])
    expect(page.locator("#deck .hint")).to_have_text(["+2 to Stealth", "+3 to Empathy"])
    button(page, "Edit Ohr").click()
    page.fill("#aspect", "Ear")
    page.press("#aspect", "Enter")
    expect(deck_names(phone)).to_have_text(["Skin", "Ear"])
