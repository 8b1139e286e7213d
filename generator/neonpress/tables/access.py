"""The one place that decides what a key may see and do. What is not listed here is the GM's."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from enum import Enum
from typing import Literal

from neonpress.core.data import Data
from neonpress.tables import keys
from neonpress.tables.errors import Forbidden, NoKey
from neonpress.tables.models import Event, Role
from neonpress.tables.sheet import game_of
from neonpress.tables.state import Parts, Table, edited
from neonpress.verge.rules.actions import ACTIONS, Decree
from neonpress.verge.rules.network import name_key


class Host(Enum):
    """Whoever can open the database needs no key. No request can name this."""

    HOST = "host"


HOST = Host.HOST
Key = str | Host | None
Need = Literal["look", "play", "run"]

_ROLES: dict[Need, tuple[Role, ...]] = {
    "look": ("gm", "player", "watcher"),
    "play": ("gm", "player"),
    "run": ("gm",),
}
_FOR_PLAYERS = {
    *(type for type, action in ACTIONS.items() if not issubclass(action, Decree)),
    *("place", "put-upgrades", "edit-upgrade", "remove-upgrades"),
    *("roll-dice", "undo", "redo", "batch"),
    *("put-characters", "edit-character", "remove-character", "mark-printed"),
    *("roll-skill", "invoke", "keep-roll", "absorb", "meet-hit"),
    *("compel", "answer-compel", "lend", "concede", "kill"),
}
# Of a character.
_THE_GMS_FIELDS = ("player", "hidden", "secret", "kind", "level", "copies")
_ENDINGS = {
    keys.REPLACED: "This key has ended: a newer one has taken its place. Ask the GM for a link.",
    keys.REMOVED: "This key has ended: its seat has left the table. Ask the GM for a link.",
}
_VEIL = "?"
_SECRET = re.compile("(game/nodes|characters)/[^/]*/secret")


@dataclass(frozen=True, slots=True)
class Holder:
    """Whoever has shown a key."""

    digest: str = field(repr=False)
    role: Role
    seat: str | None

    @property
    def gm(self) -> bool:
        return self.role == "gm"

    @property
    def hand(self) -> str:
        """Whose steps hers are. All of the GM's keys are one hand."""
        return "gm" if self.gm else self.digest[:16]

    def __str__(self) -> str:
        return "The GM" if self.gm else self.seat or "A watcher"


def admitted(table: Table, key: Key, need: Need) -> Holder:
    if key is HOST:
        return Holder("", "gm", keys.gm_seat(table.parts))
    if not key:
        raise NoKey("This needs a key to the table. Open your link, or send its key as a Bearer.")
    digest = keys.digest_of(key)
    if (known := table.parts["keys"].data.get(digest)) is None:
        raise NoKey("This is not one of this table's keys. Ask the GM for a link.")
    if "ended" in known:
        raise NoKey(_ENDINGS[known["ended"]])
    holder = holder_of(table.parts, digest)
    if holder.role not in _ROLES[need]:
        raise Forbidden("Only the GM may do that." if need == "run" else "A watcher only watches.")
    return holder


def holder_of(parts: Parts, digest: str) -> Holder:
    """The key of the GM's seat is a player's once that seat is. No key ever gains by a step."""
    key, gm = parts["keys"].data[digest], keys.gm_seat(parts)
    if "seat" not in key:
        return Holder(digest, key["role"], gm if key["role"] == "gm" else None)
    seat = keys.players(parts).get(name_key(key["seat"]), key["seat"])
    return Holder(digest, key["role"] if seat == gm else "player", seat)


def role_of_seat(parts: Parts, seat: str) -> Role:
    return "gm" if seat == keys.gm_seat(parts) else "player"


def check_action(holder: Holder, action: Data, request: Data) -> None:
    if holder.gm:
        return
    if action["type"] not in _FOR_PLAYERS or action.get("override"):
        raise Forbidden("Only the GM may do that.")
    if request.get("pass_at") or not keys.same_seat(request.get("for", holder.seat), holder.seat):
        raise Forbidden("Only the GM may act or pass for another.")


def check_typed_dice(parts: Parts) -> None:
    if not takes_typed_dice(parts):
        raise Forbidden("At this table the server throws all the dice, so none can be typed in.")


def takes_typed_dice(parts: Parts) -> bool:
    return bool(parts["settings"].data.get("typed_dice", True))


