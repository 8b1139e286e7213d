"""Who is in the scene, and what each has under way. Rules return a new one."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple

from neonpress.core.problems import Refusal
from neonpress.core.text import fold
from neonpress.edgerunner.rules.character import Character
from neonpress.edgerunner.rules.play.hits import Pending
from neonpress.edgerunner.rules.play.situation import Actor

Side = Literal["crew", "cast"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Attempt:
    """What is declared before a roll. Most of it goes into the roll's `Situation`."""

    skill: str = ""
    action: str = ""
    at: str = ""  # the id of the character who is attacked, or opposes
    track: str = ""
    opposing_skill: str = ""
    opposing_using: tuple[str, ...] = ()  # the opponent's upgrades that count, as `using` has hers
    opposition: int | None = None
    range: int | None = None
    target: Literal["self", "another"] | None = None
    aspect: str = ""  # what a maneuver places
    bid: int = 0  # the shifts that won the turn
    using: tuple[str, ...] = ()
    holds: tuple[str, ...] = ()
    accepting: tuple[str, ...] = ()  # the aspects of upgrades that others have lent
    actor: Actor = "self"
    ally: str = ""
    rating: int = 0
    joining: bool = False
    pays: str = ""


@dataclass(frozen=True, slots=True)
class Thrown:
    """A roll. Its aspects are paid for: those `invoked` for a bonus, and those `rerolled` with."""

    attempt: Attempt
    dice: int
    faces: tuple[int, ...] = ()
    invoked: tuple[str, ...] = ()
    rerolled: tuple[str, ...] = ()
    continuing: int = 0


@dataclass(frozen=True, slots=True)
class Compel:
    """`by` is the id of the character whose fate point is on offer; none for the referee's."""

    aspect: str
    by: str = ""
    text: str = ""


@dataclass(frozen=True, slots=True)
class Member:
    """`thrown` lies open, and `last` can be continued. `lent` has each borrower, by the aspect."""

    character: Character
    thrown: Thrown | None = None
    hits: tuple[Pending, ...] = ()
    compels: tuple[Compel, ...] = ()
    last: Thrown | None = None
    lent: Mapping[str, str] = field(default_factory=dict)
    fighting: bool = False
    acted: bool = False
    extras: tuple[str, ...] = ()  # the upgrades whose extra action she has had in this exchange

    @property
    def name(self) -> str:
        return self.character.name

    @property
    def side(self) -> Side:
        return "cast" if self.character.kind and not self.character.player else "crew"


@dataclass(frozen=True, slots=True)
class Placed:
    """An aspect of the scene. Its `free` invokes are those of the `side` that placed it."""

    text: str
    side: Side = "cast"
    free: int = 0


@dataclass(frozen=True, slots=True)
class Scene:
    """`members` are by id. `exchange` counts those of the conflict, and is 0 outside one."""

    members: Mapping[str, Member]
    aspects: tuple[Placed, ...] = ()
    exchange: int = 0

    def member(self, id: str) -> Member:
        if id not in self.members:
            raise Refusal("That character is not at this table.", "edgerunner.full-character")
        return self.members[id]

    def changed(self, id: str, **fields: Any) -> "Scene":
        return replace(self, members={**self.members, id: replace(self.members[id], **fields)})

    def with_character(self, id: str, **fields: Any) -> "Scene":
        return self.changed(id, character=replace(self.members[id].character, **fields))

    def placed(self, text: str) -> Placed | None:
        return next((each for each in self.aspects if fold(each.text) == fold(text)), None)


@dataclass(frozen=True, slots=True)
class Told:
    """Something that happened, `about` the character of that id. `dice` were thrown in it."""

    type: str
    text: str
    rule: str
    about: str = ""
    dice: tuple[int, ...] = ()


class Played(NamedTuple):
    scene: Scene
    events: tuple[Told, ...] = ()

    def then(self, later: "Played") -> "Played":
        return Played(later.scene, (*self.events, *later.events))
