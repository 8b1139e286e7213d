"""A translation: texts by key, laid over the built-in content and under users' packs.

A key names a text's place, as in `rules/GAME.pool/title` or `words/guide.title`. After an `@`
comes the stamp of the English that was translated, by which a stale text is known.
"""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import cache, reduce
from operator import getitem
from pathlib import Path
from typing import Any, Literal
from zlib import crc32

from neonpress.core.text import listed, slug
from neonpress.core.tidying import untied
from neonpress.core.words import PLACEHOLDER, counting_in_english, names_in
from neonpress.reading.document import Document
from neonpress.reading.packs.merging import own_file
from neonpress.reading.tree import Step, Steps, leaves

FOLDER = "translations"
Text = str | list[str]
# One text; a list that is replaced by one of any length; a list that a translation may add to.
Manner = Literal["text", "list", "more"]
_MANNERS: dict[str, Manner] = {"[]": "list", "+": "more"}
_FIELD = re.compile(r"([\w/*]+)(\[\]|\+|\?)?(?:<(\w+))?")


@dataclass(frozen=True, slots=True)
class Unit:
    """One thing to translate."""

    key: str
    english: Text
    manner: Manner = "text"
    path: Steps = ()

    @property
    def stamp(self) -> str:
        text = self.english if isinstance(self.english, str) else "\n".join(self.english)
        return f"{crc32(untied(text).strip().encode()) & 0xFFFFFF:06x}"

    def misfit(self, text: Text) -> str | None:
        """Why this text cannot stand for the English, if it cannot."""
        if self.manner != "text":
            return None
        if not isinstance(text, str):
            return "must be one text, not a list"
        english = str(self.english)
        if len(text) > (most := 3 * len(english) + 80):
            return f"is longer than {most:,} characters"
        if "{" not in text and "{" not in english:
            return None
        names = {*names_in(text)}
        faults = [
            f"{verb} {listed([f'{{{name}}}' for name in sorted(found)])}"
            for verb, found in (
                ("lacks", {*_telling(english)} - names),
                ("adds", names - {*names_in(english)}),
            )
            if found
        ]
        if _loose_braces(text) > _loose_braces(english):
            faults.append("has a brace that belongs to no placeholder")
        return listed(faults) if faults else None


def _telling(text: str) -> Iterator[str]:
    """The placeholders that say something. One that only picks a plural may not be needed."""
    for name, _, forms in PLACEHOLDER.findall(text):
        if not forms or "#" in forms or "=" in forms:
            yield name
        yield from _telling(forms)


def _loose_braces(text: str) -> int:
    return len(re.findall("[{}]", PLACEHOLDER.sub("", text)))


def entry_units(section: str, data: Mapping[str, Any], fields: Sequence[str]) -> Iterator[Unit]:
    """`fields` are paths, with `*` for every item, and may end in one of four marks.

    `[]` is a list to replace, and `+` a list to add to. `plural<verb` is a field that English does
    without, and is translated from another. `?` leaves out the texts that are only placeholders.
    """
    for field in fields:
        found = _FIELD.fullmatch(field)
        assert found, field
        steps, mark, like = found.groups()
        start = f"{section}/{data['id']}"
        if like:
            yield Unit(f"{start}/{steps}", data.get(steps, data[like]), "text", (steps,))
        elif mark == "+":
            # Numbers are told by their place in the list.
            if data.get("role") != "number":
                yield Unit(f"{start}/{steps}", data.get(steps, []), "more", (steps,))
        else:
            units = _units(start, data, steps.split("/"), (), _MANNERS.get(mark, "text"))
            yield from (unit for unit in units if mark != "?" or _has_words(str(unit.english)))


def _has_words(text: str) -> bool:
    return any(map(str.isalpha, PLACEHOLDER.sub("", text)))


