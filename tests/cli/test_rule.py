import json


def test_the_best_match_is_shown_whole_and_the_others_listed(run):
    shown = run("rule", "who", "wins", "a", "tie").stdout
    assert "verge.winner-tie, house ruling" in shown.splitlines()[1]
    assert "verge.winner " in shown.partition("Other matches")[2]


def test_an_id_shows_only_that_rule_without_markup(run):
    shown = run("rule", "verge.signal").stdout
    assert "verge.signal, from the book" in shown
    assert "**" not in shown
    assert "Other matches" not in shown


def test_json_and_game(run):
    reply = json.loads(run("rule", "dice", "--game", "edgerunner", "--json", "--limit", 2).stdout)
    assert [item["game"] for item in reply["items"]] == ["edgerunner"] * 2
    assert reply["total"] > 2


def test_no_match(run):
    result = run("rule", "xyzzy")
    assert (result.exit_code, result.stdout) == (1, "")
    assert 'No rule matches "xyzzy"' in result.stderr
    assert json.loads(run("rule", "xyzzy", "--json").stdout)["items"] == []


def test_a_rules_table_or_figure_is_shown_with_it(run):
    wide, narrow = (run("rule", id).stdout for id in ("verge.opposing-dice", "edgerunner.ladder"))
    assert "Take control\n  You need: A node that is nobody’s character.\n" in wide
    assert "  Opposing dice (house ruling): The target’s value\n" in wide
    assert "+3 Good          6   19  38  62  81\n" in narrow
    assert "Figure: A roll: the signal is 4, 4 and 4" in run("rule", "verge.signal").stdout
