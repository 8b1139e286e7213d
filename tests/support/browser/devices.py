"""Chromium's devices: each is a browser context with one tab, watched for errors.

A first load of the page costs more than most tests, so a device goes from one test to the next,
wiped of all but its cache of the page's files.
"""

import re
from collections import defaultdict
from contextlib import contextmanager

from tests.support.browser.page import MODULES, PATIENCE_MS, UNHURRIED

DESK = {"viewport": {"width": 1280, "height": 720}}
PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}
# Chromium logs every refusal by the API, though the page expects those and shows them.
_REFUSAL = re.compile(
    r"Failed to load resource: .*"
    r"(status of (4\d\d|50[37])|ERR_CONNECTION_(REFUSED|RESET)|ERR_EMPTY_RESPONSE|_DISCONNECTED)"
)
_scripts = defaultdict(list)


def before_each_load(page, script):
    """As `add_init_script`, but for this test alone."""
    _scripts[page].append(page.add_init_script(script))


class Device:
    def __init__(self, browser, site, phone, **options):
        self.site, self.faults = site, []
        self.kind = PHONE if phone else DESK
        self.context = browser.new_context(
            base_url=site, locale="en-GB", reduced_motion="reduce", **self.kind, **options
        )
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.add_init_script(UNHURRIED + MODULES)
        self.context.on("console", self._on_console)
        self.context.on("weberror", lambda error: self.faults.append(str(error.error)))
        self.context.on("request", self._on_request)
        self.page = self.context.new_page()

    def wipe(self):
        page, context = self.page, self.context
        for other in context.pages:
            if other is not page:
                other.close()
        for script in _scripts.pop(page, ()):
            script.close()
        page.unroute_all(behavior="ignoreErrors")
        context.unroute_all(behavior="ignoreErrors")
        context.set_offline(False)
        # The page is left first, since it writes as it goes.
        page.goto("/health")
        page.set_viewport_size(self.kind["viewport"])
        page.evaluate("sessionStorage.clear()")
        tools = context.new_cdp_session(page)
        stores = {"origin": self.site, "storageTypes": "local_storage,indexeddb,cookies"}
        tools.send("Storage.clearDataForOrigin", stores)
        tools.send("Page.resetNavigationHistory")
        tools.detach()

    def _on_console(self, message):
        asked = (
            re.search("/v1/|/health", message.location["url"]) or "_DISCONNECTED" in message.text
        )
        if message.type in ("error", "warning") and not (asked and _REFUSAL.match(message.text)):
            self.faults.append(message.text)

    def _on_request(self, request):
        if not request.url.removeprefix("blob:").startswith(f"{self.site}/"):
            self.faults.append(f"Asked another host for {request.url}")


@contextmanager
def new_device(browser, site, phone=False, **options):
    """The page of a device that has never been used, and will not be again."""
    device = Device(browser, site, phone, **options)
    yield device.page
    device.context.close()
    assert device.faults == []


class Devices:
    """Those that visit one site."""

    def __init__(self, browser, site):
        self._browser, self._site, self._idle = browser, site, defaultdict(list)

    @contextmanager
    def lent(self, phone=False):
        idle = self._idle[phone]
        device = idle.pop() if idle else Device(self._browser, self._site, phone)
        yield device.page
        faults = list(device.faults)
        if device.page.is_closed():
            device.context.close()
        else:
            device.wipe()
            device.faults.clear()
            idle.append(device)
        assert faults == []
