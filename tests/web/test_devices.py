"""What a device keeps: between a user's visits the page's files, and between tests nothing else."""

from pathlib import Path

from tests.support.browser.devices import before_each_load
from tests.support.browser.page import add_upgrade, settled, visit

TRACES = """async () => ({
  stored: [localStorage.length, sessionStorage.length, (await indexedDB.databases()).length],
  screen: [innerWidth, innerHeight],
  history: history.length,
  script: window.marked ?? false,
  answer: (await fetch("/v1/kit")).status,
})"""
FETCHED = """performance.getEntriesByType("resource")
  .filter((each) => each.transferSize && each.name.includes("/web/")).length"""


def test_a_second_visit_asks_for_none_of_the_pages_files(device):
    first = device(new=True)
    visit(first, "network")
    settled(first)
    assert first.evaluate(FETCHED) > 50
    visit(second := first.context.new_page(), "network")
    settled(second)
    assert second.evaluate(FETCHED) == 0


def test_a_test_finds_no_trace_of_the_last(devices, device):
    with devices.lent() as page:
        before_each_load(page, "window.marked = true")
        visit(page, "upgrades")
        add_upgrade(page, "Ears", "+1 to Charm")
        page.evaluate("pageModule('table/table.js').then((m) => m.table.keepPicture(new Blob()))")
        assert all(page.evaluate(TRACES)["stored"])
        page.set_viewport_size({"width": 400, "height": 400})
        page.context.new_page()
        for scope in (page, page.context):
            scope.route("**/v1/kit", lambda route: route.fulfill(status=204))
        page.context.set_offline(True)
    unused = device(new=True)
    unused.goto("/health")
    with devices.lent() as again:
        assert again.context.pages == [page]
        assert again.evaluate(TRACES) == unused.evaluate(TRACES) | {"history": 1}


def test_no_test_adds_a_script_that_would_outlast_it():
    tests = Path(__file__).parents[1].rglob("*.py")
    adding = {each.name for each in tests if ".add_init_script(" in each.read_text("utf-8")}
    assert adding == {"devices.py", Path(__file__).name}
