"""What a table tells those who ask. All of it is plain data, shared between replies."""

from collections.abc import Sequence
from typing import Annotated, Literal, NotRequired, TypedDict

from neonpress.core.data import Data
from neonpress.core.replies import RuleId, Thrower
from neonpress.edgerunner.rules.scene.state import Side
from neonpress.edgerunner.services.living import Standing
from neonpress.edgerunner.services.prospects import OpenRoll, WaitingHit
from neonpress.verge.rules.dice import Outcome
from neonpress.verge.services.dice import Dice
from neonpress.verge.services.forms import GameData

Role = Literal["gm", "player", "watcher"]
_Id = Annotated[str, "The table's id."]
_Revision = Annotated[int, "Where the table has got to. Send it with the next action."]
_Card = Annotated[Data, {"$ref": "table-requests.json#/$defs/card"}]
_Character = Annotated[Data, {"$ref": "table-requests.json#/$defs/character"}]
_Settings = Annotated[
    Data, "How it prints and plays.", {"$ref": "table-requests.json#/$defs/settings"}
]


class Event(TypedDict):
    """Something that happened at a table."""

    revision: Annotated[int, "The step that it was part of."]
    time: Annotated[str, "When, in ISO 8601."]
    seat: Annotated[str | None, "Whose key did it. Null for a GM who has no seat."]
    role: Annotated[Role, "What sort of key that was."]
    type: Annotated[
        str,
        "What sort of thing: one of a game's own, such as roll; or game, place, deck, character, "
        "settings, secret, undo or redo.",
    ]
    text: Annotated[str, "In words. Names are as typed."]
    rule: NotRequired[RuleId]
    player: NotRequired[Annotated[str, "Whom it concerns."]]
    character: NotRequired[Annotated[str, "The id of the Edgerunner character that it concerns."]]
    tokens: NotRequired[Annotated[int, "Tokens that she gained, or below zero lost."]]
    roll: NotRequired[Annotated[Dice, "Verge's dice."]]
    against: NotRequired[Annotated[Dice, "The opponent's, if a free roll has one."]]
    dice: NotRequired[Annotated[Sequence[int], "Edgerunner's dice.", "One die: -1, 0 or 1."]]
    thrown_by: NotRequired[Thrower]
    outcome: NotRequired[Annotated[Outcome, "The result of a conflict."]]
    game: NotRequired[Annotated[Literal["verge", "edgerunner"], "The game of a free roll."]]
    result: NotRequired[Annotated[Data, "A free roll, as its game's own route gives one."]]
    step: NotRequired[Annotated[int, "The revision that it undoes, redoes or rolls on from."]]
    gm_only: NotRequired[Annotated[bool, "Nobody but the GM is told of it."]]


class Seat(TypedDict):
    """Somebody's place at the table."""

    name: Annotated[str, "The player's name."]
    gm: Annotated[bool, "It is the GM's seat."]
    invited: Annotated[bool, "It has a key."]
    present: Annotated[bool, "A device with that key is following the table."]


class Company(TypedDict):
    seats: Annotated[list[Seat], "The seats."]
    watchers: Annotated[int, "How many devices are watching."]
    company: Annotated[str, "Changes whenever those two do. Send it when you wait for events."]


class Offer(TypedDict):
    """A compel that waits for an answer."""

    aspect: Annotated[str, "The aspect that is compelled."]
    text: Annotated[str, "What it would mean. It may be empty."]
    by: Annotated[str, "Who offers the fate point."]


class Sheet(Standing):
    """What the rules make of a character, and what waits on her."""

    advice: Annotated[list[str], "Where she departs from the rules.", "In words."]
    to_print: Annotated[
        list[str], "Her cards that are new or changed since `mark-printed`.", "A title."
    ]
    compellable: Annotated[list[str], "Her aspects and consequences.", "An aspect."]
    lent: Annotated[dict[str, str], "Her upgrades that are lent, by aspect.", "The borrower's id."]
    compels: NotRequired[Annotated[list[Offer], "Those that she must answer, the first first."]]
    roll: NotRequired[Annotated[OpenRoll, "Her roll, until it is kept."]]
    hit: NotRequired[Annotated[WaitingHit, "The hit that she must absorb."]]
    stuck: NotRequired[Annotated[str, "Why neither can go on. The GM can call it off."]]


