from dataclasses import replace

import pytest

from neonpress.verge import (
    Control,
    CreateEdge,
    CreateNode,
    Destroy,
    Goal,
    Strengthen,
    Weaken,
    parse_marks,
)
from neonpress.verge import actions as do
from neonpress.verge.rules.dice import Outcome, faces_of
from tests.support.verge import SCENE, Session, edge, scene, typed

STRONG = SCENE.replace("Pim!!!", "Pim!!!!!!!!")
KILL_TEMPLE = Control("Temple"), Weaken("Temple"), Destroy("Temple")


def declare(*effects, through=None, **more):
    return do.Declare(Goal(effects, through=through), **more)


def rolled(table, effects, ours, theirs):
    table.do(declare(*effects))
    if table.game.pending.stage == "objection":
        table.do(do.Contest())
    return table.pass_until("roll").do(do.RollDice(faces_of(ours)), do.RollDice(faces_of(theirs)))


@pytest.fixture
def table(content):
    return scene(content, text=STRONG)


def test_income_opens_each_turn_and_the_gm_has_one(table):
    assert [table.do(do.EndTurn()).game.turn for _ in range(3)] == ["Bo", "Gil", "Ada"]
    assert set(table.tokens.values()) == {23}


def test_a_typed_network_starts_at_run_with_its_first_action(content):
    table = Session(content, typed(content, SCENE)).do(declare(Control("Deck"), by="Bo"))
    assert (table.game.phase, table.game.turn, table.tokens["Bo"]) == ("run", "Bo", 23)


def test_a_conflict_from_end_to_end(table):
    table.do(declare(Control("Temple")))
    steps = [
        ("buy", "Ada", do.Pass()),
        ("buy", "Bo", do.BuyDice(2)),
        ("roll", "Ada", do.RollDice(faces_of("11222346"))),
        ("roll", "Bo", do.RollDice(faces_of("135554"))),
        ("signal", "Bo", do.Pass()),
        ("signal", "Ada", do.ChooseSignal(2)),
        ("amplify", "Ada", do.Amplify(faces_of("22156"))),
        ("amplify", "Bo", do.Amplify(faces_of("512"))),
        ("amplify", "Ada", do.Pass()),
        ("amplify", "Bo", do.Pass()),
    ]
    for stage, actor, action in steps:
        assert (table.game.pending.stage, table.next.actors) == (stage, (actor,))
        assert action.type in table.moves
        table.do(action)
    assert table.events[-1].outcome == Outcome("player", "opponent", 1)
    table.do(do.Pass(by="Bo"), do.Apply(by="Ada"))
    assert table.game.node("Temple").controller == "Ada"
    assert table.tokens == {"Ada": 20 - 2 - 1, "Bo": 20 - 2 - 2, "Gil": 20}


def test_a_loss_changes_nothing_but_what_was_spent(table):
    before = table.game
    table.do(declare(Control("Temple")), do.BuyDice(1), do.Pass())
    table.do(do.RollDice(faces_of("112233445")), do.RollDice(faces_of("6666")))
    table.pass_until("apply").do(do.Apply())
    spent = before.with_player(replace(before.player("Ada"), tokens=19))
    assert table.game == replace(spent, lost=True, goals_settled=1)


def test_each_stage_takes_only_its_own_actions(table):
    table.do(declare(Control("Temple")))
    table.refuses(do.RollDice(), "conflict-order")
    table.refuses(do.EndTurn(), "conflict-order")
    table.refuses(do.BuyDice(1, by="Bo"), "conflict-order")
    table.refuses(do.BuyDice(4), "buy-dice")
    assert "8 dice, not 2" in table.pass_until("roll").refuses(do.RollDice((1, 2)), "pool")


def test_the_price_of_a_win_stays_in_hand(content):
    table = scene(content, text=SCENE.replace("Pim, 20", "Pim, 3")).do(declare(Control("Temple")))
    assert table.next.moves[0].maximum == 2
    assert "beyond the price" in table.refuses(do.BuyDice(3), "buy-dice")


def test_limits_on_amplifying(table):
    rolled(table, [Control("Temple")], "11222346", "1355").pass_until("amplify")
    assert table.next.actors == ("Bo",)
    table.refuses(do.Amplify(), "amplify")
    for _ in range(3):
        table.do(do.Pass(), do.Amplify(faces_of("11346")))
    assert "at most 3" in table.do(do.Pass()).refuses(do.Amplify(), "amplify-limits")


def test_a_wide_margin_takes_weakens_and_destroys(table):
    rolled(table, KILL_TEMPLE, "66666612", "1355").pass_until("apply").do(do.Apply())
    assert table.game.node("Temple") is None
    assert len(table.game.edges) == 6
    assert table.tokens["Ada"] == 20 - (1 + 4 + 1)


def test_after_a_narrow_win_the_destruction_lapses_unpaid(table):
    rolled(table, KILL_TEMPLE, "66112234", "1355").pass_until("apply").do(do.Apply())
    assert (table.marks("Temple"), table.tokens["Ada"]) == ("!!!!?", 18)
    assert [event.rule for event in table.events if event.type == "lapse"] == ["verge.destroy"]


def test_weakening_stops_where_the_tokens_do(content):
    table = scene(content, text=STRONG.replace("Pim, 20", "Pim, 3"))
    rolled(table, KILL_TEMPLE[:2], "66666666", "1355").pass_until("apply").do(do.Apply())
    assert (table.marks("Temple"), table.tokens["Ada"]) == ("!!!!??", 0)


