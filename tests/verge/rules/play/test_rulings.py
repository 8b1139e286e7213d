"""The house rulings on losing, objecting and overriding, and on who is at the table."""

import re
from dataclasses import replace

import pytest

import neonpress
from neonpress.verge import Control, CreateNode, Goal, Helper, Strengthen, Weaken, quote
from neonpress.verge import actions as do
from tests.support.verge import Session, blank, edge, reloaded, scene

TAKE = do.Declare(Goal((Control("Temple"),)))
BUILD = do.Declare(Goal((Strengthen("Dockers"),)))


@pytest.fixture
def table(content):
    return scene(content)


def settle(table, ours, theirs):
    table.do(TAKE, do.Pass(), do.Pass(), do.RollDice(ours), do.RollDice(theirs))
    return table.pass_until("apply").do(do.Apply())


def test_a_loss_ends_the_goals_of_that_scene_alone(table, content):
    settle(table, (1, 2, 3), (6, 6, 6, 6))
    table.game = reloaded(table.game, content)
    assert ("declare" in table.moves, table.next.rule) == (False, "verge.scene-details")
    table.refuses(BUILD, "scene-details")
    assert not quote(table.game, BUILD.goal, table.catalog).legal
    assert quote(table.game, Goal((Control("Marrow"),)), table.catalog, "Bo").legal
    assert "declare" in table.do(do.EndTurn()).moves
    assert table.do(do.EndTurn(), do.EndTurn(), BUILD).game.pending


WON, LOST = ((6, 6, 6), (1, 2, 3, 4)), ((1, 2, 3), (6, 6, 6, 6))


@pytest.mark.parametrize("dice", [WON, LOST])
def test_a_scene_has_one_goal_unless_the_gm_allows_another(table, dice):
    table.refuses(do.AllowGoal(), "scene-details")
    settle(table, *dice).refuses(BUILD, "scene-details")
    table.refuses(do.AllowGoal(by="Ada"), "override")
    table.do(do.AllowGoal(by="Gil"), BUILD, do.Pass(), do.Apply()).refuses(BUILD, "scene-details")


def test_a_goal_that_is_paid_for_counts_and_a_dropped_one_does_not(table):
    table.do(TAKE, do.Withdraw(), BUILD, do.Pass(), do.Apply()).refuses(TAKE, "scene-details")


@pytest.mark.parametrize("dice", [WON, LOST])
@pytest.mark.parametrize("option", [{"goals_per_scene": 2}, {"goals_after_loss": True}])
def test_a_table_may_allow_more_goals(content, dice, option):
    table = settle(scene(content, **option), *dice)
    table.do(BUILD, do.Pass(), do.Apply()).refuses(BUILD, "scene-details")


@pytest.mark.parametrize(
    "action", [do.SetTokens("Ada", 99), do.AddNode("Storm"), do.EndTurn(), do.Start("load"), TAKE]
)
def test_only_the_gm_overrides(table, action):
    table.refuses(replace(action, by="Ada", override=True), "override")
    table.do(replace(action, by="Gil", override=True))


def test_refusals_and_rulings_name_no_action_or_field(table):
    said = [
        table.refuses(do.AddNode("Storm"), "phases"),
        table.refuses(do.EndTurn(by="Ada", override=True), "override"),
        table.do(TAKE).refuses(do.Erase("Temple"), "override"),
        table.refuses(do.EndTurn(), "conflict-order"),
        *(event.text for event in table.do(do.BuyDice(4, override=True)).events),
    ]
    assert said[3].endswith("Try “Buy dice at 1 token each”, “Buy none” or “Drop the goal”.")
    assert not re.search("overrid|add-node|end-turn|buy-dice", " ".join(said))


def test_the_gm_lets_a_players_goal_through(table):
    table.do(do.Declare(Goal((Weaken("Temple"),)), by="Gil", override=True))
    assert (table.game.turn, table.game.pending.waived) == ("Ada", ("verge.weaken",))


def test_one_pass_shuts_out_nobody(table, content):
    table.do(BUILD, do.Pass(by="Gil"), do.Contest(by="Bo"))
    assert (table.game.pending.stage, table.game.pending.opponent.name) == ("buy", "Gil")
    hers = scene(content, "Gil").do(do.Declare(Goal((Strengthen("Marrow"),), through="Marrow")))
    hers.do(do.Pass(by="Ada"), do.Contest(by="Bo"))
    assert hers.game.pending.opponent.name == "Bo"


def test_an_absent_player_is_skipped_and_the_gm_rolls_for_her(table):
    table.do(do.SetSeat("Bo", absent=True), TAKE)
    assert table.game.pending.opponent.name == "Gil"
    table.do(do.Withdraw(), do.EndTurn())
    assert (table.game.turn, table.tokens["Bo"]) == ("Gil", 20)
    assert table.game.node("Temple").controller == "Bo"
    table.refuses(do.EndTurn(by="Bo"), "absent-player")
    assert table.do(do.SetSeat("Bo", absent=False), do.EndTurn(), do.EndTurn()).game.turn == "Bo"


