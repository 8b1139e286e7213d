from playwright.sync_api import expect

from tests.support.browser.page import axe, button, downloaded, reload, settled, visit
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
    expect(page).to_have_title("Signal and noise · Verge · Neonpress")
    expect(page.get_by_role("img", name="the signal is 4, 4 and 4")).to_be_visible()
    page.go_back()
    expect(rule).to_be_visible()
    page.get_by_label("Game", exact=True).last.select_option("edgerunner")
    expect(page.locator("#found")).to_contain_text("Nothing matches “snacks”")


def leave_and_return(page, link):
    link.scroll_into_view_if_needed()
    place, title = page.evaluate("scrollY"), page.title()
    link.click()
    expect(page).not_to_have_title(title)
    page.go_back()
    expect(page).to_have_title(title)
    expect(link).to_be_focused()
    assert page.evaluate("scrollY") == place > 1000


def test_a_search_has_an_address_and_back_returns_to_its_second_page(page):
    visit(page, "rules")
    page.get_by_label("Search for").fill("dice roll")
    expect(page).to_have_title("“dice roll” · Rules · Neonpress")
    assert page.url.endswith("#rules/?q=dice+roll")
    reload(page)
    button(page, "Show more").click()
    served = page.request.get("/v1/rules?q=dice+roll&limit=40").json()["items"]
    expect(page.locator("#rule-list h2")).to_have_text([rule["title"] for rule in served])
    leave_and_return(page, page.locator("#rule-list h2 a").nth(30))
    page.go_back()
    expect(page.get_by_label("Search for")).to_have_value("")
    expect(page.get_by_role("link", name="Resolution")).to_be_visible()


def test_a_chapter_has_its_rules_and_tables_and_back_returns_to_your_place(phone):
    visit(phone, "rules")
    phone.get_by_role("link", name="Resolution").click()
    expect(phone).to_have_title("Resolution · Verge · Neonpress")
    chapters = phone.request.get("/v1/chapters").json()["items"]
    (chapter,) = (each for each in chapters if each["title"] == "Resolution")
    expect(phone.locator("#one-rule .rule")).to_have_count(len(chapter["rules"]))
    expect(phone.get_by_role("row", name="Take control")).to_contain_text("The target’s value")
    settled(phone)
    assert phone.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert axe(phone) == []
    leave_and_return(phone, phone.locator("#one-rule h3 a", has_text="Opposing dice"))


def test_an_address_with_no_such_rule_says_so(page):
    visit(page, "rules/verge.signl")
    expect(page.locator("#one-rule")).to_contain_text("verge.signal")


def test_every_handout_is_offered_on_the_remembered_paper(page):
    # Counting pages makes the whole kit on each paper. test_pictures.py waits for that.
    page.route("**/v1/kit?pages=*", lambda route: route.fulfill(json={"items": []}))
    visit(page, "kit")
    page.get_by_label("Paper").select_option("letter")
    reload(page)
    expect(page.locator(".handout")).to_have_count(page.request.get("/v1/kit").json()["total"])
    name, pdf = downloaded(page, page.get_by_role("button", name="edgerunner-worksheet.pdf"))
    assert name == "edgerunner-worksheet.pdf"
    assert sizes(pdf) == [(612, 792)]
    page.get_by_role("link", name="the public API").click()
    expect(page).to_have_title("Neonpress API")


def test_a_figure_is_copied_whole_and_nothing_but_its_shapes(page):
    visit(page, "rules")
    copied = """async (source) => {
        const { drawing } = await pageModule("rules/drawing.js");
        return drawing(source).outerHTML;
    }"""
    parts = page.request.get("/v1/rules/verge.amplify").json()["parts"]
    source = next(each["figure"]["svg"] for each in parts if "figure" in each)
    made = page.evaluate(copied, source)
    assert (made.count("<text"), made.count("<path"), made.count('="') + 1) == (
        source.count("<text"),
        source.count("<path"),
        source.count('="'),
    )
    other = '<svg xmlns="http://www.w3.org/2000/svg"><script/><g href="/" id="a"/></svg>'
    assert page.evaluate(copied, other) == '<svg><g id="a"></g></svg>'