@pytest.mark.parametrize(
    ("ours", "shares", "marks"),
    [
        ("66112234", None, ("!!?", "!!?")),
        ("66666612", None, ("!!??", "!!??")),
        ("66666612", (1, 3), ("!!?", "!!???")),
    ],
)
def test_weakenings_share_the_margin(table, ours, shares, marks):
    both = [Weaken("Dockers"), Weaken(edge("Dockers fear Temple"))]
    rolled(table, both, ours, "1355").pass_until("apply")
    table.refuses(do.Apply((1, 4)), "win")
    table.do(do.Apply(shares))
    assert (table.marks("Dockers"), table.marks("Dockers fear Temple")) == marks


def test_creating_and_strengthening(table):
    effects = [
        Strengthen("Dockers"),
        CreateNode("Cult", edge("Cult follows Dockers"), "organization"),
        CreateEdge(edge("Dockers trust Pim")),
    ]
    rolled(table, effects, "66666666", "1122334455").pass_until("apply").do(do.Apply())
    cult = table.game.node("Cult")
    assert (cult.kind, cult.by, table.game.controller(cult)) == ("organization", "Ada", "Gil")
    assert (table.marks("Dockers"), table.marks("Dockers trust Pim")) == ("!!!", "!")
    assert table.tokens["Ada"] == 20 - (2 + 2 + 1)


@pytest.mark.parametrize(("accept", "marks", "tokens"), [(True, "!!!!", 24), (False, "!!!!?", 18)])
def test_a_beaten_opponent_bribes_to_drop_an_effect(table, accept, marks, tokens):
    rolled(table, KILL_TEMPLE[:2], "11222346", "1355").pass_until("bribe")
    table.refuses(do.OfferBribe(21, 2), "bribe-details")
    table.do(do.OfferBribe(5, 2, by="Bo"), do.AnswerBribe(accept, by="Ada"), do.Apply())
    assert (table.marks("Temple"), table.tokens["Ada"]) == (marks, tokens)


def test_a_beaten_player_bribes_to_allow_one(table):
    rolled(table, KILL_TEMPLE[:2], "11223346", "5555").pass_until("bribe")
    table.refuses(do.OfferBribe(1, 2), "weaken")
    table.refuses(do.OfferBribe(20, 1), "bribe-details")
    table.do(do.OfferBribe(4, 1), do.AnswerBribe(True), do.Apply())
    assert (table.game.node("Temple").controller, table.marks("Temple")) == ("Ada", "!!!!")
    assert table.tokens == {"Ada": 15, "Bo": 24, "Gil": 20}


@pytest.mark.parametrize(
    ("effect", "price"), [(Weaken("Pim"), 8), (Strengthen(edge("Marrow doubts Pim")), 2)]
)
def test_when_nobody_objects_the_dice_are_paid_for_instead(table, effect, price):
    marks = sum(item.value for item in table.game.elements)
    table.do(declare(effect), do.Pass(), do.Apply())
    assert table.tokens["Ada"] == 20 - price
    assert sum(item.value for item in table.game.elements) == marks + 1


def test_a_player_too_poor_to_pay_may_roll_or_withdraw(content):
    table = scene(content, text=STRONG.replace("Pim, 20", "Pim, 2"))
    table.do(declare(Weaken("Pim")), do.Pass()).refuses(do.Apply(), "unopposed")
    assert table.moves == ["contest", "withdraw"]


def test_on_the_gms_turn_any_player_may_oppose(content):
    table = scene(content, "Gil").do(declare(Control("Temple"), through="Deck"))
    assert (table.next.actors, table.moves) == (("Ada", "Bo"), ["contest"])
    table.refuses(do.Pass(), "unopposed")
    table.do(do.Contest(by="Ada")).pass_until("roll")
    table.do(do.RollDice((6, 6)), do.RollDice((1, 2, 3, 4))).pass_until("bribe")
    assert table.next.actors == ("Ada",)
    assert table.do(do.Pass(), do.Apply()).game.node("Temple").controller is None


def test_a_gm_without_a_seat_opposes_with_no_tokens(content):
    table = scene(content, text=SCENE.replace("@Gil is the GM, 20 tokens", ""))
    table.do(declare(Control("Deck")), do.Pass())
    assert (table.next.actors, table.moves) == ((None,), ["pass"])


def test_a_player_whose_character_died_bids_for_another(content):
    table = scene(content, text=SCENE.replace("Juno!!", "Juno!?"))
    table.do(declare(Destroy("Juno", consent=True)), do.Pass(), do.Apply(), do.EndTurn())
    assert table.moves == ["nominate", "end-turn"]
    assert table.do(do.Nominate("Marrow")).game.player("Bo").character == "Marrow"


def test_an_override_waives_only_the_rule_that_was_in_the_way(table):
    goal = Weaken("Temple"), Destroy("Temple")
    table.refuses(declare(*goal), "weaken")
    table.do(declare(*goal, override=True), do.Pass(), do.Apply())
    assert table.marks("Temple") == "!!!!?"


def test_the_gms_decrees(table):
    table.refuses(do.SetTokens("Bo", 99, by="Bo"), "override")
    table.do(
        do.SetTokens("bo", 2),
        do.SetMarks("Deck", parse_marks("?")),
        do.SetController("Deck", "Bo"),
        do.Erase("Juno"),
        do.AddNode("Storm", override=True),
    )
    game = table.game
    assert (table.tokens["Bo"], table.marks("Deck"), game.node("Deck").controller) == (2, "?", "Bo")
    assert (game.player("Bo").character, game.node("Storm").by) == (None, "Gil")


def test_a_decree_cannot_pull_the_target_from_under_a_conflict(table):
    table.do(declare(Control("Temple"))).refuses(do.Erase("Temple"), "override")
    assert table.do(do.Cancel(), do.Erase("Temple")).game.node("Temple") is None
