"""A table's keys and seats. A key is kept only as its digest, with its `role` and its `seat`.

One that has `ended` stays for a while, so that its holder can be told why.
"""

from collections.abc import Sequence
from hashlib import sha256
from secrets import token_urlsafe

from neonpress.core.data import Data
from neonpress.core.limits import TableLimits
from neonpress.core.problems import InputError, Location, Problem
from neonpress.core.text import did_you_mean, listed, quoted
from neonpress.tables.errors import TooLarge
from neonpress.tables.models import Role
from neonpress.tables.sheet import game_of
from neonpress.tables.state import Part, Parts, edited, in_order
from neonpress.verge.rules.network import name_key

REPLACED, REMOVED = "replaced", "removed"
_SHORTEST_TOKEN = 32


def digest_of(key: str) -> str:
    # A key is over 120 random bits, so a slow hash would add nothing.
    return sha256(key.encode(errors="replace")).hexdigest()


def made_by(token: str) -> tuple[str, str]:
    """The id and the GM's key of the table that is asked for with this Idempotency-Key."""
    if len(token) < _SHORTEST_TOKEN:
        raise InputError(
            "Whoever repeats this Idempotency-Key is given the table's key, so it must be random "
            f"and have at least {_SHORTEST_TOKEN} characters. Use a UUID."
        )
    return digest_of(f"id {token}")[:16], digest_of(f"key {token}")[:32]


def live(parts: Parts) -> Data:
    return {digest: key for digest, key in parts["keys"].data.items() if "ended" not in key}


def same_seat(one: str | None, other: str | None) -> bool:
    return one is not None and other is not None and name_key(one) == name_key(other)


def gm_seat(parts: Parts) -> str | None:
    return seat.name if (seat := game_of(parts["game"]).gm) else None


def players(parts: Parts) -> dict[str, str]:
    """Those of the game and of the characters, each by her name's key."""
    cast = parts["characters"]
    playing = cast.kept(
        players, lambda: [e.get("player", "") for e in in_order(cast.data).values()]
    )
    found: dict[str, str] = {}
    for name in (*(seat.name for seat in game_of(parts["game"]).players), *playing):
        if name_key(name):
            found.setdefault(name_key(name), name)
    return found


def seats(parts: Parts) -> dict[str, str]:
    """The players, and anyone who was invited by name while Verge had none."""
    found = players(parts)
    for key in live(parts).values():
        if "seat" in key:
            found.setdefault(name_key(key["seat"]), key["seat"])
    return found


def seat_to_invite(parts: Parts, typed: str, at: Location) -> str:
    known = seats(parts)
    if name_key(typed) in known:
        return known[name_key(typed)]
    if not name_key(typed):
        raise InputError(Problem("A seat needs a name.", at))
    if game_of(parts["game"]).players:
        names = list(known.values())
        fix = did_you_mean(typed, names) or f" Invite {listed(names, 'or')}, or add the player."
        raise InputError(Problem(f"Nobody here is called {quoted(typed)}.{fix}", at))
    return typed.strip()


def issued(
    parts: Parts, role: Role, seat: str | None, end_others: bool, limits: TableLimits
) -> tuple[str, Part]:
    """A new key, and the keys with it. It ends its seat's, or if asked all of its role."""

    def ends(key: Data) -> bool:
        return same_seat(key.get("seat"), seat) or (end_others and key["role"] == role)

    keys = {
        digest: edited(key, {"ended": REPLACED, "by_step": None}) if ends(key) else key
        for digest, key in parts["keys"].data.items()
    }
    ended = [digest for digest, key in keys.items() if "ended" in key]
    if len(keys) - len(ended) >= limits.keys:
        raise TooLarge(
            f"This table has its limit of {limits.keys} keys. "
            "End the watchers' or the GM's earlier ones as you make the next."
        )
    for digest in ended[: -limits.keys]:
        del keys[digest]
    secret = token_urlsafe(24)
    return secret, Part(keys | {digest_of(secret): edited({"role": role}, {"seat": seat})})


def following(
    before: Parts,
    after: Parts,
    renamed: Sequence[Sequence[str]],
    revision: int,
    undoing: int | None,
) -> Part:
    """The keys after a step. One ends with its seat, and lives again if that step is undone."""
    # A player whose character goes is still at the table.
    left = {name_key(seat.name) for seat in game_of(before["game"]).players} - players(after).keys()

    def followed(key: Data) -> Data:
        if undoing and key.get("by_step") == undoing:
            return edited(key, {"ended": None, "by_step": None})
        if "ended" in key or "seat" not in key:
            return key
        seat = key["seat"]
        for old, new in renamed:
            seat = new if same_seat(seat, old) else seat
        moved = not same_seat(seat, key["seat"])
        if name_key(seat) in left or (moved and name_key(seat) not in players(after)):
            return key | {"ended": REMOVED, "by_step": revision}
        return key | {"seat": seat}

    keys = {digest: followed(key) for digest, key in before["keys"].data.items()}
    return before["keys"] if keys == before["keys"].data else Part(keys)
