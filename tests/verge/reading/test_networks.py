from copy import deepcopy
from functools import reduce
from operator import getitem
from random import Random

import pytest

from neonpress.core.limits import HTTP, LOCAL
from neonpress.core.problems import InputError, Refusal
from neonpress.reading.document import from_data
from neonpress.reading.files import load, load_bytes
from neonpress.reading.formats.writing import to_yaml
from neonpress.verge import Control, Goal, Helper, Weaken, act, next_up
from neonpress.verge import actions as do
from neonpress.verge.reading.networks import read_network
from neonpress.verge.rules.pending import STAGES
from neonpress.verge.services.forms import game_data
from tests.support.verge import NETWORKS, Session, blank, edge, scene, typed

BASE = """\
players: [{name: Ada, character: Pim, tokens: 5}, {name: Bo, tokens: 2}, {name: Gil, gm: true}]
nodes:
- {name: Pim, kind: person}
- {name: Channel Null}
edges:
- {from: Pim, verb: owes, to: Channel Null}
"""


def read(content, text, limits=LOCAL):
    return load_bytes(text.encode(), "n.yaml", content, None, limits)


def errors(content, text, limits=LOCAL):
    with pytest.raises(InputError) as error:
        read(content, text, limits)
    return [(p.location.line, p.message) for p in error.value.problems if p.severity == "error"]


@pytest.mark.parametrize("seats", [4, 5, 6])
@pytest.mark.parametrize("computed", [True, False])
def test_networks_of_table_size_load_and_save_without_loss(content, seats, computed):
    game = load(NETWORKS / f"{seats}-seats.yaml", content).value
    assert (len(game.nodes), len(game.edges)) == (6 * seats, 12 * seats)
    assert read(content, to_yaml(game_data(game, computed))).value == game


def test_defaults_and_references_in_any_case(content):
    game = read(content, BASE + "- {from: channel  null, verb: hunts, to: PIM, by: bo}").value
    assert (game.edges[1].ends, game.edges[1].by) == (("Channel Null", "Pim"), "Bo")
    assert game.nodes[1].marks.text == "!"


def test_computed_fields_are_recomputed(content):
    game = read(content, "nodes:\n- {name: Pim, marks: '!!X', power: 9, value: 9}").value
    assert game_data(game)["nodes"] == [{"name": "Pim", "marks": "!!?", "power": 1, "value": 3}]


@pytest.mark.parametrize(
    "name",
    [
        "Dr: Who",
        '"Ace"',
        "a\\b",
        "<x>",
        "node",
        "Malcolm X",
        "Juno-9",
        "No",
        "010",
        "#1",
        "Room # 5",
    ],
)
def test_awkward_names_survive_in_both_forms(content, name):
    game = typed(content, f"{name} -owes-> Pim\nPim -hates-> {name}")
    assert [node.name for node in game.nodes] == [name, "Pim"]
    assert read(content, to_yaml(game_data(game))).value == game


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("edges:", "- {name: channel  NULL}\nedges:", 5, '"Channel Null", on line 4'),
        ("edges:", "- {name: ChannelNull}\nedges:", 5, "already a node"),
        ("to: Channel Null", "to: Chanel Null", 6, 'Did you mean "Channel Null"?'),
        ("to: Channel Null", "to: Moon", 6, "Add it to the nodes"),
        ("to: Channel Null", "to: pim", 6, "to itself"),
        ("owes", "is controlled by", 6, "form of “control”"),
        ("edges:", "edges:\n- {from: pim, verb: Owes, to: Channel Null}", 7, "drawn on line 6"),
        ("kind: person", "by: Adda", 3, 'Did you mean "Ada"?'),
        ("kind: person", "controller: Bo", 3, "Ada's character"),
        ("kind: person", "marks: X!", 3, "row of ! and ?"),
        ("name: Bo", "name: ADA", 1, "already a player"),
        ("tokens: 2", "gm: true", 1, "one GM"),
        ("tokens: 2", "character: Pim", 1, "already Ada's character"),
        ("gm: true", "gm: true, character: Channel Null", 1, "has no character"),
        ("character: Pim", "character: Pam", 1, 'Did you mean "Pim"?'),
    ],
)
def test_what_the_book_forbids(content, old, new, line, words):
    ((at, message),) = errors(content, BASE.replace(old, new))
    assert at == line
    assert words in message


def test_every_problem_comes_at_once(content):
    text = BASE.replace("person", "persn") + "- {from: Pam, verb: controls, to: Pim}"
    assert [line for line, _ in errors(content, text)] == [3, 7, 7]


def test_advice_is_located_and_stops_nothing(content):
    loaded = read(
        content, BASE.replace("owes", "will owe").replace("edges:", "- name: Moon\nedges:")
    )
    found = [(problem.location.line, problem.severity) for problem in loaded.warnings]
    assert found == [(5, "advice"), (7, "advice")]


