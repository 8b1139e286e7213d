"""What the card engine adds to the content. Its readers are imported on first use."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from neonpress.core.limits import Limits
from neonpress.core.problems import Problem, blaming, flag
from neonpress.reading.document import Document
from neonpress.reading.packs.content import Content, FileKind, Room

if TYPE_CHECKING:
    from neonpress.cards.model import OwnCard

_SECTION = "card-kinds"
_SLOTS = ("title", "subtitle", "badge", "badges", "band", "footer", "body/*/*")
_TEXTS = (
    "title",
    "fields/*/labels/*",
    *(f"{side}/{slot}?" for side in ("face", "back") for slot in _SLOTS),
)


def _checks(content: Content, changed: Collection[str]) -> Iterator[Callable[[], object]]:
    if _SECTION in changed:
        from neonpress.cards.kinds.declared import kinds_of

        yield lambda: kinds_of(content)


def _cards(
    file: Document, content: Content, limits: Limits
) -> tuple[tuple["OwnCard", ...], tuple[Problem, ...]]:
    from neonpress.cards.kinds.rows import read_cards

    return read_cards(file, content, limits)


CARDS = FileKind(
    "cards",
    "a list of cards",
    ("cards",),
    use="Print it with: neonpress cards",
    separable=(("cards", ""),),
    read=_cards,
)
ROOM = Room(
    "cards", (_SECTION,), (CARDS,), lambda _: {}, _checks, {_SECTION: _TEXTS}, is_game=False
)


def form_of(content: Content, id: str) -> FileKind[tuple["OwnCard", ...]]:
    """How to read any sheet or list as cards of this kind, whichever kind it names itself."""
    from neonpress.cards.kinds.declared import kind_named
    from neonpress.cards.kinds.rows import columns_of, of_kind

    with blaming(flag("kind")):
        columns = columns_of(kind_named(content, id))
    return replace(CARDS, rows=columns, prepare=partial(of_kind, id))
