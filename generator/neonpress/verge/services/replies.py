"""The replies about a game of Verge in play."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Annotated, NotRequired, TypedDict

from neonpress.core.data import Data
from neonpress.core.models import as_data, fields_data
from neonpress.core.replies import FieldData, RuleId, Seed, Summary
from neonpress.verge.rules import pools, quotes
from neonpress.verge.rules.actions import Action
from neonpress.verge.rules.goals import Goal, Helper
from neonpress.verge.rules.network import Element, Node, Sentence
from neonpress.verge.rules.play.draft import Event, Field, Next
from neonpress.verge.services.dice import Reason
from neonpress.verge.services.forms import GameData

_NodeData = Annotated[Data, {"$ref": "network.json#/$defs/node"}]
_EdgeData = Annotated[Data, {"$ref": "network.json#/$defs/edge"}]
_Due = Annotated[Next, "Who acts now, and what they may do."]
_BOUNDS = {
    "string": {"minimum": "minLength", "maximum": "maxLength"},
    "array": {"minimum": "minItems", "maximum": "maxItems"},
}


@as_data.register
def _field_data(field: Field) -> FieldData:
    keys = _BOUNDS.get(field.type, {})
    return {keys.get(key, key): value for key, value in fields_data(field).items()}


class Target(TypedDict, total=False):
    node: Annotated[str, "The target, if it is a node.", {"minLength": 1, "maxLength": 200}]
    edge: Annotated[Sentence, "The target, if it is an edge."]


def target_of(element: Element) -> Target:
    return {"node": element.name} if isinstance(element, Node) else {"edge": element.sentence}


class Earning(Target):
    """A node or an edge."""

    tokens: Annotated[int, "What it brings."]


class Share(TypedDict):
    """One seat's cash-out."""

    player: Annotated[str, "The seat."]
    tokens: Annotated[int, "The total, at least 0."]
    from_nodes: Annotated[int, "The part from nodes."]
    from_edges: Annotated[int, "The part from edges."]
    items: Annotated[list[Earning], "Each thing that she created."]


class Advice(Target):
    """One piece of advice."""

    text: Annotated[str, "The advice."]
    rule: RuleId


class Report(TypedDict):
    nodes: Annotated[list[_NodeData], "Each node, with its power and value."]
    edges: Annotated[list[_EdgeData], "Each edge, with its power and value."]
    cash_out: Annotated[list[Share], "What each seat would collect now."]
    advice: Annotated[list[Advice], "What the rules allow but warn against."]
    next: _Due
    summary: Summary


class Pool(TypedDict):
    """A pool of dice, item by item."""

    dice: Annotated[int, "The total."]
    parts: Annotated[Sequence[pools.Part], "Where they come from."]


class Chances(TypedDict):
    win: Annotated[Fraction, "Of winning the roll, which may not be enough for every effect."]
    complete: Annotated[Fraction, "Of doing all that the goal says. Show this one first."]


class Terms(TypedDict):
    opponent: Annotated[
        str | None,
        "Who opposes. Null for a GM with no seat; on the GM's turn, for whoever objects.",
    ]
    pool: Annotated[Pool, "The player's dice."]
    opposition: Annotated[Pool, "The opposing dice."]
    price: Annotated[int, "The least that a win costs, which must be in hand."]
    most_price: Annotated[int, "The most that a win can take, since each drain is paid for."]
    full_price: Annotated[int, "What completing every effect costs."]
    unopposed_price: Annotated[
        int | None, "What it costs if nobody objects. Null for a goal that must be rolled."
    ]
    margin: Annotated[int, "The margin that completing every effect takes."]
    odds: Annotated[Chances, "The chances, before any dice are bought or amplified."]


def terms_of(terms: quotes.Terms) -> Terms:
    return {
        "opponent": terms.opponent,
        "pool": {"dice": terms.pool.dice, "parts": terms.pool.parts},
        "opposition": {"dice": terms.opposition.dice, "parts": terms.opposition.parts},
        "price": terms.price,
        "most_price": terms.most_price,
        "full_price": terms.full_price,
        "unopposed_price": terms.unopposed_price,
        "margin": terms.margin,
        "odds": {"win": terms.win, "complete": terms.complete},
    }


class BareQuote(TypedDict):
    """A goal that names what is not there, or cannot be drawn, has no dice, prices or odds."""

    legal: Annotated[bool, "Whether the goal may be declared."]
    refusals: Annotated[list[Reason], "Why not."]
    player: Annotated[str, "Who rolls."]
    summary: Summary


class Candidate(TypedDict):
    """A helper that the goal could have. The one with no `helper` is going alone."""

    helper: NotRequired[
        Annotated[Helper, "For the goal, once the table grants its `willing` and `permission`."]
    ]
    holder: NotRequired[Annotated[str | None, "Who holds it. Null for a GM with no seat."]]
    dice: Annotated[int, "The pool that it makes."]


class Quote(BareQuote, Terms):
    helpers: Annotated[list[Candidate], "Who could help, the most dice first."]


class Offer(Target, Terms):
    """A legal goal, quoted."""

    text: Annotated[str, "The goal in words, with its helper."]
    goal: Annotated[
        Goal,
        "The goal, with the best helper that the player holds. A quote lists the others.",
    ]
    action: Annotated[Action, "The action that declares it."]


class Goals(TypedDict):
    player: Annotated[str, "Whose goals they are."]
    items: Annotated[list[Offer], "The goals: nodes and then edges, in the game's order."]
    total: Annotated[int, "How many there are on all pages."]
    summary: Summary


class Played(TypedDict):
    game: Annotated[GameData, "The game afterwards. Send it with the next action."]
    events: Annotated[Sequence[Event], "What happened, in order."]
    next: _Due
    seed: Seed
    summary: Summary


class Listed(TypedDict):
    """A ready game."""

    id: Annotated[str, "Its name in /v1/verge/games/{id}."]
    title: Annotated[str, "Its title."]
    description: Annotated[str, "Its setting."]
    seats: Annotated[int, "Its seats, with the GM's."]


class ReadyGame(TypedDict):
    game: Annotated[GameData, "The game. Send it with the first action."]
    next: _Due
    summary: Summary


class RandomGame(ReadyGame):
    seed: Seed
