"""The games' content: what is built in, read a section at a time, with users' packs over it."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar

from neonpress.core.data import CONTENT
from neonpress.core.limits import Limits
from neonpress.core.problems import InputError, Problem, raise_on_error
from neonpress.core.rulebook import Credit, Option, Rulebook
from neonpress.core.text import did_you_mean, listed, quoted
from neonpress.core.theme import Theme
from neonpress.core.words import ENGLISH, Words
from neonpress.reading.document import Document
from neonpress.reading.kinds import FileForm
from neonpress.reading.packs.merging import built_in, merge
from neonpress.reading.packs.options import read_options
from neonpress.reading.packs.removing import removed
from neonpress.reading.packs.rulebooks import read_rulebook
from neonpress.reading.packs.themes import USUAL, motifs
from neonpress.reading.packs.wordlists import is_old_copy, renewed_option, words_file

if TYPE_CHECKING:
    from neonpress.reading.packs.translation import Translation

SHARED_SECTIONS = (
    "credits",
    "themes",
    "chapters",
    "rules",
    "glossary",
    "options",
    "words",
    "synonyms",
)
# What a pack may hold besides sections.
SETTINGS = ("campaign", "logo", "translation")
_REMOVABLE: dict[str, tuple[str, ...]] = {"glossary": (), "themes": (USUAL,)}
# The fields that a translation gives, as `translation.entry_units` reads them.
_RULE_TEXTS = ("title", "text", "brief", "keywords[]", "questions[]")
_SHARED_TEXTS = {
    "credits": ("line", "text"),
    "chapters": ("title", "text"),
    "rules": _RULE_TEXTS,
    "glossary": _RULE_TEXTS,
    "options": ("title", "text"),
    "synonyms": ("term", "words[]"),
}

_Part = TypeVar("_Part")
Value = TypeVar("Value", covariant=True)


@dataclass(frozen=True, kw_only=True)
class FileKind(FileForm, Generic[Value]):
    """A kind of user's file, with the reader that gives its value and its warnings."""

    read: Callable[[Document, "Content", Limits], tuple[Value, tuple[Problem, ...]]]
    # The kit's own files of this kind, as a pattern under content/.
    samples: str = ""
    # The fields of those files that are translated, at any depth.
    texts: tuple[str, ...] = ()
    # What a pack removes samples under: whole files, or entries if that is the key of their list.
    starters: str = ""


@dataclass(frozen=True, slots=True)
class Room:
    """What a game, or the card engine, adds to the content."""

    id: str
    sections: tuple[str, ...]
    files: tuple[FileKind[object], ...]
    # The placeholders of its texts, beyond its options.
    facts: Callable[["Content"], Mapping[str, str]]
    # What to read, for the InputError that it may raise, when these sections have changed.
    checks: Callable[["Content", Collection[str]], Iterable[Callable[[], object]]]
    # The fields of its sections that are translated.
    texts: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    # The sections whose entries nothing names, so that a pack may remove any.
    loose: tuple[str, ...] = ()
    # Others from which it may remove what no content names, and the ids that the code does.
    removable: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    is_game: bool = True


