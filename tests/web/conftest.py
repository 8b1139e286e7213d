"""Chromium, and a real server for it to visit. A test fails if its page logs any error."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.programs import program
from tests.support.server import serving

PATIENCE_MS = 60_000
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
# Chromium logs every refusal by the API, though the page expects those and shows them.
_REFUSAL = re.compile(r"Failed to load resource: .*(status of (4\d\d|503)|ERR_CONNECTION_REFUSED)")


@pytest.fixture(scope="session")
def browser():
    path = program("chromium", "chromium-browser", "google-chrome")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path, args=FLAGS)
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def site(browser):
    with serving("--pack", Path(__file__).with_name("pack.yaml")) as server:
        yield server.url


@pytest.fixture
def context(browser, site):
    faults = []

    def on_console(message):
        refusal = "/v1/" in message.location["url"] and _REFUSAL.match(message.text)
        if message.type in ("error", "warning") and not refusal:
            faults.append(message.text)

    def on_request(request):
        if not request.url.removeprefix("blob:").startswith(f"{site}/"):
            faults.append(f"Asked another host for {request.url}")

    context = browser.new_context(base_url=site, locale="en-GB", reduced_motion="reduce")
    context.set_default_timeout(PATIENCE_MS)
    context.on("console", on_console)
    context.on("weberror", lambda error: faults.append(str(error.error)))
    context.on("request", on_request)
    yield context
    context.close()
    assert faults == []


@pytest.fixture
def page(context):
    return context.new_page()
