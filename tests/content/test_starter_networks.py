"""The ready-to-play networks are what a real Load and Link could have left on the table."""

from itertools import combinations
from random import Random

import pytest

from neonpress.reading.document import read_document
from neonpress.verge import act, actions, advise, cash_out
from neonpress.verge.reading.networks import read_network
from neonpress.verge.reading.room import NETWORK


@pytest.fixture(scope="module", params=[4, 6])
def game(request, content):
    read = [
        read_network(read_document(path, "network"), content) for path in content.samples(NETWORK)
    ]
    ((game, warnings),) = [pair for pair in read if len(pair[0].players) == request.param]
    assert list(warnings) == []
    return game


def split(game):
    """The edges of Load, and the complications."""
    return [[edge for edge in game.edges if edge.complication is flag] for flag in (False, True)]


def test_it_has_a_premise_and_draws_no_advice(game):
    assert len(game.description) > 200
    assert list(advise(game)) == []


def test_every_seat_played_every_step(game):
    for seat in game.players:
        kinds = [node.kind for node in game.nodes if node.by == seat.name]
        assert kinds[:-1] == ["technology", "ideology", "organization", "person", "person"]
        assert sum(edge.by == seat.name for edge in split(game)[0]) == 10


def test_each_turn_ties_in_its_node_and_uses_only_what_was_on_the_sheet(game):
    seats, edges = len(game.players), split(game)[0]
    for turn, node in enumerate(game.nodes[seats:]):
        tie, other = edges[2 * turn : 2 * turn + 2]
        drawn = {earlier.name for earlier in game.nodes[: seats + turn + 1]}
        assert node.name in tie.ends
        assert {*tie.ends, *other.ends} <= drawn
        assert tie.by == other.by == node.by


def test_tokens_are_the_cash_out_less_the_price_of_a_character(game, content):
    earned = {share.player: share.tokens for share in cash_out(game, content.verge.options)}
    assert sum(earned.values()) == 31 * len(game.players)
    for seat in game.cast:
        earned[seat.name] -= game.node(seat.character).marks.power
    earned[game.gm.name] = min(earned[seat.name] for seat in game.cast)
    assert {seat.name: seat.tokens for seat in game.players} == earned


def test_each_player_complicated_both_neighbours_and_the_last_to_do_so_starts(game, content):
    cast, complications = game.cast, split(game)[1]
    due = [
        (seat.name, cast[(i + side) % len(cast)].character)
        for i, seat in enumerate(cast)
        for side in (-1, 1)
    ]
    assert sorted((edge.by, edge.target) for edge in complications) == sorted(due)
    started = act(game, actions.Start(), content.verge, Random(1)).game
    first = game.player(complications[-1].by)
    assert (started.phase, started.turn) == ("run", first.name)
    assert started.player(first.name).tokens == first.tokens + content.verge.options.income


def test_most_pairs_of_characters_are_directly_tied(game):
    ties = {frozenset(edge.ends) for edge in game.edges}
    pairs = [frozenset(pair) for pair in combinations((seat.character for seat in game.cast), 2)]
    assert sum(pair in ties for pair in pairs) > len(pairs) / 2
