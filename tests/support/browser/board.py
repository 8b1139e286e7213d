"""Using the board as a person does, with a mouse or a finger."""

from contextlib import contextmanager

from playwright.sync_api import expect

from tests.support.browser.page import button, settled, visit

TIDEWALL = """\
title: Tidewall
@Ada plays Pim, 12 tokens
@Bo plays Juno, 9 tokens
@Cy is the GM, 5 tokens
Pim!!!? [person, at 0.2 0.7]
Juno!! [person, at 0.75 0.75]
Null!! [organization, at 0.3 0.3]
Pim -owes-> Null
Juno -loves!!-> Pim
"""
_GAME = "pageModule('network/game/board.js').then(({ board }) => board.game)"
# The free point of the sheet that is furthest from everything drawn.
_OPEN_SPOT = """() => {
  const box = (node) => node.getBoundingClientRect();
  const [map, sheet] = ["#map", "#map .stock"].map((each) => box(document.querySelector(each)));
  const taken = [...document.querySelectorAll("#map .nodes > g")].map(box);
  const spots = Array.from({ length: 300 }, (_, n) => ({
    x: sheet.x + sheet.width * (0.1 + 0.8 * ((n * 0.7549) % 1)),
    y: sheet.y + sheet.height * (0.18 + 0.66 * ((n * 0.5698) % 1)),
  }));
  const bare = ({ x, y }) => document.elementFromPoint(x, y)?.matches(".stock");
  const apart = ({ x, y }, to) => Math.hypot(x - to.x - to.width / 2, y - to.y - to.height / 2);
  const room = (spot) => Math.min(map.width, ...taken.map((each) => apart(spot, each)));
  return spots.filter(bare).sort((a, b) => room(b) - room(a))[0];
}"""


def game(page):
    settled(page)
    return page.evaluate(_GAME)


def open_file(page, text=TIDEWALL, name="tidewall.txt"):
    visit(page, "network/games")
    expect(page.locator("#games")).to_be_visible()
    data = {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
    page.set_input_files("#game-file", data)


def open_game(page, text=TIDEWALL, name="tidewall.txt"):
    """With the whole sheet in sight."""
    open_file(page, text, name)
    expect(page.locator("#map")).to_be_visible()
    whole_sheet(page)


def whole_sheet(page):
    settled(page)
    page.press("#map", "0")


@contextmanager
def held(page, pattern):
    """Such requests reach the server only afterwards."""
    routes = []
    page.route(pattern, lambda route: route.continue_() if routes is None else routes.append(route))
    yield
    waiting, routes = routes, None
    for route in waiting:
        route.continue_()


def due(page, words):
    expect(page.locator("#due")).to_contain_text(words)
    settled(page)


def press(page, name):
    button(page, name).click()
    settled(page)


def node(page, name):
    return page.locator(f'#map .nodes > [data-id="node {name}"]')


def label(page, verb):
    return page.locator(f'#map .labels > [data-id*="\\9 {verb}\\9 "]')


def centre(thing):
    box = thing.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def open_spot(page):
    return page.evaluate(_OPEN_SPOT)


def has_touch(page):
    return page.evaluate("navigator.maxTouchPoints > 0")


def tap(page, point):
    (page.touchscreen.tap if has_touch(page) else page.mouse.click)(point["x"], point["y"])


def touch(page, *fingers):
    """Each finger is the points that it passes through."""
    screen = page.context.new_cdp_session(page)
    for step, points in enumerate([*zip(*fingers, strict=True), ()]):
        kind = "touchEnd" if not points else "touchMove" if step else "touchStart"
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(points)})


def drag(page, start, end):
    way = [
        {axis: start[axis] + (end[axis] - start[axis]) * n / 3 for axis in "xy"} for n in range(4)
    ]
    if has_touch(page):
        return touch(page, way)
    page.mouse.move(**start)
    page.mouse.down()
    for point in way:
        page.mouse.move(**point)
    return page.mouse.up()


def write(page, words):
    page.fill("#new-words", words)
    page.press("#new-words", "Enter")


def add_node(page, name):
    tap(page, open_spot(page))
    write(page, name)


def add_edge(page, source, verb, target):
    drag(page, centre(node(page, source)), centre(node(page, target)))
    write(page, verb)


def sentences(state):
    return [f"{edge['from']} {edge['verb']} {edge['to']}" for edge in state["edges"]]


def by_name(state, key):
    return {each["name"]: each.get(key) for each in state["nodes"]}


def start_conflict(page):
    """In Tidewall, Ada sets out to take Null with 6 dice against 2, and it is hers to roll."""
    press(page, "Start at Run")
    tap(page, centre(node(page, "Null")))
    page.locator("#goal-0").click()
    settled(page)
    for name in ("Juno: 6 dice if lent, willing", "Declare it", "Buy none", "Buy none"):
        press(page, name)
    expect(page.locator("#due")).to_contain_text("Ada rolls")
