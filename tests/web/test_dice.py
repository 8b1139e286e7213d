import re

import pytest
from playwright.sync_api import expect

from tests.support.page import button, settled, visit

SEED = 7


@pytest.fixture
def page(page):
    """The real server rolls, but from a known seed unless the page sends its own."""

    def seeded(route):
        route.continue_(post_data={"seed": SEED} | route.request.post_data_json)

    page.route(re.compile("/v1/.*/(rolls|conflicts|dice)$"), seeded)
    visit(page, "dice")
    return page


def pips(page, within):
    """The faces as they are drawn."""
    settled(page)
    count = "dice => dice.map(die => die.querySelectorAll('.mark').length)"
    return page.locator(f"{within} .die").evaluate_all(count)


def test_a_signal_is_chosen_then_amplified_and_locked(page):
    def served(**more):
        return page.request.post("/v1/verge/rolls", data={"pool": 9, "seed": SEED, **more}).json()

    page.get_by_label("Your pool", exact=True).fill("9")
    button(page, "Roll the pool").click()
    first = served()
    assert pips(page, ".tray") == first["dice"]
    assert pips(page, "[aria-pressed=true]") == first["signal"]

    face = first["noise"][0]
    with page.expect_request("**/rolls") as replay:
        page.click(f"#player-set-{face}")
    assert replay.value.post_data_json["seed"] == SEED
    assert pips(page, ".tray") == first["dice"]
    assert set(pips(page, "[aria-pressed=true]")) == {face}

    button(page, "Amplify").click()
    amplified = served(frequency=face, amplify=1)
    assert pips(page, ".tray") == amplified["dice"] != first["dice"]
    expect(page.locator("#verge-result")).to_have_text(amplified["summary"])
    expect(page.locator(".set:enabled")).to_have_count(0)


def test_a_conflict_names_its_winner_and_refuses_what_the_rules_do(page):
    page.fill("#pool", "8")
    page.fill("#against", "6")
    button(page, "Roll the pool").click()
    theirs = pips(page, ".opponent")
    button(page, "Amplify for the opponent").click()
    expect(page.locator("#opponent-problems")).to_contain_text("no more often than the player")
    button(page, "Amplify").click()
    assert pips(page, ".opponent") == theirs
    button(page, "Amplify for the opponent").click()

    sides = {"player": {"pool": 8, "amplify": 1}, "opponent": {"pool": 6, "amplify": 1}}
    served = page.request.post("/v1/verge/conflicts", data={**sides, "seed": SEED}).json()
    expect(page.locator("#verge-result")).to_have_text(served["summary"])
    expect(page.locator(f".tray.{served['winner']}")).to_contain_text("Wins")
    expect(page.locator("#opponent-problems")).to_be_empty()


def test_the_odds_follow_the_pools(page):
    page.fill("#pool", "2")
    expect(page.locator("#verge-odds tbody td")).to_have_text(["83.3%", "16.7%"])
    page.fill("#pool", "1")
    button(page, "Raise opposing pool").click()
    expect(page.locator("#verge-chance")).to_have_text("41.7% to win")  # 15 in 36
    page.fill("#pool", "3")
    page.fill("#against", "3")
    button(page, "Raise you amplify").click()
    expect(page.locator("#verge-chance")).to_have_text("56.3% to win")
    page.fill("#against", "1000")
    expect(page.locator("#against-problems")).to_contain_text("100")
    expect(page.locator("#verge-chance")).to_be_empty()


def test_edgerunners_dice_hit_and_odds(page):
    page.fill("#skill", "3")
    page.fill("#stress", "1")
    button(page, "Roll the Fate dice").click()
    asked = {"skill": 3, "stress": 1, "seed": SEED}
    served = page.request.post("/v1/edgerunner/dice", data=asked).json()
    strokes = {0: 0, -1: 1, 1: 2}
    assert pips(page, ".fate") == [strokes[face] for face in served["dice"]]
    expect(page.locator(".fate")).to_contain_text(f"Hit {served['hit']}")
    expect(page.locator("#edgerunner-result")).to_have_text(served["summary"])
    expect(page.locator("#edgerunner-chance")).to_have_text("61.7% chance of a hit")  # 50 in 81