def own_cards(holder: Holder, parts: Parts) -> Collection[str]:
    """A player's cards are those that she made, and those whose owner is her or her character."""
    deck = parts["upgrades"]
    if holder.role != "player":
        return deck.data.keys() if holder.gm else ()
    seat, cast = game_of(parts["game"]).player(holder.seat or ""), parts["characters"].data
    names = [holder.seat, seat.character if seat else None]
    names += (cast[id]["name"] for id in own_characters(holder, parts))
    hers = frozenset(name_key(name) for name in names if name)

    def find() -> dict[str, None]:
        return dict.fromkeys(
            id
            for id, card in deck.data.items()
            if keys.same_seat(card.get("seat"), holder.seat)
            or name_key(card.get("owner", "")) in hers
        )

    return deck.kept((holder.seat, hers), find)


def check_cards(holder: Holder, parts: Parts, ids: Iterable[str]) -> None:
    own = own_cards(holder, parts)
    if any(id in parts["upgrades"].data and id not in own for id in ids):
        raise Forbidden("A player may change only her own cards.")


def unseen(holder: Holder, parts: Parts) -> set[str]:
    """The ids of the characters who are hidden from this key."""
    cast = parts["characters"].data
    return set() if holder.gm else {id for id, each in cast.items() if each.get("hidden")}


def own_characters(holder: Holder, parts: Parts) -> list[str]:
    cast = parts["characters"].data
    if holder.role != "player":
        return list(cast) if holder.gm else []
    hers = (id for id, each in cast.items() if keys.same_seat(each.get("player"), holder.seat))
    return [id for id in hers if not cast[id].get("hidden")]


def check_character(holder: Holder, parts: Parts, id: str) -> None:
    if id not in own_characters(holder, parts):
        raise Forbidden("A player may act only for her own characters.")


def check_fields(holder: Holder, fields: Collection[str]) -> None:
    if not holder.gm and (barred := [each for each in _THE_GMS_FIELDS if each in fields]):
        raise Forbidden(f"Only the GM may set a character's {barred[0]}.")


def character_given(holder: Holder, parts: Parts, given: Data) -> Data:
    """A player's character is hers, and keeps what only the GM may set."""
    if holder.gm:
        return given
    if (old := parts["characters"].data.get(given.get("id", ""))) is not None:
        check_character(holder, parts, given["id"])
    kept = {key: (old or {"player": holder.seat}).get(key) for key in _THE_GMS_FIELDS}
    # Even a secret that is the same is refused, or she could find it by trying.
    check_fields(holder, [k for k in kept if k in given and (k == "secret" or given[k] != kept[k])])
    return edited(given, kept)


def may_take_back(holder: Holder, hand: str, rolled: bool) -> bool:
    return holder.gm or (hand == holder.hand and not rolled)


def may_roll_on(holder: Holder, hand: str) -> bool:
    return holder.gm or hand == holder.hand


def is_secret(topic: str) -> bool:
    return bool(_SECRET.fullmatch(topic))


def veiled(topics: Iterable[str]) -> list[str]:
    """Those of a step that only the GM is told of."""
    return [_VEIL + each for each in topics]


def topics_for(holder: Holder, topics: Iterable[str]) -> set[str]:
    """A player cannot catch up with a step that she is not told of, so it must not stop her."""
    return {each.removeprefix(_VEIL) for each in topics if holder.gm or each[0] != _VEIL}


def revision_for(holder: Holder, table: Table) -> int:
    """Even that a secret has changed is one."""
    return table.revision if holder.gm else table.told


def events_for(holder: Holder, events: Iterable[Event]) -> list[Event]:
    return [event for event in events if holder.gm or not event.get("gm_only")]


def game_for(holder: Holder, game: Data) -> Data:
    """`game` is its full form, where a secret lies on a node, or on one that was swept away."""
    if holder.gm:
        return game

    def with_nodes(sheet: Data) -> Data:
        return sheet | {"nodes": _without_secrets(sheet["nodes"])} if "nodes" in sheet else sheet

    def told(change: Data) -> Data:
        return change | {"before": with_nodes(change["before"])} if "before" in change else change

    evenings = [e | {"changes": list(map(told, e["changes"]))} for e in game.get("evenings", ())]
    return edited(with_nodes(game), {"evenings": evenings or None})


def characters_for(holder: Holder, characters: list[Data]) -> list[Data]:
    return characters if holder.gm else _without_secrets(characters)


def moves_for(holder: Holder, due: Data) -> list[Data]:
    if holder.role != "player":
        return list(due["moves"]) if holder.gm else []
    return [m for m in due["moves"] if holder.seat in (*due["actors"], *m.get("also", ()))]


def _without_secrets(entries: list[Data]) -> list[Data]:
    return [{key: each for key, each in entry.items() if key != "secret"} for entry in entries]
