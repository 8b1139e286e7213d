"""Cards of any kind on the page: the preview follows the kind and the rows, and they print."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.page import (
    axe,
    button,
    downloaded,
    image,
    is_drawn,
    reload,
    settled,
    visit,
)
from tests.support.pdf import texts

KIND = """\
card-kinds:
  - id: quiz
    title: Quiz
    fields: [{name: question}, {name: answer}]
    face: {title: "{question}"}
    back: {title: "{anser}"}
"""


@pytest.fixture
def own(phone):
    visit(phone, "kit")
    phone.get_by_role("link", name="your own cards").tap()
    expect(phone.locator("#own-place")).to_contain_text("Card 1 of")
    return phone


def printed(page):
    return texts(downloaded(page, button(page, "Download PDF"))[1])


def shown(page):
    settled(page)
    return page.locator("#own-sides").screenshot()


def test_pasted_cells_are_previewed_card_by_card_and_printed(own):
    own.fill("#own-rows", "Place\tMood\nThe Undertow\tDamp, {loud}\nClinic Nine\tBright")
    expect(own.locator("#own-place")).to_have_text("Card 1 of 2")
    first = shown(own)
    button(own, "The next card").tap()
    assert shown(own) != first
    assert "Damp, {loud}" in printed(own)[0]
    own.fill("#own-rows", "Place\tMood\nThe Undertow\tDamp, {loud}")
    expect(own.locator("#own-place")).to_have_text("Card 1 of 1")
    assert axe(own) == []


def test_a_kind_is_previewed_as_it_is_edited_and_outlasts_a_reload(own):
    own.select_option("#own-kind", "gear")
    gear = shown(own)
    own.fill("#own-rows", "Question,Answer\nWho wins a tie?,The player")
    own.fill("#own-source", KIND)
    expect(own.locator("#own-source-problems")).to_contain_text(
        'Line 6: There is no field "anser" in this kind. Did you mean "answer"?'
    )
    assert axe(own) == []
    own.fill("#own-source", mended := KIND.replace("anser", "answer"))
    assert shown(own) != gear
    expect(own.locator("#part-cards .problem")).to_have_count(0)
    reload(own)
    assert downloaded(own, button(own, "Save it as a pack"))[1].decode() == mended
    front, back = printed(own)
    assert ("Who wins" in front, "The player" in front, "The player" in back) == (True, False, True)


def test_a_sheets_picture_is_asked_for_and_then_printed(own):
    sheet = b"Place,Picture\nCoast,coast.png\n"
    own.set_input_files(
        "#own-file", {"name": "places.csv", "mimeType": "text/csv", "buffer": sheet}
    )
    expect(own.locator("#own-problems")).to_contain_text("Row 2")
    own.set_input_files("#own-file", image("coast.png", (900, 700), "teal"))
    expect(own.locator("#own-chosen")).to_have_text("Using places.csv and 1 picture.")
    expect(own.locator("#own-place")).to_have_text("Card 1 of 1")
    assert is_drawn(own.locator("#own-front img"))
    assert b"/Subtype /Image" in downloaded(own, button(own, "Download PDF"))[1]
