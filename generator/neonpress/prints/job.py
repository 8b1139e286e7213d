"""What every print does: read its files, keep what was said of them, and place its faults."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from neonpress.cards.kinds.room import CARDS
from neonpress.core.limits import LOCAL, Limits
from neonpress.core.problems import InputError, Misuse, Problem, flag
from neonpress.core.progress import Progress, quietly
from neonpress.core.text import counted
from neonpress.games import Content
from neonpress.press.setup import PrintSetup
from neonpress.reading.document import Document, from_data
from neonpress.reading.files import Loaded, parse, tried
from neonpress.reading.formats.decoding import OnDisk, read_bytes
from neonpress.reading.packs.content import FileKind, Value
from neonpress.reading.requests import decode_json
from neonpress.reading.skipping import Skipped, sift
from neonpress.services.printing import load_all, locating_unprintable, unprintable


class Sent(NamedTuple):
    """A file's bytes. The problems of a request's JSON have pointers, and a file's have lines."""

    data: bytes
    name: str
    by_pointer: bool = False


Source = Path | Sent


class Printed(NamedTuple):
    """`summary` says what the files hold, and `how` what to do with them."""

    files: dict[Path, bytes]
    summary: str
    how: str = ""
    # For a picture of one card, how many there are to choose from.
    among: int = 0


@dataclass(slots=True)
class Job:
    content: Content
    setup: PrintSetup
    limits: Limits = LOCAL
    progress: Progress = quietly
    loaded: list[Loaded[Any]] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)

    @property
    def documents(self) -> list[Document]:
        return [*(each.document for each in self.loaded), *self.content.packs]

    @property
    def advice(self) -> list[Problem]:
        """On the files, and then what only printing found out."""
        read = (problem for each in self.loaded for problem in each.warnings)
        return [*read, *self.setup.warnings.values()]

    def opened(self, file: Source) -> Sent:
        return Sent(read_bytes(file, self.limits), OnDisk(file)) if isinstance(file, Path) else file

    def read(self, files: Iterable[Source], *kinds: FileKind[Value]) -> list[Loaded[Value]]:
        """Every file, or else the problems of them all."""
        parsed = (tried(partial(self._parse, file, kinds)) for file in files)
        self.loaded = load_all(parsed, self.content, self.limits)
        return self.loaded

    def _parse(self, file: Source, kinds: Sequence[FileKind[object]]) -> Document:
        data, name, by_pointer = self.opened(file)
        names = [kind.name for kind in kinds]
        if by_pointer:
            body = decode_json(data, self.limits)
            kind = next((n for n in names if isinstance(body, dict) and n in body), names[0])
            # An own card's numbers print as typed, which only the files' reader keeps.
            if kind != CARDS.name:
                return from_data(body, f"{kind}.json", self.limits)
        return parse(data, name, self.content, None if kinds[1:] else kinds[0], self.limits)

    def read_sound(
        self, files: Iterable[Source], kind: FileKind[object] | None = None
    ) -> list[Loaded[object]]:
        """Each file less its faulty entries. With nothing left, an InputError."""
        loaded: list[Loaded[object]] = []
        skipped: list[Skipped] = []
        fatal: list[Problem] = []
        letters = partial(unprintable, setup=self.setup)
        for file in files:
            try:
                data, name, _ = self.opened(file)
                sifted = sift(data, name, self.content, kind, self.limits, letters)
            except InputError as error:
                fatal += error.problems
                continue
            loaded += [sifted.loaded] if sifted.loaded else []
            skipped += sifted.skipped
        if fatal or (skipped and not any(each.value for each in loaded)):
            raise InputError([*(problem for each in skipped for problem in each.problems), *fatal])
        self.loaded, self.skipped = loaded, skipped
        return loaded

    def drawing(self) -> AbstractContextManager[None]:
        return locating_unprintable(self.documents, self.setup)


def refuse_unused(given: Mapping[str, object], used: Collection[str], form: str) -> None:
    """An option that this form of output would ignore is a mistake."""
    if unused := [name for name, value in given.items() if value and name not in used]:
        raise Misuse(Problem(f"This does not apply to {form}.", flag(name)) for name in unused)


def index_of(name: str, number: int | None, count: int) -> int:
    """Of the card or page with this number, or else of the first."""
    if (number or 1) > count:
        message = f"There is no {name} {number}: this has {counted(count, name)}."
        raise InputError(Problem(message, flag(name)))
    return (number or 1) - 1
