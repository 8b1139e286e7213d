"""The vocabulary as the one-line form's grammar, read only when a line needs it."""

from neonpress.core.problems import Problem, raise_on_error
from neonpress.core.text import did_you_mean, quoted
from neonpress.edgerunner.phrase.grammar import Grammar, build_grammar
from neonpress.edgerunner.rules.catalog import Catalog
from neonpress.edgerunner.rules.kinds import EffectKind, WordingRole, Wordings
from neonpress.reading.document import Document
from neonpress.reading.packs.content import Content
from neonpress.reading.packs.wordlists import retired


def read_grammar(content: Content, catalog: Catalog) -> Grammar:
    problems: list[Problem] = []
    sources: dict[Wordings, Document] = {}
    # To a pack, `cues` is another name for the vocabulary.
    entries = {e.data["id"]: e for e in (*content.entries("vocabulary"), *content.entries("cues"))}
    packs = {pack.name for pack in content.packs}
    for entry in entries.values():
        wordings = _wordings(entry)
        if packs and entry.name not in packs and wordings.skill not in ("", *catalog.skills):
            continue  # the everyday words for a skill go with it
        if unknown := _unknown_ids(wordings, catalog):
            problems += [Problem(message, entry.at()) for message in unknown]
        else:
            sources[wordings] = entry
    gone = (line[1:].split("> ", 1) for line in retired(content.root) if line.startswith("<"))
    grammar, faults = build_grammar(list(sources), catalog, {id: (text,) for id, text in gone})
    for source, message in faults:
        if isinstance(source, Wordings):
            entry = sources[source]
        else:
            section = "effects" if isinstance(source, EffectKind) else "constraints"
            entry = next(each for each in content.entries(section) if each.data["id"] == source.id)
        problems.append(Problem(message, entry.at("wordings")))
    raise_on_error(problems)
    return grammar


def _wordings(entry: Document) -> Wordings:
    data = entry.data
    effect, constraints = data.get("effect"), tuple(data.get("constraints", ()))
    # Words that need a caution have two meanings, so they too are only suggested.
    refusal, skill = data.get("refusal") or data.get("caution", ""), data.get("skill", "")
    role: WordingRole = "clause" if effect or constraints else "refusal" if refusal else "words"
    role = data.get("role", "everyday" if skill else role)
    patterns, beside = tuple(data["wordings"]), tuple(data.get("beside", ()))
    return Wordings(data["id"], role, patterns, effect, constraints, refusal, skill, beside)


def _unknown_ids(wordings: Wordings, catalog: Catalog) -> list[str]:
    effects = filter(None, (wordings.effect, *wordings.beside))
    wanted = [("effect", each, list(catalog.effects)) for each in effects]
    wanted += [("constraint", each, list(catalog.constraints)) for each in wordings.constraints]
    wanted += [("skill", wordings.skill, list(catalog.skills))] if wordings.skill else []
    return [
        f"No {what} has the id {quoted(name)}.{did_you_mean(name, known)}"
        for what, name, known in wanted
        if name not in known
    ]
