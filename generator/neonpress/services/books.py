"""The rules as a book to read: its chapters, and the tables and figures that go with a rule."""

from functools import lru_cache
from typing import TYPE_CHECKING, Any

from neonpress.core.rulebook import Rule
from neonpress.games import GAMES
from neonpress.reading.packs.content import Content

if TYPE_CHECKING:
    from neonpress.publishing.book.contents import Reference


@lru_cache(maxsize=8)
def _book(content: Content, game: str) -> "Reference":
    return GAMES[game].book(content)


def shown_with(content: Content, rule: Rule, drawn: bool = True) -> list[dict[str, Any]]:
    """What the book prints under a rule's text. Only `drawn` figures have their SVG."""
    return _shown(content, rule.game, rule.figure, drawn) if rule.figure else []


@lru_cache(maxsize=256)
def _shown(content: Content, game: str, figure: str, drawn: bool) -> list[dict[str, Any]]:
    # Most look-ups have no figure, and start sooner without the press.
    from neonpress.publishing.data import shown
    from neonpress.services.printing import print_setup

    parts = _book(content, game).figures.get(figure, ())
    return shown(parts, print_setup(content, "a4") if drawn else None)


def chapters_reply(content: Content) -> dict[str, Any]:
    """As `rule-replies.json#/$defs/chapters`."""
    items = [
        {"id": chapter.id, "game": each, "number": number, "title": chapter.title}
        | {"text": chapter.text, "rules": [rule.id for rule in rules]}
        for each in GAMES
        for number, (chapter, rules) in enumerate(content.rulebook(each).by_chapter(), 1)
    ]
    return {"items": items, "total": len(items)}
