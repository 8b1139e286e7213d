"""What each version of the page left in a browser opens whole, and is moved to tables once."""

import json
import re

import pytest
import yaml
from playwright.sync_api import expect

from tests.frozen.promises import HERE, broken, frozen
from tests.support.browser.page import (
    FILL_STORAGE,
    button,
    deck_names,
    downloaded,
    lost_replies,
    reload,
    settled,
    view,
    visit,
    with_store,
)

FIRST, SECOND, THIRD = (
    json.loads((HERE / f"storage{version}.json").read_text("utf-8")) for version in ("", "-2", "-3")
)
HARBOUR, TIDEWALL = (name for name in SECOND["localStorage"] if ".game." in name)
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
EARLIER = "Object.keys(localStorage).filter((name) => !name.startsWith('neonpress.3.'))"


def restore(page, stored=SECOND, **changed):
    page.goto("/health")
    local = {name: json.dumps(record) for name, record in changed.items()}
    page.evaluate(RESTORE, stored | {"localStorage": stored["localStorage"] | local})
    return page


def record(name):
    return json.loads(SECOND["localStorage"][name])


def moved(page, part="upgrades"):
    visit(page, part)
    page.wait_for_function(f"() => {EARLIER}.every((name) => /unreadable|filler/.test(name))")
    settled(page)
    return page


def listed(page):
    return [(each.get("title"), each["cards"]) for each in page.evaluate("tables.list()")]


def turn_to(page, title):
    page.evaluate("title => tables.open(tables.list().find((t) => t.title === title).id)", title)
    return view(page)


def menus(page):
    return [menu.input_value() for menu in page.locator("#deck-settings select").all()]


def test_version_1_with_its_deck_network_and_settings(page):
    page.goto("/health")
    page.evaluate("stored => Object.assign(localStorage, stored)", FIRST)
    assert listed(moved(page)) == [("Tidewall", 2)]
    expect(deck_names(page)).to_have_text(["Lie-sniffing cochlea", "Zoë’s knees"])
    cards = json.loads(FIRST["neonpress.deck"])["value"]
    for now, then in zip(view(page)["upgrades"], cards, strict=True):
        assert broken(then["upgrade"], now) == []
        assert now.get("line") == then.get("line")
    assert menus(page) == ["letter", "duplex", "euro", "mono", "en"]
    assert [len(view(page)["game"][each]) for each in ("players", "nodes", "edges")] == [3, 5, 6]
    expect(page.locator("#notices")).to_be_empty()


def test_version_2s_deck_with_its_pictures_drafts_and_settings(page):
    moved(restore(page))
    expect(deck_names(page)).to_have_text(["Glass eye", "Zoë’s smile", "Jaw"])
    expect(page.locator("#drafts")).to_contain_text("+9 Empathy")
    expect(page.locator("#drafts")).to_contain_text("Half a thought")
    saved = yaml.safe_load(downloaded(page, button(page, "Download YAML"))[1])
    assert broken(frozen("files")["page-deck.yaml"]["prints"], saved) == []
    then = yaml.safe_load((HERE / "files" / "page-deck.yaml").read_bytes())
    assert saved["back"] == then["back"]
    assert saved["upgrades"][0]["picture"] == then["upgrades"][0]["picture"]

    settings = page.locator("#deck-settings")
    assert menus(page) == ["letter", "duplex", "other", "mono", "en"]
    expect(settings.get_by_label("Width x height")).to_have_value("3x4in")
    expect(settings.locator("summary")).to_have_text("Campaign: Tidewall, logo")
    # The card's picture, the back and the logo.
    assert downloaded(page, button(page, "Download PDF"))[1].count(b"/Subtype /Image") == 3
    expect(page.locator("#notices")).to_be_empty()


def test_version_2s_games_with_their_evenings_places_size_and_open_conflict(page):
    assert listed(moved(restore(page), "network")) == [("Tidewall", 3), ("Harbour", 0)]
    expect(page.locator("#due")).to_contain_text("Cy rolls")
    tidewall = view(page)["game"]
    assert broken(frozen("files")["game-evenings.yaml"]["prints"], tidewall | {"format": 1}) == []
    assert tidewall["size"] == "a2"
    assert "dice" in tidewall["pending"]["player"]
    harbour = turn_to(page, "Harbour")
    assert [each["verb"] for each in harbour["game"]["edges"]] == ["guards"]
    assert harbour["game"]["nodes"][0]["position"] == {"x": 0.7692, "y": 0.5004}
    assert harbour["settings"]["campaign"] == "Tidewall"
    expect(page.locator("#notices")).to_be_empty()


def test_unanswered_edits_unread_text_and_a_deleted_game_come_too(page):
    harbour, deleted = record(HARBOUR), record(TIDEWALL)
    ferry = lambda *keys: {"keys": [["nodes", {"items": [["node Night Ferry", {"keys": keys}]]}]]}  # noqa: E731
    write = {
        "actions": [{"type": "write-node", "name": "Gull"}],
        "form": {"at": {"x": 0.1, "y": 0.2}},
    }
    harbour["value"]["journal"] += [
        {"id": "1-1", "words": "Added “Gull”.", "deed": write},
        {"id": "1-2", "words": "Added “Gull” again.", "deed": write},
        {"id": "1-3", "deed": {"sketch": ferry(["note", {"to": "Late"}])}},
        {
            "id": "1-4",
            "placing": True,
            "deed": {"sketch": ferry(["position", {"to": {"x": 0.3, "y": 0.9}}])},
        },
    ]
    harbour["value"]["typed"] = {"text": "Gull -eats->", "read": ""}
    deleted["done"].append({"id": "2-1", "back": {"to": deleted["value"]}})
    deleted["value"] = None
    moved(restore(page, **{HARBOUR: harbour, TIDEWALL: deleted}), "network")

    *_, boat, gull = view(page)["game"]["nodes"]
    assert (boat["note"], boat["position"]) == ("Late", {"x": 0.3, "y": 0.9})
    assert (gull["name"], gull["position"]) == ("Gull", {"x": 0.1, "y": 0.2})
    expect(page.locator("#edges")).to_have_value(re.compile(r"Night Ferry.*\nGull -eats->$", re.S))
    assert listed(page) == [("Harbour", 3), ("Tidewall", 0)]
    assert [each.get("aside") for each in page.evaluate("tables.list()")] == [None, True]
    assert "Added “Gull” again." in downloaded(page, button(page, "Download it"))[1].decode()