class Content:
    """Each part is read when it is first asked for, and then kept."""

    rooms: Sequence[Room] = ()

    def __init__(
        self, packs: Sequence[Document] = (), root: Path = CONTENT, lang: str | None = None
    ) -> None:
        """With no `lang`, the language is that of the last translation among the packs."""
        self.packs = tuple(packs)
        self.root = root
        self._chosen = lang
        self._offered = [pack.data["language"] for pack in packs if "language" in pack.data]
        self.language: str = lang or [ENGLISH, *self._offered][-1]
        self.warnings = tuple(warning for pack in packs for warning in pack.warnings)
        self.clashes: list[Problem] = []
        self.words = Words(self._word, self.fact, language=self.language)
        self._kept: dict[object, Any] = {}

    def kept(self, key: object, read: Callable[[], _Part]) -> _Part:
        if key not in self._kept:
            self._kept[key] = read()
        part: _Part = self._kept[key]
        return part

    def under(self, packs: Sequence[Document]) -> Self:
        """This content with more packs over it, unchecked."""
        return type(self)([*self.packs, *packs], self.root, self._chosen)

    @cached_property
    def languages(self) -> tuple[str, ...]:
        own = sorted(folder.name for folder in self.root.glob("translations/*/"))
        return tuple(dict.fromkeys([ENGLISH, *own, *self._offered]))

    def speaking(self, lang: str | None) -> Self:
        """This content in one of its languages. `de_AT` finds `de-AT`, or else `de`."""
        if lang is None or lang == self.language:
            return self
        known = {each.lower(): each for each in self.languages}
        wanted = lang.strip().lower().replace("_", "-")
        if (code := known.get(wanted) or known.get(wanted.partition("-")[0])) is None:
            raise InputError(
                f"There is no translation into {quoted(lang)}. "
                f"Use {listed(self.languages, 'or')}, "
                "or start one with: neonpress new translation --lang CODE"
            )

        def translated() -> Any:
            content = type(self)(self.packs, self.root, code)
            content.warnings = self.warnings
            return content

        return self if code == self.language else self.kept(("language", code), translated)

    @cached_property
    def translation(self) -> "Translation | None":
        if self.language == ENGLISH:
            return None
        from neonpress.reading.packs.translation import Translation

        return Translation(self.language, self.root, self.packs)

    @cached_property
    def texts(self) -> Mapping[str, tuple[str, ...]]:
        """The fields of each section that are translated."""
        return _SHARED_TEXTS | {
            key: each for room in self.rooms for key, each in room.texts.items()
        }

    @cached_property
    def games(self) -> Mapping[str, Room]:
        return {room.id: room for room in self.rooms if room.is_game}

    @cached_property
    def sections(self) -> tuple[str, ...]:
        """The kinds of entry that content and packs are made of."""
        return (*SHARED_SECTIONS, *(each for room in self.rooms for each in room.sections))

    @cached_property
    def loose(self) -> tuple[str, ...]:
        return ("synonyms", "themes", *(each for room in self.rooms for each in room.loose))

    @cached_property
    def starters(self) -> tuple[str, ...]:
        return tuple(kind.starters for room in self.rooms for kind in room.files if kind.starters)

    def computed(self, loaded: Any) -> dict[str, Any]:
        """A loaded file with all that the rules work out, which only the games' list can say."""
        return {}

    def samples(self, kind: FileKind[object]) -> tuple[Path, ...]:
        paths = sorted(self.root.glob(kind.samples)) if kind.samples else []
        stems = [path.stem for path in paths]
        gone = () if kind.starters in kind.keys else self.gone(kind.starters, stems)
        return tuple(path for path in paths if path.stem not in gone)

    def gone(self, starters: str, ids: Collection[str]) -> set[str]:
        """Those of the starters that the packs remove."""
        problems: list[Problem] = []
        found = {id for pack in self.packs for id in removed(starters, pack, ids, problems)}
        raise_on_error(problems)
        return found

    def entries(self, section: str, game: str | None = None) -> tuple[Document, ...]:
        """A section's entries, each with its id. A pack's entry takes the place of its namesake."""
        merged = self.kept(("entries", section), lambda: self._merged(section))
        return tuple(e for e in merged if e.data["id"].startswith(f"{game}.")) if game else merged

    def _merged(self, section: str) -> tuple[Document, ...]:
        def translated(entry: Document) -> Document:
            if self.translation and section in self.texts:
                return self.translation.entry(section, entry, self.texts[section])
            return entry

        def updated(entry: Document) -> Document | None:
            if is_old_copy(self.root, section, entry):
                return None
            return renewed_option(self.root, entry) if section == "options" else entry

        def needed(id: str) -> bool:
            named = _REMOVABLE | {key: ids for r in self.rooms for key, ids in r.removable.items()}
            return id in named[section] if section in named else section not in self.loose

        own = built_in(section, self.root)
        return merge(section, own, self.packs, self.clashes, translated, updated, needed)

    def options(self, game: str) -> tuple[Option, ...]:
        return self.kept(("options", game), lambda: read_options(self.entries("options", game)))

    def rulebook(self, game: str) -> Rulebook:
        return self.kept(
            ("rulebook", game),
            lambda: read_rulebook(
                game, self.entries, self.words, self.credit(game), self.options(game)
            ),
        )

    def credit(self, game: str) -> Credit:
        data = next(entry.data for entry in self.entries("credits") if entry.data["id"] == game)
        return Credit(data["title"], data["author"], data["line"], data["text"])

    def theme_entry(self, id: str) -> Document:
        themes = {entry.data["id"]: entry for entry in self.entries("themes")}
        if id.lower() not in themes:
            fix = did_you_mean(id, themes) or f" Use {listed(list(themes), 'or')}."
            raise InputError(f"There is no theme {quoted(id)}.{fix}")
        return themes[id.lower()]

    def theme(self, id: str) -> Theme:
        entry = self.theme_entry(id)
        return self.kept(("theme", entry.data["id"]), lambda: self._theme(entry))

    def _theme(self, entry: Document) -> Theme:
        """An ink that is left out is that of its built-in namesake, or of the usual theme."""
        own = {e["id"]: e for file in built_in("themes", self.root) for e in file.data["themes"]}
        data = own.get(entry.data["id"], own[USUAL]) | entry.data
        problems: list[Problem] = []
        categories = self.entries("categories") if "motifs" in data else ()
        data["motifs"] = tuple(motifs(entry, categories, problems))
        raise_on_error(problems)
        data.pop("fonts", None)
        return Theme(**{**data, "seats": tuple(data["seats"])})

    def font_problems(self, theme: Document) -> Sequence[Problem]:
        """What is wrong with a theme's fonts, which only the press can say."""
        return ()

    def fill(self, game: str, text: str) -> str:
        """The text with each `{income}` or `{income:token}` replaced by the table's value."""
        return self.words.fill(game, text)

    def fact(self, game: str, name: str) -> str | None:
        """What a placeholder stands for. Only one that is not an option needs the catalog."""
        if game not in self.games:
            return None
        for option in self.options(game):
            if option.name == name:
                return option.spoken
        return self.facts(game).get(name)

    def facts(self, game: str) -> Mapping[str, str]:
        return self.kept(("facts", game), lambda: self.games[game].facts(self))

    def own_words(self, id: str) -> Mapping[str, str]:
        """The built-in English of the file in which this id would stand."""
        words: Mapping[str, str] = self._words_file(id).data["words"]
        return words

    def _words_file(self, id: str) -> Document:
        first, second, *_ = f"{id}.".split(".")
        return self.kept(("words", first, second), lambda: words_file(self.root, first, second))

    def _word(self, id: str) -> str:
        for pack in reversed(self.packs):
            if id in pack.data.get("words", ()):
                return str(pack.data["words"][id])
        english = self.own_words(id)[id]
        if (translation := self.translation) is None:
            return english
        return self.kept(
            ("word", id), lambda: translation.word(id, english, self._words_file(id).name)
        )