def test_the_gm_takes_over_the_dice_of_one_who_leaves(table):
    table.do(TAKE, do.Pass(), do.RemovePlayer("Bo"))
    assert table.next.actors == ("Gil",)
    assert table.game.node("Temple").controller is None


def test_load_goes_round_an_empty_seat(content):
    table = Session(content, blank("A", "B", "C")).do(do.Start(), do.SetSeat("A", absent=True))
    table.do(do.AddNode("One"), do.AddNode("Two"))
    assert [node.by for node in table.game.nodes] == ["B", "C"]
    assert (table.game.step, table.game.turn) == ("ideologies", "C")


def test_a_late_player_ties_in_buys_a_character_and_is_complicated(table):
    table.do(do.SetTokens("Bo", 7), do.AddPlayer("Cy"), do.EndTurn())
    assert (table.game.turn, table.tokens["Cy"], table.next.rule) == ("Cy", 7, "verge.late-player")
    table.refuses(do.Nominate("Marrow"), "late-player")
    table.do(do.AddNode("Pier", "place"), do.AddEdge(edge("Pim guards Pier")))
    table.do(do.AddEdge(edge("Juno shuns Deck")), *[do.Mark("Deck")] * 3, do.Nominate("Marrow"))
    assert table.tokens["Cy"] == 7 - 2 + 3
    assert [(debt.by, debt.to) for debt in table.game.pending.owed] == [("Bo", "Cy"), ("Ada", "Cy")]
    table.do(do.Complicate(edge("Juno robs Marrow")), do.Complicate(edge("Deck tracks Marrow")))
    assert (table.next.actors, table.moves[0]) == (("Cy",), "declare")


def test_what_the_other_rulings_say_of_goals(table):
    table.refuses(do.Declare(Goal((Weaken("Juno"),))), "weaken")
    spent = Helper("Marrow", True, True, edge("Marrow doubts Pim"))
    assert quote(table.game, Goal(TAKE.goal.effects, spent), table.catalog).terms.pool.dice == 3 + 2
    table.do(do.Declare(Goal((CreateNode("Den", edge("Pim rents Den")),))), do.Pass(), do.Apply())
    assert table.game.controller(table.game.node("Den")) == "Gil"


def test_anything_is_renamed_in_the_middle_of_a_conflict(table):
    helper = Helper("marrow", True, True, edge("Pim trusts Marrow"))
    table.do(do.Declare(Goal((Control("temple"), Weaken(edge("Dockers fear Temple"))), helper)))
    table.do(
        do.Rename("Shrine", "Temple"),
        do.Rename("dread", edge("Dockers fear Shrine")),
        do.Rename("Vi", "Pim"),
        do.Rename("Adaeze", player="Ada"),
        do.Rename("Tidewall", title=True),
    )
    game = table.game
    assert game.pending.goal == Goal(
        (Control("Shrine"), Weaken(edge("Dockers dread Shrine"))),
        replace(helper, edge=edge("Vi trusts Marrow")),
    )
    assert (game.turn, game.pending.player.name, game.node("Dockers").controller) == ("Adaeze",) * 3
    assert (game.title, game.player("Adaeze").character) == ("Tidewall", "Vi")
    assert game.node("Shrine").formerly == ("Temple",)
    table.refuses(do.Rename("juno", "Vi"), "unique-nodes")
    table.refuses(do.Rename("BO", player="Gil"), "friends")
    table.refuses(do.Rename("controls", edge("Vi trusts Marrow")), "no-control-verb")


@pytest.mark.parametrize(
    "decree",
    [do.Erase("Temple"), do.SetTurn("Bo"), do.SetPhase("load", "people"), do.RemovePlayer("Ada")],
)
def test_a_decree_calls_off_a_conflict_only_if_told_to(table, decree):
    assert "call off" in table.do(TAKE).refuses(decree, "override")
    assert table.do(replace(decree, override=True)).game.pending is None


def test_a_packs_goal_or_step_needs_no_source(tmp_path):
    pack = tmp_path / "pack.yaml"
    pack.write_text(
        "steps: [{id: places, title: Places, text: Name one., rule: verge.tie-ins}]\n"
        "goals: [{id: destroy, title: Raze, needs: Ruins., result: Dust., opposed_by: power,\n"
        "  price: {option: mark-price, per: effect}, rule: verge.destroy}]\n"
    )
    catalog = neonpress.load_content([pack]).verge
    assert (catalog.effect("destroy").source, catalog.step("places").source) == ("house", "house")
