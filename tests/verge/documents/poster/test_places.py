"""Week two: the map stays put."""

import json
from dataclasses import replace

import pytest

from neonpress.core.problems import InputError
from neonpress.press.carrying import carried_by
from neonpress.verge.documents.poster.places import Places, matched
from neonpress.verge.rules.game import Game
from neonpress.verge.rules.marks import Marks
from neonpress.verge.rules.network import Edge, Node, Player, Position, Sentence
from neonpress.verge.services.positions import read_places
from neonpress.verge.services.posters import PosterOptions, make_poster
from tests.support.layout_score import faults
from tests.support.pdf import texts
from tests.support.posters import SMALL, poster_of, table_game

A, B, C = (Position(n / 4, 0.5) for n in (1, 2, 3))
OLD = Places(
    {"Pim": A, "Bank": B, "Wall": C},
    [Sentence("Pim", "owes", "Bank"), Sentence("Bank", "built", "Wall")],
)


def like(content, setup, game, earlier, size=None):
    options = PosterOptions(size, like=read_places(earlier.pdf(), "earlier.pdf", content))
    return make_poster(content, setup, game, options)


@pytest.mark.parametrize(
    ("nodes", "edge", "expected"),
    [
        ([Node("PIM"), Node("Dee")], None, {"PIM": A}),
        ([Node("Okoro", formerly=("Pim", "P. Okoro"))], None, {"Okoro": A}),
        ([Node("Okoro"), Node("Bank")], ("Okoro", "owes", "Bank"), {"Okoro": A, "Bank": B}),
        ([Node("Dee"), Node("Bank")], ("Dee", "robs", "Bank"), {"Bank": B}),
        (
            [Node("Pim"), Node("Okoro", formerly=("Pim",)), Node("Bank")],
            ("Okoro", "owes", "Bank"),
            {"Okoro": A, "Bank": B},
        ),
    ],
    ids=["case", "renamed twice", "retyped", "a stranger", "name passed on"],
)
def test_a_node_is_known_by_its_name_its_former_names_or_its_edges(nodes, edge, expected):
    assert matched(Game(nodes=tuple(nodes), edges=(Edge(*edge),) if edge else ()), OLD) == expected


def test_no_node_moves_though_all_grow_and_so_do_the_head_and_foot(content, setup):
    game, before = table_game(6), poster_of(table_game(6))
    grown = replace(
        game,
        description="Much has happened. " * 30,
        players=(*game.players, Player("Gus")),
        nodes=tuple(replace(n, marks=Marks(n.marks.text + "!!!")) for n in game.nodes),
    )
    after = like(content, setup, grown, before)
    assert after.plan.area != before.plan.area
    centres = before.plan.arrangement.centres
    assert list(after.plan.arrangement.centres) == [pytest.approx(at, abs=0.2) for at in centres]
    assert set(faults(json.loads(after.json()))) <= {"struck_labels"}


@pytest.mark.parametrize("size", ["a2", "a0"])
def test_no_node_moves_on_another_size(content, setup, size):
    before = poster_of(table_game(6))
    plan = like(content, setup, table_game(6), before, size).plan
    area = plan.area
    assert plan.arrangement.fits
    for (x, y), at in zip(plan.arrangement.centres, before.plan.positions(), strict=True):
        shares = (x - area.x) / area.width, (y - area.y) / area.height
        assert shares == pytest.approx((at.x, at.y), abs=1e-4)


def test_seats_keep_their_inks_when_one_leaves(content, setup):
    before = poster_of(SMALL)
    after = like(content, setup, replace(SMALL, players=SMALL.players[1:]), before)
    assert after.plan.inked.inks.items() < before.plan.inked.inks.items()


def test_a_pdf_carries_nothing_that_it_does_not_print():
    nodes = (replace(SMALL.nodes[0], formerly=("The Traitor",)), *SMALL.nodes[1:])
    pdf = poster_of(replace(SMALL, nodes=nodes)).pdf()
    carried, printed = json.loads(carried_by(pdf)), "".join(texts(pdf)[0].split())
    assert {key: set(value[0]) for key, value in carried.items() if isinstance(value, list)} == {
        "seats": {"name", "ink"},
        "nodes": {"name", "position"},
        "edges": {"from", "verb", "to"},
    }
    assert all(node["name"].replace(" ", "") in printed for node in carried["nodes"])
    assert not any(secret in pdf for secret in (b"leaking", b"Traitor"))


def test_a_layout_file_with_only_centres_keeps_them(content, setup):
    layout = {
        "page": {"width": 1440, "height": 1080},
        "nodes": [{"name": "Pim", "x": 400, "y": 500}],
    }
    options = PosterOptions(like=read_places(json.dumps(layout).encode(), "old.json", content))
    poster = make_poster(content, setup, Game(nodes=(Node("Pim"),)), options)
    assert poster.plan.arrangement.centres[0] == pytest.approx((400, 500), abs=0.02)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"%PDF-1.4\n", "carries no places"),
        (b"%PDF-1.4\n%Neonpress data\n[1]\n", "carries no places"),
        (b"\x89PNG\r\n", "A picture does not"),
        (b'{"page": 1, "nodes": []}', "damaged"),
        (b'{"page": {"width": NaN, "height": 900}, "nodes": []}', "damaged"),
        (b'{"page": {"width": 900, "height": 900}, "nodes": [{"name": "A", "x": 1e9}]}', "damaged"),
        (b'{"page": {"width": 9, "height": 9}, "nodes": []}', "damaged"),
        (b'{"page": {"width": 900, "height": 900}, "nodes": []}', "No node here"),
        (b"Pim -owes-> Bo", "No node here"),
    ],
)
def test_what_has_no_places_is_refused_by_name(content, data, message):
    with pytest.raises(InputError, match=f"^last: .*{message}"):
        read_places(data, "last", content)
