"""The page's one store, in a real browser: keys, the outbox, Undo, pictures and settings."""

import json
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.browser.devices import before_each_load
from tests.support.browser.page import (
    FILL_STORAGE,
    button,
    downloaded,
    lost_replies,
    no_server,
    reload,
    seat,
    settled,
    view,
    visit,
    with_store,
)

# Writing a node twice is refused, so an edit that was applied twice would show.
ADD = (
    """names => names.map((name) => table.act(`Added ${name}.`, { type: "write-node", name }).id)"""
)
PLAIN_HTTP = """
  delete Crypto.prototype.randomUUID;
  delete Crypto.prototype.subtle;
  delete Navigator.prototype.locks;
"""


def opened(page):
    before_each_load(page, PLAIN_HTTP)
    visit(page, "kit")
    settled(page)
    return page


def add(page, *names):
    return page.evaluate(ADD, names)


def nodes(page):
    return [node["name"] for node in view(page)["game"].get("nodes", [])]


def words(page, pile):
    return page.evaluate(f"table.{pile}.map((edit) => edit.words)")


def shows(page, count):
    page.wait_for_function("count => table.view.game?.nodes?.length === count", arg=count)


def menu(page, label):
    return page.locator("#part-kit").get_by_label(label, exact=True)


@pytest.fixture
def gm(page):
    add(opened(page), "Pim")
    settled(page)
    return page


def test_the_first_edit_makes_the_table_which_a_new_tab_opens_and_follows(page):
    assert opened(page).evaluate("tables.list()") == []
    second = opened(page.context.new_page())
    add(page, "Pim")
    shows(second, 1)
    second.evaluate("tables.create()")
    add(second, "Vex")
    assert nodes(second) == ["Vex"]
    reload(page)
    assert nodes(page) == ["Pim"]
    assert len(page.evaluate("tables.list()")) == 2


def test_edits_with_no_table_and_no_server_outlive_their_tab_and_go_in_order(page):
    context, names = opened(page).context, [f"Node {n}" for n in range(9, 0, -1)]
    context.set_offline(True)
    add(page, *names)
    assert len(words(page, "waiting")) == 9
    page.close()
    context.set_offline(False)
    tabs = [context.new_page(), context.new_page()]
    for tab in tabs:
        tab.goto("/#kit", wait_until="commit")
    for tab in tabs:
        assert nodes(tab) == names
        assert words(tab, "refused") == []
        assert len(tab.evaluate("tables.list()")) == 1


def test_two_tabs_that_edit_at_the_same_moment_lose_nothing_and_each_hears_its_answers(gm):
    tabs = gm, opened(gm.context.new_page())
    race = """([tab, start]) => {
      const act = (_, n) => table.act("Added.", { type: "write-node", name: `${tab} ${n}` }).done;
      window.heard = new Promise((go) => setTimeout(go, start - Date.now()))
        .then(() => Promise.all(Array.from({ length: 6 }, act)));
    }"""
    start = gm.evaluate("Date.now() + 300")
    for name, tab in zip("AB", tabs, strict=True):
        tab.evaluate(race, [name, start])
    for name, tab in zip("AB", tabs, strict=True):
        assert [reply.get("problem") for reply in tab.evaluate("heard")] == [None] * 6
        shows(tab, 13)
        assert [each for each in nodes(tab) if each[0] == name] == [f"{name} {n}" for n in range(6)]


@pytest.mark.parametrize("path", ["**/v1/tables", "**/actions"])
def test_a_request_whose_reply_was_lost_counts_once(page, path):
    with lost_replies(opened(page), path) as lost:
        add(page, "Pim")
        expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
        reload(page)
    assert nodes(page) == ["Pim"]
    assert words(page, "refused") == []
    assert {reply.get("table", reply)["id"] for reply in lost} == {view(page)["id"]}


def test_a_refused_edit_waits_for_its_author_and_holds_up_no_other(gm):
    with no_server(gm):
        again, last, _ = add(gm, "Pim", "Pim", "Vex")
    assert nodes(gm) == ["Pim", "Vex"]
    reload(gm)
    assert words(with_store(gm), "refused") == ["Added Pim.", "Added Pim."]
    assert "Pim" in gm.evaluate("table.refused[0].problem.message")
    gm.evaluate("table.act('Erased.', { type: 'erase', node: 'Pim' }).done")
    gm.evaluate("([again, last]) => { table.retry(again); table.dismiss(last); }", [again, last])
    assert nodes(gm) == ["Vex", "Pim"]
    assert words(gm, "refused") == []


def test_undo_takes_an_edit_out_of_the_outbox_and_redo_puts_it_back(gm):
    revision = view(gm)["revision"]
    with no_server(gm):
        gm.wait_for_function("() => !table.online")
        add(gm, "Vex", "Juno")
        # The third would be the server's to do.
        gm.evaluate("table.undo(), table.undo(), table.undo()")
        assert words(gm, "waiting") == []
        gm.evaluate("table.redo()")
    assert nodes(gm) == ["Pim", "Vex"]
    assert view(gm)["revision"] == revision + 1
    reload(gm)
    with_store(gm).evaluate("table.redo()")
    assert nodes(gm) == ["Pim", "Vex", "Juno"]
    gm.evaluate("table.undo()")
    assert nodes(gm) == ["Pim", "Vex"]


def test_undo_of_an_edit_that_did_reach_the_server_takes_it_back_there(gm):
    with lost_replies(gm, "**/actions"):
        add(gm, "Vex")
        gm.wait_for_function("() => !table.online")
        gm.evaluate("table.undo()")
    gm.evaluate("table.settled()")
    assert nodes(gm) == ["Pim"]
    gm.evaluate("table.redo()")
    assert nodes(gm) == ["Pim", "Vex"]


