"""The store by itself, in a real browser, and what the release left in one."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.page import FILL_STORAGE, button, deck_names, reload, visit

RELEASE = json.loads((Path(__file__).parents[1] / "frozen/storage.json").read_text("utf-8"))
OPEN = """async () => {
  Object.assign(window, await import("/web/js/store/store.js"));
  Object.assign(window, await import("/web/js/store/large.js"));
  window.list = keep("list", { blank: [] });
  window.add = (id, more) => list.change(`Added ${id}.`, (all) => [...all, { id, ...more }]);
}"""
IDS = "list.value.map((each) => each.id)"


def opened(page):
    page.goto("about:blank")
    visit(page, "rules")
    page.evaluate(OPEN)
    return page


@pytest.fixture
def tabs(context):
    return opened(context.new_page()), opened(context.new_page())


def test_what_the_release_stored_opens_whole_and_stays_so_after_a_change(page):
    visit(page, "rules")
    page.evaluate("stored => Object.assign(localStorage, stored)", RELEASE)
    reload(page)
    visit(page, "upgrades")
    page.locator("#deck-settings").get_by_label("Theme").select_option("neon")
    button(page, "Remove Lie-sniffing cochlea").click()
    reload(page)
    button(page, "Undo").click()
    expect(deck_names(page)).to_have_text(["Lie-sniffing cochlea", "Zoë’s knees"])
    stored = json.loads(page.evaluate("localStorage['neonpress.deck']"))["value"]["cards"]
    for now, then in zip(stored, json.loads(RELEASE["neonpress.deck"])["value"], strict=True):
        assert now["upgrade"] == then["upgrade"]
        assert now.get("typed", {}).get("line") == then.get("line")
    menus = page.locator("#deck-settings select").all()
    assert [menu.input_value() for menu in menus] == ["letter", "duplex", "euro", "neon", "en"]
    visit(page, "network")
    text = json.loads(RELEASE["neonpress.network"])["value"]["text"]
    expect(page.locator("#edges")).to_have_value(text)
    expect(page.locator("#notices")).to_be_empty()


def test_a_patch_turns_any_value_into_any_other(page):
    wrong = opened(page).evaluate(
        """async () => {
          const { diff, apply, same } = await import("/web/js/store/patch.js");
          let seed = 1;
          const pick = (n) => (seed = (seed * 48271) % 2147483647) % n;
          const some = (all) => all.filter(() => pick(3)).sort(() => pick(3) - 1);
          const make = (depth, type = pick(depth ? 7 : 4)) => [
            () => [null, 0, false, "", "a"][pick(5)],
            () => "x".repeat(150) + pick(3) + "y".repeat(pick(99)),
            () => Array.from({ length: 15 + pick(5) }, () => +!pick(9)),
            () => [[], {}][pick(2)],
            () => some([1, 2, 3, 4, 5]).map((id) => ({ id, held: make(depth - 1) })),
            () => Object.fromEntries(some(["a", "to", "id"]).map((k) => [k, make(depth - 1)])),
            () => [make(depth - 1), make(depth - 1)],
          ][type]();
          const pairs = Array.from({ length: 3000 }, (_, n) => [make(3, n % 7), make(3, n % 7)]);
          const stored = (patch) => JSON.parse(JSON.stringify(patch ?? null));
          return pairs.filter(([a, b]) => !same(apply(a, stored(diff(a, b))), b));
        }"""
    )
    assert wrong == []


def test_history_survives_a_reload_joins_a_run_and_holds_only_differences(page):
    opened(page).evaluate(
        """() => {
          list.change(null, () => [{ id: "a", text: "x".repeat(50_000), n: 0 }]);
          for (let n = 0; n < 50; n++) {
            list.change("Wrote.", ([a]) => [{ ...a, text: `${a.text}y` }]);
          }
          for (const n of [1, 2, 3]) list.change("Counted.", ([a]) => [{ ...a, n }], { run: "n" });
          add("b");
          list.undo();
        }"""
    )
    assert opened(page).evaluate("localStorage['neonpress.list'].length") < 65_000
    assert page.evaluate("[list.lastDone, list.lastUndone]") == ["Counted.", "Added b."]
    assert page.evaluate("list.undo(), list.value[0].n") == 0
    assert page.evaluate("list.undo(), list.value[0].text.length") == 50_049
    assert page.evaluate(f"list.redo(), list.redo(), list.redo(), {IDS}") == ["a", "b"]
    assert page.evaluate("list.undo(), add('c'), list.lastUndone") is None


def test_two_tabs_that_write_at_the_same_moment_lose_nothing(tabs):
    start = tabs[0].evaluate("Date.now() + 500")
    for name, tab in zip("ab", tabs, strict=True):
        tab.evaluate(
            """([name, start]) => void setTimeout(() => {
              for (let n = 0; n < 20; n++) add(name + n);
            }, start - Date.now())""",
            [name, start],
        )
    for tab in tabs:
        tab.wait_for_function("() => list.value.length === 40")
    assert tabs[0].evaluate(IDS) == tabs[1].evaluate(IDS)


def test_a_late_reply_changes_only_what_it_changed(page):
    value = opened(page).evaluate(
        """() => {
          add("a", { x: 1, marks: "" });
          const base = list.value;
          list.change("Moved.", ([a]) => [{ ...a, x: 2 }, { id: "b" }]);
          list.change("Marked.", ([a]) => [{ ...a, marks: "!" }], { base });
          return list.value;
        }"""
    )
    assert value == [{"id": "a", "x": 2, "marks": "!"}, {"id": "b"}]


def test_work_that_could_not_be_saved_is_merged_once_there_is_room(tabs):
    first, second = tabs
    first.evaluate("add('a')")
    first.evaluate(FILL_STORAGE)
    first.evaluate("add('b')")
    expect(first.get_by_role("alert")).to_contain_text("will not survive a reload")
    second.wait_for_function("() => localStorage.filler1")
    second.evaluate("localStorage.removeItem('filler1'), add('c')")
    expect(first.locator("#notices")).to_be_empty()
    assert sorted(opened(first).evaluate(IDS)) == ["a", "b", "c"]


def test_with_storage_refused_the_page_works_and_says_so(page):
    page.add_init_script(
        """for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
          Object.defineProperty(window, name, { get() { throw new Error("Refused"); } });
        }"""
    )
    assert opened(page).evaluate(f"add('a'), add('b'), list.undo(), {IDS}") == ["a"]
    assert page.evaluate("keepLarge(new Blob(['x'])).then(readLarge).then(b => b.text())") == "x"
    expect(page.get_by_role("alert")).to_contain_text("full or turned off")


def test_a_large_value_is_stored_once_and_swept_only_when_nothing_names_it(page):
    names = opened(page).evaluate(
        """async () => {
          const blob = (n) => new Blob([new Uint8Array(8e6).fill(n)], { type: "image/png" });
          const names = await Promise.all([1, 1, 2].map(blob).map(keepLarge));
          add("a", { picture: names[0] });
          list.undo();
          return names;
        }"""
    )
    assert names[0] == names[1] != names[2]
    sizes = """async (names) => {
      await sweepLarge();
      return (await Promise.all(names.map(readLarge))).map((blob) => blob?.size);
    }"""
    assert opened(page).evaluate(sizes, names[1:]) == [8e6, 8e6]
    page.evaluate("() => { const later = Date.now() + 1e9; Date.now = () => later; }")
    assert page.evaluate(sizes, names[1:]) == [8e6, None]
    assert page.evaluate("localStorage['neonpress.list'].length") < 1000
