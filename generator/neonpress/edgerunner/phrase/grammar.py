"""The one-line form's grammar, built from the vocabulary and from the sentences on cards."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from neonpress.core.text import fold
from neonpress.edgerunner.phrase.lexicon import HARMLESS, Lexicon, Spelling
from neonpress.edgerunner.phrase.matcher import Matcher
from neonpress.edgerunner.phrase.patterns import (
    Choice,
    Pattern,
    PatternError,
    PatternReader,
    single_words,
)
from neonpress.edgerunner.rules.catalog import Catalog
from neonpress.edgerunner.rules.kinds import EffectKind, Parameter, PartKind, Value, Wordings
from neonpress.edgerunner.rules.wording import split_template

_LISTS = ("ignored", "abbreviation", "number", "opener", "everyday", "form")
# The roles whose single words make up each class.
_CLASSES = {
    HARMLESS: ("harmless", "joiner", "preposition", "giver", "taker"),
    "$opening": ("condition", "lead", "preposition"),
    "$weighty": ("weighty", "condition", "lead", "preposition"),
    "$preposition": ("preposition",),
    "$pronoun": ("pronoun",),
    "$antecedent": ("antecedent",),
    "$plain": ("plain",),
}
_WITH_APOSTROPHE = re.compile(r"\w+'\w+")

Faults = list[tuple[Wordings | PartKind, str]]


@dataclass(frozen=True, eq=False)
class Grammar:
    """`forms` say how a suggestion writes what no card prints: a note, or a custom effect."""

    lexicon: Lexicon
    matcher: Matcher
    forms: Mapping[str, str]


def grammar_of(catalog: Catalog) -> Grammar:
    grammar = catalog.grammar()
    assert isinstance(grammar, Grammar)
    return grammar


def build_grammar(
    entries: Sequence[Wordings], catalog: Catalog, retired: Mapping[str, tuple[str, ...]]
) -> tuple[Grammar, Faults]:
    """The entries with the cards' sentences, and what is wrong with each that was left out.

    `retired` has the lists of words that only a stored pack still refers to.
    """
    ignored, abbreviations, numbers, openers = (_listed(entries, role) for role in _LISTS[:4])
    whole = _WITH_APOSTROPHE.findall(" ".join(word for each in entries for word in each.patterns))
    spelling = Spelling(ignored, abbreviations, whole)
    names = _names(entries, numbers, spelling, catalog)
    shared = {**retired, **{entry.id: entry.patterns for entry in entries}}
    reader = PatternReader(shared, Lexicon(spelling, names).phrase)
    rules: list[tuple[Wordings, Pattern]] = []
    words: dict[str, set[str]] = defaultdict(set)
    classed = {role for roles in _CLASSES.values() for role in roles}
    faults: Faults = []
    kinds: list[Wordings | PartKind] = [*catalog.effects.values(), *catalog.constraints.values()]
    for entry in kinds + [each for each in entries if each.role not in _LISTS]:
        try:
            if isinstance(entry, PartKind):
                rules.append(_rule_of_kind(entry, reader, openers))
                continue
            pattern = reader.read(entry.patterns, _parameters(entry, catalog))
            if entry.role in classed:
                words[entry.role] |= single_words(pattern)
            if entry.role not in ("words", "weighty", "pronoun", "antecedent", "plain"):
                rules.append((entry, pattern))
        except PatternError as error:
            faults.append((entry, str(error)))
    classes = {
        name: frozenset(word for role in roles for word in words[role])
        for name, roles in _CLASSES.items()
    }
    forms = {each.effect or "note": each.patterns[0] for each in entries if each.role == "form"}
    return Grammar(Lexicon(spelling, names, reader.words, classes), Matcher(rules), forms), faults


def _listed(entries: Sequence[Wordings], role: str) -> list[str]:
    return [fold(word) for entry in entries if entry.role == role for word in entry.patterns]


def kinds_meant(entry: Wordings, catalog: Catalog) -> list[PartKind]:
    effect = [catalog.effects[entry.effect]] if entry.effect else []
    return [*effect, *(catalog.constraints[each] for each in entry.constraints)]


def _parameters(entry: Wordings, catalog: Catalog) -> dict[str, Parameter]:
    kinds = kinds_meant(entry, catalog)
    return {name: parameter for kind in kinds for name, parameter in kind.parameters.items()}


def _names(
    entries: Sequence[Wordings], numbers: list[str], spelling: Spelling, catalog: Catalog
) -> dict[str, dict[str, Value]]:
    """What each stands for, by type. A name wins over an alias, and that over an everyday word."""
    names: dict[str, dict[str, Value]] = defaultdict(dict)
    for entry in entries:
        for word in entry.patterns if entry.skill else ():
            name = catalog.skills[entry.skill].name
            names[spelling.key(word)] = {"skill": name, "everyday": name}
    for size, word in enumerate(numbers):
        names[word]["number"] = size
    for kind in ("skill", "track", "slot", "entity", "action"):
        terms = [*catalog.skills.values()] if kind == "skill" else [*catalog.terms(kind).values()]
        for term, word in [(each, word) for each in terms for word in (each.id, *each.aliases)]:
            names[spelling.key(word)][kind] = term.name if kind == "skill" else term.id
        for term in terms:
            names[spelling.key(term.name)][kind] = term.name if kind == "skill" else term.id
            names[spelling.key(term.name)].pop("everyday", None)
    return {key: values for key, values in names.items() if key}


def _rule_of_kind(
    kind: PartKind, reader: PatternReader, openers: list[str]
) -> tuple[Wordings, Pattern]:
    is_effect = isinstance(kind, EffectKind)
    # An effect may name a skill that is not on the list. For a discount, it must be in quotes.
    parameters = {
        name: replace(each, type="any-skill") if is_effect and each.type == "skill" else each
        for name, each in kind.parameters.items()
    }
    options = []
    for template in kind.sentences:
        options.append(_sentence(template, parameters, reader))
        first, _, rest = template.partition(" ")
        while fold(first) in openers and rest:
            options.append(_sentence(rest, parameters, reader))
            first, _, rest = rest.partition(" ")
    if kind.wordings:
        options.append(reader.read(kind.wordings, parameters))
    effect, constraints = (kind.id, ()) if is_effect else (None, (kind.id,))
    return Wordings(kind.id, "clause", (), effect, constraints), (Choice(tuple(options)),)


def _sentence(template: str, parameters: Mapping[str, Parameter], reader: PatternReader) -> Pattern:
    """A card's sentence as a pattern."""
    pattern: Pattern = ()
    for index, part in enumerate(split_template(template)):
        name, _, facet = part.partition(".")
        if index % 2 == 0:
            pattern += reader.text(part)
        elif facet in ("", "track", "scene"):
            pattern += reader.blank(name, "track" if facet == "track" else "", parameters)
        else:
            raise PatternError(
                f"{{{part}}} could not be read back from a line. Use it in `in_use`."
            )
    return pattern
