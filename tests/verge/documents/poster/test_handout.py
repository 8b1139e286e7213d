import math
from dataclasses import astuple, replace

import pytest

from neonpress.core.problems import InputError
from neonpress.games import load_content
from neonpress.services.printing import print_setup
from neonpress.verge.rules.evenings import Change, Evening
from neonpress.verge.rules.network import Edge, Node, Position
from neonpress.verge.services.positions import read_places
from neonpress.verge.services.posters import PosterOptions, make_handout
from tests.support.pdf import audit, bookmarks, glyphs_by_page, sizes, texts
from tests.support.posters import BARE, CAMPAIGN, EXTREME, SMALL, poster_of, sprawl, table_game


def test_six_seats_take_one_page_with_every_edge_numbered_and_read_out_on_its_back(content, setup):
    game = table_game(6)
    pdf = make_handout(content, setup, game)
    _, back, *rest = texts(pdf)
    assert audit(pdf) == []
    assert bookmarks(pdf) == ["Network", "Ledger"]
    assert len(rest) == 1
    glyphs = glyphs_by_page(pdf)[0]
    drawn = "".join(glyph.text for glyph in glyphs)
    assert min(glyph.size for glyph in glyphs if glyph.text == "ễ") >= 9
    assert "".join(str(n) for n in range(1, len(game.edges) + 1)) in drawn
    assert all(node.name.replace(" ", "") in drawn for node in game.nodes)
    for number, edge in enumerate(game.edges, 1):
        assert f"{number} {edge.source} {edge.verb} {edge.marks} {edge.target}" in back


def test_the_ledger_scores_everything_and_cashes_out(content, setup):
    _, ledger = texts(make_handout(content, setup, SMALL))
    for line in (
        "3 Łucja Wren loves !!! Pim 3 3",
        "Pim !!? (character) 1 3 Ada",
        "Channel Null !!!! 4 4 Bo",
        "R&D <x> !??? −2 4 Cy",
        "It is leaking.",
        "Ada Pim 6 4 10 12",
        "Cy Game master −1 1 0",
    ):
        assert line in ledger


def test_the_ledger_says_which_edges_are_complications(content, setup):
    edges = (Edge("Pim", "fears", "Juno-9", complication=True), Edge("Pim", "owes", "Juno-9"))
    ledger = texts(make_handout(content, setup, replace(BARE, edges=edges)))[1].replace(" ", "")
    assert "fears!Juno-9(complication)" in ledger
    assert ledger.count("(complication)") == 1


def test_cash_out_follows_the_tables_options(setup, tmp_path):
    pack = tmp_path / "pack.yaml"
    pack.write_text("options: [{id: verge.cash-out-rate, value: 2}]")
    assert "Ada Pim 12 8 20 12" in texts(make_handout(load_content([pack]), setup, SMALL))[1]


@pytest.mark.parametrize("game", [SMALL, BARE, EXTREME], ids=["small", "bare", "longest texts"])
def test_it_prints_cleanly_on_letter_with_the_widest_margin(content, game):
    pdf = make_handout(content, print_setup(content, "letter", "mono", "20"), game)
    assert audit(pdf, margin=19.5) == []
    assert set(sizes(pdf)) == {(612, 792)}
    ledger = "".join(texts(pdf)[1:]).replace(" ", "")
    for node in game.nodes:
        # A very tall row goes on after its scores.
        assert f"{node.name}{node.marks}".replace(" ", "")[:150] in ledger
    assert ledger.count("?") == sum(each.marks.drains for each in game.elements)


def test_it_keeps_near_the_posters_places_and_carries_its_own(content, setup):
    places = poster_of(SMALL).places
    pdf = make_handout(content, setup, SMALL, PosterOptions(seed=4, like=places))
    for name, at in read_places(pdf, "handout.pdf", content).nodes.items():
        assert math.dist(astuple(at), astuple(places.nodes[name])) < 0.2


def test_positions_on_one_another_do_not_spoil_it(content, setup):
    nodes = tuple(replace(node, position=Position(0.5, 0.5)) for node in BARE.nodes)
    assert audit(make_handout(content, setup, replace(BARE, nodes=nodes))) == []


def test_it_opens_with_the_last_evening(content, setup):
    front = texts(make_handout(content, setup, CAMPAIGN))[0]
    assert front.index("PREVIOUSLY") < front.index("19 March") < front.index("R&D")
    for told in (
        "Channel Null gained !!",
        "Bo took Channel Null.",
        "Old Marrow was destroyed.",
        "Wren became Łucja Wren.",
        "“Pim owes Channel Null” gained !",
        "Ada has 12 tokens.",
    ):
        assert told in front
    assert "12 March" not in front
    assert "PREVIOUSLY" not in texts(make_handout(content, setup, SMALL))[0]


def test_a_long_evening_goes_on_in_the_ledger(content, setup):
    changes = tuple(Change("tokens", player="Ada", tokens=n) for n in range(2, 42))
    pdf = make_handout(content, setup, replace(SMALL, evenings=(Evening("Late", changes),)))
    assert audit(pdf) == []
    assert "24 more changes are in the ledger" in texts(pdf)[0]
    assert all(" ".join(texts(pdf)).count(f"has {n} tokens") == 1 for n in range(2, 42))


def test_a_ledger_with_no_authors_says_so_and_cashes_nobody_out(content, setup):
    ledger = texts(make_handout(content, setup, replace(BARE, players=SMALL.players[:1])))[1]
    assert "Nothing here says who made it" in ledger
    assert "Ada Pim 12" in ledger
    assert "FROM NODES" not in ledger


def test_the_ledger_counts_what_has_no_author(content, setup):
    game = replace(SMALL, nodes=(*SMALL.nodes, Node("Stray")))
    assert "1 node or edge names no maker" in texts(make_handout(content, setup, game))[1]


def test_names_give_way_to_letters_when_they_cannot_fit(content, setup):
    nodes = tuple(
        replace(node, name=node.name + " and so on" * 18) for node in sprawl(40, 39).nodes
    )
    drawing, ledger, *_ = texts(make_handout(content, setup, replace(BARE, nodes=nodes, edges=())))
    assert "Sector" not in drawing
    assert "AN" in drawing
    assert f"A: {nodes[0].name}" in ledger


def test_a_network_too_large_for_one_page_is_sent_to_a_poster(content, setup):
    with pytest.raises(InputError, match="too many for a one-page handout"):
        make_handout(content, setup, sprawl(300, 900))
