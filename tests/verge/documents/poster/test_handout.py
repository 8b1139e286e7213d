import math
from collections import Counter
from dataclasses import astuple, replace

import pytest

from neonpress.games import load_content
from neonpress.reading.files import load
from neonpress.services.printing import print_setup
from neonpress.verge.reading.room import NETWORK
from neonpress.verge.rules.evenings import Change, Evening
from neonpress.verge.rules.network import Edge, Node, Position
from neonpress.verge.services.positions import read_places
from neonpress.verge.services.posters import PosterOptions, make_handout
from tests.support.pdf import audit, bookmarks, glyphs_by_page, sizes, texts
from tests.support.posters import BARE, CAMPAIGN, EXTREME, SMALL, poster_of, sprawl, table_game

LINKING = replace(SMALL, phase="link")


def ready(name, content):
    return load(next(p for p in content.samples(NETWORK) if p.stem == name), content).value


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("name", ["dead-tired", "dead-hand", 4, 5, 6])
def test_a_tables_map_has_every_verb_in_body_type_and_off_the_fold(content, name, paper):
    game = table_game(name) if name in (4, 5, 6) else ready(name, content)
    pdf = make_handout(content, print_setup(content, paper), game)
    assert audit(pdf) == []
    printed = texts(pdf)
    pages = [n for n, text in enumerate(printed) if text.startswith("NETWORK")]
    assert pages == ([1] if name in ("dead-tired", 4) else [1, 2])
    assert ("on pages 2 and 3" in printed[0]) == (len(pages) == 2)
    glyphs, (width, _) = glyphs_by_page(pdf), sizes(pdf)[1]
    above_footer = [glyph for n in pages for glyph in glyphs[n] if glyph.y > 50]
    assert min(glyph.size for glyph in above_footer) >= 8.99
    assert all(34 < glyph.x < width - 34 for glyph in above_footer)
    drawn = "".join(glyph.text for glyph in above_footer)
    labels = Counter(f"{edge.verb}{edge.marks}".replace(" ", "") for edge in game.edges)
    assert all(drawn.count(label) >= count for label, count in labels.items())
    assert all(node.name.replace(" ", "") in drawn for node in game.nodes)


def test_in_run_the_ledger_has_the_seats_holdings_and_no_cash_out(content, setup):
    pdf = make_handout(content, setup, replace(SMALL, up_next="Bo"))
    front, _ = texts(pdf)
    assert bookmarks(pdf) == ["Ledger", "Network"]
    for line in ("Ada Pim 12", "Bo Łucja Wren (next scene) 7 Channel Null", "Everything else"):
        assert line in front
    assert "CASH-OUT" not in front
    assert "EDGES" not in front


def test_before_run_the_ledger_scores_everything_and_cashes_out(content, setup):
    ledger, _ = texts(make_handout(content, setup, LINKING))
    for line in (
        "Łucja Wren loves !!! Pim 3 3",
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
    ledger = texts(make_handout(content, setup, replace(BARE, edges=edges)))[0].replace(" ", "")
    assert "fears!Juno-9(complication)" in ledger
    assert ledger.count("(complication)") == 1


def test_cash_out_follows_the_tables_options(setup, tmp_path):
    pack = tmp_path / "pack.yaml"
    pack.write_text("options: [{id: verge.cash-out-rate, value: 2}]")
    assert "Ada Pim 12 8 20 12" in texts(make_handout(load_content([pack]), setup, LINKING))[0]


@pytest.mark.parametrize("game", [SMALL, BARE, EXTREME], ids=["small", "bare", "longest texts"])
def test_it_prints_cleanly_on_letter_with_the_widest_margin(content, game):
    pdf = make_handout(content, print_setup(content, "letter", "mono", "20"), game)
    assert audit(pdf, margin=19.5) == []
    assert set(sizes(pdf)) == {(612, 792)}
    ledger = "".join(t for t in texts(pdf) if not t.startswith("NETWORK")).replace(" ", "")
    for node in game.nodes:
        # A very tall row goes on after its scores.
        assert f"{node.name}{node.marks}".replace(" ", "")[:150] in ledger
    assert "".join(texts(pdf)).count("?") >= sum(each.marks.drains for each in game.elements)


def test_it_keeps_near_the_posters_places_and_carries_its_own(content, setup):
    places = poster_of(SMALL).places
    pdf = make_handout(content, setup, SMALL, PosterOptions(seed=4, like=places))
    for name, at in read_places(pdf, "handout.pdf", content).nodes.items():
        assert math.dist(astuple(at), astuple(places.nodes[name])) < 0.2


def test_with_no_places_it_keeps_near_those_that_the_poster_would_have(content, setup):
    places, pdf = poster_of(SMALL).places, make_handout(content, setup, SMALL)
    for name, at in read_places(pdf, "handout.pdf", content).nodes.items():
        assert math.dist(astuple(at), astuple(places.nodes[name])) < 0.2


def test_positions_on_one_another_do_not_spoil_it(content, setup):
    nodes = tuple(replace(node, position=Position(0.5, 0.5)) for node in BARE.nodes)
    assert audit(make_handout(content, setup, replace(BARE, nodes=nodes))) == []


def test_it_opens_with_the_last_evening(content, setup):
    front = texts(make_handout(content, setup, CAMPAIGN))[0]
    assert front.index("PREVIOUSLY") < front.index("19 March") < front.index("R&D")
    assert front.index("Old Marrow") < front.index("AT THE TABLE")
    assert "12 March" not in front
    assert "PREVIOUSLY" not in texts(make_handout(content, setup, SMALL))[0]


def test_a_long_evening_goes_on_after_the_map(content, setup):
    changes = tuple(Change("destroy", f"Relay {n}.") for n in range(200))
    pdf = make_handout(content, setup, replace(SMALL, evenings=(Evening("Late", changes),)))
    assert audit(pdf) == []
    printed = texts(pdf)
    assert printed[1].startswith("NETWORK")
    assert all(" ".join(printed).count(f"Relay {n}.") == 1 for n in range(200))


def test_a_ledger_with_no_authors_says_so_and_cashes_nobody_out(content, setup):
    game = replace(BARE, players=SMALL.players[:1], phase="link")
    ledger = texts(make_handout(content, setup, game))[0]
    assert "Nothing here says who made it" in ledger
    assert "Ada Pim 12" in ledger
    assert "FROM NODES" not in ledger


def test_the_ledger_counts_what_has_no_author(content, setup):
    game = replace(LINKING, nodes=(*SMALL.nodes, Node("Stray")))
    assert "1 node or edge names no maker" in texts(make_handout(content, setup, game))[0]


def test_past_two_pages_the_verbs_go_to_the_ledger(content, setup):
    game = sprawl(64, 120)
    front, left, right, *rest = texts(make_handout(content, setup, game))
    assert "Sector" in left
    assert "The ledger reads out each edge" in right
    assert "hunts" not in left + right
    listed = " ".join([front, *rest])
    assert all(f"{e.source} {e.verb} {e.marks} {e.target}" in listed for e in game.edges)


def test_a_network_too_large_for_any_map_is_listed_without_a_search(content, setup, monkeypatch):
    monkeypatch.delattr("neonpress.layout.arrange")
    game = sprawl(120, 240)
    listed = " ".join(texts(make_handout(content, setup, game)))
    assert "too large for a map" in listed
    assert all(f"{e.source} {e.verb} {e.marks} {e.target}" in listed for e in game.edges)
