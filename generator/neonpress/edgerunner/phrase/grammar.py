"""The one-line form's grammar, built from the vocabulary and from the sentences on cards."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from neonpress.core.text import fold
from neonpress.edgerunner.phrase.cues import Cues
from neonpress.edgerunner.phrase.lexicon import Lexicon
from neonpress.edgerunner.phrase.matcher import Matcher
from neonpress.edgerunner.phrase.patterns import Choice, Pattern, PatternError, PatternReader
from neonpress.edgerunner.rules.catalog import Catalog
from neonpress.edgerunner.rules.kinds import EffectKind, Parameter, PartKind, Value, Wordings
from neonpress.edgerunner.rules.wording import split_template

_PLAIN_LISTS = ("ignored", "abbreviation", "number", "opener", "everyday", "plain", "form")
_WITH_APOSTROPHE = re.compile(r"\w+'\w+")

Faults = list[tuple[Wordings | PartKind, str]]


@dataclass(frozen=True)
class Grammar:
    """The set phrases. The cues are built only when a line needs them."""

    lexicon: Lexicon
    matcher: Matcher
    build_cues: Callable[[], Cues]

    @cached_property
    def cues(self) -> Cues:
        return self.build_cues()

    def is_free_word(self, text: str) -> bool:
        return self.lexicon.is_free_word(text) and not self.cues.skill_meant(text)


def grammar_of(catalog: Catalog) -> Grammar:
    grammar = catalog.grammar()
    assert isinstance(grammar, Grammar)
    return grammar


def build_cues(entries: Sequence[Wordings], catalog: Catalog) -> tuple[Cues, Faults]:
    everyday = {
        word: catalog.skills[entry.skill].name
        for entry in entries
        if entry.skill in catalog.skills
        for word in entry.patterns
    }
    lexicon, matcher, faults = build_patterns(entries, catalog, everyday)
    forms = {each.effect or "note": each.patterns[0] for each in entries if each.role == "form"}
    harmless = [
        word
        for entry in entries
        if entry.role in ("harmless", "preposition", "giver", "taker")
        for word in map(fold, entry.patterns)
    ]
    return Cues(lexicon, matcher, harmless, _listed(entries, "plain"), forms), faults


def build_patterns(
    entries: Sequence[Wordings], catalog: Catalog, everyday: Mapping[str, Value] | None = None
) -> tuple[Lexicon, Matcher, Faults]:
    """The entries with the cards' sentences, and what is wrong with each that was left out."""
    ignored, abbreviations, numbers, openers = (_listed(entries, role) for role in _PLAIN_LISTS[:4])
    values = _values(catalog) | {"number": {word: size for size, word in enumerate(numbers)}}
    values["everyday"] = everyday or {}
    whole = _WITH_APOSTROPHE.findall(" ".join(word for each in entries for word in each.patterns))
    reader = PatternReader(
        {entry.id: entry.patterns for entry in entries if entry.role == "words"},
        Lexicon(values, whole, ignored, abbreviations).phrase,
    )
    rules: list[tuple[Wordings, Pattern]] = []
    faults: Faults = []
    kinds: list[Wordings | PartKind] = [*catalog.effects.values(), *catalog.constraints.values()]
    for entry in kinds + list(entries):
        try:
            if isinstance(entry, PartKind):
                rules.append(_rule_of_kind(entry, reader, openers))
            elif entry.role == "words":
                reader.read((f"<{entry.id}>",), {})
            elif entry.role not in _PLAIN_LISTS:
                rules.append((entry, reader.read(entry.patterns, _parameters(entry, catalog))))
        except PatternError as error:
            faults.append((entry, str(error)))
    # A quotation must follow the word for a note, so elsewhere it can be an unlisted skill.
    spare = [] if everyday else [each.split()[0] for each in _listed(entries, "note")]
    lexicon = Lexicon(values, reader.words, ignored, abbreviations, reader.words & {*spare})
    return lexicon, Matcher(rules), faults


def _listed(entries: Sequence[Wordings], role: str) -> list[str]:
    return [fold(word) for entry in entries if entry.role == role for word in entry.patterns]


def kinds_meant(entry: Wordings, catalog: Catalog) -> list[PartKind]:
    effect = [catalog.effects[entry.effect]] if entry.effect else []
    return [*effect, *(catalog.constraints[each] for each in entry.constraints)]


def _parameters(entry: Wordings, catalog: Catalog) -> dict[str, Parameter]:
    kinds = kinds_meant(entry, catalog)
    return {name: parameter for kind in kinds for name, parameter in kind.parameters.items()}


def _values(catalog: Catalog) -> dict[str, Mapping[str, Value]]:
    """What each name, alias or id stands for, by type. A name wins over another's alias or id."""
    skills = catalog.skills.values()
    values: dict[str, Mapping[str, Value]] = {
        "skill": {alias: skill.name for skill in skills for alias in (skill.id, *skill.aliases)}
        | {skill.name: skill.name for skill in skills}
    }
    for value_type in ("track", "slot", "entity", "action"):
        terms = catalog.terms(value_type).values()
        aliases = {alias: term.id for term in terms for alias in (term.id, *term.aliases)}
        values[value_type] = aliases | {term.name: term.id for term in terms}
    return values


def _rule_of_kind(
    kind: PartKind, reader: PatternReader, openers: list[str]
) -> tuple[Wordings, Pattern]:
    options = []
    for template in kind.sentences:
        options.append(_sentence(template, kind, reader))
        first, _, rest = template.partition(" ")
        while fold(first) in openers and rest:
            options.append(_sentence(rest, kind, reader))
            first, _, rest = rest.partition(" ")
    if kind.wordings:
        options.append(reader.read(kind.wordings, kind.parameters))
    if isinstance(kind, EffectKind):
        entry = Wordings(kind.id, "clause", (), effect=kind.id)
    else:
        entry = Wordings(kind.id, "clause", (), constraints=(kind.id,))
    return entry, (Choice(tuple(options)),)


def _sentence(template: str, kind: PartKind, reader: PatternReader) -> Pattern:
    """A card's sentence as a pattern."""
    pattern: Pattern = ()
    for index, part in enumerate(split_template(template)):
        name, _, facet = part.partition(".")
        if index % 2 == 0:
            pattern += reader.text(part)
        elif facet in ("", "track", "scene"):
            pattern += reader.blank(name, "track" if facet == "track" else "", kind.parameters)
        else:
            raise PatternError(
                f"{{{part}}} could not be read back from a line. Use it in `in_use`."
            )
    return pattern
