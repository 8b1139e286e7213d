"""A client that knows no rules: it has only what the replies tell it."""

from random import Random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from neonpress import verge
from neonpress.core.limits import HTTP
from neonpress.core.models import as_data
from neonpress.core.problems import InputError, Refusal
from neonpress.reading.checking.schemas import validator
from neonpress.reading.document import from_data
from neonpress.verge.rules.effects import identity
from neonpress.verge.services import games, play
from neonpress.verge.services.forms import game_data
from tests.support.verge import SCENE, scene

TAKE = {"type": "declare", "goal": {"effects": [{"type": "control", "node": "Temple"}]}}
PASS, ROLL = {"type": "pass"}, {"type": "roll"}


def ask(content, route, **body):
    request = from_data(body, f"verge-requests.json#/$defs/{route}")
    reply = as_data(getattr(play, route)(content, request, HTTP))
    validator(f"verge-replies.json#/$defs/{route}").validate(reply)
    return reply


@pytest.fixture
def game(content):
    return game_data(scene(content).game)


def fits(value, field):
    size = len(value) if isinstance(value, str | list) else value
    return (
        value in field.get("enum", [value])
        and all(field[key] <= size for key in ("minLength", "minItems") if key in field)
        and all(size <= field[key] for key in ("maximum", "maxLength", "maxItems") if key in field)
    )


def filled(field, rng):
    """Any value that the field's description allows."""
    if "enum" in field:
        return rng.choice(field["enum"])
    if field["type"] == "integer":
        return rng.randint(field["minimum"], field["maximum"])
    if field["type"] == "array":
        return [filled(field["items"], rng) for _ in range(field["minItems"])]
    if field["type"] == "object":
        while True:
            value = {key: filled(each, rng) for key, each in field["fields"].items()}
            if value.get("from", 0) != value.get("to", 1):
                return value
    return f"w{rng.random()}" if field["type"] == "string" else rng.random() < 0.5


def by_fields(move, rng):
    action = {key: filled(field, rng) for key, field in move["fields"].items()}
    if {"node", "edge"} <= action.keys():
        del action[rng.choice(["node", "edge"])]
    if sum(action.get("shares", ())) > move["fields"].get("shares", {}).get("maximum_sum", 0):
        del action["shares"]
    return action | {"type": move["type"]}


def play_through(content, game, rng, choose, steps_of_run=80):
    due, seen = ask(content, "report", game=game)["next"], set()
    while steps_of_run:
        for move in due["moves"]:
            values = {key: value for key, value in move["example"].items() if key != "type"}
            assert all(fits(value, move["fields"][key]) for key, value in values.items()), move
        weights = [{"declare": 9, "reload": 1e-3}.get(move["type"], 1) for move in due["moves"]]
        (move,) = rng.choices(due["moves"], weights)
        reply = ask(content, "action", game=game, action=choose(move), seed=rng.randrange(999))
        game, due = reply["game"], reply["next"]
        seen |= {move["type"], game["phase"]}
        steps_of_run -= game["phase"] == "run"
    return game, seen


OPTIONS = st.fixed_dictionaries(
    {"people_rounds": st.just(1), "marks_per_turn": st.integers(0, 2)},
    optional={
        "use_points": st.booleans(),
        "extra_edges": st.integers(0, 2),
        "income": st.integers(0, 5),
        "cash_out_rate": st.integers(0, 1),
        "weaken_uncontrolled": st.booleans(),
    },
)


@settings(max_examples=4, deadline=None)
@given(st.integers(0, 999), st.integers(2, 3), st.booleans(), OPTIONS)
@example(1, 3, True, {})
def test_whole_games_are_played_by_examples_alone(content, seed, seats, gm, options):
    players = [{"name": name, "gm": gm and name == "B"} for name in "ABC"[:seats]]
    start = {"players": players, "options": options}
    game, seen = play_through(content, start, Random(seed), lambda move: move["example"])
    assert seen >= {"load", "link", "run", "add-edge", "nominate"}
    assert {node["name"] for node in game["nodes"]} <= {idea.name for idea in content.verge.ideas}


def test_whatever_the_fields_allow_is_legal(content):
    rng, seats = Random(3), [{"name": "A"}, {"name": "B"}, {"name": "C", "gm": True}]
    start = {"players": seats, "phase": "load", "turn": "A", "opener": "A", "step": 1}
    _, seen = play_through(content, start, rng, lambda move: by_fields(move, rng), 200)
    assert seen >= {"mark", "complicate", "declare", "choose-signal", "amplify", "offer-bribe"}


def test_a_late_player_is_led_in_by_examples(content, game):
    late = [{"type": "add-player", "name": "Cy"}, {"type": "end-turn"}]
    game = ask(content, "action", game=game, actions=late)["game"]
    game, _ = play_through(content, game, Random(1), lambda move: move["example"], 10)
    assert game["players"][1].keys() == {"name", "character", "tokens"}


