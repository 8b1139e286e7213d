"""Seats that speak out of turn, tables of one, and typed games that leave things unsaid."""

from dataclasses import replace

import pytest

from neonpress import InputError, read_network, save_game, verge
from neonpress.reading.document import from_data
from neonpress.reading.files import load_bytes
from neonpress.verge import actions as do
from tests.support.verge import SCENE, Session, blank, edge, scene, typed


def test_anyone_may_contest_a_goal_but_the_opponent_keeps_the_dice(content):
    table = scene(content).do(do.Declare(verge.Goal((verge.Strengthen("Dockers"),))))
    assert (table.next.actors, table.next.moves[0].also) == (("Gil",), ("Bo",))
    table.refuses(do.Pass(by="Bo"), "opponent")
    conflict = table.do(do.Contest(by="Bo")).game.pending
    assert (conflict.stage, conflict.opponent.name) == ("buy", "Gil")


def test_the_gm_may_end_a_scene_and_another_player_may_not(content):
    table = scene(content)
    table.refuses(do.EndTurn(by="Bo"), "turns")
    assert table.do(do.EndTurn(by="Gil")).game.turn == "Bo"


def test_a_gm_alone_is_refused_before_she_builds_a_world(content):
    Session(content, blank("Gil", gm="Gil")).refuses(do.Start(), "gm-link")


def test_the_gm_can_add_the_people_that_a_typed_network_lacks(content):
    table = Session(content, typed(content, "@A\n@B\nPim [person] -owes-> Null [organization]"))
    assert "1 free person for 2 players" in table.next.text
    table.refuses(do.Start(), "auction")
    assert table.do(do.AddNode("Juno", "person", override=True), do.Start()).game.phase == "link"


def test_a_lone_player_need_not_drain_her_own_work(content):
    table = Session(content, blank("Ada"), use_points=True)
    table.do(do.AddNode("Fire"), do.AddNode("Faith"), do.AddEdge(edge("Faith fears Fire")))
    table.refuses(do.EndTurn(), "load-turn")
    assert table.do(do.AddEdge(edge("Fire feeds Faith"))).moves == ["mark", "end-turn"]
    assert table.do(do.EndTurn()).game.step == "organizations"


def test_in_play_uncounted_tokens_are_none_so_no_win_lapses_unpaid(content):
    table = scene(content, text=SCENE.replace("Pim, 20 tokens", "Pim"))
    table.refuses(do.Declare(verge.Goal((verge.Control("Religion"),))), "price")


def test_a_quote_before_play_is_for_the_seat_that_will_start(content):
    game = typed(content, "@Gil is the GM\n@Ada plays Pim\nPim -owes-> Null")
    offer = verge.quote(game, verge.Goal((verge.Control("Null"),)), content.verge)
    assert (offer.player, offer.legal) == ("Ada", True)


def test_a_game_typed_in_mid_link_has_cashed_out(content):
    text = """
    {phase: link, turn: A, players: [{name: A}, {name: B, tokens: 1}],
     nodes: [{name: Pim, marks: "!!!", by: A}, {name: Juno, marks: "!!", by: B}]}
    """
    game = load_bytes(text.encode(), "game.yaml", content).value
    assert [seat.tokens for seat in game.players] == [3, 1]


def test_more_drains_than_she_can_pay_for_are_refused_and_the_win_is_kept(content):
    table = scene(content, text=SCENE.replace("Pim, 20 tokens", "Pim, 1 token"))
    table.do(do.Declare(verge.Goal((verge.Weaken("Dockers"),))), do.Contest()).pass_until("roll")
    table.do(do.RollDice((4, 4, 4)), do.RollDice((1, 2))).pass_until("apply")
    table.refuses(do.Apply((2,)), "price")
    assert table.do(do.Apply()).marks("Dockers") == "!!?"


def test_complications_are_marked_and_count_in_no_cash_out(content):
    text = "@A plays Pim\n@B plays Juno\nPim -owes!! [by A]-> Juno\n"
    table = Session(content, typed(content, text + "Pim -hates [complication, by A]-> Juno"))
    table.do(do.Start("link"), do.Complicate(edge("Pim hunts Juno")))
    assert [line.complication for line in table.game.edges] == [False, True, True]
    assert verge.cash_out(table.game, table.catalog.options)[0].tokens == 2 == table.tokens["A"]
    with pytest.raises(InputError, match=":1:1: Only an edge is a complication"):
        typed(content, "Pim [complication]")


@pytest.mark.parametrize(
    "name", ["a\xa0b", "Cafe\u0301", "x\u2212y", "a\u200bb", "a\u2028b", " No "]
)
def test_words_pasted_from_chat_save_as_they_stand_in_the_game(content, name):
    table = Session(content, blank("A")).do(do.AddNode(name), do.AddNode("Faith"))
    assert len(table.do(do.AddEdge(verge.Sentence(name, name, "Faith"))).game.edges) == 1


@pytest.mark.parametrize("name", ["a\x00b", "\ud800"])
def test_what_no_file_could_hold_is_neither_drawn_nor_saved(content, tmp_path, name):
    Session(content, blank("A")).refuses(do.AddNode(name), "nodes")
    with pytest.raises(InputError, match="/players/0/name: There is an unprintable"):
        save_game(blank(name), tmp_path / "game.yaml")
    assert list(tmp_path.iterdir()) == []


def test_a_line_separator_does_not_spoil_a_saved_game(tmp_path):
    save_game(replace(blank("A"), description="One\u2028Two"), tmp_path / "game.json")
    assert read_network(tmp_path / "game.json").description == "One\nTwo"


def test_an_empty_text_file_is_pointed_to_a_network(content):
    with pytest.raises(InputError, match="neonpress new network"):
        load_bytes(b"", "game.txt", content)


@pytest.mark.parametrize("pool", [0, -1, 101, 9_999_999, True, 10**400])
def test_a_bad_pool_is_told_the_whole_limit(pool):
    with pytest.raises(InputError, match="from 1 to 100"):
        from_data({"pool": pool}, "verge-requests.json#/$defs/roll")
