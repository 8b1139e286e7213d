"""The one-line form: `+3 to Empathy vs. Deception`, in set phrases or in a player's own words."""

import re
import unicodedata
from dataclasses import replace
from itertools import takewhile

from neonpress.core.problems import InputError, Problem, Suggestion
from neonpress.core.text import quoted
from neonpress.edgerunner.phrase.drafts import Draft, Reading, judge
from neonpress.edgerunner.phrase.effort import Effort, OutOfEffortError
from neonpress.edgerunner.phrase.grammar import grammar_of
from neonpress.edgerunner.phrase.lexicon import BREAK
from neonpress.edgerunner.phrase.set_phrases import read_set_phrases
from neonpress.edgerunner.phrase.suggestions import Context, Offer, in_quotes, offer_of
from neonpress.edgerunner.rules.catalog import Catalog
from neonpress.edgerunner.rules.upgrade import Upgrade
from neonpress.edgerunner.rules.validity import Finding, check_stress
from neonpress.edgerunner.rules.wording import constraint_sentence

__all__ = ["Reading", "parse_upgrade", "read_line", "read_named_line"]

LONGEST_LINE = 2500
# So few words are hardly a condition, and a deck of named lines starts sooner without the cues.
_SHORT_NAME = 3
# More words than this are a sentence, so a limit among them is meant as one.
_LONG_NAME = 6
_IN_QUOTES = re.compile(r'^["“]([^"“”]+)["”]$')
_AFTER_A_NAME = re.compile(r":|\s-+\s|[–—]")


def parse_upgrade(line: str, catalog: Catalog) -> tuple[Upgrade, tuple[Problem, ...]]:
    """The upgrade and any warnings; raises InputError.

    The aspect is the line, unless the line starts with one and a colon or a dash.
    """
    aspect, reading = read_named_line(line, catalog)
    upgrade = None
    if reading.effect and reading.sound:
        upgrade = Upgrade(aspect, reading.effect, reading.constraints, note=reading.note)
        reading.findings += check_stress(upgrade, reading.stated_stress, catalog)
    problems = tuple(each.problem() for each in reading.findings)
    if upgrade is None:
        raise InputError(problems)
    return upgrade, problems


def read_line(
    line: str,
    catalog: Catalog,
    *,
    with_effect: bool = True,
    upgrade: Upgrade | None = None,
    effort: Effort | None = None,
) -> Reading:
    """Read an effect and its constraints or, without `with_effect`, constraints alone.

    Suggestions for constraints alone need the `upgrade` that they are for, to have a stress.
    """
    context = Context(catalog, with_effect, upgrade=upgrade, effort=effort or Effort())
    try:
        return _in_set_phrases(line, context) or _in_own_words(line, context)
    except OutOfEffortError:
        return _too_much(line)


def read_named_line(
    line: str, catalog: Catalog, effort: Effort | None = None
) -> tuple[str, Reading]:
    """The aspect and the reading of a line that may be `Aspect: effect`."""
    try:
        return _named(line, Context(catalog, effort=effort or Effort()))
    except OutOfEffortError:
        return "", _too_much(line)


def _too_much(line: str) -> Reading:
    message = (
        f"{quoted(line)} is more than can be searched at once, with any lines before it. "
        'Write it briefly, as in "+3 Empathy vs. Deception".'
    )
    return Reading(findings=[Finding(message)])


def _named(line: str, context: Context) -> tuple[str, Reading]:
    whole, catalog = " ".join(line.split()), context.catalog
    if reading := _in_set_phrases(line, context):
        return whole, reading
    refused = None
    for name, rest in _splits(line):
        if not _is_a_name(name, rest, context):
            continue
        inner = replace(context, name=_safely(name, catalog))
        reading = _in_set_phrases(rest, inner) or _in_own_words(rest, inner)
        aspect = _IN_QUOTES.sub(r"\1", name)
        if reading.sound:
            reading.findings += _name_warnings(name, line, reading, context)
            return aspect, reading
        # If the rest lacks only an effect, that may be before the colon.
        if not refused and any(each.about != "effect" for each in reading.findings):
            refused = aspect, reading
    reading = _in_own_words(line, context)
    return refused if refused and not reading.sound else (whole, reading)


def _splits(line: str) -> list[tuple[str, str]]:
    """The line cut at its first colon, and at a dash before that."""
    if len(line) > LONGEST_LINE or not (first := _AFTER_A_NAME.search(line)):
        return []
    cuts = [line.partition(":")[::2], (line[: first.start()], line[first.end() :])]
    named = [(name.strip(), rest) for name, rest in dict.fromkeys(cuts)]
    return [(name, rest) for name, rest in named if name and rest.strip() and "+" not in name]


def _safely(name: str, catalog: Catalog) -> str:
    """The name as a suggestion writes it: in quotes, if it holds a word of the game."""
    plain = all(
        "$word" in each.symbol for each, _, _ in grammar_of(catalog).lexicon.tokens(name)[1:]
    )
    return name if plain or _IN_QUOTES.match(name) else in_quotes(name)


