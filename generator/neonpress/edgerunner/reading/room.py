"""What Edgerunner adds to the content. Its readers are imported on first use."""

from collections.abc import Callable, Collection, Iterator
from typing import TYPE_CHECKING

from neonpress.core.limits import Limits
from neonpress.core.problems import Problem
from neonpress.reading.document import Document
from neonpress.reading.packs.content import Content, FileKind, Room

if TYPE_CHECKING:
    from neonpress.edgerunner.rules.catalog import Catalog
    from neonpress.edgerunner.rules.character import Character
    from neonpress.edgerunner.rules.upgrade import Upgrade

_SECTIONS = (
    "effects",
    "constraints",
    "skills",
    "tracks",
    "actions",
    "ladder",
    "slots",
    "time-track",
    "entities",
    "vocabulary",
)


def catalog_of(content: Content) -> "Catalog":
    from neonpress.edgerunner.reading import catalog

    return catalog.catalog_of(content)


def _upgrades(
    file: Document, content: Content, limits: Limits
) -> tuple[tuple["Upgrade", ...], tuple[Problem, ...]]:
    from neonpress.edgerunner.reading.upgrades import read_upgrades

    return read_upgrades(file, content, limits)


def _characters(
    file: Document, content: Content, limits: Limits
) -> tuple[tuple["Character", ...], tuple[Problem, ...]]:
    from neonpress.edgerunner.reading.characters import read_characters

    return read_characters(file, content, limits)


def _checks(content: Content, changed: Collection[str]) -> Iterator[Callable[[], object]]:
    if "options" in changed:
        yield lambda: catalog_of(content)
    # The one-line form is built from every section of this game's own, and is slow to build.
    if {*_SECTIONS} & {*changed}:
        yield lambda: catalog_of(content).grammar()


CHARACTERS = FileKind(
    "characters",
    "a list of characters",
    ("characters",),
    use="Print it with: neonpress sheet",
    read=_characters,
)
UPGRADES = FileKind(
    "upgrades",
    "a list of upgrades",
    ("upgrades",),
    use="Print it with: neonpress cards",
    in_rows=True,
    read=_upgrades,
    samples="edgerunner/upgrades.yaml",
)
ROOM = Room(
    "edgerunner",
    _SECTIONS,
    (CHARACTERS, UPGRADES),
    lambda content: catalog_of(content).facts,
    _checks,
)
