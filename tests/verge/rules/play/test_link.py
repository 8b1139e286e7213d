import pytest

from neonpress.verge import actions as do
from tests.support.verge import Session, edge, scene, typed

PEOPLE = """
Pim!!! [person] -owes-> Juno!! [person]
Marrow!?? [person] -hunts-> Vale!!!!!! [person]
Vale -founded-> Temple!!!! [organization]
"""


def linking(content, a=5, b=9, c=4, seed=1, people=PEOPLE):
    seats = f"@A, {a} tokens\n@Gil is the GM, 30 tokens\n@B, {b} tokens\n@C, {c} tokens"
    return Session(content, typed(content, seats + people), seed).do(do.Start())


@pytest.fixture
def table(content):
    return linking(content)


@pytest.fixture
def cast(table):
    table.do(do.Nominate("Pim"), do.Pass(), do.Pass(), do.Nominate("Juno"), do.Pass())
    return table.do(do.Nominate("Marrow"))


def test_the_richest_opens_and_bidding_goes_clockwise_without_the_gm(table):
    assert table.next.actors == ("B",)
    table.do(do.Nominate("pim"))
    assert (table.next.actors, table.next.moves[0].minimum) == (("C",), 4)
    table.do(do.Pass(), do.Bid(4, by="A"), do.Bid(5, by="B"))
    assert (table.next.actors, table.moves) == (("A",), ["pass"])  # C's pass was final
    table.do(do.Pass())
    assert table.game.player("B").character == "Pim"
    assert table.tokens == {"A": 5, "Gil": 30, "B": 4, "C": 4}
    assert table.next.actors == ("A",)


def test_a_die_breaks_a_tie_for_richest(content):
    assert {linking(content, a=9, seed=seed).game.turn for seed in range(8)} == {"A", "B"}


def test_bids_that_are_refused(table):
    table.refuses(do.Nominate("Pim", 2), "reserve")
    table.refuses(do.Nominate("Pim", 10), "auction-details")
    table.refuses(do.Nominate("Temple"), "characters")
    table.refuses(do.Nominate("Pim", by="A"), "auction")
    table.do(do.Nominate("Pim"))
    table.refuses(do.Bid(3), "auction")
    table.refuses(do.Bid(5), "auction-details")
    assert "already" in table.do(do.Pass(), do.Pass()).refuses(do.Nominate("Pim"), "auction")


def test_the_last_buyer_pays_the_reserve_which_is_never_negative(cast):
    assert (cast.game.player("C").character, cast.tokens["C"]) == ("Marrow", 4)


def test_whoever_can_afford_nobody_pays_all_for_the_cheapest(content):
    table = linking(content, 0, 1, 0, people=PEOPLE.replace("!??", "!!!!"))
    assert table.next.moves[0].choices == ("Juno",)
    table.refuses(do.Nominate("Pim", 1), "reserve")
    table.do(do.Nominate("Juno"), do.Pass(), do.Pass())
    assert (table.game.player("B").character, table.tokens["B"]) == ("Juno", 0)


def test_the_arrow_rule(cast):
    assert (cast.next.actors, set(cast.next.moves[0].choices)) == (("C",), {"Pim", "Juno"})
    cast.refuses(do.Complicate(edge("Pim fears Vale")), "complication-arrow")
    cast.refuses(do.Complicate(edge("Vale fears Marrow")), "complications")
    cast.refuses(do.Pass(), "complications")
    cast.do(do.Complicate(edge("Pim fears Vale"), permission=True))
    assert cast.next.moves[0].choices == ("Juno",)


def test_run_starts_with_whoever_drew_last_and_the_gm_matches_the_poorest(cast):
    drawn = []
    while cast.game.phase == "link":
        drawn.append(cast.game.turn)
        cast.do(do.Complicate(edge(f"Temple wants{len(drawn)} {cast.next.moves[0].choices[0]}")))
    assert drawn == ["C", "C", "A", "A", "B", "B"]
    assert cast.game.turn == "B"
    assert cast.tokens == {"A": 3, "Gil": 3, "B": 6 + 3, "C": 4}


def test_a_typed_network_without_tokens_cashes_out_on_starting_link(content):
    game = typed(content, "@A\n@B\nPim!!! [by B] -owes [by B]-> Juno!! [by A]", phase="link")
    assert Session(content, game).do(do.Start()).tokens == {"A": 2, "B": 4}


def test_link_needs_enough_people(content):
    table = Session(content, typed(content, "@A\n@B\nPim -owns-> Deck [thing]"))
    assert "1 free person for 2 players" in table.refuses(do.Start(), "auction")


def test_changing_character(content):
    table = scene(content)
    table.refuses(do.Nominate("Marrow"), "change-character")
    table.do(do.Nominate("Marrow", permission=True))
    game = table.game
    assert (game.player("Ada").character, table.tokens["Ada"]) == ("Marrow", 18)
    assert [game.controller(game.node(name)) for name in ("Pim", "Dockers")] == ["Gil", "Ada"]
    table.do(do.Complicate(edge("Juno suspects Marrow"), by="Bo"))
    assert (table.game.pending, table.next.actors) == (None, ("Ada",))
