"""Games of Verge to test with, and a table that plays them."""

from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from neonpress.core.problems import Refusal
from neonpress.reading.document import from_data
from neonpress.reading.files import load_bytes
from neonpress.verge import Game, Player, Sentence, act, next_up
from neonpress.verge import actions as do
from neonpress.verge.reading.networks import read_network
from neonpress.verge.reading.room import NETWORK
from neonpress.verge.services.forms import game_data

NETWORKS = Path(__file__).parents[1] / "networks"

SCENE = """
@Ada plays Pim, 20 tokens, holds Dockers
@Bo plays Juno, 20 tokens, holds Temple
@Gil is the GM, 20 tokens
Pim!!! [person] -trusts!!-> Marrow!! [person]
Marrow -doubts!?-> Pim
Pim -carries!!!!-> Deck!! [thing]
Pim -leads-> Dockers!! [organization]
Juno!! [person] -hunts-> Pim
Juno -joined-> Temple!!!! [organization]
Dockers -fear!!-> Temple
Temple -preaches-> Religion!!!??!?? [ideology]
Ghost!?? [person] -haunts-> Pim
"""


def edge(text):
    """`Pim owes Juno`, in which the names are single words."""
    source, *verb, target = text.split()
    return Sentence(source, " ".join(verb), target)


def typed(content, text, **state):
    return replace(load_bytes(text.encode(), "game.txt", content, NETWORK).value, **state)


def blank(*names, gm=None):
    return Game(players=tuple(Player(name, gm=name == gm) for name in names))


def reloaded(game, content):
    return read_network(from_data(game_data(game), "network.json"), content)[0]


class Session:
    """Plays actions, checking after each that the game saves and that its tokens add up."""

    def __init__(self, content, game, seed=1, **options):
        self.content, self.game, self.rng, self.events = content, game, Random(seed), ()
        self.catalog = content.verge.with_options(**options)
        self.rules = {rule.id for rule in content.rulebook("verge").rules}

    @property
    def next(self):
        return next_up(self.game, self.catalog)

    @property
    def moves(self):
        return [move.type for move in self.next.moves]

    @property
    def tokens(self):
        return {seat.name: seat.purse for seat in self.game.players}

    def marks(self, name):
        return (self.game.edge(edge(name)) if " " in name else self.game.node(name)).marks.text

    def do(self, *actions):
        for action in actions:
            expected = self.tokens
            played = act(self.game, action, self.catalog, self.rng)
            self.game, self.events = played.game, played.events
            for event in self.events:
                assert event.rule in self.rules
                if event.tokens:
                    expected[event.player] = expected.get(event.player, 0) + event.tokens
            if not isinstance(action, do.AddPlayer | do.RemovePlayer | do.Rename):
                assert self.tokens == expected
            assert reloaded(self.game, self.content) == self.game
        return self

    def refuses(self, action, rule):
        with pytest.raises(Refusal) as refusal:
            act(self.game, action, self.catalog, self.rng)
        assert refusal.value.rule == f"verge.{rule}", refusal.value.reason
        return refusal.value.reason

    def pass_until(self, stage):
        while self.game.pending.stage != stage:
            self.do(do.Pass())
        return self


def scene(content, turn="Ada", text=SCENE, **options):
    return Session(content, typed(content, text, phase="run", turn=turn), **options)
