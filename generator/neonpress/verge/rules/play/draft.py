"""What an action works on, and what it reports."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from random import Random
from typing import Annotated, Literal

from neonpress.core.models import ALWAYS, Key
from neonpress.core.problems import Refusal
from neonpress.core.replies import RuleId, Thrower
from neonpress.core.text import counted
from neonpress.verge.rules import scribe
from neonpress.verge.rules.actions import ACTIONS, Action
from neonpress.verge.rules.advice import advise_on_edge
from neonpress.verge.rules.catalog import Catalog
from neonpress.verge.rules.dice import Outcome, Roll
from neonpress.verge.rules.game import Game
from neonpress.verge.rules.goals import Effect
from neonpress.verge.rules.network import Edge, Player, Sentence
from neonpress.verge.rules.options import Options
from neonpress.verge.rules.pending import LoadTurn, Pending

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
    """Something that happened."""

    type: Annotated[EventType, "What sort of thing."]
    text: Annotated[str, "In words. Names are as typed, so use summary for chat."]
    rule: RuleId
    player: Annotated[str | None, "Whom it concerns."] = None
    tokens: Annotated[int, "Tokens that she gained, or below zero lost."] = 0
    roll: Annotated[Roll | None, "The dice."] = None
    outcome: Annotated[Outcome | None, "The result of a conflict."] = None
    thrown_by: Thrower | None = None


@dataclass(frozen=True, slots=True)
class Field:
    """What one field of an action may hold, in JSON Schema's terms.

    `minimum` and `maximum` bound a number, a text's length or a list's. `minimum_for` has a lower
    minimum for some values of the move's other field. A `reversible` edge may swap its ends.
    """

    type: Literal["string", "integer", "boolean", "array", "object"]
    required: Annotated[bool, ALWAYS] = True
    values: Annotated[tuple[str | int | Sentence | Effect, ...] | None, Key("enum")] = None
    minimum: int | None = None
    maximum: int | None = None
    minimum_for: Mapping[str, int] | None = None
    maximum_sum: int | None = None
    reversible: bool = False
    items: "Field | None" = None
    fields: "Mapping[str, Field] | None" = None


@dataclass(frozen=True, slots=True)
class Way:
    """One way to write a result."""

    text: Annotated[str, "What it writes and costs."]
    price: Annotated[int, "The tokens that it takes."]
    shares: Annotated[tuple[int, ...], "The action's `shares`.", "One weakening's drains."] = ()


@dataclass(frozen=True, slots=True)
class Move:
    """A type of action that is open now.

    `example`, `fields` and `ways` are filled in by `next_in_full`.
    """

    type: Annotated[str, "The action's type.", {"enum": list(ACTIONS)}]
    text: Annotated[str, "What it does."]
    choices: Annotated[
        tuple[str, ...],
        "The names, marks or numbers to choose from, as text. `fields` has them in their own "
        "types.",
        "One choice.",
    ] = ()
    minimum: Annotated[int | None, "The least number that it takes."] = None
    maximum: Annotated[int | None, "The most that it takes, or in Load how many are left."] = None
    also: Annotated[
        tuple[str, ...],
        "Seats that may make this move too, though they are not due to act.",
        "A seat.",
    ] = ()
    example: Annotated[Action | None, "One complete action that is legal now.", ALWAYS] = None
    fields: Annotated[
        Mapping[str, Field] | None,
        "The action's fields by name, each with what it may hold now.",
        ALWAYS,
    ] = field(default=None, hash=False)
    ways: Annotated[
        tuple[Way, ...],
        "For applying a roll: the usual way, and then those with fewer drains.",
    ] = ()


@dataclass(frozen=True, slots=True)
class Next:
    """Who acts, and what they may do."""

    actors: Annotated[
        tuple[str | None, ...],
        "Any one of these may act.",
        "A player, or null for a GM who has no seat.",
    ]
    text: Annotated[str, "The situation in words."]
    rule: RuleId
    moves: Annotated[tuple[Move, ...], "The actions that are open."]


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

    def present_seat(self, name: str) -> Player:
        seat = self.seat(name)
        if seat.absent:
            raise Refusal(f"{seat.name} is absent, and takes no turn.", "verge.absent-player")
        return seat

    def require(self, holds: bool, reason: str, rule: str) -> None:
        """Refuse unless the rule holds, or the GM overrides it."""
        if holds:
            return
        if not self.override:
            raise Refusal(reason, rule)
        self.say("override", f"The GM allows it anyway: {reason}", rule)

    def say(self, kind: EventType, text: str, rule: str, player: str | None = None) -> None:
        self.events.append(Event(kind, text, rule, player))

    def wait_for(self, pending: Pending | None) -> None:
        self.game = replace(self.game, pending=pending)

    def call_off(self) -> None:
        """Drop the open business, because the GM's change leaves no room for it."""
        if self.game.pending and not isinstance(self.game.pending, LoadTurn):
            noun = type(self.game.pending).__name__.lower()
            if not self.override:
                reason = f"That would call off the open {noun}, which the GM must allow."
                raise Refusal(reason, "verge.override")
            self.say("override", f"The GM calls off the {noun}.", "verge.override")
        self.wait_for(None)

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
