"""Browsers, and a real server for them to visit. A test fails if its Chromium page logs any error.

`page` has a mouse, and `phone` a 390 px touch screen. `device()` gives the page of one more
browser, and takes `phone=True` and another server's `url`. `proxied` is (a phone's page behind
nginx, the Relay behind that).
"""

import re
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browser.page import PATIENCE_MS, UNHURRIED
from tests.support.programs import program
from tests.support.proxy import Relay, proxy
from tests.support.server import serving

FLAGS = [
    "--disable-gpu",
    "--disable-software-rasterizer",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
# Chromium logs every refusal by the API, though the page expects those and shows them.
_REFUSAL = re.compile(
    r"Failed to load resource: .*"
    r"(status of (4\d\d|50[37])|ERR_CONNECTION_(REFUSED|RESET)|ERR_EMPTY_RESPONSE|_DISCONNECTED)"
)
PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}


@pytest.fixture(scope="session")
def browser():
    # The shell is the same engine without the browser's windows, which cost more than most tests.
    path = program("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path, args=FLAGS)
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def served():
    with serving(
        "--pack", Path(__file__).with_name("pack.yaml"), "--tables-an-hour", 10_000
    ) as server:
        yield server


@pytest.fixture(scope="session")
def site(browser, served):
    return served.url


@contextmanager
def watched(browser, site, **options):
    faults = []

    def on_console(message):
        asked = (
            re.search("/v1/|/health", message.location["url"]) or "_DISCONNECTED" in message.text
        )
        refusal = asked and _REFUSAL.match(message.text)
        if message.type in ("error", "warning") and not refusal:
            faults.append(message.text)

    def on_request(request):
        if not request.url.removeprefix("blob:").startswith(f"{site}/"):
            faults.append(f"Asked another host for {request.url}")

    context = browser.new_context(base_url=site, locale="en-GB", reduced_motion="reduce", **options)
    context.set_default_timeout(PATIENCE_MS)
    context.add_init_script(UNHURRIED)
    context.on("console", on_console)
    context.on("weberror", lambda error: faults.append(str(error.error)))
    context.on("request", on_request)
    yield context
    context.close()
    assert faults == []


@pytest.fixture
def context(browser, site):
    with watched(browser, site) as context:
        yield context


@pytest.fixture
def page(context):
    return context.new_page()


@pytest.fixture
def phone(browser, site):
    with watched(browser, site, **PHONE) as context:
        yield context.new_page()


@pytest.fixture
def device(browser, site):
    with ExitStack() as stack:

        def another(phone=False, url=site):
            return stack.enter_context(watched(browser, url, **(PHONE if phone else {}))).new_page()

        yield another


@pytest.fixture
def proxied(browser, served, tmp_path):
    with (
        Relay(served) as first,
        proxy(tmp_path, (first, first)) as (url, _),
        watched(browser, url, ignore_https_errors=True, **PHONE) as context,
    ):
        yield context.new_page(), first
