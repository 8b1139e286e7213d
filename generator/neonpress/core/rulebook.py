"""A game's rules as entries that can be looked up and printed."""

from dataclasses import dataclass
from typing import Annotated, Literal

from neonpress.core.words import spoken

# The rulebook itself, its author writing elsewhere, or a ruling of ours.
Source = Literal["book", "author", "house"]
OptionValue = bool | int | str
GameId = Annotated[str, {"$ref": "common.json#/$defs/game"}]


@dataclass(frozen=True, slots=True)
class Chapter:
    id: str
    title: str
    text: str = ""


@dataclass(frozen=True, slots=True)
class Rule:
    """One rule, or one glossary term. `text` has the table's numbers filled in.

    The text is a little Markdown: blank lines part paragraphs, `- ` and `1. ` start list items,
    and `**bold**` and `*italic*` stress words.
    """

    id: str
    game: str
    title: str
    text: str
    source: Source
    chapter: str | None = None
    related: tuple[str, ...] = ()
    keywords: tuple[str, ...] = ()
    figure: str | None = None
    # Its wording on the aids: the whole text, unless it has a short one.
    brief: str = ""
    questions: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Option:
    """A number or switch that a table may change."""

    game: Annotated[GameId, "The game that it belongs to."]
    id: Annotated[str, "Its id, as a pack writes it."]
    name: Annotated[str, "Its key in a request's `options`. The id works there too."]
    title: Annotated[str, "Its name for people."]
    text: Annotated[str, "What it does."]
    value: Annotated[OptionValue, "Its value on this server, packs included."]
    source: Source
    minimum: Annotated[int | None, "The least that it may be."] = None
    maximum: Annotated[int | None, "The most that it may be."] = None
    choices: Annotated[tuple[str, ...], "The words that it may be.", "One choice."] = ()
    rule: Annotated[str | None, "The id of the rule that uses it."] = None

    @property
    def spoken(self) -> str:
        return spoken(self.value)


@dataclass(frozen=True, slots=True)
class Credit:
    """Whose game it is. `line` goes at the foot of pages, `text` in a reference."""

    title: str
    author: str
    line: str
    text: str


@dataclass(frozen=True, slots=True)
class Rulebook:
    game: str
    credit: Credit
    chapters: tuple[Chapter, ...]
    rules: tuple[Rule, ...]
    glossary: tuple[Rule, ...]
    options: tuple[Option, ...]

    def by_chapter(self) -> list[tuple[Chapter, list[Rule]]]:
        """The chapters that have rules, each with its own."""
        every = ((c, [rule for rule in self.rules if rule.chapter == c.id]) for c in self.chapters)
        return [(chapter, rules) for chapter, rules in every if rules]

    def rule(self, name: str) -> Rule:
        """A rule or a term by its id, with or without the game: `winner-tie`."""
        ids = (name, f"{self.game}.{name}")
        return next(rule for rule in (*self.rules, *self.glossary) if rule.id in ids)