def test_a_name_that_may_end_in_its_marks_must_say_which(content):
    text = BASE.replace("edges:", "- NODE\nedges:")
    ((line, message),) = errors(content, text.replace("NODE", "name: Moon !!?"))
    assert (line, 'write name: "Moon" and marks: "!!?"' in message) == (5, True)
    node = read(content, text.replace("NODE", '{name: "Who?", marks: "!"}')).value.nodes[-1]
    assert (node.name, node.marks.text) == ("Who?", "!")


def test_an_empty_network_is_an_error(content):
    assert "empty" in errors(content, "nodes: []")[0][1]


@pytest.mark.parametrize("limits", [LOCAL, HTTP])
def test_the_limit_on_nodes(content, limits):
    def network(count):
        return "nodes:\n" + "".join(f"- name: N{n}\n" for n in range(count))

    assert len(read(content, network(limits.nodes), limits).value.nodes) == limits.nodes
    assert str(limits.nodes) in errors(content, network(limits.nodes + 1), limits)[0][1]


@pytest.mark.parametrize(
    ("state", "line", "words"),
    [
        ("turn: Ada", 7, "needs a phase"),
        ("phase: run\nturn: Eve", 8, "no player"),
        ("phase: run\nstep: people", 8, "Run has no steps"),
        ("phase: run\nround: 2", 8, "Only Load"),
        ("phase: load\nstep: peple", 8, 'Did you mean "people"?'),
        ("phase: load\nturn: Ada\nopener: Ada", 7, "which step"),
        ("phase: load\nstep: 2\nround: 2", 9, "one round"),
        ("phase: link\nturn: Gil", 8, "sits out Link"),
        ("phase: link\nturn: Ada", 8, "already has a character"),
        ("phase: link\nstep: complications", 8, "character for Bo"),
        ("phase: run\npending: {type: load-turn}", 8, "add turn"),
        ("phase: run\nturn: Ada\npending: {type: load-turn}", 9, "cannot be open"),
        (
            "phase: run\nturn: Ada\npending:\n  type: auction\n  character: Channel Null\n"
            "  bid: 9\n  bidder: Ada\n  waiting: [Bo]",
            12,
            "does not have the 9 tokens",
        ),
    ],
)
def test_a_saved_game_that_does_not_hold_together(content, state, line, words):
    ((at, message),) = errors(content, BASE + state)
    assert at == line
    assert words in message


def test_a_typed_game_may_give_its_step_by_number(content):
    text = BASE + "phase: load\nstep: 3\nturn: bo"
    game = read(content, text + "\nopener: bo").value
    assert (game.step, game.opener) == ("organizations", "Bo")
    ((_, message),) = errors(content, text)
    assert '"opener: Bo"' in message
    assert read(content, text.replace("step: 3", "step: check")).value.opener == "Bo"


def saved_games(content):
    table = scene(content)
    goal = Goal((Control("Temple"), Weaken(edge("Dockers fear Temple"))), Helper("Dockers"))
    for action in (
        do.Declare(goal),
        *[do.Pass()] * 2,
        do.RollDice((6, 6, 6, 1, 2)),
        do.RollDice((1, 1, 2, 3, 4, 5)),
        *[do.Pass()] * 4,
        do.OfferBribe(2),
        do.AnswerBribe(True),
        do.Apply(),
        do.Erase("Juno"),
        do.Nominate("Marrow", permission=True),
        do.Bid(5),
        do.Pass(),
    ):
        yield game_data(table.do(action).game, computed=False)
    table = Session(content, blank("Ada", "Bo")).do(do.AddNode("Pim"), do.AddNode("Juno"))
    yield game_data(table.do(do.AddNode("Temple")).game, computed=False)


def paths(data, path=()):
    for key, item in data.items() if isinstance(data, dict) else enumerate(data):
        yield (*path, key)
        if isinstance(item, dict | list):
            yield from paths(item, (*path, key))


def test_a_tampered_save_is_a_located_error_or_plays_on(content):
    rng, catalog, refused, played = Random(5), content.verge, 0, 0
    values = [None, None, None, 0, 1, 6, 99, True, "Ada", "Bo", "Gil", "Pim", "player", "opponent"]
    values += [*STAGES, "load", "link", "run", "check", "auction", "complications"]
    moves = [do.Pass(), do.Apply(), do.RollDice(), do.Contest(), do.AnswerBribe(True), do.EndTurn()]
    for saved in saved_games(content):
        places = [path for path in paths(saved) if path[0] not in ("nodes", "edges")]
        for _ in range(60):
            data, (*parent, key) = deepcopy(saved), rng.choice(places)
            holder = reduce(getitem, parent, data)
            holder[key] = rng.choice(
                [v for v in values if v is None or type(v) is type(holder[key])]
            )
            if holder[key] is None:
                del holder[key]
            try:
                game, _ = read_network(from_data(data, "network.json"), content)
            except InputError as error:
                assert all(problem.location.pointer is not None for problem in error.problems)
                refused += 1
                continue
            assert next_up(game, catalog).moves
            for action in moves * 2:
                try:
                    game = act(game, action, catalog, rng).game
                except Refusal:
                    continue
                played += 1
    assert min(refused, played) > 100