class SceneAspect(TypedDict):
    """An aspect of the scene."""

    text: Annotated[str, "The aspect."]
    side: NotRequired[Annotated[Side, "Whose its free invokes are. Left out, the cast's."]]
    free: NotRequired[Annotated[int, "How many are left."]]


class SceneShown(TypedDict):
    exchange: Annotated[int, "The conflict's exchange, or 0 outside one."]
    aspects: Annotated[list[SceneAspect], "Those that have been placed."]
    yet_to_act: Annotated[list[str], "Who is in the conflict, and still has an action.", "An id."]


class Crew(TypedDict):
    characters: Annotated[Sequence[_Character], "The Edgerunner characters."]
    sheets: Annotated[dict[str, Sheet], "By id, that of each who has no `problem`."]
    scene: Annotated[SceneShown, "Edgerunner's scene."]


class View(Company, Crew):
    """A table, as one key may see it."""

    id: _Id
    revision: _Revision
    title: Annotated[str, "Its title, or else its game's. It may be empty."]
    role: Annotated[Role, "What sort of key this is."]
    seat: Annotated[str | None, "This key's seat, if it has one."]
    game: NotRequired[Annotated[GameData, "The game of Verge, if there is one."]]
    next: NotRequired[
        Annotated[
            Data,
            "Who acts now, and the moves that are open to this key.",
            {"$ref": "verge-replies.json#/$defs/next"},
        ]
    ]
    problem: NotRequired[Annotated[str, "Why the game cannot go on by this server's packs."]]
    plays: Annotated[list[str], "The characters that this key may act for.", "An id."]
    upgrades: Annotated[Sequence[_Card], "The deck."]
    own: NotRequired[Annotated[list[str], "For a player, the cards that she may change.", "An id."]]
    settings: _Settings
    undo: NotRequired[Annotated[str, "The step that this key's undo would take back."]]
    redo: NotRequired[Annotated[str, "The step that this key's redo would bring back."]]
    log: Annotated[Sequence[Event], "The last 50 events, oldest first, but for moving nodes."]


class Made(TypedDict):
    id: _Id
    key: Annotated[str, "The GM's key. The server cannot show it again."]
    revision: _Revision


class Acted(TypedDict):
    revision: _Revision
    events: Annotated[Sequence[Event], "What happened, in order."]
    table: Annotated[View, "The table as it is now."]


class Events(Company):
    revision: Annotated[int, "The revision that these events lead to. Send it as `after`."]
    items: Annotated[Sequence[Event], "What has happened since, in order."]
    table: NotRequired[Annotated[View, "If it was asked for, and the table has moved."]]


class Invited(TypedDict):
    key: Annotated[str, "The key, to send as `Authorization: Bearer KEY`."]
    role: Annotated[Role, "What sort of key it is."]
    seat: Annotated[str | None, "Its seat, if it has one."]


class Kept(TypedDict):
    name: Annotated[str, "What a card's `picture`, the `back` or the `logo` calls it."]


class Export(TypedDict):
    """All of a table but its keys, secrets included. POST /v1/tables makes it again."""

    format: Annotated[int, "The version of this form."]
    revision: Annotated[int, "Where the table had got to."]
    title: NotRequired[Annotated[str, "Its own title."]]
    game: NotRequired[Annotated[GameData, "The game of Verge."]]
    characters: Annotated[Sequence[_Character], "The Edgerunner characters."]
    upgrades: Annotated[Sequence[_Card], "The deck."]
    play: Annotated[Data, "Edgerunner's scene.", {"$ref": "crew-requests.json#/$defs/play"}]
    settings: _Settings
    pictures: Annotated[dict[str, str], "Each picture, by its name.", "A data: URI."]
    log: Annotated[Sequence[Event], "Every event."]


class Listed(TypedDict):
    """A table, for the host."""

    id: str
    title: str
    revision: int
    made: str
    changed: str
    seats: list[str]
    upgrades: int
