"""A short round of the page in WebKit, the engine of every browser on an iPhone."""

import os
import subprocess

import pytest
from PIL import Image

from tests.support.browser.page import PATIENCE_MS, view
from tests.support.browser.together import act, host, link_for, roll
from tests.support.browser.webdriver import find, tap, texts
from tests.support.programs import program
from tests.support.server import eventually

# Selenium's own WebKit driver calls it in a way that it has deprecated.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")


@pytest.fixture(scope="module")
def screen():
    """WebKitGTK cannot run without one."""
    command = [
        program("Xvfb"),
        "-displayfd",
        "1",
        "-nolisten",
        "tcp",
        "-screen",
        "0",
        "1400x1000x24",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield f":{xvfb.stdout.readline().strip()}"
        finally:
            xvfb.terminate()


@pytest.fixture
def webkit(screen):
    from selenium import webdriver

    env = os.environ | {"DISPLAY": screen, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=env)
    with webdriver.WebKitGTK(service=service) as driver:
        driver.implicitly_wait(PATIENCE_MS / 1000)
        yield driver


def test_a_player_joins_plays_and_follows_the_table(webkit, page):
    act(host(page), {"type": "start"})
    webkit.get(link_for(page, "Ada"))
    find(webkit, "#part-network:not([hidden]) .nodes [data-id='node Pim']")
    assert webkit.current_url.endswith("/#network/map")
    tap(webkit, "#in-hand:not([aria-busy]) #move-end-turn")
    eventually(lambda: view(page)["next"]["actors"] == ["Bo"])

    webkit.get(webkit.current_url.replace("network/map", "dice/edgerunner"))
    tap(webkit, "#part-dice:not([hidden]) #edgerunner-form .primary")
    page.locator("#table-log .cool").wait_for()
    tap(webkit, "#parts [href='#table']")
    webkit.refresh()
    roll(page, game="verge", pool=7)
    eventually(lambda: len(texts(webkit, "#table-log .die")) == 11)
    tap(webkit, "#part-table [href='#tv']")
    eventually(lambda: "Juno" in texts(webkit, "#tv-map")[0])
    assert texts(webkit, ".notice, section .problem") == []


def test_a_gm_builds_a_card_with_a_picture_and_invites_a_player(webkit, served, phone, tmp_path):
    Image.new("RGBA", (1500, 1500), (200, 0, 0, 128)).save(picture := tmp_path / "cut-out.png")
    webkit.get(served.url)
    find(webkit, "#part-upgrades:not([hidden]) #aspect").send_keys("Ears")
    tap(webkit, "#examples button")
    find(webkit, "#picture-file").send_keys(str(picture))
    find(webkit, "#picture-field img:not([hidden])")
    find(webkit, "#card img[alt^='Card: Ears']")
    tap(webkit, "#keep")
    find(webkit, "#deck li")
    for part, drawn in {"kit": ".handout", "rules": ".chapters", "table": ".task"}.items():
        tap(webkit, f"#parts [href='#{part}']")
        find(webkit, f"#part-{part}:not([hidden]) {drawn}")

    find(webkit, "#table-newcomer").send_keys("Ada\ue007")
    tap(webkit, "#table-seats button")
    phone.goto(find(webkit, "#invitation-link").get_property("value"))
    tap(webkit, "#invitation .joined button")
    eventually(lambda: texts(webkit, "#invitation [role=status]") == ["Copied.", "Ada is here."])
    (card,) = view(phone)["upgrades"]
    assert (card["aspect"], card["picture"][:8]) == ("Ears", "picture:")
    assert texts(webkit, ".notice, section .problem") == []
