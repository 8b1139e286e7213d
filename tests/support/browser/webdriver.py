"""Steps for the browsers that Selenium drives."""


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
