"""Chapters, rules and glossary as a Rulebook, with the table's numbers filled in."""

import re
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from neonpress.core.rulebook import Chapter, GameId, OptionValue, Rule, Rulebook
from neonpress.core.text import counted
from neonpress.reading.document import Document

if TYPE_CHECKING:
    from neonpress.reading.packs.content import Content

PLACEHOLDER = re.compile(r"\{([A-Za-z][\w.-]*)(?::([^{}/\n]+)(?:/([^{}\n]+))?)?\}")


def filled(placeholder: re.Match[str], value: str | None) -> str:
    """`{income}` is "3"; `{income:token}` is "3 tokens"; `{pool:die/dice}` may be "1 die"."""
    _, noun, plural = placeholder.groups()
    if value is None or noun is None:
        return placeholder[0] if value is None else value
    return counted(int(value), noun, plural) if value.isdecimal() else f"{value} {plural or noun}"


def spoken(value: OptionValue) -> str:
    """An option's value as a sentence shows it."""
    return ("on" if value else "off") if isinstance(value, bool) else str(value)


def entries_of(content: "Content", section: str, game: GameId) -> list[Document]:
    return [entry for entry in content.entries(section) if entry.data["id"].startswith(f"{game}.")]


def read_rulebook(content: "Content", game: GameId) -> Rulebook:
    def text(data: dict[str, Any], key: str) -> str:
        return content.fill(game, data.get(key, "")).strip()

    def rule(data: dict[str, Any]) -> Rule:
        return Rule(
            id=data["id"],
            game=game,
            title=text(data, "title"),
            text=text(data, "text"),
            source=data.get("source", "house"),
            chapter=data.get("chapter"),
            related=tuple(data.get("related", ())),
            keywords=tuple(data.get("keywords", ())),
            figure=data.get("figure"),
        )

    chapters = tuple(
        Chapter(entry.data["id"], text(entry.data, "title"), text(entry.data, "text"))
        for entry in entries_of(content, "chapters", game)
    )
    # A pack's new rule goes to the end of its own chapter.
    order: dict[str | None, int] = {chapter.id: n for n, chapter in enumerate(chapters)}
    rules = [rule(entry.data) for entry in entries_of(content, "rules", game)]
    rules.sort(key=lambda each: order.get(each.chapter, len(order)))
    return Rulebook(
        game=game,
        credit=content.credit(game),
        chapters=chapters,
        rules=tuple(rules),
        glossary=tuple(rule(entry.data) for entry in entries_of(content, "glossary", game)),
        options=tuple(replace(o, text=content.fill(game, o.text)) for o in content.options(game)),
    )
