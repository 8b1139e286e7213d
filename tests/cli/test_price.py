import json
from pathlib import Path

import pytest


def test_it_shows_the_reading_the_working_and_the_odds(run):
    result = run("price", "+3 to Empathy vs. Deception")
    lines = [" ".join(line.split()) for line in result.stdout.splitlines()]
    assert lines[:2] == [
        "Boost a skill +3 to Empathy 3 base stress",
        "Single opposing skill Only against Deception -1",
    ]
    assert "Stress 3 - 1 = 2, on Humanity" in lines
    assert "Chance of a hit 81.5% (66 in 81)" in lines
    assert "Hit, their roll 6 5 4 3 2 1 0 0 0" in lines


def test_the_json_is_an_upgrade_that_check_accepts(run):
    data = json.loads(run("price", "Humanity +2, stress goes to cool", "--json").stdout)
    assert (data["aspect"], data["base_stress"], data["stress"], data["track"]) == (
        "Humanity +2, stress goes to cool",
        2,
        2,
        "cool",
    )
    Path("one.json").write_text(json.dumps({"upgrades": [data]}))
    checked = run("check", "one.json")
    assert (checked.exit_code, checked.stderr) == (0, "")


@pytest.mark.parametrize("words", [["+2", "firearms", "-", "attack"], ["- attack - +2 firearms"]])
def test_a_line_needs_no_quotes_and_may_start_with_a_sign(run, words):
    assert json.loads(run("price", "--json", *words).stdout)["stress"] == 1


def test_a_bad_line_is_bad_input_and_a_bad_option_is_bad_usage(run):
    result = run("price", "-2 to hacking")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "at least +1" in result.stderr
    assert (
        "at most +4"
        in json.loads(run("price", "+5 charm", "--json").stdout)["problems"][0]["message"]
    )
    assert run("price", "+2 charm", "--jsno").exit_code == 2


def test_advice_goes_to_stderr(run):
    result = run("price", "+2 Tactics")
    assert (result.exit_code, "not on the skill list" in result.stderr) == (0, True)
