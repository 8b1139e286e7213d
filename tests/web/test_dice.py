import json
import re
import subprocess

import pytest
from playwright.sync_api import expect

from tests.support.page import button, double_tap, expect_in_view, reload, settled, visit
from tests.support.programs import program

SEED = 7


def seeded(page):
    """The real server rolls, but from a known seed unless the page sends its own."""

    def seed(route):
        route.continue_(post_data={"seed": SEED} | route.request.post_data_json)

    page.route(re.compile("/v1/.*/(rolls|conflicts|dice)$"), seed)
    visit(page, "dice")
    return page


@pytest.fixture
def page(page):
    return seeded(page)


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
    expect(page.locator(".set:not([aria-disabled])")).to_have_count(0)


def test_a_conflict_names_its_winner_and_refuses_what_the_rules_do(page):
    page.fill("#pool", "8")
    page.fill("#against", "6")
    button(page, "Roll the pool").click()
    theirs = pips(page, ".opponent")
    expect(button(page, "Amplify for the opponent")).to_be_disabled()
    expect(page.locator(".tray.opponent")).to_contain_text("no more often than the player")
    button(page, "Amplify").click()
    assert pips(page, ".opponent") == theirs
    expect(page.locator(".opponent .set:not([aria-disabled])")).to_have_count(0)
    button(page, "Amplify for the opponent").click()

    sides = {"player": {"pool": 8, "amplify": 1}, "opponent": {"pool": 6, "amplify": 1}}
    served = page.request.post("/v1/verge/conflicts", data={**sides, "seed": SEED}).json()
    expect(page.locator("#verge-result")).to_have_text(served["summary"])
    expect(page.locator(f".tray.{served['winner']}")).to_contain_text("Wins")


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
    expect(page.locator("#against-problems")).to_contain_text("“Opposing pool” must be")
    expect(page.locator("#verge-chance")).to_be_empty()


def test_edgerunners_dice_hit_and_odds(page):
    expect(page.locator("#stress")).to_have_value("")
    page.fill("#skill", "99")
    page.press("#skill", "Enter")
    expect(page.locator("#skill-problems")).to_contain_text("“Skill” must be from")
    page.fill("#skill", "3")
    expect(page.locator("#skill-problems")).to_be_empty()
    page.fill("#stress", "1")
    button(page, "Roll the Fate dice").click()
    asked = {"skill": 3, "stress": 1, "seed": SEED}
    served = page.request.post("/v1/edgerunner/dice", data=asked).json()
    strokes = {0: 0, -1: 1, 1: 2}
    assert pips(page, ".fate") == [strokes[face] for face in served["dice"]]
    expect(page.locator(".fate")).to_contain_text(f"Hit {served['hit']}")
    expect(page.locator("#edgerunner-result")).to_have_text(served["summary"])
    expect(page.locator("#edgerunner-chance")).to_have_text("61.7% chance of a hit")  # 50 in 81


def test_a_hurried_thumb_rolls_once_amplifies_once_and_finds_it_all_after_a_reload(phone):
    seeded(phone).fill("#against", "6")
    double_tap(button(phone, "Roll the pool"))
    first = pips(phone, ".player")
    expect_in_view(phone.locator("#verge-result"), *phone.locator("#verge-tray .tray").all())
    double_tap(button(phone, "Amplify"))
    amplified = pips(phone, ".player")
    reload(phone)
    expect(phone.locator(".player")).to_contain_text("Amplified 1 time.")
    expect(phone.locator("#against")).to_have_value("6")
    assert pips(phone, ".player") == amplified != first
    button(phone, "Undo").tap()
    assert pips(phone, ".player") == first
    button(phone, "Undo").click()
    expect(phone.locator(".tray")).to_have_count(0)


def test_the_curl_command_follows_the_form_and_runs(context):
    docs = context.new_page()
    docs.goto("/docs")
    form = docs.locator("#check_file form")
    form.get_by_label("Address").fill("/v1/files?name=game.txt")
    form.get_by_label("Body").fill("@Ada plays O'Neil\nO'Neil -owes-> $HOME")
    command = form.locator(".curl").text_content().replace("curl", program("curl"), 1)
    reply = subprocess.check_output(["sh", "-c", f"{command} --silent --noproxy '*'"])
    assert [node["name"] for node in json.loads(reply)["content"]["nodes"]] == ["O'Neil", "$HOME"]
