"""Business that is open in a game: a Load turn, an auction, complications or a conflict."""

from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal, get_args

from neonpress.core.models import ALWAYS
from neonpress.verge.rules.dice import Roll, Side
from neonpress.verge.rules.goals import Goal

Stage = Literal[
    "objection", "unopposed", "buy", "roll", "signal", "amplify", "bribe", "answer", "apply"
]
STAGES: tuple[Stage, ...] = get_args(Stage)


@dataclass(frozen=True, slots=True)
class LoadTurn:
    """What the player has done so far: her node, whether it is tied in, edges drawn, points."""

    type: ClassVar[str] = "load-turn"
    node: str | None = None
    tied: bool = False
    edges: Annotated[int, ALWAYS] = 0
    points: Annotated[int, ALWAYS] = 0


@dataclass(frozen=True, slots=True)
class Auction:
    """`waiting` are those who may still outbid `bidder`, the next to speak first."""

    type: ClassVar[str] = "auction"
    character: str
    bid: int
    bidder: str
    waiting: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Debt:
    """Player `by` has yet to complicate the character of player `to`."""

    by: str
    to: str


@dataclass(frozen=True, slots=True)
class Complications:
    type: ClassVar[str] = "complications"
    owed: tuple[Debt, ...]


@dataclass(frozen=True, slots=True)
class Hand:
    """One side of a conflict. `name` is None for a GM who has no seat, and so no tokens."""

    name: str | None
    pool: int
    bought: int = 0
    roll: Roll | None = None
    amplified: int = 0


@dataclass(frozen=True, slots=True)
class Bribe:
    """The loser's offer to drop or allow one effect, which is counted from 1."""

    tokens: int
    effect: int


@dataclass(frozen=True, slots=True)
class Conflict:
    """`side` is who acts at this stage; `passed`, whether the other has just declined to amplify.

    `waived` holds the ids of the rules that the GM set aside to let the goal through.
    """

    type: ClassVar[str] = "conflict"
    goal: Goal
    stage: Stage
    side: Side
    player: Hand
    opponent: Hand
    passed: bool = False
    bribe: Bribe | None = None
    waived: tuple[str, ...] = ()

    def hand(self, side: Side) -> Hand:
        return self.player if side == "player" else self.opponent


Pending = LoadTurn | Auction | Complications | Conflict
