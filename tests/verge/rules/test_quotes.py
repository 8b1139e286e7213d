from dataclasses import replace

import pytest

from neonpress.verge import (
    Control,
    CreateEdge,
    CreateNode,
    Destroy,
    Goal,
    Helper,
    Strengthen,
    Weaken,
    conflict_odds,
    quote,
)
from neonpress.verge.rules.odds import margin_odds
from tests.support.verge import SCENE, edge, scene


@pytest.fixture
def ask(content):
    def ask(*effects, helper=None, through=None, turn="Ada", text=SCENE, **options):
        table = scene(content, turn, text, **options)
        return quote(table.game, Goal(effects, helper, through), table.catalog)

    return ask


def rules(quoted):
    return [refusal.rule.removeprefix("verge.") for refusal in quoted.refusals]


@pytest.mark.parametrize(
    ("helper", "dice"),
    [
        (None, 3),
        (Helper("Marrow", willing=True, permission=True), 7),
        (Helper("Marrow", permission=True), 5),
        (Helper("Marrow", True, True, edge("Marrow doubts Pim")), 5),
        (Helper("Deck", willing=True, permission=True), 5),
        (Helper("Ghost", willing=True, permission=True), 4),
        (Helper("Dockers"), 5),
    ],
)
def test_pools(ask, helper, dice):
    quoted = ask(Control("Religion"), helper=helper)
    assert (quoted.legal, quoted.terms.pool.dice) == (True, dice)


def test_a_pool_is_never_empty(ask):
    terms = ask(Control("Deck"), turn="Gil", through="Ghost").terms
    assert [(part.reason, part.dice) for part in terms.pool.parts] == [("power", 0), ("minimum", 1)]


@pytest.mark.parametrize(
    ("effects", "dice", "price", "opponent"),
    [
        ([Control("Religion")], 8, 1, "Gil"),
        ([Control("Temple")], 4, 1, "Bo"),
        ([Strengthen("Pim")], 3, 3, "Gil"),
        ([Weaken(edge("Dockers fear Temple"))], 2, 1, "Bo"),
        ([Strengthen(edge("Marrow doubts Pim"))], 1, 2, "Gil"),
        ([CreateNode("Cult", edge("Cult follows Dockers"))], 2, 2, "Gil"),
        ([CreateEdge(edge("Dockers trust Pim"))], 5, 1, "Gil"),
        ([Destroy("Ghost")], 3, 1, "Gil"),
        ([Control("Religion"), Strengthen("Religion"), Weaken("Religion")], 8, 10, "Gil"),
        ([Control("Temple"), Control("Religion")], 12, 2, "Bo"),
        ([Strengthen("Pim"), CreateEdge(edge("Dockers trust Pim"))], 5, 4, "Gil"),
        ([CreateNode("Cult", edge("Pim founded Cult")), Control("Cult")], 4, 3, "Gil"),
    ],
)
def test_opposing_dice_price_and_opponent(ask, effects, dice, price, opponent):
    quoted = ask(*effects)
    assert quoted.legal
    terms = quoted.terms
    assert (terms.opposition.dice, terms.price, terms.opponent) == (dice, price, opponent)


def test_strengthening_a_contested_node_is_easy_but_dear(ask):
    terms = ask(Strengthen("Religion"), text=SCENE.replace("holds Dockers", "holds Religion")).terms
    assert (terms.opposition.dice, terms.price) == (1, 8)


@pytest.mark.parametrize(
    ("effects", "rule"),
    [
        ([Control("Juno")], "control-details"),
        ([Control("Dockers")], "control"),
        ([Strengthen("Temple")], "strengthen"),
        ([Weaken(edge("Temple preaches Religion"))], "weaken"),
        ([Weaken("Temple"), Control("Temple")], "weaken"),
        ([CreateNode("Cult", edge("Cult follows Temple"))], "create-node"),
        ([CreateNode("Cult", edge("Pim follows Dockers"))], "create-node"),
        ([CreateNode("deck", edge("Pim has deck"))], "unique-nodes"),
        ([CreateEdge(edge("Pim mocks Temple"))], "create-edge"),
        ([CreateEdge(edge("Pim controls Dockers"))], "no-control-verb"),
        ([Destroy("Deck")], "destroy"),
        ([Destroy("Ghost"), Control("Ghost")], "nodes"),
        ([Weaken("Dockers"), Weaken("dockers")], "win"),
        ([], "scene-goal"),
    ],
)
def test_illegal_goals(ask, effects, rule):
    assert rules(ask(*effects)) == [rule]


def test_every_objection_is_listed_beside_the_dice(ask):
    quoted = ask(Strengthen("Temple"), helper=Helper("Religion"), strengthen_price=9)
    assert rules(quoted) == ["strengthen", "pool-details", "permission", "price"]
    assert quoted.terms.opposition.dice == 4


def test_a_character_dies_only_by_consent(ask):
    assert rules(ask(Weaken("Juno"), Destroy("Juno"), weaken_uncontrolled=True)) == [
        "destroy-details"
    ]
    assert ask(Weaken("Juno"), Destroy("Juno", consent=True), weaken_uncontrolled=True).legal


def test_the_gm_acts_through_a_node_of_her_own(ask):
    assert rules(ask(Control("Temple"), turn="Gil")) == ["gm-turn"]
    assert rules(ask(Control("Temple"), turn="Gil", through="Dockers")) == ["gm-turn"]
    assert rules(ask(Control("Temple"), through="Dockers")) == ["pool"]


def test_winning_is_not_always_completing(ask):
    terms = ask(Control("Deck"), Weaken("Deck"), Destroy("Deck")).terms
    assert (terms.margin, terms.price, terms.full_price, terms.unopposed_price) == (2, 3, 4, None)
    assert (terms.win, terms.complete) == (conflict_odds(3, 2).win, margin_odds(3, 2, 2))


def test_what_cannot_be_paid_for_cannot_be_completed(ask):
    poor = SCENE.replace("Pim, 20", "Pim, 3")
    quoted = ask(Control("Deck"), Weaken("Deck"), Destroy("Deck"), text=poor)
    assert (quoted.legal, quoted.terms.complete) == (True, 0)


def test_a_pool_past_the_limit_names_it(ask):
    quoted = ask(Control("Deck"), text=SCENE.replace("Deck!!", "Deck" + "!" * 101))
    assert "limit is 100" in quoted.refusals[0].reason


def test_the_table_of_effects_is_obeyed(content):
    table = scene(content)
    row = replace(content.verge.effect("control"), opposed_by="power", price_per="value")
    terms = quote(
        table.game, Goal((Control("Religion"),)), replace(table.catalog, effects=(row,))
    ).terms
    assert (terms.opposition.dice, terms.price) == (1, 8)
