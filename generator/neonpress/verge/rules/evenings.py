"""The record of a campaign: what changed on each evening of play."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Literal, get_args

from neonpress.core.models import ALWAYS
from neonpress.verge.rules.marks import BANG
from neonpress.verge.rules.network import Edge, Node, Player, Reference, Sentence, name_key

ChangeType = Literal[
    "new-node",
    "new-edge",
    "marks",
    "control",
    "destroy",
    "rename",
    "tokens",
    "character",
    "join",
    "leave",
    "next",
]
StoryLabel = Literal["recap", "loose end", "opening shot", "note"]
LABELS: tuple[StoryLabel, ...] = get_args(StoryLabel)
MOST_STORY = 200
NAME_IN_RECORD = "Another player was called {} in an earlier evening. Choose another name."


@dataclass(frozen=True, slots=True)
class Before:
    """What a change swept away or altered in passing, as it was, so that it can be undone."""

    players: tuple[Player, ...] = ()
    nodes: tuple[Node, ...] = ()
    edges: tuple[Edge, ...] = ()


@dataclass(frozen=True, slots=True)
class Change:
    """One thing that happened, with names as they were at that moment.

    `marks` and `tokens` are what there was afterwards. `was` is what they or the change replaced:
    the marks, tokens, holder, name or character. With no `player`, control is the GM's.
    With no `node`, a player is left with no character.
    """

    type: ChangeType
    node: str | None = None
    edge: Sentence | None = None
    player: str | None = None
    marks: str | None = None
    tokens: int | None = None
    was: str | None = None
    before: Before | None = None

    @property
    def about(self) -> Reference | None:
        return self.edge or self.node

    @property
    def gained(self) -> str:
        """The marks that were added; none if the row was written afresh."""
        now, before = self.marks or "", self.was or ""
        return now.removeprefix(before) if now.startswith(before) else ""

    @property
    def line(self) -> str:
        """As it is written under an evening in the text form."""
        edge, who = self.edge, self.player
        it = f"{edge.source} -{edge.verb}-> {edge.target}" if edge else self.node
        row = "" if self.marks == BANG else self.marks or ""
        return {
            "new-node": f'new: "{it}"{row}',
            "new-edge": f"{edge.source} -{edge.verb}{row}-> {edge.target}" if edge else "",
            "marks": f"{it} gains {self.gained}" if self.gained else f"{it} is now {self.marks}",
            "control": f"{who or 'The GM'} takes {it}",
            "destroy": f"{it} is destroyed",
            "rename": f'{self.was} is renamed "{it}"',
            "tokens": f"{who} has {self.tokens} tokens",
            "character": f"{who} plays {it}" if it else f"{who} has no character",
            "join": f"{who} joins",
            "leave": f"{who} leaves",
            "next": f"{who} is next",
        }[self.type]


@dataclass(frozen=True, slots=True)
class Story:
    """A line of an evening's story, which changes nothing on the network."""

    label: StoryLabel
    text: str


@dataclass(frozen=True, slots=True)
class Evening:
    title: str
    changes: Annotated[tuple[Change, ...], ALWAYS] = ()
    story: tuple[Story, ...] = ()


def sat_together(record: Iterable[tuple[str, str | None]], seated: str, other: str) -> bool:
    """Whether `other` has left since `seated` came. The record is each change's type and player."""
    together = False
    for type, player in record:
        if type == "join" and player == seated:
            together = False
        elif type == "leave" and name_key(player or "") == name_key(other) != name_key(seated):
            together = True
    return together
