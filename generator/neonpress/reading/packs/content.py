"""The games' content: what is built in, read a section at a time, with users' packs over it."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from neonpress.core.data import CONTENT
from neonpress.core.problems import InputError, Problem, raise_on_error
from neonpress.core.rulebook import Credit, GameId, Option, Rulebook
from neonpress.core.text import did_you_mean, listed, quoted
from neonpress.core.theme import Theme
from neonpress.reading.document import Document, FaultyDocument, in_order, read_document
from neonpress.reading.packs.merging import built_in, merge
from neonpress.reading.packs.options import read_options
from neonpress.reading.packs.rulebooks import PLACEHOLDER, filled, read_rulebook, spoken

if TYPE_CHECKING:
    from neonpress.edgerunner.rules.catalog import Catalog as EdgerunnerCatalog
    from neonpress.verge.rules.catalog import Catalog as VergeCatalog


class Content:
    """Made by `load_content`. Each part is read when it is first asked for, and then kept."""

    def __init__(self, packs: Sequence[Document] = (), root: Path = CONTENT) -> None:
        self.packs = tuple(packs)
        self.root = root
        self.warnings = tuple(warning for pack in packs for warning in pack.warnings)
        self._entries: dict[str, tuple[Document, ...]] = {}
        self._clashes: list[Problem] = []
        self._options: dict[GameId, tuple[Option, ...]] = {}
        self._rulebooks: dict[GameId, Rulebook] = {}

    def entries(self, section: str) -> tuple[Document, ...]:
        """A section's entries, each with its id. A pack's entry takes the place of its namesake."""
        if section not in self._entries:
            own = built_in(section, self.root)
            self._entries[section] = merge(section, own, self.packs, self._clashes)
        return self._entries[section]

    def options(self, game: GameId) -> tuple[Option, ...]:
        if game not in self._options:
            self._options[game] = read_options(self.entries("options"), game)
        return self._options[game]

    def rulebook(self, game: GameId) -> Rulebook:
        if game not in self._rulebooks:
            self._rulebooks[game] = read_rulebook(self, game)
        return self._rulebooks[game]

    def credit(self, game: GameId) -> Credit:
        data = next(entry.data for entry in self.entries("credits") if entry.data["id"] == game)
        return Credit(data["title"], data["author"], data["line"], data["text"])

    def theme(self, id: str) -> Theme:
        themes = {entry.data["id"]: entry.data for entry in self.entries("themes")}
        data = themes.get(id.lower())
        if data is None:
            fix = did_you_mean(id, themes) or f" Use {listed(list(themes), 'or')}."
            raise InputError(f"There is no theme {quoted(id)}.{fix}")
        return Theme(**{**data, "seats": tuple(data["seats"])})

    def fill(self, game: GameId, text: str) -> str:
        """The text with each `{income}` or `{income:token}` replaced by the table's value."""
        return PLACEHOLDER.sub(lambda found: filled(found, self.fact(game, found[1])), text)

    def fact(self, game: GameId, name: str) -> str | None:
        """What a placeholder stands for. Only one that is not an option needs the catalog."""
        for option in self.options(game):
            if option.name == name:
                return spoken(option.value)
        return self.facts(game).get(name)

    def facts(self, game: GameId) -> Mapping[str, str]:
        return getattr(getattr(self, game), "facts", {})

    @cached_property
    def verge(self) -> "VergeCatalog":
        from neonpress.verge.reading.catalog import read_catalog

        return read_catalog(self)

    @cached_property
    def edgerunner(self) -> "EdgerunnerCatalog":
        from neonpress.edgerunner.reading.catalog import read_catalog

        return read_catalog(self)

    @property
    def starter_upgrades(self) -> Path:
        return self.root / "edgerunner" / "upgrades.yaml"

    @property
    def starter_networks(self) -> tuple[Path, ...]:
        return tuple(sorted((self.root / "verge" / "networks").glob("*.yaml")))

    def problems(self, sections: Iterable[str]) -> tuple[Problem, ...]:
        """All that is wrong in these sections, and between them and the rest."""
        from neonpress.reading.packs.references import check_sections

        return in_order([*check_sections(self, tuple(sections)), *self._clashes])


def load_content(packs: Sequence[Path | str] = ()) -> Content:
    """The built-in content under the given packs, later ones winning. Packs are checked now."""
    documents: list[Document] = []
    problems: list[Problem] = []
    faulty: list[FaultyDocument] = []
    for path in packs:
        try:
            documents.append(read_document(path, "pack"))
        except InputError as error:
            problems += error.problems
            if isinstance(error, FaultyDocument) and error.rest:
                documents.append(error.rest)
                faulty.append(error)
    try:
        content = with_packs(documents)
    except InputError as error:
        more = error.problems
        for pack in faulty:
            more = pack.besides(more)
        raise InputError(in_order([*problems, *more])) from None
    raise_on_error(in_order([*problems, *content.warnings]))
    return content


def with_packs(packs: Sequence[Document], root: Path = CONTENT) -> Content:
    """Content under packs already read; an InputError if they do not fit with it."""
    content = Content(packs, root)
    if touched := dict.fromkeys(key for pack in packs for key in pack.data if key != "format"):
        raise_on_error(in_order([*content.warnings, *content.problems(touched)]))
    return content