@pytest.mark.parametrize("name", ["dead-hand", "dead-tired"])
def test_a_ready_game_is_played_by_examples(content, name):
    game = games.ready_game(content, name)["game"]
    assert "roll" in play_through(content, game, Random(2), lambda move: move["example"], 30)[1]


@pytest.mark.parametrize("turn", ["Ada", "Gil"])
@pytest.mark.parametrize("tokens", [0, 2, 20])
@pytest.mark.parametrize("anything", [False, True])
def test_the_goals_listed_are_those_that_a_quote_allows(content, turn, tokens, anything):
    state = scene(content, turn, SCENE.replace("20 tokens", f"{tokens} tokens")).game
    sent = {"game": game_data(state), "options": {"weaken_uncontrolled": anything}}
    catalog = content.verge.with_options(weaken_uncontrolled=anything)
    pages = [ask(content, "goals", **sent, offset=start, limit=30) for start in (0, 30)]
    items = pages[0]["items"] + pages[1]["items"]
    assert len(items) == pages[0]["total"]
    for item in items:
        quoted = ask(content, "quote", **sent, goal=item["goal"])
        assert quoted["legal"]
        assert all(item[key] == quoted[key] for key in ("pool", "opposition", "price", "odds"))
    singles = [
        kind(identity(e)) for e in state.elements for kind in (verge.Weaken, verge.Strengthen)
    ]
    singles += (kind(node.name) for node in state.nodes for kind in (verge.Control, verge.Destroy))
    listed = [item["goal"]["effects"] for item in items]
    for effect in singles:
        goal = verge.Goal((effect,), through="Marrow" if turn == "Gil" else None)
        assert verge.quote(state, goal, catalog).legal == (as_data(goal)["effects"] in listed)


def test_a_goal_has_the_best_helper_that_the_table_grants(content, game):
    def best(**granted):
        item = ask(content, "goals", game=game, node="temple", **granted)["items"][0]
        return item["text"].removeprefix("take control of Temple, "), item["pool"]["dice"]

    assert best() == ("with Dockers as a tool", 5)
    assert best(willing=True, permission=True) == ("with Marrow as a willing ally", 7)


@pytest.mark.parametrize("seed", range(4))
def test_an_ordinary_conflict_takes_five_requests_with_every_choice_made(content, game, seed):
    """Each request holds only what one seat can decide from the last reply."""
    by = {name: PASS | {"by": name} for name in ("Ada", "Bo")}
    requests = [
        [TAKE | {"by": "Ada"}, {"type": "buy-dice", "count": 1, "by": "Ada"}],
        [by["Bo"]],
        [by["Bo"]],
        [by["Ada"], by["Ada"]],
        [PASS],  # the loser offers no bribe
    ]
    events = []
    for actions in requests:
        reply = ask(content, "action", game=game, actions=actions, play_on=True, seed=seed)
        game, events = reply["game"], events + reply["events"]
    assert "pending" not in game
    assert [event["thrown_by"] for event in events if "thrown_by" in event] == ["server"] * 2


def test_playing_on_stops_at_a_choice_and_where_asked(content, game):
    def stage(**more):
        reply = ask(content, "action", game=game, actions=[TAKE, PASS, PASS], seed=1, **more)
        return reply["game"].get("pending", {}).get("stage")

    assert (stage(), stage(play_on=True), stage(stop_at=["roll"])) == ("roll", "signal", "roll")
    assert stage(pass_at=["signal", "amplify", "bribe"]) is None


def test_several_actions_are_all_or_none(content, game):
    with pytest.raises(Refusal, match="Action 2 of 3"):
        ask(content, "action", game=game, actions=[TAKE, ROLL, PASS])
    for body in ({}, {"action": TAKE, "actions": [TAKE]}):
        with pytest.raises(InputError):
            ask(content, "action", game=game, **body)


def test_typed_dice_are_told_as_typed(content, game):
    reply = ask(content, "action", game=game, actions=[TAKE, PASS, PASS, ROLL | {"dice": "666"}])
    assert reply["events"][-1]["thrown_by"] == "table"
    assert reply["summary"].endswith("(Typed in.)")


def test_one_seed_gives_each_side_its_own_dice(content, game):
    buy = {"type": "buy-dice", "count": 3}
    game = ask(content, "action", game=game, actions=[TAKE, buy, buy | {"count": 2}])["game"]
    same = 0
    for seed in range(20):
        first = ask(content, "action", game=game, action=ROLL, seed=seed)["game"]
        both = ask(content, "action", game=first, action=ROLL, seed=seed)["game"]
        assert both == ask(content, "action", game=game, actions=[ROLL] * 2, seed=seed)["game"]
        same += both["pending"]["player"]["dice"] == both["pending"]["opponent"]["dice"]
    assert same <= 1
