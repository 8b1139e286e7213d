"""What a card of a user's own kind holds, once its row has filled the kind's slots."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from neonpress.core.pictures import Picture


class Line(NamedTuple):
    """One part of a body. A `list` has `items`, and `boxes` a `count`. Any may have a `label`."""

    type: Literal["text", "flavor", "property", "list", "boxes", "rule"]
    text: str = ""
    label: str = ""
    items: tuple[str, ...] = ()
    count: int = 0  # type: ignore[assignment]  # it hides tuple.count


class Badge(NamedTuple):
    text: str
    label: str = ""


@dataclass(frozen=True, slots=True)
class Side:
    """Whatever is empty takes no room. All of it is plain text."""

    title: str = ""
    subtitle: str = ""
    badges: tuple[Badge, ...] = ()
    band: str = ""
    picture: Picture | None = None
    body: tuple[Line, ...] = ()
    footer: str = ""
    # In its kind, though this row may leave it empty.
    has_body: bool = field(default=False, compare=False)


@dataclass(frozen=True, slots=True)
class OwnCard:
    """`sort` is its kind's title, and `game` the id of any game that it must credit.

    With no `back`, it has one that all of its sort share, in `sort_accent` and `sort_icon`.
    """

    name: str
    sort: str
    face: Side
    back: Side | None = None
    accent: str = ""
    icon: str = ""
    game: str = ""
    owner: str = ""
    copies: int = 1
    sort_accent: str = ""
    sort_icon: str = ""
    owner_placed: bool = False  # by its kind; otherwise it goes in the footer