def test_two_tabs_a_lost_reply_and_a_reload_make_each_table_once(page, device):
    tabs = restore(page), page.context.new_page()
    with lost_replies(tabs[0], "**/v1/tables") as lost:
        for tab in tabs:
            tab.goto("/#rules", wait_until="commit")
        for tab in tabs:
            expect(tab.get_by_role("alert")).to_contain_text("cannot be reached")
        assert TIDEWALL in tabs[0].evaluate(EARLIER)
    tabs[0].reload()
    for tab in tabs:
        assert listed(moved(tab)) == [("Tidewall", 3), ("Harbour", 0)]
    assert {reply["id"] for reply in lost} == {view(tabs[1])["id"]}
    # The same work in another browser is somebody else's.
    assert view(moved(restore(device())))["id"] != view(tabs[1])["id"]


def test_a_tab_that_finds_the_last_game_moved_already_opens_that_one(page):
    first = view(moved(restore(page)))["id"]
    page.goto("/health")
    page.evaluate("sessionStorage.setItem('neonpress.table', 'not-yet-made')")
    later = record(HARBOUR)
    later["value"]["opened"] = 1
    page.evaluate("kept => Object.assign(localStorage, kept)", {HARBOUR: json.dumps(later)})
    assert view(moved(page))["id"] == first


@pytest.mark.parametrize("status", [429, 507])
def test_what_the_server_has_no_room_for_yet_stays_in_the_browser(page, status):
    def refuse(route):
        if "Harbour" not in route.request.post_data:
            return route.fallback()
        problem = {"content_type": "application/problem+json", "headers": {"Retry-After": "1"}}
        return route.fulfill(status=status, body='{"detail": "No room."}', **problem)

    page.route("**/v1/tables", refuse)
    visit(restore(page), "upgrades")
    expect(deck_names(page)).to_have_count(3)
    expect(page.get_by_role("alert")).to_contain_text("No room." if status == 507 else "busy")
    assert page.evaluate("name => localStorage[name]", HARBOUR) == SECOND["localStorage"][HARBOUR]
    page.unroute_all()
    if status == 507:
        reload(page)
    assert listed(moved(page)) == [("Tidewall", 3), ("Harbour", 0)]
    assert turn_to(page, "Harbour")["settings"]["campaign"] == "Tidewall"


def test_what_is_damaged_or_refused_is_kept_for_download_and_the_rest_is_moved(page):
    tidewall, deck = record(TIDEWALL), record("neonpress.deck")
    unknown = {"keys": [["options", {"to": {"verge.no-such-option": 1}}]]}
    tidewall["value"]["journal"].append({"id": "9-9", "patch": unknown})
    deck["value"]["cards"][0]["upgrade"]["picture"] = "large:1-0000000000000000"
    deck["value"]["cards"][1]["upgrade"]["effect"] = {"type": "of-a-pack-that-has-gone"}
    newer = {"version": 9, "value": "Unheard of"}
    moved(restore(page, **{TIDEWALL: tidewall, HARBOUR: newer, "neonpress.deck": deck}))
    assert [card["aspect"] for card in view(page)["upgrades"]] == ["Zoë’s smile", "Jaw"]
    expect(page.locator("#drafts")).to_contain_text("Glass eye")
    reload(page)
    expect(page.get_by_role("alert")).to_contain_text("could not be moved")
    kept = downloaded(page, button(page, "Download it"))[1].decode()
    assert json.dumps(newer) in kept
    assert "verge.no-such-option" in kept
    assert "Vex" in kept
    page.once("dialog", lambda dialog: dialog.accept())
    button(page, "Discard it").click()
    expect(page.locator("#notices")).to_be_empty()
    assert page.evaluate(EARLIER) == []


def test_a_storage_that_is_full_is_moved_all_the_same(page):
    restore(page).evaluate(FILL_STORAGE)
    moved(page)
    reload(page)
    assert listed(with_store(page)) == [("Tidewall", 3), ("Harbour", 0)]
    expect(page.locator("#drafts")).to_contain_text("Half a thought")


def test_the_reader_of_earlier_versions_is_loaded_only_when_there_is_something_to_move(page):
    moved(restore(page))
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    reload(page)
    expect(deck_names(page)).to_have_count(3)
    assert [url for url in asked if "/moving/" in url] == []


def test_version_3_with_its_key_drafts_unsent_picture_and_refused_edit(page):
    # The server's side of it: the same token makes the same table, with the same key.
    made = page.request.post("/v1/tables", **THIRD["server"])
    assert made.ok
    visit(restore(page, THIRD), "upgrades")
    expect(deck_names(page)).to_have_text(["Ears", "Glass eye"])
    assert view(page)["id"] == made.json()["id"]
    assert view(page)["upgrades"][1]["picture"].startswith("picture:")
    expect(page.locator("#drafts")).to_contain_text("Half a thought")
    assert page.evaluate("table.refused.map((edit) => edit.words)") == ["Erased “Nobody”."]
    assert menus(page)[0] == "letter"
