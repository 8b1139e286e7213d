"""A short round of the page in Firefox."""

import pytest

from tests.support.browser.board import TIDEWALL
from tests.support.browser.page import PATIENCE_MS
from tests.support.browser.webdriver import find, tap, texts
from tests.support.programs import program
from tests.support.server import eventually


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """What is downloaded lands here."""
    return tmp_path_factory.mktemp("downloads")


@pytest.fixture(scope="module")
def driver(folder):
    from selenium import webdriver

    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    options.set_preference("browser.download.folderList", 2)
    options.set_preference("browser.download.dir", str(folder))
    options.set_preference("ui.prefersReducedMotion", 1)
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        driver.implicitly_wait(PATIENCE_MS / 1000)
        yield driver


@pytest.fixture
def firefox(driver, served):
    """Starting it takes seconds, so the tests share one, and each keeps to its own parts."""
    driver.switch_to.new_window("window")  # only a new one is sure to have the keyboard's focus
    driver.get(served.url)
    return driver


def test_a_deck_is_built_shared_undone_and_saved_and_dice_are_rolled(firefox, folder):
    from selenium.webdriver import ActionChains

    rows = folder / "rows.csv"
    rows.write_text("aspect,effect\nKnees,+2 to Athletics\nBad,+9 to Charm\n")
    find(firefox, "#part-upgrades:not([hidden]) #aspect").send_keys("Ears")
    firefox.refresh()
    tap(firefox, "#part-upgrades:not([hidden]) #examples button")
    find(firefox, "#card img[alt^='Card: Ears']")
    tap(firefox, "#keep")
    find(firefox, "#deck li")

    first, address = firefox.current_window_handle, firefox.current_url
    firefox.switch_to.new_window("tab")
    firefox.get(address)
    find(firefox, "#part-upgrades:not([hidden]) #import-file").send_keys(str(rows))
    find(firefox, "#drafts li")
    firefox.switch_to.window(first)
    eventually(lambda: texts(firefox, "#deck b") == ["Ears", "Knees"])
    remove = find(firefox, "[aria-label='Remove Ears']")
    firefox.execute_script("arguments[0].scrollIntoView({block: 'center'})", remove)
    ActionChains(firefox).double_click(remove).perform()
    assert texts(firefox, "#deck b") == ["Knees"]
    firefox.refresh()
    tap(firefox, "#part-upgrades:not([hidden]) #deck-undo button")
    tap(firefox, "#deck-yaml")
    eventually(lambda: "Ears" in (folder / "upgrades.yaml").read_text("utf-8"))

    tap(firefox, "#parts [href='#dice']")
    tap(firefox, "#part-dice:not([hidden]) #edgerunner-form .primary")
    find(firefox, ".fate .die")
    rolled = texts(firefox, "#edgerunner-result")
    firefox.refresh()
    find(firefox, ".fate .die")
    assert texts(firefox, "#edgerunner-result") == rolled
    assert texts(firefox, ".notice, section .problem") == []


def test_a_game_is_drawn_on_played_typed_and_saved(firefox, folder):
    from selenium.webdriver import ActionChains

    def when_ready(selector):
        return find(firefox, f"#board:not([hidden], :has([aria-busy])) {selector}")

    def press_enter(selector):
        when_ready(selector).send_keys("\ue007")

    (source := folder / "source.txt").write_text(TIDEWALL)
    find(firefox, "#parts [href='#network']").click()
    find(firefox, "#part-network:not([hidden]) #game-file").send_keys(str(source))
    when_ready(".nodes [data-id='node Pim']")
    find(firefox, "#map").send_keys("0")
    ends = [when_ready(f".nodes [data-id='node {name}']") for name in ("Null", "Juno")]
    ActionChains(firefox).drag_and_drop(*ends).perform()
    find(firefox, "#new-words").send_keys("funds\ue007")
    when_ready(".labels [data-id*='funds']")
    press_enter("#move-start")
    when_ready("#move-declare")
    ActionChains(firefox).click(when_ready(".nodes [data-id='node Null']")).perform()
    press_enter("#goal-0")
    press_enter("#declare")
    when_ready(".conflict")
    firefox.refresh()
    when_ready(".conflict")
    find(firefox, "#views [href$='text']").click()
    eventually(lambda: "Null -funds" in find(firefox, "#edges").get_property("value"))
    find(firefox, "#edges").send_keys("\nVex -fears-> Pim\n")
    when_ready(".labels [data-id='edge Vex\\9 fears\\9 Pim']")
    firefox.back()
    find(firefox, "#part-network[data-view=map] [data-tab=print]").click()
    press_enter("#save-yaml")
    saved = folder / "Tidewall.yaml"
    eventually(lambda: all(each in saved.read_text("utf-8") for each in ("Vex", "conflict")))
