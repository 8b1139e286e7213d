from dataclasses import replace

import pytest

from neonpress.verge import actions as do
from neonpress.verge import cash_out
from tests.support.verge import Session, blank, edge, typed


def take_turn(table):
    game, name = table.game, f"N{len(table.game.nodes)}"
    table.do(do.AddNode(name))
    if game.step != "technologies":
        liked = next(node.name for node in game.nodes if node.by != game.turn)
        table.do(do.AddEdge(edge(f"{name} fears N0")), do.AddEdge(edge(f"N1 needs {name}")))
        table.do(*[do.Mark(liked)] * 3)
    return game.turn


def take_round(table):
    return "".join(take_turn(table) for _ in table.game.players)


@pytest.fixture
def table(content):
    return Session(content, blank(*"ABCD", gm="D")).do(do.Start())


@pytest.fixture
def step_two(table):
    take_round(table)
    return table


def test_a_full_load(table):
    rounds = [(table.game.step, take_round(table)) for _ in range(5)]
    assert table.moves == ["extra-round", "skip-round"]
    table.do(do.SkipRound())
    rounds.append((table.game.step, take_round(table)))
    assert rounds == [
        ("technologies", "ABCD"),
        ("ideologies", "DABC"),
        ("organizations", "CDAB"),
        ("people", "BCDA"),
        ("people", "ABCD"),
        ("tie-ins", "DABC"),
    ]
    for name in "ABCD":
        assert sum(node.by == name for node in table.game.nodes) == 6
        assert sum(line.by == name for line in table.game.edges) == 10
    assert (table.next.actors, table.moves) == (tuple("ABCD"), ["accept-network", "reload"])
    table.do(do.AcceptNetwork())
    assert sum(table.tokens.values()) == 31 * 4
    assert (table.game.phase, table.game.step) == ("link", "auction")


def test_the_third_people_round_is_optional_and_the_last(table):
    for _ in range(5):
        take_round(table)
    table.refuses(do.AddNode("Eager"), "phases")
    table.do(do.ExtraRound())
    assert (table.game.step, take_round(table)) == ("people", "DABC")
    assert (table.game.step, table.game.turn) == ("tie-ins", "C")


def test_failing_the_load_check_gives_a_clean_sheet(step_two):
    step_two.game = replace(step_two.game, step="check")
    game = step_two.do(do.Reload()).game
    assert (game.nodes, game.step, len(game.players)) == ((), "technologies", 4)


def test_the_first_step_is_nodes_alone(table):
    table.do(do.AddNode("N0"), do.AddNode("N1"))
    assert table.game.nodes[0].kind == "technology"
    table.refuses(do.AddEdge(edge("N0 needs N1")), "technologies")
    table.refuses(do.Mark("N0"), "technologies")
    table.refuses(do.AddNode("Pim", "person"), "technologies")


def test_tasks_come_in_any_order(step_two):
    step_two.do(do.Mark("N0"), do.AddEdge(edge("N0 needs N1")), do.Mark("n 1"))
    assert step_two.moves == ["add-node", "mark"]
    step_two.do(do.AddNode("Faith"), do.Mark("N0"))
    assert step_two.moves == ["add-edge"]
    step_two.do(do.AddEdge(edge("N2 mocks faith")))
    assert (step_two.game.turn, step_two.game.edges[-1].target) == ("A", "Faith")


@pytest.mark.parametrize(
    ("action", "rule"),
    [
        (do.Mark("N3"), "own-work"),
        (do.Mark(edge("N0 needs N1")), "own-work"),
        (do.Mark("N0", "?"), "points"),
        (do.Mark("Nowhere"), "nodes"),
        (do.Mark("N0", by="A"), "turn-order"),
        (do.AddNode("Doubt"), "load-turn"),
        (do.AddEdge(edge("N1 needs N2")), "new-nodes"),
        (do.AddEdge(edge("Faith controls N2")), "no-control-verb"),
        (do.AddEdge(edge("Faith needs Faith")), "edge-limits"),
        (do.AddEdge(edge("N0 NEEDS N1")), "edge-limits"),
        (do.EndTurn(), "load-turn"),
        (do.Bid(3), "turn-order"),
    ],
)
def test_refusals(step_two, action, rule):
    step_two.do(do.AddNode("Faith"), do.AddEdge(edge("N0 needs N1")))
    assert step_two.refuses(action, rule)


def test_a_node_is_unique_even_for_the_gm(step_two):
    assert "already" in step_two.refuses(do.AddNode(" n0", override=True), "unique-nodes")


def test_a_fourth_mark_is_refused(step_two):
    assert step_two.do(*[do.Mark("N0")] * 3).refuses(do.Mark("N0"), "bangs")


def test_voting_with_points(content):
    table = Session(content, blank(*"AB"), use_points=True)
    table.do(do.AddNode("N0"), do.AddNode("N1"), do.Mark("N0"), do.Mark("N0", "?"))
    table.refuses(do.Mark("N0", "?"), "points")
    table.do(do.Mark("N0"))
    assert table.marks("N0") == "!!?!"
    assert "mark" not in table.moves


def test_the_gm_overrides_a_rule_and_it_is_recorded(step_two):
    step_two.do(do.Mark("N3", override=True))
    assert step_two.marks("N3") == "!!"
    assert (step_two.events[0].type, step_two.events[0].rule) == ("override", "verge.own-work")


def test_erasing_this_turns_node_lets_it_be_added_again(step_two):
    step_two.do(do.AddNode("Fiath"), do.AddEdge(edge("Fiath needs N0")), do.Erase("Fiath"))
    step_two.do(do.AddNode("Faith"))
    assert (step_two.game.edges, step_two.next.moves[0].maximum) == ((), 2)


def test_cash_out_is_total_power_and_never_negative(content):
    game = typed(content, "@A\n@B\nX!!!? [by A] -owes!?? [by A]-> Y??? [by B]")
    first, second = cash_out(game, content.verge.options)
    assert (first.from_nodes, first.from_edges, first.tokens, second.tokens) == (2, -1, 1, 0)
    assert cash_out(game, replace(content.verge.options, cash_out_counts="bangs"))[0].tokens == 4
