"""The one-line form's grammar, built from the vocabulary and from the sentences on cards."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from neonpress.core.text import fold
from neonpress.edgerunner.phrase.lexicon import Lexicon
from neonpress.edgerunner.phrase.matcher import Matcher
from neonpress.edgerunner.phrase.patterns import Choice, Pattern, PatternError, PatternReader
from neonpress.edgerunner.rules.catalog import Catalog
from neonpress.edgerunner.rules.kinds import EffectKind, Parameter, PartKind, Value, Wordings
from neonpress.edgerunner.rules.wording import split_template

_PLAIN_LISTS = ("ignored", "abbreviation", "number", "opener")


@dataclass(frozen=True, slots=True)
class Grammar:
    lexicon: Lexicon
    matcher: Matcher

    def is_free_word(self, text: str) -> bool:
        return self.lexicon.is_free_word(text)


def grammar_of(catalog: Catalog) -> Grammar:
    grammar = catalog.grammar()
    assert isinstance(grammar, Grammar)
    return grammar


def build_grammar(
    vocabulary: Sequence[Wordings], catalog: Catalog
) -> tuple[Grammar, list[tuple[Wordings | PartKind, str]]]:
    """The grammar, and what is wrong with each entry that had to be left out of it."""
    ignored, abbreviations, numbers, openers = (
        [fold(word) for entry in vocabulary if entry.role == role for word in entry.patterns]
        for role in _PLAIN_LISTS
    )
    values = _values(catalog) | {"number": {word: size for size, word in enumerate(numbers)}}
    reader = PatternReader(
        {entry.id: entry.patterns for entry in vocabulary if entry.role == "words"},
        Lexicon(values, ("it's",), ignored, abbreviations).phrase,
    )
    rules: list[tuple[Wordings, Pattern]] = []
    faults: list[tuple[Wordings | PartKind, str]] = []
    kinds: list[Wordings | PartKind] = [*catalog.effects.values(), *catalog.constraints.values()]
    for entry in kinds + list(vocabulary):
        try:
            if isinstance(entry, PartKind):
                rules.append(_rule_of_kind(entry, reader, openers))
            elif entry.role == "words":
                reader.read((f"<{entry.id}>",), {})
            elif entry.role not in _PLAIN_LISTS:
                rules.append((entry, reader.read(entry.patterns, _parameters(entry, catalog))))
        except PatternError as error:
            faults.append((entry, str(error)))
    return Grammar(Lexicon(values, reader.words, ignored, abbreviations), Matcher(rules)), faults


def kinds_meant(entry: Wordings, catalog: Catalog) -> list[PartKind]:
    effect = [catalog.effects[entry.effect]] if entry.effect else []
    return [*effect, *(catalog.constraints[each] for each in entry.constraints)]


def _parameters(entry: Wordings, catalog: Catalog) -> dict[str, Parameter]:
    kinds = kinds_meant(entry, catalog)
    return {name: parameter for kind in kinds for name, parameter in kind.parameters.items()}


def _values(catalog: Catalog) -> dict[str, Mapping[str, Value]]:
    """What each name or alias stands for, by type. A name wins over another's alias."""
    skills = catalog.skills.values()
    values: dict[str, Mapping[str, Value]] = {
        "skill": {alias: skill.name for skill in skills for alias in skill.aliases}
        | {skill.name: skill.name for skill in skills}
    }
    for value_type in ("track", "slot", "entity", "action"):
        terms = catalog.terms(value_type).values()
        aliases = {alias: term.id for term in terms for alias in term.aliases}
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
