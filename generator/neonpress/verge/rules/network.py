"""What is written on the sheet: nodes, edges and the seats around them."""

import re
from dataclasses import dataclass, field, fields
from functools import lru_cache
from typing import Annotated, Literal, get_args

from neonpress.core.models import ALWAYS, Key
from neonpress.core.text import fold
from neonpress.verge.rules.marks import Marks

NodeKind = Literal["technology", "ideology", "organization", "person", "place", "thing"]
KINDS: tuple[NodeKind, ...] = get_args(NodeKind)
PENS = (
    "black",
    "blue",
    "red",
    "green",
    "purple",
    "orange",
    "brown",
    "pink",
    "teal",
    "grey",
    "yellow",
)

_ONE_BANG = Marks()


@lru_cache(maxsize=8192)
def name_key(name: str) -> str:
    """Two names are the same if they differ only in case, accents or spacing."""
    return fold(name).replace(" ", "")


def pen_named(typed: str) -> str | None:
    """One of PENS, or a colour's code; None if it is neither."""
    pen = fold(typed).replace("gray", "grey")
    return pen if pen in PENS or re.fullmatch("#[0-9a-f]{6}", pen) else None


@dataclass(frozen=True, slots=True)
class Position:
    """Fractions of the drawing area, from its bottom left."""

    x: float
    y: float


@dataclass(frozen=True, slots=True)
class Brief:
    """What a person's player is told before the first scene."""

    role: str | None = None
    aim: str | None = None
    pressure: str | None = None
    scene: str | None = None
    goal: str | None = None

    def parts(self) -> dict[str, str]:
        """Those that are given, in order."""
        return {part: text for part in BRIEF_PARTS if (text := getattr(self, part))}


BRIEF_PARTS = tuple(part.name for part in fields(Brief))


class _Marked:
    __slots__ = ()
    marks: Marks

    @property
    def power(self) -> int:
        return self.marks.power

    @property
    def value(self) -> int:
        return self.marks.value


@dataclass(frozen=True, slots=True)
class Node(_Marked):
    """`by` and `controller` are players' names. With no controller, the node is the GM's."""

    name: str
    kind: NodeKind | None = None
    marks: Annotated[Marks, ALWAYS] = _ONE_BANG
    by: str | None = None
    controller: str | None = None
    position: Position | None = None
    note: str | None = None
    # Its earlier names, the oldest first.
    formerly: tuple[str, ...] = ()
    # The GM's alone.
    secret: str | None = field(default=None, repr=False)
    brief: Brief | None = None

    @property
    def may_be_person(self) -> bool:
        """A typed network need not give kinds, and then only the table knows who is a person."""
        return self.kind in ("person", None)

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True, slots=True)
class Sentence:
    """An edge as it is read aloud, which is also how an action names it."""

    source: Annotated[str, Key("from")]
    verb: str
    target: Annotated[str, Key("to")]

    @property
    def key(self) -> tuple[str, str, str]:
        return name_key(self.source), name_key(self.verb), name_key(self.target)

    def __str__(self) -> str:
        return f"{self.source} {self.verb} {self.target}"


@dataclass(frozen=True, slots=True)
class Edge(_Marked):
    """`source` and `target` are nodes' names, spelt exactly as the nodes spell them.

    A `complication` was drawn in Link, and counts in nobody's cash-out.
    """

    source: Annotated[str, Key("from")]
    verb: str
    target: Annotated[str, Key("to")]
    marks: Annotated[Marks, ALWAYS] = _ONE_BANG
    by: str | None = None
    complication: bool = False

    @property
    def ends(self) -> tuple[str, str]:
        return self.source, self.target

    @property
    def sentence(self) -> Sentence:
        return Sentence(self.source, self.verb, self.target)

    def __str__(self) -> str:
        return str(self.sentence)


Element = Node | Edge
# A node by its name, or an edge by its sentence.
Reference = str | Sentence
NODE_OR_EDGE = Key("node", "edge")
Target = Annotated[Reference, NODE_OR_EDGE]


@dataclass(frozen=True, slots=True)
class Player:
    """A seat. `tokens` is None until they have been counted.

    An `absent` player takes no turn. A `late` one has yet to take her Tie-ins turn and buy a
    character.
    """

    name: str
    character: str | None = None
    tokens: int | None = None
    gm: bool = False
    # One of PENS, or a colour such as #c02040.
    pen: str | None = None
    absent: bool = False
    late: bool = False

    @property
    def purse(self) -> int:
        return self.tokens or 0

    @property
    def arriving(self) -> bool:
        return self.late and not self.gm and self.character is None
