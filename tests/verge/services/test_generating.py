import pytest

from neonpress.core.problems import InputError
from neonpress.games import load_content
from neonpress.reading.document import from_data
from neonpress.verge import Edge, Game, Node, cash_out
from neonpress.verge.reading.networks import read_network
from neonpress.verge.rules.wording import for_plural
from neonpress.verge.services.forms import game_data
from neonpress.verge.services.generating import random_network
from neonpress.verge.services.text_form import as_text


def generated(content, seats, seed):
    data = game_data(random_network(content, seats, seed)[1])
    return read_network(from_data(data, "network.json"), content)


@pytest.mark.parametrize(("seats", "complications"), [(2, 0), (3, 2), (5, 8), (6, 10), (8, 14)])
def test_a_random_network_is_ready_for_run(content, seats, complications):
    game, advice = generated(content, seats, seed=seats)
    assert (len(game.nodes), len(game.edges)) == (6 * seats, 10 * seats + complications)
    assert sum(item.power for item in game.elements) == 31 * seats + complications
    assert game.phase == "run"
    assert all(seat.character for seat in game.cast)
    assert advice == ()  # so it is connected, and every character is tied to another
    verbs = {verb.verb: verb for verb in content.verge.verbs}
    plural_verbs = {for_plural(words): verb for words, verb in verbs.items()}
    plurals = {idea.name for idea in content.verge.ideas if idea.plural}
    troubles = []
    for edge in game.edges:
        verb = (plural_verbs if edge.source in plurals else verbs)[edge.verb]
        assert game.node(edge.source).kind in verb.subjects
        assert game.node(edge.target).kind in verb.objects
        troubles += [verb.trouble] * edge.complication
    assert troubles == [True] * complications
    assert sum(share.tokens for share in cash_out(game, content.verge.options)) == 31 * seats
    real = {idea.name for idea in content.verge.ideas if idea.source == "book"}
    assert real.isdisjoint(node.name for node in game.nodes)


def test_the_text_form_holds_every_idea_and_verb(content):
    ideas, verbs = content.verge.ideas, content.verge.verbs
    for start in range(0, len(ideas), 250):
        nodes = tuple(Node(idea.name, note=idea.note) for idea in ideas[start : start + 250])
        edges = tuple(
            Edge(node.name, verbs[index % len(verbs)].verb, nodes[index - 1].name)
            for index, node in enumerate(nodes)
        )
        text, left_out = as_text(Game(nodes=nodes, edges=edges), content)
        assert (text.count("->"), left_out) == (len(edges), [])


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


@pytest.mark.parametrize(
    ("one", "many"),
    [
        ("fears", "fear"),
        ("is hunting", "are hunting"),
        ("has a stake in", "have a stake in"),
        ("does not speak with", "do not speak with"),
        ("secretly funds", "secretly fund"),
        ("spies on", "spy on"),
        ("lies to", "lie to"),
        ("passes for", "pass for"),
        ("radicalizes", "radicalize"),
        ("betrayed", "betrayed"),
    ],
)
def test_a_verb_agrees_with_a_plural_name(one, many):
    assert for_plural(one) == many
