import pytest

from neonpress.core.problems import InputError
from neonpress.loading.content import load_content
from neonpress.loading.document import from_data
from neonpress.loading.networks import read_network
from neonpress.services.verge_random import random_network


def generated(content, seats, seed):
    return read_network(from_data(random_network(content, seats, seed)[1], "network.json"), content)


@pytest.mark.parametrize(("seats", "complications"), [(2, 0), (3, 2), (5, 8), (6, 10), (8, 14)])
def test_a_random_network_is_ready_for_run(content, seats, complications):
    game, advice = generated(content, seats, seed=seats)
    assert (len(game.nodes), len(game.edges)) == (6 * seats, 10 * seats + complications)
    assert sum(item.power for item in game.elements) == 31 * seats + complications
    assert game.phase == "run"
    assert all(seat.character for seat in game.cast)
    assert advice == ()  # so it is connected, and every character is tied to another
    verbs = {verb.verb: verb for verb in content.verge.verbs}
    for edge in game.edges:
        assert game.node(edge.source).kind in verbs[edge.verb].subjects
        assert game.node(edge.target).kind in verbs[edge.verb].objects


def test_the_seed_replays_it(content):
    seed, data = random_network(content, 3)
    assert random_network(content, 3, seed) == (seed, data)
    assert random_network(content, 3, 1)[1] != random_network(content, 3, 2)[1]


def test_it_is_connected_at_a_table_that_draws_no_extra_edges(tmp_path):
    pack = tmp_path / "pack.yaml"
    pack.write_text(
        "options: [{id: verge.extra-edges, value: 0}, {id: verge.use-points, value: yes}]"
    )
    assert generated(load_content([pack]), 4, seed=1)[1] == ()


@pytest.mark.parametrize("seats", [1, 9])
def test_the_number_of_seats(content, seats):
    with pytest.raises(InputError, match="2 to 8"):
        random_network(content, seats)
