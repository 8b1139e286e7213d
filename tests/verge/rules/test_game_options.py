"""A game's own table options: saved with it, and obeyed by everything that reads it."""

from dataclasses import replace

import pytest

from neonpress import InputError, read_network, save_game, verge
from neonpress.reading.document import from_data
from neonpress.reading.files import load_bytes
from neonpress.verge import actions as do
from neonpress.verge.services import play as verge_play
from neonpress.verge.services.forms import game_data
from tests.support.verge import Session, blank, scene


def table_with(content, options, **catalog_options):
    table = scene(content, **catalog_options)
    table.game = replace(table.game, options=options)
    return table


@pytest.mark.parametrize("name", ["game.yaml", "game.json"])
def test_they_are_saved(content, tmp_path, name):
    options = {"income": 0, "weaken_uncontrolled": False, "cash_out_counts": "bangs"}
    game = table_with(content, options).game
    save_game(game, tmp_path / name)
    assert read_network(tmp_path / name, content).options == options


def test_they_overrule_the_catalog_in_play_quotes_and_cash_out(content):
    own = {"income": 7, "control_price": 5, "cash_out_rate": 2}
    table = table_with(content, own, income=1, control_price=1)
    goal = verge.Goal((verge.Control("Religion"),))
    assert verge.quote(table.game, goal, table.catalog).terms.price == 5
    assert table.do(do.EndTurn()).tokens["Bo"] == 27
    made = replace(table.game, nodes=(verge.Node("Pim", by="Ada"),), edges=())
    assert verge.cash_out(made, table.catalog.options)[0].tokens == 2


def test_they_shape_the_moves_and_outlast_a_reload(content):
    table = Session(content, replace(blank("A", "B"), options={"marks_per_turn": 1}))
    table.do(do.AddNode("Fire"), do.AddNode("Ice"))
    assert table.next.moves[-1].text == "Place 1 mark"
    table.game = replace(table.game, step="check")
    assert table.do(do.Reload()).game.options == {"marks_per_turn": 1}


def test_a_request_overrules_them_without_changing_them(content):
    game = game_data(table_with(content, {"income": 7}).game)
    body = {"game": game, "action": {"type": "end-turn"}, "options": {"income": 9}}
    after = verge_play.action(content, from_data(body, "verge-requests.json#/$defs/action"))["game"]
    assert (after["players"][1]["tokens"], after["options"]) == (29, {"income": 7})


def test_a_file_may_spell_them_as_a_pack_does_and_is_told_of_slips(content):
    def read(options):
        text = f"nodes: [{{name: Pim}}]\nphase: run\nplayers: [{{name: A}}]\noptions: {options}"
        return load_bytes(text.encode(), "game.yaml", content).value.options

    assert read("{verge.use-points: yes, income: 4}") == {"use_points": True, "income": 4}
    with pytest.raises(InputError) as error:
        read("{incom: 4, min_pool: 0}")
    assert [problem.location.line for problem in error.value.problems] == [4, 4]
    assert 'Did you mean "income"' in str(error.value)


@pytest.mark.parametrize("changes", [{"incom": 4}, {"starting_marks": 0}, {"income": "lots"}])
def test_the_library_checks_them_too(content, changes):
    with pytest.raises(InputError):
        content.verge.with_options(**changes)
