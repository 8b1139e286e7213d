"""The rules as one file, opened as a player would: on a phone, with no server."""

import pytest
from playwright.sync_api import expect

from neonpress.edgerunner.documents import reference as edgerunner
from neonpress.verge.documents import reference as verge
from tests.support.browser.page import axe


# One renderer and one style sheet make both books.
@pytest.mark.parametrize(("module", "scheme"), [(verge, "dark"), (edgerunner, "light")])
def test_reads_well_on_a_small_phone(browser, content, setup, tmp_path, module, scheme):
    (file := tmp_path / "rules.html").write_bytes(module.render_web(content, setup))
    size, asked = {"width": 320, "height": 640}, []
    with browser.new_context(viewport=size, color_scheme=scheme) as context:
        page = context.new_page()
        page.on("request", lambda request: asked.append(request.url))
        page.goto(file.as_uri())
        page.locator("summary").nth(2).click()
        entry = page.locator("details[open] a").first
        entry.click()
        expect(page.locator(":target h3")).to_have_text(entry.inner_text())
        expect(page.locator(":target h3")).to_be_in_viewport()
        assert page.evaluate("document.documentElement.scrollWidth") == 320
        ground = page.evaluate("getComputedStyle(document.body).backgroundColor")
        assert (ground == "rgb(255, 255, 255)") == (scheme == "light")
        assert axe(page) == []
    assert [url for url in asked if not url.startswith("data:")] == [file.as_uri()]
