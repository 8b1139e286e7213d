"""An upgrade: an aspect, an effect and the constraints on it."""

from dataclasses import dataclass
from typing import Annotated

from neonpress.core.models import ALWAYS, Key
from neonpress.core.pictures import Picture
from neonpress.edgerunner.rules.kinds import Value


@dataclass(frozen=True, slots=True)
class Clause:
    """An effect or a constraint: the id of its kind, and the values of its parameters."""

    type: str
    values: tuple[tuple[str, Value], ...] = ()

    def get(self, name: str) -> Value | None:
        for key, value in self.values:
            if key == name:
                return value
        return None

    def text(self, name: str) -> str:
        """A parameter that holds a name or an id; empty if it has no value."""
        value = self.get(name)
        return value if isinstance(value, str) else ""

    def number(self, name: str) -> int:
        """A parameter that holds a number; 0 if it has no value."""
        value = self.get(name)
        return value if isinstance(value, int) else 0


@dataclass(frozen=True, slots=True)
class Upgrade:
    """Constraints are in the catalog's order, so that equal upgrades compare equal.

    A `note` is a limit in words: it is printed on the card, and earns no discount.
    `borne_on` has its owner's tracks, if she lacks the one that would take its hits.
    """

    aspect: str
    effect: Clause
    constraints: tuple[Clause, ...] = ()
    copies: Annotated[int, ALWAYS] = 1
    owner: str = ""
    flavor: str = ""
    category: str = ""
    note: str = ""
    picture: Picture | None = None
    borne_on: Annotated[tuple[str, ...], Key()] = ()

    def constraint(self, kind: str) -> Clause | None:
        return next((each for each in self.constraints if each.type == kind), None)

    @property
    def name(self) -> str:
        """As a deck knows it."""
        return self.aspect
