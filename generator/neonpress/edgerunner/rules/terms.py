"""The nouns of the game, as content defines them."""

from dataclasses import dataclass
from typing import Literal

from neonpress.core.rulebook import Source

Period = Literal["scene", "session", "refresh"]
SkillGroup = Literal["skill", "track", "category", "competency", "capability"]


@dataclass(frozen=True, slots=True)
class Options:
    """The table's options. Each field is the content option of the same name."""

    base_threshold: int
    largest_boost_only: bool
    constraint_discount: int
    fate_points: int
    invoke_bonus: int
    track_boxes: int


@dataclass(frozen=True, slots=True)
class Skill:
    """Anything that can be boosted. Characters have those of the groups `skill` and `track`."""

    id: str
    name: str
    group: SkillGroup
    source: Source
    aliases: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Track:
    """A stress track. `pays` marks the one that upgrade stress goes to."""

    id: str
    name: str
    source: Source
    pays: bool = False
    aliases: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Action:
    """`constrains` is false for an action that an upgrade cannot be limited to."""

    id: str
    name: str
    source: Source
    scene: bool = False
    conflict: bool = False
    rolled: bool = True
    constrains: bool = True
    aliases: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Recovery:
    """When a consequence clears: in words, and as the periods that must pass, in order."""

    text: str
    waits: tuple[Period, ...]


@dataclass(frozen=True, slots=True)
class Slot:
    """One of the consequence slots that every character has."""

    id: str
    name: str
    shifts: int
    recovery: Recovery
    faster: Recovery
    source: Source
    aliases: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Profile:
    """What one of the supporting cast has. With no `tracks`, a single one takes every hit.

    With no `threshold`, that is its level. With no `ratings`, it has one skill, unless those
    are `competencies`. `own_tracks` are tracks that no full character has.
    """

    aspects: int
    ratings: tuple[int, ...] = ()
    categories: bool = False
    tracks: tuple[str, ...] = ()
    threshold: int | None = None
    points: int = 0
    usual_slots: bool = False
    consequence: int = 0
    competencies: bool = False
    own_tracks: tuple[str, ...] = ()
    traits: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Entity:
    """A type of entity to control. With no `base_stress`, it costs its level."""

    id: str
    name: str
    base_stress: int | None
    source: Source
    aliases: tuple[str, ...] = ()
    profile: Profile | None = None


@dataclass(frozen=True, slots=True)
class Rung:
    """A word of the ladder. `pyramid` is how many of a character's skills have this rating."""

    name: str
    value: int
    pyramid: int = 0
