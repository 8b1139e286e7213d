"""A character, with the harm that they carry. Nothing here changes: rules return a new one."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated

from neonpress.core.models import ALWAYS
from neonpress.core.pictures import Picture
from neonpress.core.text import fold
from neonpress.edgerunner.rules.catalog import skill_key
from neonpress.edgerunner.rules.terms import Period
from neonpress.edgerunner.rules.upgrade import Upgrade

# A full character has so many aspects.
ASPECTS = 6
KINDS = ("extra", "goon", "mob", "faction")


@dataclass(frozen=True, slots=True)
class Consequence:
    """A filled slot. `slot` is a usual slot's id, or the aspect of the upgrade that adds it."""

    slot: str
    aspect: str
    waits: tuple[Period, ...]


@dataclass(frozen=True, slots=True)
class Character:
    """`stress` holds each track's marked boxes, and `defenses` the shifts of a standing defend.

    One with a `kind` is of the supporting cast. Only they have `copies`, only a mob a `level`, and
    only a faction `traits`. At a table, only the referee sees one that is `hidden`.
    """

    name: str
    aspects: Annotated[tuple[str, ...], ALWAYS] = ()
    skills: Mapping[str, int] = field(default_factory=dict)
    upgrades: tuple[Upgrade, ...] = ()
    stress: Mapping[str, tuple[int, ...]] = field(default_factory=dict)
    consequences: tuple[Consequence, ...] = ()
    fate_points: Annotated[int, ALWAYS] = 0
    defenses: Mapping[str, int] = field(default_factory=dict)
    taken_out: bool = False
    player: str = ""
    picture: Picture | None = None
    role: str = ""
    notes: str = ""
    kind: str = ""
    level: int | None = None
    copies: int = 1
    traits: Mapping[str, int] = field(default_factory=dict)
    hidden: bool = False
    # The GM's alone.
    secret: str = field(default="", repr=False)

    def rating(self, skill: str) -> int:
        """A skill that the character lacks is rated 0."""
        key = skill_key(skill)
        return next((value for name, value in self.skills.items() if skill_key(name) == key), 0)

    def marked(self, track: str) -> tuple[int, ...]:
        return self.stress.get(track, ())

    def upgrade(self, aspect: str) -> Upgrade | None:
        return next((each for each in self.upgrades if fold(each.aspect) == fold(aspect)), None)

    def consequence(self, slot: str) -> Consequence | None:
        return next((each for each in self.consequences if each.slot == slot), None)

    @property
    def invokable(self) -> tuple[str, ...]:
        """The character's aspects, those of upgrades included."""
        return (*self.aspects, *(upgrade.aspect for upgrade in self.upgrades))
