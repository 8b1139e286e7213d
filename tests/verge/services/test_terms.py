"""Offers presume nothing, and every chance and price is told before it is taken."""

from random import Random

import pytest

from neonpress.verge import Control, Goal, Helper, Strengthen, Weaken, act, quote
from neonpress.verge import actions as do
from neonpress.verge.rules.hints.examples import next_in_full
from neonpress.verge.services.forms import game_data
from tests.support.verge import edge, scene
from tests.verge.services.test_bots import ask

FEUD = """
@Ada plays Pim, 20 tokens
@Bo plays Juno, 20 tokens, holds Temple
@Gil is the GM, 20 tokens
Vex!!!!!! [person] -hunts!!!-> Pim!!!!! [person]
Juno!!!! [person] -hates!!-> Pim
Juno -joined-> Temple!! [organization]
"""


def effects(*types, node="Temple"):
    return {"effects": [{"type": each, "node": node} for each in types]}


def test_a_sworn_enemy_is_not_presumed_to_give_14_dice_where_5_are_due(content):
    game = game_data(scene(content, text=FEUD).game)
    items = ask(content, "goals", game=game)["items"]
    assert {(item["pool"]["dice"], "helper" in item["goal"]) for item in items} == {(5, False)}
    example = ask(content, "report", game=game)["next"]["moves"][0]["example"]
    assert "helper" not in example["goal"]


@pytest.mark.parametrize(
    ("target", "pools"),
    [("Temple", [("Vex", 14), ("Vex", 11)]), ("Vex", [("Juno", 11), ("Juno", 9)])],
)
def test_neither_the_target_nor_the_opponents_character_is_there_to_ask(content, target, pools):
    game, goal = game_data(scene(content, text=FEUD).game), effects("control", node=target)
    *others, alone = ask(content, "quote", game=game, goal=goal)["helpers"]
    assert [(each["helper"]["node"], each["dice"]) for each in others] == pools
    assert alone == {"dice": 5}
    for each in others:
        asked = ask(content, "quote", game=game, goal=goal | {"helper": each["helper"]})
        assert (asked["legal"], asked["pool"]["dice"]) == (True, each["dice"])
    granted = ask(content, "goals", game=game, node=target, willing=True, permission=True)
    assert granted["items"][0]["goal"]["helper"] == others[0]["helper"]


def test_a_target_cannot_help_against_itself(content):
    table, ally = scene(content), Helper("Marrow", True, True, edge("Pim trusts Marrow"))
    table.refuses(do.Declare(Goal((Control("Marrow"),), ally)), "pool-details")
    terms = quote(table.game, Goal((Strengthen(ally.edge),), ally), table.catalog).terms
    assert terms.pool.dice == 5


def test_the_headline_is_the_chance_of_doing_it_all(content):
    game, goal = (
        game_data(scene(content).game),
        effects("control", "weaken", "destroy", node="Deck"),
    )
    reply = ask(content, "quote", game=game, goal=goal)
    win, complete = (reply["odds"][key]["probability"] for key in ("win", "complete"))
    assert reply["summary"] == (
        f"Ada rolls 3 against 2: {complete:.1%} to do it all ({win:.1%} to win the roll). "
        "A win costs 3 to 7 tokens, by the drains written."
    )


def won(content, *effects, ours=(6,) * 6):
    table = scene(content).do(do.Declare(Goal(effects)), do.Contest(), do.BuyDice(3), do.Pass())
    theirs = tuple(range(1, table.game.pending.opponent.pool + 1))
    return table.do(do.RollDice(ours), do.RollDice(theirs))


@pytest.mark.parametrize(
    "goal",
    [
        (Weaken("Dockers"),),
        (Weaken("Dockers"), Weaken("Pim")),
        (Weaken("Dockers"), Strengthen("Dockers")),
    ],
)
def test_each_way_to_apply_takes_what_it_says_within_the_range_quoted(content, goal):
    terms = quote(scene(content).game, Goal(goal), content.verge).terms
    game = won(content, *goal).pass_until("apply").game
    (move,) = next_in_full(game, content.verge).moves
    assert (move.ways[-1].price, move.ways[0].price) == (terms.price, terms.most_price)
    assert move.text == move.ways[0].text
    for way in move.ways:
        after = act(game, do.Apply(way.shares), content.verge, Random(0)).game
        assert game.player("Ada").purse - after.player("Ada").purse == way.price
        assert f"pay {way.price} token" in way.text


def test_playing_on_does_not_pay_for_drains_unasked(content):
    game, stages = game_data(won(content, Weaken("Dockers")).game), ["signal", "amplify", "bribe"]
    (move,) = ask(content, "action", game=game, pass_at=stages)["next"]["moves"]
    assert move["text"] == "Write 5 drains and pay 5 tokens"
    assert "pending" not in ask(content, "action", game=game, pass_at=[*stages, "apply"])["game"]


def test_a_bribe_is_answered_with_its_terms_in_sight(content):
    table = won(content, Weaken("Dockers")).pass_until("bribe").do(do.OfferBribe(2))
    assert table.next.moves[0].text == "Gil offers 2 tokens to drop the effect: weaken Dockers."
