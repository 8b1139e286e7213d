"""What the release left in a browser, in version 2 of its storage, opens whole."""

import json

import pytest
import yaml
from playwright.sync_api import expect

from tests.frozen.promises import HERE, broken, frozen
from tests.support.board import game, node, press
from tests.support.page import button, deck_names, downloaded, visit

STORED = json.loads((HERE / "storage-2.json").read_text("utf-8"))
RESTORE = """async ({ localStorage: local, indexedDB: { name, version, store, values } }) => {
  Object.assign(localStorage, local);
  const opening = indexedDB.open(name, version);
  opening.onupgradeneeded = () => {
    const shelf = opening.result.createObjectStore(store);
    for (const [key, value] of Object.entries(values)) {
      const bytes = Uint8Array.from(atob(value.bytes), (each) => each.charCodeAt(0));
      shelf.put({ ...value, bytes: bytes.buffer }, key);
    }
  };
  await new Promise((done) => { opening.onsuccess = done; });
  opening.result.close();
}"""


@pytest.fixture
def returned(page):
    page.goto("/health")
    page.evaluate(RESTORE, STORED)
    return page


def test_the_deck_with_its_pictures_drafts_history_and_settings(returned):
    page = returned
    visit(page, "upgrades")
    expect(deck_names(page)).to_have_text(["Glass eye", "Zoë’s smile", "Jaw"])
    expect(page.locator("#drafts")).to_contain_text("+9 Empathy")
    expect(page.locator("#drafts")).to_contain_text("Half a thought")
    saved = yaml.safe_load(downloaded(page, button(page, "Download YAML"))[1])
    assert broken(frozen("files")["page-deck.yaml"]["prints"], saved) == []
    then = yaml.safe_load((HERE / "files" / "page-deck.yaml").read_bytes())
    assert saved["back"] == then["back"]
    assert saved["upgrades"][0]["picture"] == then["upgrades"][0]["picture"]

    settings = page.locator("#deck-settings")
    menus = [menu.input_value() for menu in settings.locator("select").all()]
    assert menus == ["letter", "duplex", "other", "mono", "en"]
    expect(settings.get_by_label("Width x height")).to_have_value("3x4in")
    expect(settings.locator("summary")).to_have_text("Campaign: Tidewall, logo")
    # The card's picture, the back and the logo.
    assert downloaded(page, button(page, "Download PDF"))[1].count(b"/Subtype /Image") == 3
    button(page, "Undo").click()
    expect(deck_names(page)).to_have_text(["Glass eye", "Zoë’s smile"])
    expect(page.locator("#notices")).to_be_empty()


def test_both_games_with_their_evenings_places_history_and_open_conflict(returned):
    page = returned
    visit(page, "network/games")
    expect(page.locator("#kept-games b")).to_have_text(["Tidewall", "Harbour"])
    page.locator("#kept-games .task", has_text="Tidewall").click()
    expect(page.locator("#due")).to_contain_text("Cy rolls")
    press(page, "Print & save")
    saved = yaml.safe_load(downloaded(page, button(page, "Save as YAML"))[1])
    assert broken(frozen("files")["game-evenings.yaml"]["prints"], saved) == []
    assert saved["size"] == "a2"
    press(page, "Undo")
    assert "dice" not in game(page)["pending"]["player"]

    page.click("#to-games")
    page.locator("#kept-games .task", has_text="Harbour").click()
    expect(node(page, "Night Ferry")).to_be_visible()
    assert [each["verb"] for each in game(page)["edges"]] == ["guards"]
    assert game(page)["nodes"][0]["position"] == {"x": 0.7692, "y": 0.5004}
    expect(page.locator("#notices")).to_be_empty()
