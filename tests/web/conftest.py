"""Browsers, and a real server for them to visit. A test fails if its Chromium page logs any error.

`page` has a mouse, and `phone` a 390 px touch screen. `device()` gives the page of one more
browser, and takes `phone=True`, another server's `url`, and `new=True` for one with an empty cache.
`proxied` is (a phone's page behind nginx, the Relay behind that).
"""

from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browser.devices import Devices, new_device
from tests.support.browser.page import PATIENCE_MS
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


@pytest.fixture(scope="session")
def devices(browser, site):
    return Devices(browser, site)


@pytest.fixture
def device(browser, site, devices):
    with ExitStack() as stack:

        def another(phone=False, url=None, new=False):
            if new or url:
                return stack.enter_context(new_device(browser, url or site, phone))
            return stack.enter_context(devices.lent(phone))

        yield another


@pytest.fixture
def page(device):
    return device()


@pytest.fixture
def phone(device):
    return device(phone=True)


@pytest.fixture
def context(page):
    return page.context


@pytest.fixture
def proxied(browser, served, tmp_path):
    with (
        Relay(served) as first,
        proxy(tmp_path, (first, first)) as (url, _),
        new_device(browser, url, phone=True, ignore_https_errors=True) as page,
    ):
        yield page, first
