"""Chapters, rules and glossary as a Rulebook, with the table's numbers filled in."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from neonpress.core.rulebook import Chapter, Credit, Option, Rule, Rulebook
from neonpress.core.words import Words
from neonpress.reading.document import Document


def read_rulebook(
    game: str,
    entries: Callable[[str, str], Sequence[Document]],
    words: Words,
    credit: Credit,
    options: Sequence[Option],
) -> Rulebook:
    def text(data: dict[str, Any], key: str) -> str:
        return words.fill(game, data.get(key, "")).strip()

    def rule(data: dict[str, Any]) -> Rule:
        given: dict[str, Any] = {"source": "house", **data}
        given |= {key: tuple(value) for key, value in data.items() if isinstance(value, list)}
        given |= {key: text(data, key) for key in ("title", "text")}
        given["brief"] = text(data, "brief") or given["text"]
        return Rule(**given, game=game)

    chapters = tuple(
        Chapter(entry.data["id"], text(entry.data, "title"), text(entry.data, "text"))
        for entry in entries("chapters", game)
    )
    # A pack's new rule goes to the end of its own chapter.
    order: dict[str | None, int] = {chapter.id: n for n, chapter in enumerate(chapters)}
    rules = [rule(entry.data) for entry in entries("rules", game)]
    rules.sort(key=lambda each: order.get(each.chapter, len(order)))
    return Rulebook(
        game=game,
        credit=credit,
        chapters=chapters,
        rules=tuple(rules),
        glossary=tuple(rule(entry.data) for entry in entries("glossary", game)),
        options=tuple(replace(each, text=words.fill(game, each.text)) for each in options),
    )
