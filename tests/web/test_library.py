from playwright.sync_api import expect

from tests.support.page import button, downloaded, settled, visit
from tests.support.pdf import sizes


def test_a_search_shows_sources_and_leads_to_related_rules_and_back(page):
    visit(page, "rules")
    page.get_by_label("Search for").fill("snacks")
    rule = page.locator("#rule-list .rule").first
    expect(rule.get_by_role("heading")).to_have_text("Snacks <img src=x>")
    expect(rule).to_contain_text("not <script>alert(1)</script>.")
    expect(rule.locator("strong, em")).to_have_text(["crisps", "dip"])
    expect(rule.locator("ol li")).to_have_text(["Open the bag with care.", "Share."])
    expect(rule.locator(".source")).to_contain_text("House ruling")

    rule.get_by_role("link", name="Signal and noise").click()
    expect(page.get_by_role("heading", name="Signal and noise")).to_be_focused()
    expect(page.locator("#one-rule .source")).to_have_text("From the book")
    page.go_back()
    expect(rule).to_be_visible()
    page.get_by_label("Game", exact=True).last.select_option("edgerunner")
    expect(page.locator("#found")).to_contain_text("Nothing matches “snacks”")


def test_the_rules_come_a_page_at_a_time(page):
    visit(page, "rules")
    settled(page)
    shown = page.locator("#rule-list h2").count()
    button(page, "Show more").click()
    served = page.request.get(f"/v1/rules?limit={2 * shown}").json()["items"]
    expect(page.locator("#rule-list h2")).to_have_text([rule["title"] for rule in served])


def test_an_address_with_no_such_rule_says_so(page):
    visit(page, "rules/verge.signl")
    expect(page.locator("#one-rule")).to_contain_text("verge.signal")


def test_every_handout_is_offered_on_the_remembered_paper(page):
    visit(page, "kit")
    page.get_by_label("Paper").select_option("letter")
    page.reload()
    expect(page.locator(".handout")).to_have_count(page.request.get("/v1/kit").json()["total"])
    name, pdf = downloaded(page, page.get_by_role("button", name="edgerunner-worksheet.pdf"))
    assert name == "edgerunner-worksheet.pdf"
    assert sizes(pdf) == [(612, 792)]
    page.get_by_role("link", name="API docs").click()
    expect(page).to_have_title("Neonpress API")
