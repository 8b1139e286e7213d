"""What a schema cannot see: whether the ids and placeholders that entries name exist."""

from collections.abc import Callable, Collection, Iterator
from functools import partial
from typing import TYPE_CHECKING

from neonpress.core.problems import InputError, Location, Problem
from neonpress.core.rulebook import GAMES, GameId
from neonpress.core.text import did_you_mean, listed, quoted
from neonpress.loading.document import Document, in_order
from neonpress.loading.packs import built_in
from neonpress.loading.rulebooks import PLACEHOLDER, entries_of

if TYPE_CHECKING:
    from neonpress.loading.content import Content

_PROSE = ("chapters", "rules", "glossary", "options")
# Nothing refers to these, and they refer to nothing.
_ALONE = ("credits", "themes")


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

    def warn(section: str) -> None:
        problems.extend(w for file in built_in(section, content.root) for w in file.warnings)

    for section in sections:
        attempt(partial(content.entries, section))
        attempt(partial(warn, section))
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
    named = [(id, entry.at("related", n)) for n, id in enumerate(data.get("related", ()))]
    if "rule" in data:
        named.append((data["rule"], entry.at("rule")))
    if named or ".term." in data["id"]:
        rules, terms = ([e.data["id"] for e in content.entries(s)] for s in ("rules", "glossary"))
        for id, place in named:
            yield from _unknown("rule", id, rules + terms, place)
        if data["id"] in rules and data["id"] in terms:
            message = f"{quoted(data['id'])} is both a rule and a glossary term. Rename the rule."
            yield Problem(message, entry.at("id"))


def _placeholders(content: "Content", entry: Document, game: GameId) -> Iterator[Problem]:
    for key in ("title", "text"):
        for name, *_ in PLACEHOLDER.findall(entry.data.get(key, "")):
            if content.fact(game, name) is None:
                known = [*(option.name for option in content.options(game)), *content.facts(game)]
                fix = did_you_mean(name, known) or " Name a table option, or remove the braces."
                yield Problem(f"There is nothing to put in for {{{name}}}.{fix}", entry.at(key))


def _unknown(noun: str, id: str, known: list[str], place: Location) -> Iterator[Problem]:
    if id not in known:
        fix = f" Use {listed(known, 'or')}." if noun == "chapter" else " Try: neonpress rule WORD"
        fix = did_you_mean(id, known) or fix
        yield Problem(f"There is no {noun} {quoted(id)}.{fix}", place)
