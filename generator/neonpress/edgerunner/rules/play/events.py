"""What a move did to a character."""

from dataclasses import dataclass, field

from neonpress.edgerunner.rules.character import Character
from neonpress.edgerunner.rules.play.hits import Pending


@dataclass(frozen=True, slots=True)
class Event:
    """One thing that happened, in a sentence, with the id of the rule behind it."""

    type: str
    text: str
    rule: str


@dataclass(frozen=True, slots=True)
class Outcome:
    """The character afterwards. After `absorb`, `pending` holds any hits that are left."""

    character: Character
    events: tuple[Event, ...]
    pending: Pending = field(default_factory=lambda: Pending((), 0))
