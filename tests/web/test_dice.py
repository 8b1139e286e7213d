import json
import subprocess

import pytest
from playwright.sync_api import expect

from tests.support.browser.page import (
    button,
    double_tap,
    expect_in_view,
    no_server,
    reload,
    seat,
    settled,
    view,
    visit,
)
from tests.support.programs import program


@pytest.fixture
def page(page):
    visit(page, "dice")
    return page


def rolls(page):
    """What the server threw, oldest first. The pools are large enough to have noise."""
    return [event["result"] for event in view(page)["log"] if event["type"] == "roll"]


def pips(page, within):
    """The faces as they are drawn."""
    settled(page)
    count = "dice => dice.map(die => die.querySelectorAll('.mark').length)"
    return page.locator(f"{within} .die").evaluate_all(count)


def test_a_signal_is_chosen_then_amplified_and_locked(page):
    page.get_by_label("Your pool", exact=True).fill("20")
    button(page, "Roll the pool").click()
    (first,) = rolls(page)
    assert pips(page, ".tray") == first["dice"]
    assert pips(page, "[aria-pressed=true]") == first["signal"]

    face = first["noise"][0]
    page.click(f"#player-set-{face}")
    assert pips(page, ".tray") == first["dice"]
    assert set(pips(page, "[aria-pressed=true]")) == {face}

    button(page, "Amplify").click()
    amplified = rolls(page)[-1]
    assert (amplified["earlier"], amplified["frequency"]) == ([first["dice"]], face)
    assert pips(page, ".tray") == amplified["dice"]
    expect(page.locator("#verge-result")).to_have_text(amplified["summary"])
    expect(page.locator(".set:not([aria-disabled])")).to_have_count(0)


def test_a_conflict_names_its_winner_and_refuses_what_the_rules_do(page):
    page.fill("#pool", "20")
    page.fill("#against", "18")
    button(page, "Roll the pool").click()
    theirs = pips(page, ".tray.opponent")
    expect(button(page, "Amplify for the opponent")).to_be_disabled()
    expect(page.locator(".tray.opponent")).to_contain_text("no more often than the player")
    button(page, "Amplify").click()
    ours = pips(page, ".tray.player")
    assert pips(page, ".tray.opponent") == theirs
    expect(page.locator(".opponent .set:not([aria-disabled])")).to_have_count(0)
    button(page, "Amplify for the opponent").click()

    last = rolls(page)[-1]
    assert (last["player"]["dice"], last["opponent"]["earlier"]) == (ours, [theirs])
    expect(page.locator("#verge-result")).to_have_text(last["summary"])
    expect(page.locator(f".tray.{last['winner']}")).to_contain_text("Wins")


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
    (served,) = rolls(page)
    assert served["total"] == sum(served["dice"]) + 3
    strokes = {0: 0, -1: 1, 1: 2}
    assert pips(page, ".tray.fate") == [strokes[face] for face in served["dice"]]
    expect(page.locator(".tray.fate")).to_contain_text(f"Hit {served['hit']}")
    expect(page.locator("#edgerunner-result")).to_have_text(served["summary"])
    expect(page.locator("#edgerunner-chance")).to_have_text("61.7% chance of a hit")  # 50 in 81


def test_a_hurried_thumb_rolls_once_amplifies_once_and_finds_it_all_after_a_reload(phone):
    visit(phone, "dice")
    phone.fill("#pool", "12")
    phone.fill("#against", "6")
    double_tap(button(phone, "Roll the pool"))
    settled(phone)
    expect_in_view(phone.locator("#verge-result"), *phone.locator("#verge-tray .tray").all())
    double_tap(button(phone, "Amplify"))
    amplified = pips(phone, ".tray.player")
    reload(phone)
    expect(phone.locator(".tray.player")).to_contain_text("Amplified 1 time.")
    expect(phone.locator("#against")).to_have_value("6")
    assert pips(phone, ".tray.player") == amplified
    assert len(rolls(phone)) == 2


def test_all_see_a_roll_which_takes_no_ones_dice_or_typing(page, phone, device):
    seat(phone, page, "dice", seat="Ada")
    watcher = seat(device(), page, "dice", watch=True)
    button(page, "Roll the pool").click()
    own = pips(page, ".tray")
    page.fill("#pool", "1")
    phone.fill("#pool", "3")
    button(phone, "Roll the pool").tap()
    thrown = pips(phone, ".tray")
    for each in (page, watcher):
        latest = each.locator("#dice-log li").first
        expect(latest).to_contain_text("Ada")
        assert sorted(pips(each, "#dice-log li:first-child")) == thrown
    page.keyboard.type("2")
    expect(page.locator("#pool")).to_have_value("12")
    assert pips(page, ".tray") == own
    expect(button(watcher, "Roll the pool")).to_be_hidden()


def test_a_player_cannot_take_a_roll_back(page, phone):
    seat(phone, page, "dice", seat="Ada")
    with no_server(phone):
        for _ in range(2):
            phone.press("#pool", "Enter")
    thrown = pips(phone, ".tray")
    assert "problem" in phone.evaluate("table.act(null, { type: 'undo' }).done")
    assert "undo" not in view(phone)
    assert [each["dice"] for each in rolls(phone)] == [thrown]


def test_the_curl_command_follows_the_form_and_runs(device):
    docs = device()
    docs.goto("/docs")
    form = docs.locator("#check_file form")
    form.get_by_label("Address").fill("/v1/files?name=game.txt")
    form.get_by_label("Body").fill("@Ada plays O'Neil\nO'Neil -owes-> $HOME")
    command = form.locator(".curl").text_content().replace("curl", program("curl"), 1)
    reply = subprocess.check_output(["sh", "-c", f"{command} --silent --noproxy '*'"])
    assert [node["name"] for node in json.loads(reply)["content"]["nodes"]] == ["O'Neil", "$HOME"]
