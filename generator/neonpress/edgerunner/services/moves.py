"""The hits that a character has still to absorb, the ways to do so, and what may be sent next."""

from collections.abc import Sequence
from typing import Annotated, Literal, NotRequired, TypedDict, get_args

from neonpress.core.data import Data
from neonpress.core.models import fields_data
from neonpress.core.replies import FieldData, RuleId
from neonpress.edgerunner.rules.catalog import Catalog
from neonpress.edgerunner.rules.character import Character
from neonpress.edgerunner.rules.play.absorbing import guard
from neonpress.edgerunner.rules.play.hits import Hit, Pending, invokable
from neonpress.edgerunner.rules.play.survival import ways_to_survive
from neonpress.edgerunner.rules.terms import Period
from neonpress.edgerunner.services.forms import upgrade_data
from neonpress.edgerunner.services.prices import hit_text

_ActionData = Annotated[Data, {"$ref": "edgerunner-requests.json#/$defs/move"}]
_PendingData = Annotated[Data, {"$ref": "edgerunner-requests.json#/$defs/pending"}]
# The longest list that an absorb action takes.
_MOST_SPENT = 20


class Way(TypedDict):
    """What to spend on a hit."""

    invokes: Annotated[int, "How many aspects to invoke."]
    consequences: Annotated[Sequence[str], "The slots to fill.", "A slot."]
    box: Annotated[int, "The box that is then marked; 0 for none."]
    hits: Annotated[
        Sequence[Hit], "The hits that are then still to absorb, with any that this way sets off."
    ]
    action: Annotated[
        _ActionData,
        "The action that takes this way. Any other aspects may be invoked in place of those named.",
    ]


class Move(TypedDict):
    """One type of action."""

    type: Annotated[Literal["absorb", "pass-time"], "The action's type."]
    text: Annotated[str, "What the example does."]
    example: Annotated[_ActionData, "One complete action that is legal now."]
    fields: Annotated[
        dict[str, FieldData], "The action's fields by name, each with what it may hold now."
    ]


class Next(TypedDict):
    """What is due next."""

    due: Annotated[
        Literal["absorb", "taken-out", "nothing"],
        "Whether a hit waits, the character is out, or play goes on.",
    ]
    text: Annotated[str, "The situation in words."]
    rule: RuleId
    moves: Annotated[list[Move], "What to send to /v1/edgerunner/actions."]


class HitsLeft(TypedDict):
    hits: Annotated[Sequence[Hit], "The hits still to absorb, largest first."]
    ways: Annotated[
        list[Way],
        "Ways to survive the first of the hits that spend nothing needlessly, cheapest first. "
        "None, if it must take the character out.",
    ]
    pending: Annotated[
        NotRequired[_PendingData], "Send this with an absorb action. Left out when no hit is left."
    ]
    next: Annotated[Next, "What is due next."]


def hits_left(character: Character, pending: Pending, catalog: Catalog) -> HitsLeft:
    if not pending.hits:
        return {"hits": [], "ways": [], "next": _at_rest(character)}
    carried = _pending_data(pending, catalog)
    bare, aspects = {"type": "absorb", "pending": carried}, invokable(character, pending)
    ways: list[Way] = [
        {
            "invokes": way.invokes,
            "consequences": way.slots,
            "box": way.box,
            "hits": way.hits,
            "action": {**bare, "invokes": aspects[: way.invokes], "consequences": way.slots},
        }
        for way in ways_to_survive(character, pending, catalog)
    ]
    first = pending.hits[0]
    slots = [slot.key for slot in guard(character, first.track, pending, catalog).slots]
    move: Move = {
        "type": "absorb",
        "text": "Absorb it in the cheapest way" if ways else "Take it, and be taken out",
        "example": ways[0]["action"] if ways else bare,
        "fields": {
            "pending": {"type": "object", "required": True},
            "invokes": _some_of(aspects, character.fate_points),
            "consequences": _some_of(slots),
        },
    }
    told = f"{character.name} must absorb {hit_text(first.size, catalog.track_names[first.track])}."
    due: Next = {"due": "absorb", "text": told, "rule": "edgerunner.absorb", "moves": [move]}
    return {"hits": pending.hits, "ways": ways, "pending": carried, "next": due}


def _pending_data(pending: Pending, catalog: Catalog) -> _PendingData:
    lent = [upgrade_data(each, catalog, computed=False) for each in pending.situation.borrowed]
    situation = fields_data(pending.situation, borrowed=lent or None)
    return {"stress": {}} | fields_data(pending, situation=situation)


def _some_of(names: list[str], most: int = _MOST_SPENT) -> FieldData:
    each = {"type": "string", "required": True, "enum": names}
    most = min(most, len(names), _MOST_SPENT)
    return {"type": "array", "required": False, "maxItems": most, "items": each}


def _at_rest(character: Character) -> Next:
    move: Move = {
        "type": "pass-time",
        "text": "End the scene",
        "example": {"type": "pass-time", "period": "scene"},
        "fields": {"period": {"type": "string", "required": True, "enum": get_args(Period)}},
    }
    if character.taken_out:
        text = f"{character.name} is taken out."
        return {"due": "taken-out", "text": text, "rule": "edgerunner.taken-out", "moves": [move]}
    text = "No hit is left to absorb."
    return {"due": "nothing", "text": text, "rule": "edgerunner.absorb", "moves": [move]}
