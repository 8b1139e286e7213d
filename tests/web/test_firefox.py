"""One round of the page in Firefox."""

from tests.support.server import eventually


def find(driver, selector):
    """It waits for the element."""
    return driver.find_element("css selector", selector)


def texts(driver, selector):
    script = "return [...document.querySelectorAll(arguments[0])].map(each => each.textContent)"
    return driver.execute_script(script, selector)


def tap(driver, selector):
    control = find(driver, selector)
    driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", control)
    control.click()


def test_a_deck_is_built_shared_undone_and_saved_and_dice_are_rolled(firefox, tmp_path):
    from selenium.webdriver import ActionChains

    rows = tmp_path / "rows.csv"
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
    eventually(lambda: "Ears" in (tmp_path / "upgrades.yaml").read_text("utf-8"))

    tap(firefox, "#parts [href='#dice']")
    tap(firefox, "#part-dice:not([hidden]) #edgerunner-form .primary")
    find(firefox, ".fate .die")
    rolled = texts(firefox, "#edgerunner-result")
    firefox.refresh()
    find(firefox, ".fate .die")
    assert texts(firefox, "#edgerunner-result") == rolled
    assert texts(firefox, ".notice, section .problem") == []
