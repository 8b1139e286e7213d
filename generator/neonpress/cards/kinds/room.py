"""What the card engine adds to the content. Its readers are imported on first use."""

from collections.abc import Callable, Collection, Iterator

from neonpress.reading.packs.content import Content, Room

SECTION = "card-kinds"
_SLOTS = ("title", "subtitle", "badge", "badges", "band", "footer", "body/*/*")
_TEXTS = (
    "title",
    "fields/*/labels/*",
    *(f"{side}/{slot}?" for side in ("face", "back") for slot in _SLOTS),
)


def _checks(content: Content, changed: Collection[str]) -> Iterator[Callable[[], object]]:
    if SECTION in changed:
        from neonpress.cards.kinds.declared import kinds_of

        yield lambda: kinds_of(content)


ROOM = Room("cards", (SECTION,), (), lambda content: {}, _checks, {SECTION: _TEXTS}, is_game=False)
