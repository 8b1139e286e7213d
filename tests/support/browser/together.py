"""Setting a table up on the page, and inviting others to it as a GM does."""

from playwright.sync_api import expect

from tests.support.browser.board import TIDEWALL
from tests.support.browser.page import button, settled, visit, with_store

_ACT = """async ([action, extra]) => {
  const { problem, events } = await table.act("A step.", action, { extra }).done;
  if (problem) throw new Error(problem.message);
  return events;
}"""


def host(page, text=TIDEWALL):
    """The page is the GM's, at a new table with this game."""
    visit(page, "table")
    sent = page.request.post(
        "/v1/files?kind=network", data=text, headers={"Content-Type": "text/plain"}
    )
    with_store(page).evaluate("game => tables.create({ game })", sent.json()["content"])
    settled(page)
    return page


def act(page, action, **extra):
    """Gives its events."""
    return with_store(page).evaluate(_ACT, [action, extra])


def roll(page, **request):
    return act(page, {"type": "roll-dice", **request})[-1]


def play_until(page, kind):
    """The GM makes the first move on offer, for whoever is due, up to an event of this kind."""
    for _ in range(20):
        due = with_store(page).evaluate("table.view.next")
        for_whom = {"for": due["actors"][0]} if due["actors"][0] else {}
        events = act(page, due["moves"][0]["example"], **for_whom)
        if found := [each for each in events if each["type"] == kind]:
            return found[-1]
    raise AssertionError(f"No {kind} came of twenty moves")


def open_code(page, whom):
    page.get_by_role("button", name=f": {whom}").click()


def link_for(page, whom):
    """What the GM's code for a seat, "Watchers" or "Another device" holds."""
    open_code(page, whom)
    link = page.get_by_label("Link", exact=True).input_value()
    button(page, "Done").click()
    return link


def follow_link(page, link, part):
    page.goto(link)
    expect(page.locator(f"#part-{part}")).to_be_visible()
    return page
