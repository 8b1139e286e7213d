"""The one-line form, `+3 to Empathy vs. Deception`, with or without a name before it."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import replace
from itertools import takewhile

from neonpress.core.problems import InputError, Problem
from neonpress.core.text import fold, quoted
from neonpress.edgerunner.phrase.drafts import Reading, refused
from neonpress.edgerunner.phrase.effort import OutOfEffortError
from neonpress.edgerunner.phrase.grammar import grammar_of
from neonpress.edgerunner.phrase.lexicon import BREAK, HARMLESS
from neonpress.edgerunner.phrase.reader import Reader, TooLongError
from neonpress.edgerunner.phrase.suggestions import Context, in_quotes, offer_of
from neonpress.edgerunner.rules.catalog import Catalog
from neonpress.edgerunner.rules.upgrade import Upgrade
from neonpress.edgerunner.rules.validity import Finding, check_stress

LONGEST_LINE = 2500
# More words than this are a sentence, so a limit among them is meant as one.
_LONG_NAME = 4
_IN_QUOTES = re.compile(r'^["“„]([^"“”„]+)["”“]$')
_AFTER_A_NAME = re.compile(r":|\s-+\s|[–—]")


def parse_upgrade(line: str, catalog: Catalog) -> tuple[Upgrade, tuple[Problem, ...]]:
    """The upgrade and any advice; raises InputError.

    The aspect is the line, unless the line starts with one and a colon or a dash.
    """
    aspect, reading = read_named_line(line, Context(catalog))
    upgrade = None
    if reading.effect and reading.sound:
        upgrade = Upgrade(aspect, reading.effect, reading.constraints, note=reading.note)
        reading.findings += check_stress(upgrade, reading.stated_stress, catalog)
    problems = tuple(each.problem() for each in reading.findings)
    if upgrade is None:
        raise InputError(problems)
    return upgrade, problems


def read_line(line: str, context: Context, aspect: str = "") -> Reading:
    """An effect and its constraints, or constraints alone. It may repeat its card's `aspect`."""
    line = next((rest for name, rest in _splits(line) if fold(name) == fold(aspect)), line)
    return _bounded(lambda text, context: ("", _read(text, context)), line, context)[1]


def read_named_line(line: str, context: Context) -> tuple[str, Reading]:
    """The aspect and the reading of a line that may be `Aspect: effect`."""
    return _bounded(_named, line, context)


def is_constraint(text: str, catalog: Catalog) -> bool:
    """Each card's flavor is tried, and nearly all fail at a word that the vocabulary lacks."""
    tokens = grammar_of(catalog).lexicon.tokens(text)
    if len(tokens) > 3 * _LONG_NAME or any("$unknown" in each.symbol for each, _, _ in tokens):
        return False
    return Reader(text, Context(catalog, with_effect=False)).is_plainly_a_limit()


def _bounded(
    read: Callable[[str, Context], tuple[str, Reading]], line: str, context: Context
) -> tuple[str, Reading]:
    if len(line) > LONGEST_LINE:
        return "", refused(f"The one-line form holds at most {LONGEST_LINE:,} characters.")
    try:
        return read(unicodedata.normalize("NFC", line), context)
    except TooLongError:
        return "", refused(f"{quoted(line)} says too much to be read, so write it more briefly.")
    except OutOfEffortError:
        return "", refused(
            f"{quoted(line)} is more than can be searched at once, with any lines before it. "
            'Write it briefly, as in "+3 Empathy vs. Deception".'
        )


def _read(line: str, context: Context) -> Reading:
    reader = Reader(line, context)
    return reader.sure() or reader.refusal()


def _named(line: str, context: Context) -> tuple[str, Reading]:
    unnamed, failed = " ".join(line.split()), None
    for name, rest in _splits(line):
        aspect = _IN_QUOTES.sub(r"\1", name)
        inner = replace(context, name=in_quotes(aspect))
        reader = Reader(rest, inner)
        is_a_name = aspect != name or _is_a_name(
            Reader(name, replace(context, with_effect=False)), reader
        )
        reading = reader.sure()
        if reading and is_a_name:
            return aspect, reading
        if reading:
            whole = _read(line, context)
            if whole.sound and is_a_name is not None:
                return unnamed, whole
            # The words may be a name after all.
            fault = Finding(f"{quoted(name)} could be the upgrade's name, or a constraint.")
            fault = replace(fault, suggestions=context.suggest([offer_of(whole, context.catalog)]))
            fault = fault if whole.sound else whole.findings[0]
            named = inner.suggest([offer_of(reading, context.catalog)])
            return unnamed, Reading(
                findings=[replace(fault, suggestions=(*fault.suggestions[:3], *named))]
            )
        failed = failed or (reader if is_a_name else None)
    # What the rest lacks may be before the colon, as in `Extra action: Driving`.
    reader = Reader(line, context)
    if reading := reader.sure():
        return unnamed, reading
    if failed and (unread := failed.refusal()).findings[0].about != "effect":
        return unnamed, unread
    return unnamed, reader.refusal()


def _splits(line: str) -> list[tuple[str, str]]:
    """The line cut at its first colon, and at a dash before that."""
    if not (first := _AFTER_A_NAME.search(line)):
        return []
    cuts = [line.partition(":")[::2], (line[: first.start()], line[first.end() :])]
    named = [(name.strip(), rest) for name, rest in dict.fromkeys(cuts)]
    return [(name, rest) for name, rest in named if name and rest.strip() and "+" not in name]


def _is_a_name(name: Reader, rest: Reader) -> bool | None:
    """Not so a limit or a cost, as in `When I attack: +2 Firearms` or `Once a day: +2 Charm`.

    None if it could be either, as in `Dodge: +2 Athletics`.
    """
    line, words = name.line, [each for each, _, _ in name.tokens[1:-1]]
    if name.sure() and not line.aside:
        return False if len(words) > 2 or name.is_plainly_a_limit() or words[0].values else None
    if len(words) == 1 and words[0].values.keys() & {"skill", "slot"}:
        # In `Charm: +2, Reputation only` the amount has no skill of its own.
        first = takewhile(lambda token: BREAK not in token[0].symbol, rest.tokens[1:])
        return {kind for each, _, _ in first for kind in each.values} != {"number"}
    opening = [index for index in range(len(words) + 1) if line.has(index, "$opening")]
    titled = len(words) > 1 and all(word[0].isupper() for word in name.text.split())
    if titled and opening in ([], [1]) and not line.has(1, "$preposition"):
        return True  # A title, such as "No Fear".
    limited = line.limits and (len(words) > _LONG_NAME or opening)
    # A sentence, as in "It costs a fate point".
    says_more = line.barred and line.has(1, HARMLESS)
    return not (1 in opening or 1 in line.barred or line.conditions or limited or says_more)