def test_a_picture_waits_in_the_browser_until_the_server_has_it(gm, device):
    Image.new("RGB", (40, 30), "teal").save(png := BytesIO(), "png")
    file = {"name": "logo.png", "mimeType": "image/png", "buffer": png.getvalue()}
    gm.context.set_offline(True)
    gm.locator("#part-kit input[type=file]").set_input_files(file)
    expect(gm.locator("#part-kit .campaign summary")).to_have_text("Campaign: logo")
    gm.close()
    gm.context.set_offline(False)
    later = opened(gm.context.new_page())
    assert view(later)["settings"]["logo"].startswith("picture:")
    other = seat(device(), later, "kit", gm=True)
    other.click("#part-kit .campaign summary")
    expect(other.locator("#part-kit .campaign img")).to_have_js_property("naturalWidth", 40)


def test_only_pictures_that_nothing_names_are_swept(page):
    sizes = opened(page).evaluate(
        """async () => {
          const { sweepLarge } = await pageModule("store/large.js");
          const { drafts } = await pageModule("store/drafts.js");
          const names = await Promise.all(["a", "bb"].map((x) => table.keepPicture(new Blob([x]))));
          drafts("form").set({ picture: names[0] });
          const sizes = async () => {
            await sweepLarge();
            return (await Promise.all(names.map(table.picture))).map((blob) => blob?.size);
          };
          const [soon, later] = [await sizes(), Date.now() + 1e9];
          Date.now = () => later;
          return [soon, await sizes()];
        }"""
    )
    assert sizes == [[1, 2], [1, None]]


def test_the_gms_settings_are_the_tables_and_a_players_her_own(page, device):
    menu(opened(page), "Language").select_option("de")
    settled(page)
    assert page.evaluate("tables.list()") == []
    page.click("#part-kit .campaign summary")
    menu(page, "Campaign name").fill("Tidewall")
    # Before the field was ever left.
    reload(page)
    menu(page, "Paper").select_option("letter")
    chosen = {"lang": "de", "paper": "letter", "campaign": "Tidewall"}
    assert view(page)["settings"].items() >= chosen.items()

    ada = seat(device(phone=True), page, "kit", seat="Ada")
    expect(menu(ada, "Paper")).to_have_value("letter")
    expect(ada.locator("#part-kit .campaign")).to_be_hidden()
    menu(ada, "Language").select_option("en")
    menu(page, "Theme").select_option("mono")
    expect(menu(ada, "Theme")).to_have_value("mono")
    expect(menu(ada, "Language")).to_have_value("en")
    assert view(ada)["settings"]["lang"] == "de"
    assert words(ada, "refused") == []


def test_an_ended_key_is_said_and_the_seats_new_key_takes_over_what_was_unsent(gm, device):
    ada = seat(device(), gm, "kit", seat="Ada")
    card = {"id": "a", "aspect": "Ears", "effect": "+1 to Charm"}
    with no_server(ada):
        ada.evaluate(
            "all => void table.act('Added.', { type: 'put-upgrades', upgrades: all })", [card]
        )
        key = gm.evaluate("table.ask('/invitations', { json: { seat: 'Ada' } })")["key"]
    expect(ada.get_by_role("alert")).to_contain_text("What you had not sent is kept")
    saved = json.loads(downloaded(ada, button(ada, "Download it"))[1])
    assert saved["unsent"][0]["action"]["upgrades"] == [card]
    settled(ada)
    ada.evaluate("key => tables.join(table.view.id, key)", key)
    ada.evaluate("table.retry(table.refused[0].id).done")
    assert [each["aspect"] for each in view(ada)["upgrades"]] == ["Ears"]
    expect(ada.locator("#notices")).to_be_empty()


def test_a_deleted_table_is_said_and_its_last_view_stays(gm, device):
    other = seat(device(), gm, "kit", gm=True)
    gm.evaluate("tables.destroy(table.id)")
    assert gm.evaluate("Object.keys(localStorage)") == ["neonpress.3.last"]
    expect(other.get_by_role("alert")).to_contain_text("as you last saw it")
    reload(other)
    assert nodes(other) == ["Pim"]
    button(other, "Start a new table").click()
    add(other, "Vex")
    assert nodes(other) == ["Vex"]
    expect(other.locator("#notices")).to_be_empty()


def test_a_seats_link_in_the_gms_browser_leaves_her_own_key_alone(gm):
    tab = seat(gm.context.new_page(), gm, "kit", seat="Ada")
    reload(gm)
    assert (view(gm)["role"], view(tab)["role"]) == ("gm", "player")


def test_what_could_not_be_stored_is_said_and_stored_once_there_is_room(page):
    opened(page).evaluate(FILL_STORAGE)
    add(page, "Pim")
    assert nodes(page) == ["Pim"]
    expect(page.get_by_role("alert")).to_contain_text("storage is full")
    page.evaluate("localStorage.removeItem('filler1')")
    add(page, "Vex")
    expect(page.locator("#notices")).to_be_empty()
    reload(page)
    assert nodes(page) == ["Pim", "Vex"]


def test_with_storage_refused_the_page_works_and_says_so(page):
    before_each_load(
        page,
        """for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
          Object.defineProperty(window, name, { get() { throw new Error("Refused"); } });
        }""",
    )
    expect(opened(page).locator("#notices")).to_be_empty()
    add(page, "Pim", "Vex")
    assert nodes(page) == ["Pim", "Vex"]
    kept = "table.keepPicture(new Blob(['x'])).then(table.picture).then((blob) => blob.text())"
    assert page.evaluate(kept) == "x"
    expect(page.get_by_role("alert")).to_contain_text("full or turned off")
