"""Steps that the page's tests share."""

import time
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect

from tests.support.programs import node_package

# Print processes yield to all else, so on a busy machine a poster can take a good part of this.
PATIENCE_MS = 30_000
MARKUP = '<img src=x onerror="alert(1)"> & <b>Co</b>'

FILL_STORAGE = """() => {
  for (let size = 1 << 23, count = 0; size; ) {
    try { localStorage.setItem(`filler${count++}`, "x".repeat(size)); } catch { size >>= 1; }
  }
}"""
# A test clicks faster than any hand, and the page takes two quick clicks in one place for one.
# So the page sees a second go by before each, unless `double_tap` has set other `gaps`.
UNHURRIED = """{
  let skipped = 0;
  window.gaps = [];
  addEventListener("click", (event) => {
    if (event.detail > 0) skipped += gaps.shift() ?? 1000;
    Object.defineProperty(event, "timeStamp", { value: event.timeStamp + skipped });
  }, true);
}"""
# Lets a test's script import one of the page's modules, from the address that the page has it at.
MODULES = """
window.pageModule = (path) => import(new URL(path, document.querySelector("script").src));
"""
_STORE = """async () => {
  for (const name of ["table", "tables"]) {
    window[name] = (await pageModule(`table/${name}.js`))[name];
  }
}"""
# The answer to one request is drawn at the next frame, and that may set off another.
_CALM = f"""async () => {{
  await ({_STORE})();
  const late = new Promise((resolve) => setTimeout(resolve, {PATIENCE_MS}, "late"));
  for (let frames = 0; ; ) {{
    const busy = document.querySelector("[aria-busy]") ?? (navigator.onLine && table.waiting[0]);
    if ((frames = busy ? 0 : frames + 1) > 2) return;
    const next = await Promise.race([late, new Promise(requestAnimationFrame)]);
    if (next === "late") throw new Error(`Not settled: ${{busy?.id}}`);
  }}
}}"""


def visit(page, part):
    page.goto(f"/#{part}")
    expect(page.locator(f"#part-{part.partition('/')[0]}")).to_be_visible()


def reload(page):
    """Until a part has started it is hidden, and nothing in it is busy yet."""
    page.reload()
    expect(page.locator("[id^=part-]:visible")).to_have_count(1)


def settled(page):
    """Wait until the page has drawn what was done, and nothing is waiting for the server.

    Offline, the outbox need not be empty.
    """
    page.evaluate(_CALM)


def with_store(page):
    """Let the page's scripts name `table` and `tables`."""
    page.evaluate(_STORE)
    return page


def view(page):
    """The open table as the server last gave it, once the outbox is empty."""
    settled(page)
    return page.evaluate("table.view")


def seat(other, page, part, **invited):
    """Bring another device to the page's table, as `seat="Ada"`, `watch=True` or `gm=True`."""
    settled(page)
    key = page.evaluate("json => table.ask('/invitations', { json })", invited)["key"]
    visit(other, part)
    with_store(other).evaluate("given => tables.join(...given)", [view(page)["id"], key])
    settled(other)
    return other


@contextmanager
def no_server(page):
    """What is asked meanwhile is answered only afterwards."""
    page.context.set_offline(True)
    yield
    expect(page.locator(".notice")).to_contain_text("You are offline")
    page.context.set_offline(False)


@contextmanager
def lost_replies(page, pattern):
    """Meanwhile such requests reach the server, and this list gets their replies."""
    lost = []

    def lose(route):
        lost.append(route.fetch().json())
        route.abort("connectionreset")

    page.context.route(pattern, lose)
    yield lost
    page.context.unroute_all(behavior="wait")
    assert lost


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def downloaded(page, control):
    """The name and the bytes of what a click on the control downloads."""
    with page.expect_download() as waiting:
        control.click()
    return waiting.value.suggested_filename, Path(waiting.value.path()).read_bytes()


