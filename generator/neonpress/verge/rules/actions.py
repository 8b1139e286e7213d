"""Everything that someone at the table can do. Each `type` is the action's name in JSON."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from neonpress.verge.rules.game import Phase
from neonpress.verge.rules.goals import Goal
from neonpress.verge.rules.marks import Marks
from neonpress.verge.rules.network import NodeKind, Reference, Sentence


@dataclass(frozen=True, kw_only=True)
class Action:
    """`by` defaults to whoever is to act.

    With `override`, the GM sets aside what forbids it, so `by` is then hers or left out.
    """

    type: ClassVar[str]
    by: str | None = None
    override: bool = False


@dataclass(frozen=True)
class Start(Action):
    """Begin play. The phase defaults to the first that the network has not been through."""

    type = "start"
    phase: Phase | None = None
    first: str | None = None


@dataclass(frozen=True)
class AddNode(Action):
    type = "add-node"
    name: str
    kind: NodeKind | None = None


@dataclass(frozen=True)
class AddEdge(Action):
    type = "add-edge"
    edge: Sentence


@dataclass(frozen=True)
class Mark(Action):
    type = "mark"
    target: Reference
    mark: Literal["!", "?"] = "!"


@dataclass(frozen=True)
class EndTurn(Action):
    type = "end-turn"


@dataclass(frozen=True)
class ExtraRound(Action):
    type = "extra-round"


@dataclass(frozen=True)
class SkipRound(Action):
    type = "skip-round"


@dataclass(frozen=True)
class AcceptNetwork(Action):
    """Pass the Load check, and cash out."""

    type = "accept-network"


@dataclass(frozen=True)
class Reload(Action):
    """Fail the Load check, and begin again on a clean sheet."""

    type = "reload"


@dataclass(frozen=True)
class Nominate(Action):
    """Open an auction, by default at the reserve. In Run, `permission` is the group's."""

    type = "nominate"
    character: str
    tokens: int | None = None
    permission: bool = False


@dataclass(frozen=True)
class Bid(Action):
    type = "bid"
    tokens: int


@dataclass(frozen=True)
class Pass(Action):
    """Decline to bid, object, buy, change signal, amplify or bribe."""

    type = "pass"


@dataclass(frozen=True)
class Complicate(Action):
    """`permission` is the character's player's, for an arrow that points away from it."""

    type = "complicate"
    edge: Sentence
    permission: bool = False


@dataclass(frozen=True)
class Declare(Action):
    type = "declare"
    goal: Goal


@dataclass(frozen=True)
class Contest(Action):
    """Object to a goal; or, as its roller, ask for dice though nobody objects."""

    type = "contest"


@dataclass(frozen=True)
class Withdraw(Action):
    type = "withdraw"


@dataclass(frozen=True)
class BuyDice(Action):
    type = "buy-dice"
    count: int


@dataclass(frozen=True)
class RollDice(Action):
    """`dice` are faces thrown at the table. Without them, the pool is rolled here."""

    type = "roll"
    dice: tuple[int, ...] | None = None


@dataclass(frozen=True)
class ChooseSignal(Action):
    type = "choose-signal"
    frequency: int


@dataclass(frozen=True)
class Amplify(Action):
    """`dice` are the noise as rethrown at the table."""

    type = "amplify"
    dice: tuple[int, ...] | None = None


@dataclass(frozen=True)
class OfferBribe(Action):
    """`effect` counts the goal's effects from 1."""

    type = "offer-bribe"
    tokens: int
    effect: int = 1


@dataclass(frozen=True)
class AnswerBribe(Action):
    type = "answer-bribe"
    accept: bool


@dataclass(frozen=True)
class Apply(Action):
    """`shares` gives each weakening its drains, in order. By default they go where needed."""

    type = "apply"
    shares: tuple[int, ...] | None = None


@dataclass(frozen=True)
class Decree(Action):
    """A correction that the GM may make at any time, outside the rules.

    If open business could not go on after it, it takes `override`, and calls that business off.
    """


@dataclass(frozen=True)
class SetTokens(Decree):
    type = "set-tokens"
    player: str
    tokens: int


@dataclass(frozen=True)
class SetMarks(Decree):
    type = "set-marks"
    target: Reference
    marks: Marks


@dataclass(frozen=True)
class SetController(Decree):
    """With no player, the node returns to the GM."""

    type = "set-controller"
    node: str
    player: str | None = None


@dataclass(frozen=True)
class Erase(Decree):
    type = "erase"
    target: Reference


@dataclass(frozen=True)
class WriteNode(Decree):
    """Add a node that counts towards nobody's turn. The `author` is the GM unless given."""

    type = "write-node"
    name: str
    kind: NodeKind | None = None
    marks: Marks | None = None
    author: str | None = None


@dataclass(frozen=True)
class WriteEdge(Decree):
    type = "write-edge"
    edge: Sentence
    marks: Marks | None = None
    author: str | None = None


@dataclass(frozen=True)
class Rename(Decree):
    """Give a new `name` to one of: a node, an edge's verb, a `player`, or the game's `title`."""

    type = "rename"
    name: str
    target: Reference | None = None
    player: str | None = None
    title: bool = False


@dataclass(frozen=True)
class AddPlayer(Decree):
    """After Load she is a late player. `position` counts the seats from 1."""

    type = "add-player"
    name: str
    gm: bool = False
    position: int | None = None


@dataclass(frozen=True)
class RemovePlayer(Decree):
    """Her character and her nodes return to the GM."""

    type = "remove-player"
    player: str


@dataclass(frozen=True)
class SetSeat(Decree):
    """What is left out stays as it is. A new GM gives up her character and her nodes."""

    type = "set-seat"
    player: str
    absent: bool | None = None
    gm: bool | None = None
    position: int | None = None


@dataclass(frozen=True)
class SetCharacter(Decree):
    """With no node, she is left with no character."""

    type = "set-character"
    player: str
    node: str | None = None


@dataclass(frozen=True)
class SetTurn(Decree):
    """The turn starts afresh, with no income."""

    type = "set-turn"
    player: str


@dataclass(frozen=True)
class SetPhase(Decree):
    """Begin a phase anew, or in Load a `step`."""

    type = "set-phase"
    phase: Phase
    step: str | None = None
    first: str | None = None


@dataclass(frozen=True)
class Cancel(Decree):
    """Call off an open auction or conflict. Tokens already spent stay spent."""

    type = "cancel"


ACTIONS: dict[str, type[Action]] = {
    kind.type: kind
    for kind in (*Action.__subclasses__(), *Decree.__subclasses__())
    if kind is not Decree
}
