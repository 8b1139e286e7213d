import pytest
import yaml
from playwright.sync_api import expect

from tests.support.page import button, downloaded, is_drawn, visit
from tests.support.pdf import sizes, texts

MM = 72 / 25.4


def test_the_example_is_drawn_kept_and_downloaded_in_every_form(page):
    visit(page, "network")
    button(page, "Start from an example").click()
    typed = page.input_value("#edges")
    page.reload()
    expect(page.locator("#edges")).to_have_value(typed)
    assert is_drawn(page.get_by_alt_text("5 nodes and 6 edges"))
    expect(page.locator("#network-problems")).to_be_empty()

    page.fill("#poster-size", "a2")
    expect(page.locator("#poster figcaption")).to_contain_text("594 × 420 mm")
    _, whole = downloaded(page, button(page, "Download whole"))
    assert sizes(whole) == [pytest.approx((594 * MM, 420 * MM), abs=1)]
    assert "Channel Null" in texts(whole)[0]
    name, tiled = downloaded(page, button(page, "Download tiled"))
    assert name == "poster-tiled.pdf"
    assert len(sizes(tiled)) > 4
    assert {round(min(size) / MM) for size in sizes(tiled)} == {210}
    assert downloaded(page, button(page, "Handout"))[0] == "handout.pdf"
    assert len(yaml.safe_load(downloaded(page, button(page, "YAML"))[1])["edges"]) == 6


def test_a_bad_line_and_a_bad_size_are_pointed_at(page):
    visit(page, "network")
    page.fill("#edges", "Pim -owes-> Bo\nBo -> Pim\nBo -fears-> Cy")
    button(page, "Line 2").click()
    selected = "box => box.value.slice(box.selectionStart, box.selectionEnd)"
    assert page.locator("#edges").evaluate(selected) == "Bo -> Pim"
    expect(page.locator("#edges")).to_have_attribute("aria-invalid", "true")
    expect(page.locator("#poster figcaption")).to_contain_text("once the network can be read")

    page.fill("#edges", "Pim -owes-> Bo")
    page.fill("#poster-size", "huge")
    expect(page.locator("#size-problems")).to_contain_text('no poster size "huge"')
    expect(page.locator("#network-problems")).to_be_empty()


def test_advice_shows_names_as_text_and_links_to_its_rule(page):
    visit(page, "network")
    page.fill("#edges", "<img src=x> -will betray-> R&D")
    advice = page.locator("#network-problems .advice")
    expect(advice).to_have_count(1)
    expect(advice).to_contain_text('"<img src=x> will betray R&D" is in the future')
    assert is_drawn(page.get_by_alt_text("2 nodes and 1 edge"))
    advice.get_by_role("link").click()
    expect(page.locator("#one-rule .rule")).to_be_visible()
    assert page.url.endswith("#rules/verge.tense")


def test_another_layout_is_the_one_that_downloads(page):
    visit(page, "network")
    page.fill("#edges", "Pim -owes-> Bo")
    with page.expect_request("**/poster?*seed=1*format=svg*"):
        button(page, "Another layout").click()
    with page.expect_request(lambda asked: "seed=1" in asked.url and "format" not in asked.url):
        button(page, "Download whole").click()
    button(page, "Zoom in").click()
    assert is_drawn(page.get_by_alt_text("2 nodes and 1 edge"))
    assert page.locator("#poster .picture").evaluate("box => box.scrollWidth > 2 * box.clientWidth")
