"""Steps that the page's tests share."""

from pathlib import Path

from playwright.sync_api import expect

MARKUP = '<img src=x onerror="alert(1)"> & <b>Co</b>'


def visit(page, part):
    page.goto(f"/#{part}")
    expect(page.locator(f"#part-{part.partition('/')[0]}")).to_be_visible()


def settled(page):
    """Wait until nothing is waiting for the server."""
    expect(page.locator("[aria-busy]")).to_have_count(0)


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
    button(page, "Add to deck").click()
    expect(page.locator("#kept")).to_have_text(f"Added “{name}”.")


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
