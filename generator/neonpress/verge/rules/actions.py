"""Everything that someone at the table can do. Each `type` is the action's name in JSON."""

from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal, dataclass_transform

from neonpress.core.models import ALWAYS
from neonpress.verge.rules.evenings import StoryLabel
from neonpress.verge.rules.game import Phase
from neonpress.verge.rules.goals import Goal
from neonpress.verge.rules.marks import Marks
from neonpress.verge.rules.network import NODE_OR_EDGE, NodeKind, Reference, Sentence, Target

ACTIONS: dict[str, type["Action"]] = {}


@dataclass_transform(frozen_default=True)
@dataclass(frozen=True, kw_only=True)
class Action:
    """`by` defaults to whoever is to act.

    With `override`, the GM sets aside what forbids it, so `by` is then hers or left out.
    """

    type: ClassVar[str]
    by: str | None = None
    override: bool = False

    def __init_subclass__(cls, type: str = "") -> None:
        """A subclass that gives its `type` is a frozen dataclass too, and joins ACTIONS."""
        if type:
            cls.type = type
            ACTIONS[type] = dataclass(frozen=True)(cls)


class Start(Action, type="start"):
    """Begin play. The phase defaults to the first that the network has not been through."""

    phase: Phase | None = None
    first: str | None = None


class AddNode(Action, type="add-node"):
    name: str
    kind: NodeKind | None = None


class AddEdge(Action, type="add-edge"):
    edge: Sentence


class Mark(Action, type="mark"):
    target: Target
    mark: Annotated[Literal["!", "?"], ALWAYS] = "!"


class EndTurn(Action, type="end-turn"):
    """Hand the turn on."""


class ExtraRound(Action, type="extra-round"):
    """Play one of a Load step's optional rounds."""


class SkipRound(Action, type="skip-round"):
    """Leave out a Load step's optional round."""


class AcceptNetwork(Action, type="accept-network"):
    """Pass the Load check, and cash out."""


class Reload(Action, type="reload"):
    """Fail the Load check, and begin again on a clean sheet."""


class Nominate(Action, type="nominate"):
    """Open an auction, by default at the reserve. In Run, `permission` is the group's."""

    character: str
    tokens: int | None = None
    permission: bool = False


class Bid(Action, type="bid"):
    tokens: int


class Pass(Action, type="pass"):
    """Decline to bid, object, buy, change signal, amplify or bribe."""


class Complicate(Action, type="complicate"):
    """`permission` is the character's player's, for an arrow that points away from it."""

    edge: Sentence
    permission: bool = False


class Declare(Action, type="declare"):
    goal: Goal


class Contest(Action, type="contest"):
    """Object to a goal; or, as its roller, ask for dice though nobody objects."""


class Withdraw(Action, type="withdraw"):
    """Give up the goal that was declared."""


class BuyDice(Action, type="buy-dice"):
    count: int


class RollDice(Action, type="roll"):
    """`dice` are faces thrown at the table. Without them, the pool is rolled here."""

    dice: tuple[int, ...] | None = None


class ChooseSignal(Action, type="choose-signal"):
    frequency: int


class Amplify(Action, type="amplify"):
    """`dice` are the noise as rethrown at the table."""

    dice: tuple[int, ...] | None = None


class OfferBribe(Action, type="offer-bribe"):
    """`effect` counts the goal's effects from 1."""

    tokens: int
    effect: Annotated[int, ALWAYS] = 1


class AnswerBribe(Action, type="answer-bribe"):
    accept: bool


class Apply(Action, type="apply"):
    """`shares` gives each weakening its drains, in order. By default they go where needed."""

    shares: tuple[int, ...] | None = None


class Decree(Action):
    """A correction that the GM may make at any time, outside the rules.

    If open business could not go on after it, it takes `override`, and calls that business off.
    """


class SetTokens(Decree, type="set-tokens"):
    player: str
    tokens: int


class SetMarks(Decree, type="set-marks"):
    target: Target
    marks: Marks


class SetController(Decree, type="set-controller"):
    """With no player, the node returns to the GM."""

    node: str
    player: str | None = None


class Erase(Decree, type="erase"):
    target: Target


class WriteNode(Decree, type="write-node"):
    """Add a node that counts towards nobody's turn. The `author` is the GM unless given."""

    name: str
    kind: NodeKind | None = None
    marks: Marks | None = None
    author: str | None = None


class WriteEdge(Decree, type="write-edge"):
    edge: Sentence
    marks: Marks | None = None
    author: str | None = None


class Rename(Decree, type="rename"):
    """Give a new `name` to one of: a node, an edge's verb, a `player`, or the game's `title`."""

    name: str
    target: Annotated[Reference | None, NODE_OR_EDGE] = None
    player: str | None = None
    title: bool = False


class AddPlayer(Decree, type="add-player"):
    """After Load she is a late player. `position` counts the seats from 1."""

    name: str
    gm: bool = False
    position: int | None = None


class RemovePlayer(Decree, type="remove-player"):
    """Her character and her nodes return to the GM."""

    player: str


class SetSeat(Decree, type="set-seat"):
    """What is left out stays as it is. A new GM gives up her character and her nodes."""

    player: str
    absent: bool | None = None
    gm: bool | None = None
    position: int | None = None


class SetCharacter(Decree, type="set-character"):
    """With no node, she is left with no character."""

    player: str
    node: str | None = None


class SetTurn(Decree, type="set-turn"):
    """The turn starts afresh, with no income."""

    player: str


class SetPhase(Decree, type="set-phase"):
    """Begin a phase anew, or in Load a `step`."""

    phase: Phase
    step: str | None = None
    first: str | None = None


class AllowGoal(Decree, type="allow-goal"):
    """Let a scene that has had its goal hold one more."""


class Cancel(Decree, type="cancel"):
    """Call off an open auction or conflict. Tokens already spent stay spent."""


class BeginEvening(Decree, type="begin-evening"):
    """From here on, what each action changes is recorded on this evening."""

    title: str


class RenameEvening(Decree, type="rename-evening"):
    """`evening` counts from 1, and is the last unless given."""

    title: str
    evening: int | None = None


class RemoveEvening(Decree, type="remove-evening"):
    """Its story goes with it. Its changes pass to a neighbour, or to the start."""

    evening: int | None = None


class SetStory(Decree, type="set-story"):
    """These `lines` take the place of all that an evening has under the `label`."""

    label: StoryLabel
    lines: tuple[str, ...] = ()
    evening: int | None = None


class SetSecret(Decree, type="set-secret"):
    """With no secret, the node is left with none."""

    node: str
    secret: str | None = None


class SetSize(Decree, type="set-size"):
    """The poster's. With no size, it has the usual one."""

    size: str | None = None
