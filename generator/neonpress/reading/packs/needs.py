"""Whether what remains can do without what packs remove."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from neonpress.core.problems import Problem
from neonpress.core.text import did_you_mean, quoted
from neonpress.reading.document import Document
from neonpress.reading.formats.decoding import OnDisk
from neonpress.reading.packs.content import Content
from neonpress.reading.packs.removing import removals

# Each try reads all the content. Past these, a need is told where it stands.
_MOST_TRIED, _MOST_TRIED_IF_SENT = 40, 2


def unknown_sections(content: Content) -> Iterator[Problem]:
    known = [*content.sections, *content.starters]
    for pack in content.packs:
        for section in (each for each in pack.data.get("remove", ()) if each not in known):
            fix = did_you_mean(section, known) or " Name a section, such as ideas."
            message = f"Nothing can be removed from {quoted(section)}.{fix}"
            yield Problem(message, pack.at("remove", section))


def with_needs(
    content: Content, found: Sequence[Problem], check: Callable[[Content], Sequence[Problem]]
) -> Sequence[Problem]:
    """What was `found`, but with all that follows from a removal as an error at that removal.

    Entries name one another in many ways, so each removal is tried alone, by the usual `check`.
    """
    named = [each for each in content.sections if each not in content.loose]
    tried = [(s, each) for pack in content.packs for s in named for each in removals(pack, s)]
    if not tried or content.clashes or not (now := check(content)):
        return found

    def only(section: str = "", removal: Document | None = None) -> Sequence[Problem]:
        def less(pack: Document) -> Document:
            kept = {s: ids for s, ids in pack.data.get("remove", {}).items() if s not in named}
            kept |= {section: [removal.data]} if removal and removal.name == pack.name else {}
            return replace(pack, data={**pack.data, "remove": kept})

        return check(type(content)([*map(less, content.packs)], content.root, content.language))

    # By their places, since the fix that a message offers changes with what is left.
    before = {problem.location for problem in only()}
    if all(problem.location in before for problem in now):
        return found
    local = all(isinstance(pack.name, OnDisk) for pack in content.packs)
    blamed = [
        Problem(_needed(removal.data, need, content.root), removal.at())
        for section, removal in tried[: _MOST_TRIED if local else _MOST_TRIED_IF_SENT]
        for need in [p for p in only(section, removal) if p.location not in before][:1]
    ]
    return [*(p for p in found if p.location in before), *blamed] if blamed else [*found, *now]


def _needed(given: str, need: Problem, root: Path) -> str:
    place = need.location
    file = Path(place.file or "")
    name = f"content/{file.relative_to(root).as_posix()}" if file.is_relative_to(root) else file
    return f"{quoted(given)} cannot be removed while line {place.line} of {name} needs it."
