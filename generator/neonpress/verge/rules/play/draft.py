"""What an action works on, and what it reports."""

from dataclasses import dataclass, field, replace
from random import Random
from typing import Literal

from neonpress.core.problems import Refusal
from neonpress.core.text import counted
from neonpress.verge.rules import scribe
from neonpress.verge.rules.advice import advise_on_edge
from neonpress.verge.rules.catalog import Catalog
from neonpress.verge.rules.dice import Outcome, Roll
from neonpress.verge.rules.game import Game
from neonpress.verge.rules.network import Edge, Player, Sentence
from neonpress.verge.rules.options import Options
from neonpress.verge.rules.pending import Pending

MOST_TOKENS = 1_000_000

EventType = Literal[
    "phase",
    "step",
    "turn",
    "node",
    "edge",
    "mark",
    "tokens",
    "bid",
    "pass",
    "character",
    "goal",
    "roll",
    "outcome",
    "bribe",
    "effect",
    "lapse",
    "advice",
    "override",
]


@dataclass(frozen=True, slots=True)
class Event:
    """Something that happened. `tokens` is what `player` gained by it, or lost."""

    type: EventType
    text: str
    rule: str
    player: str | None = None
    tokens: int = 0
    roll: Roll | None = None
    outcome: Outcome | None = None


@dataclass(frozen=True, slots=True)
class Move:
    """A type of action that is open now, with the names or the range of numbers that it takes.

    `also` names the seats that may make it though they are not due to act.
    """

    type: str
    text: str
    choices: tuple[str, ...] = ()
    minimum: int | None = None
    maximum: int | None = None
    also: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Next:
    """Any one of `actors` may make one of `moves`. An actor of None is a GM who has no seat."""

    actors: tuple[str | None, ...]
    text: str
    rule: str
    moves: tuple[Move, ...]


@dataclass
class Draft:
    """The scratch copy for one action. A refusal throws it away, so nothing is half done."""

    game: Game
    catalog: Catalog
    rng: Random
    override: bool = False
    events: list[Event] = field(default_factory=list)

    @property
    def options(self) -> Options:
        return self.catalog.options

    @property
    def focus(self) -> Player:
        return focus(self.game)

    def seat(self, name: str) -> Player:
        return scribe.find_player(self.game, name)

    def require(self, holds: bool, reason: str, rule: str) -> None:
        """Refuse unless the rule holds, or the GM overrides it."""
        if holds:
            return
        if not self.override:
            raise Refusal(reason, rule)
        self.say("override", f"The GM overrides this: {reason}", rule)

    def say(self, kind: EventType, text: str, rule: str, player: str | None = None) -> None:
        self.events.append(Event(kind, text, rule, player))

    def wait_for(self, pending: Pending | None) -> None:
        self.game = replace(self.game, pending=pending)

    def set_tokens(self, name: str, tokens: int, why: str, rule: str) -> None:
        seat = self.seat(name)
        # An overridden payment takes what there is.
        tokens = max(0, min(tokens, MOST_TOKENS))
        self.game = self.game.with_player(replace(seat, tokens=tokens))
        if change := tokens - seat.purse:
            verb = "collects" if change > 0 else "pays"
            text = f"{name} {verb} {counted(abs(change), 'token')} {why}."
            self.events.append(Event("tokens", text, rule, name, change))

    def give(self, name: str | None, tokens: int, why: str, rule: str) -> None:
        if name is not None:
            self.set_tokens(name, purse(self.game, name) + tokens, why, rule)

    def charge(self, name: str | None, tokens: int, why: str, rule: str) -> None:
        self.give(name, -tokens, why, rule)

    def draw(self, sentence: Sentence, by: str | None, rule: str) -> Edge:
        self.game = scribe.add_edge(self.game, sentence, by, self.options)
        edge = self.game.edges[-1]
        self.say("edge", f"{called(by)} draws “{edge}”.", rule, by)
        for advice in advise_on_edge(edge):
            self.say("advice", advice.text, advice.rule, by)
        return edge


def focus(game: Game) -> Player:
    """The seat whose turn it is, in a game that has started."""
    return scribe.find_player(game, game.turn or "")


def purse(game: Game, name: str | None) -> int:
    return 0 if name is None else scribe.find_player(game, name).purse


def called(name: str | None) -> str:
    return name or "The GM"