def _is_a_name(name: str, rest: str, context: Context) -> bool:
    """Not so an upgrade, or constraints, as in `When I attack: +2 Firearms`."""
    catalog = context.catalog
    if read_set_phrases(name, catalog) or _is_what_is_boosted(name, rest, catalog):
        return False
    if not _constraints_in(name, catalog) and read_set_phrases(rest, catalog):
        return True
    as_phrases = read_set_phrases(name, catalog, with_effect=False)
    return not (_is_conditional(name, context) or (as_phrases and as_phrases.constraints))


def _is_what_is_boosted(name: str, rest: str, catalog: Catalog) -> bool:
    """As in `Charm: +2, Reputation only`, where the amount has no skill or slot of its own."""
    lexicon = grammar_of(catalog).lexicon
    named = [each.values.keys() & {"skill", "slot"} for each, _, _ in lexicon.tokens(name)[1:]]
    if len(named) != 1 or not named[0]:
        return False
    first = takewhile(lambda token: BREAK not in token[0].symbol, lexicon.tokens(rest)[1:])
    return {kind for each, _, _ in first for kind in each.values} == {"number"}


def _is_conditional(name: str, context: Context) -> bool:
    from neonpress.edgerunner.phrase.pieces import Line

    line = Line(name, context.catalog, context.effort)
    return bool(line.limits and (line.marked["condition"] or len(name.split()) > _LONG_NAME))


def _name_warnings(name: str, line: str, reading: Reading, context: Context) -> list[Finding]:
    """For a name that may have been meant as a limit."""
    offers, catalog = [], context.catalog
    if len(name.split()) > _SHORT_NAME and _is_conditional(name, context):
        whole = _in_own_words(line, context)
        offers = [offer_of(whole, catalog)] if whole.sound else []
    elif _constraints_in(name, catalog) <= {each.type for each in reading.constraints}:
        return []
    message = f"{quoted(name)} is taken for the name, so nothing in it earns a discount."
    return [Finding(message, None, "warning", context.suggest(offers))]


def _constraints_in(name: str, catalog: Catalog) -> set[str]:
    grammar = grammar_of(catalog)
    found = grammar.matcher.covers(
        tuple(each.symbol for each, _, _ in grammar.lexicon.tokens(name))
    )
    return {kind for each in found[0] if each.wordings for kind in each.wordings.constraints}


def _in_set_phrases(line: str, context: Context) -> Reading | None:
    if len(line) > LONGEST_LINE:
        return None
    line = _composed(line)
    reading = read_set_phrases(line, context.catalog, context.with_effect)
    return _with_skills_known(reading, line, context) if reading and reading.findings else reading


def _in_own_words(line: str, context: Context) -> Reading:
    # A deck of set phrases never needs this, and starts sooner without it.
    from neonpress.edgerunner.phrase.own_words import read_own_words, refused

    if len(line) > LONGEST_LINE:
        return refused(f"The one-line form holds at most {LONGEST_LINE:,} characters.")
    return read_own_words(_composed(line), context)


def _composed(line: str) -> str:
    return line if line.isascii() else unicodedata.normalize("NFC", line)


def _with_skills_known(reading: Reading, line: str, context: Context) -> Reading:
    """Any word can be a skill in a set phrase. It may be a listed one, or a limit in words."""
    catalog = context.catalog
    offer = offer_of(reading, catalog)
    unlisted = [
        (draft, name, str(value))
        for draft in filter(None, (offer.effect, *offer.constraints))
        for name, value in draft[1].items()
        if draft[0].parameters[name].type == "skill" and not catalog.skill(str(value))
        if not re.search(f"[\"“„'‘]{re.escape(str(value))}[\"”“'’]", line)
    ]
    for draft, name, typed in unlisted:
        meant = grammar_of(catalog).cues.skill_meant(typed)
        if meant and judge(*_with(offer, draft, name, meant), catalog).sound:
            as_typed = context.suggest([replace(offer, why="As a skill of your own.")])
            draft[1][name] = meant
            known = judge(offer.effect, offer.constraints, catalog)
            reading.effect, reading.constraints = known.effect, known.constraints
            _amend(reading, typed, f"{quoted(typed)} is read as {quoted(meant)}.", as_typed)
        elif draft is not offer.effect:
            others = [each for each in offer.constraints if each is not draft]
            words = constraint_sentence(judge(None, [draft], catalog).constraints[0], catalog)
            note = "; ".join(filter(None, (offer.note, words)))
            _amend(reading, typed, "", context.suggest([Offer(offer.effect, others, note)]))
    return reading


def _with(offer: Offer, draft: Draft, name: str, value: str) -> tuple[Draft | None, list[Draft]]:
    changed = draft[0], draft[1] | {name: value}
    constraints = [changed if each is draft else each for each in offer.constraints]
    return changed if offer.effect is draft else offer.effect, constraints


def _amend(reading: Reading, skill: str, message: str, suggestions: tuple[Suggestion, ...]) -> None:
    """Change the warning about this unlisted skill."""
    reading.findings = [
        replace(each, message=message or each.message, suggestions=suggestions)
        if each.about and each.message.startswith(quoted(skill))
        else each
        for each in reading.findings
    ]
