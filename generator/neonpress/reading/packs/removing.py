"""A pack's `remove`: by section, the entries that go before the pack's own are added."""

from collections.abc import Callable, Collection, Iterator
from fnmatch import fnmatchcase

from neonpress.core.problems import Problem
from neonpress.core.text import did_you_mean, quoted, slug
from neonpress.reading.document import Document

_MOST_MENDED = 20  # the search for a near id is slow


def removals(pack: Document, section: str) -> list[Document]:
    return pack.part("remove").parts(section) if "remove" in pack.data else []


def removed(
    section: str,
    pack: Document,
    known: Collection[str],
    problems: list[Problem],
    needed: Callable[[str], bool] = lambda id: False,
) -> Iterator[str]:
    """The ids that the pack removes. It gives an id, a name that makes one, or a pattern."""
    for removal in removals(pack, section):
        given = removal.data
        exact = [id for id in (given, slug(given)) if id in known and "*" not in given][:1]
        ids = exact or [id for id in known if fnmatchcase(id, given)]
        if not ids:
            near = did_you_mean(slug(given), known) if len(problems) < _MOST_MENDED else ""
            fix = near or " Give its id, or its English name."
            message = f"There is no {quoted(given)} among the {section} to remove.{fix}"
            problems.append(Problem(message, removal.at()))
        elif kept := next(filter(needed, ids), None):
            message = (
                f"{quoted(kept)} cannot be removed: the kit is built on it. "
                f"To change it, give an entry with this id under {quoted(section)}."
            )
            problems.append(Problem(message, removal.at()))
        else:
            yield from ids
