"""Seeded games of random moves. `Session.do` checks tokens, and save-and-load, at every step."""

import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from neonpress import verge
from neonpress.core.problems import Refusal
from neonpress.verge import actions as do
from neonpress.verge.rules.effects import identity
from neonpress.verge.rules.pending import STAGES
from tests.support.verge import Session, blank, scene


def any_goal(game, rng):
    def node():
        return rng.choice(game.nodes).name

    target, own = node(), game.player(game.turn).character or node()
    thing, new = identity(rng.choice(game.elements)), f"New {rng.random():.4f}"
    effects = rng.choice(
        [
            (verge.Control(target),),
            (verge.Control(target), verge.Weaken(target), verge.Destroy(target, True)),
            (verge.Strengthen(thing),),
            (verge.Weaken(thing), verge.Weaken(own)),
            (verge.Weaken(own), verge.Destroy(own)),
            (verge.CreateNode(new, verge.Sentence(new, "serves", own), "person"),),
            (verge.CreateEdge(verge.Sentence(own, new, target)),),
        ]
    )
    helper = verge.Helper(node(), rng.random() < 0.5, True) if rng.random() < 0.3 else None
    return verge.Goal(effects, helper, own if game.player(game.turn).gm else None)


def any_action(game, move, rng):
    """An action of the move's type, within the choices and bounds that the move gives."""

    def node():
        return rng.choice(game.nodes).name

    def seat():
        return rng.choice(game.players).name

    def maybe(*values):
        return rng.choice([None, *values])

    choice = rng.choice(move.choices) if move.choices else None
    number = rng.randint(move.minimum, min(move.maximum, move.minimum + 2)) if move.minimum else 1
    word = f"w{rng.random():.5f}"
    values = {
        "add-node": lambda: [word],
        "add-edge": lambda: [
            verge.Sentence(rng.choice([node(), game.nodes[-1].name]), word, node())
        ],
        "mark": lambda: [identity(rng.choice(game.elements)), choice or "!"],
        "nominate": lambda: [choice or node(), None, True],
        "bid": lambda: [number],
        "complicate": lambda: [verge.Sentence(node(), word, choice or node())],
        "declare": lambda: [any_goal(game, rng)],
        "buy-dice": lambda: [number],
        "choose-signal": lambda: [int(choice or 6)],
        "offer-bribe": lambda: [number, int(choice or 1)],
        "answer-bribe": lambda: [rng.random() < 0.5],
        "set-tokens": lambda: [rng.choice(game.players).name, rng.randint(0, 9)],
        "set-marks": lambda: [node(), verge.parse_marks(rng.choice(["?", "!!!!"]))],
        "set-controller": lambda: [node(), rng.choice(game.players).name],
        "erase": lambda: [identity(rng.choice(game.elements))],
        "write-node": lambda: [word, maybe("person"), None, maybe(seat())],
        "write-edge": lambda: [verge.Sentence(node(), word, node())],
        "rename": lambda: rng.choice(
            [[word, identity(rng.choice(game.elements))], [word, None, seat()]]
        ),
        "add-player": lambda: [word, rng.random() < 0.1, maybe(1, 3)],
        "remove-player": lambda: [seat()],
        "set-seat": lambda: [seat(), maybe(True, False), maybe(None, None, True, False), maybe(2)],
        "set-character": lambda: [seat(), maybe(node(), node())],
        "begin-evening": lambda: [word],
        "rename-evening": lambda: [word, maybe(1, 2)],
        "remove-evening": lambda: [maybe(1, 2)],
        "set-story": lambda: [rng.choice(["recap", "note"]), (word,), maybe(1)],
        "set-secret": lambda: [node(), maybe(word)],
        "set-turn": lambda: [seat()],
        "set-phase": lambda: [rng.choice(["load", "link", "run"]), maybe(None, "people", "check")],
    }
    return do.ACTIONS[move.type](*values.get(move.type, list)())


# These take names that the move does not list, so a guess may be refused. No other move may be.
GUESSES = {"add-edge", "mark", "complicate", "declare"}


def make_a_move(table, rng):
    due = table.next
    assert due.rule in table.rules
    moves = [move for move in due.moves if move.type != "reload"]
    move = rng.choices(moves, [{"declare": 20, "nominate": 0.3}.get(m.type, 1) for m in moves])[0]
    action = replace(any_action(table.game, move, rng), by=rng.choice(due.actors + move.also))
    try:
        table.do(action)
    except Refusal as refusal:
        assert move.type in GUESSES, refusal
        assert refusal.rule in table.rules


@pytest.mark.parametrize(
    ("seed", "seats", "gm", "options"),
    [
        (1, "ABC", "B", {}),
        (2, "AB", None, {"use_points": True, "weaken_uncontrolled": True}),
        (3, "AB", "A", {"die_price": 0, "amplify_price": 0, "extra_edges": 0, "income": 9}),
        (4, "ABCD", "D", {"people_rounds": 1, "marks_per_turn": 1, "cash_out_rate": 0}),
    ],
)
def test_random_legal_games_through_every_phase(content, seed, seats, gm, options):
    table, rng = Session(content, blank(*seats, gm=gm), seed, **options), Random(seed)
    phases, stages, in_run = set(), set(), 0
    while in_run < 300:
        make_a_move(table, rng)
        game = table.game
        names = {node.name for node in game.nodes}
        assert all(names.issuperset(line.ends) for line in game.edges)
        assert min(table.tokens.values()) >= 0
        phases.add(game.phase)
        stages.add(getattr(game.pending, "stage", None))
        in_run += game.phase == "run"
    assert phases == {"load", "link", "run"}
    assert len(stages & set(STAGES)) >= len(STAGES) - 1


@pytest.mark.parametrize("seed", range(8))
def test_whatever_the_gm_forces_the_game_can_be_saved_and_go_on(content, seed):
    rng = Random(seed)
    table = scene(content)
    if seed % 2:
        table.game = replace(table.game, phase=None, turn=None)
        table.do(do.Start(rng.choice(["load", "link"])))
    for _ in range(150):
        if len(table.game.nodes) < 2 or not table.game.present:
            break
        move = verge.Move(rng.choice([*sorted(do.ACTIONS), *table.moves * 10]), "")
        by = rng.choice([None, table.game.gm and table.game.gm.name])
        with suppress(Refusal):
            table.do(replace(any_action(table.game, move, rng), by=by, override=True))
        assert table.moves or not table.game.present


def test_every_rule_that_the_code_cites_exists(content):
    sources = Path(verge.__file__).parent.rglob("*.py")
    text = "".join(path.read_text("utf-8") for path in sources if "documents" not in path.parts)
    cited = set(re.findall(r'(?<!under\()"(verge\.[a-z-]+)"', text))
    cited |= {f"verge.{effect.id}" for effect in content.verge.effects}
    cited |= {entry.rule for entry in (*content.verge.steps, *content.verge.effects)}
    assert len(cited) > 50
    assert cited <= {rule.id for rule in content.rulebook("verge").rules}


def test_every_public_name_can_be_imported():
    assert [getattr(verge, name).__name__.split(".")[-1] for name in verge.__all__] == verge.__all__
