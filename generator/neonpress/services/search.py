"""Looking up rules and glossary terms by id, or in a player's own words."""

import re
from collections.abc import Sequence
from typing import Annotated, Literal, NotRequired, TypedDict

from neonpress.core.caches import cached_in
from neonpress.core.problems import InputError
from neonpress.core.rulebook import GameId, Rule, Source
from neonpress.core.text import did_you_mean, fold, nearest, quoted
from neonpress.games import GAMES
from neonpress.publishing.shown import Shown
from neonpress.reading.packs.content import Content
from neonpress.services.books import shown_with
from neonpress.services.ranking import Index


class Match(TypedDict):
    """A rule or a glossary term, with the table's numbers filled in."""

    id: Annotated[str, "Its id."]
    game: Annotated[GameId, "Its game."]
    title: Annotated[str, "Its heading."]
    text: Annotated[str, "What it says, in a little Markdown: paragraphs, lists, bold and italic."]
    source: Source
    kind: Annotated[Literal["rule", "term"], "Whether it is a rule or a glossary term."]
    chapter: Annotated[NotRequired[str], "The id of a rule's chapter."]
    related: Annotated[list[str], "The ids of rules and terms to see also.", "An id."]
    parts: Annotated[
        NotRequired[list[Shown]],
        "What the book prints under the text, if anything: tables, figures and examples, in order.",
    ]


class Matches(TypedDict):
    """One page of matches, the best first."""

    items: Annotated[list[Match], "The matches on this page."]
    total: Annotated[int, "How many match in all.", {"minimum": 0}]
    limit: Annotated[int, "The most that this page could hold.", {"minimum": 0}]
    offset: Annotated[int, "How many matches come before this page.", {"minimum": 0}]


@cached_in("content", maxsize=8)
def _entries(content: Content, game: str | None) -> dict[str, Rule]:
    books = [content.rulebook(each) for each in GAMES if game in (None, each)]
    return {rule.id: rule for book in books for rule in (*book.rules, *book.glossary)}


@cached_in("content", maxsize=32)
def _index(content: Content, game: str | None) -> Index:
    from snowballstemmer import algorithms, stemmer

    synonyms: dict[str, list[str]] = {}
    for entry in content.entries("synonyms", game):
        synonyms.setdefault(entry.data["term"], []).extend(entry.data["words"])
    language = content.words("search.stemmer")

    def stem(word: str) -> str:
        # A stemmer keeps its place in the word, so threads cannot share one.
        return stemmer(language).stemWord(word) if language in known else word

    known, fillers = algorithms(), content.words("search.fillers").split()
    return Index(list(_entries(content, game).values()), synonyms, fillers, stem)


def rule_with_id(content: Content, id: str) -> Rule | None:
    key = fold(id[:200])
    game = next((game for game in GAMES if key.startswith(f"{game}.")), None)
    return _entries(content, game).get(key) if game else None


def search(content: Content, query: str = "", game: str | None = None) -> Sequence[Rule]:
    """The best match first. An exact id finds only its rule; no query lists all in book order."""
    if not query.strip():
        return list(_entries(content, game).values())
    if (exact := rule_with_id(content, query)) and game in (None, exact.game):
        return [exact]
    found = _index(content, game).ranked(query)
    if re.fullmatch(r"\w+\.[\w.-]+", query) and (meant := nearest(query, _entries(content, game))):
        return sorted(found, key=lambda rule: rule.id != meant)
    return found


def rule_data(content: Content, rule: Rule) -> Match:
    match: Match = {
        "id": rule.id,
        "game": rule.game,
        "title": rule.title,
        "text": rule.text,
        "source": rule.source,
        "kind": "rule" if rule.chapter else "term",
        "related": list(rule.related),
    }
    if rule.chapter:
        match["chapter"] = rule.chapter
    if rule.figure:
        match["parts"] = shown_with(content, rule)
    return match


def search_reply(
    content: Content, query: str = "", game: str | None = None, limit: int = 20, offset: int = 0
) -> Matches:
    found = search(content, query, game)
    items = [rule_data(content, rule) for rule in found[offset : offset + limit]]
    return {"items": items, "total": len(found), "limit": limit, "offset": offset}


def rule_reply(content: Content, id: str) -> Match:
    """An InputError if there is no such rule."""
    if rule := rule_with_id(content, id):
        return rule_data(content, rule)
    raise InputError(f"There is no rule {quoted(id)}.{did_you_mean(id, _entries(content, None))}")
