"""The vocabulary section as the one-line form's grammar. It is read only when a line needs it."""

from neonpress.core.problems import Problem, raise_on_error
from neonpress.core.text import did_you_mean, quoted
from neonpress.edgerunner.phrase.grammar import Grammar, build_grammar
from neonpress.edgerunner.rules.catalog import Catalog
from neonpress.edgerunner.rules.kinds import EffectKind, WordingRole, Wordings
from neonpress.reading.document import Document
from neonpress.reading.packs.content import Content


def read_grammar(content: Content, catalog: Catalog) -> Grammar:
    problems: list[Problem] = []
    vocabulary = []
    for entry in content.entries("vocabulary"):
        wordings = _wordings(entry)
        unknown = _unknown_kinds(wordings, catalog)
        problems += [Problem(message, entry.at()) for message in unknown]
        if not unknown:
            vocabulary.append(wordings)
    grammar, faults = build_grammar(vocabulary, catalog)
    for source, message in faults:
        section = "effects" if isinstance(source, EffectKind) else "constraints"
        entries = content.entries("vocabulary" if isinstance(source, Wordings) else section)
        entry = next(each for each in entries if each.data["id"] == source.id)
        problems.append(Problem(message, entry.at("wordings")))
    raise_on_error(problems)
    return grammar


def _wordings(entry: Document) -> Wordings:
    data = entry.data
    effect, constraints = data.get("effect"), tuple(data.get("constraints", ()))
    refusal = data.get("refusal", "")
    role: WordingRole = "clause" if effect or constraints else "refusal" if refusal else "words"
    patterns, caution = tuple(data["wordings"]), data.get("caution", "")
    role = data.get("role", role)
    return Wordings(data["id"], role, patterns, effect, constraints, refusal, caution)


def _unknown_kinds(wordings: Wordings, catalog: Catalog) -> list[str]:
    wanted = [("effect", wordings.effect, list(catalog.effects))] if wordings.effect else []
    wanted += [("constraint", each, list(catalog.constraints)) for each in wordings.constraints]
    return [
        f"No {what} has the id {quoted(name)}.{did_you_mean(name, known)}"
        for what, name, known in wanted
        if name not in known
    ]
