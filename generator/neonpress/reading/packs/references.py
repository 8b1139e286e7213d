"""What a schema cannot see: whether the ids and placeholders that entries name exist."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import partial
from itertools import product

from neonpress.core.problems import InputError, Location, Problem
from neonpress.core.text import did_you_mean, quoted
from neonpress.core.words import names_in
from neonpress.reading.document import Document, in_order
from neonpress.reading.packs.content import Content
from neonpress.reading.packs.merging import built_in
from neonpress.reading.packs.wordlists import RETIRED, is_retired

_PROSE = {"chapters", "rules", "glossary", "options"}


def check_sections(content: Content, sections: Collection[str]) -> tuple[Problem, ...]:
    """All that is wrong in these sections, and between them and the rest."""
    problems: list[Problem] = []

    def attempt(step: Callable[[], object]) -> None:
        try:
            step()
        except InputError as error:
            problems.extend(error.problems)

    def check(found: Iterable[Problem]) -> None:
        attempt(partial(problems.extend, found))

    for section in sections:
        check(_section(content, section))
    for step in (step for room in content.rooms for step in room.checks(content, sections)):
        attempt(step)
    for game in content.games:
        if "options" in sections:
            attempt(partial(content.options, game))
        for section in (each for each in sections if each in _PROSE):
            check(_placeholders(content, section, game))
    if "themes" in sections:
        check(_themes(content))
    if "words" in sections:
        check(_changed_words(content))
    return in_order([*problems, *content.clashes])


def _section(content: Content, section: str) -> Iterator[Problem]:
    yield from (warning for file in built_in(section, content.root) for warning in file.warnings)
    for entry in content.entries(section):
        yield from _links(content, entry)


def _themes(content: Content) -> Iterator[Problem]:
    for theme in content.entries("themes"):
        yield from content.font_problems(theme) if "fonts" in theme.data else ()
        try:
            content.theme(theme.data["id"])
        except InputError as error:
            yield from error.problems


def _links(content: Content, entry: Document) -> Iterator[Problem]:
    data, game = entry.data, entry.data["id"].partition(".")[0]
    if "chapter" in data:
        chapters = [chapter.data["id"] for chapter in content.entries("chapters", game)]
        yield from _unknown("chapter", data["chapter"], chapters, entry.at("chapter"))
    for number, id in enumerate(data.get("related", ())):
        yield from _unknown("rule", id, _rule_ids(content), entry.at("related", number))
    if "chapter" in data and data["id"].startswith(f"{game}.term."):
        message = f"Ids that start with {game}.term. are the glossary's. Rename this rule."
        yield Problem(message, entry.at("id"))
    # Every command with a pack comes here, and reading all the rules would slow most for nothing.
    checked = not content.packs or any(entry.name == pack.name for pack in content.packs)
    if "rule" in data and checked:
        yield from _unknown("rule", data["rule"], _rule_ids(content), entry.at("rule"))


def _rule_ids(content: Content) -> Collection[str]:
    entries = (entry for section in ("rules", "glossary") for entry in content.entries(section))
    return content.kept(_rule_ids, lambda: dict.fromkeys(entry.data["id"] for entry in entries))


def _placeholders(content: Content, section: str, game: str) -> Iterator[Problem]:
    for entry, key in product(content.entries(section, game), ("title", "text", "brief")):
        yield from _unfilled(content, game, entry.data.get(key, ""), entry.at(key))


def _changed_words(content: Content) -> Iterator[Problem]:
    for entry in (each for each in content.entries("words") if content.packs):
        id, text = entry.data["id"], entry.data["text"]
        own = content.own_words(id).get(id)
        if own is None and is_retired(content.root, f"words/{id}"):
            yield Problem(RETIRED.format(quoted(id)), entry.at(), "advice")
        elif own is None:
            fix = did_you_mean(id, content.own_words(id)) or " Remove it."
            yield Problem(f"Nothing prints {quoted(id)}.{fix}", entry.at())
        elif text != own:
            yield from _unfilled(content, id.partition(".")[0], text, entry.at(), [*names_in(own)])


def _unfilled(
    content: Content, game: str, text: str, place: Location, given: Collection[str] = ()
) -> Iterator[Problem]:
    for name in names_in(text):
        if name not in given and content.fact(game, name) is None:
            known = [*given]
            if game in content.games:
                known += [*(option.name for option in content.options(game)), *content.facts(game)]
            near = did_you_mean(name, known)
            # {this|that} has no forms to choose from, and prints as typed.
            if near or not re.search(rf"\{{{re.escape(name)}\|[^#/=}}]*\}}", text):
                fix = near or " Name a table option, or remove the braces."
                yield Problem(f"There is nothing to put in for {{{name}}}.{fix}", place)


def _unknown(noun: str, id: str, known: Collection[str], place: Location) -> Iterator[Problem]:
    if id not in known:
        fix = did_you_mean(id, known) or " Find ids with: neonpress rule WORD --json"
        yield Problem(f"There is no {noun} {quoted(id)}.{fix}", place)
