"""What a schema cannot see: whether the ids and placeholders that entries name exist."""

from collections.abc import Callable, Collection, Iterator
from functools import lru_cache, partial
from typing import TYPE_CHECKING

from neonpress.core.problems import InputError, Location, Problem
from neonpress.core.rulebook import GAMES, GameId
from neonpress.core.text import did_you_mean, quoted
from neonpress.reading.document import Document, in_order
from neonpress.reading.packs.merging import built_in
from neonpress.reading.packs.rulebooks import PLACEHOLDER, entries_of

if TYPE_CHECKING:
    from neonpress.reading.packs.content import Content

_PROSE = ("chapters", "rules", "glossary", "options")
# Nothing refers to these, and they refer to nothing.
_ALONE = ("credits", "themes", "ideas", "prompts")
# The one-line form is built from every other section, and is slow to build.
_NOT_IN_GRAMMAR = (*_PROSE, *_ALONE, "verbs", "steps", "goals")


def check_sections(content: "Content", sections: Collection[str]) -> tuple[Problem, ...]:
    problems: list[Problem] = []

    def attempt(step: Callable[[], object]) -> None:
        try:
            step()
        except InputError as error:
            problems.extend(error.problems)

    def check_prose(section: str, game: GameId) -> None:
        for entry in entries_of(content, section, game):
            for check in (_links, _placeholders):
                attempt(partial(problems.extend, check(content, entry, game)))

    def check_cited_rules(section: str) -> None:
        for entry in content.entries(section):
            if "rule" in entry.data:
                problems.extend(_cited_rule(content, entry))

    def warn(section: str) -> None:
        problems.extend(w for file in built_in(section, content.root) for w in file.warnings)

    for section in sections:
        attempt(partial(content.entries, section))
        attempt(partial(warn, section))
        if section not in (*_PROSE, *_ALONE):
            attempt(partial(check_cited_rules, section))
    if "verbs" in sections:
        attempt(lambda: content.verge.verbs)
    if any(section not in _NOT_IN_GRAMMAR for section in sections):
        attempt(lambda: content.edgerunner.grammar())
    for game in GAMES:
        if "options" in sections:
            attempt(partial(content.options, game))
        if any(section not in _ALONE for section in sections):
            attempt(partial(getattr, content, game))
        for section in _PROSE:
            if section in sections:
                attempt(partial(check_prose, section, game))
    return in_order(problems)


def _links(content: "Content", entry: Document, game: GameId) -> Iterator[Problem]:
    data = entry.data
    if "chapter" in data:
        chapters = [chapter.data["id"] for chapter in entries_of(content, "chapters", game)]
        yield from _unknown("chapter", data["chapter"], chapters, entry.at("chapter"))
    for number, id in enumerate(data.get("related", ())):
        yield from _unknown("rule", id, _rule_ids(content), entry.at("related", number))
    if "rule" in data:
        yield from _cited_rule(content, entry)
    if "chapter" in data and data["id"].startswith(f"{game}.term."):
        message = f"Ids that start with {game}.term. are the glossary's. Rename this rule."
        yield Problem(message, entry.at("id"))


def _cited_rule(content: "Content", entry: Document) -> Iterator[Problem]:
    # Every command with a pack comes here, and reading all the rules would slow most for nothing.
    if not content.packs or any(entry.name == pack.name for pack in content.packs):
        yield from _unknown("rule", entry.data["rule"], _rule_ids(content), entry.at("rule"))


@lru_cache(maxsize=1)
def _rule_ids(content: "Content") -> dict[str, None]:
    entries = (*content.entries("rules"), *content.entries("glossary"))
    return dict.fromkeys(entry.data["id"] for entry in entries)


def _placeholders(content: "Content", entry: Document, game: GameId) -> Iterator[Problem]:
    for key in ("title", "text"):
        for name, *_ in PLACEHOLDER.findall(entry.data.get(key, "")):
            if content.fact(game, name) is None:
                known = [*(option.name for option in content.options(game)), *content.facts(game)]
                fix = did_you_mean(name, known) or " Name a table option, or remove the braces."
                yield Problem(f"There is nothing to put in for {{{name}}}.{fix}", entry.at(key))


def _unknown(noun: str, id: str, known: Collection[str], place: Location) -> Iterator[Problem]:
    if id not in known:
        fix = did_you_mean(id, known) or " Find ids with: neonpress rule WORD --json"
        yield Problem(f"There is no {noun} {quoted(id)}.{fix}", place)
