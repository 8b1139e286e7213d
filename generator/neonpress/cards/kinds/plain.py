"""The kind that needs no pack: the first column is the title, and the others are lines."""

from collections.abc import Callable, Iterable, Sequence

from neonpress.cards.kinds.kind import Row
from neonpress.cards.model import Line, OwnCard, Side
from neonpress.core.pictures import Picture
from neonpress.core.words import Words
from neonpress.reading.kinds import UNTITLED, key_of

PICTURES = dict.fromkeys(("picture", "image", "img", "photo", "art", "artwork"), "picture")
# Over a paragraph, these headings would say nothing.
_UNLABELLED = ("text", "description", "body")
_FLAVOR = ("flavor", "flavour", "flavor-text", "flavour-text")
_LONGEST_PROPERTY = 60


def title_of(names: Iterable[str]) -> str:
    return next((name for name in names if name not in UNTITLED), "")


def maker(rows: Sequence[Row], words: Words) -> Callable[[Row, int], OwnCard]:
    """One long value makes its whole column text, so that the cards of a deck look alike."""
    sort, comma = words("kinds.plain"), words.text("common.comma")
    long = {
        name
        for row in rows
        for name, value in row.items()
        if isinstance(value, str) and (len(value) > _LONGEST_PROPERTY or "\n" in value)
    }

    def line(name: str, value: str | tuple[str, ...]) -> Line:
        if isinstance(value, tuple):
            return Line("list", label=name, items=value)
        if (key := key_of(name)) in _FLAVOR or key in _UNLABELLED:
            return Line("flavor" if key in _FLAVOR else "text", value)
        return Line("text" if name in long else "property", value, name)

    def card(row: Row, copies: int) -> OwnCard:
        texts = {name: value for name, value in row.items() if not isinstance(value, Picture)}
        owner, first, picture = texts.pop("owner", ""), texts.pop(title_of(row)), row.get("picture")
        title = first if isinstance(first, str) else comma.join(first)
        face = Side(
            title,
            picture=picture if isinstance(picture, Picture) else None,
            body=tuple(line(name, value) for name, value in texts.items()),
        )
        return OwnCard(title, sort, face, owner=str(owner), copies=copies)

    return card
