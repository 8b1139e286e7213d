"""What a move did to a character."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from neonpress.core.replies import RuleId
from neonpress.edgerunner.rules.character import Character
from neonpress.edgerunner.rules.play.hits import Pending

EventType = Literal[
    "hit",
    "invoke",
    "consequence",
    "absorbed",
    "marked",
    "taken-out",
    "upgrade",
    "defend",
    "end-defense",
    "overstressed",
    "recover",
    "kill",
    "time",
    "stress-cleared",
    "back",
    "consequence-cleared",
    "fate-points",
]


@dataclass(frozen=True, slots=True)
class Event:
    """Something that happened."""

    type: Annotated[EventType, "What sort of thing."]
    text: Annotated[str, "In words. Names are as typed, so use summary for chat."]
    rule: RuleId


@dataclass(frozen=True, slots=True)
class Outcome:
    """The character afterwards. After `absorb`, `pending` holds any hits that are left."""

    character: Character
    events: tuple[Event, ...]
    pending: Pending = field(default_factory=lambda: Pending((), 0))
