"""The one list of games. Nothing below the games names one, and each is imported on first use."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from neonpress.cards.kinds import room as cards_room
from neonpress.core.problems import Problem
from neonpress.edgerunner.reading import room as edgerunner_room
from neonpress.reading.document import Document
from neonpress.reading.files import Loaded, parse_file, with_packs
from neonpress.reading.formats.decoding import OnDisk
from neonpress.reading.packs import content as shared
from neonpress.reading.packs.references import check_sections
from neonpress.verge.reading import room as verge_room

if TYPE_CHECKING:
    from neonpress.edgerunner.rules.catalog import Catalog as EdgerunnerCatalog
    from neonpress.publishing.book.contents import Reference
    from neonpress.publishing.items import Item, Order
    from neonpress.verge.rules.catalog import Catalog as VergeCatalog


class Forms(Protocol):
    """A game's `services.forms`: what `check` says of one of its files."""

    def counts(self, loaded: Loaded[object]) -> list[str]: ...

    def full_form(self, loaded: Loaded[object], content: shared.Content) -> dict[str, Any]: ...

    def computed(self, loaded: Loaded[object], content: shared.Content) -> dict[str, Any]:
        """The full form, with whatever else its schema lets a file hold as computed."""


class Kit(Protocol):
    """A game's `services.kit`: its part of the kit, and the documents for one of its files."""

    def items(
        self, content: shared.Content, size: str | None, seats: int | None = None
    ) -> Iterator["Item"]: ...

    def documents(self, loaded: Loaded[object], order: "Order") -> Iterator[tuple[str, bytes]]: ...


class Entry(NamedTuple):
    room: shared.Room
    forms: Callable[[], Forms]
    kit: Callable[[], Kit]
    book: Callable[[shared.Content], "Reference"]


def _verge_forms() -> Forms:
    from neonpress.verge.services import forms

    return forms


def _verge_book(content: shared.Content) -> "Reference":
    from neonpress.verge.documents.reference import book

    return book(content)


def _verge_kit() -> Kit:
    from neonpress.verge.services import kit

    return kit


def _edgerunner_forms() -> Forms:
    from neonpress.edgerunner.services import forms

    return forms


def _edgerunner_book(content: shared.Content) -> "Reference":
    from neonpress.edgerunner.documents.reference import book

    return book(content)


def _edgerunner_kit() -> Kit:
    from neonpress.edgerunner.services import kit

    return kit


GAMES = {
    "verge": Entry(verge_room.ROOM, _verge_forms, _verge_kit, _verge_book),
    "edgerunner": Entry(edgerunner_room.ROOM, _edgerunner_forms, _edgerunner_kit, _edgerunner_book),
}


def game_of(loaded: Loaded[object]) -> Entry | None:
    """A pack belongs to no game."""
    return next((game for game in GAMES.values() if loaded.kind in game.room.files), None)


class Content(shared.Content):
    """Made by `load_content`."""

    rooms = (*(game.room for game in GAMES.values()), cards_room.ROOM)

    @property
    def verge(self) -> "VergeCatalog":
        from neonpress.verge.reading.catalog import catalog_of

        return catalog_of(self)

    @property
    def edgerunner(self) -> "EdgerunnerCatalog":
        from neonpress.edgerunner.reading.catalog import catalog_of

        return catalog_of(self)

    def computed(self, loaded: Loaded[object]) -> dict[str, Any]:
        game = game_of(loaded)
        return game.forms().computed(loaded, self) if game else {}

    def font_problems(self, theme: Document) -> Sequence[Problem]:
        from neonpress.publishing.typefaces import typefaces

        problems: list[Problem] = []
        # Whoever sends a pack is not told which fonts this machine has.
        typefaces(theme, problems, families=isinstance(theme.name, OnDisk))
        return problems

    def problems(self, sections: Iterable[str]) -> tuple[Problem, ...]:
        """All that is wrong in these sections, and between them and the rest."""
        return check_sections(self, tuple(sections))


def load_content(packs: Sequence[Path | str] = (), lang: str | None = None) -> Content:
    """The built-in content under the given packs, later ones winning. Packs are checked now."""
    bare = Content()
    return with_packs(bare, [parse_file(path, bare, "pack") for path in packs]).speaking(lang)
