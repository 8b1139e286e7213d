from playwright.sync_api import expect

from tests.support.page import visit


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
