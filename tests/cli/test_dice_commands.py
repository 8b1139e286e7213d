import json

import pytest


def test_roll_reads_physical_dice(run):
    assert run("roll", "verge", "--dice", "1 1 2 2 2 3 4 6").stdout.splitlines() == [
        "Dice       1 1 2 2 2 3 4 6",
        "Signal     2 2 2  (strength 3, frequency 2)",
        "Noise      1 1 3 4 6",
    ]


@pytest.mark.parametrize(
    "command",
    [
        "roll verge 8d6 --amplify 2",
        "roll verge 8 --against 6",
        "roll edgerunner --skill 2 --stress 1",
        "ideas people",
    ],
)
def test_an_unseeded_result_says_how_to_replay_it(run, command):
    first = run(*command.split()).stdout
    seed = first.split()[-1]
    assert run(*command.split(), "--seed", seed).stdout == first
    assert json.loads(run(*command.split(), "--seed", seed, "--json").stdout)["seed"] == int(seed)


@pytest.mark.parametrize(
    "pool", ["0", "-3", "101", "9999999", "true", "2.5", "٣", "9" * 5000], ids=lambda pool: pool[:9]
)
@pytest.mark.parametrize("command", ["roll verge", "odds", "odds 3 --against"])
def test_a_bad_pool_is_refused_with_the_limit(run, command, pool):
    result = run(*command.split(), pool)
    assert (result.exit_code, result.stdout) == (1, "")
    assert "1 to 100" in result.stderr
    assert len(result.stderr) < 100


def test_roll_needs_a_pool_or_dice(run):
    assert run("roll", "verge").exit_code == run("roll", "verge", 2, "--dice", 12).exit_code == 2


def test_too_much_amplifying_cites_the_rule(run):
    result = run("roll", "verge", 8, "--amplify", 10**30)
    assert (result.exit_code, "verge.amplify-limits" in result.stderr) == (1, True)


def test_odds_for_a_person_and_for_a_program(run):
    assert "67.4% to win" in run("odds", 6, "--against", 6, "--amplify", 1).stdout
    assert run("odds", 3).stdout.splitlines()[4].split()[:3] == ["2", "41.7%", "44.4%"]
    reply = json.loads(run("odds", 8, "--against", 6, "--json").stdout)
    assert reply["tied"]["fraction"] == "769135325/2176782336"


@pytest.mark.parametrize(
    ("typed", "field", "kind"),
    [
        ("Technologies", "kind", "technology"),
        ("organisations", "kind", "organization"),
        ("past", "class", "past"),
        ("complications", "kind", "complication"),
    ],
)
def test_ideas_of_one_kind(run, typed, field, kind):
    items = json.loads(run("ideas", typed, "-n", 4, "--json").stdout)["items"]
    assert [item[field] for item in items] == [kind] * 4


def test_all_the_verbs(run, content):
    assert len(run("ideas", "verbs", "--all").stdout.splitlines()) == len(content.verge.verbs)


def test_an_unknown_kind_gets_a_suggestion(run):
    assert 'Did you mean "ideology"?' in run("ideas", "idelogy").stderr