def add_upgrade(page, name, line):
    page.fill("#aspect", name)
    page.fill("#line", line)
    page.press("#line", "Enter")
    expect(page.locator("#deck-undo-text")).to_have_text(f"Added “{name}”.")


def choose_language(page, name):
    page.locator("#deck-settings-lang").select_option(label=name)
    settled(page)


def read_lines(page, lines, language):
    """What the builder shows for each line, with the language of that name chosen.

    Each is a dict of `sentence` and `stress` (None if it is refused), `errors` and `suggestions`.
    """
    visit(page, "upgrades")
    choose_language(page, language)
    shown = []
    for line in lines:
        page.fill("#line", line)
        expect(page.locator("#reading")).not_to_have_attribute("aria-busy", "true")
        sentence, stress, errors, suggestions = (
            page.locator(where).all_text_contents()
            for where in (
                "#reading .about b",
                "#reading .stress",
                "#builder .error",
                ".suggestion b",
            )
        )
        shown.append(
            {
                "sentence": sentence[0] if sentence else None,
                "stress": int(stress[0].split()[-1].replace("−", "-")) if stress else None,
                "errors": [each.removeprefix("error: ") for each in errors],
                "suggestions": suggestions,
            }
        )
    return shown


def deck_names(page):
    return page.locator("#deck .about b")


def is_drawn(image):
    return image.evaluate("image => image.decode().then(() => image.naturalWidth > 0)")


def tab_to(page, control, most=60):
    for _ in range(most):
        page.keyboard.press("Tab")
        if control.evaluate("control => control === document.activeElement"):
            return
    raise AssertionError(f"Tab does not reach {control}")


def double_tap(control):
    """Two taps on one spot of a touch screen, whatever has moved under the second."""
    page = control.page
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    page.evaluate("gaps = [1000, 0]")
    screen, start = page.context.new_cdp_session(page), time.time()
    # With times of their own, so that a slow machine does not make two single taps of them.
    for after, touches in ((0, [point]), (0.04, []), (0.16, [point]), (0.2, [])):
        kind = "touchStart" if touches else "touchEnd"
        event = {"type": kind, "touchPoints": touches, "timestamp": start + after}
        screen.send("Input.dispatchTouchEvent", event)
        page.wait_for_timeout(50)


def upload(page, name, data):
    with page.expect_file_chooser() as chooser:
        button(page, "Import a file").click()
    chooser.value.set_files({"name": name, "mimeType": "application/octet-stream", "buffer": data})


def image(name, size, colour, **saving):
    """A picture, as `set_input_files` takes it."""
    form = "PNG" if name.endswith(".png") else "JPEG"
    Image.new("RGBA" if form == "PNG" else "RGB", size, colour).save(
        data := BytesIO(), form, **saving
    )
    return {"name": name, "mimeType": f"image/{form.lower()}", "buffer": data.getvalue()}


def axe(page):
    """What axe-core finds wrong with the page as it stands, best practices included."""
    if page.url.startswith("http"):
        settled(page)
    if not page.evaluate("'axe' in window"):
        page.evaluate((node_package("axe-core") / "axe.min.js").read_text("utf-8"))
    # Describing all that passed would take longer than checking it.
    options = {"preload": False, "resultTypes": ["violations"]}
    found = page.evaluate("options => axe.run(options).then(all => all.violations)", options)
    return [f"{each['id']}: {node['html'][:150]}" for each in found for node in each["nodes"]]


def expect_in_view(*controls):
    """Each is wholly in the window, and under no bar."""
    for control in controls:
        expect(control).to_be_visible()
        expect(control).to_be_in_viewport(ratio=0.99)
        assert control.evaluate(
            """node => {
              const { left, width, top, bottom } = node.getBoundingClientRect();
              const at = (y) => document.elementFromPoint(left + width / 2, y);
              return [top + 2, bottom - 2].every((y) => node.contains(at(y)));
            }"""
        ), f"{control} is covered"
