"""The rules as a book to read: its chapters, and the tables and figures that go with a rule."""

from typing import TYPE_CHECKING, Annotated, TypedDict

from neonpress.core.caches import cached_in
from neonpress.core.rulebook import GameId, Rule
from neonpress.games import GAMES
from neonpress.publishing.shown import Shown
from neonpress.reading.packs.content import Content

if TYPE_CHECKING:
    from neonpress.publishing.book.contents import Reference


class ListedChapter(TypedDict):
    """A chapter of a game's rules."""

    id: Annotated[str, "Its id, as a rule's `chapter` gives it."]
    game: Annotated[GameId, "Its game."]
    number: Annotated[int, "Its number in the book.", {"minimum": 0}]
    title: Annotated[str, "Its heading."]
    text: Annotated[str, "The sentence that opens it."]
    rules: Annotated[list[str], "Its rules, in order.", "A rule's id."]


class Chapters(TypedDict):
    items: Annotated[list[ListedChapter], "The chapters, in the order of the books."]
    total: Annotated[int, "How many there are.", {"minimum": 0}]


@cached_in("content", maxsize=8)
def _book(content: Content, game: str) -> "Reference":
    return GAMES[game].book(content)


def shown_with(content: Content, rule: Rule, drawn: bool = True) -> list[Shown]:
    """What the book prints under a rule's text. Only `drawn` figures have their SVG."""
    return _shown(content, rule.game, rule.figure, drawn) if rule.figure else []


@cached_in("content", maxsize=256)
def _shown(content: Content, game: str, figure: str, drawn: bool) -> list[Shown]:
    # Most look-ups have no figure, and start sooner without the press.
    from neonpress.publishing.data import shown
    from neonpress.services.printing import print_setup

    parts = _book(content, game).figures.get(figure, ())
    return shown(parts, print_setup(content, "a4") if drawn else None)


def chapters_reply(content: Content) -> Chapters:
    items: list[ListedChapter] = [
        {
            "id": chapter.id,
            "game": each,
            "number": number,
            "title": chapter.title,
            "text": chapter.text,
            "rules": [rule.id for rule in rules],
        }
        for each in GAMES
        for number, (chapter, rules) in enumerate(content.rulebook(each).by_chapter(), 1)
    ]
    return {"items": items, "total": len(items)}
