"""What a campaign keeps, on a phone: evenings, their story, secrets and the poster's size."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.board import TIDEWALL, centre, game, node, open_game, press, tap
from tests.support.browser.page import axe, button, double_tap, downloaded, reload, settled
from tests.support.pdf import texts


def test_evenings_are_begun_told_renamed_and_removed(phone):
    open_game(phone, f"{TIDEWALL}evening: One\nNull gains ?\nevening: Two\nAda takes Null\n")
    press(phone, "Game")
    phone.get_by_label("New evening").fill("Three")
    for _ in range(2):
        phone.keyboard.press("Enter")
    assert [each["title"] for each in game(phone)["evenings"]] == ["One", "Two", "Three"]

    phone.click("#evening-2-fold")
    phone.fill("#evening-2-title", "The flood")
    phone.fill("#evening-2-recap", "The wall fell, and Pim ran with the ledger under her coat.")
    phone.fill("#evening-2-loose-end", "Who paid?\n\nWhere is Juno?")
    settled(phone)
    assert axe(phone) == []
    reload(phone)
    phone.click("#evening-1-fold")
    double_tap(phone.locator("#evening-1-remove"))
    one, flood = game(phone)["evenings"]
    assert (one["title"], flood["title"]) == ("One", "The flood")
    assert flood["changes"] == [{"type": "control", "node": "Null", "player": "Ada"}]
    assert [line["text"] for line in flood["story"]][1:] == ["Who paid?", "Where is Juno?"]

    phone.click("#table-0-fold")
    phone.fill("#table-0-name", "Ava")
    phone.keyboard.press("Enter")
    assert game(phone)["evenings"][1]["changes"][0]["player"] == "Ava"


def test_a_secret_is_hidden_until_it_is_asked_for(phone):
    open_game(phone, f"{TIDEWALL}secret about Null: a mole\n")
    tap(phone, centre(node(phone, "Null")))
    secret = phone.locator("#edit-secret")
    expect(secret).to_be_hidden()
    phone.get_by_text("The GM’s secret").click()
    expect(secret).to_have_value("a mole")
    secret.fill("a double mole")
    assert axe(phone) == []
    tap(phone, centre(node(phone, "Pim")))
    expect(secret).to_be_hidden()

    phone.get_by_role("link", name="Text", exact=True).click()
    settled(phone)
    text = phone.input_value("#edges")
    assert "Null" in text and "mole" not in text
    phone.fill("#edges", f"{text}secret about Null: broke\n")
    phone.locator("#edges").blur()
    state = game(phone)
    assert state["nodes"][2]["secret"] == "a double mole\nbroke"


@pytest.mark.parametrize("form", ["text", "YAML"])
def test_a_download_opens_with_its_size_phase_and_secrets(page, form):
    open_game(page, f"{TIDEWALL}secret about Pim: a mole\n")
    press(page, "Game")
    page.select_option("#table-phase", "load")
    press(page, "Print & save")
    press(page, "A3")
    name, data = downloaded(page, button(page, f"Save as {form}"))
    press(page, "A2")
    open_game(page, data.decode(), name)
    state = game(page)
    assert (state["size"], state["phase"], state["nodes"][0]["secret"]) == ("a3", "load", "a mole")


def test_the_chronicle_an_earlier_world_and_the_gms_copy_are_printed(phone):
    story = (
        "secret about Null: a mole\nevening: One\nNull gains ?\nevening: Two\nNull is destroyed\n"
    )
    open_game(phone, f"{TIDEWALL}secret about Pim: a spy\n{story}")
    press(phone, "Print & save")

    def printed(id):
        return " ".join(texts(downloaded(phone, phone.locator(f"#poster-{id}"))[1]))

    book = printed("chronicle")
    assert ("It was the end for Null." in book, "a spy" in book) == (True, False)
    assert axe(phone) == []
    phone.get_by_label("World to print").select_option("1")
    assert "Null. a mole" in printed("handout-gm")
