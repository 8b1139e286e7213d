"""The vocabulary and the cues as the one-line form's grammar, read only when a line needs them."""

from collections.abc import Iterable
from dataclasses import replace

from neonpress.core.data import CONTENT
from neonpress.core.problems import Problem, raise_on_error
from neonpress.core.text import did_you_mean, quoted
from neonpress.edgerunner.phrase.cues import Cues
from neonpress.edgerunner.phrase.grammar import Grammar, build_cues, build_patterns
from neonpress.edgerunner.rules.catalog import Catalog
from neonpress.edgerunner.rules.kinds import EffectKind, WordingRole, Wordings
from neonpress.reading.document import Document
from neonpress.reading.packs.content import Content

# What the cues take over from the vocabulary, besides all that a pack adds to it.
_SHARED = ("words", "abbreviation", "number", "opener", "note", "refusal")


def read_grammar(content: Content, catalog: Catalog) -> Grammar:
    problems: list[Problem] = []
    vocabulary = _read(content.entries("vocabulary"), catalog, problems)
    lexicon, matcher, faults = build_patterns(list(vocabulary), catalog)
    for source, message in faults:
        if isinstance(source, Wordings):
            entry = vocabulary[source]
        else:
            section = "effects" if isinstance(source, EffectKind) else "constraints"
            entry = next(each for each in content.entries(section) if each.data["id"] == source.id)
        problems.append(Problem(message, entry.at("wordings")))
    raise_on_error(problems)
    grammar = Grammar(lexicon, matcher, lambda: _read_cues(content, vocabulary, catalog))
    if content.packs and any(map(_is_a_packs, content.entries("cues"))):
        _ = grammar.cues  # A pack's faults are reported when it is loaded.
    return grammar


def _read_cues(content: Content, vocabulary: dict[Wordings, Document], catalog: Catalog) -> Cues:
    problems: list[Problem] = []
    own = _read(content.entries("cues"), catalog, problems)
    refined = {each.id for each in own if each.refusal}
    shared = [
        replace(each, role="harmless") if each.role in ("joiner", "lead") else each
        for each, entry in vocabulary.items()
        if (_is_a_packs(entry) and each.id != "ignored")
        or (each.role in _SHARED and not (each.refusal and each.id in refined))
    ]
    cues, faults = build_cues([*shared, *own], catalog)
    # A built-in cue that a pack's changes have broken is only left out.
    problems += [
        Problem(message, own[source].at("wordings"))
        for source, message in faults
        if isinstance(source, Wordings) and source in own and _is_a_packs(own[source])
    ]
    raise_on_error(problems)
    return cues


def _is_a_packs(entry: Document) -> bool:
    return not entry.name.startswith(str(CONTENT))


def _read(
    entries: Iterable[Document], catalog: Catalog, problems: list[Problem]
) -> dict[Wordings, Document]:
    found = {}
    for entry in entries:
        wordings = _wordings(entry)
        if unknown := _unknown_ids(wordings, catalog):
            problems += [Problem(message, entry.at()) for message in unknown]
        else:
            found[wordings] = entry
    return found


def _wordings(entry: Document) -> Wordings:
    data = entry.data
    effect, constraints = data.get("effect"), tuple(data.get("constraints", ()))
    refusal, skill = data.get("refusal", ""), data.get("skill", "")
    role: WordingRole = "clause" if effect or constraints else "refusal" if refusal else "words"
    patterns, caution = tuple(data["wordings"]), data.get("caution", "")
    role = data.get("role", "everyday" if skill else role)
    return Wordings(data["id"], role, patterns, effect, constraints, refusal, caution, skill)


def _unknown_ids(wordings: Wordings, catalog: Catalog) -> list[str]:
    wanted = [("effect", wordings.effect, list(catalog.effects))] if wordings.effect else []
    wanted += [("constraint", each, list(catalog.constraints)) for each in wordings.constraints]
    wanted += [("skill", wordings.skill, list(catalog.skills))] if wordings.skill else []
    return [
        f"No {what} has the id {quoted(name)}.{did_you_mean(name, known)}"
        for what, name, known in wanted
        if name not in known
    ]