def _units(key: str, data: Any, steps: list[str], path: Steps, manner: Manner) -> Iterator[Unit]:
    if not steps and (isinstance(data, str) or manner == "list"):
        if data:
            yield Unit(key, data, manner, path)
        return
    if isinstance(data, str):
        return
    step, *rest = steps or ["*"]
    items: list[tuple[Step, Any]] = [*(data.items() if isinstance(data, dict) else enumerate(data))]
    for place, item in items:
        if step in ("*", place):
            name = item.get("name", place) if isinstance(item, dict) else place
            yield from _units(f"{key}/{name}", item, rest, (*path, place), manner)


def sample_units(sample: Document, fields: Collection[str]) -> Iterator[Unit]:
    """A sample names things by their names, so a text has one key wherever it stands."""
    for path, text in leaves(sample.data):
        if path[-2 if isinstance(path[-1], int) else -1] in fields:
            name = slug(text)[:48].rstrip("-")
            yield Unit(f"samples/{Path(sample.name).stem}/{name}", text, path=path)


def file_for(source: Path, root: Path, language: str) -> Path:
    """`GAME/words/mat.yaml` is translated in `translations/de/GAME.words.mat.yaml`."""
    return root / FOLDER / language / ".".join(source.relative_to(root).parts)


@dataclass(frozen=True, slots=True)
class Given:
    text: Text
    stamp: str
    file: Document
    written: str


def given_in(file: Document) -> dict[str, Given]:
    """A text that is left empty is not given. Words under `cues` add to the vocabulary's."""
    found: dict[str, Given] = {}
    for written, text in file.data.get("translation", {}).items():
        key, _, stamp = re.sub("^cues/", "vocabulary/", written).partition("@")
        if key in found and isinstance(text, list) and isinstance(found[key].text, list):
            text = [*found[key].text, *text]
        if text:
            found[key] = Given(text, stamp, file, written)
    return found


class Translation:
    """One language's texts: the built-in ones, read a file at a time, under those of packs."""

    def __init__(self, language: str, root: Path, packs: Sequence[Document]) -> None:
        self.language, self.root = language, root
        # What de-AT leaves out is taken from de.
        self._languages = list(dict.fromkeys([language.partition("-")[0], language]))
        self.packs = [
            pack for each in self._languages for pack in packs if pack.data.get("language") == each
        ]
        self._packed = {key: each for pack in self.packs for key, each in given_in(pack).items()}
        self._own: Callable[[str], dict[str, Given]] = cache(self._read)

    def _read(self, source: str) -> dict[str, Given]:
        files = (file_for(Path(source), self.root, each) for each in self._languages)
        read = (own_file(file, "translation") for file in files if file.is_file())
        return {key: each for file in read for key, each in given_in(file).items()}

    def all_given(self, sources: Collection[str]) -> dict[str, Given]:
        own = {key: each for source in sources for key, each in self._own(source).items()}
        return own | self._packed

    def text(self, unit: Unit, source: str) -> Text | None:
        given = self._packed.get(unit.key) or self._own(source).get(unit.key)
        if given and not unit.misfit(given.text):
            return given.text
        return counting_in_english(str(unit.english)) if unit.manner == "text" else None

    def word(self, id: str, english: str, source: str) -> str:
        return str(self.text(Unit(f"words/{id}", english), source))

    def entry(self, section: str, entry: Document, fields: Sequence[str]) -> Document:
        return self._over(entry, entry_units(section, entry.data, fields))

    def sample(self, sample: Document, fields: Collection[str]) -> Document:
        return self._over(sample, sample_units(sample, fields))

    def _over(self, english: Document, units: Iterator[Unit]) -> Document:
        data = deepcopy(english.data)
        for unit in units:
            if (text := self.text(unit, english.name)) is None:
                continue
            if unit.manner != "text":
                text = [text] if isinstance(text, str) else text
                text = [*unit.english, *text] if unit.manner == "more" else text
            reduce(getitem, unit.path[:-1], data)[unit.path[-1]] = text
        return replace(english, data=data)
