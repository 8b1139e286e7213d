"""What may be done next in a game of Verge, and the goals on offer, as plain data."""

from dataclasses import asdict, fields
from typing import Any

from neonpress.core.data import Data
from neonpress.core.numbers import chance_data
from neonpress.verge.rules.actions import Action
from neonpress.verge.rules.goals import Effect, Goal
from neonpress.verge.rules.network import Sentence
from neonpress.verge.rules.play.draft import Field, Move, Next
from neonpress.verge.rules.pools import Pool
from neonpress.verge.rules.quotes import Terms
from neonpress.verge.services.forms import (
    effect_data,
    goal_data,
    reference_data,
    sentence_data,
)

_BOUNDS = {"string": ("minLength", "maxLength"), "array": ("minItems", "maxItems")}


def next_data(due: Next) -> Data:
    moves = list(map(_move, due.moves))
    return {"actors": list(due.actors), "text": due.text, "rule": due.rule, "moves": moves}


def action_data(action: Action) -> Data:
    """An action of a move, as a request would hold it."""
    data: Data = {"type": action.type}
    for field in fields(action):
        value = getattr(action, field.name)
        if field.name == "target":
            data |= reference_data(value)
        elif value is not None and not (value is False and field.default is False):
            data[field.name] = _plain(value)
    return data


def terms_data(terms: Terms) -> Data:
    return {
        "opponent": terms.opponent,
        "pool": _pool(terms.pool),
        "opposition": _pool(terms.opposition),
        "price": terms.price,
        "full_price": terms.full_price,
        "unopposed_price": terms.unopposed_price,
        "margin": terms.margin,
        "odds": {"win": chance_data(terms.win), "complete": chance_data(terms.complete)},
    }


def _pool(pool: Pool) -> Data:
    return {"dice": pool.dice, "parts": [asdict(part) for part in pool.parts]}


def _move(move: Move) -> Data:
    return _stated(
        type=move.type,
        text=move.text,
        choices=list(move.choices) or None,
        minimum=move.minimum,
        maximum=move.maximum,
        also=list(move.also) or None,
        example=move.example and action_data(move.example),
        fields={name: _field(each) for name, each in (move.fields or {}).items()},
    )


def _field(field: Field) -> Data:
    least, most = _BOUNDS.get(field.type, ("minimum", "maximum"))
    return _stated(
        type=field.type,
        required=field.required,
        enum=field.values and list(map(_plain, field.values)),
        **{least: field.minimum, most: field.maximum},
        minimum_for=field.minimum_for and dict(field.minimum_for),
        maximum_sum=field.maximum_sum,
        reversible=field.reversible or None,
        items=field.items and _field(field.items),
        fields=field.fields and {name: _field(each) for name, each in field.fields.items()},
    )


def _plain(value: Any) -> Any:
    if isinstance(value, Sentence):
        return sentence_data(value)
    if isinstance(value, Effect):
        return effect_data(value)
    return goal_data(value) if isinstance(value, Goal) else value


def _stated(**values: Any) -> Data:
    return {key: value for key, value in values.items() if value is not None}
