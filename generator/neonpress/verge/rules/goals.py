"""A scene goal: the changes to the network that a player is after, and who helps."""

from dataclasses import dataclass
from typing import Annotated, ClassVar

from neonpress.core.models import Key
from neonpress.verge.rules.catalog import EffectId
from neonpress.verge.rules.network import NodeKind, Reference, Sentence, Target


@dataclass(frozen=True, slots=True)
class Control:
    type: ClassVar[EffectId] = "control"
    target: Annotated[str, Key("node")]

    def __str__(self) -> str:
        return f"take control of {self.target}"


@dataclass(frozen=True, slots=True)
class Strengthen:
    type: ClassVar[EffectId] = "strengthen"
    target: Target

    def __str__(self) -> str:
        return f"strengthen {named(self.target)}"


@dataclass(frozen=True, slots=True)
class Weaken:
    type: ClassVar[EffectId] = "weaken"
    target: Target

    def __str__(self) -> str:
        return f"weaken {named(self.target)}"


@dataclass(frozen=True, slots=True)
class CreateNode:
    """A new node, and the edge between it and a node that the player controls."""

    type: ClassVar[EffectId] = "create-node"
    name: Annotated[str, Key("node")]
    edge: Sentence
    kind: NodeKind | None = None

    def __str__(self) -> str:
        return f"create {self.name} ({self.edge})"


@dataclass(frozen=True, slots=True)
class CreateEdge:
    type: ClassVar[EffectId] = "create-edge"
    edge: Sentence

    def __str__(self) -> str:
        return f"draw {named(self.edge)}"


@dataclass(frozen=True, slots=True)
class Destroy:
    """`consent` is that of the player whose character the target is."""

    type: ClassVar[EffectId] = "destroy"
    target: Annotated[str, Key("node")]
    consent: bool = False

    def __str__(self) -> str:
        return f"destroy {self.target}"


Effect = Control | Strengthen | Weaken | CreateNode | CreateEdge | Destroy


@dataclass(frozen=True, slots=True)
class Helper:
    """An ally or a tool. Whether it is willing, and whether its controller agrees, are inputs.

    With no `edge`, the most powerful one between the two nodes is used.
    """

    node: Annotated[str, "The ally or tool."]
    willing: Annotated[bool, "Whether the table says that this person helps willingly."] = False
    permission: Annotated[bool, "Whether its holder lends it."] = False
    edge: Sentence | None = None


@dataclass(frozen=True, slots=True)
class Goal:
    """Effects apply in order. The GM, who has no character, names the node she acts `through`."""

    effects: tuple[Effect, ...]
    helper: Helper | None = None
    through: str | None = None

    def __str__(self) -> str:
        return ", then ".join(map(str, self.effects))


def named(reference: Reference) -> str:
    return reference if isinstance(reference, str) else f"the edge “{reference}”"
